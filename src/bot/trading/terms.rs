//! A bot's answer to "who will give me grain, and for what?", or to an offer that it has turned down.

use serde::{Deserialize, Serialize};

use super::appraisal::{is_about_to_win, small_lots};
use crate::board::Hand;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::knowing::bank::bank_credit;
use crate::bot::knowing::hands::may_hold;
use crate::bot::knowing::sites::SiteCache;
use crate::bot::skill::SuggestOptions;
use crate::game::{Position, Refusal};
use crate::seat::Knowledge;

/// What the active seat would give and get. In a question, one side may be empty.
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
    /// It has not all the cards that are asked for.
    Lacks,
    /// It has them, and values them above what is offered.
    Keeps,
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
}

/// A bot's terms for the active seat. It cannot see which of them that seat can pay, so it names several.
pub fn quote(knowledge: &Knowledge, question: Terms, options: SuggestOptions) -> Result<Quote, Refusal> {
    let (position, seat) =
        (Position::new(&knowledge.setup, &knowledge.state), knowledge.seat.ok_or(Refusal::BadSeat)?);
    position.require_trading()?;
    Refusal::BadPartner.unless(seat != position.active())?;
    let (bot, site_cache) = (options.bot(), SiteCache::new(position));
    let evaluator = Evaluator::new(position, &site_cache, &bot.weights, bot.skill, seat);

    let hand = position.player(seat).hand;
    let mut terms = evaluator.fair_terms(position, question);
    let had_terms = !terms.is_empty();
    terms.retain(|terms| evaluator.is_safe(knowledge, position.active(), terms.get, terms.give));
    let objection = if is_about_to_win(position, position.active()) || had_terms && terms.is_empty() {
        Objection::CloseToWinning
    } else if hand.is_empty() {
        Objection::NoCards
    } else if question.get.is_empty() {
        Objection::NoUse
    } else if hand.covers(question.get) {
        Objection::Keeps
    } else {
        Objection::Lacks
    };
    Ok(Quote { terms, objection })
}

impl Evaluator<'_> {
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
