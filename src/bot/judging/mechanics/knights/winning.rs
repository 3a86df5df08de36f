//! The expansion's part in the search for a sure win. A win that needs a knight, or a new ability, is left to the plans.

use super::goals::price;
use super::haul;
use super::improvements::{METROPOLIS, deciding_level, spent};
use crate::board::{Hand, Resource};
use crate::bot::judging::upper_bound::UpperBound;
use crate::game::{Pending, Piece, Position, Seat, State};
use crate::special::knights::{BEST_RATE, COMMODITIES, MEDICINE_COST, RESOURCES};
use crate::tally::Kind;
use crate::vocabulary::KnightsAction::{self, *};
use crate::vocabulary::{KnightsPending, ProgressCard, Track};

/// Whether the table has counted all that the seat guesses a monopoly would bring.
fn is_counted(position: Position, seat: Seat, kind: Resource, most: u8) -> bool {
    let mut rivals = position.setup.seats().filter(|&other| other != seat).map(|it| position.player(it));
    rivals.all(|rival| rival.seen.get(kind) >= rival.hand.get(kind).min(most))
}

/// Adds the cards that the seat's progress cards could bring or save.
pub(super) fn add_cards(bound: &mut UpperBound) {
    let UpperBound { position, seat, rates, .. } = *bound;
    let richest = |kinds: Hand, most| {
        let counted = kinds.kinds().filter(|&kind| is_counted(position, seat, kind, most));
        counted.map(|kind| haul(position, seat, kind, most)).max().unwrap_or(0)
    };
    // The most that 2:1 for one kind could add to what the bank gives.
    let saved = |hand: Hand| {
        let gain = |kind, count: u8| count / BEST_RATE - count / rates.get(kind);
        hand.kinds()
            .map(|kind| gain(kind, hand.get(kind)).max(gain(kind, hand.get(kind) - 1)))
            .max()
            .unwrap_or(0)
    };
    let windfall = |kind| Hand::of(kind, position.windfall(seat, kind));
    // The green cards come first, so what they bring can be traded.
    for card in position.realm(seat).hand() {
        match card {
            ProgressCard::Medicine => bound.hand += Piece::City.cost() - MEDICINE_COST,
            ProgressCard::Irrigation => bound.hand += windfall(Resource::Grain),
            ProgressCard::Mining => bound.hand += windfall(Resource::Ore),
            ProgressCard::RoadBuilding => bound.free_routes += 2,
            ProgressCard::Merchant => bound.extra += saved(bound.hand.usual()),
            ProgressCard::MerchantFleet => bound.extra += saved(bound.hand),
            ProgressCard::ResourceMonopoly => bound.extra += richest(RESOURCES, 2),
            ProgressCard::TradeMonopoly => bound.extra += richest(COMMODITIES, 1),
            _ => {}
        }
    }
    if let Some(KnightsPending::Take { left, .. }) = position.question() {
        bound.extra += left;
    }
}

/// The level that would bring the seat the track's metropolis.
fn winning_level(position: Position, seat: Seat, track: Track) -> Option<u8> {
    deciding_level(position, track).filter(|_| position.metropolis_holder(track) != Some(seat))
}

/// The merchant's, if the seat can take it.
pub(super) fn points_in_reach(&UpperBound { position, seat, .. }: &UpperBound) -> i32 {
    let has_merchant = position.state.expansion.merchant.is_some_and(|(owner, _)| owner == seat);
    i32::from(!has_merchant && position.realm(seat).progress.has(ProgressCard::Merchant))
}

/// Whether the turn could be won with the metropolises of one or more of the tracks.
pub(super) fn could_win_by_levels(bound: &UpperBound, tracks: &[Track]) -> bool {
    let (UpperBound { position, seat, .. }, Some((&track, others))) = (*bound, tracks.split_first()) else {
        return false;
    };
    let richer = winning_level(position, seat, track).and_then(|goal| {
        let paid =
            spent(position.level(seat, track)) + position.realm(seat).progress.get(ProgressCard::Crane);
        bound.after_buying(Hand::of(track.commodity(), spent(goal).saturating_sub(paid)), METROPOLIS as u8)
    });
    richer.is_some_and(|richer| richer.could_win() || could_win_by_levels(&richer, others))
        || could_win_by_levels(bound, others)
}

pub(super) fn add_prices(position: Position, seat: Seat, prices: &mut Vec<Hand>) {
    let cards = position.realm(seat).progress;
    for &track in Track::ALL.iter().filter(|&&track| may_help(position, seat, Improve { track })) {
        prices.push(price(position, seat, Improve { track }));
        prices.extend(cards.has(ProgressCard::Crane).then(|| price(position, seat, PlayCrane { track })));
    }
    prices.extend(cards.has(ProgressCard::Medicine).then_some(MEDICINE_COST));
}

/// Whether the action could be a step to a win, with no guess in it.
pub(super) fn may_help(position: Position, seat: Seat, action: KnightsAction) -> bool {
    match action {
        Improve { track } | PlayCrane { track } => winning_level(position, seat, track).is_some(),
        PlayResourceMonopoly { resource } => is_counted(position, seat, resource, 2),
        PlayTradeMonopoly { resource } => is_counted(position, seat, resource, 1),
        PlayMerchantFleet { resource } => position.player(seat).hand.get(resource) >= BEST_RATE,
        PlaceMetropolis { .. } | Take { .. } => true,
        PlayIrrigation | PlayMedicine { .. } | PlayMining | PlayMerchant { .. } => true,
        _ => false,
    }
}

pub(super) fn forget_secrets(state: &mut State, seat: Seat) {
    let realm = &mut state.expansion.realms[seat.index()];
    realm.hand().for_each(|card| realm.progress.remove(card));
    state.pending.retain(|pending| !matches!(pending, Pending::Knights(KnightsPending::Take { .. })));
}
