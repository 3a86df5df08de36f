//! The players' places at the table.

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

pub(crate) const MIN_SEATS: usize = 2;
pub const MAX_SEATS: usize = 6;

/// Counted from 0, clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Seat(pub u8);

impl Seat {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// One count for each seat in play.
pub(crate) type PerSeat = ArrayVec<[u8; MAX_SEATS]>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Vec<Seat>"))]
#[serde(try_from = "Vec<Seat>", into = "Vec<Seat>")]
pub struct SeatSet(u8);

impl SeatSet {
    pub const EMPTY: Self = Self(0);

    pub fn only(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    pub(crate) fn first(count: u8) -> Self {
        Self((1 << count) - 1)
    }

    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        seat.index() < MAX_SEATS && self.0 >> seat.0 & 1 == 1
    }

    pub(crate) fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub(crate) fn insert(&mut self, seat: Seat) {
        self.0 |= 1 << seat.0;
    }

    #[must_use]
    pub fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
    }

    #[must_use]
    #[inline]
    pub fn filter(self, keep: impl Fn(Seat) -> bool) -> Self {
        Self(self.iter().fold(0, |bits, seat| bits | u8::from(keep(seat)) << seat.0))
    }

    /// The seats that share the greatest `key`.
    #[must_use]
    pub(crate) fn leaders<K: Ord>(self, key: impl Fn(Seat) -> K) -> Self {
        self.iter().map(&key).max().map_or(self, |best| self.filter(|seat| key(seat) == best))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The one seat in it, if there is exactly one.
    pub(crate) fn sole(self) -> Option<Seat> {
        self.0.is_power_of_two().then(|| Seat(self.0.trailing_zeros() as u8))
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let seat = (left != 0).then(|| Seat(left.trailing_zeros() as u8));
            left &= left.wrapping_sub(1);
            seat
        })
    }
}

impl FromIterator<Seat> for SeatSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.0))
    }
}

impl TryFrom<Vec<Seat>> for SeatSet {
    type Error = &'static str;

    fn try_from(seats: Vec<Seat>) -> Result<Self, Self::Error> {
        let all_exist = seats.iter().all(|seat| seat.index() < MAX_SEATS);
        all_exist.then(|| seats.into_iter().collect()).ok_or("there is no such seat")
    }
}

impl From<SeatSet> for Vec<Seat> {
    fn from(seats: SeatSet) -> Self {
        seats.iter().collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Color {
    Red,
    Blue,
    White,
    Orange,
    Green,
    Purple,
}

impl Color {
    pub const ALL: [Self; MAX_SEATS] =
        [Self::Red, Self::Blue, Self::White, Self::Orange, Self::Green, Self::Purple];
}
