//! Answering the questions that the expansion asks.

use super::Standpoint;
use crate::board::{Corner, Hand};
use crate::game::Action;
use crate::vocabulary::KnightsAction::{self, *};

/// What a wall adds to a city, in pips.
const WALL_PIPS: f32 = 2.5;
/// Less than any knight or card that could be had.
const NOTHING: f32 = -100.0;

impl Standpoint<'_> {
    pub(super) fn weigh_answers(&self) -> Vec<(Action, f32)> {
        let mut actions = vec![];
        self.position.actions(self.seat, &mut actions);
        let worth =
            |action| if let Action::Knights(answer) = action { self.answer_worth(answer) } else { None };
        actions.into_iter().map(|action| (action, worth(action).unwrap_or(NOTHING))).collect()
    }

    fn answer_worth(&self, answer: KnightsAction) -> Option<f32> {
        let (corner, hand) = (|name| self.position.grid().corner(name).ok(), self.hand());
        let walls = &self.position.state.expansion.walls;
        let city = |corner: Corner| self.city_yield(corner) + WALL_PIPS * f32::from(walls.contains(corner));
        let change_to = |cards| {
            let worth = self.hand_valuer();
            worth(cards) - worth(hand)
        };
        Some(match answer {
            LoseCity { at } => -city(corner(at)?),
            // A metropolis cannot fall.
            PlaceMetropolis { at } => city(corner(at)?),
            DrawProgress { track } => self.draw_worth(track),
            DiscardProgress { card } => -self.promise(card),
            TakeProgress { card } => self.promise(card),
            Retreat { to: at } | PlaceKnight { at } => self.post_appeal(corner(at)?),
            Desert { at } => {
                let knight = self.realm.knight_at(corner(at)?)?;
                let duty = 1.0 + f32::from(knight.active) * (0.4 + 2.0 * self.attack_chance());
                -f32::from(knight.strength) * duty - self.post_appeal(knight.corner)
            }
            Give { resource } => change_to(hand - Hand::one(resource)),
            Take { resource } => change_to(hand + Hand::one(resource)),
            _ => return None,
        })
    }
}
