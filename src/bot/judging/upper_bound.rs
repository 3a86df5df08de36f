//! The most that a seat could still do in its turn. A count may be too high, but not too low.
//!
//! The search for a sure win asks this of every position, so its cost depends on how seldom the answer is yes.

use super::economy::KINDS;
use super::mechanics::{Valuation, any_mechanic, each_mechanic};
use crate::board::{CornerSet, Hand, HarborKind, Resource};
use crate::bot::knowing::bank::bank_credit;
use crate::bot::knowing::reach::{Reach, could_lengthen};
use crate::game::{CARD_COST, Card, Cards, Pending, Piece, Position, Seat, Stage};
use crate::tally::Kind;

/// What a mechanic adds to the points in reach if its own ending is in reach, and if it withholds the win.
pub(crate) const ENDS_GAME: i32 = 100_000;
pub(crate) const BARS_WIN: i32 = -1_000;

/// One way to spend the turn: one development card at most, some buildings, and what is left for the rest.
#[derive(Clone, Copy)]
pub(crate) struct UpperBound<'a> {
    pub position: Position<'a>,
    pub seat: Seat,
    pub hand: Hand,
    pub rates: Hand,
    /// Cards of any kind that may yet come to hand.
    pub extra: u8,
    pub free_routes: u8,
    /// The price of the buildings, and of the points that were `bought` from a mechanic.
    spent: Hand,
    bought: u8,
    cities: u8,
    pub settlements: u8,
    pub has_knight: bool,
    pub can_steal: bool,
}

/// False only if no line of play wins the turn for the seat without a lucky draw.
pub(crate) fn could_win(position: Position, seat: Seat) -> bool {
    let (state, player) = (position.state, position.player(seat));
    let mut bound = UpperBound {
        position,
        seat,
        hand: player.hand,
        rates: position.rates(seat),
        extra: 0,
        free_routes: 0,
        spent: Hand::EMPTY,
        bought: 0,
        cities: 0,
        settlements: 0,
        has_knight: false,
        can_steal: false,
    };
    for pending in &state.pending {
        match *pending {
            Pending::Pick { count, .. } => bound.extra += count,
            Pending::RoadBuilding { left } => bound.free_routes += left,
            Pending::MoveRobber | Pending::Steal { .. } => {
                (bound.extra, bound.can_steal) = (bound.extra + 1, true)
            }
            _ => {}
        }
    }
    each_mechanic!(position.setup, |mechanic| mechanic.adjust_bound(&mut bound));
    let playable = if state.turn.card_played { Cards::EMPTY } else { player.cards - player.new_cards };
    let with_monopoly = |&kind: &Resource| {
        let all = position.setup.seats().map(|holder| state.player(holder).hand.get(kind)).sum::<u8>();
        UpperBound { hand: bound.hand + Hand::of(kind, all - bound.hand.get(kind)), ..bound }.could_win()
    };
    bound.could_win()
        || any_mechanic!(position.setup, |mechanic| mechanic.could_win_by_buying(&bound))
        || playable.kinds().any(|card| match card {
            Card::Knight => {
                UpperBound { extra: bound.extra + 1, has_knight: true, can_steal: true, ..bound }.could_win()
            }
            Card::YearOfPlenty => UpperBound { extra: bound.extra + 2, ..bound }.could_win(),
            Card::RoadBuilding => UpperBound { free_routes: 2, ..bound }.could_win(),
            Card::Monopoly => Resource::ALL.iter().any(with_monopoly),
            Card::VictoryPoint => false,
        })
}

impl UpperBound<'_> {
    /// How often the seat could pay the price, beside its buildings. Before the roll it can buy nothing.
    pub(crate) fn times(&self, price: Hand) -> u8 {
        let (mut count, mut cost) = (0, self.spent + price);
        // No supply of pieces is larger, and a count of cards must not overflow.
        while count < 15
            && self.position.state.stage == Stage::Main
            && cost.saturating_sub(self.hand).total()
                <= bank_credit(self.hand.saturating_sub(cost), self.rates) + self.extra
        {
            (count, cost) = (count + 1, cost + price);
        }
        count
    }

    /// `None` if the seat cannot pay for the points.
    pub(crate) fn after_buying(self, price: Hand, points: u8) -> Option<Self> {
        (self.times(price) > 0).then_some(Self {
            spent: self.spent + price,
            bought: self.bought + points,
            ..self
        })
    }

    /// How many roads, how many ships, and how many of the two together it could put in new places.
    fn routes(&self) -> [u8; 3] {
        let (state, player) = (self.position.state, self.position.player(self.seat));
        let [roads, ships] = [Piece::Road, Piece::Ship]
            .map(|piece| (self.times(piece.cost()) + self.free_routes).min(player.supply.get(piece)));
        let cards = (self.hand.total() + self.extra).saturating_sub(self.spent.total());
        let bought = self.times(Hand::one(Resource::Lumber)).min(cards / 2);
        let moves =
            u8::from(state.stage == Stage::Main && !state.turn.ship_moved && !player.open_ships.is_empty());
        [roads, ships + moves, (roads + ships).min(bought + self.free_routes) + moves]
    }

    /// Where its ships could go.
    pub(crate) fn sea_reach(&self) -> Reach {
        let [_, ships, all] = self.routes();
        match self.settlements {
            0 => Reach::by(Piece::Ship, self.position, self.seat, ships),
            _ => Reach::by_both(self.position, self.seat, all),
        }
    }

    /// Where it could settle. Only past a new settlement can a road go on as ships.
    pub(crate) fn sites(&self) -> CornerSet {
        let (Self { position, seat, .. }, [roads, ships, all]) = (*self, self.routes());
        let corners = match self.settlements {
            0 | 1 => {
                Reach::by(Piece::Road, position, seat, roads).corners
                    | Reach::by(Piece::Ship, position, seat, ships).corners
            }
            _ => Reach::by_both(position, seat, all).corners,
        };
        let mut sites = position.state.map.sites;
        position.setup.hooks().for_each(|mechanic| mechanic.adjust_sites(position, seat, &mut sites));
        (sites & corners) - position.state.crowded - position.state.blockers
    }

    /// With any number of settlements and cities.
    pub(crate) fn could_win(mut self) -> bool {
        let (position, player) = (self.position, self.position.player(self.seat));
        loop {
            // Cheaper cards buy more ships, which may reach more harbors.
            let mut rates = Hand::EMPTY;
            while rates != self.rates {
                rates = self.rates;
                each_mechanic!(position.setup, |mechanic| {
                    mechanic.harbors_in_reach(&self).kinds().for_each(|kind| self.use_harbor(kind))
                });
            }
            let fallen = (position.state.fallen & player.buildings).len() as u8;
            let cities = self.times(Piece::City.cost()).min(player.supply.get(Piece::City) + fallen);
            let mut bound = self;
            for _ in 0..=cities.min(player.settlements().len() as u8 + self.settlements) {
                let has_pieces = bound.settlements <= player.supply.get(Piece::Settlement) + bound.cities;
                if has_pieces && bound.scores_enough() {
                    return true;
                }
                (bound.cities, bound.spent) = (bound.cities + 1, bound.spent + Piece::City.cost());
            }
            if self.times(Piece::Settlement.cost()) == 0 {
                return false;
            }
            (self.settlements, self.spent) = (self.settlements + 1, self.spent + Piece::Settlement.cost());
            let sites = self.sites();
            if sites.len() < self.settlements.into() {
                return false;
            }
            let is_near = |side| position.grid().ends(side).iter().any(|&end| sites.contains(end));
            for harbor in position.state.map.harbors.iter().filter(|harbor| is_near(harbor.side)) {
                self.use_harbor(harbor.kind);
            }
        }
    }

    fn use_harbor(&mut self, kind: HarborKind) {
        self.rates = match kind.resource() {
            Some(kind) => self.rates.without(kind) + Hand::of(kind, 2),
            None => self.rates - self.rates.saturating_sub(Hand::new([3; KINDS])),
        }
    }

    fn scores_enough(&self) -> bool {
        let (Position { setup, state }, seat) = (self.position, self.seat);
        let (knights, mut rivals) =
            (state.player(seat).knights, setup.seats().filter(|&other| other != seat));
        let mut points =
            i32::from(self.position.points(seat)) + i32::from(self.settlements + self.cities + self.bought);
        if self.has_knight && setup.scenario.largest_army && state.largest_army != Some(seat) {
            points +=
                2 * i32::from(knights >= 2 && rivals.all(|rival| knights >= state.player(rival).knights));
        }
        if state.deck.total() == state.deck.get(Card::VictoryPoint) {
            points += i32::from(self.times(CARD_COST).min(state.deck_size()));
        }
        each_mechanic!(setup, |mechanic| points += mechanic.points_in_reach(self));
        match i32::from(setup.rules.target_of(seat)) - points {
            ..=0 => true,
            1 | 2 => {
                setup.scenario.longest_route && state.longest_route != Some(seat) && self.could_take_route()
            }
            _ => false,
        }
    }

    fn could_take_route(&self) -> bool {
        let (Self { position, seat, .. }, [.., routes]) = (*self, self.routes());
        let sites = if self.settlements > 0 { self.sites() } else { CornerSet::EMPTY };
        let rivals =
            position.setup.seats().filter(|&other| other != seat).map(|other| position.player(other));
        // A settlement may cut a rival's route.
        let uncut = rivals.filter(|rival| {
            sites.iter().all(|site| {
                position.grid().count_at(site, &rival.roads).max(position.grid().count_at(site, &rival.ships))
                    < 2
            })
        });
        let length = uncut.map(|rival| rival.route_length).fold(4, u8::max) + 1;
        could_lengthen(position, seat, length, routes, sites)
    }
}
