//! Wonders to claim and raise, level by level (WO2 to WO8, N7).

use serde::{Deserialize, Serialize};

use super::{MechanicsView, SavedMechanics, Special};
use crate::board::{Blueprint, CornerName, CornerSet, Hand};
use crate::game::{
    Action, EXTENSION_SEATS, EndCheck, Ending, Event, Key, Mechanic, Outcome, Outlook, Phase, Piece, Play,
    Position, Refusal, Seat, SeatSet, Setup, State,
};
use crate::scenario::Problems;
use crate::tally::Tally;
use crate::vocabulary::Wonder;

pub(crate) const WONDER_LEVELS: u8 = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct WondersSpec {
    pub wall: Vec<CornerName>,
    pub bridge: Vec<CornerName>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<CornerName>>", optional))]
    pub lighthouse: Vec<CornerName>,
    pub no_start: Vec<CornerName>,
}

#[derive(Debug)]
pub struct Wonders {
    pub wall: CornerSet,
    pub bridge: CornerSet,
    pub(crate) lighthouse: CornerSet,
    no_start: CornerSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Claim {
    pub wonder: Wonder,
    pub level: u8,
    pub used_ship: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WondersView {
    /// How many levels finish a wonder.
    pub levels: u8,
    /// Barred to opening settlements, as the wonders' own corners are.
    pub no_start: Vec<CornerName>,
    /// Every wonder in play, claimed or not.
    pub list: Vec<WonderView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WonderView {
    /// Which it is.
    pub id: Wonder,
    /// For each level.
    pub cost: Hand,
    /// Where a building meets its requirement, for those that go by place.
    pub corners: Vec<CornerName>,
    /// Who has claimed it, if anyone has.
    pub owner: Option<Seat>,
    /// How many levels are built.
    pub level: u8,
}

fn claim_of(state: &State, seat: Seat) -> Option<Claim> {
    state.special.claims[seat.index()]
}

fn level_of(state: &State, seat: Seat) -> u8 {
    claim_of(state, seat).map_or(0, |claim| claim.level)
}

fn owner_of(position: Position, wonder: Wonder) -> Option<Seat> {
    position
        .setup
        .seats()
        .find(|&seat| claim_of(position.state, seat).is_some_and(|claim| claim.wonder == wonder))
}

impl Wonders {
    pub(super) fn new(spec: &WondersSpec, board: &Blueprint, problems: &mut Problems) -> Self {
        let mut corners = |names: &[CornerName]| {
            names
                .iter()
                .filter_map(|&name| problems.resolve("mechanics.wonders", board.grid.corner(name)))
                .collect()
        };
        Self {
            wall: corners(&spec.wall),
            bridge: corners(&spec.bridge),
            lighthouse: corners(&spec.lighthouse),
            no_start: corners(&spec.no_start),
        }
    }

    /// The Lighthouse comes with its corners, and the Great Library with a fifth player.
    fn is_in_play(&self, setup: &Setup, wonder: Wonder) -> bool {
        match wonder {
            Wonder::Lighthouse => !self.lighthouse.is_empty(),
            Wonder::GreatLibrary => setup.rules.players >= EXTENSION_SEATS,
            _ => true,
        }
    }

    fn corners(&self, wonder: Wonder) -> CornerSet {
        match wonder {
            Wonder::GreatWall => self.wall,
            Wonder::GreatBridge => self.bridge,
            Wonder::Lighthouse => self.lighthouse,
            _ => CornerSet::EMPTY,
        }
    }

    pub(crate) fn meets_requirement(&self, position: Position, seat: Seat, wonder: Wonder) -> bool {
        let player = position.player(seat);
        let is_on_harbor = |city| position.state.map.harbor_at(position.grid(), city).is_some();
        match wonder {
            Wonder::Theater | Wonder::GreatLibrary => player.cities.len() >= 2,
            Wonder::GreatBridge | Wonder::GreatWall | Wonder::Lighthouse => {
                player.buildings.intersects(&self.corners(wonder))
            }
            Wonder::Monument => player.route_length >= 5 && player.cities.iter().any(is_on_harbor),
            Wonder::Cathedral => !player.cities.is_empty() && position.points(seat) >= 6,
        }
    }

    fn check_claim(&self, position: Position, seat: Seat, wonder: Wonder) -> Result<(), Refusal> {
        Refusal::NotInScenario.unless(self.is_in_play(position.setup, wonder))?;
        Refusal::AlreadyHasWonder.unless(claim_of(position.state, seat).is_none())?;
        Refusal::WonderTaken.unless(owner_of(position, wonder).is_none())?;
        Refusal::RequirementUnmet { wonder }.unless(self.meets_requirement(position, seat, wonder))
    }

    fn check_level(position: Position, seat: Seat) -> Result<(), Refusal> {
        let claim = claim_of(position.state, seat)
            .filter(|claim| claim.level < WONDER_LEVELS)
            .ok_or(Refusal::NoWonder)?;
        position.require_cards(seat, claim.wonder.cost())
    }

    fn record(state: &mut State, seat: Seat, claim: Claim) {
        state.special.claims[seat.index()] = Some(claim);
        state.player_mut(seat).supply -= Tally::of(Piece::Ship, claim.used_ship.into());
    }
}

impl Mechanic for Wonders {
    fn adjust_sites(&self, position: Position, _: Seat, sites: &mut CornerSet) {
        if position.state.in_setup() {
            *sites -= self.wall | self.bridge | self.lighthouse | self.no_start;
        }
    }

    fn list(&self, position: Position, seat: Seat, actions: &mut Vec<Action>) {
        if !position.is_turn(seat, Phase::Main) {
            return;
        }
        if claim_of(position.state, seat).is_none() {
            let open =
                Wonder::ALL.into_iter().filter(|&wonder| self.check_claim(position, seat, wonder).is_ok());
            actions.extend(open.map(|wonder| Action::ClaimWonder { wonder }));
        } else if Self::check_level(position, seat).is_ok() {
            actions.push(Action::BuildWonder);
        }
    }

    fn check_action(&self, position: Position, seat: Seat, action: Action) -> Option<Result<(), Refusal>> {
        let verdict = match action {
            Action::ClaimWonder { wonder } => self.check_claim(position, seat, wonder),
            Action::BuildWonder => Self::check_level(position, seat),
            _ => return None,
        };
        Some(position.require_turn(seat, &[Phase::Main]).and(verdict))
    }

    fn perform(&self, play: &mut Play, seat: Seat, action: Action) -> Result<(), Refusal> {
        match (action, &mut play.state.special.claims[seat.index()]) {
            (Action::ClaimWonder { wonder }, _) => {
                // In the Korean rules a ship marks the claim, if the seat has one left (D14).
                let used_ship = play.setup.flags.wonder_uses_ship && play.state.player(seat).has(Piece::Ship);
                Self::record(play.state, seat, Claim { wonder, level: 0, used_ship });
                play.emit(|| Event::WonderClaimed { seat, wonder });
            }
            (Action::BuildWonder, Some(claim)) => {
                claim.level += 1;
                let Claim { wonder, level, .. } = *claim;
                play.state.turn.progress = true;
                play.emit(|| Event::WonderBuilt { seat, wonder, level, paid: wonder.cost() });
                play.pay(seat, wonder.cost());
            }
            _ => {}
        }
        Ok(())
    }

    /// A finished wonder wins too, but under its own ending.
    fn allows_win(&self, position: Position, seat: Seat) -> bool {
        let level_of = |seat| level_of(position.state, seat);
        level_of(seat) < WONDER_LEVELS && position.setup.all_seats().leaders(level_of).sole() == Some(seat)
    }

    fn ending(&self, position: Position, _: EndCheck) -> Option<Outcome> {
        let outcome = Outcome { winners: SeatSet::only(position.active()), ending: Ending::Wonder };
        (level_of(position.state, position.active()) == WONDER_LEVELS).then_some(outcome)
    }
}

impl Special for Wonders {
    /// The more who build wonders, the sooner one is finished.
    fn adjust_outlook(&self, setup: &Setup, outlook: &mut Outlook) {
        outlook.cities /= usize::from(setup.rules.players);
        outlook.ends_early = true;
    }

    fn add_to_key(&self, state: &State, key: Key) -> Key {
        key.with(state.special.claims.map(|claim| claim.map(|claim| (claim.wonder as u8, claim.level))))
    }

    fn show(&self, position: Position, view: &mut MechanicsView) {
        let show = |id: Wonder| {
            let owner = owner_of(position, id);
            let level = owner.map_or(0, |seat| level_of(position.state, seat));
            WonderView {
                id,
                cost: id.cost(),
                corners: position.grid().corner_names(self.corners(id)),
                owner,
                level,
            }
        };
        let no_start = position.grid().corner_names(self.no_start);
        let list =
            Wonder::ALL.into_iter().filter(|&id| self.is_in_play(position.setup, id)).map(show).collect();
        view.wonders = Some(WondersView { levels: WONDER_LEVELS, no_start, list });
    }

    fn save(&self, position: Position, saved: &mut SavedMechanics) {
        saved.wonders = Some(position.setup.seats().map(|seat| claim_of(position.state, seat)).collect());
    }

    fn restore(&self, setup: &Setup, state: &mut State, saved: &SavedMechanics) -> Result<(), Refusal> {
        for (seat, claim) in setup.seats().zip(saved.wonders.iter().flatten()) {
            let Some(claim) = *claim else { continue };
            let is_possible = claim.level <= WONDER_LEVELS
                && self.is_in_play(setup, claim.wonder)
                && owner_of(Position::new(setup, state), claim.wonder).is_none()
                && (!claim.used_ship || state.player(seat).has(Piece::Ship));
            Refusal::possible_if(is_possible, "a wonder's claim is impossible")?;
            Self::record(state, seat, claim);
        }
        Ok(())
    }
}
