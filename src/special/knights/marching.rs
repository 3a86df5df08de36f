//! What an active knight does: moving, displacing and chasing (K23 to K28, KS6, KS10).

use super::state::Knight;
use crate::board::{Corner, CornerSet, Marker};
use crate::game::{Action, Pending, Play, Position, Refusal, Seat};
use crate::vocabulary::{KnightsEvent, KnightsPending, KnightsRefusal};

impl Position<'_> {
    /// The corners that the seat's roads and ships lead to. A way ends at an opponent's piece.
    fn marches(self, seat: Seat, from: Corner) -> CornerSet {
        let (state, player) = (self.state, self.player(seat));
        let stops = (state.buildings - player.buildings) | player.barred;
        // Where it can arrive by road, and by ship.
        let mut reached = [CornerSet::EMPTY; 2];
        let mut frontier = vec![(from, 0), (from, 1)];
        while let Some((corner, way)) = frontier.pop() {
            let pieces = [&player.roads, &player.ships][way];
            for link in self.grid().links(corner).iter().filter(|link| pieces.contains(link.side)) {
                if link.to == from || reached[way].contains(link.to) {
                    continue;
                }
                reached[way].insert(link.to);
                frontier.extend((!stops.contains(link.to)).then_some((link.to, way)));
                frontier.extend(player.buildings.contains(link.to).then_some((link.to, 1 - way)));
            }
        }
        reached[0] | reached[1]
    }

    /// The empty corners that a knight of the seat's could go to.
    pub(crate) fn knight_moves(self, seat: Seat, from: Corner) -> CornerSet {
        self.marches(seat, from) - self.state.buildings - self.state.blockers
    }

    /// The weaker knights that it could displace.
    pub(crate) fn knight_targets(self, seat: Seat, knight: Knight) -> CornerSet {
        let is_weaker =
            |&corner: &_| self.knight_on(corner).is_some_and(|(_, it)| it.strength < knight.strength);
        (self.marches(seat, knight.corner) & self.player(seat).barred).iter().filter(is_weaker).collect()
    }

    pub(crate) fn ready_knight(self, seat: Seat, corner: Corner) -> Result<Knight, Refusal> {
        let knight = self.own_knight(seat, corner)?;
        KnightsRefusal::KnightInactive.unless(knight.active)?;
        KnightsRefusal::JustActivated.unless(!knight.just_activated).map(|()| knight)
    }

    pub(super) fn check_march(self, seat: Seat, from: Corner, to: Corner) -> Result<(), Refusal> {
        let knight = self.ready_knight(seat, from)?;
        Refusal::MustMove.unless(from != to)?;
        let is_challenge = self.player(seat).barred.contains(to);
        Refusal::Occupied.unless(is_challenge || self.is_empty_corner(to))?;
        Refusal::NotConnected.unless(self.marches(seat, from).contains(to))?;
        KnightsRefusal::KnightTooStrong
            .unless(!is_challenge || self.knight_targets(seat, knight).contains(to))
    }

    pub(super) fn require_free_robber(self) -> Result<(), Refusal> {
        KnightsRefusal::RobberLocked.unless(self.state.expansion.attacked)
    }

    /// `marker` is where the robber or the pirate is.
    pub(crate) fn may_chase(self, seat: Seat, corner: Corner, marker: Marker) -> Result<(), Refusal> {
        self.ready_knight(seat, corner)?;
        self.require_free_robber()?;
        KnightsRefusal::NothingToChase
            .unless(marker.hex().is_some_and(|hex| self.grid().hexes_at(corner).contains(&hex)))
    }

    /// The length of the route that holds the award, or 0.
    pub(super) fn record_length(self) -> u8 {
        self.state.longest_route.map_or(0, |holder| self.player(holder).route_length)
    }
}

impl Play<'_> {
    fn measure_routes(&mut self) {
        self.setup.seats().for_each(|seat| self.state.update_routes(self.setup, seat));
    }

    /// `record` is what `record_length` was before the change.
    pub(super) fn recount_routes(&mut self, record: u8) {
        self.measure_routes();
        self.update_longest_route(self.position().record_length() < record);
    }

    pub(super) fn march(&mut self, seat: Seat, knight: Knight, corner: Corner) {
        let (record, rival) = (self.position().record_length(), self.position().knight_on(corner));
        let [from, to] = [knight.corner, corner].map(|corner| self.grid().corner_name(corner));
        self.tell(KnightsEvent::KnightMoved { seat, from, to });
        self.state.lift_knight(seat, knight);
        if let Some((owner, rival)) = rival {
            self.state.lift_knight(owner, rival);
        }
        self.state.put_knight(seat, Knight { corner, active: false, ..knight });
        match rival {
            Some((owner, rival)) => self.rout(owner, rival, record),
            None => self.recount_routes(record),
        }
    }

    /// Has a knight that was just lifted retreat, or removes it (K26). The award waits until that is over.
    pub(super) fn rout(&mut self, owner: Seat, knight: Knight, record: u8) {
        let (Knight { strength, active, .. }, at) = (knight, self.grid().corner_name(knight.corner));
        self.tell(KnightsEvent::KnightDisplaced { seat: self.active(), owner, at });
        if self.position().knight_moves(owner, knight.corner).is_empty() {
            self.tell(KnightsEvent::KnightRemoved { seat: owner, at, strength });
            self.recount_routes(record);
        } else {
            self.measure_routes();
            self.ask(KnightsPending::Retreat { seat: owner, from: at, strength, active, record }.into());
        }
    }

    /// `action` moves the robber or the pirate, and the theft follows as after a 7.
    pub(super) fn chase(&mut self, seat: Seat, knight: Knight, action: Action) -> Result<(), Refusal> {
        self.state.replace_knight(seat, Knight { active: false, ..knight });
        self.tell(KnightsEvent::KnightChased { seat, at: self.grid().corner_name(knight.corner) });
        self.ask(Pending::MoveRobber);
        self.perform(seat, action)
    }
}
