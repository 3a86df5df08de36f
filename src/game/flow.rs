//! Getting from one decision to the next, and from turn to turn.

use super::{Cards, Closing, EndCheck, Event, Pending, Play, Position, Refusal, Stage, Turn};

impl Position<'_> {
    /// Whether the game is waiting on a decision that someone can make, or is over.
    #[inline(always)]
    pub(crate) fn is_settled(self) -> bool {
        let seat = self.active();
        match self.next_decision() {
            Some(Pending::ResolveRoll { .. } | Pending::NextOpening) => false,
            Some(Pending::OpeningRoute { .. }) => self.has_route_place(seat),
            Some(Pending::RoadBuilding { left }) => left > 0 && self.has_route_place(seat),
            Some(Pending::Discard { owed }) => owed.iter().any(|&count| count > 0),
            Some(Pending::Pick { count, .. }) => count > 0 && !self.state.bank.usual().is_empty(),
            Some(Pending::MoveRobber) => !self.robber_destinations().is_empty() || self.pirate_can_move(),
            Some(Pending::Steal { .. }) => !self.victims(false).is_empty() || !self.victims(true).is_empty(),
            Some(Pending::PlaceHarbor { .. }) => !self.harbor_places().is_empty(),
            Some(special) => {
                special.has_choices() || self.expansion_deciders().is_some_and(|seats| !seats.is_empty())
            }
            None => match self.state.stage {
                Stage::Prelude => false,
                Stage::Setup { .. } => !self.settlement_places(seat).is_empty(),
                _ => true,
            },
        }
    }
}

impl Play<'_> {
    /// Runs the steps that need no decision, and skips those with no legal choice (B34).
    #[inline(always)]
    pub(crate) fn settle(&mut self) -> Result<(), Refusal> {
        // Most actions leave nothing pending, and a call is dear in WebAssembly.
        let is_in_turn = matches!(self.state.stage, Stage::Roll | Stage::Main);
        if is_in_turn && self.state.pending.is_empty() { Ok(()) } else { self.run_pending() }
    }

    fn run_pending(&mut self) -> Result<(), Refusal> {
        while !self.position().is_settled() {
            match self.state.pending.pop() {
                Some(Pending::ResolveRoll { total }) => self.resolve_roll(total),
                None if self.state.stage == Stage::Prelude => self.continue_prelude()?,
                Some(Pending::NextOpening) | None => self.next_opening(),
                Some(_) => {}
            }
        }
        Ok(())
    }

    pub(crate) fn end_turn(&mut self) {
        if !self.state.offers.is_empty() {
            self.close_offers(Closing::Lapsed, |_| true);
        }
        self.count_quiet_turn();
        if let Some(outcome) = self.position().ending(EndCheck::TurnEnd) {
            return self.finish(outcome);
        }
        let ended = self.active();
        self.state.player_mut(ended).new_cards = Cards::EMPTY;
        self.start_turn(self.position().next_active());
    }

    pub(super) fn start_turn(&mut self, seat: super::Seat) {
        let number = self.state.turn.number.saturating_add(1);
        self.state.turn = Turn { number, active: seat, ..Turn::default() };
        if let Some(expansion) = self.setup.expansion() {
            expansion.start_turn(self.state);
        }
        let second = self.setup.is_second_part(number);
        self.state.stage = if second { Stage::Main } else { Stage::Roll };
        self.emit(|| Event::TurnStarted { seat, turn: number, second });
    }
}
