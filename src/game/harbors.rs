//! Harbors that players place: drawn before set-up (NW3), or found and kept (FT6, FT7).

use super::{Action, Event, Pending, Phase, Play, Position, Refusal, Seat};
use crate::board::{Harbor, HarborKind, Harbors, Side, SideSet};

impl Position<'_> {
    /// The harbors that the active seat could place now, and whether they may go on any coast.
    fn harbors_in_hand(self) -> (Harbors, bool) {
        let kept = self.player(self.active()).kept_harbors;
        match self.next_decision() {
            Some(Pending::PlaceHarbor { kind, anywhere }) if anywhere || kept.has(kind) => {
                (Harbors::one(kind), anywhere)
            }
            None if self.phase() == Phase::Main => (kept, false),
            _ => (Harbors::EMPTY, false),
        }
    }

    /// Coasts that can be settled and share no corner with a harbor.
    pub(crate) fn free_coast(self) -> SideSet {
        let (map, grid) = (&self.state.map, self.grid());
        (map.coast & map.road_sides)
            - grid.sides_at(map.harbors.iter().flat_map(|harbor| grid.ends(harbor.side)))
    }

    pub(crate) fn harbor_places(self) -> SideSet {
        match self.harbors_in_hand() {
            (harbors, _) if harbors.is_empty() => SideSet::EMPTY,
            (_, true) => self.free_coast(),
            (_, false) => self.free_coast() & self.grid().sides_at(self.player(self.active()).buildings),
        }
    }

    /// The kind is named only where there is a choice.
    pub(super) fn list_harbors(self, actions: &mut Vec<Action>) {
        let (harbors, _) = self.harbors_in_hand();
        let has_choice = harbors.kinds().count() > 1;
        for at in self.grid().side_names(self.harbor_places()) {
            actions.extend(
                harbors.kinds().map(|kind| Action::PlaceHarbor { at, kind: has_choice.then_some(kind) }),
            );
        }
    }

    fn harbor_to_place(self, kind: Option<HarborKind>) -> Result<HarborKind, Refusal> {
        let mut kinds = self.harbors_in_hand().0.kinds().filter(|&held| kind.is_none_or(|kind| kind == held));
        let meant = kinds.next().ok_or(Refusal::NoHarborHeld)?;
        Refusal::HarborKindNeeded.unless(kinds.next().is_none()).map(|()| meant)
    }

    pub(super) fn check_harbor(
        self,
        seat: Seat,
        side: Side,
        kind: Option<HarborKind>,
    ) -> Result<(), Refusal> {
        self.require_turn(seat, &[Phase::PlaceHarbor, Phase::Main])?;
        self.harbor_to_place(kind)?;
        Refusal::NeedsCoast.unless(self.state.map.coast.contains(side))?;
        Refusal::ClosedLand.unless(self.state.map.road_sides.contains(side))?;
        Refusal::HarborTooClose.unless(self.free_coast().contains(side))?;
        Refusal::NeedsOwnBuilding.unless(self.harbor_places().contains(side))
    }
}

impl Play<'_> {
    pub(super) fn place_harbor(&mut self, seat: Seat, side: Side, kind: Option<HarborKind>) {
        let Ok(kind) = self.position().harbor_to_place(kind) else { return };
        if !matches!(self.state.pending.pop(), Some(Pending::PlaceHarbor { anywhere: true, .. })) {
            self.state.player_mut(seat).kept_harbors -= Harbors::one(kind);
        }
        let grid = self.grid();
        self.state.put_harbor(grid, Harbor { side, kind });
        self.emit(|| Event::HarborPlaced { seat, at: grid.side_name(side), kind });
    }
}
