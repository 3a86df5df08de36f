//! What the cards that need no place would bring.

use serde::Serialize;

use crate::board::{Hand, Resource, Terrain};
use crate::game::{PerSeat, Phase, Position};

/// They are the active seat's, and follow from public facts alone, whatever it holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KnightsProspects {
    /// Before the roll, each total that would pay the seat, for Alchemist.
    pub rolls: Vec<RollProspect>,
    /// What Irrigation would take from the bank.
    pub irrigation: Hand,
    /// What Mining would take from the bank.
    pub mining: Hand,
    /// By seat, the cards that Wedding would ask for.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<u8>"))]
    pub wedding: PerSeat,
    /// By seat, the cards that Saboteur would send to the bank.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<u8>"))]
    pub saboteur: PerSeat,
}

/// What one total owes a seat, if the bank has enough.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RollProspect {
    /// From 2 to 12.
    pub total: u8,
    /// The resources and commodities.
    pub cards: Hand,
    /// The resources to be picked for gold.
    pub gold: u8,
}

impl KnightsProspects {
    pub(super) fn of(position: Position) -> Self {
        let seat = position.active();
        let windfall = |resource| Hand::of(resource, position.windfall(seat, resource));
        let totals = (2..=12).filter(|_| position.is_turn(seat, Phase::Roll));
        Self {
            rolls: totals.filter_map(|total| RollProspect::of(position, total)).collect(),
            irrigation: windfall(Resource::Grain),
            mining: windfall(Resource::Ore),
            wedding: position.wedding_gifts(seat),
            saboteur: position.sabotaged(seat),
        }
    }
}

impl RollProspect {
    fn of(position: Position, total: u8) -> Option<Self> {
        let (seat, state) = (position.active(), position.state);
        let (mut cards, mut gold) = (Hand::EMPTY, 0);
        for hex in
            state.map.numbered[usize::from(total)].iter().filter(|&hex| state.robber.hex() != Some(hex))
        {
            cards += position.harvest(seat, hex);
            if state.map.face(hex).terrain == Terrain::Gold {
                gold += state.hex_yields[hex.index()][seat.index()];
            }
        }
        (!cards.is_empty() || gold > 0).then_some(Self { total, cards, gold })
    }
}
