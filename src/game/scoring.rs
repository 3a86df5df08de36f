//! Points, the two awards, and the one check for the end (B28 to B35).

use serde::{Deserialize, Serialize};

use super::{
    Award, Card, EndCheck, Ending, Event, Piece, Play, Position, Score, Seat, SeatSet, Setup, Stage,
};

const AWARD_POINTS: u8 = 2;
const SHORTEST_AWARDED_ROUTE: u8 = 5;
const SMALLEST_AWARDED_ARMY: u8 = 3;
const QUIET_ROUNDS: u16 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub winners: SeatSet,
    pub ending: Ending,
}

impl Setup {
    /// The points of a player who has everything that the box and the map hold. No game gives more.
    pub(crate) fn most_points(&self) -> u16 {
        let (supply, scenario) = (self.supply, &self.scenario);
        let award = |can_be_won: bool| if can_be_won { AWARD_POINTS } else { 0 };
        let route = supply.get(Piece::Road) + supply.get(Piece::Ship);
        let mut best = Score {
            settlements: supply.get(Piece::Settlement),
            cities: 2 * supply.get(Piece::City),
            longest_route: award(scenario.longest_route && route >= SHORTEST_AWARDED_ROUTE),
            largest_army: award(
                self.has_largest_army() && self.deck.get(Card::Knight) >= SMALLEST_AWARDED_ARMY,
            ),
            cards: self.deck.get(Card::VictoryPoint),
            ..Score::default()
        };
        self.mechanics.adjust_best_score(self, &mut best);
        best.total()
    }
}

impl Position<'_> {
    /// Hidden points included.
    pub(crate) fn score(self, seat: Seat) -> Score {
        let player = self.player(seat);
        let cities = 2 * player.cities.len() as u8;
        let mut score = Score {
            settlements: player.building_points - cities,
            cities,
            longest_route: award_points(self.state.longest_route, seat),
            largest_army: award_points(self.state.largest_army, seat),
            chips: player.chips,
            cards: player.cards.get(Card::VictoryPoint),
            ..Score::default()
        };
        for mechanic in self.setup.mechanics.scoring() {
            mechanic.enter(self, seat, &mut score);
        }
        score
    }

    /// What the whole table can count.
    #[inline(always)]
    pub fn public_points(self, seat: Seat) -> u16 {
        let player = self.player(seat);
        let awards =
            award_points(self.state.longest_route, seat) + award_points(self.state.largest_army, seat);
        let points = u16::from(player.building_points + awards) + u16::from(player.chips);
        // Hardly any game has more than one mechanic that scores, and a loop costs more than the call.
        match self.setup.mechanics.scoring() {
            [] => points,
            [only] => points + u16::from(only.points(self, seat)),
            _ => points + self.mechanic_points(seat),
        }
    }

    #[cold]
    fn mechanic_points(self, seat: Seat) -> u16 {
        self.setup.mechanics.scoring().iter().map(|mechanic| u16::from(mechanic.points(self, seat))).sum()
    }

    #[inline]
    pub fn points(self, seat: Seat) -> u16 {
        self.public_points(seat) + u16::from(self.player(seat).cards.get(Card::VictoryPoint))
    }

    /// Negative short of the goal. An ending by most points compares these (H3).
    pub(crate) fn points_past_goal(self, seat: Seat) -> i32 {
        i32::from(self.points(seat)) - i32::from(self.setup.rules.target_of(seat))
    }

    /// Once the game is over: 1 for a winner, and otherwise one more than the seats that finished ahead.
    pub(crate) fn final_place(self, seat: Seat) -> Option<u8> {
        let winners = self.state.outcome()?.winners;
        let rank = |seat| if winners.contains(seat) { i32::MAX } else { self.points_past_goal(seat) };
        Some(1 + self.setup.seats().filter(|&other| rank(other) > rank(seat)).count() as u8)
    }

    #[inline(always)]
    pub(super) fn ending(self, check: EndCheck) -> Option<Outcome> {
        let (setup, seat) = (self.setup, self.active());
        if self.points(seat) >= setup.rules.target_of(seat).into()
            && setup.hooks().all(|mechanic| mechanic.allows_win(self, seat))
        {
            return Some(Outcome { winners: SeatSet::only(seat), ending: Ending::Target });
        }
        if let Some(outcome) = setup.hooks().find_map(|mechanic| mechanic.ending(self, check)) {
            return Some(outcome);
        }
        let is_stalled = self.state.quiet_turns >= QUIET_ROUNDS * u16::from(setup.rules.players);
        is_stalled.then(|| self.stalemate())
    }

    #[cold]
    #[inline(never)]
    fn stalemate(self) -> Outcome {
        let everyone = self.setup.all_seats();
        let seats =
            self.setup.hooks().fold(everyone, |seats, mechanic| mechanic.stalemate_candidates(self, seats));
        Outcome { winners: seats.leaders(|seat| self.points_past_goal(seat)), ending: Ending::Stalemate }
    }

    /// Who has an award that goes by `size`. A holder who is only equalled keeps it if `keeps_on_tie`.
    #[inline]
    fn award_holder(
        self,
        holder: Option<Seat>,
        keeps_on_tie: bool,
        least: u8,
        size: impl Fn(Seat) -> u8,
    ) -> Option<Seat> {
        let most = self.setup.seats().map(&size).fold(least, u8::max);
        let leaders: SeatSet = self.setup.seats().filter(|&seat| size(seat) == most).collect();
        leaders.sole().or(holder.filter(|&holder| keeps_on_tie && leaders.contains(holder)))
    }
}

#[inline]
fn award_points(holder: Option<Seat>, seat: Seat) -> u8 {
    if holder == Some(seat) { AWARD_POINTS } else { 0 }
}

impl Play<'_> {
    /// `holder_was_cut` says that an opponent's settlement has just shortened the holder's route (B31, D3).
    pub(crate) fn update_longest_route(&mut self, holder_was_cut: bool) {
        if self.setup.scenario.longest_route {
            let (position, from) = (self.position(), self.state.longest_route);
            let keeps_on_tie = !holder_was_cut || self.setup.flags.cut_route_keeps_tie;
            let to = position.award_holder(from, keeps_on_tie, SHORTEST_AWARDED_ROUTE, |seat| {
                position.player(seat).route_length
            });
            self.move_award(Award::LongestRoute, from, to);
        }
    }

    pub(crate) fn update_largest_army(&mut self) {
        if self.setup.has_largest_army() {
            let (position, from) = (self.position(), self.state.largest_army);
            let to = position
                .award_holder(from, true, SMALLEST_AWARDED_ARMY, |seat| position.player(seat).knights);
            self.move_award(Award::LargestArmy, from, to);
        }
    }

    fn move_award(&mut self, award: Award, from: Option<Seat>, to: Option<Seat>) {
        if from == to {
            return;
        }
        // Points can fall here, so this is the last chance to see a best score.
        self.note_scores();
        match award {
            Award::LongestRoute => self.state.longest_route = to,
            Award::LargestArmy => self.state.largest_army = to,
        }
        self.emit(|| Event::AwardMoved { award, from, to });
    }

    #[inline(always)]
    pub(crate) fn note_scores(&mut self) {
        for seat in self.setup.seats() {
            let points = self.position().points(seat);
            let best = &mut self.state.players[seat.index()].best_score;
            if points > *best {
                *best = points;
                self.state.turn.progress = true;
            }
        }
    }

    #[inline]
    pub(super) fn count_quiet_turn(&mut self) {
        self.note_scores();
        self.state.quiet_turns =
            if self.state.turn.progress { 0 } else { self.state.quiet_turns.saturating_add(1) };
    }

    /// After every action, which for the end of a turn is also the start of the next (B33).
    #[inline(always)]
    pub(crate) fn check_end(&mut self) {
        if matches!(self.state.stage, Stage::Roll | Stage::Main)
            && let Some(outcome) = self.position().ending(EndCheck::AfterAction)
        {
            self.finish(outcome);
        }
    }

    pub(super) fn finish(&mut self, outcome: Outcome) {
        self.state.stage = Stage::Over(outcome);
        self.state.pending.clear();
        self.state.offers.clear();
        self.emit(|| Event::GameOver { winners: outcome.winners, ending: outcome.ending });
    }
}
