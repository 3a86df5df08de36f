//! A scenario's own pieces, bank and deck.

use hexshore::internals::{
    board::{Hand, SideSet},
    bot::{SuggestOptions, suggest},
    editor::Draft,
    game::{Cards, Piece},
    scenario::{ScenarioId, check},
    seat::{Knowledge, Level},
    tally::Tally,
};
use hexshore::{Action, Chance, Game};

use crate::common::{
    ANN,
    given::given,
    invariants::Referee,
    simulation::{play_checking_conservation, play_checking_everything},
};

const MOST: &str = "bank = 50\npieces = { roads = 30, ships = 30, settlements = 12, cities = 12 }\n\
    deck = { knight = 50, road_building = 15, year_of_plenty = 15, monopoly = 15, victory_point = 15 }";
const FEWEST: &str = "bank = 5\npieces = { roads = 3, ships = 1, settlements = 2, cities = 0 }\n\
    deck = { knight = 0, road_building = 0, year_of_plenty = 0, monopoly = 0, victory_point = 0 }";

fn with(keys: &str, id: ScenarioId, players: usize) -> String {
    format!("{keys}\n{}", id.toml(players).unwrap())
}

fn problems(toml: &str) -> Vec<(&'static str, String)> {
    check(toml).into_iter().map(|problem| (problem.code, problem.key)).collect()
}

#[test]
fn five_or_six_players_get_the_larger_bank_and_deck_and_the_usual_pieces() {
    for players in 2..=6 {
        let (bank, deck) = if players < 5 { (19, [14, 2, 2, 2, 5]) } else { (24, [20, 3, 3, 3, 5]) };
        let state = *given("new-shores").players(players).new_game().game.state();
        assert_eq!((state.bank, state.deck), (Hand::new([bank; 5]), Cards::new(deck)));
        assert_eq!(state.player(ANN).supply, Tally::new([15, 15, 5, 4]));
    }
}

#[test]
fn a_count_that_a_file_leaves_out_is_the_usual_one_for_the_players() {
    let keys = "bank = 30\npieces = { ships = 20, cities = 6 }\ndeck = { monopoly = 0, victory_point = 9 }";
    for (players, deck) in [(4, [14, 2, 2, 0, 9]), (6, [20, 3, 3, 0, 9])] {
        let game = given(&with(keys, ScenarioId::NewShores, players)).players(players).new_game().game;
        assert_eq!((game.state().bank, game.state().deck), (Hand::new([30; 5]), Cards::new(deck)));
        assert_eq!(game.state().player(ANN).supply, Tally::new([15, 20, 5, 6]));
    }
    assert!(!given(&with(keys, ScenarioId::Base, 4)).new_game().game.setup().has_ships());
}

#[test]
fn a_supply_that_the_opening_or_a_mechanic_would_exhaust_is_a_problem() {
    for (id, key, counts, least) in [
        (ScenarioId::Base, "pieces.settlements", "pieces.settlements", 2),
        (ScenarioId::ClothForCatan, "pieces.settlements", "pieces.settlements", 3),
        (ScenarioId::PirateIslands, "pieces.settlements", "pieces.settlements", 4),
        (ScenarioId::PirateIslands, "pieces.ships", "pieces.ships", 9),
        (
            ScenarioId::ForgottenTribe,
            "deck",
            "deck.road_building = 0\ndeck.year_of_plenty = 0\ndeck.monopoly = 0\ndeck.victory_point = 0\ndeck.knight",
            4,
        ),
    ] {
        let file = |count: u8| with(&format!("{counts} = {count}"), id, 4);
        assert_eq!(problems(&file(least)), [], "{id:?}");
        assert_eq!(problems(&file(least - 1)), [("supply-short", key.to_owned())], "{id:?}");
    }
}

#[test]
fn counts_past_what_the_engine_can_hold_are_problems() {
    let toml = with(&MOST.replace("= 50", "= 255").replace("= 15", "= 200"), ScenarioId::PirateIslands, 4);
    assert_eq!(problems(&toml).iter().filter(|(code, _)| *code == "out-of-range").count(), 6);
    assert!(given(&toml).try_create().is_err());
}

#[test]
fn the_invariants_hold_with_the_most_and_the_fewest_of_everything() {
    for (keys, id) in [(MOST, ScenarioId::NewShores), (FEWEST, ScenarioId::FourIslands)] {
        let game = given(&with(keys, id, 4)).option("target", 18).new_game().game;
        play_checking_everything(&game, 1, &mut Default::default(), |_| {});
    }
    for (seed, id) in (0..).zip(ScenarioId::ALL) {
        let board = given(&with(MOST, id, 6)).players(6).option("target", 30).edition("english");
        assert!(play_checking_conservation(&board.new_game().game, seed).turns > 0, "{id:?}");
    }
}

#[test]
fn cities_and_knights_keeps_the_invariants_with_the_most_and_the_fewest_that_it_takes() {
    let most = with(&MOST.replace("bank = 50", "bank = 40"), ScenarioId::NewShores, 6);
    let fewest = with(&FEWEST.replace("cities = 0", "cities = 1"), ScenarioId::FourIslands, 3);
    for (toml, players) in [(most, 6), (fewest, 3)] {
        let game = given(&toml).with_knights().players(players).option("target", 12).new_game().game;
        play_checking_everything(&game, 1, &mut Default::default(), |_| {});
    }
}

/// The referee counts each route again by brute force.
#[test]
fn a_route_of_sixty_pieces_is_measured_as_it_grows_and_as_its_ships_move() {
    let map = format!("map = '''\n{}'''", "F4 G5 P9 H10 M3 F11 G4 P5 H9 M10\n".repeat(2));
    let cards = "50 lumber, 50 brick, 50 wool, 50 grain";
    let board = given(&format!("{MOST}\nships = true\n{map}")).option("target", 30).settlements(ANN, "a1:S");
    let mut game = board.clone().hand(ANN, cards).to_build(ANN).game;
    let (mut referee, mut step) = (Referee::new(game.position()), 0);
    let pieces = |game: &Game| -> SideSet { game.state().player(ANN).roads | game.state().player(ANN).ships };
    // Fifty lumber build fifty, and the bank sells the rest for grain.
    while pieces(&game).len() < 60 {
        let wanted = [r#""build-ship""#, r#""build-road""#, r#""give":"grain","get":"lumber""#];
        let named = |name: &str| -> Vec<_> {
            let is_named = |action: &_| serde_json::to_string(action).unwrap().contains(name);
            game.actions(ANN).into_iter().filter(is_named).collect()
        };
        let actions = wanted.into_iter().map(named).find(|actions| !actions.is_empty()).expect("a way on");
        let action = actions[step * 7919 % actions.len()];
        game.apply(ANN, action, &Chance::default()).unwrap();
        referee.check(game.position(), action);
        step += 1;
    }
    let player = game.state().player(ANN);
    assert!(player.route_length >= 30 && !player.has(Piece::Road) && !player.has(Piece::Ship));

    let names = |sides: SideSet| -> String {
        sides.iter().map(|side| format!("{} ", game.setup().grid().side_name(side))).collect()
    };
    let later = board.roads(ANN, &names(player.roads)).ships(ANN, &names(player.ships)).to_build(ANN).game;
    let mut moves = later.actions(ANN);
    moves.retain(|action| matches!(action, Action::MoveShip { .. }));
    assert!(!moves.is_empty());
    for action in moves {
        let (mut game, mut referee) = (later.clone(), Referee::new(later.position()));
        game.apply(ANN, action, &Chance::default()).unwrap();
        referee.check(game.position(), action);
    }
}

#[test]
fn bots_play_on_from_saves_and_views_of_any_supplies() {
    for keys in [MOST, FEWEST] {
        let mut game = given(&with(keys, ScenarioId::Wonders, 4)).option("target", 30).new_game().game;
        while game.step() < 500 && game.state().outcome().is_none() {
            let seat = game.position().waiting_for()[0];
            let mut knowledge = game.view(Some(seat)).internal;
            if game.step() % 100 == 99 {
                game = Game::load(&game.save()).unwrap();
                knowledge = Knowledge::read(serde_json::json!(knowledge).as_str().unwrap()).unwrap();
            }
            let options = SuggestOptions { level: Some(Level::Normal), seed: Some(1), ..Default::default() };
            game.apply(seat, suggest(&knowledge, options).unwrap().action, &Chance::default()).unwrap();
        }
    }
}

#[test]
fn the_editor_writes_each_count_back_with_its_comments() {
    let toml = "format = 1\nplayers = [5, 6]\ntarget = 10\nbank = 19 # as for four\n\nmap = \"\"\"\nF4\n\"\"\"\n\n\
        # A long coast.\n[pieces]\nroads = 15 # the usual\nships = 30\nsettlements = 7\ncities = 0\n\n\
        [deck]\nknight = 9\n# Too harsh.\nmonopoly = 0\nvictory_point = 1\n\n\
        [numbers]\nequal_apart = false # for now\n";
    assert_eq!(Draft::read(toml).unwrap().write(), toml);
}
