//! Tangles of ships with rings and loops, which random games seldom build.

use hexshore::internals::generator::Generator;

use crate::common::{
    ANN, BEN,
    given::given,
    invariants::Referee,
    places::{CORNER_NAMES, SIDE_NAMES, Side},
    setting,
};

/// Two sea hexes and an islet with two villages. Their 15 sides all take ships, and make three rings.
const BAY: [&str; 3] = ["b3", "b4", "c4"];

#[test]
fn route_length_and_open_ships_match_brute_force_in_any_tangle() {
    let names = |separator, points: [&str; 6]| {
        BAY.map(|hex| points.map(|point| format!("{hex}{separator}{point}"))).concat()
    };
    let (mut sides, corners) = (names('/', SIDE_NAMES), names(':', CORNER_NAMES));
    sides.sort_by_key(|name| Side::named(name));
    sides.dedup_by_key(|name| Side::named(name));

    let mut generator = Generator::seeded(1);
    for _ in 0..setting("GAMES", 400) {
        let mut position = given("cloth-for-catan");
        for side in &sides {
            position = match generator.below(12) {
                0 => position,
                1 if side.starts_with("b3/N") || side == "b3/W" => position.roads(ANN, side),
                _ => position.ships(ANN, side),
            };
        }
        for _ in 0..generator.below(7) {
            let (owner, corner) =
                ([ANN, ANN, BEN][generator.below(3)], &corners[generator.below(corners.len())]);
            let settled = position.clone().settlements(owner, corner);
            if settled.try_arrange().is_ok() {
                position = settled;
            }
        }
        Referee::new(position.to_build(ANN).game.position());
    }
}
