//! How high a goal games reach. With a higher one the land fills up, and they run on to a stalemate.
//!
//! It is an estimate, which `tests/bots/goals.rs` checks against games between bots.

use super::{Piece, Setup};

/// Of a hundred corners, how many have a building once the distance rule leaves no place.
const BUILT_IN_A_HUNDRED: usize = 43;
/// The leader cannot count on more of the contested points, however few the rivals.
const MOST_CONTESTED: usize = 7;

/// What a leader can expect to score with.
#[derive(Default)]
pub(crate) struct Outlook {
    /// Awards, cards and chips, of which the leader gets twice an ordinary share.
    pub contested: usize,
    /// Points that come to all players alike.
    pub divided: usize,
    /// How many cities there is time to build.
    pub cities: usize,
    /// Corners that are kept for each player.
    pub own_sites: usize,
    /// Whether another ending comes long before the land is full, so that no goal can make a game drag.
    pub ends_early: bool,
}

impl Setup {
    fn pieces(&self, piece: Piece) -> usize {
        self.supply.get(piece).into()
    }

    pub(crate) fn outlook(&self) -> Outlook {
        let cities = self.pieces(Piece::City);
        let contested = usize::from(self.most_points()) - self.pieces(Piece::Settlement) - 2 * cities;
        let mut outlook = Outlook { contested, cities, ..Outlook::default() };
        self.mechanics.adjust_outlook(self, &mut outlook);
        outlook
    }

    /// The corners that could be settled. A hex that is dealt or in the fog brings two, if the pool has the land.
    fn expected_sites(&self) -> usize {
        let board = &self.board;
        let land = board.pool.terrains().into_iter().filter(|terrain| terrain.is_land()).count();
        board.outline().sites.len() + (2 * (board.dealt | board.fogged).len()).min(4 * land)
    }

    /// The points that someone reaches in about nine games of ten, unless another ending comes first.
    pub(crate) fn likely_points(&self) -> u8 {
        let Outlook { contested, divided, cities, own_sites, .. } = self.outlook();
        let players = usize::from(self.rules.players);
        // These are in hundredths.
        let room = self.expected_sites() * BUILT_IN_A_HUNDRED / players + 100 * own_sites;
        let buildings = room.min(100 * (self.pieces(Piece::Settlement) + cities));
        let others = 100 * ((2 * contested).min(MOST_CONTESTED * (players + 1)) + divided) / (players + 1);
        let points = (buildings + buildings.min(100 * cities) + others) / 100;
        points.min(usize::from(*super::TARGETS.end())) as u8
    }

    /// The highest goal to offer. The scenario's own is on offer too, unless nobody could ever reach it.
    pub(crate) fn highest_target(&self) -> u8 {
        *self.highest_target.get_or_init(|| {
            let own = self.most_points().min(self.usual_target().into()) as u8;
            self.likely_points().max(own).max(*super::TARGETS.start())
        })
    }
}
