//! A game driven and read through the public API, in the terms of [`super::notation`].

use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut};

use hexshore::{Action, Chance, Game, Refusal, Seat};
use serde_json::{Value, json};

use super::{
    board::Board,
    invariants::Referee,
    notation::{describe, parse_move},
    places::Place,
};

#[derive(Clone)]
pub struct TestGame {
    pub game: Game,
}

impl Deref for TestGame {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl DerefMut for TestGame {
    fn deref_mut(&mut self) -> &mut Game {
        &mut self.game
    }
}

/// The stable code of a refusal.
pub fn code(refusal: &Refusal) -> String {
    text(&json!(refusal)["code"]).to_owned()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

pub fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or_else(|| panic!("{value} is not a count"))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is not a list"))
}

pub fn place(value: &Value) -> Place {
    Place::named(text(value))
}

pub fn place_set(names: &Value) -> BTreeSet<Place> {
    list(names).iter().map(place).collect()
}

pub fn seats(value: &Value) -> Vec<Seat> {
    list(value).iter().map(seat).collect()
}

fn seat(value: &Value) -> Seat {
    Seat(number(value) as u8)
}

/// An action in a form that is equal for all the names of its places.
pub fn meaning(action: Action) -> (Vec<Place>, Value) {
    let mut rest = json!(action);
    let fields =
        ["at", "from", "to", "also"].into_iter().filter(|&field| rest[field].is_string()).collect::<Vec<_>>();
    (fields.into_iter().map(|field| place(&rest[field].take())).collect(), rest)
}

/// Playing.
impl TestGame {
    pub fn new(game: Game) -> Self {
        Self { game }
    }

    /// Plays moves with `;` between them. Each must be listed, be accepted and keep the invariants.
    #[track_caller]
    pub fn play(&mut self, seat: Seat, moves: &str) -> &mut Self {
        for text in moves.split(';') {
            let (action, chance) = self.parse(text);
            let listed = self.lists(seat, action);
            let mut referee = Referee::new(self.game.position());
            if let Err(refusal) = self.game.apply(seat, action, &chance) {
                panic!("`{text}` is refused: {}", json!(refusal));
            }
            referee.check(self.game.position(), action);
            // Offers are never listed, and a harbor's kind may be left out.
            assert!(listed || text.contains("offer") || text.contains("harbor"), "`{text}` was not listed");
        }
        self
    }

    /// Checks that a move is refused for the given reason, and that trying it changes nothing.
    #[track_caller]
    pub fn refuses(&mut self, seat: Seat, text: &str, reason: &str) -> &mut Self {
        let (action, chance) = self.parse(text);
        let before = self.game.save();
        match self.game.apply(seat, action, &chance) {
            Ok(_) => panic!("`{text}` is accepted, but should be {reason}"),
            Err(refusal) => assert_eq!(code(&refusal), reason, "`{text}`"),
        }
        assert!(self.game.save() == before, "`{text}` is refused, yet changes the game");
        let chance_is_at_fault = ["impossible-chance", "dice-needed"].contains(&reason);
        assert_eq!(self.lists(seat, action), chance_is_at_fault, "`{text}` and the list disagree");
        self
    }

    /// Checks that a move would be accepted, without making it.
    #[track_caller]
    pub fn allows(&mut self, seat: Seat, moves: &str) -> &mut Self {
        self.clone().play(seat, moves);
        self
    }

    /// Rolls a total for the next player due to roll, ending the present turn if need be.
    #[track_caller]
    pub fn roll(&mut self, total: u8) -> &mut Self {
        if self.phase() == "main" {
            self.play(self.active(), "end-turn");
        }
        self.play(self.active(), &format!("roll -> {} {}", total / 2, total - total / 2))
    }

    /// Passes turns, rolling 2s, until the seat's next turn begins.
    #[track_caller]
    pub fn pass_to(&mut self, seat: Seat) -> &mut Self {
        self.play(self.active(), "end-turn");
        while self.active() != seat {
            self.roll(2).play_until(|game| game.phase() == "main");
            self.play(self.active(), "end-turn");
        }
        self
    }

    /// Passes turns until the seat has rolled again.
    #[track_caller]
    pub fn next_turn_of(&mut self, seat: Seat) -> &mut Self {
        self.pass_to(seat).roll(2).play_until(|game| game.phase() == "main")
    }

    /// Answers every prompt with its northernmost choice until `done`.
    #[track_caller]
    pub fn play_until(&mut self, done: impl Fn(&Self) -> bool) -> &mut Self {
        while !done(self) {
            self.play_any();
        }
        self
    }

    #[track_caller]
    pub fn play_any(&mut self) -> &mut Self {
        let seat = self.waiting_for()[0];
        let choices = self.game.actions(seat).into_iter().filter(|action| json!(action)["type"] != "redeal");
        let action = choices.min_by_key(|action| json!(action)["at"].as_str().map(Place::named));
        self.game.apply(seat, action.expect("a choice"), &Chance::default()).expect("a listed action");
        self
    }

    /// Plays set-up until the seat is to place its settlement of that round.
    pub fn set_up_until(&mut self, seat: Seat, round: u8) -> &mut Self {
        let prompt = json!({ "phase": "setup", "piece": "settlement", "round": round });
        self.play_until(|game| game.active() == seat && game.view()["prompt"] == prompt)
    }

    pub fn finish_set_up(&mut self) -> &mut Self {
        self.play_until(|game| game.phase() == "roll")
    }

    /// Whether the action is listed, under any names of its places.
    fn lists(&self, seat: Seat, action: Action) -> bool {
        let wanted = meaning(action);
        self.game.actions(seat).into_iter().any(|listed| meaning(listed) == wanted)
    }

    fn parse(&self, text: &str) -> (Action, Chance) {
        let offers: Vec<_> = self.events("offered").iter().map(|event| event["offer"].clone()).collect();
        parse_move(text, &offers)
    }
}

/// Reading.
impl TestGame {
    /// What an onlooker sees.
    pub fn view(&self) -> Value {
        json!(self.game.view(None))
    }

    pub fn view_of(&self, seat: Seat) -> Value {
        json!(self.game.view(Some(seat)))
    }

    pub fn board(&self) -> Board {
        Board::new(&self.view())
    }

    /// The events of one type so far, as an onlooker sees them.
    pub fn events(&self, kind: &str) -> Vec<Value> {
        self.events_seen_by(None, kind)
    }

    pub fn events_seen_by(&self, seat: Option<Seat>, kind: &str) -> Vec<Value> {
        self.game
            .history(seat, 0)
            .iter()
            .map(|event| json!(event))
            .filter(|event| event["type"] == kind)
            .collect()
    }

    pub fn phase(&self) -> String {
        text(&self.view()["phase"]).to_owned()
    }

    pub fn active(&self) -> Seat {
        seat(&self.view()["active"])
    }

    pub fn waiting_for(&self) -> Vec<Seat> {
        seats(&self.view()["waitingFor"])
    }

    /// A player as they see themselves.
    pub fn player(&self, seat: Seat) -> Value {
        self.view_of(seat)["players"][usize::from(seat.0)].take()
    }

    pub fn hand(&self, seat: Seat) -> String {
        describe(&self.player(seat)["hand"])
    }

    pub fn cards(&self, seat: Seat) -> String {
        describe(&self.player(seat)["cards"])
    }

    /// A player's `points`, `routeLength`, `knights`, `chips`, `cloth`, `warships` or `handSize`.
    pub fn count(&self, seat: Seat, key: &str) -> u64 {
        number(&self.player(seat)[key])
    }

    pub fn points(&self, seat: Seat) -> u64 {
        self.count(seat, "points")
    }

    pub fn route(&self, seat: Seat) -> u64 {
        self.count(seat, "routeLength")
    }

    pub fn supply(&self, seat: Seat, piece: &str) -> u64 {
        number(&self.player(seat)["supply"][piece])
    }

    pub fn longest_route(&self) -> Option<Seat> {
        self.view()["longestRoute"].as_u64().map(|seat| Seat(seat as u8))
    }

    pub fn largest_army(&self) -> Option<Seat> {
        self.view()["largestArmy"].as_u64().map(|seat| Seat(seat as u8))
    }

    /// Where the active seat could put a kind of piece.
    pub fn places(&self, piece: &str) -> BTreeSet<Place> {
        place_set(&self.view()["places"][piece])
    }

    pub fn pieces(&self, seat: Seat, kind: &str) -> BTreeSet<Place> {
        let view = self.view();
        let owned =
            list(&view["pieces"]).iter().filter(|piece| piece["seat"] == seat.0 && piece["kind"] == kind);
        owned.map(|piece| place(&piece["at"])).collect()
    }

    /// The active seat's ships that have somewhere to go.
    pub fn movable_ships(&self) -> BTreeSet<Place> {
        list(&self.view()["shipMoves"]).iter().map(|sail| place(&sail["from"])).collect()
    }

    pub fn mechanic(&self, name: &str) -> Value {
        self.view()["mechanics"][name].take()
    }

    pub fn winners(&self) -> Vec<Seat> {
        seats(&self.view()["winners"])
    }

    #[track_caller]
    pub fn assert_ended(&self, ending: &str, winners: &[Seat]) {
        assert_eq!((self.view()["ending"].as_str(), self.winners().as_slice()), (Some(ending), winners));
        assert_eq!(self.phase(), "over");
    }
}
