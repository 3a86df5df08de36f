//! Villages that trade cloth with the players whose ships have reached them (CL1 to CL9).

use std::ops::RangeInclusive;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{MechanicsView, SavedMechanics, Special};
use crate::board::{Blueprint, Corner, CornerName, CornerSet, is_token};
use crate::game::{
    Action, Arrival, EndCheck, Ending, Event, Key, MAX_SEATS, Mechanic, Outcome, Outlook, Play, Position,
    Refusal, Score, Scoring, Seat, SeatSet, Setup, State,
};
use crate::scenario::{Code, Problems};

const KEY: &str = "mechanics.cloth";
pub(crate) const MAX_VILLAGES: usize = 16;
pub(crate) const CLOTH_PER_POINT: u8 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields)]
pub struct ClothSpec {
    pub per_village: u8,
    pub store: u8,
    /// How many empty villages end the game. By default just over half.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ends_at_empty: Option<u8>,
    pub villages: Vec<VillageSpec>,
}

impl ClothSpec {
    pub(crate) const PER_VILLAGE: RangeInclusive<u8> = 1..=10;
    pub(crate) const STORE: RangeInclusive<u8> = 0..=50;
}

impl Default for ClothSpec {
    fn default() -> Self {
        Self { per_village: 5, store: 10, ends_at_empty: None, villages: vec![] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct VillageSpec {
    pub corner: CornerName,
    pub number: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Village {
    pub corner: Corner,
    pub number: u8,
}

#[derive(Debug)]
pub struct Cloth {
    pub villages: Vec<Village>,
    pub ends_at_empty: u8,
    corners: CornerSet,
    per_village: u8,
    store: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ClothState {
    pub store: u8,
    /// By seat.
    pub held: [u8; MAX_SEATS],
    /// In the order of [`Cloth::villages`], as `partners` is.
    pub stocks: [u8; MAX_VILLAGES],
    pub partners: [SeatSet; MAX_VILLAGES],
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ClothView {
    /// The cloth that makes up what a village cannot pay.
    pub store: u8,
    /// How many empty villages end the game.
    pub ends_at_empty: u8,
    /// In the scenario's order.
    pub villages: Vec<VillageView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct VillageView {
    /// Its corner.
    pub at: CornerName,
    /// The roll on which it pays.
    pub number: u8,
    /// What it has left.
    pub cloth: u8,
    /// The seats whose ships have reached it.
    pub partners: SeatSet,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SavedVillage {
    at: CornerName,
    cloth: u8,
    partners: SeatSet,
}

impl Cloth {
    pub(super) fn new(spec: &ClothSpec, board: &Blueprint, problems: &mut Problems) -> Self {
        let shore = board.grid.ends_of(board.outline().ship_sides);
        let (mut villages, mut corners) = (vec![], CornerSet::EMPTY);
        for &VillageSpec { corner: name, number } in &spec.villages {
            let Some(corner) = problems.resolve(KEY, board.grid.corner(name)) else { continue };
            if !is_token(number) {
                problems.report_at(
                    KEY,
                    Code::BadNumber,
                    name,
                    "A village needs a number from 2 to 12, other than 7",
                );
            } else if !shore.contains(corner) {
                problems.report_at(
                    KEY,
                    Code::VillageOutOfReach,
                    name,
                    "No ship can reach this village: move it to a coast",
                );
            } else if corners.contains(corner) {
                problems.report_at(KEY, Code::PlaceUsedTwice, name, "This corner already has a village");
            }
            corners.insert(corner);
            villages.push(Village { corner, number });
        }
        let count = u8::try_from(spec.villages.len()).unwrap_or(u8::MAX);
        let ends_at_empty = spec.ends_at_empty.unwrap_or(count / 2 + 1);
        match spec.villages.len() {
            0 => problems.report(KEY, Code::NoVillages, "Cloth needs villages: put at least one on a coast"),
            1..=MAX_VILLAGES => {}
            _ => problems.report(
                KEY,
                Code::TooManyVillages,
                format_args!("A map has at most {MAX_VILLAGES} villages"),
            ),
        }
        problems.require_range("mechanics.cloth.per_village", spec.per_village, ClothSpec::PER_VILLAGE);
        problems.require_range("mechanics.cloth.store", spec.store, ClothSpec::STORE);
        problems.require_range("mechanics.cloth.ends_at_empty", ends_at_empty, 1..=count.max(1));
        Self { villages, ends_at_empty, corners, per_village: spec.per_village, store: spec.store }
    }

    pub(crate) fn village_at(&self, corner: Corner) -> Option<usize> {
        self.villages.iter().position(|village| village.corner == corner)
    }

    /// Gives the seat one cloth from the village, or failing that from the store.
    fn give(&self, play: &mut Play, village: usize, seat: Seat) {
        let ClothState { store, stocks, .. } = &mut play.state.special.cloth;
        let Some(source) = [&mut stocks[village], store].into_iter().find(|stock| **stock > 0) else {
            return;
        };
        *source -= 1;
        play.state.special.cloth.held[seat.index()] += 1;
        let at = play.grid().corner_name(self.villages[village].corner);
        play.emit(|| Event::ClothGained { seat, at, count: 1 });
    }

    fn held(state: &State) -> usize {
        state.special.cloth.held.into_iter().map(usize::from).sum()
    }

    fn total(&self) -> usize {
        usize::from(self.store) + usize::from(self.per_village) * self.villages.len()
    }
}

impl Mechanic for Cloth {
    fn lay_out(&self, play: &mut Play) -> Result<(), Refusal> {
        let cloth = &mut play.state.special.cloth;
        cloth.store = self.store;
        cloth.stocks[..self.villages.len()].fill(self.per_village);
        Ok(())
    }

    fn adjust_sites(&self, _: Position, _: Seat, sites: &mut CornerSet) {
        *sites -= self.corners;
    }

    fn closing_corners(&self) -> CornerSet {
        self.corners
    }

    fn forbid(&self, position: Position, seat: Seat, action: Action) -> Option<Refusal> {
        let is_partner =
            || position.state.special.cloth.partners.iter().any(|partners| partners.contains(seat));
        (matches!(action, Action::MovePirate { .. }) && !is_partner()).then_some(Refusal::NeedsVillage)
    }

    fn after_arrival(&self, play: &mut Play, seat: Seat, arrival: Arrival) -> Result<(), Refusal> {
        let Arrival::Ship(side) = arrival else { return Ok(()) };
        for corner in play.grid().ends(side) {
            let Some(village) = self.village_at(corner) else { continue };
            let partners = &mut play.state.special.cloth.partners[village];
            if !partners.contains(seat) {
                partners.insert(seat);
                let at = play.grid().corner_name(corner);
                play.emit(|| Event::VillageReached { seat, at });
                if play.state.special.cloth.stocks[village] > 0 {
                    self.give(play, village, seat);
                }
            }
        }
        Ok(())
    }

    fn after_production(&self, play: &mut Play, total: u8) {
        let setup = play.setup;
        for village in (0..self.villages.len()).filter(|&village| self.villages[village].number == total) {
            let ClothState { stocks, partners, .. } = play.state.special.cloth;
            if stocks[village] > 0 {
                for seat in setup.in_order(play.active()).filter(|&seat| partners[village].contains(seat)) {
                    self.give(play, village, seat);
                }
            }
        }
    }

    fn has_loot(&self, position: Position, victim: Seat) -> bool {
        position.state.special.cloth.held[victim.index()] > 0
    }

    fn steal_loot(&self, play: &mut Play, thief: Seat, victim: Seat) {
        // The victim's points can fall, so this is the last chance to see a best score (B35).
        play.note_scores();
        play.state.special.cloth.held[victim.index()] -= 1;
        play.state.special.cloth.held[thief.index()] += 1;
        play.emit(|| Event::ClothStolen { seat: thief, from: victim });
    }

    /// Empty villages end the game at once, or in the English rules once that turn is over (CL9, D9).
    fn ending(&self, position: Position, check: EndCheck) -> Option<Outcome> {
        let stocked: u8 = position.state.special.cloth.stocks.iter().map(|&stock| u8::from(stock > 0)).sum();
        let is_due = usize::from(stocked + self.ends_at_empty) <= self.villages.len();
        (is_due && (check == EndCheck::TurnEnd || !position.setup.flags.villages_end_at_turn_end)).then(
            || Outcome {
                winners: position.setup.all_seats().leaders(|seat| {
                    (position.points_past_goal(seat), position.state.special.cloth.held[seat.index()])
                }),
                ending: Ending::VillagesEmpty,
            },
        )
    }
}

impl Scoring for Cloth {
    fn points(&self, position: Position, seat: Seat) -> u8 {
        position.state.special.cloth.held[seat.index()] / CLOTH_PER_POINT
    }

    fn enter(&self, position: Position, seat: Seat, score: &mut Score) {
        score.cloth = self.points(position, seat);
    }
}

impl Special for Cloth {
    fn scoring(self: Arc<Self>) -> Option<Arc<dyn Scoring>> {
        Some(self)
    }

    fn adjust_outlook(&self, _: &Setup, outlook: &mut Outlook) {
        let points = self.total() / usize::from(CLOTH_PER_POINT);
        outlook.contested = outlook.contested.saturating_sub(points);
        outlook.divided += points;
        // The villages run dry before much is built.
        (outlook.cities, outlook.ends_early) = (0, true);
    }

    fn adjust_best_score(&self, _: &Setup, best: &mut Score) {
        best.cloth = (self.total() / usize::from(CLOTH_PER_POINT)) as u8;
    }

    fn add_to_key(&self, state: &State, key: Key) -> Key {
        let ClothState { held, stocks, partners, .. } = &state.special.cloth;
        key.with((held, stocks, &partners[..self.villages.len()]))
    }

    fn show(&self, position: Position, view: &mut MechanicsView) {
        let ClothState { store, stocks, partners, .. } = position.state.special.cloth;
        let villages = (self.villages.iter().zip(stocks).zip(partners))
            .map(|((&Village { corner, number }, cloth), partners)| VillageView {
                at: position.grid().corner_name(corner),
                number,
                cloth,
                partners,
            })
            .collect();
        view.cloth = Some(ClothView { store, ends_at_empty: self.ends_at_empty, villages });
    }

    fn save(&self, position: Position, saved: &mut SavedMechanics) {
        let ClothState { stocks, partners, .. } = position.state.special.cloth;
        let names = self.villages.iter().map(|village| position.grid().corner_name(village.corner));
        let villages = names.zip(stocks).zip(partners).map(|((at, cloth), partners)| SavedVillage {
            at,
            cloth,
            partners,
        });
        saved.villages = Some(villages.collect());
    }

    /// The store holds whatever the villages and the players do not.
    fn restore(&self, setup: &Setup, state: &mut State, saved: &SavedMechanics) -> Result<(), Refusal> {
        let held = Self::held(state);
        let cloth = &mut state.special.cloth;
        for village in saved.villages.iter().flatten() {
            let index = self.village_at(setup.grid().corner(village.at)?);
            let is_possible = village.cloth <= self.per_village && setup.all_seats().covers(village.partners);
            let index = index
                .filter(|_| is_possible)
                .ok_or_else(|| Refusal::bad_position("a village is impossible"))?;
            (cloth.stocks[index], cloth.partners[index]) = (village.cloth, village.partners);
        }
        let store = self
            .total()
            .checked_sub(held + cloth.stocks.iter().map(|&stock| usize::from(stock)).sum::<usize>());
        let store = store.filter(|&store| store <= self.store.into());
        cloth.store = store.ok_or_else(|| Refusal::bad_position("the cloth does not add up"))? as u8;
        Ok(())
    }

    fn adjust_possible_sites(&self, _: Seat, sites: &mut CornerSet) {
        *sites -= self.corners;
    }

    /// Arranged cloth comes out of the store, and then out of the villages in their order.
    fn after_arranging(&self, setup: &Setup, state: &mut State) -> Result<(), Refusal> {
        let mut owed = Self::held(state);
        let cloth = &mut state.special.cloth;
        for stock in std::iter::once(&mut cloth.store).chain(&mut cloth.stocks) {
            let taken = owed.min((*stock).into());
            *stock -= taken as u8;
            owed -= taken;
        }
        for (village, partners) in self.villages.iter().zip(&mut cloth.partners) {
            *partners = setup
                .all_seats()
                .filter(|seat| state.players[seat.index()].ship_ends.contains(village.corner));
        }
        Refusal::possible_if(owed == 0, "there is not so much cloth")
    }
}
