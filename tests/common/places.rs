//! The hex grid, worked out apart from the engine's so that each checks the other.
//!
//! Places are points on a lattice where a hex is 2 wide and rows are 3 apart. All the names of one
//! place give the same value, and places sort in reading order.

use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub y: i8,
    pub x: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex(pub Point);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Corner(pub Point);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Side(pub [Corner; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Hex(Hex),
    Corner(Corner),
    Side(Side),
    Frame,
}

pub const CORNER_NAMES: [&str; 6] = ["N", "NE", "SE", "S", "SW", "NW"];
/// Side `i` runs from corner `i` to the next one.
pub const SIDE_NAMES: [&str; 6] = ["NE", "E", "SE", "SW", "W", "NW"];
const CORNER_OFFSETS: [(i8, i8); 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];

impl Point {
    fn plus(self, (x, y): (i8, i8)) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }
}

impl Hex {
    pub fn named(name: &str) -> Self {
        let row = (name.as_bytes()[0] - b'a') as i8;
        let column: i8 = name[1..].parse().unwrap_or_else(|_| panic!("{name} is not a hex"));
        Self(Point { x: 2 * column + row % 2, y: 3 * row })
    }

    pub fn name(self) -> String {
        format!("{}{}", char::from(b'a' + (self.0.y / 3) as u8), self.0.x / 2)
    }

    pub fn corners(self) -> [Corner; 6] {
        CORNER_OFFSETS.map(|offset| Corner(self.0.plus(offset)))
    }

    pub fn sides(self) -> [Side; 6] {
        let corners = self.corners();
        std::array::from_fn(|i| Side::between(corners[i], corners[(i + 1) % 6]))
    }

    pub fn neighbours(self) -> [Hex; 6] {
        [(1, -3), (2, 0), (1, 3), (-1, 3), (-2, 0), (-1, -3)].map(|offset| Hex(self.0.plus(offset)))
    }
}

impl Corner {
    pub fn named(name: &str) -> Self {
        let (hex, index) = split(name, ':', CORNER_NAMES);
        hex.corners()[index]
    }

    /// 1 for the top corner of a hex, -1 for a bottom one. Every corner is one or the other.
    fn sign(self) -> i8 {
        if self.0.y.rem_euclid(3) == 1 { 1 } else { -1 }
    }

    pub fn hexes(self) -> [Hex; 3] {
        [(0, 2), (-1, -1), (1, -1)].map(|(x, y)| Hex(self.0.plus((x, y * self.sign()))))
    }

    pub fn neighbours(self) -> [Corner; 3] {
        [(0, -2), (-1, 1), (1, 1)].map(|(x, y)| Corner(self.0.plus((x, y * self.sign()))))
    }

    pub fn sides(self) -> [Side; 3] {
        self.neighbours().map(|other| Side::between(self, other))
    }
}

impl Side {
    pub fn named(name: &str) -> Self {
        let (hex, index) = split(name, '/', SIDE_NAMES);
        hex.sides()[index]
    }

    pub fn between(a: Corner, b: Corner) -> Self {
        Self([a.min(b), a.max(b)])
    }

    pub fn touches(self, corner: Corner) -> bool {
        self.0.contains(&corner)
    }

    pub fn other_end(self, corner: Corner) -> Corner {
        self.0[usize::from(self.0[0] == corner)]
    }

    pub fn hexes(self) -> [Hex; 2] {
        let far = self.0[1].hexes();
        let mut shared = self.0[0].hexes().into_iter().filter(|hex| far.contains(hex));
        std::array::from_fn(|_| shared.next().expect("a side lies between two hexes"))
    }
}

impl Place {
    pub fn named(name: &str) -> Self {
        match name {
            "frame" => Self::Frame,
            _ if name.contains(':') => Self::Corner(Corner::named(name)),
            _ if name.contains('/') => Self::Side(Side::named(name)),
            _ => Self::Hex(Hex::named(name)),
        }
    }
}

fn split(name: &str, separator: char, directions: [&str; 6]) -> (Hex, usize) {
    name.split_once(separator)
        .and_then(|(hex, direction)| {
            Some((Hex::named(hex), directions.iter().position(|&d| d == direction)?))
        })
        .unwrap_or_else(|| panic!("{name} is not a place of that kind"))
}

/// The places in a list of names with spaces between them.
pub fn places(names: &str) -> BTreeSet<Place> {
    names.split_whitespace().map(Place::named).collect()
}

/// Names `count` sides that zigzag east along the top of a row, from the NW corner of `hex`.
pub fn east(hex: &str, count: i8) -> String {
    let start = Hex::named(hex).0;
    let name =
        |i: i8| format!("{}/{} ", Hex(start.plus((i / 2 * 2, 0))).name(), ["NW", "NE"][i as usize % 2]);
    (0..count).map(name).collect()
}

/// Names the six sides of a hex.
pub fn ring(hex: &str) -> String {
    SIDE_NAMES.map(|side| format!("{hex}/{side} ")).concat()
}
