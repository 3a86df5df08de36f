//! Whom to hinder: the robber, the pirate, thefts and raids.

use super::chances::chances_in;
use super::economy::KINDS;
use super::evaluator::{Evaluator, points_to_go};
use super::mechanics::{Valuation, ask_mechanics};
use crate::board::{Hand, Hex, Spot};
use crate::bot::knowing::sites::yield_of;
use crate::game::{Action, MAX_SEATS, Position, Seat};
use crate::seat::Knowledge;
use crate::tally::Kind;

/// How much more a rival's loss is worth to a seat that it has just tricked. The leader's loss is worth 1.
const SPITE: f32 = 2.0;

/// By seat.
#[derive(Clone, Copy)]
pub(super) struct Threats {
    /// How much its loss is worth to the evaluator. The evaluator's own is negative.
    weights: [f32; MAX_SEATS],
    /// How much a card from its hand would help the evaluator, by the count of its cards.
    card_gains: [f32; MAX_SEATS],
}

impl Evaluator<'_> {
    /// Each legal way to hinder, with its worth.
    pub(crate) fn robbing_options(&self, position: Position) -> Vec<(Action, f32)> {
        let (threats, mut actions) = (self.threats(position), Vec::with_capacity(64));
        position.actions(self.seat, &mut actions);
        actions.into_iter().map(|action| (action, self.robbing_worth(position, &threats, action))).collect()
    }

    /// What the seat's grudges add to the worth of each way to hinder.
    pub(crate) fn spite<'k>(&'k self, knowledge: &'k Knowledge) -> impl Fn(Action) -> f32 + 'k {
        let position = Position::new(self.setup, &knowledge.state);
        let plain = self.threats(position);
        let mut spiteful = plain;
        for rival in self.rivals(self.seat).filter(|_| self.skill.hunts_leader) {
            spiteful.weights[rival.index()] +=
                SPITE * knowledge.reputations[rival.index()].grievance(self.seat);
        }
        move |action| {
            self.robbing_worth(position, &spiteful, action) - self.robbing_worth(position, &plain, action)
        }
    }

    pub(super) fn robbing_worth(&self, position: Position, threats: &Threats, action: Action) -> f32 {
        let grid = position.grid();
        match action {
            Action::MoveRobber { to: Spot::Hex(name) } => {
                let lifted =
                    position.state.robber.hex().map_or(0.0, |hex| self.blocked(position, threats, hex));
                grid.hex(name).map_or(0.0, |hex| self.robber_worth(position, threats, hex)) - lifted
            }
            Action::MovePirate { to } => {
                let worth = |hex| self.pirate_worth(position, threats, hex);
                let lifted = position.state.pirate.hex().map_or(0.0, |hex| worth(hex).0);
                let hex = if let Spot::Hex(name) = to { grid.hex(name).ok() } else { None };
                hex.map(worth).map_or(0.0, |(blockade, theft)| blockade + theft) - lifted
            }
            Action::Steal { from: Some(victim), loot } => self.theft_worth(position, threats, victim, loot),
            _ => ask_mechanics!(self.setup, |mechanic| mechanic.damage(position, action))
                .map_or(-1.0, |(victim, cards)| threats.weights[victim.index()] * cards),
        }
    }

    pub(super) fn threats(&self, position: Position) -> Threats {
        let mut threats = [-4.0; MAX_SEATS];
        let standing = |seat| 0.5 * self.economy(position.state, seat).worth - points_to_go(position, seat);
        self.rivals(self.seat).for_each(|rival| threats[rival.index()] = standing(rival));
        let top = self.rivals(self.seat).map(|rival| threats[rival.index()]).fold(f32::MIN, f32::max);
        let focus = if self.skill.hunts_leader { self.weights.leader } else { 0.0 };
        for rival in self.rivals(self.seat) {
            threats[rival.index()] = 1.0 / (1.0 + focus * (top - threats[rival.index()]));
        }
        if self.skill.weighs_chances {
            self.weigh_by_chances(position, &mut threats);
        }
        let (evaluation, hand) = (self.recall(position.state, self.seat), position.player(self.seat).hand);
        let worth = self.hand_worth(&evaluation, hand);
        let mut gains = [0.0; KINDS];
        for kind in self.setup.one_of_each().kinds() {
            gains[kind.index()] = self.hand_worth(&evaluation, hand + Hand::one(kind)) - worth;
        }
        let card_gains = position.state.players.each_ref().map(|player| {
            let sum: f32 =
                player.hand.kinds().map(|kind| f32::from(player.hand.get(kind)) * gains[kind.index()]).sum();
            sum.max(0.0) / f32::from(player.hand.total().max(1))
        });
        Threats { weights: threats, card_gains }
    }

    /// A rival's loss helps the seat in proportion to that rival's chance of winning.
    fn weigh_by_chances(&self, position: Position, threats: &mut [f32; MAX_SEATS]) {
        let chances = chances_in(position, self.site_cache, Some(self.seat));
        let top = self.rivals(self.seat).map(|rival| chances[rival.index()]).fold(f64::EPSILON, f64::max);
        for rival in self.rivals(self.seat).map(Seat::index) {
            threats[rival] = 0.3 * threats[rival] + (chances[rival] / top) as f32;
        }
    }

    pub(super) fn blocked(&self, position: Position, threats: &Threats, hex: Hex) -> f32 {
        let hex_yields = position.state.hex_yields[hex.index()].iter().zip(threats.weights);
        let hex_yields: f32 = hex_yields.map(|(&stake, threat)| f32::from(stake) * threat).sum();
        self.weights.block * yield_of(&position.state.map, hex).1 * hex_yields
    }

    fn robber_worth(&self, position: Position, threats: &Threats, hex: Hex) -> f32 {
        let victims =
            self.rivals(self.seat).filter(|rival| position.state.hex_yields[hex.index()][rival.index()] > 0);
        let theft =
            victims.map(|victim| self.theft_worth(position, threats, victim, false)).fold(0.0, f32::max);
        self.blocked(position, threats, hex) + theft
    }

    /// The worth of its blockade, and of the theft.
    fn pirate_worth(&self, position: Position, threats: &Threats, hex: Hex) -> (f32, f32) {
        let (mut blockade, mut theft) = (0.0, 0.0_f32);
        let sides = position.grid().sides_of(hex);
        for seat in self.setup.seats().filter(|&seat| position.player(seat).ships.intersects(&sides)) {
            blockade += self.weights.blockade * threats.weights[seat.index()];
            for takes_loot in [false, true] {
                theft = theft.max(self.theft_worth(position, threats, seat, takes_loot));
            }
        }
        (blockade, theft)
    }

    pub(super) fn theft_worth(
        &self,
        position: Position,
        threats: &Threats,
        victim: Seat,
        takes_loot: bool,
    ) -> f32 {
        let player = position.player(victim);
        let harm = self.weights.harm * (1.0 + threats.weights[victim.index()]);
        match takes_loot {
            _ if victim == self.seat => 0.0,
            true => ask_mechanics!(self.setup, |mechanic| mechanic.loot_worth(position, victim, harm))
                .unwrap_or(0.0),
            false if !player.hand.is_empty() => self.weights.loot * threats.card_gains[victim.index()] + harm,
            false => 0.0,
        }
    }
}
