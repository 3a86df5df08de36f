//! The board of a view, indexed by place.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::{
    places::{Corner, Hex, Place, Side},
    test_game::{list, place, text},
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile {
    pub terrain: String,
    pub number: Option<u64>,
}

impl Tile {
    pub fn is_land(&self) -> bool {
        !matches!(self.terrain.as_str(), "sea" | "fog")
    }

    pub fn is_red(&self) -> bool {
        matches!(self.number, Some(6 | 8))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub tiles: BTreeMap<Hex, Tile>,
    pub harbors: BTreeMap<Side, String>,
    pub robber: Option<Place>,
    pub pirate: Option<Place>,
}

impl Board {
    pub fn new(view: &Value) -> Self {
        let board = &view["board"];
        let tile =
            |hex: &Value| Tile { terrain: text(&hex["terrain"]).to_owned(), number: hex["number"].as_u64() };
        let harbor = |harbor: &Value| (Side::named(text(&harbor["at"])), text(&harbor["kind"]).to_owned());
        let marker = |at: &Value| (!at.is_null()).then(|| place(at));
        Self {
            tiles: list(&board["hexes"])
                .iter()
                .map(|hex| (Hex::named(text(&hex["at"])), tile(hex)))
                .collect(),
            harbors: list(&board["harbors"]).iter().map(harbor).collect(),
            robber: marker(&board["robber"]),
            pirate: marker(&board["pirate"]),
        }
    }

    pub fn tile(&self, hex: &str) -> &Tile {
        &self.tiles[&Hex::named(hex)]
    }

    pub fn under_robber(&self) -> &Tile {
        let Some(Place::Hex(hex)) = self.robber else { panic!("the robber is on no hex") };
        &self.tiles[&hex]
    }

    pub fn is_land(&self, hex: Hex) -> bool {
        self.tiles.get(&hex).is_some_and(Tile::is_land)
    }

    pub fn land(&self) -> impl Iterator<Item = Hex> {
        self.tiles.keys().copied().filter(|&hex| self.is_land(hex))
    }

    pub fn land_corners(&self) -> BTreeSet<Corner> {
        self.land().flat_map(Hex::corners).collect()
    }

    pub fn coasts(&self) -> BTreeSet<Side> {
        self.land()
            .flat_map(Hex::sides)
            .filter(|side| !side.hexes().iter().all(|&hex| self.is_land(hex)))
            .collect()
    }

    /// The connected groups of land, in reading order.
    pub fn islands(&self) -> Vec<BTreeSet<Hex>> {
        let mut left: BTreeSet<Hex> = self.land().collect();
        let mut islands = Vec::new();
        while let Some(first) = left.pop_first() {
            let (mut island, mut frontier) = (BTreeSet::new(), vec![first]);
            while let Some(hex) = frontier.pop() {
                island.insert(hex);
                frontier.extend(hex.neighbours().into_iter().filter(|next| left.remove(next)));
            }
            islands.push(island);
        }
        islands
    }

    pub fn has_adjacent_reds(&self) -> bool {
        let is_red = |hex: &Hex| self.tiles.get(hex).is_some_and(Tile::is_red);
        self.tiles.keys().any(|hex| is_red(hex) && hex.neighbours().iter().any(is_red))
    }
}
