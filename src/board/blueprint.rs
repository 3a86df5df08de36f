//! A board as its scenario prints it: all that is known before anything is dealt.

use super::{
    Face, Grid, HarborKind, Harbors, Hex, HexSet, MAX_HEXES, Map, Marker, NumberLimits, Role, Shuffle, Side,
    Spiral, Terrain, Tile,
};

#[derive(Clone, Copy, Debug)]
pub struct Region {
    pub role: Role,
    pub hexes: HexSet,
}

#[derive(Clone, Copy, Debug)]
pub struct HarborSite {
    pub side: Side,
    /// `None` if it is always dealt.
    pub kind: Option<HarborKind>,
}

/// Loose tiles and number tokens, for the hexes that are dealt or found in the fog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pool {
    /// By terrain.
    pub tiles: [u8; Terrain::ALL.len()],
    /// By number.
    pub numbers: [u8; 13],
}

impl Pool {
    /// The pool without this tile and its token, if it holds them.
    pub(crate) fn without(mut self, face: Face) -> Option<Self> {
        let take = |count: &mut u8| count.checked_sub(1).map(|rest| *count = rest);
        take(&mut self.tiles[face.terrain as usize])?;
        face.number.map_or(Some(()), |number| take(&mut self.numbers[usize::from(number)]))?;
        Some(self)
    }

    pub fn terrains(&self) -> Vec<Terrain> {
        let copies = |terrain| std::iter::repeat_n(terrain, self.tiles[terrain as usize].into());
        Terrain::ALL.into_iter().flat_map(copies).collect()
    }

    pub fn tokens(&self) -> Vec<u8> {
        (0..)
            .zip(self.numbers)
            .flat_map(|(number, count)| std::iter::repeat_n(number, count.into()))
            .collect()
    }
}

#[derive(Debug)]
pub struct Blueprint {
    pub grid: Grid,
    /// By hex. One that is yet to be dealt shows fog.
    pub printed: Vec<Face>,
    /// The `*` cells.
    pub dealt: HexSet,
    /// The `?` cells.
    pub fogged: HexSet,
    pub pool: Pool,
    pub regions: Vec<Region>,
    pub shuffles: Vec<Shuffle>,
    pub limits: NumberLimits,
    pub spiral: Option<Spiral>,
    pub harbor_sites: Vec<HarborSite>,
    pub harbor_pool: Harbors,
    pub robber: Marker,
    pub pirate: Marker,
    pub ships_along_frame: bool,
}

impl Blueprint {
    /// The map that these faces make, without harbors. Land that no region lists falls into
    /// islands, each of which is a start-or-foreign region; what the fog hid is neutral.
    pub(crate) fn map_of(&self, faces: &[Face]) -> Map {
        let mut tiles = [Tile::default(); MAX_HEXES];
        for hex in self.grid.all_hexes() {
            tiles[hex.index()] = Tile { face: faces[hex.index()], role: Role::Neutral, region: hex };
        }
        let is_land = |hex: &Hex| faces[hex.index()].terrain.is_land();
        let mut unlisted = self.grid.all_hexes().filter(is_land).collect::<HexSet>() - self.fogged;
        let mut assign = |Region { role, hexes }, unlisted: &mut HexSet| {
            let land = hexes & *unlisted;
            let region = land.iter().next().unwrap_or_default();
            land.iter().for_each(|hex| tiles[hex.index()] = Tile { role, region, ..tiles[hex.index()] });
            *unlisted -= land;
        };
        self.regions.iter().for_each(|&region| assign(region, &mut unlisted));
        while let Some(hex) = unlisted.iter().next() {
            assign(
                Region { role: Role::StartOrForeign, hexes: self.grid.island(hex, &unlisted) },
                &mut unlisted,
            );
        }
        Map::new(&self.grid, tiles, self.ships_along_frame)
    }

    /// What holds in every game on this board, however it is dealt: where the land and sea are.
    pub(crate) fn outline(&self) -> Map {
        self.map_of(&self.printed)
    }

    /// What is left in the pool once this map's dealt and found hexes are out of it.
    /// `None` if the pool cannot have supplied them.
    pub(crate) fn pool_left(&self, map: &Map) -> Option<Pool> {
        ((self.dealt | self.fogged) - map.fog)
            .iter()
            .try_fold(self.pool, |pool, hex| pool.without(map.face(hex)))
    }
}
