//! The figures of Cities & Knights.

use serde::Serialize;

use super::{Flows, TurnPoints};
use crate::game::{Event, PerSeat, SeatSet};
use crate::record::Game;
use crate::special::knights::{COMMODITIES, best_defenders};
use crate::vocabulary::KnightsEvent::*;
use crate::vocabulary::ProgressCard;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KnightsStatistics {
    /// Oldest first.
    pub attacks: Vec<Attack>,
    /// By seat, how many of the cards that it `produced` were commodities.
    pub commodities: Vec<u32>,
    /// By seat, the progress cards that it drew.
    pub progress: Vec<u32>,
}

/// One landing of the barbarians.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Attack {
    pub turn: u32,
    pub step: u32,
    pub strength: u8,
    /// By seat.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<u8>"))]
    pub defence: PerSeat,
    pub repelled: bool,
    /// Who has lost a city to it.
    pub losers: SeatSet,
    /// Who was rewarded: one seat with a point, or several with a progress card each.
    pub defenders: SeatSet,
}

impl KnightsStatistics {
    pub(super) fn of(game: &Game, turns: &[TurnPoints]) -> Option<Self> {
        game.setup.mechanics.cities_and_knights.as_ref()?;
        let zeros = vec![0; game.profiles.len()];
        let mut figures = Self { attacks: vec![], commodities: zeros.clone(), progress: zeros };
        for (step, events) in game.history.events_by_step(game.step()) {
            events.iter().for_each(|event| figures.count(event, step, turns));
        }
        Some(figures)
    }

    fn count(&mut self, event: &Event, step: u32, turns: &[TurnPoints]) {
        match *event {
            Event::Produced { seat, resource, count, .. } if COMMODITIES.has(resource) => {
                self.commodities[seat.index()] += u32::from(count);
            }
            Event::Knights(ProgressDrawn { seat, .. }) => self.progress[seat.index()] += 1,
            Event::Knights(BarbariansAttacked { strength, defence, repelled }) => self.attacks.push(Attack {
                turn: turns.iter().rfind(|start| start.step <= step).map_or(0, |start| start.turn),
                step,
                strength,
                defence,
                repelled,
                losers: SeatSet::EMPTY,
                defenders: if repelled { best_defenders(&defence) } else { SeatSet::EMPTY },
            }),
            Event::Knights(CityLost { seat, .. }) => {
                if let Some(attack) = self.attacks.last_mut() {
                    attack.losers.insert(seat);
                }
            }
            _ => {}
        }
    }
}

/// `events` are those of one step.
pub(super) fn are_dice_chosen(events: &[Event]) -> bool {
    matches!(events.first(), Some(Event::Knights(ProgressPlayed { card: ProgressCard::Alchemist, .. })))
}

impl Flows {
    /// `events` are those of one step. Two cards given in one are Commercial Harbor's exchange.
    pub(super) fn count_knights(&mut self, events: &[Event]) {
        let given = events.iter().filter(|event| matches!(event, Event::Knights(CardGiven { .. }))).count();
        for event in events {
            match *event {
                Event::Knights(Harvested { seat, count, .. }) => self.of(seat).produced += u32::from(count),
                Event::Knights(CardGiven { seat, .. }) if given == 2 => self.trade(seat, 1, 1),
                Event::Knights(CardGiven { seat, to, .. }) => self.theft(to, seat, 1),
                _ => {}
            }
        }
    }
}
