//! Dealing tiles and numbers within a scenario's constraints (S3).

use super::{Blueprint, Face, Hex, HexSet, Map, Spiral, Terrain};
use crate::generator::Generator;

/// Whole deals give every allowed board the same chance, so they come first. The tightest printed
/// board accepts 3 in 1,000, and so needs more than this once in three million games.
const WHOLE_DEALS: usize = 5_000;
/// Tighter constraints are met by swapping tiles and numbers, from several starts.
const REPAIRS: usize = 12;
const SWAPS_PER_REPAIR: usize = 2_000;

/// Hexes whose tiles and numbers are mixed in the variable layout.
#[derive(Clone, Debug)]
pub struct Shuffle {
    pub hexes: HexSet,
    pub limited_hexes: HexSet,
    /// What the limited hexes may not get.
    pub limited_never: Vec<u8>,
    /// Whether the printed layout mixes them too.
    pub always: bool,
}

#[derive(Clone, Debug)]
pub struct NumberLimits {
    pub reds_apart: bool,
    pub reds_on_gold: bool,
    /// Terrains that get no 2, 3, 11 or 12.
    pub no_rare_on: Vec<Terrain>,
    pub equal_apart: bool,
}

/// Hexes to fill, and what to fill them from, which may be more than they need.
struct TileGroup {
    hexes: Vec<Hex>,
    terrains: Vec<Terrain>,
    numbers: Vec<Option<u8>>,
}

struct Dealer<'a> {
    board: &'a Blueprint,
    shuffles: Vec<&'a Shuffle>,
    groups: Vec<TileGroup>,
    /// The hexes that the constraints bind.
    bound: HexSet,
    faces: Vec<Face>,
}

impl Blueprint {
    /// The hexes that get other tiles in every game, whatever the layout.
    pub(crate) fn always_dealt(&self) -> HexSet {
        self.shuffles
            .iter()
            .filter(|shuffle| shuffle.always)
            .fold(self.dealt, |all, shuffle| all | shuffle.hexes)
    }

    /// Deals the `*` cells, and the shuffles too if `variable`. `None` if no map turns up that
    /// meets the constraints and `is_playable`.
    pub fn deal(
        &self,
        variable: bool,
        generator: &mut Generator,
        is_playable: &dyn Fn(&Map) -> bool,
    ) -> Option<Map> {
        let mut dealer = Dealer::new(self, variable);
        let spiral =
            self.spiral.as_ref().filter(|spiral| variable || (spiral.hexes() - dealer.bound).is_empty());
        if self.limits.equal_apart && !dealer.groups.is_empty() {
            return dealer.deal_by_repair(spiral, generator, is_playable);
        }
        dealer.bound -= spiral.map_or(HexSet::EMPTY, |spiral| spiral.hexes());
        let attempts = if dealer.groups.is_empty() { 1 } else { WHOLE_DEALS + REPAIRS };
        (0..attempts).find_map(|attempt| {
            dealer.shuffle(generator);
            if attempt >= WHOLE_DEALS {
                dealer.repair(generator, true);
            }
            spiral.inspect(|spiral| spiral.lay(&mut dealer.faces, generator));
            dealer.faults().next().is_none().then(|| self.map_of(&dealer.faces)).filter(is_playable)
        })
    }
}

impl<'a> Dealer<'a> {
    fn new(board: &'a Blueprint, variable: bool) -> Self {
        let shuffles: Vec<_> = board.shuffles.iter().filter(|shuffle| variable || shuffle.always).collect();
        let mut groups: Vec<_> = (shuffles.iter())
            .map(|shuffle| {
                let faces = || shuffle.hexes.iter().map(|hex| board.printed[hex.index()]);
                TileGroup {
                    hexes: shuffle.hexes.iter().collect(),
                    terrains: faces().map(|face| face.terrain).collect(),
                    numbers: faces().filter(|face| face.terrain.produces()).map(|face| face.number).collect(),
                }
            })
            .collect();
        groups.push(TileGroup {
            hexes: board.dealt.iter().collect(),
            terrains: board.pool.terrains(),
            numbers: board.pool.tokens().into_iter().map(Some).collect(),
        });
        groups.retain(|group| !group.hexes.is_empty());
        let bound = groups.iter().flat_map(|group| group.hexes.iter().copied()).collect();
        Self { board, shuffles, groups, bound, faces: board.printed.clone() }
    }

    fn shuffle(&mut self, generator: &mut Generator) {
        for group in &mut self.groups {
            generator.shuffle(&mut group.terrains);
            generator.shuffle(&mut group.numbers);
            let mut numbers = group.numbers.iter().copied();
            for (hex, &terrain) in group.hexes.iter().zip(&group.terrains) {
                let number = if terrain.produces() { numbers.next().flatten() } else { None };
                self.faces[hex.index()] = Face { terrain, number };
            }
        }
    }

    /// Whole deals of a large board hardly ever keep equal numbers apart, so each one is repaired. Tiles
    /// move only once numbers alone have failed, or the sea would drift in between the land.
    fn deal_by_repair(
        &mut self,
        spiral: Option<&Spiral>,
        generator: &mut Generator,
        is_playable: &dyn Fn(&Map) -> bool,
    ) -> Option<Map> {
        let mut repairs = 0..2 * REPAIRS;
        for _ in 0..WHOLE_DEALS {
            self.shuffle(generator);
            // A spiral's order puts equal numbers side by side, so only its tokens are used.
            spiral.inspect(|spiral| spiral.shuffle(&mut self.faces, generator));
            if is_playable(&self.board.map_of(&self.faces)) {
                self.repair(generator, repairs.next()? >= REPAIRS);
                let map = self.board.map_of(&self.faces);
                if self.faults().next().is_none() && is_playable(&map) {
                    return Some(map);
                }
            }
        }
        None
    }

    /// Swaps a faulty hex's number, or its whole tile if it `moves_tiles`, with another's, and keeps any
    /// swap that is no worse.
    fn repair(&mut self, generator: &mut Generator, moves_tiles: bool) {
        for _ in 0..SWAPS_PER_REPAIR {
            let faults: Vec<Hex> = self.faults().collect();
            let Some(faulty) = generator.choose(&faults) else { return };
            let group = self.groups.iter().find(|group| group.hexes.contains(&faulty));
            let Some(other) = group.and_then(|group| generator.choose(&group.hexes)) else { return };
            let (first, second) = (self.faces[faulty.index()], self.faces[other.index()]);
            let swapped = if second.terrain.produces() && (!moves_tiles || generator.below(2) == 0) {
                (Face { number: second.number, ..first }, Face { number: first.number, ..second })
            } else if moves_tiles {
                (second, first)
            } else {
                continue;
            };
            (self.faces[faulty.index()], self.faces[other.index()]) = swapped;
            if self.faults().count() > faults.len() {
                (self.faces[faulty.index()], self.faces[other.index()]) = (first, second);
            }
        }
    }

    fn faults(&self) -> impl Iterator<Item = Hex> {
        self.bound.iter().filter(|&hex| self.breaks_a_limit(hex))
    }

    fn breaks_a_limit(&self, hex: Hex) -> bool {
        let (face, limits) = (self.faces[hex.index()], &self.board.limits);
        let Some(number) = face.number else { return false };
        let neighbours = || self.board.grid.neighbours(hex).iter().map(|next| self.faces[next.index()]);
        let is_barred = |shuffle: &Shuffle| {
            shuffle.limited_hexes.contains(hex) && shuffle.limited_never.contains(&number)
        };
        (face.is_red() && limits.reds_apart && neighbours().any(Face::is_red))
            || (limits.equal_apart && neighbours().any(|next| next.number == face.number))
            || (face.is_red() && !limits.reds_on_gold && face.terrain == Terrain::Gold)
            || (matches!(number, 2 | 3 | 11 | 12) && limits.no_rare_on.contains(&face.terrain))
            || self.shuffles.iter().copied().any(is_barred)
    }
}
