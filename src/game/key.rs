//! A short stand-in for a position, by which a search knows that it has been there.

use std::hash::{Hash, Hasher};

/// Two keys made of different things are equal about once in 2^64.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    #[inline]
    #[must_use]
    pub(crate) fn with(mut self, part: impl Hash) -> Self {
        part.hash(&mut self);
        self
    }

    /// Adds a part, or takes it away again. Such parts may come in any order.
    #[inline]
    pub(crate) fn toggle(&mut self, part: u32) {
        self.0 ^= Self::default().with((part, part)).0;
    }
}

impl Hasher for Key {
    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = (self.0 ^ !word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = product ^ product >> 29;
    }

    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.write_u64(u64::from_le_bytes(word)));
        if !rest.is_empty() {
            self.write_u64(rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }
}
