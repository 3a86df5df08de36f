//! The best places that a seat's roads and ships could reach, each worth less for every piece it takes.

use super::economy::Economy;
use super::evaluator::Evaluator;
use super::hand::Purchase;
use super::mechanics::{Prize, Valuation, each_mechanic};
use crate::board::{Corner, CornerSet, Hand, Side, SideSet};
use crate::bot::knowing::flood::{Flood, Reached};
use crate::bot::knowing::sites::Site;
use crate::bot::reason::ReasonCode;
use crate::game::{Piece, Position, Seat};

/// The search goes this many pieces out, and further only while it has found little.
const NEAR_BY_ROAD: u8 = 3;
const NEAR_BY_SHIP: u8 = 4;
/// A corner with this many pips seldom outlasts the opening.
const RICH: f32 = 9.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Prospect {
    /// `gain`, discounted for the distance. 0 if there is no prospect.
    pub worth: f32,
    gain: f32,
    pub at: Corner,
    pub why: ReasonCode,
    pub by_ship: bool,
    pub distance: u8,
    /// The first piece on the way, unless the distance is 0.
    pub first: Side,
}

impl Prospect {
    pub(crate) fn piece(&self) -> Piece {
        if self.by_ship { Piece::Ship } else { Piece::Road }
    }

    /// Getting there, and then paying `price`.
    pub(crate) fn purchase(&self, price: Hand) -> Purchase {
        Purchase {
            cost: (0..self.distance).fold(price, |cost, _| cost + self.piece().cost()),
            gain: self.gain,
        }
    }
}

/// Each list is best first.
#[derive(Default, PartialEq)]
pub(crate) struct Prospects {
    pub worth: f32,
    /// Corners to settle.
    pub sites: [Prospect; 3],
    /// What a mechanic gives a piece just for arriving.
    pub prizes: [Prospect; 3],
}

impl Prospects {
    /// The prospects that take at least one more piece.
    pub(crate) fn ahead(&self) -> impl Iterator<Item = &Prospect> {
        self.sites.iter().chain(&self.prizes).filter(|prospect| prospect.worth > 0.0 && prospect.distance > 0)
    }
}

/// One seat's search for its prospects in one position.
pub(crate) struct ProspectSearch<'a> {
    pub evaluator: &'a Evaluator<'a>,
    pub position: Position<'a>,
    pub seat: Seat,
    economy: &'a Economy,
    /// What a fresh development card would add.
    pub card_worth: f32,
    free_sites: CornerSet,
    contested: CornerSet,
    settled_islands: u64,
    /// What share of a site's worth counts, given the pieces in hand.
    site_share: f32,
    /// Where the mechanics may have a prize.
    prize_sides: SideSet,
    prize_corners: CornerSet,
    found: Prospects,
}

impl Evaluator<'_> {
    pub(crate) fn prospects(
        &self,
        position: Position,
        seat: Seat,
        economy: &Economy,
        card_worth: f32,
    ) -> Prospects {
        let mut search = ProspectSearch::new(self, position, seat, economy, card_worth);
        let (state, player, weights) = (position.state, position.player(seat), self.weights);
        let roads = player.supply.get(Piece::Road);
        let flood = &mut Flood::new(&(state.buildings | player.barred));
        search.spread(flood, false, &player.road_ends, &(state.map.road_sides - state.routes), roads);
        if self.setup.has_ships() {
            // A loose ship can be moved to the front, again and again.
            let ships = player.supply.get(Piece::Ship) + player.open_ships.len().saturating_sub(1) as u8;
            let mut open = state.map.ship_sides - state.routes;
            each_mechanic!(self.setup, |mechanic| mechanic.adjust_ship_range(seat, &mut open));
            search.spread(flood, true, &player.ship_ends, &open, ships);
        }
        let Prospects { sites, prizes, .. } = search.found;
        let worth = weights.first_site * sites[0].worth
            + weights.second_site * sites[1].worth
            + weights.third_site * sites[2].worth
            + weights.first_prize * prizes[0].worth
            + weights.second_prize * prizes[1].worth;
        Prospects { worth, sites, prizes }
    }
}

impl<'a> ProspectSearch<'a> {
    fn new(
        evaluator: &'a Evaluator,
        position: Position<'a>,
        seat: Seat,
        economy: &'a Economy,
        card_worth: f32,
    ) -> Self {
        let (state, player) = (position.state, position.player(seat));
        let site_share = match (player.has(Piece::Settlement), player.has(Piece::City)) {
            (true, _) => 1.0,
            (false, true) => 1.0 / (1.0 + evaluator.weights.no_settlement_left),
            (false, false) => 0.0,
        };
        let mut free_sites = state.map.sites;
        position.setup.hooks().for_each(|mechanic| mechanic.adjust_sites(position, seat, &mut free_sites));
        let ends = |rival| state.player(rival).road_ends | state.player(rival).ship_ends;
        let (mut prize_sides, mut prize_corners) = (SideSet::EMPTY, CornerSet::EMPTY);
        each_mechanic!(position.setup, |mechanic| {
            prize_sides |= mechanic.prize_sides(evaluator, state, seat);
            prize_corners |= mechanic.prize_corners(evaluator, state);
        });
        let islands = |islands, corner| islands | evaluator.site_cache.site(corner).islands;
        Self {
            evaluator,
            position,
            seat,
            economy,
            card_worth,
            free_sites: if site_share > 0.0 {
                free_sites - state.crowded - state.blockers
            } else {
                CornerSet::EMPTY
            },
            contested: evaluator.rivals(seat).fold(CornerSet::EMPTY, |all, rival| all | ends(rival)),
            settled_islands: player.buildings.iter().fold(0, islands),
            site_share,
            prize_sides,
            prize_corners,
            found: Prospects::default(),
        }
    }

    /// Whether the corner touches a foreign region on which the seat has yet to build.
    #[inline]
    pub(crate) fn is_new_island(&self, corner: Corner) -> bool {
        self.evaluator.site_cache.site(corner).islands & !self.settled_islands != 0
    }

    /// Breadth first over `open` sides, with at most `pieces` of one kind.
    fn spread(&mut self, flood: &mut Flood, by_ship: bool, ends: &CornerSet, open: &SideSet, pieces: u8) {
        let (state, grid, weights) = (self.position.state, self.position.grid(), self.evaluator.weights);
        let (near, discount) = if by_ship {
            (NEAR_BY_SHIP, weights.ship_distance)
        } else {
            (NEAR_BY_ROAD, weights.road_distance)
        };
        let prize_sides = if by_ship { self.prize_sides & *open } else { SideSet::EMPTY };
        let prize_ends = (!prize_sides.is_empty()).then(|| grid.ends_of(prize_sides));
        let (has_corner_prizes, site_cache) = (!self.prize_corners.is_empty(), self.evaluator.site_cache);
        let mut way = Prospect { by_ship, worth: 1.0, ..Prospect::default() };
        let player = state.player(self.seat);
        flood.start(&((*ends - state.buildings - player.barred) | player.buildings));
        loop {
            for reached in flood.front_among(&self.free_sites) {
                let at = reached.at();
                self.weigh_site(site_cache.site(at), Prospect { at, first: reached.first, ..way });
            }
            if has_corner_prizes && way.distance > 0 {
                for reached in flood.front_among(&self.prize_corners) {
                    self.weigh_corner_prizes(Prospect { at: reached.at(), first: reached.first, ..way });
                }
            }
            if flood.has_run_dry() || way.distance >= pieces || way.distance >= near && self.has_enough() {
                return;
            }
            way.distance += 1;
            way.worth /= 1.0 + discount;
            if let Some(ends) = &prize_ends {
                for from in flood.front_among(ends) {
                    self.weigh_side_prizes(from, &prize_sides, way);
                }
            }
            flood.advance(grid, open);
        }
    }

    #[inline]
    fn has_enough(&self) -> bool {
        let Prospects { sites, prizes, .. } = &self.found;
        let has_site = sites[0].worth > 0.0 || self.free_sites.is_empty();
        let has_prizes = !self.prize_sides.is_empty() || !self.prize_corners.is_empty();
        prizes[0].worth > 0.0 || (has_site && !has_prizes)
    }

    fn weigh_corner_prizes(&mut self, way: Prospect) {
        each_mechanic!(self.position.setup, |mechanic| if let Some(prize) =
            mechanic.corner_prize(self, way.at)
        {
            self.note_prize(way, prize);
        });
    }

    /// `way.worth` is the discount for the distance so far.
    #[inline(always)]
    fn weigh_site(&mut self, site: &Site, way: Prospect) {
        let weights = self.evaluator.weights;
        let mut prize = (1.0 + self.economy.site_worth(site), ReasonCode::Expand);
        each_mechanic!(self.position.setup, |mechanic| mechanic.adjust_site(self, way.at, &mut prize));
        let (gain, why) = (prize.0 * self.site_share, prize.1);
        let mut worth = gain * way.worth;
        if worth <= self.found.sites[2].worth {
            return;
        }
        if self.contested.contains(way.at) {
            worth /= 1.0 + weights.contested;
        }
        if site.total >= RICH
            && self.position.state.in_setup()
            && self.position.state.map.start_sites.contains(way.at)
        {
            worth /= 1.0 + weights.snapped_up;
        }
        rank(self.position, &mut self.found.sites, Prospect { worth, gain, why, ..way });
    }

    /// Those on such of `sides` as lead from the corner.
    #[inline(always)]
    fn weigh_side_prizes(&mut self, from: Reached, sides: &SideSet, way: Prospect) {
        for link in self.position.grid().junctions.links(from.at()) {
            if sides.contains(link.side) {
                let first = if way.distance == 1 { link.side } else { from.first };
                each_mechanic!(self.position.setup, |mechanic| if let Some(prize) =
                    mechanic.side_prize(self, link.side, link.to)
                {
                    self.note_prize(Prospect { at: link.to, first, ..way }, prize);
                });
            }
        }
    }

    fn note_prize(&mut self, way: Prospect, (gain, why): Prize) {
        rank(self.position, &mut self.found.prizes, Prospect { worth: gain * way.worth, gain, why, ..way });
    }
}

/// Keeps the best prospects. Two on neighbouring corners are one chance, so only the better stays.
#[inline(always)]
fn rank(position: Position, best: &mut [Prospect; 3], prospect: Prospect) {
    if prospect.worth <= best[2].worth {
        return;
    }
    let links = position.grid().junctions.links(prospect.at);
    let clashes = best.each_ref().map(|other| {
        let is_near =
            links.iter().fold(other.at == prospect.at, |is_near, link| is_near | (link.to == other.at));
        is_near & (other.worth > 0.0)
    });
    // The list is best first, so the first that clashes decides.
    let mut place = clashes.iter().position(|&clashes| clashes).unwrap_or(2);
    if best[place].worth >= prospect.worth {
        return;
    }
    while place > 0 && best[place - 1].worth < prospect.worth {
        best[place] = best[place - 1];
        place -= 1;
    }
    best[place] = prospect;
}
