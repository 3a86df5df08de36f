//! Evaluations that a search has already made. Its trials differ mostly in the hands, which none depends on.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::BuildHasherDefault;
use std::rc::Rc;

use super::evaluator::{Evaluation, Evaluator};
use crate::game::{Key, Seat, State};

/// For evaluators with the same weights.
#[derive(Default)]
pub(crate) struct Memo {
    pub evaluations: Table<Rc<Evaluation>>,
    /// By the key of the position before, and the action.
    pub after_routes: Table<AfterRoute>,
}

/// All that goes into a position's value but the hand, once a road or ship is built or moved.
#[derive(Clone)]
pub(crate) struct AfterRoute {
    pub evaluation: Rc<Evaluation>,
    pub rivals: f32,
    pub bonus: f32,
}

pub(crate) struct Table<T>(RefCell<HashMap<Key, T, BuildHasherDefault<Key>>>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T: Clone> Table<T> {
    #[inline]
    pub(crate) fn get(&self, key: Key) -> Option<T> {
        self.0.borrow().get(&key).cloned()
    }

    #[inline]
    pub(crate) fn insert(&self, key: Key, value: T) {
        self.0.borrow_mut().insert(key, value);
    }
}

impl Evaluator<'_> {
    /// [`Self::evaluate`], from the memo if there is one.
    pub(crate) fn recall(&self, state: &State, seat: Seat) -> Rc<Evaluation> {
        let Some(memo) = self.memo else { return Rc::new(self.evaluate(state, seat)) };
        let key = self.key(state, seat);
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
        let (mut key, mut all_cards) = (state.pieces_key.with(self.site_cache.key), state.deck);
        for other in self.setup.seats().map(|other| state.player(other)) {
            key = key.with(u16::from_le_bytes([other.knights, other.chips]));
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
        let key = key.with((facts, self.horizon.to_bits(), player.rates, player.cards, all_cards));
        self.setup.mechanics.add_to_key(state, key)
    }
}
