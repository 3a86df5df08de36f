//! Drawing, holding and playing progress cards.

use hexshore::{ProgressCard, Track};

use super::*;

#[test]
fn k37_kp1_a_gate_draws_on_a_red_die_up_to_the_level_and_one() {
    let given = base().levels(ANN, "trade").levels(BEN, "2 trade").levels(CAT, "5 science");
    let drawers = |red: u8| {
        let mut game = given.to_roll(BEN);
        game.play(BEN, &format!("roll -> {red} 1 trade"));
        game.events("progress-drawn").iter().map(|event| number(&event["seat"])).collect::<Vec<_>>()
    };
    assert_eq!([1, 2, 3, 4].map(drawers), [vec![1, 0], vec![1, 0], vec![1], vec![]]);
}

#[test]
fn k38_kp2_a_point_is_laid_face_up_beside_a_full_hand() {
    let mut game = base().levels(BEN, "science").progress(BEN, "spy spy smith smith").to_roll(ANN);
    assert_eq!(game.play(ANN, "roll -> 1 1 science printer").phase(), "main");
    assert_eq!(
        (game.view()["players"][1]["points"].take(), game.realm(BEN)["pointCards"].take()),
        (json!(1), json!(["printer"]))
    );
    assert_eq!(game.events("progress-drawn")[0]["card"], "printer");
}

#[test]
fn k39_a_fifth_card_goes_at_once_or_by_the_end_of_ones_own_turn() {
    let given = base().levels(ANN, "trade").progress(ANN, "spy spy smith smith");
    let mut game = given.levels(BEN, "trade").progress(BEN, "crane crane mining mining").to_roll(ANN);
    game.play(ANN, "roll -> 1 1 trade merchant-fleet merchant")
        .survives_saving()
        .refuses(ANN, "discard-progress spy", "not-your-turn")
        .refuses(BEN, "discard-progress spy", "not-a-choice")
        .play(BEN, "discard-progress merchant")
        .refuses(ANN, "end-turn", "too-many-progress-cards")
        .allows(ANN, "play-merchant-fleet ore; end-turn")
        .play(ANN, "discard-progress spy")
        .refuses(ANN, "discard-progress spy", "nothing-to-do")
        .play(ANN, "end-turn");
}

#[test]
fn k40_any_number_are_played_after_ones_own_roll() {
    let given = base().levels(ANN, "trade").progress(ANN, "merchant-fleet").progress(BEN, "merchant");
    let mut game = given.to_roll(ANN);
    game.refuses(ANN, "play-merchant-fleet ore", "wrong-phase")
        .play(ANN, "roll -> 1 1 trade merchant-fleet")
        .refuses(BEN, "play-merchant b2", "not-your-turn")
        .play(ANN, "play-merchant-fleet ore; play-merchant-fleet coin")
        .refuses(ANN, "play-merchant-fleet wool", "progress-not-held");
}

#[test]
fn k37_k41_cards_come_round_again_in_the_order_they_went_under() {
    let four = "merchant merchant merchant merchant";
    let given = base()
        .players(5)
        .levels(ANN, "trade")
        .progress(ANN, "merchant-fleet merchant-fleet merchant merchant");
    let given =
        given.progress(BEN, four).progress(CAT, &"resource-monopoly ".repeat(4)).settlements(ANN, "d3:N");
    let given = given.progress(DAN, "trade-monopoly trade-monopoly master-merchant master-merchant");
    let given = given.progress(EVE, "commercial-harbor commercial-harbor");
    assert!(given.to_roll(ANN).play(ANN, "roll -> 1 1 trade").events("progress-drawn").is_empty());

    let mut game = given.to_build(ANN);
    game.play(ANN, "play-merchant-fleet ore; play-merchant d3; end-turn")
        .play(DAN, "end-turn")
        .survives_saving();
    game.refuses(BEN, "roll -> 1 1 trade merchant", "impossible-chance").play(BEN, "roll -> 1 1 trade");
    assert_eq!(game.progress(ANN), "merchant merchant-fleet merchant-fleet");
}

#[test]
fn k42_a_card_known_to_do_nothing_is_unplayable_and_the_view_says_why() {
    for (card, reason) in [
        ("alchemist", "wrong-phase"),
        ("crane", "needs-city"),
        ("engineer", "needs-city"),
        ("irrigation", "no-effect"),
        ("medicine", "needs-own-settlement"),
        ("road-building", "nowhere-to-build"),
        ("smith", "needs-own-knight"),
        ("commercial-harbor", "nothing-to-take"),
        ("master-merchant", "needs-leader"),
        ("merchant", "needs-own-building"),
        ("resource-monopoly", "nothing-to-take"),
        ("trade-monopoly", "nothing-to-take"),
        ("bishop", "robber-locked"),
        ("deserter", "needs-rival-knight"),
        ("diplomat", "route-not-open"),
        ("intrigue", "needs-rival-knight"),
        ("saboteur", "nothing-to-take"),
        ("spy", "nothing-to-take"),
        ("warlord", "needs-own-knight"),
        ("wedding", "needs-leader"),
    ] {
        let game = base().progress(ANN, card).to_build(ANN);
        assert_eq!(game.player(ANN)["progress"][0]["cannotPlay"], reason, "{card}");
        assert_eq!(json!(game.actions(ANN)), json!([{ "type": "end-turn" }]), "{card}");
    }
    assert_eq!(
        base().progress(ANN, "inventor").to_build(ANN).player(ANN)["progress"][0]["cannotPlay"],
        json!(null)
    );
}

#[test]
fn k43_the_decks() {
    let copies = |track| {
        ProgressCard::ALL
            .iter()
            .filter(|card| card.track() == track)
            .map(|card| card.copies())
            .collect::<Vec<_>>()
    };
    assert_eq!(copies(Track::Science), [2, 2, 1, 2, 2, 2, 2, 1, 2, 2]);
    assert_eq!(copies(Track::Trade), [2, 2, 6, 2, 4, 2]);
    assert_eq!(copies(Track::Politics), [2, 1, 2, 2, 2, 2, 3, 2, 2]);
}
