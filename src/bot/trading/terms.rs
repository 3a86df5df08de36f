//! A bot's answer to a person: to "who will give me grain, and for what?", or to an offer.
//!
//! People can ask again and again, so no answer may rest on a secret. See [`guarded`].

use serde::{Deserialize, Serialize};

use super::appraisal::{is_about_to_win, small_lots};
use crate::board::Hand;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::knowing::bank::bank_credit;
use crate::bot::knowing::hands::{exchange, guarded, may_hold};
use crate::bot::knowing::sites::SiteCache;
use crate::bot::searching::sure_win::TRADE_EFFORT;
use crate::bot::skill::SuggestOptions;
use crate::game::{Action, Offer, Position, Refusal};
use crate::seat::Knowledge;

/// What the asker would give and get. In a question, one side may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Terms {
    #[cfg_attr(feature = "typescript", ts(type = "Counts<Resource>"))]
    pub give: Hand,
    #[cfg_attr(feature = "typescript", ts(type = "Counts<Resource>"))]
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
    let seat = knowledge.seat.ok_or(Refusal::BadSeat)?;
    let guarded = &guarded(knowledge, seat);
    let position = guarded.position();
    position.require_trading()?;
    let offer = position.state.offers.iter().find(|offer| {
        offer.unanswered().contains(seat) && (offer.give, offer.get) == (question.give, question.get)
    });
    let asker = offer.map_or(position.active(), |offer| offer.from);
    Refusal::BadPartner.unless(seat != asker)?;
    let (bot, site_cache) = (options.bot(), SiteCache::new(position));
    let evaluator = Evaluator::new(position, &site_cache, &bot.weights, bot.skill, seat);

    let mut terms =
        if asker == position.active() { evaluator.fair_terms(position, question) } else { vec![] };
    let had_terms = !terms.is_empty();
    terms.retain(|terms| evaluator.is_safe(guarded, asker, terms.get, terms.give));
    let objection = if is_about_to_win(position, asker) || had_terms && terms.is_empty() {
        Objection::CloseToWinning
    } else if knowledge.state.player(seat).hand.is_empty() {
        Objection::NoCards
    } else if question.get.is_empty() {
        Objection::NoUse
    } else {
        Objection::CannotSpare
    };
    Ok(Quote {
        terms,
        objection,
        reply: offer.map(|offer| evaluator.guarded_reply(knowledge, guarded, offer)),
    })
}

impl Evaluator<'_> {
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

    /// Other prices for what is wanted, and then other goods for what is offered.
    fn fair_terms(&self, position: Position, Terms { give: offered, get: wanted }: Terms) -> Vec<Terms> {
        let asker = position.player(position.active());
        let (own, other) = (self.trader(position, self.seat), self.trader(position, position.active()));
        let is_fair = |&Terms { give, get }: &Terms| {
            let was_refused = offered.covers(give) && get.covers(wanted) && !wanted.is_empty();
            // It never volunteers more cards than it gets, nor asks what the bank would.
            (1..=give.total()).contains(&get.total())
                && bank_credit(give, asker.rates) < get.total()
                && !was_refused
                && !give.shares_a_kind(get)
                && may_hold(position, self.seat, position.active(), give)
                && self.profit(&own, &other, get, give) > 0.0
        };
        let lots = small_lots();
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
