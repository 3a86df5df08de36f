//! Offers between players: making, answering and countering them.

use super::aims::Preview;
use super::evaluator::{Evaluation, Evaluator, points_to_go};
use super::finish::TRADE_EFFORT;
use super::{ReasonCode, best};
use crate::board::{Hand, Resource};
use crate::game::{Action, Offer, Phase, Seat, SeatSet, State, Table, Turn};
use crate::generator::Generator;
use crate::seat::Knowledge;
use crate::tally::Kind;

/// Counters included.
pub const MAX_OFFERS_PER_TURN: usize = 2;
/// Nobody trades with a player this few points from winning.
const ABOUT_TO_WIN: f32 = 2.0;
/// In how many guesses at a rival's hidden cards a trade must be safe.
const GUESSES: usize = 4;
/// How many purchases ahead a card that is traded for must be spent.
const PURCHASES: usize = 4;

type Answer = (Action, ReasonCode);

/// A seat as a trading partner. A rival's hand is the evaluator's guess.
struct TradePartner {
    hand: Hand,
    evaluation: Evaluation,
}

fn is_about_to_win(table: Table, seat: Seat) -> bool {
    points_to_go(table, seat) <= ABOUT_TO_WIN
}

/// Whether the rival could hold the cards, by all that the seat has seen.
fn may_hold(table: Table, seat: Seat, rival: Seat, cards: Hand) -> bool {
    let unseen = |seat| table.player(seat).hand - table.player(seat).seen;
    let pool = table
        .setup
        .seats()
        .filter(|&other| other != seat)
        .fold(Hand::EMPTY, |all, other| all + unseen(other));
    let unknown = cards.saturating_sub(table.player(rival).seen);
    unknown.total() <= unseen(rival).total() && pool.covers(unknown)
}

/// A guessed hand may lack what its seat is to give. It then gives what it has.
fn exchange(state: &mut State, seat: Seat, with: Seat, give: Hand, get: Hand) {
    for (seat, give, get) in [(seat, give, get), (with, get, give)] {
        let player = state.player_mut(seat);
        player.hand = player.hand.saturating_sub(give) + get;
        player.seen = player.seen.saturating_sub(give) + get;
    }
}

fn one_or_two_cards() -> impl Iterator<Item = Hand> {
    Resource::ALL.iter().flat_map(|&first| {
        let seconds = Resource::ALL[first.index()..].iter().map(|&second| Hand::one(second));
        seconds.chain([Hand::EMPTY]).map(move |second| Hand::one(first) + second)
    })
}

impl Evaluator<'_> {
    /// Deals with the open offers that concern the seat, if any do.
    pub fn answer(&self, knowledge: &Knowledge) -> Option<Answer> {
        let table = Table::new(self.setup, &knowledge.state);
        let (offers, seat) = (&table.state.offers, self.seat);
        let own = offers.iter().find(|offer| offer.from == seat);
        if let Some(offer) = own {
            let safe =
                offer.accepted.iter().filter(|&with| self.is_safe(knowledge, with, offer.give, offer.get));
            if let Some(with) = best(safe.map(|with| (with, points_to_go(table, with)))) {
                return Some((Action::Confirm { offer: offer.id, with }, ReasonCode::GoodTrade));
            }
        }
        if let Some(offer) = offers.iter().find(|offer| offer.unanswered().contains(seat)) {
            return Some(self.reply(knowledge, offer));
        }
        let code = |offer: &Offer| {
            if offer.accepted.is_empty() { ReasonCode::NoTaker } else { ReasonCode::FeedsLeader }
        };
        own.map(|offer| (Action::Withdraw { offer: offer.id }, code(offer)))
    }

    fn reply(&self, knowledge: &Knowledge, offer: &Offer) -> Answer {
        let (table, past) = (Table::new(self.setup, &knowledge.state), &knowledge.offers_this_turn);
        let (accept, decline) = (Action::Accept { offer: offer.id }, Action::Decline { offer: offer.id });
        let can_pay = table.player(self.seat).hand.covers(offer.get);
        let mut traded = *table.state;
        exchange(&mut traded, self.seat, offer.from, offer.get, offer.give);
        if can_pay && self.finish(&traded, TRADE_EFFORT).is_some() {
            return (accept, ReasonCode::GoodTrade);
        }
        if is_about_to_win(table, offer.from) {
            return (decline, ReasonCode::FeedsLeader);
        }
        let (own, other) = (self.trader(table, self.seat), self.trader(table, offer.from));
        // It opened the bargaining in order to build, so a counter has to serve as well.
        let is_haggling = offer.reply_to.is_some() && table.is_turn(self.seat, Phase::Main);
        if self.profit(&own, &other, offer.get, offer.give) > 0.0
            && (!is_haggling || self.would_spend(table.state, &traded))
        {
            return match self.is_safe(knowledge, offer.from, offer.get, offer.give) {
                true => (accept, ReasonCode::GoodTrade),
                false => (decline, ReasonCode::FeedsLeader),
            };
        }
        // One counter a turn, and none to a counter, so that haggling ends.
        if offer.reply_to.is_some() || past.iter().any(|past| past.from == self.seat) {
            return (decline, ReasonCode::BadTrade);
        }
        // It still gives what was asked, for another card or one more that the other is known to hold.
        let known = table.player(offer.from).seen;
        let terms = known.kinds().flat_map(|kind| [Hand::one(kind), offer.give + Hand::one(kind)]);
        let fair =
            terms.filter(|&get| known.covers(get) && !get.shares_a_kind(offer.get)).filter_map(|get| {
                let theirs = self.gain(&other, get, offer.get);
                (theirs > 0.0 && self.profit(&own, &other, offer.get, get) > 0.0).then_some((get, theirs))
            });
        match best(fair).filter(|&get| self.is_safe(knowledge, offer.from, offer.get, get)) {
            Some(get) => (
                Action::Offer { give: offer.get, get, to: None, reply_to: Some(offer.id) },
                ReasonCode::GoodTrade,
            ),
            None => (decline, ReasonCode::BadTrade),
        }
    }

    /// An offer for the one card that stands between the seat and a goal, if someone might take it.
    pub fn propose(&self, knowledge: &Knowledge) -> Option<Action> {
        let (table, past) = (Table::new(self.setup, &knowledge.state), &knowledge.offers_this_turn);
        let made = || past.iter().filter(|past| past.from == self.seat);
        let hand = table.player(self.seat).hand;
        if made().count() >= self.skill.offers.min(MAX_OFFERS_PER_TURN) || hand.total() < 2 {
            return None;
        }
        // Nobody would take it.
        if is_about_to_win(table, self.seat) {
            return None;
        }
        let own = self.trader(table, self.seat);
        let to: SeatSet = self.rivals(self.seat).filter(|&rival| !is_about_to_win(table, rival)).collect();
        let partners: Vec<TradePartner> = to.iter().map(|rival| self.trader(table, rival)).collect();
        let mut terms = vec![];
        for goal in own.evaluation.goals.iter().filter(|goal| goal.is_short(hand, 1..=1)) {
            let (missing, spare) = (goal.cost.saturating_sub(hand), hand.saturating_sub(goal.cost));
            terms.extend(one_or_two_cards().filter(|&give| spare.covers(give)).map(|give| (give, missing)));
        }
        let worth_asking = |&(give, get): &(Hand, Hand)| {
            let bank_would =
                give.kinds().any(|kind| give.get(kind) >= own.evaluation.economy.rates[kind.index()]);
            !bank_would
                && !made().any(|past| past.get == get && past.give.covers(give))
                && partners.iter().any(|partner| self.profit(partner, &own, get, give) > 0.0)
        };
        let gains = terms.into_iter().map(|(give, get)| ((give, get), self.gain(&own, give, get)));
        let mut gains: Vec<_> =
            gains.filter(|(terms, gain)| *gain > self.weights.trade_margin && worth_asking(terms)).collect();
        while let Some(index) = best(gains.iter().map(|(_, gain)| *gain).enumerate()) {
            let ((give, get), _) = gains.remove(index);
            let mut traded = *table.state;
            traded.player_mut(self.seat).hand = hand - give + get;
            if !self.would_spend(table.state, &traded) {
                continue;
            }
            let to = to.filter(|rival| {
                may_hold(table, self.seat, rival, get) && self.is_safe(knowledge, rival, give, get)
            });
            if !to.is_empty() {
                return Some(Action::Offer { give, get, to: Some(to), reply_to: None });
            }
        }
        None
    }

    /// Whether the seat can give the rival these cards without handing it the game.
    fn is_safe(&self, knowledge: &Knowledge, rival: Seat, give: Hand, get: Hand) -> bool {
        let table = Table::new(self.setup, &knowledge.state);
        let (evaluator, mut generator) = (Evaluator { seat: rival, ..*self }, Generator::seeded(0));
        let wins = |state: &State| evaluator.finish(state, TRADE_EFFORT).is_some();
        let player = table.player(rival);
        // Before another seat's turn comes, the dice will have changed its hand anyway.
        let is_worth_guessing =
            rival == table.active() && (player.hand != player.seen || !player.cards.is_empty());
        !is_about_to_win(table, rival)
            && (0..if is_worth_guessing { GUESSES } else { 1 }).all(|_| {
                let mut world = knowledge.sample(&mut generator);
                if rival != table.active() {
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
    fn would_spend(&self, before: &State, traded: &State) -> bool {
        let (mut preview, mut spent) = (Preview { state: *traded, bonus: 0.0 }, Hand::EMPTY);
        preview.state.offers.clear();
        for _ in (0..PURCHASES).take_while(|_| !self.hesitates(before)) {
            let (options, idle) = self.options(&preview);
            let Some(aim) = best(options.into_iter().filter(|&(_, value)| value > idle)) else { break };
            spent += self.cost_of(&preview.state, aim);
            let gained = traded.player(self.seat).hand.saturating_sub(before.player(self.seat).hand);
            if spent.saturating_sub(before.player(self.seat).hand).shares_a_kind(gained) {
                return true;
            }
            self.preview_aim(&mut preview, aim);
            if !Table::new(self.setup, &preview.state).is_turn(self.seat, Phase::Main) {
                break;
            }
        }
        false
    }

    fn trader(&self, table: Table, seat: Seat) -> TradePartner {
        TradePartner { hand: table.player(seat).hand, evaluation: self.evaluate(table.state, seat) }
    }

    fn gain(&self, trader: &TradePartner, give: Hand, get: Hand) -> f32 {
        let worth = |hand| self.hand_worth(&trader.evaluation, hand);
        trader.hand.checked_sub(give).map_or(f32::MIN, |rest| worth(rest + get) - worth(trader.hand))
    }

    /// What `own` gains beyond a margin, once it has begrudged `other` its gain.
    fn profit(&self, own: &TradePartner, other: &TradePartner, give: Hand, get: Hand) -> f32 {
        if !own.hand.covers(give) {
            return f32::MIN;
        }
        let envy = if self.skill.hunts_leader { self.weights.trade_envy } else { 0.0 };
        self.gain(own, give, get) - envy * self.gain(other, get, give).max(0.0) - self.weights.trade_margin
    }
}
