//! The rules of docs/rules.md. A test's name starts with the ids of the rules that it checks.

#[path = "../common/mod.rs"]
mod common;

mod army;
mod boards;
mod building;
mod cloth;
mod coverage;
mod dealing;
mod development_cards;
mod fleet;
mod fog;
mod fortresses;
mod gifts;
mod gold;
mod house_rules;
mod islands;
mod knights;
mod longest_route;
mod moving_ships;
mod new_world;
mod pirate;
mod player_counts;
mod production;
mod robber;
mod set_up;
mod ships;
mod trade;
mod winning;
mod wonders;

mod prelude {
    pub use serde_json::json;

    pub use crate::common::{
        ANN, BEN, CAT, DAN, EDITIONS, EVE,
        given::{Given, edited, given},
        notation::describe,
        places::{Hex, Place, Side, east, places, ring},
        test_game::{TestGame, code, list, number, place, place_set, seats, text},
    };

    /// Two shores with open water between them, and no special rule.
    pub const STRAIT: &str = r#"
        robber = "a6"
        pirate = "frame"
        target = 14
        map = """
        F5    H6    P4    G9    M10   D
           G10   M3    F11   X5    P12   X9
        ~     ~     ~     ~     ~     ~
           ~     ~     ~     ~     ~     ~
        ~     ~     ~     ~     ~     ~
           H4    G8    P3    M6    F10   H11
        """
    "#;

    /// The corners of the named hexes.
    pub fn corners_of(hexes: &str) -> std::collections::BTreeSet<Place> {
        hexes.split_whitespace().flat_map(|hex| Hex::named(hex).corners()).map(Place::Corner).collect()
    }
}
