//! The Pirate Islands: the fleet and its raids. Ann's printed settlement stands on the hex b5.

use crate::{fortresses::line, prelude::*};

/// Three players. The fleet is two hexes short of b5, so a roll of 2 and 3 raids it and pays Ann nothing.
fn in_the_fleets_way(warships: usize) -> Given {
    given("pirate-islands").players(3).pirate("a4").ships(ANN, &line(4)).holding(ANN, "warships", warships)
}

/// As above, with Ben on b5 as well.
fn both_in_the_way(warships: usize) -> Given {
    in_the_fleets_way(warships).settlements(BEN, "b5:S").hand(ANN, "3 ore").hand(BEN, "3 wool")
}

#[test]
fn pi9_the_fleet_sails_clockwise_by_the_lower_die() {
    let mut game = given("pirate-islands").to_roll(ANN);
    for (dice, hex, strength) in
        [("1 5", "g4", 1), ("6 2", "e3", 2), ("3 3", "b3", 3), ("5 6", "d4", 5), ("4 4", "g4", 4)]
    {
        game.play(game.active(), &format!("roll -> {dice}"));
        assert_eq!(game.board().pirate, Some(Place::named(hex)));
        assert_eq!(game.events("fleet-moved").last().unwrap()["strength"], strength);
        game.play(game.active(), "end-turn");
    }
}

#[test]
fn pi9_the_fleet_raids_before_production_and_only_where_it_stops() {
    let mut game = in_the_fleets_way(0).to_roll(ANN);
    assert_eq!(game.play(ANN, "roll -> 2 2").hand(ANN), "grain");
    let mut game = in_the_fleets_way(0).hand(ANN, "ore").to_roll(ANN);
    assert_eq!(game.play(ANN, "roll -> 5 5").hand(ANN), "ore");
}

#[test]
fn pi9_s19_the_fleet_blocks_ships_and_no_player_moves_it() {
    let mut game = given("pirate-islands").pirate("a5").hand(ANN, "lumber, wool").to_build(ANN);
    game.refuses(ANN, "build-ship a5/SE", "pirate-blocks");
    assert_eq!(game.roll(7).play(BEN, "steal ANN").phase(), "main");
}

#[test]
fn pi10_more_warships_than_the_fleets_strength_win_a_card_of_choice() {
    let mut game = in_the_fleets_way(3).to_roll(BEN);
    game.play(BEN, "roll -> 2 3").play(ANN, "pick wool");
    assert_eq!([game.hand(ANN), game.phase()], ["wool", "main"]);
}

#[test]
fn pi10_as_many_warships_change_nothing() {
    let mut game = in_the_fleets_way(2).hand(ANN, "3 ore").to_roll(ANN);
    game.play(ANN, "roll -> 2 3");
    assert_eq!([game.hand(ANN), game.phase()], ["3 ore", "main"]);
}

#[test]
fn pi10_fewer_warships_lose_one_random_card_and_one_for_each_city() {
    let mut game = in_the_fleets_way(1).hand(ANN, "wool, 4 ore").to_roll(ANN);
    assert_eq!(game.play(ANN, "roll -> 2 3 wool").hand(ANN), "4 ore");
    let mut game = in_the_fleets_way(1).cities(ANN, "d6:N d6:S").hand(ANN, "5 ore").to_roll(ANN);
    assert_eq!(game.play(ANN, "roll -> 2 3").hand(ANN), "2 ore");
}

#[test]
fn pi11_a_player_is_raided_once_and_loses_at_most_their_hand() {
    let mut game = in_the_fleets_way(0).settlements(ANN, "b5:S").hand(ANN, "3 ore").to_roll(ANN);
    assert_eq!(game.play(ANN, "roll -> 2 3").hand(ANN), "2 ore");
    let mut game = in_the_fleets_way(0).cities(ANN, "d6:N d6:S").hand(ANN, "2 wool").to_roll(ANN);
    assert_eq!(game.play(ANN, "roll -> 2 3").hand(ANN), "");
}

#[test]
fn pi11_d11_of_several_losers_the_roller_picks_one_or_in_english_all_pay() {
    let mut game = both_in_the_way(0).to_roll(CAT);
    game.play(CAT, "roll -> 2 3")
        .refuses(CAT, "choose-raided CAT", "not-a-victim")
        .play(CAT, "choose-raided BEN");
    assert_eq!([game.hand(ANN), game.hand(BEN)], ["3 ore", "2 wool"]);

    let mut game = both_in_the_way(0).edition("english").to_roll(CAT);
    game.play(CAT, "roll -> 2 3");
    assert_eq!([game.hand(ANN), game.hand(BEN), game.phase()], ["2 ore", "2 wool", "main"]);
}

#[test]
fn pi11_the_roller_may_pick_themselves_or_an_empty_hand() {
    let mut game = both_in_the_way(0).hand(BEN, "").to_roll(ANN);
    game.play(ANN, "roll -> 2 3").allows(ANN, "choose-raided ANN").play(ANN, "choose-raided BEN");
    assert_eq!(game.hand(ANN), "3 ore");
}

#[test]
fn pi11_losses_reach_the_bank_before_rewards_leave_it() {
    let mut game = both_in_the_way(3).hand(BEN, "19 wool").to_roll(ANN);
    game.play(ANN, "roll -> 2 3; pick wool");
    assert_eq!([game.hand(ANN), game.hand(BEN)], ["wool, 3 ore", "18 wool"]);
}

#[test]
fn pi12_p15_on_a_seven_the_raid_and_its_reward_come_before_discards() {
    let mut game = in_the_fleets_way(4).pirate("b3").hand(ANN, "7 ore").to_roll(ANN);
    game.play(ANN, "roll -> 3 4; pick wool");
    assert_eq!(game.view()["prompt"]["owed"], json!([4, 0, 0]));

    let mut game = in_the_fleets_way(0).pirate("b3").hand(ANN, "8 ore").to_roll(ANN);
    game.play(ANN, "roll -> 3 4");
    assert_eq!([game.hand(ANN), game.phase()], ["7 ore", "main"]);
}

#[test]
fn pi12_d12_a_seven_robs_any_opponent_and_only_in_english_may_that_be_declined() {
    let seven = |edition| {
        let mut game =
            given("pirate-islands").edition(edition).hand(BEN, "wool").hand(DAN, "ore").to_roll(ANN);
        assert_eq!(seats(&game.roll(7).view()["prompt"]["victims"]), [BEN, DAN]);
        game
    };
    assert_eq!(
        seven("korean").refuses(ANN, "steal nobody", "must-steal").play(ANN, "steal DAN").hand(ANN),
        "ore"
    );
    assert_eq!(seven("english").play(ANN, "steal nobody").hand(ANN), "");
}
