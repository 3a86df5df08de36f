//! Development cards (B21 to B27).

use super::{
    Action, CARD_COST, Card, Cards, Event, Pending, PerSeat, Phase, PickReason, Play, Position, Refusal,
    Seat, Setup,
};
use crate::board::{Hand, Resource};
use crate::tally::Kind;

impl Setup {
    /// Whether the action is a development card's, in a game that does without them.
    #[inline]
    pub(super) fn has_replaced(&self, action: Action) -> bool {
        use Action::*;
        self.additions.replaces_cards
            && matches!(
                action,
                BuyCard | PlayKnight | PlayRoadBuilding | PlayYearOfPlenty | PlayMonopoly { .. }
            )
    }
}

impl Position<'_> {
    #[inline(always)]
    pub(super) fn list_cards(self, actions: &mut Vec<Action>) {
        let player = self.player(self.active());
        let playable = (player.cards - player.new_cards).without(Card::VictoryPoint);
        if playable.is_empty() || self.state.turn.card_played {
            return;
        }
        for card in playable.kinds().filter(|&card| self.require_use(card).is_ok()) {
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

    pub(super) fn check_purchase(self, seat: Seat) -> Result<(), Refusal> {
        self.require_turn(seat, &[Phase::Main])?;
        Refusal::DeckEmpty.unless(self.state.deck_size() > 0)?;
        self.require_cards(seat, CARD_COST)
    }

    pub(super) fn check_card(self, seat: Seat, card: Card) -> Result<(), Refusal> {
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
    pub(super) fn buy_card(&mut self, seat: Seat) -> Result<(), Refusal> {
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

    pub(super) fn play_knight(&mut self, seat: Seat) {
        self.spend(seat, Card::Knight);
        let setup = self.setup;
        if !setup.hooks().any(|mechanic| mechanic.replace_knight(self, seat)) {
            self.state.player_mut(seat).knights += 1;
            self.update_largest_army();
            self.ask(Pending::MoveRobber);
        }
    }

    pub(super) fn play_road_building(&mut self, seat: Seat) {
        self.spend(seat, Card::RoadBuilding);
        self.ask(Pending::RoadBuilding { left: 2 });
    }

    pub(super) fn play_year_of_plenty(&mut self, seat: Seat) {
        self.spend(seat, Card::YearOfPlenty);
        self.owe_picks(seat, 2, PickReason::YearOfPlenty);
    }

    pub(super) fn play_monopoly(&mut self, seat: Seat, resource: Resource) {
        self.spend(seat, Card::Monopoly);
        self.monopolize(seat, resource, u8::MAX);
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
}
