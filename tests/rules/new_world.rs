//! New World: redealing, and harbors placed by the players.

use crate::prelude::*;

fn sites(game: &TestGame) -> Vec<String> {
    list(&game.view()["harborSites"]).iter().map(|side| text(side).to_owned()).collect()
}

#[test]
fn nw2_the_map_is_dealt_again_when_all_agree_until_the_first_harbor_is_placed() {
    let mut game = given("new-world").new_game();
    let first = game.board();
    game.play(CAT, "redeal").play(ANN, "redeal").play(DAN, "redeal");
    assert_eq!(game.board(), first);
    assert_ne!(game.play(BEN, "redeal").board(), first);
    game.allows(BEN, "redeal").play_any().refuses(BEN, "redeal", "redeal-closed");
}

#[test]
fn nw2_players_may_bring_their_own_map_and_target_if_29_corners_touch_land() {
    let design =
        |map: &str| given(&format!("target = 9\nmap = \"\"\"\n{map}\n\"\"\"\n[mechanics.placed-harbors]"));
    let (roomy, cramped) = ("F5 H6 P4 G9 M10 F3 P11\n~ ~ ~ ~ ~ ~ ~", "F5 H6 P4 G9 M10 F3\n~ ~ ~ ~ ~ ~");
    let game = design(roomy).new_game();
    assert_eq!((game.board().land_corners().len(), &game.view()["target"]), (30, &json!(9)));
    assert_eq!(code(&design(cramped).try_create().err().unwrap()), "bad-scenario");
}

#[test]
fn nw3_players_take_turns_placing_ten_harbors_on_coasts_that_share_no_corner() {
    let mut game = given("new-world").option("first", 1).new_game();
    for seat in [BEN, CAT, DAN, ANN].into_iter().cycle().take(10) {
        let (board, kind) = (game.board(), game.view()["prompt"]["kind"].take());
        let is_free =
            |side: &Side| !board.harbors.keys().any(|harbor| side.0.iter().any(|&end| harbor.touches(end)));
        assert_eq!(
            places(&sites(&game).join(" ")),
            board.coasts().into_iter().filter(is_free).map(Place::Side).collect()
        );
        let site = sites(&game).remove(0);
        game.play(seat, &format!("place-harbor {site}"));
        assert_eq!(game.board().harbors[&Side::named(&site)], kind);
    }
    let mut kinds: Vec<_> = game.board().harbors.into_values().collect();
    kinds.sort();
    assert_eq!(kinds, ["any", "any", "any", "any", "any", "brick", "grain", "lumber", "ore", "wool"]);
    assert_eq!((game.phase().as_str(), game.active()), ("setup", BEN));
}

#[test]
fn nw3_the_harbors_are_shuffled() {
    let drawn = |seed| given("new-world").seed(seed).new_game().view()["prompt"]["kind"].take();
    assert!((1..12).any(|seed| drawn(seed) != drawn(0)));
}

#[test]
fn nw3_b34_harbors_with_no_legal_place_are_dropped() {
    let pool = ["\"any\""; 16].join(", ");
    let small_coast = format!(
        "harbor_pool = [{pool}]\nmap = \"\"\"\nF5 H6 P4 G9 M10 F3 P11\n\"\"\"\n[mechanics.placed-harbors]"
    );
    let mut game = given(&small_coast).players(3).new_game();
    game.play_until(|game| game.phase() == "setup");
    assert!((10..=15).contains(&game.board().harbors.len()), "30 coasts in a ring hold 10 to 15 harbors");
}

#[test]
fn nw4_players_start_on_any_island() {
    let mut game = given("new-world").new_game();
    game.play_until(|game| game.phase() == "setup");
    assert_eq!(
        game.places("settlement"),
        game.board().land_corners().into_iter().map(Place::Corner).collect()
    );
    assert_eq!(game.finish_set_up().points(ANN), 2);
}

#[test]
fn nw5_the_robber_starts_off_the_board_and_the_pirate_on_the_frame() {
    let mut game = given("new-world").to_roll(ANN);
    assert_eq!([game.board().robber, game.board().pirate], [Some(Place::Frame); 2]);
    let land = game.board().land().map(Place::Hex).collect();
    assert_eq!(place_set(&game.roll(7).view()["prompt"]["robber"]), land);
}
