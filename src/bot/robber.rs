//! Whom to hinder: the robber, the pirate, thefts and raids.

use super::evaluator::{Evaluator, points_to_go};
use super::mechanics::{Valuation, ask_mechanics};
use super::sites::yield_of;
use crate::board::{Hand, Hex, Resource, Spot};
use crate::game::{Action, MAX_SEATS, Seat, Table};
use crate::tally::Kind;

/// By seat.
struct Threats {
    /// How much its loss is worth to the evaluator. The evaluator's own is negative.
    weights: [f32; MAX_SEATS],
    /// How much a card from its hand would help the evaluator, by the count of its cards.
    card_gains: [f32; MAX_SEATS],
}

impl Evaluator<'_> {
    /// Each legal way to hinder, with its worth.
    pub fn robbing_options(&self, table: Table) -> Vec<(Action, f32)> {
        let (threats, grid) = (self.threats(table), table.grid());
        let worth = |action| match action {
            Action::MoveRobber { to: Spot::Hex(name) } => {
                let lifted = table.state.robber.hex().map_or(0.0, |hex| self.blocked(table, &threats, hex));
                grid.hex(name).map_or(0.0, |hex| self.robber_worth(table, &threats, hex)) - lifted
            }
            Action::MovePirate { to } => {
                let worth = |hex| self.pirate_worth(table, &threats, hex);
                let lifted = table.state.pirate.hex().map_or(0.0, |hex| worth(hex).0);
                let hex = if let Spot::Hex(name) = to { grid.hex(name).ok() } else { None };
                hex.map(worth).map_or(0.0, |(blockade, theft)| blockade + theft) - lifted
            }
            Action::Steal { from: Some(victim), cloth } => self.theft_worth(table, &threats, victim, cloth),
            _ => ask_mechanics!(self.setup, |mechanic| mechanic.damage(table, action))
                .map_or(-1.0, |(victim, cards)| threats.weights[victim.index()] * cards),
        };
        let mut actions = Vec::with_capacity(64);
        table.actions(self.seat, &mut actions);
        actions.into_iter().map(|action| (action, worth(action))).collect()
    }

    fn threats(&self, table: Table) -> Threats {
        let mut threats = [-4.0; MAX_SEATS];
        let standing = |seat| 0.5 * self.economy(table.state, seat).worth - points_to_go(table, seat);
        self.rivals(self.seat).for_each(|rival| threats[rival.index()] = standing(rival));
        let top = self.rivals(self.seat).map(|rival| threats[rival.index()]).fold(f32::MIN, f32::max);
        let focus = if self.skill.hunts_leader { self.weights.leader } else { 0.0 };
        for rival in self.rivals(self.seat) {
            threats[rival.index()] = 1.0 / (1.0 + focus * (top - threats[rival.index()]));
        }
        let (evaluation, hand) = (self.evaluate(table.state, self.seat), table.player(self.seat).hand);
        let worth = self.hand_worth(&evaluation, hand);
        let gains = [0, 1, 2, 3, 4]
            .map(|kind| self.hand_worth(&evaluation, hand + Hand::one(Resource::ALL[kind])) - worth);
        let card_gains = table.state.players.each_ref().map(|player| {
            let sum: f32 =
                player.hand.kinds().map(|kind| f32::from(player.hand.get(kind)) * gains[kind.index()]).sum();
            sum.max(0.0) / f32::from(player.hand.total().max(1))
        });
        Threats { weights: threats, card_gains }
    }

    fn blocked(&self, table: Table, threats: &Threats, hex: Hex) -> f32 {
        let stakes = table.state.stakes[hex.index()].iter().zip(threats.weights);
        let stakes: f32 = stakes.map(|(&stake, threat)| f32::from(stake) * threat).sum();
        self.weights.block * yield_of(&table.state.map, hex).1 * stakes
    }

    fn robber_worth(&self, table: Table, threats: &Threats, hex: Hex) -> f32 {
        let victims =
            self.rivals(self.seat).filter(|rival| table.state.stakes[hex.index()][rival.index()] > 0);
        let theft = victims.map(|victim| self.theft_worth(table, threats, victim, false)).fold(0.0, f32::max);
        self.blocked(table, threats, hex) + theft
    }

    /// The worth of its blockade, and of the theft.
    fn pirate_worth(&self, table: Table, threats: &Threats, hex: Hex) -> (f32, f32) {
        let (mut blockade, mut theft) = (0.0, 0.0_f32);
        let sides = table.grid().sides_of(hex);
        for seat in self.setup.seats().filter(|&seat| table.player(seat).ships.intersects(&sides)) {
            blockade += self.weights.blockade * threats.weights[seat.index()];
            for takes_loot in [false, true] {
                theft = theft.max(self.theft_worth(table, threats, seat, takes_loot));
            }
        }
        (blockade, theft)
    }

    fn theft_worth(&self, table: Table, threats: &Threats, victim: Seat, takes_loot: bool) -> f32 {
        let player = table.player(victim);
        let harm = self.weights.harm * (1.0 + threats.weights[victim.index()]);
        match takes_loot {
            _ if victim == self.seat => 0.0,
            true => {
                ask_mechanics!(self.setup, |mechanic| mechanic.loot_worth(table, victim, harm)).unwrap_or(0.0)
            }
            false if !player.hand.is_empty() => self.weights.loot * threats.card_gains[victim.index()] + harm,
            false => 0.0,
        }
    }
}
