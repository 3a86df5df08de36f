//! Finding the reason for a choice. A reason is given only after what it claims has been checked.

use serde::Serialize;

use super::knights;
use crate::board::{Corner, Hand, Hex, Resource, Spot};
use crate::bot::best::best;
use crate::bot::choice::Choice;
use crate::bot::judging::evaluator::{Evaluation, Evaluator};
use crate::bot::judging::hand::Purchase;
use crate::bot::judging::mechanics::{Valuation, ask_mechanics};
use crate::bot::judging::preview::Preview;
use crate::bot::knowing::sites::yield_of;
use crate::bot::reason::{KnightsReason, PurchaseKind, Reason, ReasonCode};
use crate::game::{Action, CARD_COST, Card, Cards, Piece, Position, Seat, SeatSet, Setup, State};
use crate::tally::Kind;
use ReasonCode::*;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Suggestion {
    pub action: Action,
    pub reason: Reason,
    /// The actions that the seat means to take next in this turn, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<Vec<Action>>,
    /// The next best thing to do, if another was weighed. A purchase may need bank trades first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runner_up: Option<Action>,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn suggestion(&self, position: Position, choice: Choice) -> Suggestion {
        let Choice { action, code, goals, runner_up } = choice;
        let steps = if code == Some(Win) { goals } else { self.steps(position.state, &goals) };
        let plan = steps.get(1..).unwrap_or_default();
        let reason = match code {
            Some(code) => Some(self.unpaid(position, action, code).unwrap_or(code.into())),
            None => self.explain(position, action, plan),
        };
        let reason = reason.unwrap_or_else(|| {
            let mut actions = vec![];
            position.actions(self.seat, &mut actions);
            if actions == [action] { Forced } else { Judgement }.into()
        });
        Suggestion { action, reason, plan: (!plan.is_empty()).then(|| plan.to_vec()), runner_up }
    }

    /// The reason for declining an offer that the seat has not the cards for.
    fn unpaid(&self, position: Position, action: Action, code: ReasonCode) -> Option<Reason> {
        let offer =
            position.state.offers.iter().find(|offer| action == Action::Decline { offer: offer.id })?;
        (code == BadTrade && !position.player(self.seat).hand.covers(offer.get))
            .then(|| code.costing(offer.get))
    }

    fn explain(&self, position: Position, action: Action, plan: &[Action]) -> Option<Reason> {
        if let Some(code) =
            ask_mechanics!(self.setup, |mechanic| mechanic.explain(position, self.seat, action))
        {
            return Some(code.into());
        }
        let (state, grid, player) = (position.state, position.grid(), position.player(self.seat));
        let idling = self.setup.expansion().and_then(|_| self.explain_idling(position));
        let need = |cards| self.explain_need(position, cards, plan);
        match knights::plain_move(action) {
            Action::Knights(action) => self.explain_knights(position, action, plan),
            Action::BuildRoad { .. } | Action::BuildShip { .. } | Action::MoveShip { .. } => {
                self.explain_route(state, action)
            }
            Action::PlayRoadBuilding => self.explain_route(&self.state_after(state, action), *plan.first()?),
            Action::BuildSettlement { at } => self.explain_site(position, grid.corner(at).ok()?),
            Action::BuildCity { at } => self.explain_production(grid.corner(at).ok()?),
            Action::BuyCard => {
                let unseen = self.unseen_cards(state);
                Some(BuyCard.comparing(unseen.get(Card::VictoryPoint), unseen.total()))
            }
            Action::EndTurn if idling.is_some() => idling,
            Action::EndTurn if player.hand.is_empty() => Some(NoCards.into()),
            Action::EndTurn => {
                let purchase = self.purchase_where(state, &|cost| {
                    !player.hand.covers(cost) && player.hand.shares_a_kind(cost)
                });
                Some(purchase.map_or(SaveCards.into(), |purchase| SaveCards.saving_for(purchase)))
            }
            Action::Roll => {
                let mut actions = vec![];
                position.actions(self.seat, &mut actions);
                let code = if self.setup.expansion().is_some() {
                    Knights(KnightsReason::KeepsProgress)
                } else {
                    RollFirst
                };
                (actions.len() > 1).then(|| code.into())
            }
            Action::PlayKnight => self.explain_freeing(state).or_else(|| {
                let rivals = self.rivals(self.seat).map(|rival| state.player(rival).knights).max()?;
                self.setup.scenario.largest_army.then(|| LargestArmy.comparing(player.knights + 1, rivals))
            }),
            Action::MoveRobber { to: Spot::Hex(to) } => self.explain_robber(position, grid.hex(to).ok()?),
            Action::MovePirate { to: Spot::Hex(to) } => {
                let sides = grid.sides_of(grid.hex(to).ok()?);
                let hit =
                    self.rivals(self.seat).filter(|&rival| state.player(rival).ships.intersects(&sides));
                self.explain_blocking(position, hit.collect())
            }
            Action::Steal { from: Some(victim), .. } => {
                let code = if self.leaders(position).contains(victim) { StealLeader } else { RobRival };
                Some(Reason { seat: Some(victim), ..code.into() })
            }
            Action::Discard { resource } => {
                let spares =
                    |cost| player.hand.saturating_sub(cost).has(resource) && player.hand.shares_a_kind(cost);
                self.purchase_where(state, &spares).map(|purchase| KeepPlan.saving_for(purchase))
            }
            Action::Pick { resource } => need(Hand::one(resource)),
            Action::Offer { give, get, .. } => {
                let after = player.hand.saturating_sub(give) + get;
                let completed =
                    self.purchase_where(state, &|cost| after.covers(cost) && !player.hand.covers(cost));
                completed.map(|purchase| NeedResource.saving_for(purchase)).or_else(|| need(get))
            }
            Action::PlayYearOfPlenty => plan.iter().take(2).find_map(|step| match *step {
                Action::Pick { resource } => need(Hand::one(resource)),
                _ => None,
            }),
            Action::PlayMonopoly { resource } => {
                let haul: u8 =
                    self.rivals(self.seat).map(|rival| state.player(rival).hand.get(resource)).sum();
                (haul > 0).then(|| RobRival.counting(haul))
            }
            Action::TradeBank { get, .. } => {
                let (left, limit) = (
                    self.state_after(state, action).player(self.seat).hand.total(),
                    position.hand_limit(self.seat),
                );
                let is_shedding = plan.is_empty() && player.hand.total() > limit;
                let shedding = (player.hand.total() > limit).then(|| AvoidSeven.comparing(left, limit));
                if is_shedding { shedding } else { need(Hand::one(get)).or(shedding) }
            }
            Action::PlaceHarbor { .. } => {
                let rates = self.state_after(state, action).player(self.seat).rates;
                let resource = self.cheaper(position, rates, None)?;
                Some(Reason { resource: Some(resource), ..Harbor.into() })
            }
            _ => {
                let (victim, _) = ask_mechanics!(self.setup, |mechanic| mechanic.damage(position, action))?;
                self.leaders(position)
                    .contains(victim)
                    .then(|| Reason { seat: Some(victim), ..StealLeader.into() })
            }
        }
    }

    fn state_after(&self, state: &State, action: Action) -> State {
        let mut preview = Preview { state: *state, bonus: 0.0 };
        self.perform(&mut preview, action);
        preview.state
    }

    /// The rivals whose scores are nearest to their targets.
    fn leaders(&self, position: Position) -> SeatSet {
        let lead =
            |seat| i32::from(position.public_points(seat)) - i32::from(self.setup.rules.target_of(seat));
        self.setup.all_seats().without(self.seat).leaders(lead)
    }

    /// The development cards that are in the deck or in the rivals' hands.
    pub(super) fn unseen_cards(&self, state: &State) -> Cards {
        self.rivals(self.seat).fold(state.deck, |cards, rival| cards + state.player(rival).cards)
    }

    /// What the evaluation finds worth saving for.
    pub(super) fn purchases(
        &self,
        evaluation: &Evaluation,
    ) -> impl Iterator<Item = (PurchaseKind, Purchase)> + use<'a> {
        let setup = self.setup;
        let purchases: Vec<Purchase> =
            evaluation.wishes().filter(|it| !it.cost.is_empty()).copied().collect();
        purchases.into_iter().map(|purchase| (kind_of(setup, purchase.cost), purchase))
    }

    /// The best thing to save for and its price, among those whose price `suits`.
    pub(super) fn purchase_where(
        &self,
        state: &State,
        suits: &dyn Fn(Hand) -> bool,
    ) -> Option<(PurchaseKind, Hand)> {
        let (evaluation, hand) = (self.evaluate(state, self.seat), state.player(self.seat).hand);
        let effort = |cost: Hand| self.weights.effort * evaluation.economy.effort(cost.saturating_sub(hand));
        let purchases = self.purchases(&evaluation).filter(|(_, purchase)| suits(purchase.cost));
        best(purchases.map(|(kind, Purchase { cost, gain })| ((kind, cost), gain / (1.0 + effort(cost)))))
    }

    /// The plan's purchases up to the one that lacks these cards, or else a purchase that does.
    fn explain_need(&self, position: Position, cards: Hand, plan: &[Action]) -> Option<Reason> {
        let lacks = |cost: Hand| cost.saturating_sub(position.player(self.seat).hand).shares_a_kind(cards);
        // A card's picks come before the purchase, which has its price only once they are made.
        let state = State { pending: Default::default(), ..*position.state };
        let mut costs = plan.iter().scan(Hand::EMPTY, |sum, &step| {
            let cost = self.cost_of(&state, step);
            *sum += cost;
            Some((kind_of(self.setup, cost), *sum))
        });
        let purchase =
            costs.find(|&(_, cost)| lacks(cost)).or_else(|| self.purchase_where(position.state, &lacks))?;
        Some(NeedResource.saving_for(purchase))
    }

    pub(super) fn pips_at(&self, corner: Corner) -> u8 {
        self.site_cache.site(corner).total as u8
    }

    fn explain_production(&self, corner: Corner) -> Option<Reason> {
        (self.pips_at(corner) > 0).then(|| MoreProduction.counting(self.pips_at(corner)))
    }

    /// The pips of the resource at the seat's buildings, and at one more.
    fn produced(&self, position: Position, kind: Resource, with: Option<Corner>) -> f32 {
        let corners = position.player(self.seat).buildings.iter().chain(with);
        corners.map(|corner| self.site_cache.site(corner).pips[kind.index()]).sum()
    }

    /// Of the resources for which these rates are better than its own, the one that the seat produces most.
    fn cheaper(&self, position: Position, rates: [u8; 5], with: Option<Corner>) -> Option<Resource> {
        let player = position.player(self.seat);
        let kinds = Resource::ALL.iter().filter(|kind| rates[kind.index()] < player.rates[kind.index()]);
        best(kinds.map(|&kind| (kind, self.produced(position, kind, with))).filter(|&(_, pips)| pips > 0.0))
    }

    fn explain_site(&self, position: Position, corner: Corner) -> Option<Reason> {
        let (site, pips) = (self.site_cache.site(corner), self.pips_at(corner));
        let kinds = Resource::ALL.iter().map(|&kind| (kind, site.pips[kind.index()]));
        let new =
            best(kinds.filter(|&(kind, pips)| pips > 0.0 && self.produced(position, kind, None) == 0.0));
        let is_best = position.settlement_places(self.seat).iter().all(|other| self.pips_at(other) <= pips);
        let mut settled = *position.state;
        settled.put_settlement(position.grid(), self.seat, corner);
        let cheaper = self.cheaper(position, settled.player(self.seat).rates, Some(corner));
        let (code, resource) = if !position.player(self.seat).buildings.is_empty() && new.is_some() {
            (NewResource, new)
        } else if cheaper.is_some() {
            (Harbor, cheaper)
        } else if position.state.in_setup() && is_best && pips > 0 {
            (BestProduction, None)
        } else {
            return self.explain_production(corner);
        };
        Some(Reason { resource, ..code.counting(pips) })
    }

    /// How many cards the seat draws from the hex in 36 rolls.
    pub(super) fn income_from(state: &State, hex: Hex, seat: Seat) -> u16 {
        yield_of(&state.map, hex).1 as u16 * u16::from(state.hex_yields[hex.index()][seat.index()])
    }

    fn explain_freeing(&self, state: &State) -> Option<Reason> {
        let lost = Self::income_from(state, state.robber.hex()?, self.seat);
        (lost > 0).then(|| FreeOwnHex.counting(lost))
    }

    fn explain_blocking(&self, position: Position, hit: SeatSet) -> Option<Reason> {
        let leader = self.leaders(position).iter().find(|&leader| hit.contains(leader));
        let seat = leader.or(hit.iter().max_by_key(|&rival| position.public_points(rival)))?;
        Some(Reason { seat: Some(seat), ..if leader.is_some() { BlockLeader } else { BlockRival }.into() })
    }

    fn explain_robber(&self, position: Position, hex: Hex) -> Option<Reason> {
        let income = |seat| Self::income_from(position.state, hex, seat);
        let hit = self.setup.all_seats().without(self.seat).filter(|rival| income(rival) > 0);
        let blocking = self.explain_blocking(position, hit);
        match self.explain_freeing(position.state).filter(|_| income(self.seat) == 0) {
            Some(freeing) => Some(Reason { seat: blocking.and_then(|blocking| blocking.seat), ..freeing }),
            None => Some(Reason { amount: Some(hit.iter().map(income).sum()), ..blocking? }),
        }
    }

    pub(super) fn explain_length(&self, before: &State, after: &State) -> Option<Reason> {
        let length = after.player(self.seat).route_length;
        let rival = self.rivals(self.seat).map(|rival| after.player(rival).route_length).max()?;
        (self.setup.scenario.longest_route && length > before.player(self.seat).route_length)
            .then(|| LongestRoute.comparing(length, rival))
    }

    /// A piece is for what it takes on arriving, or else for the best prospect that it brings nearer.
    fn explain_route(&self, before: &State, action: Action) -> Option<Reason> {
        let (after, seat) = (&self.state_after(before, action), self.seat);
        let longer = self.explain_length(before, after);
        if after.longest_route != before.longest_route && longer.is_some() {
            return longer;
        }
        if let Some(code) =
            ask_mechanics!(self.setup, |mechanic| mechanic.explain_route(before, after, action))
        {
            return Some(code.into());
        }
        let by_ship = !matches!(action, Action::BuildRoad { .. });
        let prospects = self.evaluate(after, seat).prospects;
        let targets = prospects.sites.iter().chain(&prospects.prizes).filter(|target| target.worth > 0.0);
        let nearer = targets.filter_map(|target| {
            let left = self.pieces_to(after, seat, target.at, by_ship)?;
            let is_nearer = self.pieces_to(before, seat, target.at, by_ship).is_none_or(|was| left < was);
            is_nearer.then_some(((target, left), target.worth))
        });
        let heading = best(nearer).map(|(target, left)| Reason {
            at: Some(self.setup.grid().corner_name(target.at).to_string()),
            ..target.why.counting(left)
        });
        heading.or(longer)
    }

    /// How many more roads, or ships, would take the seat to the corner.
    pub(super) fn pieces_to(&self, state: &State, seat: Seat, corner: Corner, by_ship: bool) -> Option<u16> {
        let (grid, player) = (self.setup.grid(), state.player(seat));
        let (sides, ends) = match by_ship {
            true => (state.map.ship_sides, player.ship_ends),
            false => (state.map.road_sides, player.road_ends),
        };
        let open = sides - state.routes - grid.sides_at((state.buildings - player.buildings) | player.barred);
        let distances = grid.distances(corner, &open);
        (ends | player.buildings).iter().filter_map(|end| distances[end.index()]).min()
    }
}

/// What has this price. Several roads or ships count as one.
fn kind_of(setup: &Setup, cost: Hand) -> PurchaseKind {
    if let Some(kind) = setup.expansion().and_then(|_| knights::kind_of(cost)) {
        return kind;
    }
    let is_made_of = |piece: Piece| cost.kinds().eq(piece.cost().kinds());
    match cost {
        _ if cost == CARD_COST => PurchaseKind::Card,
        _ if cost == Piece::City.cost() => PurchaseKind::City,
        _ if is_made_of(Piece::Settlement) => PurchaseKind::Settlement,
        _ if is_made_of(Piece::Road) => PurchaseKind::Road,
        _ if is_made_of(Piece::Ship) => PurchaseKind::Ship,
        _ => PurchaseKind::Wonder,
    }
}
