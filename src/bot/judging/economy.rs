//! What a seat produces, and so what a pip or a card is worth to it.

use super::evaluator::Evaluator;
use super::float::Bounded;
use super::mechanics::{Valuation, each_mechanic};
use crate::board::{Hand, HarborKind, Resource};
use crate::bot::knowing::sites::{GOLD, Pips, Site, yield_of};
use crate::game::{Position, Seat, State};
use crate::tally::Kind;

pub(crate) const KINDS: usize = Resource::EXTENDED.len();
const NO_HARBOR: usize = HarborKind::ALL.len();

#[derive(PartialEq)]
pub(crate) struct Economy {
    pub worth: f32,
    pub pips: Pips,
    /// What one more pip of each kind would add.
    margins: Pips,
    /// By harbor kind, what gaining it would add, and then 0 for no harbor.
    harbor_gains: [f32; NO_HARBOR + 1],
    /// By kind, how long one card takes to come by: about 1 on average.
    pub scarcity: [f32; KINDS],
    /// By kind, the worth of a first card.
    pub prices: [f32; KINDS],
    /// The bank's, in this turn.
    pub rates: Hand,
}

impl Economy {
    #[inline]
    pub(crate) fn worth_of(&self, pips: &Pips) -> f32 {
        self.margins.iter().zip(pips).map(|(margin, pips)| margin * pips).sum()
    }

    /// What a settlement there would add to production and trade.
    #[inline]
    pub(crate) fn site_worth(&self, site: &Site) -> f32 {
        self.worth_of(&site.pips) + self.harbor_gains[site.harbor.map_or(NO_HARBOR, Kind::index)]
    }

    /// How many times the income of 36 rolls pays the cost, with its surplus traded to the bank.
    pub(crate) fn purchases_per_36_rolls(&self, cost: Hand) -> f32 {
        // Newton's method: each step prices in full only the kinds that the last one found short.
        let mut times = f32::MAX;
        for _ in 0..3 {
            let (mut income, mut price) = (self.pips[GOLD], 0.0);
            for &kind in Resource::ALL {
                let (pips, count) = (self.pips[kind.index()], f32::from(cost.get(kind)));
                let share = if pips < times * count { 1.0 } else { 1.0 / f32::from(self.rates.get(kind)) };
                (income, price) = (income + share * pips, price + share * count);
            }
            times = income / price.at_least(0.25);
        }
        times
    }

    #[inline]
    pub(crate) fn effort(&self, cards: Hand) -> f32 {
        sum_over_kinds(cards, |kind, count| count * self.scarcity[kind.index()])
    }
}

/// `term` must give 0 for a count of 0. The usual kinds are summed without a branch, which is faster.
#[inline(always)]
pub(super) fn sum_over_kinds(cards: Hand, term: impl Fn(Resource, f32) -> f32) -> f32 {
    let term = |kind| term(kind, cards.get(kind).into());
    let usual: f32 = Resource::ALL.iter().map(|&kind| term(kind)).sum();
    (cards - cards.usual()).kinds().fold(usual, |sum, kind| sum + term(kind))
}

impl Evaluator<'_> {
    pub(crate) fn economy(&self, state: &State, seat: Seat) -> Economy {
        let (weights, rates) = (self.weights, state.player(seat).rates);
        let (pips, demand) = (self.income(state, seat), self.demand(state, seat));
        let total: f32 = pips.iter().sum();
        let [lumber, brick, _, grain, ore, gold] = pips;
        let pairs = weights.city_pair * ore.at_most(1.5 * grain) + weights.road_pair * lumber.at_most(brick);
        let mut economy = Economy {
            worth: pairs + weights.gold_pip * gold,
            pips,
            margins: [weights.gold_pip * self.horizon; 6],
            harbor_gains: [0.0; NO_HARBOR + 1],
            scarcity: [0.0; KINDS],
            prices: [0.0; KINDS],
            rates: Position::new(self.setup, state).rates(seat),
        };
        for kind in 0..5 {
            let (own, share) = (pips[kind], 1.0 / f32::from(rates[kind]));
            let steady = weights.pip * demand[kind] + weights.tradable_pip * share;
            let variety = weights.variety * demand[kind] / (own + weights.variety_pips);
            economy.worth += own * (steady + variety);
            // The slope of `variety` over the next three pips, which is what a corner tends to bring.
            let slope = variety * weights.variety_pips / (own + 3.0 + weights.variety_pips);
            economy.margins[kind] = self.horizon * (steady + slope);

            let tradable = self.horizon * weights.tradable_pip * own;
            economy.harbor_gains[kind] = tradable * (0.5 - share);
            economy.harbor_gains[5] += tradable * (1.0 / 3.0 - share).at_least(0.0);
            economy.scarcity[kind] = 6.0 / (1.0 + own + 0.5 * gold + weights.barter * total);
            economy.prices[kind] =
                demand[kind] * (weights.card + weights.scarce_card * economy.scarcity[kind]);
        }
        economy.worth *= self.horizon;
        each_mechanic!(self.setup, |mechanic| mechanic.adjust_economy(self, state, seat, &mut economy));
        economy
    }

    /// The robber moves on, so only part of what it blocks counts as lost.
    fn income(&self, state: &State, seat: Seat) -> Pips {
        let (player, mut income) = (state.player(seat), [0.0; 6]);
        for corner in player.buildings {
            let stake = if player.cities.contains(corner) { 2.0 } else { 1.0 };
            let pips = &self.site_cache.site(corner).pips;
            (0..=GOLD).for_each(|kind| income[kind] += stake * pips[kind]);
        }
        if let Some(hex) = state.robber.hex() {
            let (kind, pips) = yield_of(&state.map, hex);
            let blocked = pips * f32::from(state.hex_yields[hex.index()][seat.index()]);
            income[kind] = (income[kind] - self.weights.robbed.at_most(1.0) * blocked).at_least(0.0);
        }
        each_mechanic!(self.setup, |mechanic| mechanic.adjust_income(self, state, seat, &mut income));
        income
    }

    fn demand(&self, state: &State, seat: Seat) -> [f32; 5] {
        let weights = self.weights;
        let mut demand = [weights.lumber, weights.brick, weights.wool, weights.grain, weights.ore];
        let (lumber, wool) = (Resource::Lumber.index(), Resource::Wool.index());
        if self.setup.has_ships() {
            demand[lumber] += weights.sea_lumber;
            demand[wool] += weights.sea_wool;
        }
        each_mechanic!(self.setup, |mechanic| mechanic.adjust_demand(self, state, seat, &mut demand));
        demand
    }
}
