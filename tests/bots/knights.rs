//! Cities & Knights: moves that a person would call purposeful, and whole games. The base board is:
//!
//! ```text
//!       a2 M10  a3 P2   a4 F9
//!    b1 G12  b2 H6   b3 P4   b4 H10
//! c1 G9  c2 F11  c3 D    c4 F3   c5 M8
//!    d1 F8   d2 M3   d3 G4   d4 P5
//!       e2 H5   e3 G6   e4 P11
//! ```

use std::sync::Arc;

use hexshore::internals::bot::{Bot, Contestant, ReasonCode, play_game};
use hexshore::{Chance, Level};
use serde_json::{Value, json};

use crate::common::given::{Given, given};
use crate::common::places::Place;
use crate::common::test_game::{TestGame, place};
use crate::common::{ANN, BEN, CAT, DAN, EDITIONS};
use crate::games::events_of;
use crate::{LEVELS, ask};

const THINKERS: [Level; 3] = [Level::Normal, Level::Hard, Level::Expert];

/// Each has one city. Ann's road runs from c2:NW over c2:N to c3:NW, where she could settle.
fn table() -> Given {
    let ann = given("base").with_knights().after_an_attack().settlements(ANN, "c2:NW").cities(ANN, "d1:SE");
    let ben = ann.roads(ANN, "c2/NW c2/NE d2/W").cities(BEN, "b4:S").settlements(BEN, "a4:N");
    ben.cities(CAT, "d4:SW").cities(DAN, "e3:S")
}

/// The barbarians are one step away.
fn on_the_eve() -> Given {
    table().table("barbarians", 6)
}

/// Ann has the first level of each track, which anyone would trade almost anything for.
fn started(position: Given) -> Given {
    position.levels(ANN, "1 science, 1 trade, 1 politics")
}

fn among_rivals(position: Given, cards: &str) -> Given {
    position.hand(BEN, cards).hand(CAT, cards).hand(DAN, cards)
}

/// Plays the rest of Ann's turn, without offers, and returns its actions and everyone's answers.
fn play_turn(game: &mut TestGame, level: Level) -> Vec<Value> {
    let (mut bot, mut actions) = (Bot::new(level), vec![]);
    bot.skill.offers = 0;
    while let Some(&seat) = game.waiting_for().first().filter(|_| game.active() == ANN) {
        let action = bot.suggest(&game.game.view(Some(seat)).internal, 1, &|| false).unwrap().action;
        game.apply(seat, action, &Chance::default()).unwrap();
        actions.push(json!(action));
    }
    actions
}

/// Whether the action has the fields of `pattern`, under any names of its places.
fn fits(action: &Value, pattern: &Value) -> bool {
    pattern.as_object().unwrap().iter().all(|(key, wanted)| match (&action[key], wanted.as_str()) {
        (found @ Value::String(_), Some(name)) if name.contains([':', '/']) => {
            place(found) == Place::named(name)
        }
        (found, _) => found == wanted,
    })
}

/// For each level, Ann's turn must hold actions that fit the patterns, in their order.
#[track_caller]
fn plays(levels: &[Level], position: &Given, patterns: &[Value]) {
    for &level in levels {
        let actions = play_turn(&mut position.to_build(ANN), level);
        let mut rest = actions.iter();
        let is_there = patterns.iter().all(|pattern| rest.any(|action| fits(action, pattern)));
        assert!(is_there, "{level:?} played {}, not {}", json!(actions), json!(patterns));
    }
}

#[track_caller]
fn never(levels: &[Level], position: &Given, kind: &str) {
    for &level in levels {
        let actions = play_turn(&mut position.to_build(ANN), level);
        assert!(actions.iter().all(|action| action["type"] != kind), "{level:?} played {}", json!(actions));
    }
}

fn a(kind: &str) -> Value {
    json!({ "type": kind })
}

fn with(kind: &str, key: &str, value: impl serde::Serialize) -> Value {
    json!({ "type": kind, key: value })
}

#[test]
fn every_level_defends_its_only_city_and_trades_with_the_bank_for_that() {
    let guarded = on_the_eve().knights(BEN, "b4:SW 1*").knights(CAT, "d4:NW 1*").knights(DAN, "e3:SW 1*");
    plays(
        &LEVELS,
        &guarded.clone().hand(ANN, "wool, grain, ore"),
        &[a("build-knight"), a("activate-knight")],
    );
    plays(
        &LEVELS,
        &guarded.knights(ANN, "c2:N 1").hand(ANN, "4 brick"),
        &[a("trade-bank"), a("activate-knight")],
    );
}

#[test]
fn even_a_bot_that_hesitates_defends_but_buys_nothing_else() {
    let mut idler = Bot::new(Level::Easy);
    idler.skill.hesitation = 1.0;
    let choice = |position: Given| {
        let game = position.knights(ANN, "c2:N 1").hand(ANN, "grain, paper").to_build(ANN);
        json!(idler.suggest(&game.game.view(Some(ANN)).internal, 1, &|| false).unwrap().action)["type"].take()
    };
    assert_eq!([choice(on_the_eve()), choice(table())], ["activate-knight", "end-turn"]);
}

#[test]
fn a_bot_saves_itself_and_lets_the_leader_s_city_fall() {
    // The barbarians have 5. One of Ann's knights makes the defence 4, and both would save Ben.
    let leader = on_the_eve().cities(BEN, "b2:N").holding(BEN, "chips", 5);
    let position = leader.knights(CAT, "d4:NW 2*").knights(DAN, "e3:SW 1*").hand(ANN, "2 grain");
    plays(&THINKERS, &position.clone().knights(ANN, "c2:N 1, d2:NW 1"), &[a("activate-knight")]);
    never(&THINKERS, &position.knights(ANN, "c2:N 1*, d2:NW 1"), "activate-knight");
}

#[test]
fn a_bot_outdoes_the_best_defender() {
    let position = on_the_eve().knights(BEN, "b4:SW 2*").knights(CAT, "d4:NW 1*").knights(DAN, "e3:SW 1*");
    plays(&THINKERS, &position.knights(ANN, "c2:N 2*, d2:NW 1").hand(ANN, "grain"), &[a("activate-knight")]);
}

#[test]
fn a_bot_races_for_a_metropolis_takes_one_away_and_makes_its_own_safe() {
    let (science, placed) = (with("improve", "track", "science"), a("place-metropolis"));
    let race = table().levels(ANN, "3 science").levels(BEN, "3 science").hand(ANN, "3 paper, 4 wool");
    plays(&THINKERS, &race, &[with("trade-bank", "get", "paper"), science.clone(), placed.clone()]);
    let level = table().levels(ANN, "4 science").levels(BEN, "4 science").hand(ANN, "5 paper");
    plays(&THINKERS, &level.clone().metropolis(BEN, "science", "b4:S"), &[science.clone(), placed]);
    plays(&THINKERS, &level.metropolis(ANN, "science", "d1:SE"), &[science]);
}

#[test]
fn a_knight_chases_the_robber_and_cuts_the_longest_route() {
    let robbed = among_rivals(table(), "wool").robber("d1").knights(ANN, "d2:NW 1*");
    plays(&THINKERS, &robbed, &[a("chase-robber"), a("steal")]);
    let crossed =
        table().roads(BEN, "b2/NW b2/NE b2/E b2/SE c3/NE").roads(BEN, "c3/W").holding(BEN, "chips", 5);
    let crossed = crossed.knights(ANN, "c2:N 1*");
    for level in THINKERS {
        let mut game = crossed.to_build(ANN);
        assert_eq!(game.longest_route(), Some(BEN));
        play_turn(&mut game, level);
        assert_eq!(game.longest_route(), None, "{level:?}");
    }
}

#[test]
fn each_green_card_is_played_for_what_it_brings() {
    let holding = |card: &str, cards: &str| table().progress(ANN, card).hand(ANN, cards);
    let crane = holding("crane", "3 paper").levels(ANN, "3 science");
    plays(&THINKERS, &crane, &[with("play-crane", "track", "science"), a("place-metropolis")]);
    plays(&THINKERS, &holding("engineer", "8 wool"), &[a("play-engineer")]);
    plays(&THINKERS, &holding("irrigation", "3 ore"), &[a("play-irrigation"), a("build-city")]);
    plays(&THINKERS, &holding("mining", "2 grain, ore"), &[a("play-mining"), a("build-city")]);
    plays(&THINKERS, &holding("medicine", "grain, 2 ore"), &[with("play-medicine", "at", "c2:NW")]);
    plays(&THINKERS, &holding("road-building", ""), &[a("play-road-building")]);
    let smith = holding("smith", "").knights(ANN, "c2:N 1*, d2:NW 1*").table("barbarians", 6);
    plays(&THINKERS, &smith.knights(BEN, "b4:SW 2*"), &[a("play-smith")]);
    for level in THINKERS {
        let mut game = holding("inventor", "").to_build(ANN);
        let income = |game: &TestGame| -> u8 {
            let pips = |hex| game.state().map.face(game.setup().grid().hex(hex).unwrap()).number.unwrap();
            ["d2", "b1", "c1", "c2", "e2"].map(|hex| 6 - pips(hex.parse().unwrap()).abs_diff(7)).iter().sum()
        };
        let before = income(&game);
        play_turn(&mut game, level);
        assert!(income(&game) > before, "{level:?}");
    }
}

#[test]
fn alchemist_sets_the_roll_that_completes_a_metropolis() {
    let game = table().progress(ANN, "alchemist").levels(ANN, "3 science").hand(ANN, "3 paper").to_roll(ANN);
    for level in LEVELS {
        // The lowest red die that makes 8 draws most cards.
        let action = json!(ask(&game, ANN, level).action);
        assert_eq!(action, json!({ "type": "play-alchemist", "red": 2, "yellow": 6 }), "{level:?}");
    }
}

#[test]
fn each_yellow_card_is_played_for_what_it_brings() {
    let holding = |card: &str, cards: &str| table().progress(ANN, card).hand(ANN, cards);
    let harbor = among_rivals(holding("commercial-harbor", "3 brick"), "paper");
    plays(&THINKERS, &harbor, &[a("play-commercial-harbor"), a("offer-resource"), a("improve")]);
    let dues =
        holding("master-merchant", "2 grain, ore").holding(BEN, "chips", 2).hand(BEN, "2 ore, 2 brick");
    let ore = with("take", "resource", "ore");
    plays(&THINKERS, &dues, &[a("play-master-merchant"), ore.clone(), ore, a("build-city")]);
    plays(&THINKERS, &holding("merchant", "4 lumber"), &[a("play-merchant")]);
    let fleet =
        started(holding("merchant-fleet", "2 grain, ore, 4 lumber")).knights(ANN, "c2:N 2*, d2:NW 2*");
    plays(&THINKERS, &fleet, &[with("play-merchant-fleet", "resource", "lumber"), a("build-city")]);
    let ore = among_rivals(holding("resource-monopoly", "2 grain"), "2 ore, brick");
    plays(&THINKERS, &ore, &[with("play-resource-monopoly", "resource", "ore"), a("build-city")]);
    let paper = among_rivals(holding("trade-monopoly", ""), "paper");
    plays(&THINKERS, &paper, &[with("play-trade-monopoly", "resource", "paper"), a("improve")]);
}

#[test]
fn each_blue_card_is_played_for_what_it_brings() {
    let holding = |card: &str| table().progress(ANN, card).holding(BEN, "chips", 6);
    let (leader, ben): (fn(&str) -> Value, _) =
        (|kind| with(kind, "from", BEN), |kind| holding(kind).hand(BEN, "8 ore"));
    plays(&THINKERS, &among_rivals(holding("bishop"), "ore").robber("d1"), &[a("play-bishop")]);
    let deserter =
        holding("deserter").knights(BEN, "b4:SW 2*").knights(CAT, "d4:NW 1").table("barbarians", 5);
    plays(&THINKERS, &deserter, &[leader("play-deserter"), a("place-knight")]);
    let route = holding("diplomat").roads(BEN, "b4/SE b4/E b4/NE b4/NW b4/W");
    plays(&THINKERS, &route, &[a("play-diplomat")]);
    let blocked = holding("intrigue").knights(BEN, "c3:NW 2").hand(ANN, "lumber, brick, wool, grain");
    plays(&THINKERS, &blocked, &[a("play-intrigue"), with("build-settlement", "at", "c3:NW")]);
    plays(&THINKERS, &ben("saboteur").hand(BEN, "7 ore, 7 grain"), &[a("play-saboteur")]);
    let spy = holding("spy").progress(BEN, "engineer merchant");
    plays(&THINKERS, &spy, &[leader("play-spy"), with("take-progress", "card", "merchant")]);
    let warlord = holding("warlord").knights(ANN, "c2:N 1, d2:NW 2").table("barbarians", 6);
    plays(&THINKERS, &warlord, &[a("play-warlord")]);
    plays(&THINKERS, &ben("wedding").hand(ANN, "2 grain, ore"), &[a("play-wedding"), a("build-city")]);
}

#[test]
fn a_card_is_kept_while_it_would_bring_little() {
    let holding = |card: &str| started(table()).progress(ANN, card);
    never(&LEVELS, &holding("irrigation"), "play-irrigation");
    never(&LEVELS, &holding("merchant-fleet").hand(ANN, "2 brick"), "play-merchant-fleet");
    never(&LEVELS, &holding("resource-monopoly").hand(DAN, "brick"), "play-resource-monopoly");
    never(&LEVELS, &holding("saboteur").hand(BEN, "2 wool"), "play-saboteur");
    never(&LEVELS, &holding("merchant").table("merchant", json!({ "seat": 0, "at": "d1" })), "play-merchant");
}

#[test]
fn a_hand_over_the_limit_loses_its_least_card() {
    let position = table().progress(ANN, "wedding master-merchant intrigue alchemist alchemist");
    plays(
        &LEVELS,
        &position.holding(ANN, "chips", 1),
        &[with("discard-progress", "card", "intrigue"), a("end-turn")],
    );
}

#[test]
fn the_poorest_city_is_the_one_to_lose() {
    let mut game = on_the_eve().cities(BEN, "a3:N").knights(ANN, "c2:N 1*").to_roll(ANN);
    game.play(ANN, "roll -> 1 1 ship");
    for level in THINKERS {
        assert!(fits(&json!(ask(&game, BEN, level).action), &with("lose-city", "at", "a3:N")), "{level:?}");
    }
}

#[test]
fn every_level_sees_a_win_by_cards_and_a_metropolis() {
    let position = table()
        .holding(ANN, "chips", 6)
        .levels(ANN, "3 science")
        .progress(ANN, "crane medicine mining merchant");
    for level in LEVELS {
        let mut game = position.clone().hand(ANN, "grain, 2 paper, 2 lumber").to_build(ANN);
        assert_eq!(ask(&game, ANN, level).reason.code, ReasonCode::Win, "{level:?}");
        play_turn(&mut game, level);
        game.assert_ended("target", &[ANN]);
    }
}

#[test]
fn a_win_that_needs_uncounted_cards_is_not_called_sure() {
    let position = table().holding(ANN, "chips", 9).progress(ANN, "resource-monopoly").hand(ANN, "2 grain");
    let game = among_rivals(position, "ore, wool").to_build(ANN);
    assert_ne!(ask(&game, ANN, Level::Hard).reason.code, ReasonCode::Win);
}

#[test]
fn a_bot_offers_for_a_commodity_and_sells_one() {
    let sated = table()
        .levels(BEN, "5 science")
        .metropolis(BEN, "science", "b4:S")
        .hand(BEN, "paper, 2 grain, 2 ore");
    let position = sated.levels(ANN, "2 science").hand(ANN, "2 paper, ore");
    let action = json!(ask(&position.to_build(ANN), ANN, Level::Normal).action);
    assert_eq!((&action["type"], &action["get"]["paper"]), (&json!("offer"), &json!(1)));
    for level in LEVELS {
        let answer = ask(position.to_build(ANN).play(ANN, "offer ore for paper"), BEN, level);
        assert_eq!(answer.reason.code, ReasonCode::GoodTrade, "{level:?}");
    }
}

#[test]
fn every_level_finishes_each_board_with_two_to_six_players() {
    use Level::*;
    let boards = ["base", "new-shores", "through-the-desert"].into_iter().cycle();
    for (seed, (scenario, players)) in (0..).zip(boards.zip([4, 2, 3, 6, 5, 2])) {
        let options =
            given(scenario).with_knights().players(players).edition(EDITIONS[seed as usize % 2]).options();
        let mut levels = [Hard, Easy, Expert, Normal, Easy, Normal];
        levels[..4].rotate_left(seed as usize % 4);
        events_of(&Arc::new(options.setup().unwrap()), &levels[..players], seed);
    }
}

#[test]
fn normal_beats_easy_and_easy_beats_random() {
    let setup = Arc::new(given("base").with_knights().options().setup().unwrap());
    let wins = |first: Contestant, rest: Contestant| {
        let seats = [first, rest.clone(), rest.clone(), rest];
        let winners = (0..30).map(|seed| play_game(&setup, &seats, seed, None).unwrap().outcome.winners);
        winners.filter(|winners| winners.contains(ANN)).count()
    };
    assert!(wins(Level::Normal.into(), Level::Easy.into()) >= 12);
    assert!(wins(Level::Easy.into(), Contestant::Random) >= 21);
}
