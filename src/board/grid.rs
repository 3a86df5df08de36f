//! Which places a map has, what they are called, and which touch which.

use tinyvec::ArrayVec;

use super::{Corner, CornerName, CornerSet, Hex, HexName, HexSet, Junctions, Side, SideName, SideSet};

pub(crate) const MAX_ROWS: usize = 12;
pub(crate) const MAX_COLUMNS: usize = 12;
pub(crate) const MAX_HEXES: usize = MAX_ROWS * MAX_COLUMNS;
pub(crate) const MAX_CORNERS: usize = 2 * (MAX_HEXES + MAX_ROWS + MAX_COLUMNS);

// A place may also be named from the frame: one more row below, and a column on either side.
const NAMED_ROWS: usize = MAX_ROWS + 1;
const NAMED_COLUMNS: usize = MAX_COLUMNS + 2;
const CORNER_OFFSETS: [(i16, i16); 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];

/// A well-formed name of a place that this map does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not on the map")]
#[allow(unnameable_types, reason = "only a conversion leads here from outside")]
pub struct UnknownPlace(pub String);

/// A side, and the corner at its far end.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Link {
    pub side: Side,
    pub to: Corner,
}

#[derive(Debug)]
struct HexPlace {
    name: HexName,
    corners: [Corner; 6],
    sides: SideSet,
    neighbours: ArrayVec<[Hex; 6]>,
}

#[derive(Debug, Default)]
struct CornerPlace {
    name: CornerName,
    hexes: ArrayVec<[Hex; 3]>,
    links: ArrayVec<[Link; 3]>,
    sides: SideSet,
}

#[derive(Debug)]
struct SidePlace {
    name: SideName,
    ends: [Corner; 2],
    hexes: ArrayVec<[Hex; 2]>,
}

/// The places named from one row and column.
#[derive(Clone, Copy, Debug, Default)]
struct Named {
    hex: Option<Hex>,
    corners: [Option<Corner>; 6],
    sides: [Option<Side>; 6],
}

#[derive(Debug)]
pub struct Grid {
    hexes: Vec<HexPlace>,
    corners: Vec<CornerPlace>,
    sides: Vec<SidePlace>,
    named: Vec<Named>,
    pub(crate) junctions: Junctions,
}

/// The corners found so far, by their coordinates.
struct Lattice(Vec<Option<Corner>>);

impl Lattice {
    const WIDTH: usize = 2 * NAMED_COLUMNS + 2;

    fn new() -> Self {
        Self(vec![None; Self::WIDTH * (3 * NAMED_ROWS + 2)])
    }

    fn at(&mut self, hex: HexName, point: usize) -> &mut Option<Corner> {
        let ((x, y), (dx, dy)) = (hex.centre(), CORNER_OFFSETS[point]);
        &mut self.0[(y + dy + 2) as usize * Self::WIDTH + (x + dx + 1) as usize]
    }
}

impl Grid {
    /// `names` are in reading order, and within the limits. Each corner and side takes its name
    /// from the first hex that has it.
    pub fn new(names: impl IntoIterator<Item = HexName>) -> Self {
        let mut grid = Self {
            hexes: vec![],
            corners: vec![],
            sides: vec![],
            named: vec![],
            junctions: Junctions::default(),
        };
        let mut lattice = Lattice::new();
        names.into_iter().for_each(|name| grid.add_hex(name, &mut lattice));
        for row in 0..NAMED_ROWS as u8 {
            for column in 0..NAMED_COLUMNS as u8 {
                let corners = std::array::from_fn(|point| *lattice.at(HexName { row, column }, point));
                let sides = std::array::from_fn(|n| grid.side_between(corners[n]?, corners[(n + 1) % 6]?));
                grid.named.push(Named { hex: None, corners, sides });
            }
        }
        for hex in grid.all_hexes() {
            let HexName { row, column } = grid.hex_name(hex);
            grid.named[usize::from(row) * NAMED_COLUMNS + usize::from(column)].hex = Some(hex);
        }
        grid.junctions = Junctions::new(&grid);
        grid
    }

    fn add_hex(&mut self, name: HexName, lattice: &mut Lattice) {
        let hex = Hex(self.hexes.len() as u8);
        let corners: [Corner; 6] = std::array::from_fn(|point| {
            let corner = *lattice.at(name, point).get_or_insert_with(|| {
                let name = CornerName { hex: name, point: point as u8 };
                self.corners.push(CornerPlace { name, ..CornerPlace::default() });
                Corner(self.corners.len() as u16 - 1)
            });
            self.corners[corner.index()].hexes.push(hex);
            corner
        });
        let mut place = HexPlace { name, corners, sides: SideSet::EMPTY, neighbours: ArrayVec::new() };
        for point in 0..6 {
            let ends = [corners[point], corners[(point + 1) % 6]];
            let known = self.side_between(ends[0], ends[1]);
            let side =
                known.unwrap_or_else(|| self.add_side(SideName { hex: name, point: point as u8 }, ends));
            if let Some(&neighbour) = self.sides[side.index()].hexes.first() {
                place.neighbours.push(neighbour);
                self.hexes[neighbour.index()].neighbours.push(hex);
            }
            self.sides[side.index()].hexes.push(hex);
            place.sides.insert(side);
        }
        self.hexes.push(place);
    }

    fn add_side(&mut self, name: SideName, ends: [Corner; 2]) -> Side {
        let side = Side(self.sides.len() as u16);
        self.sides.push(SidePlace { name, ends, hexes: ArrayVec::new() });
        self.corners[ends[0].index()].links.push(Link { side, to: ends[1] });
        self.corners[ends[1].index()].links.push(Link { side, to: ends[0] });
        ends.iter().for_each(|end| self.corners[end.index()].sides.insert(side));
        side
    }

    fn side_between(&self, from: Corner, to: Corner) -> Option<Side> {
        self.links(from).iter().find(|link| link.to == to).map(|link| link.side)
    }

    #[inline]
    fn named(&self, HexName { row, column }: HexName) -> Option<&Named> {
        let column = Some(usize::from(column)).filter(|&column| column < NAMED_COLUMNS)?;
        self.named.get(usize::from(row) * NAMED_COLUMNS + column)
    }

    #[inline]
    pub fn hex(&self, name: HexName) -> Result<Hex, UnknownPlace> {
        self.named(name).and_then(|named| named.hex).ok_or_else(|| unknown(&name))
    }

    #[inline]
    pub fn corner(&self, name: CornerName) -> Result<Corner, UnknownPlace> {
        let corner = self.named(name.hex).and_then(|named| named.corners[usize::from(name.point)]);
        corner.ok_or_else(|| unknown(&name))
    }

    #[inline]
    pub(crate) fn side(&self, name: SideName) -> Result<Side, UnknownPlace> {
        let side = self.named(name.hex).and_then(|named| named.sides[usize::from(name.point)]);
        side.ok_or_else(|| unknown(&name))
    }

    #[inline]
    pub fn hex_name(&self, hex: Hex) -> HexName {
        self.hexes[hex.index()].name
    }

    #[inline]
    pub fn corner_name(&self, corner: Corner) -> CornerName {
        self.corners[corner.index()].name
    }

    #[inline]
    pub fn side_name(&self, side: Side) -> SideName {
        self.sides[side.index()].name
    }

    pub(crate) fn hex_names(&self, hexes: HexSet) -> Vec<HexName> {
        hexes.iter().map(|hex| self.hex_name(hex)).collect()
    }

    pub(crate) fn corner_names(&self, corners: CornerSet) -> Vec<CornerName> {
        corners.iter().map(|corner| self.corner_name(corner)).collect()
    }

    pub fn side_names(&self, sides: SideSet) -> Vec<SideName> {
        sides.iter().map(|side| self.side_name(side)).collect()
    }

    pub(crate) fn corner_set(&self, names: &[CornerName]) -> Result<CornerSet, UnknownPlace> {
        names.iter().map(|&name| self.corner(name)).collect()
    }

    pub(crate) fn side_set(&self, names: &[SideName]) -> Result<SideSet, UnknownPlace> {
        names.iter().map(|&name| self.side(name)).collect()
    }

    pub fn all_hexes(&self) -> impl ExactSizeIterator<Item = Hex> + use<> {
        (0..self.hexes.len() as u8).map(Hex)
    }

    pub fn all_corners(&self) -> impl ExactSizeIterator<Item = Corner> + use<> {
        (0..self.corners.len() as u16).map(Corner)
    }

    pub fn all_sides(&self) -> impl ExactSizeIterator<Item = Side> + use<> {
        (0..self.sides.len() as u16).map(Side)
    }

    #[inline]
    pub fn corners_of(&self, hex: Hex) -> [Corner; 6] {
        self.hexes[hex.index()].corners
    }

    #[inline]
    pub(crate) fn sides_of(&self, hex: Hex) -> SideSet {
        self.hexes[hex.index()].sides
    }

    #[inline]
    pub fn neighbours(&self, hex: Hex) -> &[Hex] {
        &self.hexes[hex.index()].neighbours
    }

    /// Fewer than three at the frame.
    #[inline]
    pub fn hexes_at(&self, corner: Corner) -> &[Hex] {
        &self.corners[corner.index()].hexes
    }

    #[inline]
    pub(crate) fn links(&self, corner: Corner) -> &[Link] {
        &self.corners[corner.index()].links
    }

    #[inline]
    pub(crate) fn ends(&self, side: Side) -> [Corner; 2] {
        self.sides[side.index()].ends
    }

    /// Only one at the frame.
    #[inline]
    pub(crate) fn hexes_beside(&self, side: Side) -> &[Hex] {
        &self.sides[side.index()].hexes
    }

    /// Every side with an end among `corners`.
    #[inline(always)]
    pub fn sides_at(&self, corners: impl IntoIterator<Item = Corner>) -> SideSet {
        let mut sides = SideSet::EMPTY;
        for corner in corners {
            sides |= self.corners[corner.index()].sides;
        }
        sides
    }

    #[inline]
    pub fn ends_of(&self, sides: SideSet) -> CornerSet {
        let mut ends = CornerSet::EMPTY;
        for [first, second] in sides.iter().map(|side| self.ends(side)) {
            ends.insert(first);
            ends.insert(second);
        }
        ends
    }

    /// How many of `sides` end at `corner`.
    #[inline(always)]
    pub(crate) fn count_at(&self, corner: Corner, sides: &SideSet) -> usize {
        self.junctions.links(corner).iter().map(|link| usize::from(sides.contains(link.side))).sum()
    }

    /// The fewest of `sides` that lead from each corner to `goal`, by corner index.
    pub(crate) fn distances(&self, goal: Corner, sides: &SideSet) -> Vec<Option<u16>> {
        let mut distances = vec![None; self.corners.len()];
        distances[goal.index()] = Some(0);
        let mut frontier = std::collections::VecDeque::from([(goal, 0)]);
        while let Some((corner, distance)) = frontier.pop_front() {
            for link in self.links(corner) {
                if sides.contains(link.side) && distances[link.to.index()].is_none() {
                    distances[link.to.index()] = Some(distance + 1);
                    frontier.push_back((link.to, distance + 1));
                }
            }
        }
        distances
    }

    /// The hexes of `among` that are joined to `start` through each other.
    pub(crate) fn island(&self, start: Hex, among: &HexSet) -> HexSet {
        let mut island = HexSet::from_iter([start]);
        let mut frontier = vec![start];
        while let Some(hex) = frontier.pop() {
            for &next in self.neighbours(hex) {
                if among.contains(next) && !island.contains(next) {
                    island.insert(next);
                    frontier.push(next);
                }
            }
        }
        island
    }
}

#[cold]
fn unknown(name: &dyn std::fmt::Display) -> UnknownPlace {
    UnknownPlace(name.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn largest() -> Grid {
        let (rows, columns) = (MAX_ROWS as u8, MAX_COLUMNS as u8);
        Grid::new((0..rows).flat_map(|row| (1..=columns).map(move |column| HexName { row, column })))
    }

    #[test]
    fn the_largest_map_fits_the_sets() {
        let grid = largest();
        assert_eq!(grid.all_hexes().collect::<HexSet>().len(), 144);
        assert_eq!(grid.all_corners().collect::<CornerSet>().len(), 336);
        assert_eq!(grid.all_sides().collect::<SideSet>().len(), 479);
    }

    #[test]
    fn every_name_of_a_place_leads_to_the_first_in_reading_order() {
        let grid = largest();
        let corner =
            |name: &str| grid.corner(name.parse().unwrap()).map(|at| grid.corner_name(at).to_string());
        let side = |name: &str| grid.side(name.parse().unwrap()).map(|at| grid.side_name(at).to_string());
        for name in ["c4:S", "d3:NE", "d4:NW"] {
            assert_eq!(corner(name).unwrap(), "c4:S");
        }
        assert_eq!(side("c5/W").unwrap(), "c4/E");
        assert_eq!(side("a0/E").unwrap(), "a1/W");
        assert_eq!(side("m13/NW").unwrap(), "l12/SE");
        assert!(side("a0/W").is_err() && corner("z99:N").is_err());
    }
}
