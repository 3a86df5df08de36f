//! What a seat asks of a rival in a trade: more of one who is winning, or who has wronged it.

use super::appraisal::{Appraisal, Swap, Trader};
use crate::board::{Hand, Resource};
use crate::bot::judging::mechanics::{Valuation, ask_mechanics};
use crate::bot::skill::Skill;
use crate::game::{Card, Seat};

/// A rival with this chance of winning pays the whole of `LEAD_PREMIUM`.
const FAVOURITE: f32 = 0.6;
// Premiums are in victory points for each card, of which a spare one is worth about 0.1.
const LEAD_PREMIUM: f32 = 0.3;
/// From a rival who has just played a trick on the seat.
const GRUDGE_PREMIUM: f32 = 0.5;
/// For each of a rival's takings beyond the others' average and `USUAL_EXCESS`.
const TAKINGS_PREMIUM: f32 = 0.03;
const USUAL_EXCESS: f32 = 1.0;
/// What a card is worth to the expert beyond its present use, since it will pay for something later.
const THRIFT: f32 = 0.08;
/// What the easy level will lose for the sake of a fair trade.
const GOODWILL: f32 = 0.03;
/// How much likelier a Monopoly is to be a trick, from a player who has played one before.
const RELAPSE: f32 = 4.0;

/// The terms on which one seat deals with another.
#[derive(Clone, Copy, Default)]
pub(super) struct Price {
    /// What share of the other's gain it counts as its own loss.
    pub envy: f32,
    /// What it must gain by any trade, and how much less if it gets as many cards as it gives.
    margin: f32,
    goodwill: f32,
    pub premiums: Premiums,
    /// What it counts for each card that it gives beyond what it gets.
    thrift: f32,
    /// How likely the other is to hold a Monopoly and be up to something, and what it has sold so far.
    suspicion: f32,
    sold: Hand,
}

/// What a seat must gain for each card that it gives, on account of who gets it.
#[derive(Clone, Copy, Default)]
pub(super) struct Premiums {
    pub lead: f32,
    pub grudge: f32,
    pub takings: f32,
    /// Whether the rival must give more cards than it gets, whatever they are.
    pub is_favourite: bool,
}

impl Appraisal<'_> {
    /// What `seat` asks of `rival`, if it plays with this skill.
    pub(super) fn price(&self, seat: Seat, rival: Seat, skill: Skill) -> Price {
        let (weights, firmness) = (self.evaluator.weights, skill.firmness);
        if firmness == 0.0 {
            return self.plain_price();
        }
        let reputation = &self.knowledge.reputations[rival.index()];
        let (chance, par) = (self.chance(rival), 1.0 / self.evaluator.setup.seats().len() as f32);
        // What the rival gains comes out of the others' chances, each in proportion to its own.
        // `trade_envy` is for a third, as among four equals.
        let share = (chance / (1.0 - self.chance(seat)).max(f32::EPSILON)).min(1.0);
        let lead = ((chance - par) / (FAVOURITE - par)).clamp(0.0, 1.0);
        let takings = if skill.bargains { (self.excess_takings(rival) - USUAL_EXCESS).max(0.0) } else { 0.0 };
        Price {
            envy: (weights.trade_envy + firmness * (share - 1.0 / 3.0)).max(0.0),
            margin: weights.trade_margin,
            goodwill: 0.0,
            premiums: Premiums {
                lead: firmness * firmness * LEAD_PREMIUM * lead.powi(4),
                grudge: firmness.sqrt() * GRUDGE_PREMIUM * reputation.grudge(seat).powf(1.5),
                takings: TAKINGS_PREMIUM * takings,
                is_favourite: firmness * lead >= 1.0,
            },
            thrift: if skill.bargains { THRIFT } else { 0.0 },
            suspicion: firmness
                * self.monopoly_odds(rival)
                * if reputation.is_trickster { RELAPSE } else { 1.0 },
            sold: reputation.sold,
        }
    }

    /// What the evaluator's level would ask of just anybody.
    pub(super) fn plain_price(&self) -> Price {
        let (weights, is_easygoing) = (self.evaluator.weights, self.evaluator.skill.firmness == 0.0);
        let (envy, goodwill) =
            if is_easygoing { (0.0, weights.trade_margin + GOODWILL) } else { (weights.trade_envy, 0.0) };
        Price { envy, margin: weights.trade_margin, goodwill, ..Price::default() }
    }

    /// What the evaluator's own seat asks.
    pub(super) fn own_price(&self, rival: Seat) -> Price {
        self.price(self.evaluator.seat, rival, self.evaluator.skill)
    }

    /// By how much trading has served the seat better than it has the others, on average.
    fn excess_takings(&self, seat: Seat) -> f32 {
        let takings = |seat: Seat| f32::from(self.knowledge.reputations[seat.index()].takings);
        let rivals = || self.evaluator.rivals(seat);
        takings(seat) - rivals().map(takings).sum::<f32>() / rivals().count() as f32
    }

    /// Roughly how likely the seat is to have a Monopoly for this turn or its next, by what everyone can count.
    fn monopoly_odds(&self, seat: Seat) -> f32 {
        if let Some(odds) = ask_mechanics!(self.evaluator.setup, |it| it.monopoly_odds(self.position(), seat))
        {
            return odds;
        }
        let state = &self.knowledge.state;
        let (player, unplayed) =
            (state.player(seat), state.players.iter().fold(state.deck, |cards, each| cards + each.cards));
        let playable = match (seat == state.turn.active, state.turn.card_played) {
            (true, true) => 0,
            (true, false) => player.cards.total() - player.new_cards.total(),
            (false, _) => player.cards.total(),
        };
        f32::from(playable) * f32::from(unplayed.get(Card::Monopoly)) / f32::from(unplayed.total().max(1))
    }
}

impl Price {
    /// What `own` gains beyond this price. It trades only if that is more than nothing.
    pub(super) fn profit(&self, own: &Trader, other: &Trader, swap: Swap) -> f32 {
        let Premiums { lead, grudge, takings, is_favourite } = self.premiums;
        if !own.hand.covers(swap.give) || swap.excess() > if is_favourite { -1 } else { 1 } {
            return f32::MIN;
        }
        let mut gain = own.gain(swap);
        if let Some((kind, risk)) = self.risk(swap.get) {
            let get = swap.get - Hand::of(kind, swap.get.get(kind));
            gain += risk * (own.gain(Swap { get, ..swap }) - gain);
        }
        let goodwill = if swap.excess() <= 0 { self.goodwill } else { 0.0 };
        let premium = (lead + grudge + takings) * f32::from(swap.give.total());
        let profit = gain + goodwill - self.margin - premium - self.thrift * f32::from(swap.excess());
        if profit > 0.0 { profit - self.envy * other.gain(swap.reversed()).max(0.0) } else { profit }
    }

    pub(super) fn with(self, premiums: Premiums) -> Self {
        Self { premiums, ..self }
    }

    /// The kind that a Monopoly is likeliest to take back, and how likely: the more of it is sold, the more so.
    fn risk(&self, cards: Hand) -> Option<(Resource, f32)> {
        let dumped = |kind| f32::from(self.sold.get(kind)) + f32::from(cards.get(kind));
        let kinds = cards.kinds().filter(|_| self.suspicion > 0.0);
        let kind = kinds.max_by(|&one, &other| dumped(one).total_cmp(&dumped(other)))?;
        Some((kind, (self.suspicion * dumped(kind) * dumped(kind) / 2.0).min(0.9)))
    }
}
