//! Variable set-ups. `DEALS` sets how many seeds each board is dealt with.

use std::collections::BTreeSet;

use crate::{common::board::Board, prelude::*};

const SPIRAL: &str = "a2 a3 a4 b4 c5 d4 e4 e3 e2 d1 c1 b1 b2 b3 c4 d3 d2 c2 c3";
const LETTER_ORDER: [u64; 18] = [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11];

fn deals(board: &Given) -> impl Iterator<Item = Board> {
    (0..crate::common::setting("DEALS", 60))
        .map(|seed| board.clone().variable().seed(seed).new_game().board())
}

fn hexes(names: &str) -> BTreeSet<Hex> {
    names.split_whitespace().map(Hex::named).collect()
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort();
    items
}

/// Checks S3 on every deal, with `areas` naming what is shuffled, and then the scenario's own `rule`.
fn check_deals(board: Given, areas: impl Fn(&Board) -> Vec<BTreeSet<Hex>>, mut rule: impl FnMut(&Board)) {
    let printed = board.new_game().board();
    let areas = areas(&printed);
    let (mut moved, mut harbors_moved) = (BTreeSet::new(), printed.harbors.is_empty());
    for dealt in deals(&board) {
        for area in &areas {
            let terrains = |board: &Board| sorted(area.iter().map(|hex| board.tiles[hex].terrain.clone()));
            let numbers = |board: &Board| sorted(area.iter().map(|hex| board.tiles[hex].number));
            assert_eq!((terrains(&dealt), numbers(&dealt)), (terrains(&printed), numbers(&printed)));
        }
        assert!(dealt.tiles.values().all(|tile| tile.terrain != "desert" || tile.number.is_none()));
        assert!(
            dealt.tiles.keys().eq(printed.tiles.keys()) && dealt.harbors.keys().eq(printed.harbors.keys())
        );
        assert_eq!(sorted(dealt.harbors.values()), sorted(printed.harbors.values()));
        assert_eq!(dealt.pirate, printed.pirate);
        moved.extend(
            printed.tiles.keys().filter(|hex| dealt.tiles[hex].terrain != printed.tiles[hex].terrain),
        );
        harbors_moved |= dealt.harbors != printed.harbors;
        rule(&dealt);
    }
    assert_eq!(
        moved,
        areas.into_iter().flatten().collect::<BTreeSet<Hex>>(),
        "the named areas move, and nothing else"
    );
    assert!(harbors_moved);
}

fn all_land(board: &Board) -> Vec<BTreeSet<Hex>> {
    vec![board.land().collect()]
}

fn main_island(board: &Board) -> BTreeSet<Hex> {
    board.islands().into_iter().max_by_key(BTreeSet::len).unwrap()
}

fn numbered(board: &Board) -> BTreeSet<Hex> {
    board.land().filter(|hex| board.tiles[hex].number.is_some()).collect()
}

fn assert_no_red_on_gold(board: &Board) {
    assert!(!board.tiles.values().any(|tile| tile.terrain == "gold" && tile.is_red()));
}

/// The spiral turned by sixths of a circle, clockwise or mirrored.
fn spiral(sixths: usize, mirrored: bool) -> impl Iterator<Item = Hex> {
    let centre = Hex::named("c3").0;
    SPIRAL.split(' ').map(Hex::named).map(move |Hex(mut at)| {
        let (mut x, mut row) = (at.x - centre.x, (at.y - centre.y) / 3);
        for _ in 0..sixths {
            (x, row) = ((x - 3 * row) / 2, (x + row) / 2);
        }
        (at.x, at.y) = (centre.x + if mirrored { -x } else { x }, centre.y + 3 * row);
        Hex(at)
    })
}

#[test]
fn b3_b4_d1_a_random_base_board_takes_its_numbers_along_a_spiral_mirrored_in_english() {
    for (edition, mirrored) in [("korean", false), ("english", true)] {
        let mut turns = BTreeSet::new();
        check_deals(given("base").edition(edition), all_land, |dealt| {
            let fits = |&sixths: &usize| {
                spiral(sixths, mirrored).filter_map(|hex| dealt.tiles[&hex].number).eq(LETTER_ORDER)
            };
            turns.insert((0..6).find(fits).expect("the numbers follow a spiral"));
            assert_eq!(dealt.under_robber().terrain, "desert");
        });
        assert_eq!(turns.len(), 6);
    }
}

#[test]
fn s3_ns2_ns3_new_shores_shuffles_the_main_island_and_the_small_ones_apart() {
    for players in [3, 4] {
        let areas = |board: &Board| vec![main_island(board), &board.land().collect() - &main_island(board)];
        check_deals(given("new-shores").players(players), areas, |dealt| {
            assert!(!dealt.has_adjacent_reds());
            assert_eq!(dealt.under_robber().number, (players == 3).then_some(12));
        });
    }
}

#[test]
fn s3_fi3_p20_four_islands_shuffles_all_land_and_keeps_rare_numbers_off_forest_and_pasture() {
    for players in [3, 4] {
        check_deals(given("four-islands").players(players), all_land, |dealt| {
            assert!(!dealt.has_adjacent_reds());
            let mut rare = dealt.tiles.values().filter(|tile| matches!(tile.number, Some(2 | 3 | 11 | 12)));
            assert!(rare.all(|tile| tile.terrain != "forest" && tile.terrain != "pasture"));
            assert_eq!(dealt.under_robber().number, Some(12));
        });
    }
}

#[test]
fn fog7_the_fog_islands_shuffle_both_starting_islands_together_and_reds_may_touch() {
    for players in [3, 4] {
        let mut reds_touched = false;
        check_deals(given("fog-islands").players(players), all_land, |dealt| {
            reds_touched |= dealt.has_adjacent_reds();
            assert_eq!(dealt.under_robber().number, Some(12));
        });
        assert!(reds_touched);
    }
}

#[test]
fn td3_the_desert_stays_while_home_and_foreign_land_are_shuffled_apart_with_no_red_on_gold() {
    for (players, foreign) in [(3, "a2 b1 c1 a5 b5 d5 f5 g5"), (4, "a2 b1 c1 a6 b6 c7 e6 e7 g5 g6")] {
        let areas = |board: &Board| vec![&numbered(board) - &hexes(foreign), hexes(foreign)];
        check_deals(given("through-the-desert").players(players), areas, |dealt| {
            assert!(!dealt.has_adjacent_reds());
            assert_no_red_on_gold(dealt);
            assert_eq!(dealt.under_robber().terrain, "desert");
        });
    }
}

#[test]
fn ft8_the_tribes_main_island_is_shuffled_with_no_good_number_at_its_east_end() {
    check_deals(
        given("forgotten-tribe"),
        |board| vec![main_island(board)],
        |dealt| {
            assert!(!dealt.has_adjacent_reds());
            assert!(
                ["c6", "d6", "e6"].iter().all(|hex| !matches!(dealt.tile(hex).number, Some(5 | 6 | 8 | 9)))
            );
        },
    );
}

#[test]
fn cl10_both_cloth_islands_are_shuffled_together_and_the_robber_takes_either_twelve() {
    let mut choices = BTreeSet::new();
    check_deals(
        given("cloth-for-catan"),
        |board| vec![numbered(board)],
        |dealt| {
            assert!(!dealt.has_adjacent_reds());
            let mut twelves = dealt.land().filter(|hex| dealt.tiles[hex].number == Some(12));
            choices.insert(twelves.position(|hex| dealt.robber == Some(Place::Hex(hex))));
        },
    );
    assert_eq!(choices, [Some(0), Some(1)].into());
    let villages = |board: Given| board.new_game().mechanic("cloth");
    assert_eq!(villages(given("cloth-for-catan").variable()), villages(given("cloth-for-catan")));
}

#[test]
fn wo9_the_wonders_main_island_is_shuffled_but_for_its_deserts_with_no_red_beside_them() {
    check_deals(
        given("wonders"),
        |board| vec![&main_island(board) & &numbered(board)],
        |dealt| {
            assert!(!dealt.has_adjacent_reds() && !dealt.tile("c6").is_red() && !dealt.tile("d5").is_red());
        },
    );
}

#[test]
fn nw1_p20_the_new_world_deals_every_hex_sea_included_with_reds_apart() {
    let contents = |board: &Board| {
        (
            sorted(board.tiles.values().map(|tile| tile.terrain.clone())),
            sorted(board.tiles.values().map(|tile| tile.number)),
        )
    };
    let expected = contents(&given("new-world").new_game().board());
    let mut ever_land = BTreeSet::new();
    for dealt in deals(&given("new-world")) {
        assert_eq!(contents(&dealt), expected);
        assert!(dealt.tiles.values().all(|tile| tile.is_land() == tile.number.is_some()));
        assert!(!dealt.has_adjacent_reds() && dealt.land_corners().len() >= 29);
        ever_land.extend(dealt.land());
    }
    assert_eq!(ever_land.len(), 42);
}

#[test]
fn nw1_a_new_world_with_gold_puts_no_red_on_it() {
    deals(&given(&edited("new-world", "G = 5", "G = 1, X = 4")))
        .for_each(|dealt| assert_no_red_on_gold(&dealt));
}
