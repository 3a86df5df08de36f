//! Listing, checking and carrying out the expansion's actions. What is listed is what the check accepts.

use super::cities::WALL_COST;
use super::decks::Returned;
use super::recruiting::{ACTIVATION_COST, BASIC, KNIGHT_COST};
use super::state::Knight;
use crate::board::{Hand, Spot};
use crate::game::{Action, Phase, Play, Position, Refusal, Seat};
use crate::tally::Kind;
use crate::vocabulary::KnightsAction::{self, *};
use crate::vocabulary::{KnightsRefusal, ProgressCard, Track};

impl Position<'_> {
    pub(super) fn list_knights_actions(self, seat: Seat, actions: &mut Vec<Action>) {
        if let Some(question) = self.question().filter(|&question| self.asked(question).contains(seat)) {
            actions.extend(self.answers(seat, question).into_iter().map(Action::from));
        }
        if self.is_turn(seat, Phase::Main) {
            let candidates = self.main_candidates(seat).into_iter();
            actions
                .extend(candidates.filter(|&action| self.check_main(seat, action).is_ok()).map(Action::from));
        }
        if seat != self.active() || self.next_decision().is_some() {
            return;
        }
        for card in self.realm(seat).progress.kinds().filter(|&card| self.require_moment(seat, card).is_ok())
        {
            actions.extend(self.plays(seat, card).filter(|&play| self.check_effect(seat, play).is_ok()));
        }
    }

    /// Every legal action of the main phase that is no card, among some that are not legal.
    fn main_candidates(self, seat: Seat) -> Vec<KnightsAction> {
        let (grid, realm, hand) = (self.grid(), self.realm(seat), self.player(seat).hand);
        let mut all: Vec<_> = Track::ALL.iter().map(|&track| Improve { track }).collect();
        if hand.covers(KNIGHT_COST) {
            all.extend(grid.corner_names(self.knight_sites(seat)).into_iter().map(|at| BuildKnight { at }));
        }
        all.extend(grid.corner_names(self.wall_places(seat)).into_iter().map(|at| BuildWall { at }));
        for &knight in &realm.knights {
            let at = grid.corner_name(knight.corner);
            all.extend([ActivateKnight { at }, PromoteKnight { at }]);
            if self.ready_knight(seat, knight.corner).is_ok() {
                let corners = self.knight_moves(seat, knight.corner) | self.knight_targets(seat, knight);
                all.extend(grid.corner_names(corners).into_iter().map(|to| MoveKnight { from: at, to }));
            }
            if self.may_chase(seat, knight.corner, self.state.robber).is_ok() {
                all.extend(self.spots().map(|to| ChaseRobber { at, to }));
            }
            if self.may_chase(seat, knight.corner, self.state.pirate).is_ok() {
                all.extend(self.spots().map(|to| ChasePirate { at, to }));
            }
        }
        for to in self.state.expansion.harbor_offers.iter() {
            all.extend(hand.kinds().map(|resource| OfferResource { to, resource }));
        }
        if self.is_over_progress_limit(seat) {
            all.extend(realm.progress.kinds().map(|card| DiscardProgress { card }));
        }
        all
    }

    /// Every hex, and the frame.
    pub(super) fn spots(self) -> impl Iterator<Item = Spot> {
        self.grid().all_hexes().map(move |hex| Spot::Hex(self.grid().hex_name(hex))).chain([Spot::Frame])
    }

    pub(super) fn check_knights_action(self, seat: Seat, action: Action) -> Option<Result<(), Refusal>> {
        if let Some(card) = ProgressCard::played_by(action) {
            return Some(self.require_moment(seat, card).and_then(|()| self.check_effect(seat, action)));
        }
        let Action::Knights(action) = action else { return None };
        Some(match self.question() {
            Some(question) => self.check_answer(seat, question, action),
            None => self.require_turn(seat, &[Phase::Main]).and_then(|()| self.check_main(seat, action)),
        })
    }

    fn check_main(self, seat: Seat, action: KnightsAction) -> Result<(), Refusal> {
        let corner = |name| self.grid().corner(name);
        match action {
            BuildKnight { at } => self.may_build_knight(seat, corner(at)?),
            ActivateKnight { at } => self.may_activate(seat, corner(at)?),
            PromoteKnight { at } => self.may_promote(seat, corner(at)?),
            MoveKnight { from, to } => self.check_march(seat, corner(from)?, corner(to)?),
            ChaseRobber { at, to } => self
                .may_chase(seat, corner(at)?, self.state.robber)
                .and_then(|()| self.check_robber_place(to)),
            ChasePirate { at, to } => self
                .may_chase(seat, corner(at)?, self.state.pirate)
                .and_then(|()| self.check_pirate_place(to)),
            BuildWall { at } => self.may_wall(seat, corner(at)?),
            Improve { track } => self.may_improve(seat, track),
            OfferResource { to, resource } => self.check_harbor_offer(seat, to, resource),
            DiscardProgress { card } => Refusal::NothingToDo
                .unless(self.is_over_progress_limit(seat))
                .and_then(|()| self.require_progress(seat, card)),
            _ => Err(self.wrong_phase()),
        }?;
        self.require_cards(seat, self.price_of(seat, action))
    }

    pub(super) fn require_progress(self, seat: Seat, card: ProgressCard) -> Result<(), Refusal> {
        KnightsRefusal::ProgressNotHeld { card }
            .unless(self.realm(seat).progress.has(card) && !card.is_point())
    }

    pub(crate) fn price_of(self, seat: Seat, action: KnightsAction) -> Hand {
        match action {
            BuildKnight { .. } | PromoteKnight { .. } => KNIGHT_COST,
            ActivateKnight { .. } => ACTIVATION_COST,
            BuildWall { .. } => WALL_COST,
            Improve { track } => self.next_level_price(seat, track),
            _ => Hand::EMPTY,
        }
    }
}

impl Play<'_> {
    pub(super) fn perform_knights_action(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        if let Some(card) = ProgressCard::played_by(action) {
            return self.play_progress(seat, card, action);
        }
        let Action::Knights(action) = action else { return Ok(()) };
        match self.position().question() {
            Some(question) => self.answer(seat, question, action),
            None => self.perform_main(seat, action),
        }
    }

    fn perform_main(&mut self, seat: Seat, action: KnightsAction) -> Result<(), Refusal> {
        let (grid, price) = (self.grid(), self.position().price_of(seat, action));
        let knight = |play: &Self, at| play.position().own_knight(seat, grid.corner(at)?);
        match action {
            BuildKnight { at } => {
                let knight = Knight { corner: grid.corner(at)?, strength: BASIC, ..Knight::default() };
                self.build_knight(seat, knight, price);
            }
            ActivateKnight { at } => self.activate(seat, knight(self, at)?, price),
            PromoteKnight { at } => self.promote(seat, knight(self, at)?, price),
            MoveKnight { from, to } => self.march(seat, knight(self, from)?, grid.corner(to)?),
            ChaseRobber { at, to } => self.chase(seat, knight(self, at)?, Action::MoveRobber { to })?,
            ChasePirate { at, to } => self.chase(seat, knight(self, at)?, Action::MovePirate { to })?,
            BuildWall { at } => self.build_wall(seat, grid.corner(at)?, price),
            Improve { track } => self.improve(seat, track, price),
            OfferResource { to, resource } => self.offer_resource(seat, to, resource),
            DiscardProgress { card } => self.return_progress(seat, Returned { card, played: false }),
            _ => {}
        }
        Ok(())
    }
}
