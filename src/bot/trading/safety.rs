//! Whether a trade between players is safe, and of use.

use crate::board::Hand;
use crate::bot::best::best;
use crate::bot::judging::evaluator::{Evaluator, points_to_go};
use crate::bot::judging::preview::Preview;
use crate::bot::knowing::hands::exchange;
use crate::bot::searching::sure_win::TRADE_EFFORT;
use crate::game::{Phase, Position, Seat, State, Turn};
use crate::generator::Generator;
use crate::seat::Knowledge;

/// A player is about to win with no more than this share left of the points that the set-up did not give.
const LAST_STRETCH: f32 = 0.25;
/// In how many guesses at a rival's hidden cards a trade must be safe.
const GUESSES: usize = 4;
/// How many purchases ahead a card that is traded for must be spent.
const PURCHASES: usize = 4;

impl Evaluator<'_> {
    /// Within two points, or one of a small goal. A level that spares the leader allows half of that.
    pub(crate) fn is_about_to_win(&self, position: Position, seat: Seat) -> bool {
        let to_earn = self.setup.rules.target_of(seat).saturating_sub(self.setup.opening_points);
        let stretch = (LAST_STRETCH * f32::from(to_earn)).clamp(1.0, 2.0);
        points_to_go(position, seat) <= if self.skill.hunts_leader { stretch } else { 0.5 * stretch }
    }

    /// Whether the seat can give the rival these cards without handing it the game.
    pub(crate) fn is_safe(&self, knowledge: &Knowledge, rival: Seat, give: Hand, get: Hand) -> bool {
        let position = Position::new(self.setup, &knowledge.state);
        let (evaluator, mut generator) = (Evaluator { seat: rival, ..*self }, Generator::seeded(0));
        let wins = |state: &State| evaluator.find_win(state, TRADE_EFFORT).is_some();
        let player = position.player(rival);
        // Before another seat's turn comes, the dice will have changed its hand anyway.
        let is_worth_guessing =
            rival == position.active() && (player.hand != player.seen || !player.cards.is_empty());
        !self.is_about_to_win(position, rival)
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
}
