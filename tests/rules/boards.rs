//! The printed boards: what lies on them, and where robber and pirate start.

use crate::{common::board::Board, prelude::*};

/// Tiles by map letter, numbers from 2 to 12 without the 7, and harbors as 2:1 and 3:1.
fn inventory(board: &Board) -> String {
    let letters = [
        ("sea", "~"),
        ("fog", "?"),
        ("desert", "D"),
        ("gold", "X"),
        ("forest", "F"),
        ("hills", "H"),
        ("pasture", "P"),
        ("fields", "G"),
        ("mountains", "M"),
    ];
    let tiles = letters.map(|(terrain, letter)| {
        match board.tiles.values().filter(|tile| tile.terrain == terrain).count() {
            0 => String::new(),
            count => format!("{count}{letter} "),
        }
    });
    let numbers = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]
        .map(|n| board.tiles.values().filter(|tile| tile.number == Some(n)).count().to_string());
    let generic = board.harbors.values().filter(|kind| *kind == "any").count();
    format!("{}| {} | {}+{generic}", tiles.concat(), numbers.concat(), board.harbors.len() - generic)
}

fn printed(scenario: &str, players: usize) -> Board {
    given(scenario).players(players).new_game().board()
}

#[test]
fn b3_s2_nw1_each_board_has_its_printed_tiles_numbers_and_harbors() {
    for (scenario, players, expected) in [
        ("base", 4, "1D 4F 3H 4P 4G 3M | 1222222221 | 5+4"),
        ("new-shores", 3, "13~ 2X 3F 4H 5P 4G 4M | 1233232321 | 5+3"),
        ("new-shores", 4, "14~ 1D 2X 5F 5H 5P 5G 5M | 2333333331 | 5+4"),
        ("four-islands", 3, "15~ 4F 4H 4P 4G 4M | 1223223221 | 5+4"),
        ("four-islands", 4, "12~ 5F 4H 5P 5G 4M | 1233223331 | 5+4"),
        ("fog-islands", 3, "16~ 12? 4F 2H 4P 2G 2M | 0112222121 | 5+3"),
        ("fog-islands", 4, "13~ 12? 4F 3H 4P 3G 3M | 1222222211 | 5+4"),
        ("through-the-desert", 3, "10~ 3D 2X 5F 3H 4P 4G 4M | 1233333211 | 5+3"),
        ("through-the-desert", 4, "12~ 3D 2X 5F 5H 5P 5G 5M | 1333333332 | 5+4"),
        ("forgotten-tribe", 4, "19~ 3D 2X 5F 5H 5P 5G 5M | 1222222221 | 0+0"),
        ("cloth-for-catan", 4, "18~ 2D 2X 4F 3H 4P 5G 4M | 2222222222 | 5+4"),
        ("pirate-islands", 4, "19~ 3D 2X 5F 5H 5P 5G 5M | 1233333321 | 5+3"),
        ("wonders", 4, "19~ 3D 2X 5F 5H 5P 5G 5M | 2333333331 | 5+4"),
        ("new-world", 4, "19~ 5F 4H 5P 5G 4M | 1333223321 | 0+0"),
    ] {
        let board = printed(scenario, players);
        assert_eq!(inventory(&board), expected, "{scenario} for {players}");
        assert!(board.harbors.keys().all(|side| board.coasts().contains(side)));
    }
}

#[test]
fn n2_each_board_for_five_and_six_has_its_printed_tiles_numbers_and_harbors() {
    for (scenario, expected) in [
        ("base", "2D 6F 5H 6P 6G 5M | 2333333332 | 6+5"),
        ("new-shores", "16~ 2D 3X 7F 7H 7P 7G 7M | 3444444443 | 6+5"),
        ("four-islands", "24~ 7F 6H 7P 6G 6M | 2344434422 | 6+5"),
        ("fog-islands", "14~ 18? 5F 5H 5P 5G 4M | 1232333322 | 6+5"),
        ("through-the-desert", "20~ 5D 3X 7F 7H 7P 7G 7M | 3444444443 | 6+5"),
        ("forgotten-tribe", "22~ 4D 3X 7F 7H 7P 7G 6M | 1444333331 | 0+0"),
        ("cloth-for-catan", "24~ 4D 2X 6F 4H 5P 6G 5M | 2422332242 | 6+5"),
        ("pirate-islands", "26~ 5D 4X 6F 4H 6P 5G 7M | 1444443341 | 5+4"),
        ("wonders", "24~ 4D 3X 7F 6H 7P 6G 6M | 2344444442 | 6+5"),
        ("new-world", "21~ 3D 4X 7F 7H 7P 7G 7M | 2345555442 | 0+0"),
    ] {
        for board in [5, 6].map(|players| printed(scenario, players)) {
            assert_eq!(inventory(&board), expected, "{scenario}");
            assert!(board.harbors.keys().all(|side| board.coasts().contains(side)));
        }
    }
}

#[test]
fn s2_harbors_are_as_pictured_except_in_scenarios_five_to_eight() {
    let shuffled = |scenario: &&str| {
        (2..6)
            .any(|seed| given(scenario).seed(seed).new_game().board().harbors != printed(scenario, 4).harbors)
    };
    let found: Vec<_> = crate::common::SCENARIOS.into_iter().filter(shuffled).collect();
    // The Forgotten Tribe's are shuffled too, but begin as gifts.
    assert_eq!(found, ["cloth-for-catan", "pirate-islands", "wonders"]);
}

#[test]
fn b3_ns2_td1_ft2_wo1_the_robber_starts_on_a_desert() {
    for (scenario, players) in [
        ("base", 3),
        ("new-shores", 4),
        ("through-the-desert", 3),
        ("through-the-desert", 4),
        ("forgotten-tribe", 4),
        ("wonders", 4),
    ] {
        assert_eq!(printed(scenario, players).under_robber().terrain, "desert", "{scenario}");
    }
}

#[test]
fn ns2_fi1_fog1_the_robber_starts_on_the_twelve() {
    for (scenario, players) in
        [("new-shores", 3), ("four-islands", 3), ("four-islands", 4), ("fog-islands", 3), ("fog-islands", 4)]
    {
        assert_eq!(printed(scenario, players).under_robber().number, Some(12), "{scenario}");
    }
    assert_eq!(printed("new-shores", 3).under_robber().terrain, "hills");
}

#[test]
fn s16_the_pirate_starts_at_its_mark() {
    let frame = Some("frame");
    let marks = [None, frame, Some("d3"), frame, frame, Some("a4"), frame, Some("g5"), None, frame];
    assert_eq!(
        crate::common::SCENARIOS.map(|scenario| printed(scenario, 3).pirate),
        marks.map(|mark| mark.map(Place::named))
    );
}
