//! The event die, and the barbarians' attack (K5, K6, K30 to K37, KS9).

use super::cities::highest_drawing_die;
use crate::board::{Corner, Marker};
use crate::game::{PerSeat, Play, Position, Refusal, Seat, SeatSet, State};
use crate::vocabulary::{EventFace, KnightsEvent, KnightsPending, Track};

pub(crate) const BARBARIAN_STEPS: u8 = 7;

/// How an attack would go now.
pub(crate) struct Forecast {
    pub strength: u8,
    pub defence: PerSeat,
    pub repelled: bool,
    /// Who would lose a city.
    pub losers: SeatSet,
    /// Who would be rewarded.
    pub defenders: SeatSet,
}

/// Whom an attack that is repelled rewards, given each seat's defence (K34).
pub(crate) fn best_defenders(defence: &[u8]) -> SeatSet {
    let share = |seat: Seat| defence[seat.index()];
    SeatSet::first(defence.len() as u8).filter(|seat| share(seat) > 0).leaders(share)
}

impl Position<'_> {
    pub(crate) fn forecast(self) -> Forecast {
        let (setup, everyone) = (self.setup, self.setup.all_seats());
        let strength = setup.seats().map(|seat| self.player(seat).cities.len() as u8).sum();
        let active_knights = |seat| self.realm(seat).knights.iter().filter(|knight| knight.active);
        let defence: PerSeat =
            setup.seats().map(|seat| active_knights(seat).map(|knight| knight.strength).sum()).collect();
        let (repelled, share) = (defence.iter().sum::<u8>() >= strength, |seat: Seat| defence[seat.index()]);
        let exposed = everyone.filter(|seat| !repelled && !self.plain_cities(seat).is_empty());
        let losers = exposed.leaders(|seat| std::cmp::Reverse(share(seat)));
        let defenders = if repelled { best_defenders(&defence) } else { SeatSet::EMPTY };
        Forecast { strength, defence, repelled, losers, defenders }
    }
}

impl State {
    /// Takes the robber and the pirate off the board, and notes where they will start.
    pub(super) fn bench_markers(&mut self) {
        let markers = [self.robber, self.pirate];
        self.expansion.benched = Some(markers);
        [self.robber, self.pirate] =
            markers.map(|marker| if marker == Marker::NotInPlay { marker } else { Marker::Frame });
    }

    pub(super) fn unbench_markers(&mut self) {
        if let Some(markers) = self.expansion.benched.take() {
            [self.robber, self.pirate] = markers;
        }
    }
}

impl Play<'_> {
    /// Production or the 7 already waits on the stack, so all that is asked here comes before it.
    pub(super) fn roll_event(&mut self, red: u8) -> Result<(), Refusal> {
        let [die] = self.draws.dice()?;
        let face = EventFace::BY_NUMBER[usize::from(die - 1)];
        self.state.expansion.last_event = Some(face);
        self.tell(KnightsEvent::EventRolled { face });
        self.ask(KnightsPending::DiscardProgress.into());
        match face.gate() {
            Some(track) => self.open_gate(track, red)?,
            None => self.advance_barbarians(),
        }
        self.check_end();
        Ok(())
    }

    fn open_gate(&mut self, track: Track, red: u8) -> Result<(), Refusal> {
        for seat in self.setup.in_order(self.active()) {
            if red <= highest_drawing_die(self.position().level(seat, track)) {
                self.draw_progress(seat, track)?;
            }
        }
        Ok(())
    }

    fn advance_barbarians(&mut self) {
        let position = self.state.expansion.barbarians + 1;
        self.state.expansion.barbarians = position % BARBARIAN_STEPS;
        self.tell(KnightsEvent::BarbariansAdvanced { position });
        if position == BARBARIAN_STEPS {
            self.attack();
        }
    }

    fn attack(&mut self) {
        let Forecast { strength, defence, repelled, losers, defenders } = self.position().forecast();
        self.tell(KnightsEvent::BarbariansAttacked { strength, defence, repelled });
        if !repelled {
            self.ask(KnightsPending::LoseCity { seats: losers }.into());
        } else if let Some(seat) = defenders.sole() {
            let realm = self.state.realm_mut(seat);
            realm.defender = realm.defender.saturating_add(1);
            self.tell(KnightsEvent::DefenderNamed { seat });
        } else {
            self.ask(KnightsPending::DrawProgress { seats: defenders }.into());
        }
        self.state.expansion.all_knights().for_each(|knight| knight.active = false);
        if !std::mem::replace(&mut self.state.expansion.attacked, true) {
            self.state.unbench_markers();
            let [robber, pirate] = [self.state.robber, self.state.pirate].map(|it| it.spot(self.grid()));
            self.tell(KnightsEvent::RobberFreed { robber, pirate });
        }
    }

    pub(super) fn lose_city(&mut self, seat: Seat, corner: Corner) {
        let (grid, wall) = (self.grid(), self.state.expansion.walls.contains(corner));
        self.note_scores();
        self.state.expansion.walls.remove(corner);
        self.state.reduce_city(grid, seat, corner);
        let fallen = self.state.fallen.contains(corner);
        self.tell(KnightsEvent::CityLost { seat, at: grid.corner_name(corner), wall, fallen });
    }
}
