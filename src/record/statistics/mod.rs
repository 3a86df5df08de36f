//! Figures for the charts, from public facts alone.

mod knights;

pub use knights::{Attack, KnightsStatistics};
use serde::Serialize;

use super::Game;
use crate::board::{Terrain, pips};
use crate::game::{Event, MAX_SEATS, Position, Refusal, Seat, State};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Statistics {
    /// For the totals 2 to 12.
    pub rolls: Vec<RollCount>,
    /// At the start of each turn, and now.
    pub turns: Vec<TurnPoints>,
    pub players: Vec<CardFlow>,
    /// By seat.
    pub luck: Vec<Luck>,
    /// Only in a game with that expansion.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub cities_and_knights: Option<KnightsStatistics>,
}

/// What the rolls were worth to a seat's buildings, in cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Luck {
    /// By the odds.
    pub expected: f64,
    /// By the dice, whatever the robber and the bank then did.
    pub rolled: u32,
    /// Those of `rolled` that the robber kept back.
    pub blocked: u32,
}

impl Luck {
    fn count_roll(&mut self, state: &State, seat: Seat, total: u8) {
        for (number, hexes) in (0..).zip(&state.map.numbered) {
            let paying = hexes.iter().filter(|&hex| {
                let terrain = state.map.face(hex).terrain;
                terrain.resource().is_some() || terrain == Terrain::Gold
            });
            for hex in paying {
                let cards = u32::from(state.hex_yields[hex.index()][seat.index()]);
                self.expected += f64::from(cards) * f64::from(pips(number)) / 36.0;
                if number == total {
                    self.rolled += cards;
                    self.blocked += if state.robber.hex() == Some(hex) { cards } else { 0 };
                }
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RollCount {
    pub total: u8,
    pub count: usize,
    pub expected: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TurnPoints {
    pub turn: u32,
    pub step: u32,
    /// By seat. Hidden points count once the game is over.
    pub points: Vec<u16>,
}

/// Resources and commodities, by how they came and went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CardFlow {
    pub produced: u32,
    pub stolen: u32,
    pub traded_in: u32,
    pub traded_out: u32,
    pub spent: u32,
    pub discarded: u32,
    pub robbed: u32,
}

#[derive(Default)]
struct Flows([CardFlow; MAX_SEATS]);

impl Flows {
    fn of(&mut self, seat: Seat) -> &mut CardFlow {
        &mut self.0[seat.index()]
    }

    fn trade(&mut self, seat: Seat, given: u8, got: u8) {
        self.of(seat).traded_out += u32::from(given);
        self.of(seat).traded_in += u32::from(got);
    }

    fn theft(&mut self, thief: Seat, victim: Seat, count: u8) {
        self.of(thief).stolen += u32::from(count);
        self.of(victim).robbed += u32::from(count);
    }

    fn count(&mut self, event: &Event) {
        if let Some((seat, paid)) = event.payment() {
            self.of(seat).spent += u32::from(paid.total());
        }
        match *event {
            Event::Produced { seat, count, .. } => self.of(seat).produced += u32::from(count),
            Event::Picked { seat, .. } => self.of(seat).produced += 1,
            Event::Discarded { seat, .. } => self.of(seat).discarded += 1,
            Event::Plundered { seat, lost } => self.of(seat).robbed += u32::from(lost.total()),
            Event::Stole { seat, from, .. } => self.theft(seat, from, 1),
            Event::Monopolized { seat, taken, .. } => {
                (0..).zip(taken).for_each(|(from, count)| self.theft(seat, Seat(from), count))
            }
            Event::BankTraded { seat, count, .. } => self.trade(seat, count, 1),
            Event::Traded { seat, with, give, get, .. } => {
                self.trade(seat, give.total(), get.total());
                self.trade(with, get.total(), give.total());
            }
            _ => {}
        }
    }
}

impl Game {
    pub fn statistics(&self) -> Result<Statistics, Refusal> {
        let (mut flows, mut totals) = (Flows::default(), vec![]);
        for (step, events) in self.history.events_by_step(self.step()) {
            flows.count_knights(events);
            // Dice that were chosen say nothing of luck.
            let is_chosen = knights::are_dice_chosen(events);
            for event in events {
                flows.count(event);
                if let Event::Rolled { dice: [first, second], .. } = *event
                    && !is_chosen
                {
                    totals.push((step, first.saturating_add(second)));
                }
            }
        }
        let roll_count = |total| RollCount {
            total,
            count: totals.iter().filter(|&&(_, rolled)| rolled == total).count(),
            expected: totals.len() as f64 * f64::from(pips(total)) / 36.0,
        };
        let players = flows.0[..self.profiles.len()].to_vec();
        let (rolls, luck) = ((2..=12).map(roll_count).collect(), self.luck(&totals)?);
        let turns = self.points_by_turn()?;
        Ok(Statistics {
            cities_and_knights: KnightsStatistics::of(self, &turns),
            rolls,
            turns,
            players,
            luck,
        })
    }

    /// `rolls` are each a step and its total.
    fn luck(&self, rolls: &[(u32, u8)]) -> Result<Vec<Luck>, Refusal> {
        let (mut luck, mut outcome) = (vec![Luck::default(); self.profiles.len()], Ok(()));
        let mut rolls = rolls.iter().peekable();
        self.history.replay(self.step(), &mut |step, snapshot| {
            while let Some(&(_, total)) = rolls.next_if(|roll| roll.0 == step) {
                match self.state_of(snapshot) {
                    Ok(state) => {
                        self.setup.seats().for_each(|seat| luck[seat.index()].count_roll(&state, seat, total))
                    }
                    Err(refusal) => outcome = Err(refusal),
                }
            }
        })?;
        outcome.map(|()| luck)
    }

    fn points_by_turn(&self) -> Result<Vec<TurnPoints>, Refusal> {
        let (mut turns, mut last_turn) = (vec![], Some(0));
        self.history.replay(self.step(), &mut |step, snapshot| {
            let turn = snapshot["turn"]["number"].as_u64();
            if std::mem::replace(&mut last_turn, turn) != turn || step == self.step() {
                turns.push(self.state_of(snapshot).map(|state| self.points_at(&state, step)));
            }
        })?;
        turns.into_iter().collect()
    }

    fn points_at(&self, state: &State, step: u32) -> TurnPoints {
        let position = Position::new(&self.setup, state);
        let points = |seat| {
            if self.state.outcome().is_some() { position.points(seat) } else { position.public_points(seat) }
        };
        TurnPoints { turn: state.turn.number, step, points: self.setup.seats().map(points).collect() }
    }
}
