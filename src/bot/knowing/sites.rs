//! What each corner of a map offers, worked out once so that judging a position need not.

use crate::board::{Corner, CornerSet, HarborKind, Hex, HexSet, Map, Role, Terrain, pips};
use crate::game::{Key, Position};
use crate::tally::Kind;

/// Pips of the five resources, and then of gold.
pub(crate) type Pips = [f32; 6];
pub(crate) const GOLD: usize = 5;

#[derive(Clone, Copy, Default)]
pub(crate) struct Site {
    pub pips: Pips,
    pub total: f32,
    pub harbor: Option<HarborKind>,
    /// A bit for each region here that can pay an island bonus.
    pub islands: u64,
}

#[derive(Clone)]
pub(crate) struct SiteCache {
    sites: Vec<Site>,
    /// The corners that touch fog.
    pub fog_corners: CornerSet,
    /// Stands for the tiles and harbors.
    pub key: Key,
    map_version: (usize, usize),
    numbered: [HexSet; 13],
}

/// Which entry of [`Pips`] a hex adds to, and how much.
#[inline]
pub(crate) fn yield_of(map: &Map, hex: Hex) -> (usize, f32) {
    let face = map.face(hex);
    let pips = face.number.filter(|_| face.terrain != Terrain::Fog).map_or(0, pips);
    (face.terrain.resource().map_or(GOLD, Kind::index), pips.into())
}

/// Apart from its numbers, a map changes only by losing fog and gaining harbors.
fn map_version(map: &Map) -> (usize, usize) {
    (map.fog.len(), map.harbors.len())
}

impl SiteCache {
    pub(crate) fn new(position: Position) -> Self {
        let (grid, map) = (position.grid(), &position.state.map);
        let mut sites = vec![Site::default(); grid.all_corners().len()];
        let (mut fog_corners, mut islands) = (CornerSet::EMPTY, vec![]);
        for hex in grid.all_hexes() {
            let (tile, (kind, pips)) = (map.tile(hex), yield_of(map, hex));
            let is_island = matches!(tile.role, Role::Foreign | Role::StartOrForeign);
            if is_island && !islands.contains(&tile.region) {
                islands.push(tile.region);
            }
            let island = islands.iter().position(|&region| is_island && region == tile.region);
            for corner in grid.corners_of(hex) {
                let site = &mut sites[corner.index()];
                site.pips[kind] += pips;
                site.total += pips;
                site.islands |= island.map_or(0, |index| 1 << (index % 64));
                fog_corners.extend(map.fog.contains(hex).then_some(corner));
            }
        }
        for harbor in &map.harbors {
            for corner in grid.ends(harbor.side) {
                sites[corner.index()].harbor = Some(harbor.kind);
            }
        }
        let key = grid.all_hexes().fold(Key::default().with(map.harbors), |key, hex| key.with(map.face(hex)));
        Self { sites, fog_corners, key, map_version: map_version(map), numbered: map.numbered }
    }

    /// Catches up with a game that has gone on.
    pub(crate) fn renew(&mut self, position: Position) {
        if self.map_version != map_version(&position.state.map) || self.is_renumbered(&position.state.map) {
            *self = Self::new(position);
        }
    }

    pub(crate) fn is_renumbered(&self, map: &Map) -> bool {
        self.numbered != map.numbered
    }

    #[inline]
    pub(crate) fn site(&self, corner: Corner) -> &Site {
        &self.sites[corner.index()]
    }
}
