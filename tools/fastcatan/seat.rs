//! A bot in a game that another program referees. It reads what its seat knows, a line of JSON
//! for each decision, and answers with a list of actions.

use std::error::Error;
use std::sync::Arc;

use hexshore::internals::board::{Hand, Marker, Spot};
use hexshore::internals::bot::Bot;
use hexshore::internals::game::{ArrangedPlayer, Cards, FULL_BANK, Pending, Play, Setup, Stage, State};
use hexshore::internals::generator::Generator;
use hexshore::internals::record::ScenarioSource;
use hexshore::internals::seat::Knowledge;
use hexshore::internals::tally::{Kind, Tally};
use hexshore::{Action, Options, Seat};
use serde::Deserialize;
use serde_json::json;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Question {
    toml: String,
    seat: Seat,
    first: Seat,
    active: Seat,
    turn: u32,
    stage: String,
    asked: Option<String>,
    free_roads: u8,
    card_played: bool,
    robber: Spot,
    longest_route: Option<Seat>,
    largest_army: Option<Seat>,
    players: Vec<PublicPlayer>,
    hand: Hand,
    cards: Cards,
    new_cards: Cards,
    /// All together, which follows from the bank.
    others_hands: Hand,
    /// The deck and the others' cards together, which follows from the cards played.
    unseen_cards: Cards,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PublicPlayer {
    pieces: ArrangedPlayer,
    knights: u8,
    hand_size: u8,
    card_count: u8,
    seen: Hand,
    owed: u8,
}

/// Any `count` of the pool will do, since `Knowledge` deals them afresh.
fn take<K: Kind>(pool: &mut Tally<K>, count: u8) -> Tally<K> {
    (0..count).filter_map(|_| pool.kinds().next().inspect(|&kind| *pool -= Tally::one(kind))).collect()
}

impl Question {
    fn state(&self, setup: &Setup) -> Result<State, Box<dyn Error>> {
        let mut state = setup.deal(&mut Generator::seeded(0))?;
        let others = setup.seats().zip(&self.players).filter(|(seat, _)| *seat != self.seat);
        let mut unseen = others.fold(self.others_hands, |unseen, (_, player)| unseen - player.seen);
        let mut deck = self.unseen_cards;
        for (seat, public) in setup.seats().zip(&self.players) {
            state.place_player(setup, seat, &public.pieces)?;
            let player = state.player_mut(seat);
            (player.knights, player.seen) = (public.knights, public.seen);
            if seat == self.seat {
                (player.hand, player.cards, player.new_cards) = (self.hand, self.cards, self.new_cards);
            } else {
                player.hand = public.seen + take(&mut unseen, public.hand_size - public.seen.total());
                player.cards = take(&mut deck, public.card_count);
            }
        }
        setup.seats().for_each(|seat| state.update_routes(setup, seat));
        (state.deck, state.bank) = (deck, FULL_BANK - self.hand - self.others_hands);
        (state.longest_route, state.largest_army) = (self.longest_route, self.largest_army);
        state.robber = Marker::find(setup.grid(), Some(self.robber))?;
        (state.first, state.turn.active, state.turn.card_played) =
            (self.first, self.active, self.card_played);
        self.set_phase(setup, &mut state);
        Ok(state)
    }

    fn set_phase(&self, setup: &Setup, state: &mut State) {
        if self.stage == "setup" {
            state.stage = Stage::Setup { placed: state.routes.len() as u8 };
            let player = state.player(self.seat);
            if let Some(corner) = (player.buildings - player.road_ends).iter().next() {
                let from = setup.grid().corner_name(corner);
                state.pending.extend([Pending::NextOpening, Pending::OpeningRoute { from }]);
            }
            return;
        }
        state.turn.number = self.turn;
        state.stage = if self.stage == "roll" { Stage::Roll } else { Stage::Main };
        let hex_yields = state.robber.hex().map(|hex| state.hex_yields[hex.index()]).unwrap_or_default();
        let among = setup.all_seats().without(self.seat).filter(|seat| hex_yields[seat.index()] > 0);
        state.pending.extend(self.asked.as_deref().map(|asked| match asked {
            "discard" => Pending::Discard { owed: self.players.iter().map(|player| player.owed).collect() },
            "move-robber" => Pending::MoveRobber,
            "steal" => Pending::Steal { among, loot: false, optional: false },
            _ => Pending::RoadBuilding { left: self.free_roads },
        }));
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut bot = Bot::new(serde_json::from_value(json!(std::env::args().nth(1)))?);
    bot.skill.offers = 0;
    for (line, seed) in std::io::stdin().lines().zip(0..) {
        let question: Question = serde_json::from_str(&line?)?;
        let setup = Arc::new(Options::new(ScenarioSource::File { toml: question.toml.clone() }, 4).setup()?);
        let (mut state, seat, mut actions) = (question.state(&setup)?, question.seat, vec![]);
        loop {
            let knowledge = Knowledge::new(setup.clone(), &state, Some(seat), vec![]);
            let action = bot.suggest(&knowledge, seed, &|| false)?.action;
            actions.push(action);
            // The referee wants Year of Plenty together with its picks.
            if !matches!(action, Action::PlayYearOfPlenty | Action::Pick { .. }) {
                break;
            }
            Play::new(&setup, &mut state, &mut Generator::seeded(0)).perform(seat, action)?;
            if state.pending.is_empty() {
                break;
            }
        }
        println!("{}", json!(actions));
    }
    Ok(())
}
