//! Writes scenario files at random: a mainland in the west, isles in the east, and some slips.

use hexshore::internals::generator::Generator;

/// `fortresses` brings the fleet with it. The last three each bring an ending.
pub const MECHANICS: [&str; 7] =
    ["island-bonus", "fog", "gifts", "placed-harbors", "cloth", "fortresses", "wonders"];

const ROWS: usize = 9;
const COLUMNS: usize = 9;
/// Each of these rows has isles in columns 6 and 8, and open water above it.
const ISLE_ROWS: [char; 4] = ['b', 'd', 'f', 'h'];

pub struct Writer<'a> {
    pub mechanics: &'a [&'a str],
    pub generator: Generator,
}

impl Writer<'_> {
    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        self.generator.choose(choices).unwrap()
    }

    fn land(&mut self) -> String {
        let letter = self.one_of(&['F', 'F', 'P', 'P', 'G', 'G', 'H', 'H', 'M', 'M', 'X']);
        format!("{letter}{}", self.one_of(&[2, 3, 3, 4, 4, 5, 5, 6, 8, 9, 9, 10, 10, 11, 11, 12]))
    }

    fn cell(&mut self, row: usize, column: usize) -> String {
        let has_fog = self.mechanics.contains(&"fog");
        match (row % 2, column) {
            (_, 2) if self.generator.below(6) == 0 => "*".to_owned(),
            (_, 1..=3) | (1, 6 | 8) => self.land(),
            _ if has_fog && (row == ROWS - 1 || (row % 2 == 1 && column == 9)) => "?".to_owned(),
            _ if self.generator.below(150) == 0 => self.land(),
            _ => "~".to_owned(),
        }
    }

    /// `pattern` once for each isle row, with `@` as the row and `#` as a number.
    fn on_isles(&mut self, pattern: &str) -> String {
        let items = ISLE_ROWS.map(|row| {
            let row = if self.generator.below(150) == 0 { 'a' } else { row };
            pattern.replace('@', &row.to_string()).replace('#', self.one_of(&["4", "5", "6", "8", "9", "10"]))
        });
        format!("[{}]", items.join(", "))
    }

    fn mechanic(&mut self, name: &str) -> String {
        let keys = match name {
            "island-bonus" => format!("points = {}", self.one_of(&[1, 2, 3])),
            "gifts" => {
                let [chips, cards, harbors] =
                    ["'@6/NW'", "'@6/NE'", "'@6/W'"].map(|side| self.on_isles(side));
                format!("chips = {chips}\ncards = {cards}\nharbors = {harbors}")
            }
            "cloth" => {
                let villages = self.on_isles("{ corner = '@6:NW', number = # }");
                format!("per_village = {}\nvillages = {villages}", self.one_of(&[1, 3, 5]))
            }
            "fortresses" => {
                let line = "{ color = '%', settlement = '@3:NE', ship = '@4/NW', beachhead = '@6:N', fortress = '@8:N' }";
                let colors = ["red", "blue", "white", "orange"].iter();
                let lines = colors.fold(self.on_isles(line), |lines, color| lines.replacen('%', color, 1));
                let fleet = "[mechanics.fleet]\npath = ['a4', 'b4', 'c4', 'd4', 'e4', 'e5', 'd5', 'c5']";
                format!("chips = {}\nlines = {lines}\n{fleet}", self.one_of(&[1, 2, 3]))
            }
            "wonders" => format!("wall = {}\nbridge = ['c3:SE']", self.on_isles("'@1:SW'")),
            _ => String::new(),
        };
        format!("[mechanics.{name}]\n{keys}\n")
    }

    pub fn file(&mut self) -> String {
        let mut row = |row| (1..=COLUMNS).map(|column| self.cell(row, column)).collect::<Vec<_>>().join(" ");
        let map = (0..ROWS).map(&mut row).collect::<Vec<_>>().join("\n");
        let (target, rounds) = (self.one_of(&[5, 6, 7]), self.one_of(&[1, 2, 2, 2, 3]));
        let (start_with_ship, longest_route) = (self.one_of(&[true, false]), self.one_of(&[true, false]));
        let (role, isles) =
            (self.one_of(&["foreign", "foreign", "closed", "start-or-foreign"]), self.on_isles("'@6', '@8'"));
        let mechanics: String = self.mechanics.iter().map(|name| self.mechanic(name)).collect();
        format!(
            "target = {target}\nsetup_rounds = {rounds}\nstart_with_ship = {start_with_ship}\n\
            longest_route = {longest_route}\nmap = '''\n{map}\n'''\n\
            harbor_pool = ['any', 'any', 'any', 'ore', 'wool', 'grain', 'brick', 'lumber']\n\
            harbors = [{{ side = 'c1/W', kind = 'dealt' }}, {{ side = 'g1/W', kind = 'any' }}]\n\
            [pool]\ntiles = {{ '~' = 4, X = 2, D = 1, F = 3, G = 3, H = 3, M = 3 }}\n\
            numbers = [2, 3, 3, 4, 4, 5, 5, 6, 8, 9, 9, 10, 10, 11]\n\
            [[regions]]\nrole = '{role}'\nhexes = {isles}\n{mechanics}"
        )
    }
}
