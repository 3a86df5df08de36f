//! What a trade between players is worth to each side, and whether it is safe.

use crate::board::{Hand, Resource};
use crate::bot::best::best;
use crate::bot::judging::evaluator::{Evaluation, Evaluator, points_to_go};
use crate::bot::judging::preview::Preview;
use crate::bot::knowing::hands::exchange;
use crate::bot::searching::sure_win::TRADE_EFFORT;
use crate::game::{Phase, Position, Seat, State, Turn};
use crate::generator::Generator;
use crate::seat::Knowledge;
use crate::tally::Kind;

/// Nobody trades with a player this few points from winning.
const ABOUT_TO_WIN: f32 = 2.0;
/// In how many guesses at a rival's hidden cards a trade must be safe.
const GUESSES: usize = 4;
/// How many purchases ahead a card that is traded for must be spent.
const PURCHASES: usize = 4;

/// A seat as a trading partner. A rival's hand is the evaluator's guess.
pub(crate) struct TradePartner {
    pub hand: Hand,
    pub evaluation: Evaluation,
}

pub(crate) fn is_about_to_win(position: Position, seat: Seat) -> bool {
    points_to_go(position, seat) <= ABOUT_TO_WIN
}

/// Every lot of one to three cards, the smaller first.
pub(crate) fn small_lots() -> Vec<Hand> {
    let mut lots: Vec<Hand> = Resource::ALL.iter().map(|&kind| Hand::one(kind)).collect();
    let mut grown = 0;
    while let Some(&lot) = lots.get(grown).filter(|lot| lot.total() < 3) {
        let last = lot.kinds().last().map_or(0, Kind::index);
        lots.extend(Resource::ALL[last..].iter().map(|&kind| lot + Hand::one(kind)));
        grown += 1;
    }
    lots
}

impl Evaluator<'_> {
    /// Whether the seat can give the rival these cards without handing it the game.
    pub(crate) fn is_safe(&self, knowledge: &Knowledge, rival: Seat, give: Hand, get: Hand) -> bool {
        let position = Position::new(self.setup, &knowledge.state);
        let (evaluator, mut generator) = (Evaluator { seat: rival, ..*self }, Generator::seeded(0));
        let wins = |state: &State| evaluator.find_win(state, TRADE_EFFORT).is_some();
        let player = position.player(rival);
        // Before another seat's turn comes, the dice will have changed its hand anyway.
        let is_worth_guessing =
            rival == position.active() && (player.hand != player.seen || !player.cards.is_empty());
        !is_about_to_win(position, rival)
            && (0..if is_worth_guessing { GUESSES } else { 1 }).all(|_| {
                let mut world = knowledge.sample(&mut generator);
                if rival != position.active() {
                    world.turn = Turn { number: world.turn.number, active: rival, ..Turn::default() };
                }
                let offers = std::mem::take(&mut world.offers);
                exchange(&mut world, self.seat, rival, give, get);
                // Trades that are harmless one by one may win together.
                let mut agreed = offers.iter().filter(|offer| offer.from == rival);
                !wins(&world)
                    && !agreed.any(|offer| {
                        let is_this =
                            (offer.get, offer.give) == (give, get) && offer.unanswered().contains(self.seat);
                        offer.accepted.iter().next().filter(|_| !is_this).is_some_and(|with| {
                            exchange(&mut world, rival, with, offer.give, offer.get);
                            wins(&world)
                        })
                    })
            })
    }

    /// Whether the seat would go on from `traded` to buy what its hand in `before` does not pay for.
    pub(crate) fn would_spend(&self, before: &State, traded: &State) -> bool {
        let (mut preview, mut spent) = (Preview { state: *traded, bonus: 0.0 }, Hand::EMPTY);
        preview.state.offers.clear();
        for _ in (0..PURCHASES).take_while(|_| !self.hesitates(before)) {
            let (options, idle) = self.options(&preview);
            let Some(goal) = best(options.into_iter().filter(|&(_, value)| value > idle)) else { break };
            spent += self.cost_of(&preview.state, goal);
            let gained = traded.player(self.seat).hand.saturating_sub(before.player(self.seat).hand);
            if spent.saturating_sub(before.player(self.seat).hand).shares_a_kind(gained) {
                return true;
            }
            self.preview_goal(&mut preview, goal);
            if !Position::new(self.setup, &preview.state).is_turn(self.seat, Phase::Main) {
                break;
            }
        }
        false
    }

    pub(crate) fn trader(&self, position: Position, seat: Seat) -> TradePartner {
        TradePartner { hand: position.player(seat).hand, evaluation: self.evaluate(position.state, seat) }
    }

    pub(crate) fn gain(&self, trader: &TradePartner, give: Hand, get: Hand) -> f32 {
        let worth = |hand| self.hand_worth(&trader.evaluation, hand);
        trader.hand.checked_sub(give).map_or(f32::MIN, |rest| worth(rest + get) - worth(trader.hand))
    }

    /// What `own` gains beyond a margin, once it has begrudged `other` its gain.
    pub(crate) fn profit(&self, own: &TradePartner, other: &TradePartner, give: Hand, get: Hand) -> f32 {
        if !own.hand.covers(give) {
            return f32::MIN;
        }
        let envy = if self.skill.hunts_leader { self.weights.trade_envy } else { 0.0 };
        self.gain(own, give, get) - envy * self.gain(other, get, give).max(0.0) - self.weights.trade_margin
    }
}
