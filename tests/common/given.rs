//! Builds the game that a test starts from.

use hexshore::{Game, Options, Refusal, Seat};
use serde::Serialize;
use serde_json::{Value, json};

use super::{SCENARIOS, notation::counts, test_game::TestGame};

/// Four players, Ann first, in a built-in scenario or in one given as TOML.
pub fn given(scenario: &str) -> Given {
    let scenario = if SCENARIOS.contains(&scenario) { json!(scenario) } else { json!({ "toml": scenario }) };
    Given {
        options: json!({ "scenario": scenario, "players": 4, "seed": 1, "first": 0 }),
        position: json!({ "players": [{}, {}, {}, {}] }),
    }
}

/// A file of `scenarios/` with one passage replaced, for cases that its printed board cannot show.
pub fn edited(file: &str, passage: &str, replacement: &str) -> String {
    let path = format!("{}/scenarios/{file}.toml", env!("CARGO_MANIFEST_DIR"));
    let toml = std::fs::read_to_string(path).expect("a built-in scenario");
    assert!(toml.contains(passage), "{file} does not say {passage}");
    toml.replacen(passage, replacement, 1)
}

#[derive(Clone)]
pub struct Given {
    options: Value,
    position: Value,
}

impl Given {
    pub fn option(mut self, key: &str, value: impl Serialize) -> Self {
        self.options[key] = json!(value);
        self
    }

    pub fn players(mut self, count: usize) -> Self {
        self.position["players"].as_array_mut().expect("a list").resize(count, json!({}));
        self.option("players", count)
    }

    pub fn edition(self, edition: &str) -> Self {
        self.option("edition", edition)
    }

    pub fn seed(self, seed: u32) -> Self {
        self.option("seed", seed)
    }

    pub fn variable(self) -> Self {
        self.option("layout", "variable")
    }

    pub fn settlements(self, seat: Seat, corners: &str) -> Self {
        self.pieces(seat, "settlements", corners)
    }

    pub fn cities(self, seat: Seat, corners: &str) -> Self {
        self.pieces(seat, "cities", corners)
    }

    pub fn roads(self, seat: Seat, sides: &str) -> Self {
        self.pieces(seat, "roads", sides)
    }

    pub fn ships(self, seat: Seat, sides: &str) -> Self {
        self.pieces(seat, "ships", sides)
    }

    pub fn hand(self, seat: Seat, resources: &str) -> Self {
        self.holding(seat, "hand", counts(resources))
    }

    /// Gives five of each resource, where cost is beside the point.
    pub fn rich(self, seat: Seat) -> Self {
        self.hand(seat, "5 lumber, 5 brick, 5 wool, 5 grain, 5 ore")
    }

    pub fn cards(self, seat: Seat, cards: &str) -> Self {
        self.holding(seat, "cards", counts(cards))
    }

    /// Sets `knights`, `chips`, `cloth`, `warships` or any other field of a player.
    pub fn holding(mut self, seat: Seat, key: &str, value: impl Serialize) -> Self {
        self.position["players"][usize::from(seat.0)][key] = json!(value);
        self
    }

    pub fn with_knights(self) -> Self {
        self.option("expansions", ["cities-and-knights"])
    }

    /// Sets a field of a player's `citiesAndKnights`.
    pub fn realm(mut self, seat: Seat, key: &str, value: impl Serialize) -> Self {
        self.position["players"][usize::from(seat.0)]["citiesAndKnights"][key] = json!(value);
        self
    }

    /// Sets a field of the position's `citiesAndKnights`.
    pub fn table(mut self, key: &str, value: impl Serialize) -> Self {
        self.position["citiesAndKnights"][key] = json!(value);
        self
    }

    /// Each is a corner and a strength, with `*` if it is active: `c2:N 2*, c1:N 1`.
    pub fn knights(self, seat: Seat, knights: &str) -> Self {
        let knight = |text: &str| {
            let (at, rank) = text.trim().split_once(' ').unwrap();
            json!({ "at": at, "strength": rank[..1].parse::<u8>().unwrap(), "active": rank.ends_with('*') })
        };
        self.realm(seat, "knights", knights.split(',').map(knight).collect::<Vec<_>>())
    }

    pub fn levels(self, seat: Seat, levels: &str) -> Self {
        self.realm(seat, "improvements", counts(levels))
    }

    pub fn progress(self, seat: Seat, cards: &str) -> Self {
        self.realm(seat, "progress", cards.split_whitespace().collect::<Vec<_>>())
    }

    pub fn walls(self, seat: Seat, cities: &str) -> Self {
        self.realm(seat, "walls", cities.split_whitespace().collect::<Vec<_>>())
    }

    pub fn metropolis(self, seat: Seat, track: &str, at: &str) -> Self {
        self.realm(seat, "metropolises", [json!({ "track": track, "at": at })])
    }

    pub fn after_an_attack(self) -> Self {
        self.table("attacked", true)
    }

    pub fn robber(self, hex: &str) -> Self {
        self.placing("robber", hex)
    }

    pub fn pirate(self, hex: &str) -> Self {
        self.placing("pirate", hex)
    }

    pub fn options(&self) -> Options {
        serde_json::from_value(self.options.clone()).expect("well-formed options")
    }

    pub fn try_create(&self) -> Result<Game, Refusal> {
        Game::create(&self.options())
    }

    pub fn try_arrange(&self) -> Result<Game, Refusal> {
        Game::arrange(&self.options(), &serde_json::from_value(self.position.clone()).expect("a position"))
    }

    /// A new game, at its first decision.
    pub fn new_game(&self) -> TestGame {
        TestGame::new(self.try_create().expect("the game starts"))
    }

    /// The position, with the seat about to roll.
    pub fn to_roll(&self, seat: Seat) -> TestGame {
        self.arranged(seat, "roll")
    }

    /// The position, with the seat's roll behind it.
    pub fn to_build(&self, seat: Seat) -> TestGame {
        self.arranged(seat, "main")
    }

    fn arranged(&self, seat: Seat, phase: &str) -> TestGame {
        let given = self.clone().placing("active", seat.0).placing("phase", phase);
        TestGame::new(given.try_arrange().expect("the position is possible"))
    }

    fn placing(mut self, key: &str, value: impl Serialize) -> Self {
        self.position[key] = json!(value);
        self
    }

    fn pieces(self, seat: Seat, kind: &str, names: &str) -> Self {
        let mut all =
            self.position["players"][usize::from(seat.0)][kind].as_array().cloned().unwrap_or_default();
        all.extend(names.split_whitespace().map(Value::from));
        self.holding(seat, kind, all)
    }
}
