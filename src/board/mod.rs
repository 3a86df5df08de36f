//! Places, their adjacency, and dealing a map. Nothing here knows a player.

mod blueprint;
mod deal;
mod grid;
mod map;
mod name;
mod set;
mod spiral;
mod terrain;

pub use blueprint::{Blueprint, HarborSite, Pool, Region};
pub use deal::{NumberLimits, Shuffle};
pub use grid::{Grid, Link, MAX_COLUMNS, MAX_CORNERS, MAX_HEXES, MAX_ROWS, UnknownPlace};
pub use map::{Harbor, MAX_HARBORS, Map, Marker, Role, Tile};
pub use name::{CornerName, HexName, SideName, Spot};
pub use set::{Corner, CornerSet, Hex, HexSet, Side, SideSet};
pub use spiral::Spiral;
pub use terrain::{Face, Hand, HarborKind, Harbors, Resource, Terrain, is_token, pips};

pub(crate) use name::serde_as_text;
