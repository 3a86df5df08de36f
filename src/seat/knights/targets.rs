//! Where the cards and the chases that are played on the board could be aimed.

use serde::Serialize;

use crate::board::{CornerName, HexName, SideName, Spot};
use crate::game::{Phase, Position};
use crate::vocabulary::KnightsAction::*;
use crate::vocabulary::ProgressCard::{Diplomat, Intrigue, Inventor, Medicine, Merchant, Smith};

/// They follow from public facts alone, so a shared screen can offer them without telling who holds which card.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KnightsTargets {
    /// Where Bishop or a chase could send the robber.
    pub robber: Vec<HexName>,
    /// Where a chase could send the pirate.
    pub pirate: Vec<Spot>,
    /// The settlements that could become cities.
    pub medicine: Vec<CornerName>,
    /// Where the merchant could stand.
    pub merchant: Vec<HexName>,
    /// The knights that could be driven off.
    pub intrigue: Vec<CornerName>,
    /// Any two of these can swap their numbers, if those differ.
    pub inventor: Vec<HexName>,
    /// Each knight that could be promoted, with those that could be promoted after it.
    pub smith: Vec<(CornerName, Vec<CornerName>)>,
    /// Each open road or ship, with the sides on which it could be rebuilt.
    pub diplomat: Vec<(SideName, Vec<SideName>)>,
}

/// Adds a first place, or a second one to the first that was listed last.
fn add_step<Place>(steps: &mut Vec<(Place, Vec<Place>)>, first: Place, second: Option<Place>) {
    match (steps.last_mut(), second) {
        (Some((_, seconds)), Some(second)) => seconds.push(second),
        _ => steps.push((first, vec![])),
    }
}

impl KnightsTargets {
    /// Empty outside the main phase.
    pub(super) fn of(position: Position) -> Self {
        let (grid, seat, mut targets) = (position.grid(), position.active(), Self::default());
        if !position.is_turn(seat, Phase::Main) {
            return targets;
        }
        if position.state.expansion.attacked {
            let (sea, frame) = position.pirate_destinations();
            let hexes = grid.hex_names(sea).into_iter().map(Spot::Hex);
            targets.pirate = hexes.chain(frame.then_some(Spot::Frame)).collect();
            targets.robber = grid.hex_names(position.robber_destinations());
        }
        for card in [Medicine, Merchant, Intrigue, Inventor, Smith, Diplomat] {
            for play in position.plays_whatever_held(seat, card) {
                match play {
                    PlayMedicine { at } => targets.medicine.push(at),
                    PlayMerchant { at } => targets.merchant.push(at),
                    PlayIntrigue { at } => targets.intrigue.push(at),
                    PlayInventor { from, .. } if !targets.inventor.contains(&from) => {
                        targets.inventor.push(from)
                    }
                    PlaySmith { at, also } => add_step(&mut targets.smith, at, also),
                    PlayDiplomat { at, to } => add_step(&mut targets.diplomat, at, to),
                    _ => {}
                }
            }
        }
        targets
    }
}
