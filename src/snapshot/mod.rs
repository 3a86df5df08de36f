//! A state in names and places, as a save or a view holds it. What follows from the rest is left out.

mod restore;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::board::{CornerName, Hand, HarborKind, Harbors, SideName, Spot};
use crate::game::{Cards, FULL_DICE_DECK, Offer, Pending, Position, Seat, Stage};
use crate::scenario::map_text;
use crate::special::SavedMechanics;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Snapshot {
    /// A string for each row, as in a scenario's `map`.
    map: Vec<String>,
    harbors: Vec<PlacedHarbor>,
    spare_harbors: Harbors,
    robber: Option<Spot>,
    pirate: Option<Spot>,
    players: Vec<SavedPlayer>,
    deck: Cards,
    /// The rolls that have left the deck of 36 since it was shuffled, as 11 to 66.
    used_rolls: Vec<u8>,
    last_roll: Option<[u8; 2]>,
    longest_route: Option<Seat>,
    largest_army: Option<Seat>,
    first: Seat,
    stage: Stage,
    turn: SavedTurn,
    quiet_turns: u16,
    /// The next decision is last.
    pending: Vec<Pending>,
    offers: Vec<Offer>,
    offers_made: u32,
    mechanics: SavedMechanics,
}

/// A harbor on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "HarborView"))]
pub struct PlacedHarbor {
    /// Its side. A building at either end uses it.
    pub at: SideName,
    /// The resource that it takes at 2:1, or `any` for 3:1.
    pub kind: HarborKind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedPlayer {
    pub settlements: Vec<CornerName>,
    pub cities: Vec<CornerName>,
    pub roads: Vec<SideName>,
    pub ships: Vec<SideName>,
    pub hand: Hand,
    pub seen: Hand,
    pub cards: Cards,
    pub new_cards: Cards,
    pub kept_harbors: Harbors,
    pub knights: u8,
    pub chips: u8,
    pub cloth: u8,
    pub warships: u8,
    pub best_score: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedTurn {
    pub number: u32,
    pub active: Seat,
    pub card_played: bool,
    pub ship_moved: bool,
    pub progress: bool,
    pub new_ships: Vec<SideName>,
}

impl PlacedHarbor {
    pub(crate) fn all(position: Position) -> Vec<Self> {
        let harbors = position.state.map.harbors.iter();
        harbors.map(|harbor| Self { at: position.grid().side_name(harbor.side), kind: harbor.kind }).collect()
    }
}

/// A roll's name in a save, and its bit in the deck of dice.
fn named_rolls() -> impl Iterator<Item = (u8, u64)> {
    (0..FULL_DICE_DECK.count_ones() as u8).map(|roll| ((roll / 6 + 1) * 10 + roll % 6 + 1, 1 << roll))
}

impl Snapshot {
    pub(crate) fn of(position: Position) -> Self {
        let (Position { setup, state }, grid) = (position, position.grid());
        let turn = &state.turn;
        Self {
            map: map_text::write(grid, &state.map),
            harbors: PlacedHarbor::all(position),
            spare_harbors: state.special.spare_harbors,
            robber: state.robber.spot(grid),
            pirate: state.pirate.spot(grid),
            players: setup.seats().map(|seat| SavedPlayer::of(position, seat)).collect(),
            deck: state.deck,
            used_rolls: named_rolls()
                .filter(|(_, bit)| state.dice_deck & bit == 0)
                .map(|(name, _)| name)
                .collect(),
            last_roll: state.last_roll,
            longest_route: state.longest_route,
            largest_army: state.largest_army,
            first: state.first,
            stage: state.stage,
            turn: SavedTurn {
                number: turn.number,
                active: turn.active,
                card_played: turn.card_played,
                ship_moved: turn.ship_moved,
                progress: turn.progress,
                new_ships: grid.side_names(turn.new_ships),
            },
            quiet_turns: state.quiet_turns,
            pending: state.pending.to_vec(),
            offers: state.offers.to_vec(),
            offers_made: state.offers_made,
            mechanics: setup.mechanics.save(position),
        }
    }

    /// Every step takes one, so it is worth a writer of its own, where `json::tree` goes by way of text.
    pub(crate) fn json_of(position: Position) -> Value {
        json!(Self::of(position))
    }
}

impl SavedPlayer {
    fn of(position: Position, seat: Seat) -> Self {
        let (grid, player) = (position.grid(), position.player(seat));
        // A fallen city is saved as the piece that it is made of, and its expansion lays it down again.
        let cities = player.cities | (position.state.fallen & player.buildings);
        Self {
            settlements: grid.corner_names(player.buildings - cities),
            cities: grid.corner_names(cities),
            roads: grid.side_names(player.roads),
            ships: grid.side_names(player.ships),
            hand: player.hand,
            seen: player.seen,
            cards: player.cards,
            new_cards: player.new_cards,
            kept_harbors: player.kept_harbors,
            knights: player.knights,
            chips: player.chips,
            cloth: position.state.special.cloth.held[seat.index()],
            warships: position.state.special.warships[seat.index()],
            best_score: player.best_score,
        }
    }
}
