//! The best places that a seat's roads and ships could reach, each worth less for every piece it takes.

use super::ReasonCode;
use super::economy::Economy;
use super::hand::Goal;
use super::judge::Judge;
use crate::board::{Corner, CornerSet, Hand, Link, Side, SideSet};
use crate::game::{Piece, Seat, Table};
use crate::special::Gifts;

/// The search goes this many pieces out, and further only while it has found little.
const NEAR_BY_ROAD: u8 = 3;
const NEAR_BY_SHIP: u8 = 4;
const WIDEST_FRONT: usize = 64;
/// A corner with this many pips seldom outlasts the opening.
const RICH: f32 = 9.0;

#[derive(Clone, Copy, Default)]
pub struct Target {
    /// `gain`, discounted for the distance. 0 if there is no target.
    pub worth: f32,
    gain: f32,
    pub at: Corner,
    pub why: ReasonCode,
    pub by_ship: bool,
    pub distance: u8,
    /// The first piece on the way, unless the distance is 0.
    pub first: Side,
}

impl Target {
    pub fn piece(&self) -> Piece {
        if self.by_ship { Piece::Ship } else { Piece::Road }
    }

    /// Getting there, and then paying `price`.
    pub fn goal(&self, price: Hand) -> Goal {
        Goal { cost: (0..self.distance).fold(price, |cost, _| cost + self.piece().cost()), gain: self.gain }
    }
}

/// Each list is best first.
#[derive(Default)]
pub struct Prospects {
    pub worth: f32,
    /// Corners to settle.
    pub sites: [Target; 3],
    /// Fog, gifts and villages, which a piece takes just by arriving.
    pub prizes: [Target; 3],
}

impl Prospects {
    /// The targets that take at least one more piece.
    pub fn ahead(&self) -> impl Iterator<Item = &Target> {
        self.sites.iter().chain(&self.prizes).filter(|target| target.worth > 0.0 && target.distance > 0)
    }
}

struct Scout<'a> {
    judge: &'a Judge<'a>,
    table: Table<'a>,
    seat: Seat,
    economy: &'a Economy,
    card_worth: f32,
    free_sites: CornerSet,
    contested: CornerSet,
    settled_islands: u64,
    /// What share of a site's worth counts, given the pieces in hand.
    site_share: f32,
    /// Where a ship would take a gift or reach a village.
    prize_sides: SideSet,
    chip_sides: SideSet,
    found: Prospects,
}

impl Judge<'_> {
    pub fn prospects(&self, table: Table, seat: Seat, economy: &Economy, card_worth: f32) -> Prospects {
        let mut scout = Scout::new(self, table, seat, economy, card_worth);
        let (state, player, weights) = (table.state, table.player(seat), self.weights);
        let roads = player.supply.get(Piece::Road);
        scout.spread(false, &player.road_ends, &(state.map.road_sides - state.routes), roads);
        if self.setup.has_ships() {
            // A loose ship can be moved to the front, again and again.
            let ships = player.supply.get(Piece::Ship) + player.open_ships.len().saturating_sub(1) as u8;
            let line = self.setup.mechanics.fortresses.as_ref().map(|fortresses| fortresses.line(seat).sides);
            let open = line.unwrap_or(state.map.ship_sides) - state.routes;
            scout.spread(true, &player.ship_ends, &open, ships);
        }
        let Prospects { sites, prizes, .. } = scout.found;
        let worth = weights.first_site * sites[0].worth
            + weights.second_site * sites[1].worth
            + weights.third_site * sites[2].worth
            + weights.first_prize * prizes[0].worth
            + weights.second_prize * prizes[1].worth;
        Prospects { worth, sites, prizes }
    }
}

impl<'a> Scout<'a> {
    fn new(judge: &'a Judge, table: Table<'a>, seat: Seat, economy: &'a Economy, card_worth: f32) -> Self {
        let (state, player, mechanics) = (table.state, table.player(seat), &table.setup.mechanics);
        let site_share = match (player.has(Piece::Settlement), player.has(Piece::City)) {
            (true, _) => 1.0,
            (false, true) => 1.0 / (1.0 + judge.weights.no_settlement_left),
            (false, false) => 0.0,
        };
        let mut free_sites = state.map.sites;
        table.setup.hooks().for_each(|mechanic| mechanic.adjust_sites(table, seat, &mut free_sites));
        let ends = |rival| state.player(rival).road_ends | state.player(rival).ship_ends;
        let (mut prize_sides, mut chip_sides) = (SideSet::EMPTY, SideSet::EMPTY);
        if mechanics.gifts.is_some() {
            let gifts = &state.special.gifts;
            gifts.chips.iter().for_each(|chip| chip_sides |= Gifts::chip_reach(table.setup, chip));
            prize_sides = chip_sides | gifts.cards;
            prize_sides.extend(gifts.harbors.iter().map(|harbor| harbor.side));
        }
        if let Some(cloth) = &mechanics.cloth {
            let corners = cloth.villages.iter().map(|village| village.corner);
            prize_sides |=
                table.grid().sides_at(corners.filter(|&at| judge.village_gain(state, seat, at) > 0.0));
        }
        let islands = |islands, corner| islands | judge.chart.site(corner).islands;
        Self {
            judge,
            table,
            seat,
            economy,
            card_worth,
            free_sites: if site_share > 0.0 { free_sites - state.crowded } else { CornerSet::EMPTY },
            contested: judge.rivals(seat).fold(CornerSet::EMPTY, |all, rival| all | ends(rival)),
            settled_islands: player.buildings.iter().fold(0, islands),
            site_share,
            prize_sides,
            chip_sides,
            found: Prospects::default(),
        }
    }

    /// Breadth first over `open` sides, with at most `pieces` of one kind.
    fn spread(&mut self, by_ship: bool, ends: &CornerSet, open: &SideSet, pieces: u8) {
        let (state, grid, weights) = (self.table.state, self.table.grid(), self.judge.weights);
        let starts = (*ends - state.buildings) | state.player(self.seat).buildings;
        let mut seen = starts | state.buildings;
        let mut fronts = [[Link::default(); WIDEST_FRONT]; 2];
        let ([front, next], mut width) = (&mut fronts, 0);
        let (mut front, mut next) = (front, next);
        let mut way = Target { by_ship, worth: 1.0, ..Target::default() };
        for at in starts.iter().take(WIDEST_FRONT) {
            self.visit(Target { at, ..way });
            front[width].to = at;
            width += 1;
        }
        let (near, toll) = if by_ship {
            (NEAR_BY_SHIP, weights.ship_distance)
        } else {
            (NEAR_BY_ROAD, weights.road_distance)
        };
        while width > 0 && way.distance < pieces && (way.distance < near || !self.has_enough()) {
            way.distance += 1;
            way.worth /= 1.0 + toll;
            let mut next_width = 0;
            for from in &front[..width] {
                for link in grid.links(from.to).iter().filter(|link| open.contains(link.side)) {
                    let first = if way.distance == 1 { link.side } else { from.side };
                    if by_ship && self.prize_sides.contains(link.side) {
                        self.sail(link.side, Target { at: link.to, first, ..way });
                    }
                    if !seen.contains(link.to) && next_width < WIDEST_FRONT {
                        seen.insert(link.to);
                        self.visit(Target { at: link.to, first, ..way });
                        next[next_width] = Link { side: first, to: link.to };
                        next_width += 1;
                    }
                }
            }
            (front, next, width) = (next, front, next_width);
        }
    }

    fn has_enough(&self) -> bool {
        let Prospects { sites, prizes, .. } = &self.found;
        let has_site = sites[0].worth > 0.0 || self.free_sites.is_empty();
        let has_prizes = !self.prize_sides.is_empty() || !self.table.state.map.fog.is_empty();
        prizes[0].worth > 0.0 || (has_site && !has_prizes)
    }

    /// `way.worth` is the discount for the distance so far.
    #[inline(always)]
    fn visit(&mut self, way: Target) {
        if self.free_sites.contains(way.at) {
            self.weigh_site(way);
        }
        if self.judge.chart.misty.contains(way.at) && way.distance > 0 {
            self.weigh_fog(way);
        }
    }

    fn weigh_fog(&mut self, way: Target) {
        let hexes = self.table.grid().hexes_at(way.at).iter();
        let hidden = hexes.filter(|&&hex| self.table.state.map.fog.contains(hex)).count();
        self.note_prize(way, self.judge.fog_worth(hidden), ReasonCode::Explore);
    }

    fn weigh_site(&mut self, way: Target) {
        let (judge, weights, site) = (self.judge, self.judge.weights, self.judge.chart.site(way.at));
        let (mut gain, mut why) = (1.0 + self.economy.site_worth(site), ReasonCode::Expand);
        if let Some(bonus) = &judge.setup.mechanics.island_bonus
            && site.islands & !self.settled_islands != 0
        {
            (gain, why) = (gain + weights.island_chip * f32::from(bonus.points), ReasonCode::IslandBonus);
        }
        gain = (gain + judge.quest_site_worth(self.table, self.seat, way.at)) * self.site_share;
        let mut worth = gain * way.worth;
        if worth <= self.found.sites[2].worth {
            return;
        }
        if self.contested.contains(way.at) {
            worth /= 1.0 + weights.contested;
        }
        if site.total >= RICH
            && self.table.state.in_setup()
            && self.table.state.map.start_sites.contains(way.at)
        {
            worth /= 1.0 + weights.snapped_up;
        }
        rank(self.table, &mut self.found.sites, Target { worth, gain, why, ..way });
    }

    fn sail(&mut self, side: Side, way: Target) {
        let (gifts, weights) = (&self.table.state.special.gifts, self.judge.weights);
        if self.chip_sides.contains(side) {
            self.note_prize(way, weights.gift_chip, ReasonCode::Gift);
        } else if gifts.cards.contains(side) {
            self.note_prize(way, self.card_worth, ReasonCode::Gift);
        } else if gifts.harbors.iter().any(|harbor| harbor.side == side) {
            self.note_prize(way, weights.gift_harbor * self.judge.horizon, ReasonCode::Gift);
        }
        self.note_prize(
            way,
            self.judge.village_gain(self.table.state, self.seat, way.at),
            ReasonCode::Village,
        );
    }

    fn note_prize(&mut self, way: Target, gain: f32, why: ReasonCode) {
        rank(self.table, &mut self.found.prizes, Target { worth: gain * way.worth, gain, why, ..way });
    }
}

/// Keeps the best targets. Two on neighbouring corners are one chance, so only the better stays.
#[inline]
fn rank(table: Table, best: &mut [Target; 3], target: Target) {
    if target.worth <= best[2].worth {
        return;
    }
    let links = table.grid().links(target.at);
    let clashes = |other: &Target| {
        other.worth > 0.0 && (other.at == target.at || links.iter().any(|link| link.to == other.at))
    };
    if best.iter().any(|other| other.worth >= target.worth && clashes(other)) {
        return;
    }
    let mut place = best.iter().position(clashes).unwrap_or(2);
    while place > 0 && best[place - 1].worth < target.worth {
        best[place] = best[place - 1];
        place -= 1;
    }
    best[place] = target;
}
