//! What progress cards are worth in the hand. A card is played when that gains more than keeping it.

use super::Standpoint;
use crate::board::{Hex, Resource};
use crate::bot::best::best;
use crate::bot::judging::float::Bounded;
use crate::special::knights::{PROGRESS_LIMIT, ProgressCards};
use crate::vocabulary::ProgressCard::{self, *};

/// What a card fresh from a deck is worth.
pub(super) const USUAL_CARD: f32 = 0.45;
/// By their number, how many cards a hand is worth. A full one wastes the next draw.
const ROOM: [f32; PROGRESS_LIMIT as usize + 1] = [0.0, 1.0, 2.0, 2.85, 3.3];
/// How far a card counts that has nothing to be used on at present.
const IDLE: f32 = 0.4;

impl Standpoint<'_> {
    /// What a good play of the card brings.
    fn usual_worth(&self, card: ProgressCard) -> f32 {
        let table = f32::from(self.position.setup.rules.players) / 4.0;
        let hexes_of = |kind| {
            let yields_it = |&hex: &Hex| self.position.state.map.face(hex).terrain.resource() == Some(kind);
            self.position.settled_hexes(self.seat).iter().filter(yields_it).count() as f32
        };
        match card {
            Merchant => 0.7,
            Alchemist => 0.6,
            Inventor | MasterMerchant => 0.5,
            Deserter | Spy => 0.45,
            RoadBuilding | Smith => 0.4,
            Crane | Warlord => 0.25,
            Diplomat | MerchantFleet => 0.2,
            // Medicine also counts by making the next city cheaper.
            Engineer | Intrigue | Medicine => 0.14,
            Irrigation => 0.22 * hexes_of(Resource::Grain),
            Mining => 0.22 * hexes_of(Resource::Ore),
            Bishop | ResourceMonopoly => 0.6 * table,
            TradeMonopoly | Wedding => 0.5 * table,
            CommercialHarbor | Saboteur => 0.3 * table,
            Printer | Constitution => 0.0,
        }
    }

    /// Cards that wait for their moment lose their use as the end nears.
    pub(super) fn kept_worth(&self, cards: ProgressCards) -> f32 {
        let (mut count, mut sum) = (0, 0.0);
        for card in cards.kinds().filter(|card| !card.is_point()) {
            count += usize::from(cards.get(card));
            sum += f32::from(cards.get(card)) * self.usual_worth(card);
        }
        let mean = sum / count.max(1) as f32;
        self.weights.keeping * self.horizon.at_most(1.0) * mean * ROOM[count.min(ROOM.len() - 1)]
    }

    /// For choosing among cards: which to take, and which to give up.
    pub(super) fn promise(&self, card: ProgressCard) -> f32 {
        let Self { position, seat, .. } = *self;
        let has_use = match card {
            MasterMerchant | Wedding | Saboteur => !position.ahead_of(seat).is_empty(),
            Engineer => !position.wall_places(seat).is_empty(),
            Medicine => !position.city_places(seat).is_empty(),
            Smith | Warlord => !self.realm.knights.is_empty(),
            _ => true,
        };
        let worth = if card == Medicine { USUAL_CARD } else { self.usual_worth(card) };
        worth * if has_use { 1.0 } else { IDLE }
    }

    /// The card to discard, if the turn cannot end without that.
    pub(super) fn surplus_card(&self) -> Option<ProgressCard> {
        let is_over = self.position.is_over_progress_limit(self.seat);
        is_over.then(|| best(self.realm.hand().map(|card| (card, -self.promise(card))))).flatten()
    }
}
