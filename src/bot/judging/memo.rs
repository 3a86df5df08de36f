//! Evaluations that a search has already made. Its trials differ mostly in the hands, which none depends on.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::BuildHasherDefault;
use std::rc::Rc;

use super::evaluator::{Evaluation, Evaluator};
use super::mechanics::{Valuation, each_mechanic};
use crate::board::Hand;
use crate::game::{Key, Seat, State};

/// A table that has grown this large starts again, which keeps a long search to a few megabytes.
const MOST_ENTRIES: usize = 3000;
/// Growing is slow, and most searches need this many.
const FIRST_ENTRIES: usize = 200;

/// For evaluators with the same weights.
#[derive(Default)]
pub(crate) struct Memo {
    pub evaluations: Table<Rc<Evaluation>>,
    /// By the key of the position before, and the action.
    pub moves: Table<After>,
}

/// All that goes into a position's value but the hand, once a move is made.
#[derive(Clone)]
pub(crate) struct After {
    pub evaluation: Rc<Evaluation>,
    pub rivals: f32,
    pub bonus: f32,
}

pub(crate) struct Table<T>(RefCell<HashMap<Key, T, BuildHasherDefault<Key>>>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(RefCell::new(HashMap::with_capacity_and_hasher(FIRST_ENTRIES, BuildHasherDefault::new())))
    }
}

impl<T: Clone> Table<T> {
    #[inline]
    pub(crate) fn get(&self, key: Key) -> Option<T> {
        self.0.borrow().get(&key).cloned()
    }

    #[inline]
    pub(crate) fn insert(&self, key: Key, value: T) {
        let mut entries = self.0.borrow_mut();
        if entries.len() == MOST_ENTRIES {
            entries.clear();
        }
        entries.insert(key, value);
    }
}

impl Evaluator<'_> {
    /// [`Self::evaluate`], from the memo if there is one.
    #[inline(always)]
    pub(crate) fn recall(&self, state: &State, seat: Seat) -> Rc<Evaluation> {
        self.recall_by(self.key(state, seat), state, seat)
    }

    pub(crate) fn recall_by(&self, key: Key, state: &State, seat: Seat) -> Rc<Evaluation> {
        let Some(memo) = self.memo else { return Rc::new(self.evaluate(state, seat)) };
        if let Some(known) = memo.evaluations.get(key) {
            debug_assert!(*known == self.evaluate(state, seat), "the key lacks something");
            return known;
        }
        let evaluation = Rc::new(self.evaluate(state, seat));
        memo.evaluations.insert(key, evaluation.clone());
        evaluation
    }

    /// Stands for all that the seat's evaluation and the others' public points depend on.
    pub(crate) fn key(&self, state: &State, seat: Seat) -> Key {
        let player = state.player(seat);
        let (mut knights, mut chips, mut all_cards) = (0_u64, 0_u64, state.deck);
        for other in self.setup.seats().map(|other| state.player(other)) {
            (knights, chips) = (knights << 8 | u64::from(other.knights), chips << 8 | u64::from(other.chips));
            all_cards += other.cards;
        }
        let blocked = state.robber.hex().filter(|hex| state.hex_yields[hex.index()][seat.index()] > 0);
        let holder = |holder: Option<Seat>| holder.map_or(u8::MAX, |seat| seat.0);
        let facts = u64::from_le_bytes([
            seat.0,
            blocked.map_or(u8::MAX, |hex| hex.0),
            holder(state.longest_route),
            holder(state.largest_army),
            state.in_setup().into(),
            (state.deck_size() > 0).into(),
            player.kept_harbors.total(),
            0,
        ]);
        let cards = (player.cards, all_cards, Hand::new(player.rates));
        let mut key = state.pieces_key.with((
            self.site_cache.key,
            facts,
            self.horizon.to_bits(),
            knights,
            chips,
            cards,
        ));
        each_mechanic!(self.setup, |mechanic| key = mechanic.extend_key(state, seat, key));
        self.setup.mechanics.add_to_key(state, key)
    }
}
