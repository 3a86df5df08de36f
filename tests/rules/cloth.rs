//! Cloth for Catan. One ship on c2/E joins the corner b2:S to the village numbered 10.

use hexshore::Seat;

use crate::prelude::*;

fn cloth() -> Given {
    given("cloth-for-catan")
}

fn village(game: &TestGame, number: u8) -> (u64, Vec<Seat>) {
    let all = game.mechanic("cloth");
    let village = list(&all["villages"]).iter().find(|village| village["number"] == number).unwrap();
    (crate::prelude::number(&village["cloth"]), seats(&village["partners"]))
}

fn store(game: &TestGame) -> u64 {
    number(&game.mechanic("cloth")["store"])
}

/// Ann, Ben and Cat are all partners of the 10, and roll it twice. Cat makes the second roll.
fn three_partners(position: Given) -> TestGame {
    let mut game = position.ships(ANN, "c2/E").ships(BEN, "d2/NW").ships(CAT, "d2/NE").to_roll(BEN);
    game.roll(10).roll(10);
    game
}

/// Ann and Ben earn 10 cloth each and Cat 5. Ann's last roll empties the fifth village.
fn empty_five_villages(position: Given) -> TestGame {
    let mut game = position.ships(ANN, "c2/E e2/E").ships(BEN, "b3/E c5/E").ships(CAT, "e5/E").to_roll(ANN);
    for total in [9, 11, 4, 5, 10].into_iter().flat_map(|total| [total; 5]) {
        game.roll(total);
    }
    game
}

#[test]
fn cl1_eight_villages_hold_five_cloth_each_and_the_store_ten() {
    let game = cloth().new_game();
    let all = game.mechanic("cloth");
    let at: Vec<_> = list(&all["villages"])
        .iter()
        .map(|village| (place(&village["at"]), number(&village["number"])))
        .collect();
    let printed = [
        ("d2:N", 10),
        ("d2:S", 9),
        ("c4:N", 11),
        ("c4:S", 8),
        ("e4:N", 6),
        ("e4:S", 3),
        ("d5:N", 4),
        ("d5:S", 5),
    ];
    assert_eq!(at.len(), 8);
    for (corner, number) in printed {
        assert!(at.contains(&(Place::named(corner), number.into())));
        assert_eq!(village(&game, number), (5, vec![]));
    }
    assert_eq!(store(&game), 10);
}

#[test]
fn cl1_the_small_islands_take_no_settlement_and_no_robber() {
    cloth()
        .ships(ANN, "d2/E")
        .hand(ANN, "lumber, brick, wool, grain")
        .to_build(ANN)
        .refuses(ANN, "build-settlement d2:NE", "closed-land")
        .roll(7)
        .refuses(BEN, "move-robber c4", "robber-barred")
        .refuses(BEN, "move-robber d2", "robber-barred");
}

#[test]
fn cl2_a_third_round_runs_clockwise_and_alone_yields_cards() {
    let mut game = cloth().players(3).new_game();
    assert_eq!(
        game.places("settlement"),
        corners_of("a2 a3 a4 a5 a6 b1 b2 b5 b6 c1 e7 f1 f2 f5 f6 g2 g3 g4 g5 g6")
    );
    for seat in [ANN, BEN, CAT, CAT, BEN, ANN] {
        assert_eq!(game.waiting_for(), [seat]);
        assert_eq!(game.play_any().play_any().hand(seat), "");
    }
    game.play(ANN, "build-settlement g2:N; build-road g2/NE")
        .play(BEN, "build-settlement g4:N; build-ship g4/NE")
        .play(CAT, "build-settlement g6:N; build-road g6/NE");
    assert_eq!(
        [ANN, BEN, CAT].map(|seat| game.hand(seat)),
        ["brick, wool, grain", "ore", "brick, wool, ore"]
    );
    assert_eq!((game.phase().as_str(), game.active()), ("roll", ANN));
}

#[test]
fn cl3_the_first_ship_to_touch_a_village_makes_a_partner_and_takes_one_cloth() {
    let mut game = cloth().settlements(ANN, "b2:S").rich(ANN).to_build(ANN);
    game.play(ANN, "build-ship c2/E; build-ship d2/NE");
    assert_eq!((game.count(ANN, "cloth"), village(&game, 10)), (1, (4, vec![ANN])));
}

#[test]
fn cl3_partnership_can_begin_in_set_up() {
    let mut game = cloth().new_game();
    game.play(ANN, "build-settlement b2:S; build-ship c2/E");
    assert_eq!((game.count(ANN, "cloth"), village(&game, 10)), (1, (4, vec![ANN])));
}

#[test]
fn cl3_partnership_outlasts_the_ship() {
    let mut game = cloth().ships(ANN, "c2/E d1/E").to_build(ANN);
    game.play(ANN, "move-ship c2/E d1/NE").roll(10);
    assert_eq!(game.count(ANN, "cloth"), 1);
}

#[test]
fn cl3_cl5_an_empty_village_takes_partners_but_pays_nothing() {
    let mut game = cloth().ships(BEN, "c2/E").ships(ANN, "d2/E").rich(ANN).to_roll(ANN);
    game.roll(10).roll(10).roll(10).roll(10).roll(10).play(ANN, "build-ship d2/NE").roll(10);
    assert_eq!(village(&game, 10), (0, vec![ANN, BEN]));
    assert_eq!((game.count(ANN, "cloth"), game.count(BEN, "cloth"), store(&game)), (0, 5, 10));
}

#[test]
fn cl4_a_chain_to_a_village_is_closed_and_ships_off_it_are_not() {
    let chain = cloth().settlements(ANN, "b2:S").ships(ANN, "c2/E");
    chain.to_build(ANN).refuses(ANN, "move-ship c2/E b2/SE", "ship-not-open");
    assert_eq!(chain.ships(ANN, "d2/NE b2/SE").to_build(ANN).movable_ships(), places("d2/NE b2/SE"));
}

#[test]
fn cl4_the_chain_goes_on_past_one_village_to_the_next() {
    let past = cloth().settlements(ANN, "b2:S").ships(ANN, "c2/E d2/NE d2/E d2/SE");
    assert_eq!(past.to_build(ANN).movable_ships(), places(""));
}

#[test]
fn cl5_each_partner_takes_one_cloth_and_the_store_covers_a_shortfall() {
    let game = three_partners(cloth());
    assert_eq!([ANN, BEN, CAT, DAN].map(|seat| game.count(seat, "cloth")), [2, 2, 2, 0]);
    assert_eq!((village(&game, 10).0, store(&game)), (0, 9));
}

#[test]
fn cl5_with_the_store_empty_cloth_is_paid_in_order_while_it_lasts() {
    let game = three_partners(given(&edited("cloth-for-catan", "store = 10", "store = 0")));
    assert_eq!([ANN, BEN, CAT].map(|seat| game.count(seat, "cloth")), [2, 1, 2]);
}

#[test]
fn cl6_two_cloth_are_a_public_point_and_cloth_is_no_resource_card() {
    let mut game = cloth().holding(ANN, "cloth", 3).hand(ANN, "7 ore").to_roll(ANN);
    let ann = &game.view()["players"][0];
    assert_eq!([&ann["cloth"], &ann["points"], &ann["handSize"]], [3, 1, 7]);
    assert_eq!(game.roll(7).phase(), "move-robber");
}

#[test]
fn cl7_p14_only_a_villages_partner_may_move_the_pirate() {
    for cause in ["roll -> 3 4", "play-knight"] {
        let knight = cloth().cards(ANN, "knight").ships(BEN, "c2/E");
        knight
            .to_roll(ANN)
            .play(ANN, cause)
            .refuses(ANN, "move-pirate c3", "needs-village")
            .play(ANN, "move-robber a2");
        knight.ships(ANN, "c5/E").to_roll(ANN).play(ANN, cause).play(ANN, "move-pirate c3");
    }
}

#[test]
fn cl7_b13_the_pirate_takes_a_card_or_a_cloth_and_the_robber_only_a_card() {
    let mut game = cloth()
        .ships(ANN, "c5/E")
        .settlements(BEN, "a2:N")
        .ships(BEN, "c3/NE")
        .hand(BEN, "ore")
        .holding(BEN, "cloth", 2)
        .ships(CAT, "c3/NW")
        .holding(CAT, "cloth", 1)
        .to_roll(ANN);
    game.roll(7).clone().play(ANN, "move-robber a2").refuses(ANN, "steal BEN cloth", "not-a-victim");
    game.play(ANN, "move-pirate c3")
        .refuses(ANN, "steal CAT", "not-a-victim")
        .allows(ANN, "steal CAT cloth")
        .allows(ANN, "steal BEN")
        .play(ANN, "steal BEN cloth");
    assert_eq!((game.count(ANN, "cloth"), game.points(BEN), game.hand(BEN).as_str()), (1, 1, "ore"));
}

#[test]
fn cl8_d8_the_robber_starts_on_the_forest_12_or_in_english_the_fields_12() {
    let start = |edition| cloth().edition(edition).new_game().board().under_robber().clone();
    assert_eq!(
        EDITIONS.map(start).map(|tile| (tile.terrain, tile.number)),
        [("forest".into(), Some(12)), ("fields".into(), Some(12))]
    );
}

#[test]
fn cl8_p17_there_is_largest_army_but_no_longest_route() {
    let mut game = cloth()
        .roads(ANN, &east("a2", 4))
        .holding(ANN, "knights", 2)
        .cards(ANN, "knight")
        .rich(ANN)
        .to_build(ANN);
    game.play(ANN, "build-road a4/NW; play-knight; move-robber a2");
    assert_eq!((game.longest_route(), game.largest_army(), game.points(ANN)), (None, Some(ANN), 2));
}

#[test]
fn cl9_d9_five_empty_villages_end_the_game_at_once_or_in_english_after_the_turn() {
    empty_five_villages(cloth()).assert_ended("villages-empty", &[ANN, BEN]);

    let mut game = empty_five_villages(cloth().edition("english").hand(ANN, "wool, grain, ore"));
    game.play(ANN, "buy-card -> victory-point; end-turn").assert_ended("villages-empty", &[ANN]);
}

#[test]
fn cl9_most_points_win_point_cards_included_and_then_most_cloth() {
    empty_five_villages(cloth().cards(CAT, "4 victory-point")).assert_ended("villages-empty", &[CAT]);
    empty_five_villages(cloth().cards(CAT, "3 victory-point")).assert_ended("villages-empty", &[ANN, BEN]);
}

#[test]
fn cl9_the_target_is_checked_before_the_villages() {
    let nine_points = cloth().cards(ANN, "5 victory-point").cities(ANN, "a3:N a6:N");
    empty_five_villages(nine_points).assert_ended("target", &[ANN]);
}

#[test]
fn cl9_a_ship_that_takes_the_last_cloth_ends_the_game_too() {
    let short_game = edited(
        "cloth-for-catan",
        "per_village = 5\nstore = 10\nends_at_empty = 5",
        "per_village = 1\nstore = 10\nends_at_empty = 1",
    );
    let mut game = given(&short_game).settlements(ANN, "b2:S").rich(ANN).to_build(ANN);
    game.play(ANN, "build-ship c2/E").assert_ended("villages-empty", &[ANN]);
}
