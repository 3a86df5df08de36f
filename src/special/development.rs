//! Development cards and Largest Army (B21 to B28), a mechanic that a game can do without.
//!
//! Nearly every game has it, so the core calls it directly. As a [`Mechanic`](crate::game::Mechanic) it would
//! cost a base game, which has no other, a dynamic call at each of the hooks.

use crate::board::{Hand, Resource};
use crate::game::{
    Action, CARD_COST, Card, Cards, Event, Pending, Phase, PickReason, Play, Position, Refusal, Rules, Seat,
};
use crate::scenario::{Problems, Scenario};
use crate::tally::Kind;

#[derive(Debug)]
pub(crate) struct DevelopmentCards {
    /// Before another mechanic changes the deck.
    pub boxed: Cards,
    pub largest_army: bool,
}

impl DevelopmentCards {
    pub(super) fn new(scenario: &Scenario, rules: &Rules) -> Self {
        let boxed = scenario.supplies(rules.players, &mut Problems::default()).deck;
        Self { boxed, largest_army: scenario.largest_army }
    }

    /// For the active seat, in its main phase.
    #[inline(always)]
    pub(crate) fn list_purchase(&self, position: Position, actions: &mut Vec<Action>) {
        if position.state.deck_size() > 0 && position.player(position.active()).hand.covers(CARD_COST) {
            actions.push(Action::BuyCard);
        }
    }

    /// For the active seat, before its roll or in its main phase.
    #[inline(always)]
    pub(crate) fn list_plays(&self, position: Position, actions: &mut Vec<Action>) {
        let player = position.player(position.active());
        let playable = (player.cards - player.new_cards).without(Card::VictoryPoint);
        if playable.is_empty() || position.state.turn.card_played {
            return;
        }
        for card in playable.kinds().filter(|&card| position.require_use(card).is_ok()) {
            match card {
                Card::Knight => actions.push(Action::PlayKnight),
                Card::RoadBuilding => actions.push(Action::PlayRoadBuilding),
                Card::YearOfPlenty => actions.push(Action::PlayYearOfPlenty),
                Card::Monopoly => {
                    actions.extend(Resource::ALL.iter().map(|&resource| Action::PlayMonopoly { resource }))
                }
                Card::VictoryPoint => {}
            }
        }
    }

    /// `None` if the action is not one of its own.
    #[inline]
    pub(crate) fn check_action(
        &self,
        position: Position,
        seat: Seat,
        action: Action,
    ) -> Option<Result<(), Refusal>> {
        Some(match action {
            Action::BuyCard => position.check_purchase(seat),
            Action::PlayKnight => position.check_card(seat, Card::Knight),
            Action::PlayRoadBuilding => position.check_card(seat, Card::RoadBuilding),
            Action::PlayYearOfPlenty => position.check_card(seat, Card::YearOfPlenty),
            Action::PlayMonopoly { resource } => (position.setup.require_kinds(Hand::one(resource)))
                .and_then(|()| position.check_card(seat, Card::Monopoly)),
            _ => return None,
        })
    }

    /// Carries out one of its own actions, already checked, and ignores any other.
    #[inline]
    pub(crate) fn perform(&self, play: &mut Play, seat: Seat, action: Action) -> Result<(), Refusal> {
        match action {
            Action::BuyCard => play.buy_card(seat)?,
            Action::PlayKnight => play.play_knight(seat),
            Action::PlayRoadBuilding => {
                play.spend(seat, Card::RoadBuilding);
                play.ask(Pending::RoadBuilding { left: 2 });
            }
            Action::PlayYearOfPlenty => {
                play.spend(seat, Card::YearOfPlenty);
                play.owe_picks(seat, 2, PickReason::YearOfPlenty);
            }
            Action::PlayMonopoly { resource } => {
                play.spend(seat, Card::Monopoly);
                play.monopolize(seat, resource, u8::MAX);
            }
            _ => {}
        }
        Ok(())
    }
}

impl Position<'_> {
    fn check_purchase(self, seat: Seat) -> Result<(), Refusal> {
        self.require_turn(seat, &[Phase::Main])?;
        Refusal::DeckEmpty.unless(self.state.deck_size() > 0)?;
        self.require_cards(seat, CARD_COST)
    }

    fn check_card(self, seat: Seat, card: Card) -> Result<(), Refusal> {
        self.require_turn(seat, &[Phase::Roll, Phase::Main])?;
        let player = self.player(seat);
        Refusal::CardNotHeld { card }.unless(player.cards.has(card))?;
        Refusal::CardAlreadyPlayed.unless(!self.state.turn.card_played)?;
        Refusal::CardTooNew { card }.unless((player.cards - player.new_cards).has(card))?;
        self.require_use(card)
    }

    #[inline]
    fn require_use(self, card: Card) -> Result<(), Refusal> {
        match card {
            Card::Knight => self.forbidden(Action::PlayKnight),
            Card::RoadBuilding => Refusal::NowhereToBuild.unless(self.has_route_place(self.active())),
            Card::YearOfPlenty => Refusal::BankEmpty.unless(!self.state.bank.is_empty()),
            Card::Monopoly | Card::VictoryPoint => Ok(()),
        }
    }
}

impl Play<'_> {
    /// Gives the seat the deck's next card, as one gained this turn.
    pub(super) fn draw_card(&mut self, seat: Seat) -> Result<Card, Refusal> {
        let card = self.draws.card(self.state.deck)?;
        let drawn = Cards::one(card);
        self.state.deck -= drawn;
        let player = self.state.player_mut(seat);
        player.cards += drawn;
        player.new_cards += drawn;
        Ok(card)
    }

    fn buy_card(&mut self, seat: Seat) -> Result<(), Refusal> {
        let card = self.draw_card(seat)?;
        self.emit(|| Event::CardBought { seat, card: Some(card), paid: CARD_COST });
        self.pay(seat, CARD_COST);
        Ok(())
    }

    fn spend(&mut self, seat: Seat, card: Card) {
        self.state.player_mut(seat).cards -= Cards::one(card);
        self.state.turn.card_played = true;
        self.emit(|| Event::CardPlayed { seat, card });
    }

    fn play_knight(&mut self, seat: Seat) {
        self.spend(seat, Card::Knight);
        let setup = self.setup;
        if !setup.hooks().any(|mechanic| mechanic.replace_knight(self, seat)) {
            self.state.player_mut(seat).knights += 1;
            self.update_largest_army();
            self.ask(Pending::MoveRobber);
        }
    }
}
