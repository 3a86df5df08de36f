//! Spreading from a seat's pieces over open sides, one piece further at a time.

use crate::board::{Corner, CornerSet, Grid, Heading, MAX_CORNERS, Side, SideSet};

const WIDEST_FRONT: usize = u64::BITS as usize;
const WALL: u8 = u8::MAX;

/// A corner that the flood has come to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reached {
    by: Heading,
    /// The first side on the way.
    pub first: Side,
}

impl Reached {
    #[inline]
    pub(crate) fn at(self) -> Corner {
        self.by.to
    }
}

/// A bot spends much of its time here, so no branch depends on what lies on the board.
pub(crate) struct Flood {
    /// By corner, the number of the last start from which it was reached.
    marks: [u8; MAX_CORNERS],
    starts: u8,
    /// They take turns. The spare place is written to, but never counted.
    fronts: [[Reached; WIDEST_FRONT + 1]; 2],
    width: usize,
    distance: usize,
}

impl Flood {
    /// It may start at one of `walls`, but never comes to one.
    #[inline(always)]
    pub(crate) fn new(walls: &CornerSet) -> Self {
        let fronts = [[Reached::default(); WIDEST_FRONT + 1]; 2];
        let mut flood = Self { marks: [0; MAX_CORNERS], starts: 0, fronts, width: 0, distance: 0 };
        for wall in walls.iter() {
            flood.marks[wall.index()] = WALL;
        }
        flood
    }

    #[inline(always)]
    pub(crate) fn start(&mut self, corners: &CornerSet) {
        let (mark, mut width) = (self.starts + 1, 0);
        for corner in corners.iter() {
            self.marks[corner.index()] = self.marks[corner.index()].max(mark);
            self.fronts[0][width] = Reached { by: Heading::standing_at(corner), first: Side::default() };
            width += usize::from(width < WIDEST_FRONT);
        }
        (self.starts, self.width, self.distance) = (mark, width, 0);
    }

    #[inline]
    pub(crate) fn has_run_dry(&self) -> bool {
        self.width == 0
    }

    /// Those of `corners` that are at the distance so far.
    #[inline(always)]
    pub(crate) fn front_among(&self, corners: &CornerSet) -> impl Iterator<Item = Reached> + use<'_> {
        let front = &self.fronts[self.distance % 2][..self.width];
        // A bit for each place in the front.
        let mut chosen: u64 =
            front.iter().rfold(0, |bits, reached| bits << 1 | u64::from(corners.contains(reached.at())));
        std::iter::from_fn(move || {
            let next = front.get(chosen.trailing_zeros() as usize).copied();
            chosen &= chosen.wrapping_sub(1);
            next
        })
    }

    pub(crate) fn advance(&mut self, grid: &Grid, open: &SideSet) {
        let [even, odd] = &mut self.fronts;
        let (front, next) = if self.distance.is_multiple_of(2) { (even, odd) } else { (odd, even) };
        let mut next = NextFront { marks: &mut self.marks, mark: self.starts, open, corners: next, width: 0 };
        if self.distance == 0 {
            for from in &front[..self.width] {
                for by in grid.junctions.headings(from.at()) {
                    next.add(by, by.side());
                }
            }
        } else {
            for from in &front[..self.width] {
                let [left, right] = *grid.junctions.fork(from.by);
                next.add(left, from.first);
                next.add(right, from.first);
            }
        }
        (self.width, self.distance) = (next.width, self.distance + 1);
    }
}

struct NextFront<'a> {
    marks: &'a mut [u8; MAX_CORNERS],
    mark: u8,
    open: &'a SideSet,
    corners: &'a mut [Reached; WIDEST_FRONT + 1],
    width: usize,
}

impl NextFront<'_> {
    #[inline(always)]
    fn add(&mut self, by: Heading, first: Side) {
        let mark = &mut self.marks[by.to.index()];
        let is_new = (*mark < self.mark) & self.open.contains(by.side()) & (self.width < WIDEST_FRONT);
        *mark = std::hint::select_unpredictable(is_new, self.mark, *mark);
        self.corners[self.width] = Reached { by, first };
        self.width += usize::from(is_new);
    }
}
