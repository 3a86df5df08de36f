//! A save from before a rules fix opens, replays, undoes and plays on. Each here is edited into what
//! other rules would have recorded.

use hexshore::internals::bot::{SuggestOptions, suggest};
use hexshore::internals::seat::{Knowledge, Level};
use hexshore::{Chance, Game};
use serde_json::{Value, json};

use crate::common::test_game::{TestGame, list};
use crate::common::{ANN, BEN, given::given};
use crate::{json_of, without_past};

/// Adds a step of Ann's, whether or not today's rules would allow it.
fn record(save: &mut Value, action: Value, changes: Value) {
    for (pointer, value) in changes.as_object().unwrap() {
        *save["snapshot"].pointer_mut(pointer).unwrap() = value.clone();
    }
    let step = json!({ "seat": ANN, "action": action, "events": [], "changes": changes });
    save["history"].as_array_mut().unwrap().push(step);
}

fn open(save: &Value) -> TestGame {
    TestGame::new(Game::load(&save.to_string()).unwrap())
}

/// Every step can be shown, bots play on from views as the page hands them over, and the result is a save.
fn replays_and_plays_on(mut game: Game) {
    for step in 0..=game.step() {
        game.view_at(Some(ANN), step).unwrap();
    }
    for _ in 0..60 {
        let seat = game.position().waiting_for()[0];
        let knowledge = Knowledge::read(json!(game.view(Some(seat)).internal).as_str().unwrap()).unwrap();
        let options = SuggestOptions { level: Some(Level::Normal), ..SuggestOptions::default() };
        game.apply(seat, suggest(&knowledge, options).unwrap().action, &Chance::default()).unwrap();
    }
    game.statistics().unwrap();
    assert_eq!(Game::load(&game.save()).unwrap().state(), game.state());
}

#[test]
fn pieces_stay_where_older_rules_let_them_go() {
    let mut today = given("new-shores").players(3).settlements(ANN, "c2:N").rich(ANN).to_build(ANN);
    today.refuses(ANN, "build-settlement c2:NE", "too-close");
    let (mut save, board) = (json_of(&today), today.board());
    let view = today.view();
    let hexes = list(&view["board"]["hexes"]);
    let sea = hexes.iter().find(|hex| hex["terrain"] == "sea").unwrap()["at"].clone();
    let land = hexes.iter().find(|hex| hex["number"].is_u64()).unwrap()["at"].clone();
    let grid = today.setup().grid();
    let inland =
        grid.side_name((today.state().map.road_sides - today.state().map.ship_sides).iter().next().unwrap());
    let offshore =
        grid.side_name((today.state().map.ship_sides - today.state().map.road_sides).iter().next().unwrap());

    let steps = [
        (
            json!({ "type": "build-settlement", "at": "c2:NE" }),
            json!({ "/players/0/settlements": ["c2:N", "c2:NE"] }),
        ),
        (json!({ "type": "build-ship", "at": inland }), json!({ "/players/0/ships": [inland] })),
        (json!({ "type": "build-road", "at": offshore }), json!({ "/players/0/roads": [offshore] })),
        (json!({ "type": "place-harbor", "at": inland }), json!({ "/harbors/0/at": inland })),
        (json!({ "type": "move-robber", "to": sea }), json!({ "/robber": sea })),
        (json!({ "type": "move-pirate", "to": land }), json!({ "/pirate": land })),
    ];
    steps.iter().cloned().for_each(|(action, changes)| record(&mut save, action, changes));

    let mut game = open(&save);
    assert_eq!((game.view()["board"]["robber"].take(), list(&game.view()["pieces"]).len()), (sea, 4));
    replays_and_plays_on(game.game.clone());
    assert!(steps.iter().all(|_| game.undo(ANN)));
    assert_eq!((game.board(), game.state()), (board, today.state()));
}

#[test]
fn a_deck_that_older_rules_made_up_otherwise_is_kept() {
    let mut save = json_of(&given("pirate-islands").to_build(ANN));
    save["snapshot"]["deck"] = json!({ "knight": 14, "victory-point": 4 });
    save["snapshot"]["players"][0]["cards"]["victory-point"] = json!(1);
    let game = open(&without_past(save));
    assert_eq!(
        (game.cards(ANN).contains("victory-point"), game.view()["deckSize"].take()),
        (true, json!(18))
    );
    replays_and_plays_on(game.game);
}

/// A theft from Ben, who has no card: today's rules would not have asked.
fn at_a_skipped_theft() -> Value {
    let mut save = json_of(&given("base").settlements(ANN, "a2:N").settlements(BEN, "b2:S").to_build(ANN));
    let theft = json!({ "type": "steal", "among": [BEN], "cloth": false, "optional": true });
    record(
        &mut save,
        json!({ "type": "move-robber", "to": "b2" }),
        json!({ "/robber": "b2", "/pending": [theft] }),
    );
    save
}

#[test]
fn a_game_saved_at_a_decision_that_is_now_skipped_goes_on_past_it() {
    let mut game = open(&at_a_skipped_theft());
    assert_eq!((game.phase().as_str(), game.step()), ("main", 1));
    replays_and_plays_on(game.game.clone());
    assert!(game.undo(ANN));
}

#[test]
fn such_a_decision_in_the_past_is_replayed_as_it_was_and_skipped_on_undo() {
    let mut save = at_a_skipped_theft();
    record(&mut save, json!({ "type": "steal", "from": null }), json!({ "/pending": [] }));
    let mut game = open(&save);
    assert_eq!(json!(game.view_at(None, 1).unwrap().phase), "steal");
    assert!(game.undo(ANN));
    assert_eq!((game.phase().as_str(), game.step()), ("main", 1));
    replays_and_plays_on(game.game);
}

#[test]
fn what_follows_a_skipped_decision_happens_once_and_is_in_the_history() {
    let today = given("base").settlements(BEN, "b2:S").to_build(ANN);
    let total = today.board().tile("b2").number.unwrap();
    let pending = json!([{ "type": "resolve-roll", "total": total }, { "type": "pick", "seat": ANN, "count": 0, "reason": "gold" }]);
    let mut save = json_of(&today);
    record(&mut save, json!({ "type": "roll" }), json!({ "/pending": pending }));
    for save in [without_past(save.clone()), save] {
        let game = open(&json_of(&open(&save)));
        assert_eq!((game.count(BEN, "handSize"), game.events("produced").len()), (1, 1));
    }
}

#[test]
fn a_game_saved_at_a_theft_from_a_player_who_has_since_been_protected_goes_on() {
    let friendly = given("pirate-islands").option("houseRules", json!({ "friendlyRobber": true }));
    let mut save = json_of(&friendly.holding(BEN, "chips", 2).hand(BEN, "ore").to_build(ANN));
    let theft = json!({ "type": "steal", "among": [BEN], "cloth": false, "optional": false });
    record(&mut save, json!({ "type": "roll" }), json!({ "/pending": [theft] }));
    let game = open(&save);
    assert_eq!([game.phase(), game.hand(BEN)], ["main", "ore"]);
    replays_and_plays_on(game.game);
}
