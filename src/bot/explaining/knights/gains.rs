//! What one position has over another for a seat. The other is the position before a move, or after a second move.

use crate::board::CornerSet;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::reason::KnightsReason::*;
use crate::bot::reason::Reason;
use crate::game::{Position, Seat};
use crate::special::knights::{ABILITY_LEVEL, BARBARIAN_STEPS, TOP_LEVEL, highest_drawing_die};
use crate::tally::Kind;
use crate::vocabulary::Track;

struct Gains<'a> {
    with: Position<'a>,
    without: Position<'a>,
    seat: Seat,
    found: Vec<(Reason, f32)>,
}

/// Each with about what it is worth in points.
pub(in crate::bot::explaining) fn gains(with: Position, without: Position, seat: Seat) -> Vec<(Reason, f32)> {
    let mut gains = Gains { with, without, seat, found: vec![] };
    gains.defence();
    gains.corners();
    Track::ALL.iter().for_each(|&track| gains.improvement(track));
    if with.hand_limit(seat) > without.hand_limit(seat) {
        gains.note(HandLimit.counting(with.hand_limit(seat)), 0.15);
    }
    gains.found
}

impl Gains<'_> {
    fn note(&mut self, reason: Reason, worth: f32) {
        self.found.push((reason, worth));
    }

    fn rivals(&self) -> impl Iterator<Item = Seat> + use<> {
        self.with.setup.all_seats().without(self.seat).iter()
    }

    fn defence(&mut self) {
        let Self { with, without, seat, .. } = *self;
        let (now, otherwise) = (with.forecast(), without.forecast());
        let steps = BARBARIAN_STEPS - with.state.expansion.barbarians;
        let (defence, urgency) = (now.defence[seat.index()], 0.4 + 1.0 / f32::from(steps));
        let rival = self.rivals().map(|rival| now.defence[rival.index()]).max().unwrap_or(0);
        let strength =
            |position: Position| position.realm(seat).knights.iter().map(|it| it.strength).sum::<u8>();
        // To have no city to lose is not to keep one.
        let has_as_many = with.player(seat).cities.len() >= without.player(seat).cities.len();
        let victim =
            self.rivals().find(|&rival| now.losers.contains(rival) && !otherwise.losers.contains(rival));

        let outcomes = self.found.len();
        if otherwise.losers.contains(seat) && !now.losers.contains(seat) && has_as_many {
            self.note(KeepsCity.counting(steps), 1.5 * urgency);
        }
        if now.defenders.sole() == Some(seat) && otherwise.defenders.sole() != Some(seat) {
            self.note(Defender.comparing(defence, rival), urgency);
        } else if now.defenders.contains(seat) && !otherwise.defenders.contains(seat) {
            self.note(SharesDefence.counting(defence), 0.4 * urgency);
        }
        if victim.is_some() && !now.losers.contains(seat) {
            self.note(Reason { seat: victim, ..TopplesCity.into() }, 0.5 * urgency);
        }
        // A bare figure is no news beside what comes of it.
        if self.found.len() > outcomes {
            return;
        }
        if defence > otherwise.defence[seat.index()] {
            self.note(Defence.comparing(defence, now.strength), 0.25 * urgency);
        } else if strength(with) > strength(without) {
            self.note(MoreKnights.comparing(strength(with), now.strength), 0.1);
        }
    }

    /// What the knights do by standing where they do.
    fn corners(&mut self) {
        let (with, without, seat, grid) = (self.with, self.without, self.seat, self.with.grid());
        let name =
            |corners: CornerSet| corners.iter().next().map(|corner| grid.corner_name(corner).to_string());
        let knights = |position: Position, seat| position.realm(seat).knight_corners();
        for rival in self.rivals() {
            let about = |reason: Reason| Reason { seat: Some(rival), ..reason };
            let [length, was] = [with, without].map(|position| position.player(rival).route_length);
            if length < was && with.setup.scenario.longest_route {
                let has_lost =
                    without.state.longest_route == Some(rival) && with.state.longest_route != Some(rival);
                self.note(
                    about(CutsRoute.comparing(length, was)),
                    if has_lost { 2.0 } else { 0.04 * f32::from(was) },
                );
            }
            if let at @ Some(_) =
                name((without.settlement_places(rival) & knights(with, seat)) - with.state.crowded)
            {
                self.note(about(Reason { at, ..BlocksSite.into() }), 0.3);
            }
            if !(knights(without, rival) - knights(with, rival)).is_empty() {
                self.note(about(OustsKnight.into()), 0.2);
            }
        }
        if let at @ Some(_) = name(with.settlement_places(seat) & without.state.blockers) {
            self.note(Reason { at, ..ClearsSite.into() }, 0.4);
        }
        if let Some(hex) = with.state.robber.hex().filter(|_| with.state.expansion.attacked) {
            let is_near =
                |position| grid.corners_of(hex).iter().any(|&at| knights(position, seat).contains(at));
            let blocked = Evaluator::income_from(with.state, hex, seat);
            if blocked > 0 && is_near(with) && !is_near(without) {
                self.note(FacesRobber.counting(blocked), 0.04 * f32::from(blocked));
            }
        }
    }

    fn improvement(&mut self, track: Track) {
        let (with, without, seat) = (self.with, self.without, self.seat);
        let (level, was) = (with.level(seat, track), without.level(seat, track));
        let (holder, other) = (with.metropolis_winner(track), without.metropolis_winner(track));
        let (reason, worth) = if level <= was {
            return;
        } else if holder == Some(seat) && other != holder {
            (Reason { seat: other, ..Metropolis.into() }, 2.5)
        } else if holder == Some(seat) && level == TOP_LEVEL {
            (KeepsMetropolis.into(), 0.6)
        } else if (was + 1..=level).contains(&ABILITY_LEVEL) {
            (Ability.into(), 0.5)
        } else if holder.is_some() && with.next_level_wins_metropolis(seat, track) {
            (Reason { seat: holder, ..MetropolisRace.into() }, 0.4)
        } else {
            (DrawsMore.counting(highest_drawing_die(level)), 0.2)
        };
        self.note(Reason { track: Some(track), ..reason }, worth);
    }
}
