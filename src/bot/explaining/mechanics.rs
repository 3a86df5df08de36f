//! What each special rule adds to a seat's outlook.

use super::outlook::{Lead, SourceKind};
use crate::board::Corner;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::mechanics::Valuation;
use crate::game::{Piece, Position, Seat, State};
use crate::special::{
    CLOTH_PER_POINT, Cloth, Fleet, Fog, Fortresses, Gifts, IslandBonus, PlacedHarbors, WONDER_LEVELS, Wonders,
};

#[allow(unused_variables)]
pub(super) trait Scores {
    /// The points that a settlement there would earn beyond its own.
    fn site_points(&self, position: Position, seat: Seat, corner: Corner) -> u8 {
        0
    }

    /// Its own ways to score, for a seat that lacks so many points.
    fn leads(&self, evaluator: &Evaluator, state: &State, lacking: u8) -> Vec<Lead> {
        vec![]
    }
}

impl Scores for Fleet {}
impl Scores for Fog {}
impl Scores for PlacedHarbors {}

impl Scores for IslandBonus {
    fn site_points(&self, position: Position, seat: Seat, corner: Corner) -> u8 {
        self.chips_for(position, seat, corner)
    }
}

/// One point, for sailing to the corner.
fn voyage(evaluator: &Evaluator, state: &State, kind: SourceKind, to: Corner) -> Option<Lead> {
    let ships = evaluator.pieces_to(state, evaluator.seat, to, true)?;
    let price = evaluator.economy(state, evaluator.seat).effort(Piece::Ship.cost());
    Some(Lead::new(kind, 1, 1, f32::from(ships + 1) * price))
}

impl Scores for Gifts {
    fn leads(&self, evaluator: &Evaluator, state: &State, _: u8) -> Vec<Lead> {
        let ends = state.special.gifts.chips.iter().map(|side| evaluator.setup.grid().ends(side)[0]);
        ends.filter_map(|end| voyage(evaluator, state, SourceKind::Gifts, end)).collect()
    }
}

impl Scores for Cloth {
    /// What the seat's villages have yet to pay, and a point from each other that has the cloth for one.
    fn leads(&self, evaluator: &Evaluator, state: &State, _: u8) -> Vec<Lead> {
        let (seat, held) = (evaluator.seat, &state.special.cloth);
        let (joined, others): (Vec<_>, Vec<_>) = (0..self.villages.len())
            .filter(|&village| held.stocks[village] > 0)
            .partition(|&village| held.partners[village].contains(seat));
        let to_come = self.progress(evaluator, state, seat, &evaluator.economy(state, seat)).0 as u8;
        let stocked = others.into_iter().filter(|&village| held.stocks[village] >= CLOTH_PER_POINT);
        let voyages = stocked
            .filter_map(|village| voyage(evaluator, state, SourceKind::Cloth, self.villages[village].corner));
        voyages
            .chain((to_come > 0).then(|| Lead::new(SourceKind::Cloth, to_come, joined.len() as u8, 0.0)))
            .collect()
    }
}

impl Scores for Fortresses {
    fn leads(&self, evaluator: &Evaluator, state: &State, _: u8) -> Vec<Lead> {
        let chips = state.special.fortress_chips[evaluator.seat.index()];
        (chips > 0).then(|| Lead::new(SourceKind::Fortress, 1, chips, 0.0)).into_iter().collect()
    }
}

impl Scores for Wonders {
    /// A level costs about as much as a point.
    fn leads(&self, evaluator: &Evaluator, state: &State, lacking: u8) -> Vec<Lead> {
        let level = |seat: Seat| state.special.claims[seat.index()].map_or(0, |claim| claim.level);
        let (own, top) =
            (level(evaluator.seat), evaluator.rivals(evaluator.seat).map(level).max().unwrap_or(0));
        let (to_finish, to_lead) = (WONDER_LEVELS - own, (top + 1).saturating_sub(own));
        match to_finish <= lacking + to_lead {
            true => vec![Lead::new(SourceKind::LastLevel, lacking, to_finish, 0.0)],
            false => {
                (to_lead > 0).then(|| Lead::new(SourceKind::Wonder, 0, to_lead, 0.0)).into_iter().collect()
            }
        }
    }
}
