//! The map of one game: its tiles and harbors, and the sets of places that follow from them.

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{
    Corner, CornerSet, Face, Grid, HarborKind, Hex, HexSet, MAX_HEXES, Side, SideSet, Spot, Terrain,
    UnknownPlace,
};

pub(crate) const MAX_HARBORS: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// Takes opening settlements.
    Start,
    /// Takes none, and pays the island bonus.
    Foreign,
    /// Foreign to each player who did not open there.
    StartOrForeign,
    /// Takes no settlement, road or robber.
    Closed,
    /// May be settled after set-up, and pays no bonus.
    #[default]
    Neutral,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub face: Face,
    pub role: Role,
    /// The first hex of its region, which stands for the region.
    pub region: Hex,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Harbor {
    pub side: Side,
    pub kind: HarborKind,
}

/// Where the robber or the pirate is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    NotInPlay,
    Frame,
    At(Hex),
}

impl Marker {
    pub fn find(grid: &Grid, spot: Option<Spot>) -> Result<Self, UnknownPlace> {
        match spot {
            None => Ok(Self::NotInPlay),
            Some(Spot::Frame) => Ok(Self::Frame),
            Some(Spot::Hex(name)) => grid.hex(name).map(Self::At),
        }
    }

    pub(crate) fn spot(self, grid: &Grid) -> Option<Spot> {
        match self {
            Self::NotInPlay => None,
            Self::Frame => Some(Spot::Frame),
            Self::At(hex) => Some(Spot::Hex(grid.hex_name(hex))),
        }
    }

    #[inline]
    pub fn hex(self) -> Option<Hex> {
        if let Self::At(hex) = self { Some(hex) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map {
    tiles: [Tile; MAX_HEXES],
    ships_along_frame: bool,
    pub harbors: ArrayVec<[Harbor; MAX_HARBORS]>,
    /// By dice total.
    pub numbered: [HexSet; 13],
    pub sea: HexSet,
    pub fog: HexSet,
    /// Land that is not closed.
    pub open_land: HexSet,
    /// Corners that touch open land.
    pub sites: CornerSet,
    pub start_sites: CornerSet,
    pub road_sides: SideSet,
    pub ship_sides: SideSet,
    /// Sides between land and the sea or the frame.
    pub coast: SideSet,
}

impl Map {
    pub(super) fn new(grid: &Grid, tiles: [Tile; MAX_HEXES], ships_along_frame: bool) -> Self {
        let mut map = Self {
            tiles,
            ships_along_frame,
            harbors: ArrayVec::new(),
            numbered: [HexSet::EMPTY; 13],
            sea: HexSet::EMPTY,
            fog: HexSet::EMPTY,
            open_land: HexSet::EMPTY,
            sites: CornerSet::EMPTY,
            start_sites: CornerSet::EMPTY,
            road_sides: SideSet::EMPTY,
            ship_sides: SideSet::EMPTY,
            coast: SideSet::EMPTY,
        };
        grid.all_hexes().for_each(|hex| map.add_hex_to_sets(grid, hex));
        grid.all_sides().for_each(|side| map.add_side_to_sets(grid, side));
        map
    }

    #[inline]
    pub fn tile(&self, hex: Hex) -> Tile {
        self.tiles[hex.index()]
    }

    #[inline]
    pub fn face(&self, hex: Hex) -> Face {
        self.tile(hex).face
    }

    /// Fills a fog space.
    pub(crate) fn reveal(&mut self, grid: &Grid, hex: Hex, face: Face) {
        self.tiles[hex.index()].face = face;
        self.fog.remove(hex);
        self.add_hex_to_sets(grid, hex);
        grid.sides_of(hex).iter().for_each(|side| self.add_side_to_sets(grid, side));
    }

    /// Both hexes have a number.
    pub fn swap_numbers(&mut self, one: Hex, other: Hex) {
        let [Some(first), Some(second)] = [one, other].map(|hex| self.face(hex).number) else { return };
        for (hex, old, new) in [(one, first, second), (other, second, first)] {
            self.tiles[hex.index()].face.number = Some(new);
            self.numbered[usize::from(old)].remove(hex);
            self.numbered[usize::from(new)].insert(hex);
        }
    }

    pub fn touches_land(&self, grid: &Grid, corner: Corner) -> bool {
        grid.hexes_at(corner).iter().any(|&hex| self.face(hex).terrain.is_land())
    }

    pub(crate) fn has_land_beside(&self, grid: &Grid, side: Side) -> bool {
        grid.hexes_beside(side).iter().any(|&hex| self.face(hex).terrain.is_land())
    }

    pub(crate) fn harbor_at(&self, grid: &Grid, corner: Corner) -> Option<HarborKind> {
        self.harbors.iter().find(|harbor| grid.ends(harbor.side).contains(&corner)).map(|harbor| harbor.kind)
    }

    fn add_hex_to_sets(&mut self, grid: &Grid, hex: Hex) {
        let Tile { face, role, .. } = self.tile(hex);
        if let Some(number) = face.number {
            self.numbered[usize::from(number)].insert(hex);
        }
        match face.terrain {
            Terrain::Sea => self.sea.insert(hex),
            Terrain::Fog => self.fog.insert(hex),
            _ if role == Role::Closed => {}
            _ => {
                self.open_land.insert(hex);
                self.sites.extend(grid.corners_of(hex));
                self.road_sides |= grid.sides_of(hex);
                if matches!(role, Role::Start | Role::StartOrForeign) {
                    self.start_sites.extend(grid.corners_of(hex));
                }
            }
        }
    }

    /// Fog is neither land nor sea (FOG6), so a side of it is no coast and takes no ship.
    fn add_side_to_sets(&mut self, grid: &Grid, side: Side) {
        let hexes = grid.hexes_beside(side);
        let seas = hexes.iter().filter(|&&hex| self.sea.contains(hex)).count();
        let along_frame = hexes.len() == 1;
        let is_coast = self.has_land_beside(grid, side) && (along_frame || seas == 1);
        if is_coast {
            self.coast.insert(side);
        }
        if is_coast || seas == 2 || (seas == 1 && along_frame && self.ships_along_frame) {
            self.ship_sides.insert(side);
        }
    }
}
