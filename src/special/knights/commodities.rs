//! Where commodities come from, and what the bank asks for a card (K7, K9, K12, K13).

use crate::board::{Hand, HarborKind, Hex, Resource, Terrain};
use crate::game::{BANK_RATE, PickReason, Play, Position, Refusal, Seat, SeatSet};
use crate::tally::Kind;
use crate::vocabulary::{KnightsRefusal, Track};

/// One of each.
pub(crate) const RESOURCES: Hand = Hand::new([1; 5]);
pub(crate) const COMMODITIES: Hand = Hand::new([0, 0, 0, 0, 0, 1, 1, 1]);

pub(crate) const BEST_RATE: u8 = 2;
const HARBOR_RATE: u8 = 3;

pub(super) fn require_resource(kind: Resource) -> Result<(), Refusal> {
    KnightsRefusal::NeedsResource.unless(RESOURCES.has(kind))
}

impl Position<'_> {
    /// Turns the second card of each of the seat's cities on the hex into a commodity, where it has one.
    pub(super) fn refine(self, seat: Seat, hex: Hex, cards: &mut Hand) {
        let (resource, commodity) = match self.state.map.face(hex).terrain {
            Terrain::Forest => (Resource::Lumber, Resource::Paper),
            Terrain::Pasture => (Resource::Wool, Resource::Cloth),
            Terrain::Mountains => (Resource::Ore, Resource::Coin),
            _ => return,
        };
        let corners = self.grid().corners_of(hex).into_iter();
        let cities = corners.filter(|&corner| self.player(seat).cities.contains(corner)).count() as u8;
        *cards = *cards - Hand::of(resource, cities) + Hand::of(commodity, cities);
    }

    /// `usual` has the harbors' rates for the five resources.
    pub(super) fn rates_with_commodities(self, seat: Seat, usual: Hand) -> Hand {
        let (map, expansion) = (&self.state.map, &self.state.expansion);
        let mut buildings = self.player(seat).buildings.iter();
        let commodity_rate = if self.has_ability(seat, Track::Trade) {
            BEST_RATE
        } else if Hand::new([HARBOR_RATE; 5]).covers(usual)
            && buildings.any(|corner| map.harbor_at(self.grid(), corner) == Some(HarborKind::Any))
        {
            HARBOR_RATE
        } else {
            BANK_RATE
        };
        let merchant = expansion.merchant.filter(|&(owner, _)| owner == seat);
        let merchant = merchant.and_then(|(_, hex)| map.face(hex).terrain.resource());
        let rate = |kind| {
            if merchant == Some(kind) || (seat == self.active() && expansion.fleets.has(kind)) {
                BEST_RATE
            } else if COMMODITIES.has(kind) {
                commodity_rate
            } else {
                usual.get(kind)
            }
        };
        Resource::EXTENDED.iter().fold(Hand::EMPTY, |rates, &kind| rates + Hand::of(kind, rate(kind)))
    }

    /// All that the seat's opponents hold between them. Anyone can work that out from the bank.
    pub(crate) fn held_by_others(self, seat: Seat) -> Hand {
        self.setup.bank.saturating_sub(self.state.bank + self.player(seat).hand)
    }
}

impl Play<'_> {
    pub(super) fn open_aqueducts(&mut self, unpaid: SeatSet) {
        let owed = unpaid.filter(|seat| self.position().has_ability(seat, Track::Science));
        for seat in self.setup.in_order(self.active()).rev().filter(|&seat| owed.contains(seat)) {
            self.owe_picks(seat, 1, PickReason::Aqueduct);
        }
    }
}
