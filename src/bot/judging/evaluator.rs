//! One seat's way of putting a number on a position.

use tinyvec::ArrayVec;

use super::chances::FITTED;
use super::chances::network::Network;
use super::economy::Economy;
use super::float::Bounded;
use super::hand::Purchase;
use super::mechanics::{Valuation, ask_mechanics, each_mechanic};
use super::memo::Memo;
use super::prospects::Prospects;
use crate::board::Hand;
use crate::bot::knowing::sites::SiteCache;
use crate::bot::skill::Skill;
use crate::bot::weights::Weights;
use crate::game::{CARD_COST, Card, Cards, Piece, Position, Seat, Setup, State};

/// More than any position is worth.
pub(crate) const WIN: f32 = 100.0;

/// About how far one point moves the logarithm of a seat's odds.
const ODDS_PER_POINT: f32 = 0.5;

/// All that stays the same during one decision.
#[derive(Clone, Copy)]
pub(crate) struct Evaluator<'a> {
    pub setup: &'a Setup,
    pub site_cache: &'a SiteCache,
    pub weights: &'a Weights,
    pub memo: Option<&'a Memo>,
    pub skill: Skill,
    pub seat: Seat,
    /// How much of the game is left to produce in: about 1 at the start.
    pub horizon: f32,
    pub network: &'a Network,
    /// As the decision began. A preview sets aside each card that it buys.
    pub reserved_cards: u8,
}

/// How a seat stands, whatever resource cards it holds.
#[derive(PartialEq)]
pub(crate) struct Evaluation {
    pub worth: f32,
    pub economy: Economy,
    pub prospects: Prospects,
    /// What it could save up for.
    pub purchases: [Purchase; 5],
    /// Those that are paid in an expansion's own kinds, and so compete with no other.
    pub side_purchases: ArrayVec<[Purchase; 3]>,
    pub hand_limit: u8,
    /// What the rivals' standing costs it, beyond the usual share of their worth.
    pub hindrance: f32,
}

impl Evaluation {
    /// All that is worth saving up for.
    pub(crate) fn wishes(&self) -> impl Iterator<Item = &Purchase> {
        self.purchases.iter().chain(&self.side_purchases).filter(|purchase| purchase.gain > 0.0)
    }
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(
        position: Position<'a>,
        site_cache: &'a SiteCache,
        weights: &'a Weights,
        skill: Skill,
        seat: Seat,
    ) -> Self {
        let left = 0.5
            + position.setup.seats().map(|seat| points_to_go(position, seat)).fold(f32::MAX, f32::at_most);
        let horizon = left / (left + weights.horizon) * (8.0 + weights.horizon) / 8.0;
        let (network, reserved_cards) = (&FITTED, position.state.reserved_cards);
        let skill = if position.setup.expansion().is_some() { skill.in_expansion() } else { skill };
        Self {
            setup: position.setup,
            site_cache,
            weights,
            memo: None,
            skill,
            seat,
            horizon,
            network,
            reserved_cards,
        }
    }

    #[inline]
    pub(crate) fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        self.setup.seats().filter(move |&other| other != seat)
    }

    /// The position's worth to the evaluator's seat, less a share of its worth to the others.
    pub(crate) fn value(&self, state: &State) -> f32 {
        if let Some(outcome) = state.outcome() {
            return if outcome.winners.contains(self.seat) { WIN } else { -WIN };
        }
        self.value_given(state, &self.recall(state, self.seat))
    }

    pub(crate) fn value_given(&self, state: &State, evaluation: &Evaluation) -> f32 {
        let by_rules =
            self.value_of_parts(evaluation, state.player(self.seat).hand, self.rivals_worth(state));
        match self.skill.learned {
            0.0 => by_rules,
            share => (1.0 - share) * by_rules + share * self.log_odds(state, evaluation) / ODDS_PER_POINT,
        }
    }

    #[inline]
    pub(crate) fn value_of_parts(&self, evaluation: &Evaluation, hand: Hand, rivals: f32) -> f32 {
        evaluation.worth + self.hand_worth(evaluation, hand)
            - self.weights.rivalry * rivals
            - evaluation.hindrance
    }

    pub(crate) fn rivals_worth(&self, state: &State) -> f32 {
        let position = Position::new(self.setup, state);
        let rival_worth = |rival| match self.skill.watches_rivals {
            true => self.recall(state, rival).worth,
            false => f32::from(position.public_points(rival)),
        };
        self.rivals(self.seat).map(rival_worth).sum()
    }

    /// Whatever this reads must be part of [`Self::key`].
    pub(crate) fn evaluate(&self, state: &State, seat: Seat) -> Evaluation {
        let (position, weights, player) =
            (Position::new(self.setup, state), self.weights, state.player(seat));
        let economy = self.economy(state, seat);
        let card = self.fresh_card_worth(state, seat);
        let prospects = self.prospects(position, seat, &economy, card);
        let (progress, mechanic_purchase) = self.mechanics_progress(state, seat, &economy);

        // Points past the target win nothing while a mechanic withholds the win.
        let points = f32::from(position.points(seat).min(self.setup.rules.target_of(seat).into()));
        let spare_pieces = player.supply.get(Piece::Road) + player.supply.get(Piece::Ship);
        let worth = points
            + economy.worth
            + prospects.worth
            + progress
            + self.cards_worth(state, seat, player.cards)
            + self.route_worth(state, seat)
            + weights.building * self.horizon * player.buildings.len() as f32
            + weights.piece * f32::from(spare_pieces);

        let upgrade = |corner| 1.0 + economy.worth_of(&self.site_cache.site(corner).pips);
        let city = position.city_places(seat).iter().map(upgrade).fold(0.0, f32::at_least);
        let purchases = [
            Purchase { cost: Piece::City.cost(), gain: city },
            prospects.sites[0].purchase(Piece::Settlement.cost()),
            prospects.prizes[0].purchase(Default::default()),
            Purchase { cost: CARD_COST, gain: if state.deck_size() > 0 { card } else { 0.0 } },
            mechanic_purchase,
        ];
        let (side_purchases, hand_limit) = (ArrayVec::new(), position.hand_limit(seat));
        let mut evaluation =
            Evaluation { worth, economy, prospects, purchases, side_purchases, hand_limit, hindrance: 0.0 };
        each_mechanic!(self.setup, |mechanic| mechanic.adjust_evaluation(self, state, seat, &mut evaluation));
        evaluation
    }

    /// The worth of the seat's progress in all the mechanics, and the best thing to save for among them.
    #[inline]
    pub(crate) fn mechanics_progress(&self, state: &State, seat: Seat, economy: &Economy) -> (f32, Purchase) {
        let (mut total, mut best) = (0.0, Purchase::default());
        each_mechanic!(self.setup, |mechanic| {
            let (worth, purchase) = mechanic.progress(self, state, seat, economy);
            total += worth;
            if purchase.gain > best.gain {
                best = purchase;
            }
        });
        (total, best)
    }

    /// What the next development card adds, on average over all that the seat has not seen.
    pub(crate) fn fresh_card_worth(&self, state: &State, seat: Seat) -> f32 {
        let unseen = self.rivals(seat).fold(state.deck, |cards, rival| cards + state.player(rival).cards);
        let (weights, held) = (self.weights, state.player(seat).cards);
        let knight = self.cards_worth(state, seat, held + Cards::one(Card::Knight))
            - self.cards_worth(state, seat, held);
        let count = |card| f32::from(unseen.get(card));
        let sum = count(Card::Knight) * knight
            + count(Card::VictoryPoint)
            + (count(Card::RoadBuilding) + count(Card::YearOfPlenty)) * weights.progress_card
            + count(Card::Monopoly) * weights.monopoly;
        weights.fresh_card + sum / f32::from(unseen.total().max(1))
    }

    /// Unplayed cards other than points, and the army that they could join.
    #[inline(always)]
    pub(crate) fn cards_worth(&self, state: &State, seat: Seat, cards: Cards) -> f32 {
        let (weights, player) = (self.weights, state.player(seat));
        let count = |card| f32::from(cards.get(card));
        // Cards that wait for their moment lose their use as the end nears.
        let patience = (0.3 + self.horizon).at_most(1.0);
        let progress = (count(Card::RoadBuilding) + count(Card::YearOfPlenty)) * weights.progress_card
            + count(Card::Monopoly) * weights.monopoly;
        let knights = count(Card::Knight);
        if let Some(worth) =
            ask_mechanics!(self.setup, |mechanic| mechanic.knights_worth(self, state, seat, knights))
        {
            return patience * progress + worth;
        }
        let mut worth = patience * progress + weights.knight * knights.at_most(0.5 + 0.6 * knights);
        if self.setup.scenario.largest_army {
            let size = f32::from(player.knights) + 0.8 * knights;
            let rival = self.rivals(seat).map(|rival| state.player(rival).knights).fold(2, u8::max);
            worth += match state.largest_army == Some(seat) {
                true => weights.army_lead * (size - f32::from(rival)).at_most(2.0),
                false => weights.army * squared((size / f32::from(rival + 1)).at_most(1.1)),
            };
        }
        worth
    }

    #[inline(always)]
    pub(crate) fn route_worth(&self, state: &State, seat: Seat) -> f32 {
        if !self.setup.scenario.longest_route {
            return 0.0;
        }
        let (length, rival) = (f32::from(state.player(seat).route_length), self.route_to_beat(state, seat));
        match state.longest_route == Some(seat) {
            true => self.weights.route_lead * (length - f32::from(rival)).at_most(3.0),
            false => {
                self.weights.route * squared(length / f32::from(rival + 1)) * length / f32::from(rival + 1)
            }
        }
    }

    #[inline]
    pub(crate) fn route_to_beat(&self, state: &State, seat: Seat) -> u8 {
        self.rivals(seat).map(|rival| state.player(rival).route_length).fold(4, u8::max)
    }
}

fn squared(number: f32) -> f32 {
    number * number
}

/// About how many points the seat is from winning, by what the whole table can see.
#[inline(always)]
pub fn points_to_go(position: Position, seat: Seat) -> f32 {
    let player = position.player(seat);
    let hidden =
        if position.setup.deck.has(Card::VictoryPoint) { 0.4 * f32::from(player.cards.total()) } else { 0.0 };
    let mut points =
        (f32::from(position.setup.rules.target_of(seat)) - f32::from(position.public_points(seat)) - hidden)
            .at_least(0.0);
    each_mechanic!(position.setup, |mechanic| mechanic.adjust_points_to_go(
        position.state,
        seat,
        &mut points
    ));
    points
}
