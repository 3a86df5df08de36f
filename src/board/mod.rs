//! Places, their adjacency, and dealing a map. Nothing here knows a player.

mod blueprint;
mod deal;
mod grid;
mod junctions;
mod map;
mod name;
mod set;
mod spiral;
mod terrain;

pub(crate) use blueprint::{Blueprint, HarborSite, Pool, Region};
pub(crate) use deal::{NumberLimits, Shuffle};
pub use grid::Grid;
pub(crate) use grid::{Link, MAX_COLUMNS, MAX_CORNERS, MAX_HEXES, MAX_ROWS, UnknownPlace};
pub(crate) use junctions::{Heading, Junctions};
pub(crate) use map::{Harbor, MAX_HARBORS, Tile};
pub use map::{Map, Marker, Role};
pub use name::{CornerName, HexName, SideName, Spot};
pub(crate) use set::HexSet;
pub use set::{Corner, CornerSet, Hex, Side, SideSet};
pub(crate) use spiral::Spiral;
pub(crate) use terrain::is_token;
pub use terrain::{Face, Hand, HarborKind, Harbors, Resource, Terrain, pips};

pub(crate) use name::serde_as_text;
