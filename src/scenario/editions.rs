//! Which of the editions' differences bear on one game.

use serde::Serialize;

use super::{Scenario, ScenarioFile};
use crate::board::{Marker, Terrain};
use crate::game::{Edition, Expansion, Layout, Rules, Setup};

/// A point on which the two editions would play a game differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum EditionDifference {
    /// The usual goal (D6).
    Target { korean: u8, english: u8 },
    /// Only the Korean edition makes a coastal start take a ship (D5).
    CoastalStart,
    /// The terrain and number on which the robber starts (D8).
    RobberStart { korean: (Terrain, u8), english: (Terrain, u8) },
    /// The file's `[edition.english]` changes something else.
    Map,
    /// How a ship takes a gift chip (D7).
    ChipReach,
    /// When empty villages end the game (D9).
    EmptyVillages,
    /// Whether ships may lie off the line (D10).
    ExtraShips,
    /// Whether a whole line must attack (D13).
    FortressAttack,
    /// Who pays when several lose a raid (D11).
    RaidLosers,
    /// Whether a 7 must steal where there is a fleet (D12).
    FleetTheft,
    /// Whether a wonder takes a ship (D14).
    WonderShip,
    /// Whether ships may lie along the frame (D4).
    Frame,
    /// Whether the robber must steal (D2).
    Theft,
    /// Who holds a longest route that is cut into a tie (D3).
    RouteTie,
    /// Which way the numbers are laid (D1).
    Spiral,
}

/// The differences that a game of this file would meet, from the most particular to the most common.
/// A file that cannot be set up has none, for it has problems.
pub fn edition_differences(
    text: &str,
    players: u8,
    layout: Layout,
    expansion: Option<Expansion>,
) -> Vec<EditionDifference> {
    let Ok(file) = ScenarioFile::parse(text) else { return vec![] };
    let set_up = |edition| {
        let scenario = file.resolve(edition).ok()?;
        let rules = Rules { expansion, ..Rules::new(players, edition, scenario.target) };
        Setup::new(scenario, rules).ok()
    };
    let Some((korean, english)) = set_up(Edition::Korean).zip(set_up(Edition::English)) else {
        return vec![];
    };
    in_the_file(&korean, &english, layout).chain(in_the_rules(&korean, &english, layout)).collect()
}

fn in_the_file(korean: &Setup, english: &Setup, layout: Layout) -> impl Iterator<Item = EditionDifference> {
    let (ours, theirs) = (&korean.scenario, &english.scenario);
    let coastal_start = ours.start_with_ship && !theirs.start_with_ship;
    let robbers = robber_start(korean).zip(robber_start(english)).filter(|(one, other)| one != other);
    // The English scenario, with all that has a name of its own put back.
    let rest = Scenario {
        target: ours.target,
        start_with_ship: theirs.start_with_ship || coastal_start,
        robber: if robbers.is_some() { ours.robber } else { theirs.robber },
        ..theirs.clone()
    };
    let targets = [korean, english].map(Setup::usual_target);
    let found = [
        (targets[0] != targets[1])
            .then_some(EditionDifference::Target { korean: targets[0], english: targets[1] }),
        coastal_start.then_some(EditionDifference::CoastalStart),
        robbers
            .filter(|_| layout == Layout::Printed)
            .map(|(korean, english)| EditionDifference::RobberStart { korean, english }),
        (rest != *ours).then_some(EditionDifference::Map),
    ];
    found.into_iter().flatten()
}

fn robber_start(setup: &Setup) -> Option<(Terrain, u8)> {
    let Marker::At(hex) = setup.board.robber else { return None };
    let face = setup.board.printed[hex.index()];
    Some((face.terrain, face.number?))
}

/// Each of `RuleFlags`, where the game has the thing that it rules on.
fn in_the_rules(korean: &Setup, english: &Setup, layout: Layout) -> impl Iterator<Item = EditionDifference> {
    let Setup { scenario, board, .. } = korean;
    let mechanics = &scenario.mechanics;
    let (has_fleet, has_fortresses) = (mechanics.fleet.is_some(), mechanics.fortresses.is_some());
    let has_thief = board.robber != Marker::NotInPlay || (board.pirate != Marker::NotInPlay && !has_fleet);
    // Fog and dealt cells may turn out to be sea.
    let sea_meets_frame = board
        .grid
        .all_hexes()
        .any(|hex| !board.printed[hex.index()].terrain.is_land() && board.grid.neighbours(hex).len() < 6);
    let frame_differs = board.ships_along_frame != english.board.ships_along_frame;
    let bears = [
        (EditionDifference::ChipReach, mechanics.gifts.as_ref().is_some_and(|gifts| !gifts.chips.is_empty())),
        (EditionDifference::EmptyVillages, mechanics.cloth.is_some()),
        (EditionDifference::ExtraShips, has_fortresses),
        (EditionDifference::FortressAttack, has_fortresses),
        (EditionDifference::RaidLosers, has_fleet),
        (EditionDifference::FleetTheft, has_fleet),
        (EditionDifference::WonderShip, mechanics.wonders.is_some() && korean.has_ships()),
        (EditionDifference::Frame, korean.has_ships() && frame_differs && sea_meets_frame),
        (EditionDifference::Theft, has_thief),
        (EditionDifference::RouteTie, scenario.longest_route),
        (EditionDifference::Spiral, board.spiral.is_some() && layout == Layout::Variable),
    ];
    bears.into_iter().filter_map(|(difference, bears)| bears.then_some(difference))
}
