//! How likely the rivals are to take an offer, if they judge as bots do.

use super::appraisal::{Appraisal, Swap, Trader};
use super::price::Price;
use crate::bot::skill::Skill;
use crate::game::{Seat, SeatSet};
use crate::generator::Generator;
use crate::seat::Knowledge;

/// How many guesses at the others' hands are made.
const GUESSES: usize = 16;

struct Customer<'a> {
    seat: Seat,
    trader: Trader<'a>,
    /// The least that the evaluator's seat asks of it, and what it asks in turn.
    limit: Price,
    price: Price,
    /// Its hand, with what it would then take the evaluator's hand to be.
    guesses: Vec<(Trader<'a>, Trader<'a>)>,
}

impl Customer<'_> {
    fn takes(&self, (own, other): &(Trader, Trader), swap: Swap) -> bool {
        self.price.profit(own, other, swap.reversed()) > 0.0
    }

    fn chance(&self, swap: Swap) -> f32 {
        self.guesses.iter().filter(|guess| self.takes(guess, swap)).count() as f32
            / (self.guesses.len() + 1) as f32
    }
}

pub(super) struct Market<'a> {
    own: Trader<'a>,
    customers: Vec<Customer<'a>>,
}

/// An offer's outlook.
#[derive(Clone, Copy)]
pub(super) struct Demand {
    /// The rivals with whom the trade pays.
    pub to: SeatSet,
    /// How likely one of them is to take it.
    pub chance: f32,
    /// What the seat then gains beyond its limit.
    pub profit: f32,
}

impl<'a> Market<'a> {
    /// `skill` is what the rivals are taken to play with.
    pub(super) fn new(appraisal: &'a Appraisal, rivals: SeatSet, skill: Skill) -> Self {
        let (Appraisal { evaluator, knowledge, .. }, own) = (appraisal, appraisal.own());
        let generator = &mut Generator::seeded(0);
        let worlds: Vec<_> = (0..GUESSES).map(|_| knowledge.sample(generator)).collect();
        let customer = |seat| {
            let trader = appraisal.trader(seat);
            let guess = |world| {
                let its_view = Knowledge::new(knowledge.setup.clone(), world, Some(seat), vec![]).state;
                (
                    trader.holding(its_view.player(seat).hand),
                    own.holding(its_view.player(evaluator.seat).hand),
                )
            };
            let mut customer = Customer {
                seat,
                trader,
                limit: appraisal.own_price(seat),
                price: appraisal.price(seat, evaluator.seat, skill),
                guesses: vec![],
            };
            // It cannot hold a hand with which it would have taken an earlier offer.
            let was_refused = knowledge.reputations[evaluator.seat.index()].sold.is_empty();
            let is_ruled_out = |guess: &_| {
                let mut past = knowledge.offers_this_turn.iter();
                past.any(|past| {
                    (past.from == evaluator.seat && past.to.contains(seat) && was_refused)
                        && customer.takes(guess, Swap { give: past.give, get: past.get })
                })
            };
            customer.guesses = worlds.iter().map(guess).filter(|guess| !is_ruled_out(guess)).collect();
            customer
        };
        Self { own, customers: rivals.iter().map(customer).collect() }
    }

    /// How likely each rival is to take the offer.
    pub(super) fn chances(&self, swap: Swap) -> impl Iterator<Item = (Seat, f32)> {
        self.customers.iter().map(move |customer| (customer.seat, customer.chance(swap)))
    }

    pub(super) fn demand(&self, swap: Swap) -> Demand {
        Demand::of(self.customers.iter().filter_map(|customer| {
            let profit = customer.limit.profit(&self.own, &customer.trader, swap);
            (profit > 0.0).then(|| (customer.seat, customer.chance(swap), profit))
        }))
    }
}

impl Demand {
    /// From each rival's chance of taking the offer, and the profit if it does.
    pub(super) fn of(rivals: impl Iterator<Item = (Seat, f32, f32)>) -> Self {
        let (mut to, mut refusal, mut takers, mut profits) = (SeatSet::default(), 1.0, f32::EPSILON, 0.0);
        for (seat, chance, profit) in rivals {
            to.insert(seat);
            refusal *= 1.0 - chance;
            takers += chance;
            profits += chance * profit;
        }
        Self { to, chance: 1.0 - refusal, profit: profits / takers }
    }
}
