//! What knights, walls and the merchant are worth where they stand.

use super::Standpoint;
use crate::board::{Corner, Hex, Resource};
use crate::bot::best::best;
use crate::bot::judging::economy::Economy;
use crate::bot::judging::float::Bounded;
use crate::bot::knowing::sites::yield_of;
use crate::special::knights::Knight;
use crate::tally::Kind;

/// By their number, how many times the first wall's worth the walls have.
const WALLS: [f32; 4] = [0.0, 1.0, 1.6, 1.95];
/// The income at which a wall has its usual worth.
const USUAL_PIPS: f32 = 30.0;
/// What it costs to keep oneself from settling a corner.
const BARRED_SITE: f32 = 0.5;

impl Standpoint<'_> {
    fn stake(&self, hex: Hex) -> f32 {
        self.position.state.hex_yields[hex.index()][self.seat.index()].into()
    }

    /// Whether a knight there could chase the robber off a hex of the seat's.
    pub(super) fn is_by_robber(&self, corner: Corner) -> bool {
        let robbed = self.position.state.robber.hex().filter(|&hex| self.stake(hex) > 0.0);
        robbed.is_some_and(|hex| self.position.grid().hexes_at(corner).contains(&hex))
    }

    /// How many of the rivals' roads and ships end there. A knight blocks one, and cuts a route of two.
    pub(super) fn rival_routes_at(&self, corner: Corner) -> usize {
        let (state, player) = (self.position.state, self.position.player(self.seat));
        let sides = self.position.grid().links(corner).iter().map(|link| link.side);
        sides
            .filter(|&it| {
                state.routes.contains(it) && !player.roads.contains(it) && !player.ships.contains(it)
            })
            .count()
    }

    /// What a knight there guards and blocks.
    pub(super) fn post_worth(&self, corner: Corner) -> f32 {
        let (map, hexes) = (&self.position.state.map, self.position.grid().hexes_at(corner));
        let guarded: f32 = hexes.iter().map(|&hex| self.stake(hex) * yield_of(map, hex).1).sum();
        let blocked = self.rival_routes_at(corner).pow(2) as f32;
        self.horizon * (self.weights.guard * guarded + self.weights.roadblock * blocked)
            + 0.3 * self.weights.chase * f32::from(self.is_by_robber(corner))
    }

    /// The same, less the settlement that it would be in the way of.
    pub(super) fn post_appeal(&self, corner: Corner) -> f32 {
        let state = self.position.state;
        let is_site = state.map.sites.contains(corner) && !state.crowded.contains(corner);
        self.post_worth(corner) - BARRED_SITE * f32::from(is_site)
    }

    /// Apart from their strength.
    pub(super) fn garrison_worth(&self) -> f32 {
        let worth = |knight: &Knight| {
            let chase = 0.7 * self.weights.chase * f32::from(self.is_by_robber(knight.corner));
            self.post_worth(knight.corner) + f32::from(knight.active) * (self.weights.alert + chase)
        };
        self.realm.knights.iter().map(worth).sum()
    }

    /// An active one defends at once, and a basic one frees its piece.
    pub(super) fn promotion_appeal(&self, knight: &Knight) -> f32 {
        f32::from(knight.active) - 0.3 * f32::from(knight.strength) + self.post_worth(knight.corner)
    }

    pub(super) fn knight_to_promote(&self) -> Option<Corner> {
        let able =
            self.realm.knights.iter().filter(|it| self.position.may_promote(self.seat, it.corner).is_ok());
        best(able.map(|knight| (knight.corner, self.promotion_appeal(knight))))
    }

    /// The more a seat draws, the more often a 7 finds its hand full.
    pub(super) fn walls_worth(&self, economy: &Economy) -> f32 {
        let walls = (self.position.state.expansion.walls & self.position.player(self.seat).cities).len();
        self.weights.wall * self.horizon * WALLS[walls.min(3)] * economy.pips.iter().sum::<f32>() / USUAL_PIPS
    }

    /// Beside its point, which the next Merchant will take away.
    pub(super) fn merchant_worth(&self, economy: &Economy) -> f32 {
        let state = self.position.state;
        let Some((_, hex)) = state.expansion.merchant.filter(|&(owner, _)| owner == self.seat) else {
            return 0.0;
        };
        let trade =
            state.map.face(hex).terrain.resource().map_or(0.0, |kind| self.merchant_trade(economy, kind));
        trade - self.weights.merchant_risk * self.horizon.at_most(1.0)
    }

    /// Half of what the harbor for the resource would be worth, since the merchant moves on.
    pub(super) fn merchant_trade(&self, economy: &Economy, kind: Resource) -> f32 {
        let saved = 0.5 - 1.0 / f32::from(self.position.player(self.seat).rates[kind.index()]);
        0.5 * self.horizon * self.evaluator.weights.tradable_pip * economy.pips[kind.index()] * saved
    }
}
