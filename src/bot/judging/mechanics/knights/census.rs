//! What every seat has on the board, counted once for each evaluation.

use super::Standpoint;
use crate::board::Resource;
use crate::game::{MAX_SEATS, Seat};
use crate::tally::Kind;

/// By track, the resource whose hexes yield its commodity.
pub(super) const SOURCES: [Resource; 3] = [Resource::Lumber, Resource::Wool, Resource::Ore];

#[derive(Clone, Copy, Default)]
pub(super) struct Holdings {
    /// By track, whatever the robber blocks.
    pub commodity_pips: [f32; 3],
    pub cities: f32,
    pub has_plain_city: bool,
    /// The strength of its active knights, and of its others.
    pub active: f32,
    pub idle: f32,
}

/// By seat.
pub(super) type Census = [Holdings; MAX_SEATS];

impl Standpoint<'_> {
    pub(super) fn census(&self) -> Census {
        let mut census = Census::default();
        self.position.setup.seats().for_each(|seat| census[seat.index()] = self.holdings(seat));
        census
    }

    pub(super) fn holdings(&self, seat: Seat) -> Holdings {
        let mut holdings = Holdings::default();
        for corner in self.position.player(seat).cities {
            let site = self.evaluator.site_cache.site(corner);
            (0..3).for_each(|track| holdings.commodity_pips[track] += site.pips[SOURCES[track].index()]);
            holdings.cities += 1.0;
            holdings.has_plain_city |= !self.position.state.expansion.metropolises.contains(&Some(corner));
        }
        for knight in &self.position.realm(seat).knights {
            *if knight.active { &mut holdings.active } else { &mut holdings.idle } +=
                f32::from(knight.strength);
        }
        holdings
    }
}
