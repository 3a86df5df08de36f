//! Each player sails one line, arms it and storms a fortress (PI2 to PI8, PI13 to PI16).

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::line::KEY;
use super::{Line, LineSpec, MechanicsView, SavedMechanics, Special, SupplyNeeds};
use crate::board::{Blueprint, Corner, CornerName, CornerSet, Marker, Side, SideSet};
use crate::game::{
    Action, ArrangedPlayer, Battle, Card, Cards, Color, Event, Key, MAX_SEATS, Mechanic, Outlook, Phase,
    Piece, Play, Position, Refusal, Rules, Score, Seat, SeatSet, Setup, State,
};
use crate::scenario::{Code, Problems};
use crate::tally::Tally;

const MAX_EXTRA_SHIPS: usize = 6;
/// With fewer players the Victory Point cards are removed, and from here on they are Knights (PI2, N6).
const SEATS_FOR_MORE_KNIGHTS: u8 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct FortressesSpec {
    pub chips: u8,
    pub lines: Vec<LineSpec>,
}

impl FortressesSpec {
    pub(crate) const CHIPS: RangeInclusive<u8> = 1..=5;
}

impl Default for FortressesSpec {
    fn default() -> Self {
        Self { chips: 3, lines: vec![] }
    }
}

/// A seat's warships are the first ships of its line, so a count says which they are.
#[derive(Debug)]
pub struct Fortresses {
    /// By seat.
    pub lines: Vec<Line>,
    pub chips: u8,
    /// Beachheads and fortresses, and the corners too close to them.
    reserved: CornerSet,
    /// By seat, where its extra ships may not go (D10).
    barred_to_extras: Vec<SideSet>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FortressView {
    /// Who must capture it.
    pub seat: Seat,
    /// Its corner.
    pub at: CornerName,
    /// The corner on the way that only this seat may settle.
    pub beachhead: CornerName,
    /// How many ships a whole line to it has.
    pub ships: u8,
    /// 0 once it is captured, and so a building.
    pub chips: u8,
    /// Whether it still stands and the seat's line has reached it.
    pub can_attack: bool,
    /// How an attack could end now, the best first. Empty unless it can be attacked.
    pub odds: Vec<AttackOdds>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct AttackOdds {
    /// For the attacker.
    pub outcome: Battle,
    /// How many of the die's six faces give it.
    pub faces: u8,
    /// How many ships it would sink.
    pub ships_lost: u8,
}

/// How many ships of a line outlast a battle. The pre-placed ship stays, however short the line.
fn ships_afloat(legs: usize, outcome: Battle) -> usize {
    let losses = match outcome {
        Battle::Won => 0,
        Battle::Tied => 1,
        Battle::Lost => 2,
    };
    legs.saturating_sub(losses).max(1)
}

impl Fortresses {
    pub(super) fn new(
        spec: &FortressesSpec,
        colors: &[Color],
        board: &Blueprint,
        problems: &mut Problems,
    ) -> Self {
        let (grid, map) = (&board.grid, board.outline());
        problems.require_range("mechanics.fortresses.chips", spec.chips, FortressesSpec::CHIPS);
        let (mut lines, mut used, mut crowded) = (vec![], SideSet::EMPTY, CornerSet::EMPTY);
        let around = |corner: Corner| grid.ends_of(grid.sides_at([corner]));
        for color in colors {
            let Some(line_spec) = spec.lines.iter().find(|line| line.color == *color) else {
                problems.report(KEY, Code::LineMissing, format_args!("{color:?} has no line: add one"));
                continue;
            };
            let Some(line) = Line::new(line_spec, grid, &map, problems) else { continue };
            for corner in [line.start, line.beachhead, line.fortress] {
                if crowded.contains(corner) || !map.touches_land(grid, corner) {
                    let message =
                        "This corner must touch land and be two sides from the other marked corners";
                    problems.report_at(KEY, Code::LineCorner, grid.corner_name(corner), message);
                }
                crowded |= around(corner);
            }
            if let Some(side) = (line.sides & used).iter().next() {
                problems.report_at(
                    KEY,
                    Code::LinesCross,
                    grid.side_name(side),
                    "Two lines could use this side: move them apart",
                );
            }
            used |= line.sides;
            lines.push(line);
        }
        let reserved = lines
            .iter()
            .fold(CornerSet::EMPTY, |all, line| all | around(line.beachhead) | around(line.fortress));
        let barred = |line: &Line| used | grid.sides_at(grid.ends_of(line.sides).without(line.start));
        Self { barred_to_extras: lines.iter().map(barred).collect(), lines, chips: spec.chips, reserved }
    }

    pub(crate) fn line(&self, seat: Seat) -> &Line {
        &self.lines[seat.index()]
    }

    pub(crate) fn warships(&self, state: &State, seat: Seat) -> SideSet {
        let player = state.player(seat);
        self.line(seat)
            .built_legs(&player.ships)
            .iter()
            .take(state.special.warships[seat.index()].into())
            .map(|leg| leg.side)
            .collect()
    }

    /// Where a seat that has `ships` could have one more off its line. Enough must be left to finish the line.
    fn extra_sides(&self, position: Position, seat: Seat, ships: SideSet) -> SideSet {
        let (line, map) = (self.line(seat), &position.state.map);
        let most = MAX_EXTRA_SHIPS.min(usize::from(position.setup.supply.get(Piece::Ship)) - line.legs.len());
        if (ships - line.sides).len() >= most {
            return SideSet::EMPTY;
        }
        (map.coast & map.road_sides) - self.barred_to_extras[seat.index()]
    }

    fn is_captured(state: &State, seat: Seat) -> bool {
        state.special.fortress_chips[seat.index()] == 0
    }

    fn check_attack(&self, state: &State, seat: Seat) -> Result<(), Refusal> {
        Refusal::FortressCaptured.unless(!Self::is_captured(state, seat))?;
        Refusal::FortressNotReached.unless(self.line(seat).is_complete(&state.player(seat).ships))
    }

    fn odds(&self, state: &State, seat: Seat) -> Vec<AttackOdds> {
        if self.check_attack(state, seat).is_err() {
            return vec![];
        }
        let player = state.player(seat);
        let legs = self.line(seat).built_legs(&player.ships).len();
        let odds_of = |outcome| AttackOdds {
            outcome,
            faces: (1..=6)
                .filter(|&die| Battle::between(state.special.warships[seat.index()], die) == outcome)
                .count() as u8,
            ships_lost: (legs - ships_afloat(legs, outcome)) as u8,
        };
        [Battle::Won, Battle::Tied, Battle::Lost].map(odds_of).into()
    }

    fn attack(&self, play: &mut Play, seat: Seat) -> Result<(), Refusal> {
        let (setup, grid) = (play.setup, play.grid());
        let [die] = play.draws.dice()?;
        let warships = play.state.special.warships[seat.index()];
        let outcome = Battle::between(warships, die);
        let mut legs = self.line(seat).built_legs(&play.state.player(seat).ships);
        let mut sunk = ArrayVec::new();
        let afloat = ships_afloat(legs.len(), outcome);
        for leg in legs.drain(afloat..).rev() {
            play.state.lift_route(grid, seat, Piece::Ship, leg.side);
            sunk.push(grid.side_name(leg.side));
        }
        play.state.special.warships[seat.index()] = warships.min(afloat as u8);
        play.state.update_routes(setup, seat);
        if outcome == Battle::Won {
            play.state.special.fortress_chips[seat.index()] -= 1;
            play.state.turn.progress = true;
        }
        let chips = play.state.special.fortress_chips[seat.index()];
        play.emit(|| Event::FortressAttacked { seat, die, warships, outcome, chips, sunk });
        play.update_longest_route(false);
        if chips == 0 {
            self.capture(play, seat)?;
        }
        play.check_end();
        if play.state.outcome().is_none() {
            play.end_turn();
        }
        Ok(())
    }

    fn capture(&self, play: &mut Play, seat: Seat) -> Result<(), Refusal> {
        let (grid, fortress) = (play.grid(), self.line(seat).fortress);
        play.emit(|| Event::FortressCaptured { seat, at: grid.corner_name(fortress) });
        play.state.player_mut(seat).supply += Tally::one(Piece::Settlement);
        play.place_settlement(seat, fortress)?;
        if Self::have_all_fallen(play.state) {
            play.state.pirate = Marker::NotInPlay;
            play.emit(|| Event::FleetRemoved);
        }
        Ok(())
    }

    fn have_all_fallen(state: &State) -> bool {
        state.special.fortress_chips == [0; MAX_SEATS]
    }

    /// A standing fortress is one of its owner's settlements.
    fn set_chips(state: &mut State, seat: Seat, chips: u8) -> Result<(), Refusal> {
        state.special.fortress_chips[seat.index()] = chips;
        let supply = &mut state.player_mut(seat).supply;
        let rest = supply.checked_sub(Tally::of(Piece::Settlement, u8::from(chips > 0)));
        *supply = rest.ok_or_else(|| Refusal::bad_position("no settlement is left for the fortress"))?;
        Ok(())
    }

    fn require_warships_afloat(&self, setup: &Setup, state: &State) -> Result<(), Refusal> {
        let are_afloat =
            |seat| self.warships(state, seat).len() == usize::from(state.special.warships[seat.index()]);
        Refusal::possible_if(setup.seats().all(are_afloat), "a line has more warships than ships")
    }
}

impl Mechanic for Fortresses {
    fn deck(&self, rules: &Rules, deck: Cards) -> Cards {
        let points = deck.get(Card::VictoryPoint);
        let knights = if rules.players >= SEATS_FOR_MORE_KNIGHTS { points } else { 0 };
        deck - Cards::of(Card::VictoryPoint, points) + Cards::of(Card::Knight, knights)
    }

    fn lay_out(&self, play: &mut Play) -> Result<(), Refusal> {
        let (setup, grid) = (play.setup, play.grid());
        for (seat, line) in setup.seats().zip(&self.lines) {
            play.state.place_building(setup, seat, Piece::Settlement, grid.corner_name(line.start))?;
            play.state.place_route(setup, seat, Piece::Ship, grid.side_name(line.legs[0][0].side))?;
            play.state.update_routes(setup, seat);
            Self::set_chips(play.state, seat, self.chips)?;
        }
        Ok(())
    }

    fn adjust_sites(&self, position: Position, seat: Seat, sites: &mut CornerSet) {
        *sites -= self.reserved;
        if !position.state.in_setup() {
            sites.insert(self.line(seat).beachhead);
        }
    }

    /// A ship carries the line on, or else is an extra. No ship moves from one kind to the other (D10).
    fn adjust_ship_sides(&self, position: Position, seat: Seat, lifted: Option<Side>, sides: &mut SideSet) {
        let (line, allows_extras) = (self.line(seat), position.setup.flags.extra_ships);
        let mut ships = position.player(seat).ships;
        let (mut may_join_line, mut may_be_extra) =
            (allows_extras || !position.state.in_setup(), allows_extras);
        if let Some(ship) = lifted {
            ships.remove(ship);
            may_join_line &= line.sides.contains(ship);
            may_be_extra &= !line.sides.contains(ship);
        }
        *sides = if may_be_extra { *sides & self.extra_sides(position, seat, ships) } else { SideSet::EMPTY };
        if may_join_line {
            *sides |= line.next_sides(&ships);
        }
    }

    /// Of the line's ships, only the loose one at its tip moves.
    fn adjust_movable_ships(&self, position: Position, seat: Seat, ships: &mut SideSet) {
        let line = self.line(seat);
        let tip = line.movable_tip(&position.player(seat).ships);
        *ships -= tip.map_or(line.sides, |tip| line.sides.without(tip));
    }

    fn ship_refusal(&self) -> Option<Refusal> {
        Some(Refusal::OffTheLine)
    }

    fn forbid(&self, position: Position, seat: Seat, action: Action) -> Option<Refusal> {
        let (player, warships) = (position.player(seat), position.state.special.warships[seat.index()]);
        match action {
            // In the English rules a seat that can attack must (D13).
            Action::EndTurn if position.setup.flags.must_attack_fortress => {
                self.check_attack(position.state, seat).ok().and(Some(Refusal::MustAttack))
            }
            Action::PlayKnight if self.line(seat).built_legs(&player.ships).len() <= warships.into() => {
                Some(Refusal::NoShipToArm)
            }
            _ => None,
        }
    }

    fn list(&self, position: Position, seat: Seat, actions: &mut Vec<Action>) {
        if position.is_turn(seat, Phase::Main) && self.check_attack(position.state, seat).is_ok() {
            actions.push(Action::AttackFortress);
        }
    }

    fn check_action(&self, position: Position, seat: Seat, action: Action) -> Option<Result<(), Refusal>> {
        (action == Action::AttackFortress).then(|| {
            position.require_turn(seat, &[Phase::Main]).and_then(|()| self.check_attack(position.state, seat))
        })
    }

    fn perform(&self, play: &mut Play, seat: Seat, action: Action) -> Result<(), Refusal> {
        if action == Action::AttackFortress { self.attack(play, seat) } else { Ok(()) }
    }

    fn replace_knight(&self, play: &mut Play, seat: Seat) -> bool {
        let grid = play.grid();
        let ships = play.state.player(seat).ships;
        let warships = &mut play.state.special.warships[seat.index()];
        if let Some(leg) = self.line(seat).built_legs(&ships).get(usize::from(*warships)) {
            *warships += 1;
            play.emit(|| Event::ShipArmed { seat, at: grid.side_name(leg.side) });
        }
        true
    }

    fn allows_win(&self, position: Position, seat: Seat) -> bool {
        Self::is_captured(position.state, seat)
    }

    fn stalemate_candidates(&self, position: Position, seats: SeatSet) -> SeatSet {
        seats.leaders(|seat| Self::is_captured(position.state, seat))
    }
}

impl Special for Fortresses {
    /// A line's first settlement and its fortress, and the ships between them.
    fn add_needs(&self, needs: &mut SupplyNeeds) {
        needs.settlements += 2;
        needs.ships += self.lines.iter().map(|line| line.legs.len()).max().unwrap_or(0);
    }

    /// The beachhead and the fortress.
    fn adjust_outlook(&self, _: &Setup, outlook: &mut Outlook) {
        outlook.own_sites += 2;
    }

    /// A line's first settlement.
    fn opening_points(&self) -> u8 {
        1
    }

    /// Knights arm ships, and so make no army.
    fn adjust_best_score(&self, _: &Setup, best: &mut Score) {
        best.largest_army = 0;
    }

    fn add_to_key(&self, state: &State, key: Key) -> Key {
        key.with((state.special.fortress_chips, state.special.warships))
    }

    fn show(&self, position: Position, view: &mut MechanicsView) {
        let fortress = |(seat, line): (Seat, &Line)| FortressView {
            seat,
            at: position.grid().corner_name(line.fortress),
            beachhead: position.grid().corner_name(line.beachhead),
            ships: line.legs.len() as u8,
            chips: position.state.special.fortress_chips[seat.index()],
            can_attack: self.check_attack(position.state, seat).is_ok(),
            odds: self.odds(position.state, seat),
        };
        view.fortresses = Some(position.setup.seats().zip(&self.lines).map(fortress).collect());
    }

    fn save(&self, position: Position, saved: &mut SavedMechanics) {
        saved.fortress_chips = Some(position.state.special.fortress_chips[..self.lines.len()].to_vec());
    }

    fn restore(&self, setup: &Setup, state: &mut State, saved: &SavedMechanics) -> Result<(), Refusal> {
        let chips = saved.fortress_chips.as_deref().unwrap_or_default();
        Refusal::possible_if(chips.len() == self.lines.len(), "a fortress is missing")?;
        for (seat, &chips) in setup.seats().zip(chips) {
            let is_built_on = state.buildings.contains(self.line(seat).fortress);
            Refusal::possible_if(
                chips <= self.chips && is_built_on == (chips == 0),
                "a fortress has impossible chips",
            )?;
            Self::set_chips(state, seat, chips)?;
        }
        Ok(())
    }

    fn adjust_possible_sites(&self, seat: Seat, sites: &mut CornerSet) {
        *sites -= self.reserved;
        sites.extend([self.line(seat).beachhead, self.line(seat).fortress]);
    }

    /// A building arranged on the seat's fortress means that it has fallen.
    fn before_arranging(&self, setup: &Setup, state: &mut State, seat: Seat, placed: &ArrangedPlayer) {
        let mut corners = placed.settlements.iter().chain(&placed.cities).flatten();
        if corners.any(|&name| setup.grid().corner(name) == Ok(self.line(seat).fortress)) {
            state.special.fortress_chips[seat.index()] = 0;
            state.player_mut(seat).supply += Tally::one(Piece::Settlement);
        }
    }

    fn after_arranging(&self, setup: &Setup, state: &mut State) -> Result<(), Refusal> {
        if Self::have_all_fallen(state) {
            state.pirate = Marker::NotInPlay;
        }
        self.require_warships_afloat(setup, state)
    }
}
