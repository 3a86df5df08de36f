//! A bot's answer to a person: to "who will give me grain, and for what?", or to an offer.
//!
//! People can ask again and again, so no answer may rest on a secret. See [`guarded`].

use serde::{Deserialize, Serialize};

use super::appraisal::{Appraisal, Swap};
use super::price::{Premiums, Price};
use crate::board::Hand;
use crate::bot::best::best;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::knowing::bank::bank_credit;
use crate::bot::knowing::hands::{exchange, guarded, may_hold};
use crate::bot::knowing::sites::SiteCache;
use crate::bot::searching::sure_win::TRADE_EFFORT;
use crate::bot::skill::SuggestOptions;
use crate::game::{Action, Offer, Refusal};
use crate::seat::Knowledge;

/// In victory points for each card. Two fresh thefts come to this, and one does not.
const NOTABLE_PREMIUM: f32 = 0.04;

/// What the asker would give and get. In a question, one side may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Terms {
    #[cfg_attr(feature = "typescript", ts(type = "Counts<Good>"))]
    pub give: Hand,
    #[cfg_attr(feature = "typescript", ts(type = "Counts<Good>"))]
    pub get: Hand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Objection {
    /// The asker is about to win, or could with these cards.
    CloseToWinning,
    /// The bot has no cards at all.
    NoCards,
    /// It lacks the cards that are asked for, or keeps them, and does not say which.
    CannotSpare,
    /// It would give nothing for the cards.
    NoUse,
    /// It would ask less of someone with a smaller chance of winning.
    Ahead,
    /// It would ask less of someone who had treated it better.
    Grudge,
    /// It would ask less of someone who had done less well out of trading.
    Profiteer,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Quote {
    /// Every trade of its kind that the bot would make, the nearest to the question first.
    pub terms: Vec<Terms>,
    /// Why it makes no other.
    pub objection: Objection,
    /// Its move, if the question is an open offer to it.
    pub reply: Option<Action>,
}

/// A bot's terms. It cannot see which of them the asker can pay, so it names several. On its own turn it
/// names none, and may counter instead.
pub fn quote(knowledge: &Knowledge, question: Terms, options: SuggestOptions) -> Result<Quote, Refusal> {
    let (seat, position) = (knowledge.seat.ok_or(Refusal::BadSeat)?, knowledge.position());
    [question.give, question.get].into_iter().try_for_each(|cards| position.setup.require_kinds(cards))?;
    let (bot, site_cache) = (options.bot(), SiteCache::new(position));
    Evaluator::new(position, &site_cache, &bot.weights, bot.skill, seat).quote(knowledge, question)
}

impl Evaluator<'_> {
    pub(crate) fn quote(&self, knowledge: &Knowledge, question: Terms) -> Result<Quote, Refusal> {
        let guarded = &guarded(knowledge, self.seat);
        let position = guarded.position();
        position.require_trading()?;
        let offer = position.state.offers.iter().find(|offer| {
            offer.unanswered().contains(self.seat) && (offer.give, offer.get) == (question.give, question.get)
        });
        let asker = offer.map_or(position.active(), |offer| offer.from);
        Refusal::BadPartner.unless(self.seat != asker)?;

        let appraisal = Appraisal::new(self, guarded);
        let price = appraisal.own_price(asker);
        let at =
            |price| if asker == position.active() { appraisal.fair_terms(price, question) } else { vec![] };
        let fair = at(price);
        let is_safe = |terms: &Terms| self.is_safe(guarded, asker, terms.get, terms.give);
        let terms: Vec<Terms> = fair.iter().copied().filter(is_safe).collect();
        let objection = if self.is_about_to_win(position, asker) || !fair.is_empty() && terms.is_empty() {
            Objection::CloseToWinning
        } else if knowledge.state.player(self.seat).hand.is_empty() {
            Objection::NoCards
        } else if let Some(objection) =
            price.premiums.objection().filter(|_| at(price.with(Premiums::default())) != fair)
        {
            objection
        } else if question.get.is_empty() {
            Objection::NoUse
        } else {
            Objection::CannotSpare
        };
        Ok(Quote {
            terms,
            objection,
            reply: offer.map(|offer| self.guarded_reply(knowledge, guarded, offer)),
        })
    }

    fn guarded_reply(&self, knowledge: &Knowledge, guarded: &Knowledge, offer: &Offer) -> Action {
        let (mut traded, decline) = (knowledge.state, Action::Decline { offer: offer.id });
        exchange(&mut traded, self.seat, offer.from, offer.get, offer.give);
        // No secret is worth the game.
        if knowledge.state.player(self.seat).hand.covers(offer.get)
            && self.find_win(&traded, TRADE_EFFORT).is_some()
        {
            return Action::Accept { offer: offer.id };
        }
        match self.reply(guarded, offer).0 {
            // The person on turn gets terms in place of a counter-offer, which they would have to decline.
            Action::Offer { .. } if offer.from == guarded.state.turn.active => decline,
            reply => reply,
        }
    }
}

impl Premiums {
    /// What raises the price most, if that is enough to speak of.
    fn objection(&self) -> Option<Objection> {
        let premiums = [
            (Objection::Ahead, self.lead),
            (Objection::Grudge, self.grudge),
            (Objection::Profiteer, self.takings),
        ];
        best(premiums.into_iter().filter(|&(_, premium)| premium >= NOTABLE_PREMIUM))
    }
}

impl Appraisal<'_> {
    /// Other prices for what is wanted, and then other goods for what is offered.
    fn fair_terms(&self, price: Price, Terms { give: offered, get: wanted }: Terms) -> Vec<Terms> {
        let position = self.position();
        let (asker, own, other) =
            (position.player(position.active()), self.own(), self.trader(position.active()));
        let is_fair = |&Terms { give, get }: &Terms| {
            let was_refused = offered.covers(give) && get.covers(wanted) && !wanted.is_empty();
            // It never volunteers more cards than it gets, nor asks what the bank would.
            (1..=give.total()).contains(&get.total())
                && bank_credit(give, other.evaluation.economy.rates) < get.total()
                && !was_refused
                && !give.shares_a_kind(get)
                && may_hold(position, self.evaluator.seat, position.active(), give)
                && price.profit(&own, &other, Swap { give: get, get: give }) > 0.0
        };
        let lots = self.small_lots();
        // Cards that it has seen the asker take come first.
        let (seen, unseen): (Vec<Hand>, Vec<Hand>) = lots.iter().partition(|&&lot| asker.seen.covers(lot));
        let prices = seen.into_iter().chain(unseen).map(|give| Terms { give, get: wanted });
        let goods = lots.iter().rev().map(|&get| Terms { give: offered, get });
        let fair: Vec<Terms> = prices.chain(goods).filter(is_fair).collect();
        let is_beaten = |terms: &Terms| {
            fair.iter()
                .any(|best| best != terms && terms.give.covers(best.give) && best.get.covers(terms.get))
        };
        fair.iter().copied().filter(|terms| !is_beaten(terms)).collect()
    }
}
