//! What bots make of each special rule: one module for each, behind the hooks of [`Valuation`].

mod cloth;
mod fleet;
mod fog;
mod fortresses;
mod gifts;
mod island_bonus;
mod knights;
pub(crate) mod placed_harbors;
mod wonders;

use super::chances::features::MechanicFeatures;
use super::economy::Economy;
use super::evaluator::{Evaluation, Evaluator};
use super::hand::Purchase;
use super::preview::Preview;
use super::prospects::ProspectSearch;
use super::upper_bound::UpperBound;
use crate::board::{Corner, CornerSet, Hand, Harbors, Side, SideSet};
use crate::bot::knowing::sites::Pips;
use crate::bot::reason::ReasonCode;
use crate::game::{Action, Arrival, Key, Position, Seat, Setup, State};

/// Evaluates `$body` for each mechanic of the game. Some hooks run for every corner of every position
/// searched, so they are called on the mechanics' own types, where one left at its default costs nothing.
macro_rules! each_mechanic {
    ($setup:expr, |$mechanic:ident| $body:expr) => {
        $crate::bot::judging::mechanics::each_mechanic!(
            $setup, |$mechanic| $body;
            island_bonus, gifts, cloth, fog, fleet, fortresses, wonders, placed_harbors
        )
    };
    ($setup:expr, |$mechanic:ident| $body:expr; $($name:ident),*) => {{
        // Does not compile while a mechanic is missing from the list above.
        let $crate::special::MechanicSpecs { $($name: _),* } = $setup.scenario.mechanics;
        $(if let Some($mechanic) = $setup.mechanics.$name.as_deref() {
            $body;
        })*
        if let Some($mechanic) = $setup.mechanics.cities_and_knights.as_deref() {
            $body;
        }
    }};
}

/// The first `Some` that a mechanic of the game gives.
macro_rules! ask_mechanics {
    ($setup:expr, |$mechanic:ident| $body:expr) => {{
        let mut answer = None;
        $crate::bot::judging::mechanics::each_mechanic!($setup, |$mechanic| if answer.is_none() {
            answer = $body;
        });
        answer
    }};
}

/// Whether `$body` holds for any mechanic of the game.
macro_rules! any_mechanic {
    ($setup:expr, |$mechanic:ident| $body:expr) => {
        $crate::bot::judging::mechanics::ask_mechanics!($setup, |$mechanic| $body.then_some(())).is_some()
    };
}

pub(crate) use {any_mechanic, ask_mechanics, each_mechanic};

/// A gain in victory points, and the reason to give for seeking it.
pub(crate) type Prize = (f32, ReasonCode);

/// A mechanic fills in only the hooks that it needs. Every worth is in victory points.
#[allow(unused_variables)]
pub(crate) trait Valuation {
    // How a seat stands.

    /// The worth of the seat's progress beyond the points that it has paid, and the next thing to save for.
    fn progress(
        &self,
        evaluator: &Evaluator,
        state: &State,
        seat: Seat,
        economy: &Economy,
    ) -> (f32, Purchase) {
        (0.0, Purchase::default())
    }

    /// Adjusts how far the seat is from winning.
    fn adjust_points_to_go(&self, state: &State, seat: Seat, points: &mut f32) {}

    /// Tells the network what it cannot see in `progress`.
    fn describe(&self, state: &State, seat: Seat, features: &mut MechanicFeatures) {}

    /// Adjusts how much the seat wants each resource.
    fn adjust_demand(&self, evaluator: &Evaluator, state: &State, seat: Seat, demand: &mut [f32; 5]) {}

    /// Adjusts the seat's pips of each resource.
    fn adjust_income(&self, evaluator: &Evaluator, state: &State, seat: Seat, income: &mut Pips) {}

    /// Adds the income, scarcity and prices of its own kinds of card.
    fn adjust_economy(&self, evaluator: &Evaluator, state: &State, seat: Seat, economy: &mut Economy) {}

    /// Has the last word, if it changes more than `progress` can tell.
    fn adjust_evaluation(
        &self,
        evaluator: &Evaluator,
        state: &State,
        seat: Seat,
        evaluation: &mut Evaluation,
    ) {
    }

    /// Adds whatever the hooks above read that the rules' own key leaves out.
    fn extend_key(&self, state: &State, seat: Seat, key: Key) -> Key {
        key
    }

    /// The worth of Knights, with so many in hand, if they do something other than move the robber.
    fn knights_worth(&self, evaluator: &Evaluator, state: &State, seat: Seat, in_hand: f32) -> Option<f32> {
        None
    }

    // Where to go.

    /// Adjusts what a settlement on the corner would gain, and why.
    fn adjust_site(&self, search: &ProspectSearch, corner: Corner, site: &mut Prize) {}

    /// Narrows the sides over which the seat's ships look for somewhere to go.
    fn adjust_ship_range(&self, seat: Seat, sides: &mut SideSet) {}

    /// Sides worth a ship, whether or not they lead to a site or a prize.
    fn wanted_ship_sides(&self, state: &State, seat: Seat) -> SideSet {
        SideSet::EMPTY
    }

    /// Where `side_prize` may have an answer.
    fn prize_sides(&self, evaluator: &Evaluator, state: &State, seat: Seat) -> SideSet {
        SideSet::EMPTY
    }

    /// What a ship gains just by lying on `side`, heading for `to`.
    fn side_prize(&self, search: &ProspectSearch, side: Side, to: Corner) -> Option<Prize> {
        None
    }

    /// Where `corner_prize` may have an answer.
    fn prize_corners(&self, evaluator: &Evaluator, state: &State) -> CornerSet {
        CornerSet::EMPTY
    }

    /// What a road or ship gains just by reaching the corner.
    fn corner_prize(&self, search: &ProspectSearch, corner: Corner) -> Option<Prize> {
        None
    }

    // What to do.

    /// Adds those of its own actions that are worth a look in the main phase, and that the seat can pay for.
    fn add_goals(&self, evaluator: &Evaluator, position: Position, goals: &mut Vec<Action>) {}

    /// What one of those goals costs.
    fn price(&self, position: Position, seat: Seat, goal: Action) -> Option<Hand> {
        None
    }

    /// An action that must come before one of those goals, and that its price includes.
    fn step_before(&self, position: Position, goal: Action) -> Option<Action> {
        None
    }

    /// Whether even a bot that hesitates goes through with the goal.
    fn cannot_wait(&self, evaluator: &Evaluator, position: Position, goal: Action) -> bool {
        false
    }

    /// True if the action is one of its own, and it has previewed it.
    fn preview(&self, evaluator: &Evaluator, preview: &mut Preview, action: Action) -> bool {
        false
    }

    /// An action of its own that the seat could buy now if it had the cards, and its cost.
    fn purchase(&self, state: &State, seat: Seat) -> Option<(Action, Hand)> {
        None
    }

    /// Before a previewed road or ship arrives: takes away what chance would decide there, and adds to the
    /// bonus what the position will not show.
    fn preview_arrival(&self, evaluator: &Evaluator, preview: &mut Preview, arrival: Arrival) {}

    /// The worth of taking its loot from `victim`, where taking a card would do `harm`.
    fn loot_worth(&self, position: Position, victim: Seat, harm: f32) -> Option<f32> {
        None
    }

    /// Whom this action of its own hurts, and by how many cards.
    fn damage(&self, position: Position, action: Action) -> Option<(Seat, f32)> {
        None
    }

    /// The answers to a decision that only this mechanic asks for, each with its worth.
    fn answers(&self, evaluator: &Evaluator, position: Position) -> Option<Vec<(Action, f32)>> {
        None
    }

    fn wants_knight_before_roll(&self) -> bool {
        false
    }

    /// An action that the seat would rather take than roll.
    fn before_roll(&self, evaluator: &Evaluator, position: Position) -> Option<Action> {
        None
    }

    /// By what everyone can count, how likely the seat is to hold a card that takes back what it sells.
    fn monopoly_odds(&self, position: Position, seat: Seat) -> Option<f32> {
        None
    }

    /// An action with which to end the turn, in place of the usual one.
    fn end_turn(&self, evaluator: &Evaluator, position: Position) -> Option<Action> {
        None
    }

    /// Whether the action is a vote, which a bot joins but never starts.
    fn is_vote(&self, action: Action) -> bool {
        false
    }

    /// The vote that another seat has started, if this one may still join it.
    fn open_vote(&self, position: Position, seat: Seat) -> Option<Action> {
        None
    }

    // Whether the turn can be won.

    /// The most points that the turn could win from it in this turn, or `ENDS_GAME` or `BARS_WIN`.
    fn points_in_reach(&self, bound: &UpperBound) -> i32 {
        0
    }

    /// Adds the cards, pieces and rates that the turn could get from it.
    fn adjust_bound(&self, bound: &mut UpperBound) {}

    /// Whether the turn could be won with points that it sells, whose price leaves less for the rest.
    fn could_win_by_buying(&self, bound: &UpperBound) -> bool {
        false
    }

    /// Adds the prices that the search should raise from the bank, besides that of `purchase`.
    fn add_winning_prices(&self, position: Position, seat: Seat, prices: &mut Vec<Hand>) {}

    /// Takes away all that only the seat knows of, for a viewer who may not rely on it.
    fn forget_secrets(&self, state: &mut State, seat: Seat) {}

    /// The harbors that the turn could come by in this turn without settling.
    fn harbors_in_reach(&self, bound: &UpperBound) -> Harbors {
        Harbors::EMPTY
    }

    /// Whether this action of its own is no step to a sure win: chance has a say in it, or it cannot help.
    fn is_beside_the_win(&self, position: Position, seat: Seat, action: Action) -> bool {
        false
    }

    // Why.

    /// The reason for any action but a road or a ship, if it is this mechanic.
    fn explain(&self, position: Position, seat: Seat, action: Action) -> Option<ReasonCode> {
        None
    }

    /// The reason for a road or ship that leads from `before` to `after`, if it is this mechanic.
    fn explain_route(&self, before: &State, after: &State, action: Action) -> Option<ReasonCode> {
        None
    }
}

pub(crate) fn is_vote(setup: &Setup, action: Action) -> bool {
    any_mechanic!(setup, |mechanic| mechanic.is_vote(action))
}
