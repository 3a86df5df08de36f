//! What follows from a draft's defaults, so that the page can draw it without knowing them.

use serde::Serialize;

use super::Draft;
use crate::board::{Blueprint, Face, Spot, Terrain};
use crate::game::Edition;
use crate::scenario::Problems;
use crate::seat::RegionView;
use crate::special::CitiesAndKnights;
use crate::vocabulary::Obstacle;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Survey {
    pub robber: Option<Spot>,
    pub pirate: Option<Spot>,
    /// Those that the draft lists, and the islands of the land that it does not.
    pub regions: Vec<RegionView>,
    /// What keeps it from being played with Cities & Knights.
    pub obstacle: Option<Obstacle>,
}

impl Draft {
    /// As much of the board as can be made out. Its problems are `scenario::check`'s to tell.
    pub(super) fn blueprint(&self) -> Option<Blueprint> {
        self.resolve().blueprint(Edition::Korean, &mut Problems::default())
    }

    pub fn survey(&self) -> Survey {
        let obstacle = CitiesAndKnights::obstacle(&self.scenario);
        let Some(board) = self.blueprint() else { return Survey { obstacle, ..Survey::default() } };
        let grid = &board.grid;
        // A cell to be dealt may turn out to be land, so it is shown with the role that it would have.
        let mut faces = board.printed.clone();
        board.dealt.iter().for_each(|hex| faces[hex.index()] = Face::from(Terrain::Desert));
        let map = board.map_of(&faces);
        let land = || grid.all_hexes().filter(|&hex| map.face(hex).terrain.is_land());
        let region = |first| RegionView {
            role: map.tile(first).role,
            hexes: grid.hex_names(land().filter(|&hex| map.tile(hex).region == first).collect()),
        };
        Survey {
            robber: board.robber.spot(grid),
            pirate: board.pirate.spot(grid),
            regions: land().filter(|&hex| map.tile(hex).region == hex).map(region).collect(),
            obstacle,
        }
    }
}
