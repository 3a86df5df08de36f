//! What each seat may do now. `actions` lists exactly what `check` accepts, offers apart.

use super::{Action, Pending, Phase, Piece, Player, Refusal, Seat, SeatSet, Setup, Stage, State};
use crate::board::{Grid, Hand, SideSet};

/// A state and its setup, to read.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub setup: &'a Setup,
    pub state: &'a State,
}

impl<'a> Position<'a> {
    #[inline]
    pub fn new(setup: &'a Setup, state: &'a State) -> Self {
        Self { setup, state }
    }

    #[inline]
    pub fn grid(self) -> &'a Grid {
        self.setup.grid()
    }

    #[inline]
    pub fn player(self, seat: Seat) -> &'a Player {
        self.state.player(seat)
    }

    #[inline]
    pub fn active(self) -> Seat {
        self.state.turn.active
    }

    /// The decision that comes next, if one interrupts the turn.
    #[inline]
    pub fn next_decision(self) -> Option<Pending> {
        self.state.pending.last().copied()
    }

    #[inline]
    pub fn phase(self) -> Phase {
        match (self.next_decision(), self.state.stage) {
            (Some(pending), _) => pending.phase(),
            (None, Stage::Prelude | Stage::Setup { .. }) => Phase::Setup,
            (None, Stage::Roll) => Phase::Roll,
            (None, Stage::Main) => Phase::Main,
            (None, Stage::Over(_)) => Phase::Over,
        }
    }

    /// The seats that the game is waiting for, the one to ask first at the front.
    pub fn waiting_for(self) -> Vec<Seat> {
        // The active seat comes last, so that a device passed round ends up where play goes on.
        let others_first = self.setup.in_order(self.setup.seat_after(self.active(), 1));
        let waiting: SeatSet = match self.next_decision() {
            Some(Pending::Discard { owed }) => self.setup.all_seats().filter(|seat| owed[seat.index()] > 0),
            Some(Pending::Pick { seat, .. }) => SeatSet::only(seat),
            Some(_) => self.expansion_deciders().unwrap_or(SeatSet::only(self.active())),
            None if self.state.outcome().is_some() => SeatSet::EMPTY,
            None => self
                .state
                .offers
                .iter()
                .flat_map(|offer| offer.unanswered().iter())
                .chain([self.active()])
                .collect(),
        };
        others_first.filter(|&seat| waiting.contains(seat)).collect()
    }

    /// One seat that can act, without allocating. While offers are open that is the active seat.
    #[inline]
    pub fn next_to_act(self) -> Option<Seat> {
        match self.next_decision() {
            Some(Pending::Discard { owed }) => self.setup.seats().find(|seat| owed[seat.index()] > 0),
            Some(Pending::Pick { seat, .. }) => Some(seat),
            Some(_) => self.expansion_deciders().map_or(Some(self.active()), |seats| seats.iter().next()),
            None => self.state.outcome().is_none().then(|| self.active()),
        }
    }

    /// Appends every legal action of `seat`, other than making an offer.
    pub fn actions(self, seat: Seat, actions: &mut Vec<Action>) {
        let is_active = seat == self.active();
        match self.next_decision() {
            Some(Pending::Discard { owed }) if owed[seat.index()] > 0 => {
                actions.extend(self.player(seat).hand.kinds().map(|resource| Action::Discard { resource }));
            }
            Some(Pending::Pick { seat: picker, .. }) if picker == seat => {
                actions.extend(self.state.bank.usual().kinds().map(|resource| Action::Pick { resource }));
            }
            Some(pending) if is_active => self.list_answers(pending, actions),
            Some(_) => {}
            None => match self.state.stage {
                Stage::Over(_) => return,
                Stage::Setup { .. } if is_active => self.list_places(Piece::Settlement, actions),
                Stage::Roll if is_active => {
                    actions.push(Action::Roll);
                    self.list_cards(actions);
                }
                Stage::Main => {
                    if is_active {
                        self.list_main(actions);
                    }
                    self.list_offer_answers(seat, actions);
                }
                _ => {}
            },
        }
        self.setup.hooks().for_each(|mechanic| mechanic.list(self, seat, actions));
    }

    fn list_answers(self, pending: Pending, actions: &mut Vec<Action>) {
        match pending {
            Pending::OpeningRoute { .. } | Pending::RoadBuilding { .. } => {
                self.list_places(Piece::Road, actions);
                self.list_places(Piece::Ship, actions);
            }
            Pending::MoveRobber => self.list_robber_moves(actions),
            Pending::Steal { .. } => self.list_thefts(actions),
            Pending::PlaceHarbor { .. } => self.list_harbors(actions),
            _ => {}
        }
    }

    fn list_main(self, actions: &mut Vec<Action>) {
        let player = self.player(self.active());
        if self.forbidden(Action::EndTurn).is_ok() {
            actions.push(Action::EndTurn);
        }
        for piece in [Piece::Road, Piece::Ship, Piece::Settlement, Piece::City] {
            if player.hand.covers(piece.cost()) && self.has_piece(self.active(), piece) {
                self.list_places(piece, actions);
            }
        }
        if let Some(cards) = self.setup.development() {
            cards.list_purchase(self, actions);
            cards.list_plays(self, actions);
        }
        self.list_bank_trades(actions);
        if self.setup.has_ships() {
            self.list_ship_moves(&self.state.map.ship_sides, actions);
        }
        if !player.kept_harbors.is_empty() {
            self.list_harbors(actions);
        }
    }

    #[inline(always)]
    fn list_cards(self, actions: &mut Vec<Action>) {
        if let Some(cards) = self.setup.development() {
            cards.list_plays(self, actions);
        }
    }

    /// Of the active seat's main phase: its cards, its ship moves to `sides`, and its harbors.
    pub(crate) fn list_besides_purchases(self, sides: &SideSet, actions: &mut Vec<Action>) {
        self.list_cards(actions);
        if !sides.is_empty() {
            self.list_ship_moves(sides, actions);
        }
        if !self.player(self.active()).kept_harbors.is_empty() {
            self.list_harbors(actions);
        }
    }

    /// Says why the action is not legal. The answer never depends on another seat's secrets.
    pub fn check(self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.require_in_play(seat)?;
        match action {
            Action::Roll => self.require_turn(seat, &[Phase::Roll]),
            Action::EndTurn => self.require_turn(seat, &[Phase::Main]).and_then(|()| self.forbidden(action)),
            Action::BuildRoad { at } => self.check_route(seat, Piece::Road, self.grid().side(at)?),
            Action::BuildShip { at } => self.check_route(seat, Piece::Ship, self.grid().side(at)?),
            Action::BuildSettlement { at } => self.check_settlement(seat, self.grid().corner(at)?),
            Action::BuildCity { at } => self.check_city(seat, self.grid().corner(at)?),
            Action::MoveShip { from, to } => {
                self.check_ship_move(seat, self.grid().side(from)?, self.grid().side(to)?)
            }
            Action::MoveRobber { to } => self.check_robber_move(seat, to),
            Action::MovePirate { to } => self.check_pirate_move(seat, to),
            Action::Steal { from, loot } => self.check_theft(seat, from, loot),
            Action::Discard { resource } => self.check_discard(seat, resource),
            Action::Pick { resource } => self.check_pick(seat, resource),
            Action::TradeBank { give, get } => self.check_bank_trade(seat, give, get),
            Action::Offer { give, get, to, reply_to } => self.check_offer(seat, give, get, to, reply_to),
            Action::Accept { offer } => self.check_accept(seat, offer),
            Action::Decline { offer } => self.check_decline(seat, offer),
            Action::Withdraw { offer } => self.own_offer(seat, offer).map(drop),
            Action::Confirm { offer, with } => self.check_confirm(seat, offer, with),
            Action::PlaceHarbor { at, kind } => self.check_harbor(seat, self.grid().side(at)?, kind),
            _ => self.check_special(seat, action),
        }
    }

    fn check_special(self, seat: Seat, action: Action) -> Result<(), Refusal> {
        (self.setup.development().and_then(|cards| cards.check_action(self, seat, action)))
            .or_else(|| self.setup.hooks().find_map(|mechanic| mechanic.check_action(self, seat, action)))
            .unwrap_or(Err(Refusal::NotInScenario))
    }

    #[inline]
    pub(crate) fn is_turn(self, seat: Seat, phase: Phase) -> bool {
        seat == self.active() && self.phase() == phase
    }

    #[inline]
    pub(crate) fn require_in_play(self, seat: Seat) -> Result<(), Refusal> {
        self.setup.require_seat(seat)?;
        Refusal::GameOver.unless(self.state.outcome().is_none())
    }

    pub(crate) fn require_turn(self, seat: Seat, phases: &[Phase]) -> Result<(), Refusal> {
        Refusal::NotYourTurn.unless(seat == self.active())?;
        self.wrong_phase().unless(phases.contains(&self.phase()))
    }

    pub(crate) fn wrong_phase(self) -> Refusal {
        Refusal::WrongPhase { phase: self.phase() }
    }

    pub(crate) fn require_cards(self, seat: Seat, price: Hand) -> Result<(), Refusal> {
        let missing = price.saturating_sub(self.player(seat).hand);
        Refusal::CannotAfford { missing }.unless(missing.is_empty())
    }

    /// A mechanic's objection to the active seat's action.
    #[inline]
    pub(crate) fn forbidden(self, action: Action) -> Result<(), Refusal> {
        self.setup
            .hooks()
            .find_map(|mechanic| mechanic.forbid(self, self.active(), action))
            .map_or(Ok(()), Err)
    }
}
