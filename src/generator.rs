//! The source of chance. One seed gives the same numbers on every platform.

use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// Its state is four 32-bit words, which survive any JSON tool; 64-bit ones would be rounded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Generator(Xoshiro128PlusPlus);

impl Generator {
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn from_entropy() -> Result<Self, getrandom::Error> {
        getrandom::u64().map(Self::seeded)
    }

    /// A number in `0..bound`. The bias is under `bound` in four billion.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn choose<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// An index into `weights`, each as likely as its weight.
    #[inline]
    pub fn weighted(&mut self, weights: &[u8]) -> Option<usize> {
        let mut ticket = self.below(weights.iter().map(|&weight| usize::from(weight)).sum());
        weights.iter().position(|&weight| match ticket.checked_sub(weight.into()) {
            Some(rest) => {
                ticket = rest;
                false
            }
            None => true,
        })
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The all-zero state never changes. No seed leads to it, but a damaged save can hold it.
    pub(crate) fn is_stuck(&self) -> bool {
        let mut next = self.clone();
        next.0.next_u32();
        next == *self
    }
}
