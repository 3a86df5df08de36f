//! Counts of a few kinds of thing, packed a byte each into one word.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use serde::de::{self, DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::generator::Generator;

/// An enum of at most eight kinds, listed in the order of their indices.
pub trait Kind: Copy + Eq + fmt::Debug + Serialize + DeserializeOwned + 'static {
    /// The kinds that every game has.
    const ALL: &'static [Self];
    /// Those, and then any that only an expansion brings.
    const EXTENDED: &'static [Self] = Self::ALL;
    fn index(self) -> usize;
}

/// Each count is at most 127 and their sum at most 255, so arithmetic never carries between kinds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tally<K>(u64, PhantomData<K>);

const LOW_BITS: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = LOW_BITS << 7;
const MAX_COUNT: u8 = 127;

impl<K: Kind> Tally<K> {
    pub const EMPTY: Self = Self(0, PhantomData);

    /// From counts in the order of `K::ALL`.
    pub const fn new<const N: usize>(counts: [u8; N]) -> Self {
        let (mut word, mut index) = (0, 0);
        while index < N {
            word |= (counts[index] as u64) << (8 * index);
            index += 1;
        }
        Self(word, PhantomData)
    }

    #[inline]
    pub fn of(kind: K, count: u8) -> Self {
        Self(u64::from(count) << (8 * kind.index()), PhantomData)
    }

    #[inline]
    pub fn one(kind: K) -> Self {
        Self::of(kind, 1)
    }

    #[inline]
    pub fn get(self, kind: K) -> u8 {
        (self.0 >> (8 * kind.index())) as u8
    }

    #[inline]
    pub fn has(self, kind: K) -> bool {
        self.get(kind) > 0
    }

    #[inline]
    pub fn total(self) -> u8 {
        (self.0.wrapping_mul(LOW_BITS) >> 56) as u8
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn covers(self, other: Self) -> bool {
        ((self.0 | HIGH_BITS) - other.0) & HIGH_BITS == HIGH_BITS
    }

    #[inline]
    pub(crate) fn checked_sub(self, other: Self) -> Option<Self> {
        self.covers(other).then(|| self - other)
    }

    #[inline]
    pub fn saturating_sub(self, other: Self) -> Self {
        let difference = (self.0 | HIGH_BITS) - other.0;
        let covered = difference & HIGH_BITS;
        Self(difference & (covered - (covered >> 7)), PhantomData)
    }

    /// With none of one kind.
    #[inline]
    pub(crate) fn without(self, kind: K) -> Self {
        Self(self.0 & !Self::of(kind, u8::MAX).0, PhantomData)
    }

    /// Without the kinds that only an expansion brings.
    #[inline]
    pub fn usual(self) -> Self {
        Self(self.0 & u64::MAX >> (64 - 8 * K::ALL.len()), PhantomData)
    }

    pub fn shares_a_kind(self, other: Self) -> bool {
        self.saturating_sub(other) != self
    }

    /// The kinds of which there is at least one.
    #[inline]
    pub fn kinds(self) -> impl Iterator<Item = K> {
        let mut present = ((self.0 | HIGH_BITS) - LOW_BITS) & HIGH_BITS;
        std::iter::from_fn(move || {
            let kind = K::EXTENDED.get(present.trailing_zeros() as usize / 8).copied();
            present &= present.wrapping_sub(1);
            kind
        })
    }

    /// One of the things counted, each as likely as any other.
    #[inline]
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn sample(self, generator: &mut Generator) -> Option<K> {
        generator.weighted(&self.0.to_le_bytes()[..K::EXTENDED.len()]).map(|index| K::EXTENDED[index])
    }
}

impl<K: Kind> Default for Tally<K> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<K: Kind> Add for Tally<K> {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, PhantomData)
    }
}

impl<K: Kind> Sub for Tally<K> {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        debug_assert!(self.covers(other), "{self:?} does not cover {other:?}");
        Self(self.0 - other.0, PhantomData)
    }
}

impl<K: Kind> AddAssign for Tally<K> {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<K: Kind> SubAssign for Tally<K> {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<K: Kind> FromIterator<K> for Tally<K> {
    fn from_iter<I: IntoIterator<Item = K>>(kinds: I) -> Self {
        kinds.into_iter().map(Self::one).fold(Self::EMPTY, Add::add)
    }
}

impl<K: Kind> fmt::Debug for Tally<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.kinds().map(|kind| (kind, self.get(kind)))).finish()
    }
}

/// An expansion's kind is left out if there is none of it.
impl<K: Kind> Serialize for Tally<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kinds = K::ALL.iter().copied().chain((*self - self.usual()).kinds());
        serializer.collect_map(kinds.map(|kind| (kind, self.get(kind))))
    }
}

impl<'de, K: Kind> Deserialize<'de> for Tally<K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::EMPTY)
    }
}

impl<'de, K: Kind> Visitor<'de> for Tally<K> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object of counts")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((kind, count)) = entries.next_entry::<K, u8>()? {
            if count > MAX_COUNT - self.get(kind) || self.total().checked_add(count).is_none() {
                return Err(de::Error::custom("a count is far more than the game holds"));
            }
            self += Self::of(kind, count);
        }
        Ok(self)
    }
}

#[cfg(feature = "typescript")]
impl<K: Kind + ts_rs::TS> ts_rs::TS for Tally<K> {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &ts_rs::Config) -> String {
        // Only a hand has kinds that may be absent, and the `types` example declares it.
        if K::EXTENDED == K::ALL { format!("Record<{}, number>", K::name(config)) } else { "Hand".to_owned() }
    }

    fn inline(config: &ts_rs::Config) -> String {
        Self::name(config)
    }

    fn visit_generics(visitor: &mut impl ts_rs::TypeVisitor) {
        visitor.visit::<K>();
    }
}
