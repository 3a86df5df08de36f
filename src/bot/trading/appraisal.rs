//! What a trade between players is worth to each side.

use std::cell::OnceCell;

use crate::board::Hand;
use crate::bot::judging::chances::chances_in;
use crate::bot::judging::evaluator::{Evaluation, Evaluator};
use crate::game::{MAX_SEATS, Position, Seat};
use crate::seat::Knowledge;
use crate::tally::Kind;

/// A trade, from the side of the seat that weighs it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Swap {
    pub give: Hand,
    pub get: Hand,
}

impl Swap {
    pub(super) fn reversed(self) -> Self {
        Self { give: self.get, get: self.give }
    }

    /// How many more cards it gives than it gets.
    pub(super) fn excess(self) -> i16 {
        i16::from(self.give.total()) - i16::from(self.get.total())
    }
}

/// How the seats stand in one position, each part worked out when it is first needed.
pub(super) struct Appraisal<'a> {
    pub evaluator: &'a Evaluator<'a>,
    pub knowledge: &'a Knowledge,
    evaluations: [OnceCell<Evaluation>; MAX_SEATS],
    chances: OnceCell<Vec<f64>>,
}

/// A seat with a hand, which for a rival is a guess.
#[derive(Clone, Copy)]
pub(super) struct Trader<'a> {
    evaluator: &'a Evaluator<'a>,
    pub evaluation: &'a Evaluation,
    pub hand: Hand,
    worth: f32,
}

impl<'a> Appraisal<'a> {
    pub(super) fn new(evaluator: &'a Evaluator<'a>, knowledge: &'a Knowledge) -> Self {
        Self { evaluator, knowledge, evaluations: Default::default(), chances: OnceCell::new() }
    }

    pub(super) fn position(&self) -> Position<'a> {
        Position::new(self.evaluator.setup, &self.knowledge.state)
    }

    /// Every lot of one to three cards, the smaller first.
    pub(super) fn small_lots(&self) -> Vec<Hand> {
        let kinds = self.evaluator.setup.one_of_each();
        let (mut lots, mut grown) = (kinds.kinds().map(Hand::one).collect::<Vec<_>>(), 0);
        while let Some(&lot) = lots.get(grown).filter(|lot| lot.total() < 3) {
            let last = lot.kinds().last().map_or(0, Kind::index);
            lots.extend(kinds.kinds().skip(last).map(|kind| lot + Hand::one(kind)));
            grown += 1;
        }
        lots
    }

    /// As an onlooker would put it, so that no price tells of a development card.
    pub(super) fn chance(&self, seat: Seat) -> f32 {
        let chances = || chances_in(self.position(), self.evaluator.site_cache, None);
        self.chances.get_or_init(chances)[seat.index()] as f32
    }

    fn evaluation(&self, seat: Seat) -> &Evaluation {
        self.evaluations[seat.index()].get_or_init(|| self.evaluator.evaluate(&self.knowledge.state, seat))
    }

    pub(super) fn trader(&self, seat: Seat) -> Trader<'_> {
        let (evaluator, evaluation) = (self.evaluator, self.evaluation(seat));
        let hand = self.knowledge.state.player(seat).hand;
        Trader { evaluator, evaluation, hand, worth: evaluator.hand_worth(evaluation, hand) }
    }

    pub(super) fn own_rates(&self) -> Hand {
        self.evaluation(self.evaluator.seat).economy.rates
    }

    pub(super) fn own(&self) -> Trader<'_> {
        self.trader(self.evaluator.seat)
    }
}

impl Trader<'_> {
    pub(super) fn holding(self, hand: Hand) -> Self {
        Self { hand, worth: self.evaluator.hand_worth(self.evaluation, hand), ..self }
    }

    /// Whoever makes a trade holds what it gives, whatever the guess at its hand said.
    pub(super) fn gain(&self, Swap { give, get }: Swap) -> f32 {
        let (rest, worth) =
            (self.hand.saturating_sub(give), |hand| self.evaluator.hand_worth(self.evaluation, hand));
        worth(rest + get) - if self.hand.covers(give) { self.worth } else { worth(rest + give) }
    }
}
