//! The 7, the robber and the pirate (B11 to B13, S16 to S18).

use super::{Action, Event, Pending, PerSeat, Phase, Play, Position, Refusal, Seat, SeatSet};
use crate::board::{Hand, HexSet, Marker, Resource, Spot, Terrain};

impl Position<'_> {
    /// The most cards that a 7 leaves the seat.
    pub(crate) fn hand_limit(self, seat: Seat) -> u8 {
        let extra = self.setup.expansion().map_or(0, |expansion| expansion.extra_hand_limit(self, seat));
        self.setup.rules.house_rules.hand_limit + extra
    }

    pub(crate) fn lost_to_seven(self, seat: Seat) -> u8 {
        let size = self.player(seat).hand.total();
        if size > self.hand_limit(seat) { size / 2 } else { 0 }
    }

    pub(crate) fn robber_destinations(self) -> HexSet {
        let hexes = elsewhere(self.state.robber, self.state.map.open_land);
        let friendly = self.sparing(hexes, |hex, seat| self.state.hex_yields[hex.index()][seat.index()] > 0);
        if !friendly.is_empty() || hexes.is_empty() {
            return friendly;
        }
        // With no other place, it goes to a desert or stays on one (H1).
        let map = &self.state.map;
        let deserts: HexSet =
            map.open_land.iter().filter(|&hex| map.face(hex).terrain == Terrain::Desert).collect();
        if deserts.is_empty() { hexes } else { deserts }
    }

    /// The hexes that the active seat may move the pirate to, and whether to the frame as well.
    pub(crate) fn pirate_destinations(self) -> (HexSet, bool) {
        let pirate = self.state.pirate;
        if pirate == Marker::NotInPlay || self.forbidden(Action::MovePirate { to: Spot::Frame }).is_err() {
            return (HexSet::EMPTY, false);
        }
        let (hexes, frame) = (elsewhere(pirate, self.state.map.sea), pirate != Marker::Frame);
        let friendly =
            self.sparing(hexes, |hex, seat| self.player(seat).ships.intersects(&self.grid().sides_of(hex)));
        (if friendly.is_empty() && !frame { hexes } else { friendly }, frame)
    }

    pub(super) fn pirate_can_move(self) -> bool {
        self.pirate_destinations() != (HexSet::EMPTY, false)
    }

    /// Who can be robbed now: of a card, or with `loot` of something of a mechanic's.
    pub(crate) fn victims(self, loot: bool) -> SeatSet {
        match self.next_decision() {
            Some(Pending::Steal { among, .. }) if !loot => {
                among.filter(|seat| !self.player(seat).hand.is_empty() && !self.is_protected(seat))
            }
            Some(Pending::Steal { among, loot: true, .. }) => {
                let has_loot = |seat| self.setup.hooks().any(|mechanic| mechanic.has_loot(self, seat));
                among.filter(|seat| has_loot(seat) && !self.is_protected(seat))
            }
            _ => SeatSet::EMPTY,
        }
    }

    fn may_decline_theft(self) -> bool {
        matches!(self.next_decision(), Some(Pending::Steal { optional: true, .. }))
    }

    pub(super) fn list_robber_moves(self, actions: &mut Vec<Action>) {
        let spot = |hex| Spot::Hex(self.grid().hex_name(hex));
        actions.extend(self.robber_destinations().iter().map(|hex| Action::MoveRobber { to: spot(hex) }));
        let (hexes, frame) = self.pirate_destinations();
        actions.extend(
            hexes.iter().map(spot).chain(frame.then_some(Spot::Frame)).map(|to| Action::MovePirate { to }),
        );
    }

    pub(super) fn list_thefts(self, actions: &mut Vec<Action>) {
        for loot in [false, true] {
            actions.extend(self.victims(loot).iter().map(|seat| Action::Steal { from: Some(seat), loot }));
        }
        if self.may_decline_theft() {
            actions.push(Action::Steal { from: None, loot: false });
        }
    }

    pub(super) fn check_robber_move(self, seat: Seat, to: Spot) -> Result<(), Refusal> {
        self.check_marker_move(seat, self.state.robber, to)?;
        self.check_robber_place(to)
    }

    /// Whether the active seat could send the robber there, if it were theirs to move.
    pub(crate) fn check_robber_place(self, to: Spot) -> Result<(), Refusal> {
        let to = self.find_destination(self.state.robber, to)?;
        let may_stay = || to.hex().is_some_and(|hex| self.robber_destinations().contains(hex));
        Refusal::MustMove.unless(to != self.state.robber || may_stay())?;
        let hex =
            to.hex().filter(|&hex| self.state.map.face(hex).terrain.is_land()).ok_or(Refusal::NeedsLand)?;
        Refusal::RobberBarred.unless(self.state.map.open_land.contains(hex))?;
        Refusal::Protected.unless(self.robber_destinations().contains(hex))
    }

    pub(super) fn check_pirate_move(self, seat: Seat, to: Spot) -> Result<(), Refusal> {
        self.check_marker_move(seat, self.state.pirate, to)?;
        self.check_pirate_place(to)
    }

    pub(crate) fn check_pirate_place(self, spot: Spot) -> Result<(), Refusal> {
        let to = self.find_destination(self.state.pirate, spot)?;
        Refusal::MustMove.unless(to != self.state.pirate)?;
        self.forbidden(Action::MovePirate { to: spot })?;
        let Some(hex) = to.hex() else { return Ok(()) };
        Refusal::NeedsSea.unless(self.state.map.sea.contains(hex))?;
        Refusal::Protected.unless(self.pirate_destinations().0.contains(hex))
    }

    fn find_destination(self, from: Marker, to: Spot) -> Result<Marker, Refusal> {
        let to = Marker::find(self.grid(), Some(to))?;
        Refusal::NotInScenario.unless(from != Marker::NotInPlay).map(|()| to)
    }

    fn check_marker_move(self, seat: Seat, from: Marker, to: Spot) -> Result<(), Refusal> {
        self.find_destination(from, to)?;
        self.require_turn(seat, &[Phase::MoveRobber])
    }

    pub(super) fn check_theft(self, seat: Seat, from: Option<Seat>, loot: bool) -> Result<(), Refusal> {
        self.require_turn(seat, &[Phase::Steal])?;
        match from {
            Some(victim) => Refusal::NotAVictim.unless(self.victims(loot).contains(victim)),
            None if loot => Err(Refusal::NotAVictim),
            None => Refusal::MustSteal.unless(self.may_decline_theft()),
        }
    }

    pub(super) fn check_discard(self, seat: Seat, resource: Resource) -> Result<(), Refusal> {
        let Some(Pending::Discard { owed }) = self.next_decision() else { return Err(self.wrong_phase()) };
        Refusal::NothingToDo.unless(owed[seat.index()] > 0)?;
        self.setup.require_kinds(Hand::one(resource))?;
        self.require_cards(seat, Hand::one(resource))
    }
}

fn elsewhere(marker: Marker, hexes: HexSet) -> HexSet {
    match marker {
        Marker::NotInPlay => HexSet::EMPTY,
        Marker::Frame => hexes,
        Marker::At(hex) => hexes.without(hex),
    }
}

impl Play<'_> {
    pub(super) fn resolve_seven(&mut self) {
        let setup = self.setup;
        if !setup.hooks().any(|mechanic| mechanic.replace_seven(self)) {
            self.ask(Pending::MoveRobber);
        }
        let owed: PerSeat = setup.seats().map(|seat| self.position().lost_to_seven(seat)).collect();
        if owed.iter().max() > Some(&0) {
            self.ask(Pending::Discard { owed });
        }
    }

    pub(super) fn discard(&mut self, seat: Seat, resource: Resource) {
        if let Some(Pending::Discard { owed }) = self.state.pending.last_mut() {
            owed[seat.index()] -= 1;
        }
        self.pay(seat, Hand::one(resource));
        self.emit(|| Event::Discarded { seat, resource });
    }

    pub(super) fn move_robber(&mut self, seat: Seat, to: Spot) -> Result<(), Refusal> {
        self.state.pending.pop();
        self.state.robber = Marker::find(self.grid(), Some(to))?;
        self.emit(|| Event::RobberMoved { seat, to });
        let hex_yields =
            self.state.robber.hex().map(|hex| self.state.hex_yields[hex.index()]).unwrap_or_default();
        let among = self.setup.all_seats().without(seat).filter(|other| hex_yields[other.index()] > 0);
        self.ask(Pending::Steal { among, loot: false, optional: self.setup.flags.robber_theft_is_optional });
        Ok(())
    }

    pub(super) fn move_pirate(&mut self, seat: Seat, to: Spot) -> Result<(), Refusal> {
        self.state.pending.pop();
        self.state.pirate = Marker::find(self.grid(), Some(to))?;
        self.emit(|| Event::PirateMoved { seat, to });
        let sides = self.position().pirate_sides();
        let among = self
            .setup
            .all_seats()
            .without(seat)
            .filter(|other| self.state.player(other).ships.intersects(&sides));
        // The pirate may take a mechanic's loot in place of a card.
        self.ask(Pending::Steal { among, loot: true, optional: false });
        Ok(())
    }

    pub(super) fn steal(&mut self, seat: Seat, from: Option<Seat>, loot: bool) -> Result<(), Refusal> {
        self.state.pending.pop();
        match from {
            None => self.emit(|| Event::TheftDeclined { seat }),
            Some(from) if loot => {
                let setup = self.setup;
                let mechanic = setup.hooks().find(|mechanic| mechanic.has_loot(self.position(), from));
                mechanic.ok_or(Refusal::NotAVictim)?.steal_loot(self, seat, from);
            }
            Some(from) => self.steal_card(seat, from)?,
        }
        Ok(())
    }

    pub(crate) fn steal_card(&mut self, seat: Seat, from: Seat) -> Result<(), Refusal> {
        let resource = self.draws.resource(self.state.player(from).hand)?;
        self.emit(|| Event::Stole { seat, from, resource: Some(resource) });
        self.hand_over_unseen(from, seat, resource, self.setup.one_of_each());
        Ok(())
    }
}
