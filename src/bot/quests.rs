//! What the special mechanics are worth beyond the points that they have paid.

use super::economy::Economy;
use super::hand::Goal;
use super::judge::Judge;
use crate::board::{Corner, pips};
use crate::game::{Card, Piece, Seat, State, Table};
use crate::special::{Cloth, Fortresses, Wonder};

/// With its beachhead and fortress, a player needs this many buildings at home to reach the target.
const HOME_SITES: usize = 4;
/// A die never beats this many.
const FULL_NAVY: f32 = 7.0;

impl Judge<'_> {
    /// The worth of the seat's progress, and the next thing to pay for.
    pub fn quests(&self, table: Table, seat: Seat, economy: &Economy) -> (f32, Goal) {
        let (mechanics, state) = (&self.setup.mechanics, table.state);
        let kept_harbors =
            self.weights.gift_harbor * 0.5 * f32::from(state.player(seat).kept_harbors.total());
        let (worth, goal) = if let Some(cloth) = &mechanics.cloth {
            (self.cloth_worth(cloth, state, seat), Goal::default())
        } else if let Some(fortresses) = &mechanics.fortresses {
            self.campaign(fortresses, state, seat)
        } else if let Some(claim) = state.special.claims[seat.index()] {
            let (weights, cost) = (self.weights, claim.wonder.cost());
            let worth = weights.claim + weights.claim_fit / economy.effort(cost).max(2.0);
            (worth + weights.level * f32::from(claim.level), Goal { cost, gain: weights.level })
        } else {
            (0.0, Goal::default())
        };
        (worth + kept_harbors, goal)
    }

    /// What a settlement there would do for a fortress or a wonder.
    #[inline]
    pub fn quest_site_worth(&self, table: Table, seat: Seat, corner: Corner) -> f32 {
        let (mechanics, state) = (&self.setup.mechanics, table.state);
        if mechanics.fortresses.is_some() {
            let is_needed = state.map.start_sites.contains(corner) && home_sites(state, seat) < HOME_SITES;
            return if is_needed { self.weights.home_site } else { 0.0 };
        }
        let Some(wonders) = &mechanics.wonders else { return 0.0 };
        let claims = &state.special.claims;
        let is_free = |wonder| claims.iter().flatten().all(|claim| claim.wonder != wonder);
        let opens_one = (wonders.wall.contains(corner) && is_free(Wonder::GreatWall))
            || (wonders.bridge.contains(corner) && is_free(Wonder::GreatBridge));
        if opens_one && claims[seat.index()].is_none() { self.weights.claim } else { 0.0 }
    }

    pub fn fog_worth(&self, hexes: usize) -> f32 {
        self.weights.fog * hexes as f32 * (0.3 + 0.5 * self.horizon)
    }

    /// Half a point for an odd cloth, and what the seat's villages have yet to pay.
    fn cloth_worth(&self, cloth: &Cloth, state: &State, seat: Seat) -> f32 {
        let joined =
            (0..cloth.villages.len()).filter(|&index| state.special.cloth.partners[index].contains(seat));
        0.5 * f32::from(state.player(seat).cloth % 2)
            + joined.map(|index| self.village_income(cloth, state, index, 0)).sum::<f32>()
    }

    /// What becoming the partner of a village on this corner would bring.
    pub fn village_gain(&self, state: &State, seat: Seat, corner: Corner) -> f32 {
        let Some(cloth) = &self.setup.mechanics.cloth else { return 0.0 };
        let held = &state.special.cloth;
        let village = cloth.villages.iter().position(|village| village.corner == corner);
        village
            .filter(|&index| held.stocks[index] > 0 && !held.partners[index].contains(seat))
            .map_or(0.0, |index| 0.5 + self.village_income(cloth, state, index, 1))
    }

    fn village_income(&self, cloth: &Cloth, state: &State, index: usize, newcomers: u8) -> f32 {
        let held = &state.special.cloth;
        let partners = held.partners[index].iter().count() as f32 + f32::from(newcomers);
        let share = f32::from(held.stocks[index] - newcomers) / (partners + 0.3);
        let rolls = f32::from(pips(cloth.villages[index].number)) * 1.2 * self.horizon;
        0.5 * self.weights.village * share.min(rolls)
    }

    fn campaign(&self, fortresses: &Fortresses, state: &State, seat: Seat) -> (f32, Goal) {
        let (weights, line) = (self.weights, fortresses.line(seat));
        let chips = state.special.fortress_chips[seat.index()];
        let legs = if chips == 0 { line.legs.len() } else { (state.player(seat).ships & line.sides).len() };
        let worth = weights.leg * legs as f32
            + weights.fortress_chip * f32::from(fortresses.chips - chips)
            + weights.home_site * home_sites(state, seat).min(HOME_SITES) as f32;
        let gain = if legs < line.legs.len() { weights.leg } else { 0.0 };
        (worth, Goal { cost: Piece::Ship.cost(), gain })
    }

    /// Warships, and `coming` more. The deck has few Knights, so the first ones count for most.
    pub fn navy_worth(&self, state: &State, seat: Seat, coming: f32) -> f32 {
        let afloat = f32::from(state.player(seat).warships);
        let size = match state.special.fortress_chips[seat.index()] {
            0 => FULL_NAVY + 0.01 * afloat,
            _ => (afloat + coming).min(FULL_NAVY),
        };
        self.weights.warship * size * (1.3 - 0.06 * size)
    }

    /// Whether the chance of a chip outweighs the ships at stake. With no Knight to wait for, any chance does.
    pub fn should_attack(&self, state: &State) -> bool {
        let player = state.player(self.seat);
        let wins = f32::from(player.warships.saturating_sub(1).min(6));
        let sunk = (2.0 * (6.0 - wins) - 1.0).max(0.0);
        let can_grow = state.deck_size() > 0 || player.cards.has(Card::Knight);
        wins > 0.0 && (!can_grow || wins * self.weights.fortress_chip > 0.7 * sunk * self.weights.leg)
    }
}

fn home_sites(state: &State, seat: Seat) -> usize {
    (state.player(seat).buildings & state.map.start_sites).len()
}
