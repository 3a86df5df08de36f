//! The editor writes a file back with its author's comments, each by what it is about.

use hexshore::internals::editor::Draft;
use hexshore::internals::scenario::{ScenarioId, check};

const TIDY: &str = r#"# Two Shores, by Ann

format = 1
# Shown on the card
name = "Two # Shores" # 두 해안
players = [3, 4]
target = 11

# The north is rich
map = """
F4    H5    P6    ~     X9
   M10   D     G3    ~     M4
""" # two rows

robber = "b2" # in the desert

harbor_pool = [ # three
  "any", "any", # generic
  # special
  "ore",
  # "wool",
]
harbors = [
  # west
  { side = "a1/W", kind = "any" },
  { side = "a2/NE", kind = "any" }, # north
  { side = "b2/SE", kind = "ore" }, # south
]

# The isle
[[regions]]
role = "foreign"
hexes = ["a5", "b5"]

[[regions]] # The mainland
role = "start" # for now
hexes = ["a1", "a2"]

[numbers]
reds_apart = true # as usual

[mechanics.island-bonus]
points = 2
# points = 3

[edition.english]
# A shorter game
target = 10

# The end
"#;

fn edited(edit: impl FnOnce(&mut Draft)) -> String {
    let mut draft = Draft::read(TIDY).unwrap();
    edit(&mut draft);
    let written = draft.write();
    let again = Draft::read(&written).unwrap();
    assert_eq!(again.scenario, draft.scenario);
    assert_eq!(again.write(), written);
    written
}

#[test]
fn a_tidy_file_is_written_back_letter_for_letter() {
    assert_eq!(edited(|_| {}), TIDY);
}

#[test]
fn a_comment_stays_with_a_value_that_is_changed() {
    let written = edited(|draft| {
        draft.scenario.name = "Three".to_owned();
        draft.scenario.numbers.reds_apart = false;
        draft.cells[0].number = Some(9);
    });
    let expected = TIDY.replace("Two # Shores", "Three").replace("= true", "= false").replace("F4", "F9");
    assert_eq!(written, expected);
}

#[test]
fn a_comment_follows_its_item_along_a_list() {
    let written = edited(|draft| {
        draft.scenario.harbors.reverse();
        draft.scenario.harbors[0].side = "b3/SE".parse().unwrap();
        draft.scenario.regions.reverse();
        draft.scenario.regions[1].hexes.pop();
    });
    let expected = r#"harbors = [
  { side = "b3/SE", kind = "ore" }, # south
  { side = "a2/NE", kind = "any" }, # north
  # west
  { side = "a1/W", kind = "any" },
]

[[regions]] # The mainland
role = "start" # for now
hexes = ["a1", "a2"]

# The isle
[[regions]]
role = "foreign"
hexes = ["a5"]
"#;
    assert!(written.contains(expected), "{written}");
}

#[test]
fn comments_keep_their_places_when_the_whole_map_slides() {
    let written = edited(|draft| {
        for (harbor, side) in draft.scenario.harbors.iter_mut().zip(["c1/W", "c2/NE", "d2/SE"]) {
            harbor.side = side.parse().unwrap();
        }
    });
    assert_eq!(written, TIDY.replace("a1/W", "c1/W").replace("a2/NE", "c2/NE").replace("b2/SE", "d2/SE"));
}

#[test]
fn the_comments_on_what_is_removed_go_to_the_end() {
    let written = edited(|draft| {
        draft.scenario.robber = None;
        draft.scenario.harbors.remove(0);
        draft.english.clear();
    });
    assert!(written.contains("harbors = [\n  { side = \"a2/NE\", kind = \"any\" }, # north\n"), "{written}");
    let (_, end) = written.split_once("points = 2\n").unwrap();
    let end: Vec<_> = end.lines().filter(|line| !line.is_empty()).collect();
    assert_eq!(end, ["# in the desert", "# west", "# points = 3", "# A shorter game", "# The end"]);
}

#[test]
fn comments_survive_a_change_of_form() {
    let toml = "pool.tiles.F = 1 ＃ dotted\u{1}\r\n\
        regions = [\n# inline\n{ role = 'start', hexes = ['A1'] },\n]\n\
        [[harbors]] # header\nside = 'a1/w'\n# why\nkind = 'Any'\n";
    let written = Draft::read(toml).unwrap().write();
    for expected in [
        "tiles = { F = 1 } # dotted\n",
        "# inline\n[[regions]]\n",
        "  # why\n  { side = \"a1/W\", kind = \"any\" }, # header\n",
    ] {
        assert!(written.contains(expected), "{written}");
    }
}

#[test]
fn a_comment_on_every_line_of_a_built_in_is_kept_and_changes_nothing() {
    for clean in ScenarioId::ALL.map(|id| id.toml(4).unwrap()) {
        let (head, rest) = clean.split_once("map = ").unwrap();
        let (map, tail) = rest.split_once("\n\"\"\"").unwrap();
        let note = |text: &str| text.replace('\n', " # note\n");
        let noted = format!("{}map = {map}\n\"\"\"{}", note(head), note(tail));
        let written = Draft::read(&noted).unwrap().write();
        assert_eq!(written.matches("# note").count(), noted.matches("# note").count(), "{written}");
        assert_eq!(Draft::read(&written).unwrap().scenario, Draft::read(clean).unwrap().scenario);
        assert_eq!(check(&written), []);
    }
}
