//! A grid's links once more, in tables of fixed width. A search is quicker if it need not count them.

use super::{Corner, Grid, Link, Side};

/// Past the last side of the largest map, and so in no set.
const NO_SIDE: Side = Side(511);

/// A side, walked towards one of its ends.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Heading {
    /// Twice the side's, and one more towards the higher corner.
    index: u16,
    pub to: Corner,
}

impl Heading {
    #[inline]
    pub(crate) fn new(side: Side, from: Corner, to: Corner) -> Self {
        Self { index: 2 * side.0 + u16::from(to > from), to }
    }

    /// For one who has come by no side, and so has no fork ahead.
    #[inline]
    pub(crate) fn standing_at(to: Corner) -> Self {
        Self { index: 2 * NO_SIDE.0, to }
    }

    #[inline]
    pub(crate) fn side(self) -> Side {
        Side(self.index / 2)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Junctions {
    /// By corner.
    links: Vec<[Link; 3]>,
    /// By heading.
    forks: Vec<[Heading; 2]>,
}

impl Junctions {
    pub(super) fn new(grid: &Grid) -> Self {
        let filled_up = |to| {
            std::array::from_fn(|index| {
                grid.links(to).get(index).copied().unwrap_or(Link { side: NO_SIDE, to })
            })
        };
        let mut junctions = Self { links: grid.all_corners().map(filled_up).collect(), forks: vec![] };
        for side in grid.all_sides() {
            let [first, second] = grid.ends(side);
            for end in [first.min(second), first.max(second)] {
                let mut onward = junctions.headings(end).into_iter().filter(|heading| heading.side() != side);
                junctions.forks.push(std::array::from_fn(|_| onward.next().unwrap_or_default()));
            }
        }
        junctions
    }

    /// At the frame, the third is in no set of sides and leads back to the corner.
    #[inline]
    pub(crate) fn links(&self, corner: Corner) -> &[Link; 3] {
        &self.links[corner.index()]
    }

    /// The same links, as the beginnings of walks.
    #[inline]
    pub(crate) fn headings(&self, from: Corner) -> [Heading; 3] {
        let heading = |Link { side, to }| Heading::new(side, from, to);
        let [first, second, third] = *self.links(from);
        [heading(first), heading(second), heading(third)]
    }

    /// The ways on for one who does not turn back.
    #[inline]
    pub(crate) fn fork(&self, heading: Heading) -> &[Heading; 2] {
        &self.forks[usize::from(heading.index)]
    }
}
