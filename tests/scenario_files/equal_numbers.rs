//! Equal numbers kept apart, by a file or by a game's option. `DEALS` sets how many seeds each board gets.

use std::collections::HashSet;

use hexshore::internals::{
    board::{Face, Hex, Map, Terrain},
    game::Setup,
    generator::Generator,
    scenario::check,
};

use crate::common::{
    SCENARIOS,
    given::{Given, edited, given},
    setting,
};

fn has_equal_neighbours(setup: &Setup, map: &Map) -> bool {
    let number = |hex: Hex| map.face(hex).number;
    let has_twin = |hex| setup.grid().neighbours(hex).iter().any(|&next| number(next) == number(hex));
    setup.grid().all_hexes().any(|hex| number(hex).is_some() && has_twin(hex))
}

/// Without the deal that stands in when a seed finds none.
fn deals(setup: &Setup, variable: bool, seeds: u32) -> impl Iterator<Item = Map> {
    (0..seeds).map(move |seed| {
        let map = setup.board.deal(variable, &mut Generator::seeded(seed.into()), &|_| true);
        map.unwrap_or_else(|| panic!("seed {seed} finds no deal of {}", setup.scenario.name))
    })
}

fn faces(setup: &Setup, map: &Map) -> Vec<Face> {
    setup.grid().all_hexes().map(|hex| map.face(hex)).collect()
}

/// The tiles and the tokens, each in order.
fn contents(faces: &[Face]) -> [Vec<u8>; 2] {
    let tiles = faces.iter().map(|face| face.terrain as u8).collect();
    let mut lists: [Vec<u8>; 2] = [tiles, faces.iter().filter_map(|face| face.number).collect()];
    lists.iter_mut().for_each(|list| list.sort_unstable());
    lists
}

fn assert_other_constraints(setup: &Setup, map: &Map) {
    let (limits, grid) = (&setup.scenario.numbers, setup.grid());
    let shuffled = setup.board.shuffles.iter().flat_map(|shuffle| shuffle.hexes);
    for hex in shuffled.chain(setup.board.dealt) {
        let face = map.face(hex);
        let is_beside_red = grid.neighbours(hex).iter().any(|&next| map.face(next).is_red());
        assert!(!(face.is_red() && limits.reds_apart && is_beside_red));
        assert!(!(face.is_red() && !limits.reds_on_gold && face.terrain == Terrain::Gold));
        assert!(!(matches!(face.number, Some(2 | 3 | 11 | 12)) && limits.no_rare_on.contains(&face.terrain)));
    }
    for shuffle in &setup.board.shuffles {
        let mut numbers = shuffle.limited_hexes.iter().filter_map(|hex| map.face(hex).number);
        assert!(numbers.all(|number| !shuffle.limited_never.contains(&number)));
    }
}

#[test]
fn every_board_that_is_shuffled_keeps_equal_numbers_apart_for_every_seed() {
    let seeds = setting("DEALS", 40);
    for scenario in SCENARIOS.into_iter().filter(|&id| id != "pirate-islands") {
        for players in [3, 4, 6] {
            let board = given(scenario).players(players).variable();
            let usual = board.new_game().game;
            let expected = contents(&faces(usual.setup(), &usual.state().map));
            let setup = board.option("equalNumbersApart", true).options().setup().unwrap();
            let mut seen = HashSet::new();
            for map in deals(&setup, true, seeds) {
                assert!(!has_equal_neighbours(&setup, &map), "{scenario} for {players}");
                assert_other_constraints(&setup, &map);
                assert_eq!(contents(&faces(&setup, &map)), expected, "{scenario} for {players}");
                seen.insert(faces(&setup, &map));
            }
            assert_eq!(seen.len(), seeds as usize, "{scenario} for {players}");
        }
    }
}

#[test]
fn a_file_s_constraint_holds_whatever_the_option_says() {
    let touches = |board: Given| {
        (0..10).any(|seed| {
            let game = board.clone().seed(seed).new_game().game;
            has_equal_neighbours(game.setup(), &game.state().map)
        })
    };
    let apart = edited("new-world", "[numbers]", "[numbers]\nequal_apart = true");
    assert!(touches(given("new-world").option("equalNumbersApart", false)));
    assert!(!touches(given("new-world").option("equalNumbersApart", true)));
    assert!(!touches(given(&apart)));
    assert!(!touches(given(&apart).option("equalNumbersApart", false)));
}

#[test]
fn the_option_leaves_a_printed_board_as_it_is() {
    for scenario in ["base", "pirate-islands"] {
        let board = |given: Given| given.new_game().view()["board"].clone();
        assert_eq!(board(given(scenario).option("equalNumbersApart", true)), board(given(scenario)));
    }
}

#[test]
fn numbers_that_cannot_be_kept_apart_are_refused() {
    let toml =
        format!("map = '''\n{}'''\n[pool]\ntiles.F = 12\nnumbers = {:?}", "* * * *\n".repeat(3), [5; 12]);
    assert_eq!(check(&toml), []);
    assert_eq!(check(&format!("{toml}\n[numbers]\nequal_apart = true"))[0].code, "no-deal");
    let refusal = given(&toml).option("equalNumbersApart", true).try_create().err().unwrap();
    assert!(refusal.to_string().contains("No deal meets the constraints"), "{refusal}");
}
