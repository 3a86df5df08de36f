//! Carrying out an action, and the ways in which cards change hands.

use super::{Action, Closing, Draws, Event, Pending, PerSeat, Piece, Position, Refusal, Seat, Setup, State};
use crate::board::{Grid, Hand, Resource};
use crate::generator::Generator;

/// A state and its setup, to change.
pub struct Play<'a> {
    pub setup: &'a Setup,
    pub state: &'a mut State,
    pub draws: Draws<'a>,
    /// A search keeps no log, and so pays for no event.
    log: Option<&'a mut Vec<Event>>,
}

impl<'a> Play<'a> {
    /// Leaves every outcome to the generator, and keeps no log.
    #[inline]
    pub fn new(setup: &'a Setup, state: &'a mut State, generator: &'a mut Generator) -> Self {
        Self::with(setup, state, Draws::random(generator), None)
    }

    #[inline]
    pub fn with(
        setup: &'a Setup,
        state: &'a mut State,
        draws: Draws<'a>,
        log: Option<&'a mut Vec<Event>>,
    ) -> Self {
        Self { setup, state, draws, log }
    }

    #[inline]
    pub fn position(&self) -> Position<'_> {
        Position::new(self.setup, self.state)
    }

    #[inline]
    pub(crate) fn grid(&self) -> &'a Grid {
        self.setup.grid()
    }

    #[inline]
    pub(crate) fn active(&self) -> Seat {
        self.state.turn.active
    }

    #[inline]
    pub(crate) fn is_logging(&self) -> bool {
        self.log.is_some()
    }

    #[inline]
    pub(crate) fn emit(&mut self, event: impl FnOnce() -> Event) {
        if let Some(log) = &mut self.log {
            log.push(event());
        }
    }

    /// Empties the log.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        self.log.as_deref_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Carries out an action that [`Position::check`] accepts, and all that follows without a decision.
    /// It fails only on a supplied outcome, and then leaves the state half changed: work on a copy.
    pub fn perform(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let grid = self.grid();
        match action {
            Action::Roll => self.roll(seat)?,
            Action::EndTurn => self.end_turn(),
            Action::BuildRoad { at } => self.build_route(seat, Piece::Road, grid.side(at)?)?,
            Action::BuildShip { at } => self.build_route(seat, Piece::Ship, grid.side(at)?)?,
            Action::BuildSettlement { at } => self.build_settlement(seat, grid.corner(at)?)?,
            Action::BuildCity { at } => self.build_city(seat, grid.corner(at)?),
            Action::MoveShip { from, to } => self.move_ship(seat, grid.side(from)?, grid.side(to)?)?,
            Action::MoveRobber { to } => self.move_robber(seat, to)?,
            Action::MovePirate { to } => self.move_pirate(seat, to)?,
            Action::Steal { from, loot } => self.steal(seat, from, loot)?,
            Action::Discard { resource } => self.discard(seat, resource),
            Action::Pick { resource } => self.pick(seat, resource),
            Action::TradeBank { give, get } => self.trade_with_bank(seat, give, get),
            Action::Offer { give, get, to, reply_to } => self.offer(seat, give, get, to, reply_to),
            Action::Accept { offer } => self.accept(seat, offer),
            Action::Decline { offer } => self.decline(seat, offer),
            Action::Withdraw { offer } => self.close_offers(Closing::Withdrawn, |open| open.id == offer),
            Action::Confirm { offer, with } => self.execute_offer(offer, with),
            Action::PlaceHarbor { at, kind } => self.place_harbor(seat, grid.side(at)?, kind),
            _ => self.perform_special(seat, action)?,
        }
        self.settle()?;
        self.check_end();
        Ok(())
    }

    fn perform_special(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let setup = self.setup;
        if let Some(cards) = setup.development() {
            cards.perform(self, seat, action)?;
        }
        setup.hooks().try_for_each(|mechanic| mechanic.perform(self, seat, action))
    }

    /// Puts a decision before all others.
    #[inline]
    pub(crate) fn ask(&mut self, pending: Pending) {
        self.state.pending.push(pending);
    }

    /// From the bank, in everyone's sight.
    #[inline]
    pub(crate) fn gain(&mut self, seat: Seat, cards: Hand) {
        self.state.bank -= cards;
        self.receive(seat, cards);
    }

    /// To the bank, in everyone's sight.
    #[inline]
    pub(crate) fn pay(&mut self, seat: Seat, cards: Hand) {
        self.remove_cards(seat, cards, cards);
        self.state.bank += cards;
    }

    /// Between players, in everyone's sight.
    pub(super) fn hand_over(&mut self, from: Seat, to: Seat, cards: Hand) {
        self.remove_cards(from, cards, cards);
        self.receive(to, cards);
    }

    /// Takes at most `limit` of the kind from each opponent.
    pub(crate) fn monopolize(&mut self, seat: Seat, resource: Resource, limit: u8) {
        let held =
            |other| if other == seat { 0 } else { self.state.player(other).hand.get(resource).min(limit) };
        let taken: PerSeat = self.setup.seats().map(held).collect();
        self.emit(|| Event::Monopolized { seat, resource, taken });
        for (other, count) in self.setup.seats().zip(taken) {
            self.hand_over(other, seat, Hand::of(resource, count));
        }
    }

    /// Between players, face down. An onlooker knows only that it is one of the kinds in `suspected`.
    pub(crate) fn hand_over_unseen(&mut self, from: Seat, to: Seat, card: Resource, suspected: Hand) {
        self.remove_cards(from, Hand::one(card), suspected);
        self.state.player_mut(to).hand += Hand::one(card);
    }

    #[inline]
    fn receive(&mut self, seat: Seat, cards: Hand) {
        let player = self.state.player_mut(seat);
        player.hand += cards;
        player.seen += cards;
    }

    /// `suspected` is all that an onlooker thinks may have gone.
    #[inline]
    pub(super) fn remove_cards(&mut self, seat: Seat, cards: Hand, suspected: Hand) {
        let player = self.state.player_mut(seat);
        player.hand -= cards;
        player.seen = player.seen.saturating_sub(suspected);
        if !self.state.offers.is_empty() {
            self.revise_offers(seat, suspected);
        }
    }
}
