//! A random player for every seat. It can make any legal move, but leans to those that end a game.

use hexshore::internals::{
    board::{Hand, Resource},
    game::{Phase, Position, SeatSet},
    generator::Generator,
    tally::Kind,
};
use hexshore::{Action, KnightsAction, Seat};

pub struct RandomPlayer {
    generator: Generator,
    actions: Vec<Action>,
    weights: Vec<u8>,
}

impl RandomPlayer {
    pub fn new(seed: u64) -> Self {
        Self { generator: Generator::seeded(seed), actions: vec![], weights: vec![] }
    }

    /// Picks who acts and what they do. Panics at a dead end.
    pub fn choose(&mut self, position: Position) -> (Seat, Action) {
        let anyone = Seat(self.generator.below(position.setup.seats().len()) as u8);
        if position.phase() == Phase::Main && self.generator.below(12) == 0 {
            let offer = self.offer(position, anyone);
            if position.check(anyone, offer).is_ok() {
                return (anyone, offer);
            }
        }
        let due = position.next_to_act().expect("the game is not over");
        let chosen = [anyone, due].into_iter().find_map(|seat| Some((seat, self.pick(position, seat)?)));
        chosen.unwrap_or_else(|| panic!("dead end: {due:?} has no action in {:?}", position.phase()))
    }

    fn pick(&mut self, position: Position, seat: Seat) -> Option<Action> {
        self.actions.clear();
        position.actions(seat, &mut self.actions);
        self.weights.clear();
        self.weights.extend(self.actions.iter().map(|&action| weight(position, seat, action)));
        self.generator.weighted(&self.weights).map(|index| self.actions[index])
    }

    /// Not always a legal one.
    fn offer(&mut self, position: Position, seat: Seat) -> Action {
        let held = position.player(seat).hand.sample(&mut self.generator).unwrap_or(Resource::Ore);
        let wanted = Resource::EXTENDED[self.generator.below(position.setup.bank.kinds().count())];
        let seats = position.setup.seats().len().max(4);
        let to =
            [None, Some(SeatSet::only(Seat(self.generator.below(seats) as u8)))][self.generator.below(2)];
        let answered = position.state.offers.iter().find(|offer| offer.to.contains(seat));
        let give = Hand::of(held, 1 + self.generator.below(2) as u8);
        Action::Offer { give, get: Hand::one(wanted), to, reply_to: answered.map(|offer| offer.id) }
    }
}

fn weight(position: Position, seat: Seat, action: Action) -> u8 {
    let hand = position.player(seat).hand;
    match action {
        Action::BuildSettlement { .. } | Action::BuildCity { .. } | Action::BuildWonder => 255,
        Action::ClaimWonder { .. } | Action::AttackFortress | Action::Confirm { .. } | Action::Redeal => 100,
        Action::TradeBank { get, .. } if !hand.has(get) => 40,
        Action::TradeBank { .. } | Action::MoveShip { .. } => 1,
        Action::Knights(KnightsAction::Improve { .. } | KnightsAction::ActivateKnight { .. }) => 255,
        Action::BuildRoad { .. } => 3,
        Action::BuildShip { .. } => 10,
        _ => 20,
    }
}
