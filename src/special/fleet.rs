//! A pirate fleet that sails its own track and raids the shore (PI9 to PI12).

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{MechanicsView, SavedMechanics, Special};
use crate::board::{Blueprint, Hand, Hex, HexName, Marker};
use crate::game::{
    Action, Battle, Event, MAX_SEATS, Mechanic, Pending, Phase, PickReason, Play, Player, Position, Refusal,
    Seat, SeatSet, Setup, State,
};
use crate::scenario::{Code, Problems};

const KEY: &str = "mechanics.fleet";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "FleetView", optional_fields))]
#[serde(deny_unknown_fields)]
pub struct FleetSpec {
    /// In sailing order. After the last hex comes the first.
    pub path: Vec<HexName>,
    /// The hex of the path from which the fleet raids nobody, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub calm: Option<HexName>,
}

/// It keeps no state of its own: it is the pirate.
#[derive(Debug)]
pub struct Fleet {
    pub path: Vec<Hex>,
    pub(crate) calm: Option<Hex>,
}

impl Fleet {
    pub(super) fn new(spec: &FleetSpec, board: &Blueprint, problems: &mut Problems) -> Self {
        let sea = board.outline().sea;
        let mut path = vec![];
        for &name in &spec.path {
            let Some(hex) = problems.resolve(KEY, board.grid.hex(name)) else { continue };
            if !sea.contains(hex) {
                problems.report_at(KEY, Code::FleetAground, name, "The fleet's path must keep to sea hexes");
            } else if path.contains(&hex) {
                problems.report_at(KEY, Code::PlaceUsedTwice, name, "The fleet's path visits this hex twice");
            } else {
                path.push(hex);
            }
        }
        if spec.path.len() < 2 {
            problems.report(KEY, Code::FleetPathShort, "The fleet's path needs at least two sea hexes");
        } else if !board.pirate.hex().is_some_and(|hex| path.contains(&hex)) {
            problems.report(
                "pirate",
                Code::PirateOffPath,
                "The pirate is the fleet: put it on the fleet's path",
            );
        }
        if board.robber != Marker::NotInPlay {
            problems.report(
                "robber",
                Code::RobberWithFleet,
                "With a fleet nobody can move a robber: set robber = \"none\"",
            );
        }
        if let Some(name) = spec.calm.filter(|calm| !spec.path.contains(calm)) {
            problems.report_at(KEY, Code::CalmOffPath, name, "The calm hex must be on the fleet's path");
        }
        Self { path, calm: spec.calm.and_then(|name| board.grid.hex(name).ok()) }
    }

    /// Where the fleet stops after sailing `steps`, if it is still in play.
    pub(crate) fn stop_after(&self, state: &State, steps: u8) -> Option<Hex> {
        let index = self.path.iter().position(|&hex| Marker::At(hex) == state.pirate)?;
        Some(self.path[(index + usize::from(steps)) % self.path.len()])
    }

    /// One random card, and one more for each city.
    pub(crate) fn cards_at_stake(player: &Player) -> u8 {
        player.hand.total().min(1 + player.cities.len() as u8)
    }

    fn plunder(play: &mut Play, seat: Seat) -> Result<(), Refusal> {
        let hand = play.state.player(seat).hand;
        let mut lost = Hand::EMPTY;
        for _ in 0..Self::cards_at_stake(play.state.player(seat)) {
            lost += Hand::one(play.draws.resource(hand - lost)?);
        }
        play.emit(|| Event::Plundered { seat, lost });
        play.pay(seat, lost);
        Ok(())
    }

    fn losers(position: Position) -> SeatSet {
        if let Some(Pending::ChooseRaided { among }) = position.next_decision() {
            among
        } else {
            SeatSet::EMPTY
        }
    }

    fn require_on_path(&self, state: &State) -> Result<(), Refusal> {
        let is_possible = state.pirate == Marker::NotInPlay || self.stop_after(state, 0).is_some();
        Refusal::possible_if(is_possible, "the fleet is off its path")
    }
}

impl Mechanic for Fleet {
    fn after_roll(&self, play: &mut Play, dice: [u8; 2]) -> Result<(), Refusal> {
        let (setup, strength) = (play.setup, dice[0].min(dice[1]));
        let Some(hex) = self.stop_after(play.state, strength) else { return Ok(()) };
        play.state.pirate = Marker::At(hex);
        play.emit(|| Event::FleetMoved { to: setup.grid().hex_name(hex), strength });
        if self.calm == Some(hex) {
            return Ok(());
        }

        let (hex_yields, order) =
            (play.state.hex_yields[hex.index()], || setup.in_order(play.state.turn.active));
        let raided: ArrayVec<[Seat; MAX_SEATS]> =
            order().filter(|seat| hex_yields[seat.index()] > 0).collect();
        let (mut winners, mut losers) = (SeatSet::EMPTY, SeatSet::EMPTY);
        for seat in raided {
            let warships = play.state.special.warships[seat.index()];
            let outcome = Battle::between(warships, strength);
            play.emit(|| Event::Raided { seat, strength, warships, outcome });
            match outcome {
                Battle::Won => winners.insert(seat),
                Battle::Lost => losers.insert(seat),
                Battle::Tied => {}
            }
        }
        for seat in raided.into_iter().rev().filter(|&seat| winners.contains(seat)) {
            play.owe_picks(seat, 1, PickReason::Raid);
        }
        // In the Korean rules only one loser pays, and the roller picks which (D11).
        if setup.flags.every_raid_loser_pays || losers.sole().is_some() {
            return raided
                .into_iter()
                .filter(|&seat| losers.contains(seat))
                .try_for_each(|seat| Self::plunder(play, seat));
        }
        play.ask(Pending::ChooseRaided { among: losers });
        Ok(())
    }

    /// There is no robber to move, so the roller steals from any other seat (PI12, D12).
    fn replace_seven(&self, play: &mut Play) -> bool {
        let among = play.setup.all_seats().without(play.active());
        play.ask(Pending::Steal { among, loot: false, optional: play.setup.flags.fleet_theft_is_optional });
        true
    }

    fn list(&self, position: Position, seat: Seat, actions: &mut Vec<Action>) {
        if seat == position.active() {
            actions.extend(Self::losers(position).iter().map(|seat| Action::ChooseRaided { seat }));
        }
    }

    fn check_action(&self, position: Position, seat: Seat, action: Action) -> Option<Result<(), Refusal>> {
        let Action::ChooseRaided { seat: chosen } = action else { return None };
        let is_loser = Refusal::NotAVictim.unless(Self::losers(position).contains(chosen));
        Some(position.require_turn(seat, &[Phase::ChooseRaided]).and(is_loser))
    }

    fn perform(&self, play: &mut Play, _: Seat, action: Action) -> Result<(), Refusal> {
        let Action::ChooseRaided { seat } = action else { return Ok(()) };
        play.state.pending.pop();
        Self::plunder(play, seat)
    }
}

impl Special for Fleet {
    fn show(&self, position: Position, view: &mut MechanicsView) {
        let name = |hex| position.grid().hex_name(hex);
        view.fleet = Some(FleetSpec {
            path: self.path.iter().copied().map(name).collect(),
            calm: self.calm.map(name),
        });
    }

    fn restore(&self, _: &Setup, state: &mut State, _: &SavedMechanics) -> Result<(), Refusal> {
        self.require_on_path(state)
    }

    fn after_arranging(&self, _: &Setup, state: &mut State) -> Result<(), Refusal> {
        self.require_on_path(state)
    }
}
