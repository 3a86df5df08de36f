//! Places as small indices into a [`Grid`](super::Grid), and fixed-size sets of them.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

pub trait Place: Copy + fmt::Debug {
    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! place {
    ($name:ident($repr:ty)) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub $repr);

        impl $name {
            #[inline]
            pub fn index(self) -> usize {
                self.0.into()
            }
        }

        impl Place for $name {
            #[inline]
            fn from_index(index: usize) -> Self {
                Self(index as $repr)
            }
            #[inline]
            fn index(self) -> usize {
                self.index()
            }
        }
    };
}

place!(Hex(u8));
place!(Corner(u16));
place!(Side(u16));

// The largest map has 144 hexes, 336 corners and 479 sides.
pub(crate) type HexSet = Set<Hex, 3>;
pub type CornerSet = Set<Corner, 6>;
pub type SideSet = Set<Side, 8>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<P, const WORDS: usize>([u64; WORDS], PhantomData<P>);

impl<P: Place, const WORDS: usize> Set<P, WORDS> {
    pub(crate) const EMPTY: Self = Self([0; WORDS], PhantomData);

    #[inline]
    pub fn contains(&self, place: P) -> bool {
        self.0[place.index() / 64] >> (place.index() % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn insert(&mut self, place: P) {
        self.0[place.index() / 64] |= 1 << (place.index() % 64);
    }

    #[inline]
    pub(crate) fn insert_if(&mut self, place: P, condition: bool) {
        self.0[place.index() / 64] |= u64::from(condition) << (place.index() % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, place: P) {
        self.0[place.index() / 64] &= !(1 << (place.index() % 64));
    }

    #[inline]
    #[must_use]
    pub(crate) fn without(mut self, place: P) -> Self {
        self.remove(place);
        self
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    /// The places in index order, which for hexes is reading order.
    #[inline]
    pub fn iter(&self) -> Places<P, WORDS> {
        self.into_iter()
    }
}

pub struct Places<P, const WORDS: usize> {
    set: Set<P, WORDS>,
    word: usize,
    bits: u64,
}

impl<P: Place, const WORDS: usize> Iterator for Places<P, WORDS> {
    type Item = P;

    #[inline]
    fn next(&mut self) -> Option<P> {
        while self.bits == 0 {
            self.bits = *self.set.0.get(self.word + 1)?;
            self.word += 1;
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(P::from_index(self.word * 64 + bit))
    }
}

impl<P: Place, const WORDS: usize> IntoIterator for Set<P, WORDS> {
    type Item = P;
    type IntoIter = Places<P, WORDS>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        Places { set: self, word: 0, bits: self.0[0] }
    }
}

impl<P: Place, const WORDS: usize> Extend<P> for Set<P, WORDS> {
    #[inline]
    fn extend<I: IntoIterator<Item = P>>(&mut self, places: I) {
        places.into_iter().for_each(|place| self.insert(place));
    }
}

impl<P: Place, const WORDS: usize> FromIterator<P> for Set<P, WORDS> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = P>>(places: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(places);
        set
    }
}

impl<P: Place, const WORDS: usize> Default for Set<P, WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<P: Place, const WORDS: usize> fmt::Debug for Set<P, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident, $assign_trait:ident::$assign:ident, $combine:expr) => {
        impl<P: Place, const WORDS: usize> $trait for Set<P, WORDS> {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| $combine(self.0[word], other.0[word])), PhantomData)
            }
        }

        impl<P: Place, const WORDS: usize> $assign_trait for Set<P, WORDS> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitOr::bitor, BitOrAssign::bitor_assign, u64::bitor);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, u64::bitand);
operator!(Sub::sub, SubAssign::sub_assign, and_not);

#[inline]
fn and_not(kept: u64, dropped: u64) -> u64 {
    kept & !dropped
}
