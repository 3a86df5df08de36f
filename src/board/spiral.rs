//! The base game's way to lay numbers: in a fixed order, along a spiral (B4).

use super::{Face, Grid, Hex, HexSet, Side};
use crate::generator::Generator;

#[derive(Debug)]
pub struct Spiral {
    numbers: Vec<u8>,
    /// The path in each turn of 60° about its centre that covers the same hexes.
    paths: Vec<Vec<Hex>>,
}

impl Spiral {
    /// Its centre is the middle of a side, or by default of its last hex.
    pub(crate) fn new(
        grid: &Grid,
        numbers: Vec<u8>,
        path: Vec<Hex>,
        centre: Option<Side>,
        mirrored: bool,
    ) -> Self {
        let middle = centre.map_or(&path[path.len().saturating_sub(1)..], |side| grid.hexes_beside(side));
        let mut paths: Vec<_> =
            (0..6).filter_map(|turns| rotated(grid, &path, middle, turns, mirrored)).collect();
        if paths.is_empty() {
            paths.push(path);
        }
        Self { numbers, paths }
    }

    pub(crate) fn hexes(&self) -> HexSet {
        self.paths[0].iter().copied().collect()
    }

    pub(super) fn lay(&self, faces: &mut [Face], generator: &mut Generator) {
        self.lay_numbers(&self.numbers, faces, generator);
    }

    /// The same tokens on the same hexes, in any order.
    pub(super) fn shuffle(&self, faces: &mut [Face], generator: &mut Generator) {
        let mut numbers = self.numbers.clone();
        generator.shuffle(&mut numbers);
        self.lay_numbers(&numbers, faces, generator);
    }

    fn lay_numbers(&self, numbers: &[u8], faces: &mut [Face], generator: &mut Generator) {
        let mut numbers = numbers.iter().copied();
        for hex in &self.paths[generator.below(self.paths.len())] {
            let face = &mut faces[hex.index()];
            face.number = if face.terrain.produces() { numbers.next() } else { None };
        }
    }
}

/// `middle` is the one hex, or the two, about whose middle the path turns.
fn rotated(grid: &Grid, path: &[Hex], middle: &[Hex], turns: u8, mirrored: bool) -> Option<Vec<Hex>> {
    // At double scale, the point between two hexes is whole too.
    let between = |one: Hex, other: Hex| {
        let [(x, y), (other_x, other_y)] = [one, other].map(|hex| grid.hex_name(hex).centre());
        (x + other_x, y + other_y)
    };
    let centre = |hex: Hex| between(hex, hex);
    let (pivot_x, pivot_y) = between(*middle.first()?, *middle.last()?);
    let image = |&hex: &Hex| {
        let (x, y) = centre(hex);
        let start = (if mirrored { pivot_x - x } else { x - pivot_x }, y - pivot_y);
        let (x, y) = (0..turns).fold(start, |(x, y), _| ((x - y) / 2, (3 * x + y) / 2));
        path.iter().copied().find(|&other| centre(other) == (pivot_x + x, pivot_y + y))
    };
    path.iter().map(image).collect()
}
