//! Variable set-ups. `DEALS` sets how many seeds each board is dealt with.

use std::collections::BTreeSet;

use crate::{common::board::Board, prelude::*};

const SPIRAL: &str = "a2 a3 a4 b4 c5 d4 e4 e3 e2 d1 c1 b1 b2 b3 c4 d3 d2 c2 c3";
const LETTER_ORDER: [u64; 18] = [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11];
const LARGE_SPIRAL: &str =
    "a3 a4 a5 b5 c6 d6 e6 f5 g5 g4 g3 f2 e2 d1 c2 b2 b3 b4 c5 d5 e5 f4 f3 e3 d2 c3 c4 d4 e4 d3";
const LARGE_LETTER_ORDER: [u64; 28] =
    [2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6];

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

/// Whether the large island, `columns` to the right of the base game's, is numbered from its north end or its south.
fn large_spiral_is_turned(board: &Board, columns: i8, mirrored: bool) -> bool {
    let [west, east] = ["d3", "d4"].map(|name| Hex::named(name).0);
    let fits = |&turned: &bool| {
        let path = LARGE_SPIRAL.split(' ').map(Hex::named).map(|Hex(mut at)| {
            at.x =
                if turned != mirrored { west.x + east.x - at.x } else { at.x } + columns * (east.x - west.x);
            at.y = if turned { 2 * west.y - at.y } else { at.y };
            Hex(at)
        });
        path.filter_map(|hex| board.tiles[&hex].number).eq(LARGE_LETTER_ORDER)
    };
    [false, true].into_iter().find(fits).expect("the numbers follow a spiral")
}

#[test]
fn n2_d1_the_large_island_takes_its_numbers_along_a_spiral_from_either_end() {
    for (edition, mirrored) in [("korean", false), ("english", true)] {
        let mut turns = BTreeSet::new();
        check_deals(given("base").players(6).edition(edition), all_land, |dealt| {
            turns.insert(large_spiral_is_turned(dealt, 0, mirrored));
            assert!(!dealt.has_adjacent_reds() && dealt.under_robber().terrain == "desert");
        });
        assert_eq!(turns.len(), 2);
    }
}

#[test]
fn n2_new_shores_for_six_always_deals_its_main_island_and_shuffles_the_small_ones_on_request() {
    let board = given("new-shores").players(6);
    let small = |board: &Board| &board.land().collect() - &main_island(board);
    let check = |dealt: &Board| {
        large_spiral_is_turned(dealt, 1, false);
        assert!(!dealt.has_adjacent_reds() && dealt.under_robber().terrain == "desert");
    };
    check_deals(board.clone(), |board| vec![main_island(board), small(board)], check);

    let mut robbers = BTreeSet::new();
    for seed in 0..crate::common::setting("DEALS", 20) {
        let printed = board.clone().seed(seed).new_game().board();
        check(&printed);
        assert_eq!(["a2", "b1", "g8"].map(|hex| printed.tile(hex).number), [9, 11, 10].map(Some));
        robbers.insert(printed.robber);
    }
    assert!(robbers.len() > 2);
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
fn s3_fi3_n2_p20_four_islands_shuffles_all_land_and_keeps_rare_numbers_off_forest_and_pasture() {
    for players in [3, 4, 6] {
        check_deals(given("four-islands").players(players), all_land, |dealt| {
            assert!(!dealt.has_adjacent_reds());
            let mut rare = dealt.tiles.values().filter(|tile| matches!(tile.number, Some(2 | 3 | 11 | 12)));
            assert!(rare.all(|tile| tile.terrain != "forest" && tile.terrain != "pasture"));
            assert_eq!(dealt.under_robber().number, Some(12));
        });
    }
}

#[test]
fn fog7_n2_the_fog_islands_shuffle_both_starting_islands_together_and_reds_may_touch() {
    for players in [3, 4, 6] {
        let mut reds_touched = false;
        check_deals(given("fog-islands").players(players), all_land, |dealt| {
            reds_touched |= dealt.has_adjacent_reds();
            assert_eq!(dealt.under_robber().number, Some(12));
        });
        assert!(reds_touched);
    }
}

#[test]
fn td3_n2_the_desert_stays_while_home_and_foreign_land_are_shuffled_apart_with_no_red_on_gold() {
    for (players, foreign) in [
        (3, "a2 b1 c1 a5 b5 d5 f5 g5"),
        (4, "a2 b1 c1 a6 b6 c7 e6 e7 g5 g6"),
        (6, "a2 a3 a4 b1 b2 a6 a7 a8 a9 c10 e10 f8 f9 g9 g4 g5 g7"),
    ] {
        let areas = |board: &Board| vec![&numbered(board) - &hexes(foreign), hexes(foreign)];
        check_deals(given("through-the-desert").players(players), areas, |dealt| {
            assert!(!dealt.has_adjacent_reds());
            assert_no_red_on_gold(dealt);
            assert_eq!(dealt.under_robber().terrain, "desert");
        });
    }
}

#[test]
fn ft8_n2_the_tribes_main_island_is_shuffled_with_no_good_number_at_its_east_end() {
    for (players, east_end) in [(4, ["c6", "d6", "e6"]), (6, ["c10", "d9", "e10"])] {
        let areas = |board: &Board| vec![main_island(board)];
        check_deals(given("forgotten-tribe").players(players), areas, |dealt| {
            assert!(!dealt.has_adjacent_reds());
            assert!(east_end.iter().all(|hex| !matches!(dealt.tile(hex).number, Some(5 | 6 | 8 | 9))));
        });
    }
}

#[test]
fn cl10_n2_both_cloth_islands_are_shuffled_together_and_the_robber_takes_either_twelve() {
    for board in [4, 6].map(|players| given("cloth-for-catan").players(players)) {
        let (mut choices, areas) = (BTreeSet::new(), |board: &Board| vec![numbered(board)]);
        check_deals(board.clone(), areas, |dealt| {
            assert!(!dealt.has_adjacent_reds());
            let mut twelves = dealt.land().filter(|hex| dealt.tiles[hex].number == Some(12));
            choices.insert(twelves.position(|hex| dealt.robber == Some(Place::Hex(hex))));
        });
        assert_eq!(choices, [Some(0), Some(1)].into());
        let villages = |board: Given| board.new_game().mechanic("cloth");
        assert_eq!(villages(board.clone().variable()), villages(board));
    }
}

#[test]
fn wo9_n2_the_wonders_main_island_is_shuffled_but_for_its_deserts_with_no_red_beside_them() {
    for (players, beside) in [(4, ["c6", "d5"]), (6, ["c8", "d8"])] {
        let areas = |board: &Board| vec![&main_island(board) & &numbered(board)];
        check_deals(given("wonders").players(players), areas, |dealt| {
            assert!(!dealt.has_adjacent_reds() && beside.iter().all(|hex| !dealt.tile(hex).is_red()));
        });
    }
}

#[test]
fn nw1_n2_p20_the_new_world_deals_every_hex_sea_included_with_reds_apart() {
    let contents = |board: &Board| {
        (
            sorted(board.tiles.values().map(|tile| tile.terrain.clone())),
            sorted(board.tiles.values().map(|tile| tile.number)),
        )
    };
    for (players, hexes) in [(4, 42), (6, 63)] {
        let board = given("new-world").players(players);
        let (expected, mut ever_land) = (contents(&board.new_game().board()), BTreeSet::new());
        for dealt in deals(&board) {
            assert_eq!(contents(&dealt), expected);
            assert!(
                dealt
                    .tiles
                    .values()
                    .all(|tile| (tile.is_land() && tile.terrain != "desert") == tile.number.is_some())
            );
            assert!(!dealt.has_adjacent_reds() && dealt.land_corners().len() >= 29);
            assert_no_red_on_gold(&dealt);
            ever_land.extend(dealt.land());
        }
        assert_eq!(ever_land.len(), hexes);
    }
}

#[test]
fn nw1_a_new_world_with_gold_puts_no_red_on_it() {
    deals(&given(&edited("new-world", "G = 5", "G = 1, X = 4")))
        .for_each(|dealt| assert_no_red_on_gold(&dealt));
}
