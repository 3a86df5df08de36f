//! Each seat's chance of winning: a softmax over the strengths that a learned network gives them.

pub(crate) mod features;
mod fitted;
pub(crate) mod knights;
pub(crate) mod network;

use features::{Features, Standings, Unseen};
pub use fitted::FITTED;
use network::Network;

use super::evaluator::{Evaluation, Evaluator};
use crate::board::Hand;
use crate::bot::knowing::sites::SiteCache;
use crate::bot::skill::Skill;
use crate::bot::weights::Weights;
use crate::game::{Cards, Position, Seat, SeatSet, State};

/// As `viewer` would put them, who sees its own cards and counts the others'.
pub(crate) fn chances_in(position: Position, site_cache: &SiteCache, viewer: Option<Seat>) -> Vec<f64> {
    chances_hiding(position, site_cache, hidden_from(position, viewer))
}

/// With every card face up, as they are in a trial's guess.
pub(crate) fn open_chances(position: Position, site_cache: &SiteCache) -> Vec<f64> {
    chances_hiding(position, site_cache, SeatSet::EMPTY)
}

/// The seats whose cards the viewer cannot see.
pub fn hidden_from(position: Position, viewer: Option<Seat>) -> SeatSet {
    position.setup.all_seats().filter(|seat| Some(seat) != viewer)
}

fn chances_hiding(position: Position, site_cache: &SiteCache, hidden: SeatSet) -> Vec<f64> {
    shares_of_the_win(position).unwrap_or_else(|| match position.setup.expansion() {
        Some(_) => knights::FITTED.chances(&knights::features(position, hidden)),
        None => FITTED.chances(&features_hiding(position, site_cache, hidden)),
    })
}

/// By seat, if the game is over.
pub fn shares_of_the_win(position: Position) -> Option<Vec<f64>> {
    let winners = position.state.outcome()?.winners;
    let share = |seat| f64::from(winners.contains(seat)) / winners.iter().count() as f64;
    Some(position.setup.seats().map(share).collect())
}

/// By seat. No guess at the `hidden` seats' cards has any part in them.
pub(crate) fn features_hiding(
    Position { setup, state }: Position,
    site_cache: &SiteCache,
    hidden: SeatSet,
) -> Vec<Features> {
    let (mut state, mut unseen) = (*state, Unseen::default());
    for seat in hidden.iter() {
        let player = state.player_mut(seat);
        let resources: Hand = std::mem::replace(&mut player.hand, player.seen) - player.seen;
        let cards = std::mem::replace(&mut player.cards, Cards::EMPTY);
        (unseen.resources[seat.index()], unseen.held[seat.index()]) = (resources.total(), cards.total());
        unseen.resource_pool += resources;
        // Set aside in the deck, they are among the unseen and yet not for sale.
        state.deck += cards;
        state.reserved_cards += cards.total();
    }
    unseen.card_pool = state.deck;
    features_of(Position::new(setup, &state), site_cache, &unseen)
}

fn features_of(position: Position, site_cache: &SiteCache, unseen: &Unseen) -> Vec<Features> {
    let evaluator = Evaluator::new(position, site_cache, &Weights::TUNED, Skill::ROLLOUT, Seat(0));
    let standings = Standings::new(&evaluator, position, unseen, false);
    let of_seat = |seat| standings.features(seat, &evaluator.evaluate(position.state, seat));
    position.setup.seats().map(of_seat).collect()
}

impl Evaluator<'_> {
    /// The logarithm of the seat's odds of winning, were its turn to end in a previewed state.
    /// Unless the seat watches its rivals, it is the logarithm of its chance, as far as its own features tell.
    pub(crate) fn log_odds(&self, state: &State, own: &Evaluation) -> f32 {
        let mut unseen = Unseen::default();
        unseen.drawn[self.seat.index()] = state.reserved_cards.saturating_sub(self.reserved_cards);
        unseen.card_pool =
            self.rivals(self.seat).fold(state.deck, |pool, seat| pool + state.player(seat).cards);
        let standings = Standings::new(self, Position::new(self.setup, state), &unseen, true);
        let strength =
            |seat, evaluation: &Evaluation| self.network.run(&standings.features(seat, evaluation)).strength;
        let of_rival = |rival| strength(rival, &self.recall(state, rival)).exp();
        let against =
            if self.skill.watches_rivals { self.rivals(self.seat).map(of_rival).sum() } else { 1.0_f32 };
        strength(self.seat, own) - against.ln()
    }
}
