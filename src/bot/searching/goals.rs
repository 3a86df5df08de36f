//! What a bot considers doing, and how it previews the result.
//!
//! A goal is an action together with the bank trades that pay for it, and any step that it needs first.

use crate::board::{Hand, Marker, SideSet};
use crate::bot::best::best;
use crate::bot::judging::evaluator::{Evaluation, Evaluator};
use crate::bot::judging::mechanics::{Valuation, any_mechanic, ask_mechanics, each_mechanic, is_vote};
use crate::bot::judging::preview::Preview;
use crate::bot::knowing::bank::{can_raise, trade_towards};
use crate::game::{Action, Arrival, CARD_COST, Pending, Phase, Piece, Play, Position, State};
use crate::generator::Generator;

impl Evaluator<'_> {
    #[inline(always)]
    pub(crate) fn cost_of(&self, state: &State, goal: Action) -> Hand {
        match goal {
            _ if state.in_setup() || !state.pending.is_empty() => Hand::EMPTY,
            Action::BuildRoad { .. } => Piece::Road.cost(),
            Action::BuildShip { .. } => Piece::Ship.cost(),
            Action::BuildSettlement { .. } => Piece::Settlement.cost(),
            Action::BuildCity { .. } => Piece::City.cost(),
            Action::BuyCard => CARD_COST,
            _ => {
                let is_goal = |&(action, _): &(Action, Hand)| action == goal;
                let cost = ask_mechanics!(self.setup, |mechanic| {
                    let purchase = mechanic.purchase(state, self.seat).filter(is_goal).map(|(_, cost)| cost);
                    purchase.or(mechanic.price(Position::new(self.setup, state), self.seat, goal))
                });
                cost.unwrap_or_default()
            }
        }
    }

    /// The next action on the way to a goal.
    pub(crate) fn step_towards(&self, state: &State, goal: Action) -> Action {
        self.preparation(state, goal).unwrap_or(goal)
    }

    #[inline(always)]
    fn preparation(&self, state: &State, goal: Action) -> Option<Action> {
        let position = Position::new(self.setup, state);
        trade_towards(position, self.seat, self.cost_of(state, goal))
            .or_else(|| self.step_before(position, goal))
    }

    /// What the goal needs first, apart from cards.
    #[inline]
    pub(crate) fn step_before(&self, position: Position, goal: Action) -> Option<Action> {
        ask_mechanics!(self.setup, |mechanic| mechanic.step_before(position, goal))
    }

    /// Whether the seat, having traded for the goal, would still rather go on to `value` than keep the cards.
    pub(crate) fn follows_through(&self, state: &State, goal: Action, value: f32) -> bool {
        if self.preparation(state, goal).is_none() {
            return true;
        }
        let mut preview = Preview { state: *state, bonus: 0.0 };
        while let Some(step) = self.preparation(&preview.state, goal) {
            self.perform(&mut preview, step);
            if self.value(&preview.state) >= value {
                return false;
            }
        }
        true
    }

    /// Every goal worth a look, other than ending the turn.
    pub(crate) fn goals(&self, state: &State, evaluation: &Evaluation) -> Vec<Action> {
        let (position, seat, grid) = (Position::new(self.setup, state), self.seat, self.setup.grid());
        let mut goals = Vec::with_capacity(16);
        if position.phase() != Phase::Main {
            position.actions(seat, &mut goals);
            goals.retain(|&goal| !is_vote(self.setup, goal));
            return goals;
        }
        let (hand, (roads, ships)) = (position.player(seat).hand, self.promising_sides(state, evaluation));
        if seat == position.active() {
            self.add_other_goals(position, &ships, &mut goals);
            let is_short = || evaluation.wishes().any(|purchase| purchase.is_short(hand, 1..=2));
            goals.retain(|&goal| goal != Action::PlayYearOfPlenty || is_short());
            // A trade that buys nothing yet could as well wait, unless a 7 would take the cards first.
            if position.lost_to_seven(seat) > 0 {
                goals.extend(self.best_bank_trade(position, evaluation));
            }
        }

        let can_pay = |cost| can_raise(position, seat, cost);
        if can_pay(Piece::City.cost()) {
            goals.extend(
                position.city_places(seat).iter().map(|at| Action::BuildCity { at: grid.corner_name(at) }),
            );
        }
        if can_pay(Piece::Settlement.cost()) {
            let places = position.settlement_places(seat).iter();
            goals.extend(places.map(|at| Action::BuildSettlement { at: grid.corner_name(at) }));
        }
        if can_pay(Piece::Road.cost()) {
            let places = (position.road_places(seat) & roads).iter();
            goals.extend(places.map(|at| Action::BuildRoad { at: grid.side_name(at) }));
        }
        if can_pay(Piece::Ship.cost()) {
            let places = (position.ship_places(seat) & ships).iter();
            goals.extend(places.map(|at| Action::BuildShip { at: grid.side_name(at) }));
        }
        if state.deck_size() > 0 && can_pay(CARD_COST) {
            goals.push(Action::BuyCard);
        }
        each_mechanic!(self.setup, |mechanic| {
            goals.extend(
                mechanic.purchase(state, seat).filter(|&(_, cost)| can_pay(cost)).map(|(goal, _)| goal),
            )
        });
        goals
    }

    /// The active seat's cards, its ship moves to `sides`, its harbors and the mechanics' goals.
    #[inline]
    fn add_other_goals(&self, position: Position, sides: &SideSet, goals: &mut Vec<Action>) {
        position.list_besides_purchases(sides, goals);
        each_mechanic!(self.setup, |mechanic| mechanic.add_goals(self, position, goals));
    }

    /// False only if the active seat has no goal in its main phase. It needs no evaluation.
    pub(super) fn may_have_goals(&self, position: Position) -> bool {
        let (state, seat) = (position.state, self.seat);
        let can_pay = |cost| can_raise(position, seat, cost);
        let can_build = |piece: &Piece| position.has_piece(seat, *piece) && can_pay(piece.cost());
        let has_other_goals = || {
            let mut actions = vec![];
            self.add_other_goals(position, &SideSet::EMPTY, &mut actions);
            !actions.is_empty()
        };
        [Piece::Road, Piece::Ship, Piece::Settlement, Piece::City].iter().any(can_build)
            || state.deck_size() > 0 && can_pay(CARD_COST)
            || !position.movable_ships(seat).is_empty()
            || position.lost_to_seven(seat) > 0
            || any_mechanic!(self.setup, |mechanic| mechanic
                .purchase(state, seat)
                .is_some_and(|(_, cost)| can_pay(cost)))
            || has_other_goals()
    }

    fn best_bank_trade(&self, position: Position, evaluation: &Evaluation) -> Option<Action> {
        let (player, mut trades) = (position.player(self.seat), Vec::with_capacity(20));
        position.list_bank_trades(&mut trades);
        best(trades.into_iter().filter_map(|trade| {
            let Action::TradeBank { give, get } = trade else { return None };
            let hand = player.hand - Hand::of(give, evaluation.economy.rates.get(give)) + Hand::one(get);
            Some((trade, self.hand_worth(evaluation, hand)))
        }))
    }

    /// For roads and for ships: the first steps to a prospect, or anywhere in a race for the longest route.
    fn promising_sides(&self, state: &State, evaluation: &Evaluation) -> (SideSet, SideSet) {
        let player = state.player(self.seat);
        let gap = player.route_length.abs_diff(self.route_to_beat(state, self.seat));
        let is_racing = self.setup.scenario.longest_route && gap <= self.skill.route_race;
        let mut sides = [SideSet::EMPTY; 2];
        if is_racing {
            sides = [state.map.road_sides, state.map.ship_sides];
        }
        evaluation
            .prospects
            .ahead()
            .for_each(|target| sides[usize::from(target.by_ship)].insert(target.first));
        each_mechanic!(self.setup, |mechanic| sides[1] |= mechanic.wanted_ship_sides(state, self.seat));
        sides.into()
    }

    /// Carries out a goal in the preview, and the decisions of the seat's own that it raises.
    pub(crate) fn preview_goal(&self, preview: &mut Preview, goal: Action) {
        while let Some(step) = self.preparation(&preview.state, goal) {
            self.perform(preview, step);
        }
        self.perform(preview, goal);
        while let Some(next) = self.follow_up(preview) {
            self.perform(preview, next);
        }
    }

    /// Every action that carries out the goals, up to the first whose outcome the seat cannot know.
    pub(crate) fn steps(&self, state: &State, goals: &[Action]) -> Vec<Action> {
        let (mut preview, mut steps) = (Preview { state: *state, bonus: 0.0 }, vec![]);
        let mut goals = goals.iter().copied().peekable();
        // A draw leaves its average in the bonus.
        while preview.bonus == 0.0 {
            let follow_up = if steps.is_empty() { None } else { self.follow_up(&preview) };
            let Some(step) = follow_up.or_else(|| {
                let step = self.step_towards(&preview.state, *goals.peek()?);
                goals.next_if_eq(&step);
                Some(step)
            }) else {
                break;
            };
            steps.push(step);
            if matches!(step, Action::Roll | Action::Steal { .. } | Action::ChooseRaided { .. }) {
                break;
            }
            self.perform(&mut preview, step);
        }
        steps
    }

    #[inline(always)]
    fn follow_up(&self, preview: &Preview) -> Option<Action> {
        let position = Position::new(self.setup, &preview.state);
        match position.next_decision()? {
            Pending::Pick { seat, .. } if seat == self.seat => best(self.card_options(position).into_iter()),
            Pending::RoadBuilding { .. } | Pending::PlaceHarbor { anywhere: false, .. } => {
                let mut actions = vec![];
                position.actions(self.seat, &mut actions);
                self.best_placement(preview, actions)
            }
            _ if position.state.in_setup() || position.next_to_act() != Some(self.seat) => None,
            _ => best(ask_mechanics!(self.setup, |mechanic| mechanic.answers(self, position))?.into_iter()),
        }
    }

    /// Each card to pick or to discard, with the worth of the hand that it leaves.
    pub(crate) fn card_options(&self, position: Position) -> Vec<(Action, f32)> {
        let (evaluation, hand) = (self.recall(position.state, self.seat), position.player(self.seat).hand);
        let worth = |hand| self.hand_worth(&evaluation, hand);
        if position.phase() == Phase::Discard {
            let kept = |resource| (Action::Discard { resource }, worth(hand - Hand::one(resource)));
            return hand.kinds().map(kept).collect();
        }
        let taken = |resource| (Action::Pick { resource }, worth(hand + Hand::one(resource)));
        position.state.bank.usual().kinds().map(taken).collect()
    }

    pub(crate) fn perform(&self, preview: &mut Preview, action: Action) {
        if action == Action::BuyCard {
            preview.bonus += (1.0 - self.skill.learned) * self.fresh_card_worth(&preview.state, self.seat);
            // Setting a card aside keeps it from being bought twice.
            preview.state.reserved_cards += 1;
            let generator = &mut Generator::seeded(0);
            return Play::new(self.setup, &mut preview.state, generator).pay(self.seat, CARD_COST);
        }
        if !any_mechanic!(self.setup, |mechanic| mechanic.preview(self, preview, action)) {
            self.perform_without_draws(preview, action);
        }
        let Preview { state, bonus } = preview;
        if state.pending.last() == Some(&Pending::MoveRobber) {
            state.pending.pop();
            state.robber = Marker::Frame;
            *bonus += self.weights.theft;
        }
    }

    /// By the rules, except that a road or ship finds nothing that chance would decide.
    pub(crate) fn perform_without_draws(&self, preview: &mut Preview, action: Action) {
        let (grid, generator) = (self.setup.grid(), &mut Generator::seeded(0));
        let arrival = match action {
            Action::BuildRoad { at } => grid.side(at).ok().map(Arrival::Road),
            Action::BuildShip { at } | Action::MoveShip { to: at, .. } => {
                grid.side(at).ok().map(Arrival::Ship)
            }
            _ => None,
        };
        if let Some(arrival) = arrival {
            each_mechanic!(self.setup, |mechanic| mechanic.preview_arrival(self, preview, arrival));
        }
        let performed = Play::new(self.setup, &mut preview.state, generator).perform(self.seat, action);
        debug_assert!(performed.is_ok());
    }
}
