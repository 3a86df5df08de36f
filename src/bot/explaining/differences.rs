//! What one move has over another. Each difference is read off the two positions that the moves lead to.

use std::mem::discriminant;

use serde::Serialize;

use super::knights;
use crate::board::{Corner, Hand, Hex, Resource, Spot};
use crate::bot::best::best;
use crate::bot::judging::evaluator::{Evaluation, Evaluator};
use crate::bot::knowing::sites::yield_of;
use crate::bot::knowing::yields::Yields;
use crate::bot::reason::{KnightsReason, PurchaseKind, Reason, ReasonCode};
use crate::game::{Action, Position, Seat, State};
use crate::tally::Kind;
use crate::vocabulary::Track;
use DifferenceCode::*;

/// How many are told.
const MOST: usize = 2;
/// A rival this many roads or ships from a corner is racing for it.
const RACING: u16 = 2;
/// About what a pip is worth in points, which only puts the differences in order.
const PIP: f32 = 0.08;

/// `amount` is the better move's figure, and `against` the other's, unless the code says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum DifferenceCode {
    /// Points gained.
    Points,
    /// Pips gained.
    Pips,
    /// Pips gained of `resource`.
    Yield,
    /// The same, where the board has least of it.
    Scarce,
    /// The same, where the seat would otherwise have none.
    Lacking,
    Gold,
    /// How many different numbers pay the seat.
    Numbers,
    /// The bank's rate for `resource`, which the seat produces.
    Harbor,
    /// `seat` is `amount` pieces from the corner `at`, which only the better move settles or heads for.
    Race,
    /// The best site left, `at`, is `amount` pieces away. After the other move it is further, or gone.
    Site,
    Route,
    Army,
    /// Development cards bought.
    Draws,
    /// Development cards kept to play later.
    Keeps,
    /// Cards in hand, which only the other move leaves over the limit.
    Seven,
    /// Cards still lacking for `purchase`.
    Nearer,
    Cards,
    /// It has `resource` in place of `other`, and the seat's pips of each.
    Rarer,
    /// The other move gives `seat` what it is known to lack for `purchase`.
    Feeds,
    /// The other move is a trade that brings no purchase nearer.
    Idle,
    /// The rivals' pips that the robber blocks.
    Blocks,
    /// The seat's own pips that the robber blocks.
    Spares,
    /// The points of `seat`, whom it hits, and of the best that the other move hits.
    Leader,
    /// It can rob `seat`, and the other move nobody.
    Theft,
    /// `seat`, whom it can rob, is known to hold `resource`, which is lacking for `purchase`.
    Holds,
    /// With that reason's figures.
    #[serde(untagged)]
    Knights(KnightsReason),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Difference {
    pub code: DifferenceCode,
    pub amount: u16,
    pub against: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resource: Option<Resource>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<Resource>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub purchase: Option<PurchaseKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub track: Option<Track>,
}

impl DifferenceCode {
    fn of(self, amount: impl Into<u16>, against: impl Into<u16>) -> Difference {
        let (amount, against) = (amount.into(), against.into());
        Difference {
            code: self,
            amount,
            against,
            resource: None,
            other: None,
            seat: None,
            at: None,
            purchase: None,
            track: None,
        }
    }
}

impl Difference {
    pub(super) fn repeats(&self, reason: &Reason) -> bool {
        use KnightsReason::{Ability, BetterRate, Merchant};
        match (self.code, reason.code) {
            (Knights(own), ReasonCode::Knights(given)) => own == given && reason.track == self.track,
            (Harbor, ReasonCode::Knights(Ability)) => reason.track == Some(Track::Trade),
            (Harbor, ReasonCode::Knights(BetterRate | Merchant)) => reason.resource == self.resource,
            _ => false,
        }
    }
}

/// Where a line leads.
struct Outcome<'a> {
    goals: &'a [Action],
    state: State,
    evaluation: Evaluation,
    pips: Yields,
}

struct Comparison<'a> {
    evaluator: &'a Evaluator<'a>,
    before: Outcome<'a>,
    better: Outcome<'a>,
    worse: Outcome<'a>,
    /// Each with about what it is worth in points.
    found: Vec<(Difference, f32)>,
}

impl Evaluator<'_> {
    /// Two moves of one kind are compared by themselves, and others with the rest of their turns.
    pub(super) fn differences(&self, state: &State, better: &[Action], worse: &[Action]) -> Vec<Difference> {
        let purpose =
            |goals: &[Action]| goals.iter().position(|goal| !matches!(goal, Action::TradeBank { .. }));
        let (better, worse) = match (purpose(better), purpose(worse)) {
            (Some(own), Some(other)) if is_of_one_kind(better[own], worse[other]) => {
                (&better[..=own], &worse[..=other])
            }
            // Its plan is not told, since it hangs on how the move turns out.
            (Some(0), other) if !(knights::shows_hand(better[0]) && knights::shows_board(better[0])) => {
                (&better[..1], other.map_or(worse, |other| &worse[..=other]))
            }
            _ => (better, worse),
        };
        let [shows_board, shows_hands] = [knights::shows_board, knights::shows_hand]
            .map(|shows| better.iter().chain(worse).copied().all(shows));
        let [before, better, worse] = [&[], better, worse].map(|goals| {
            let state = self.preview_line(state, goals).state;
            let pips = Yields::new(Position::new(self.setup, &state), self.seat);
            Outcome { goals, state, evaluation: self.evaluate(&state, self.seat), pips }
        });
        let mut comparison = Comparison { evaluator: self, before, better, worse, found: vec![] };
        comparison.scores();
        if shows_board {
            comparison.production();
            comparison.places();
        }
        if shows_hands {
            comparison.hands();
        }
        comparison.robbing();
        if shows_board && self.setup.expansion().is_some() {
            comparison.expansion();
        }
        tiny_sort::stable::sort_by(&mut comparison.found, |first, second| second.1.total_cmp(&first.1));
        comparison.found.into_iter().take(MOST).map(|(difference, _)| difference).collect()
    }
}

fn is_of_one_kind(first: Action, second: Action) -> bool {
    match (first, second) {
        (Action::Knights(first), Action::Knights(second)) => discriminant(&first) == discriminant(&second),
        _ => discriminant(&first) == discriminant(&second),
    }
}

impl Comparison<'_> {
    fn note(&mut self, difference: Difference, worth: f32) {
        self.found.push((difference, worth));
    }

    /// Notes a figure if the better move's is the higher.
    fn more(&mut self, difference: Difference, worth_of_one: f32) {
        if difference.amount > difference.against {
            let worth = worth_of_one * f32::from(difference.amount - difference.against);
            self.note(difference, worth);
        }
    }

    fn both<T>(&self, figure: impl Fn(&Outcome) -> T) -> (T, T) {
        (figure(&self.better), figure(&self.worse))
    }

    fn gained(&self, code: DifferenceCode, figure: impl Fn(&Outcome) -> u16) -> Difference {
        let (amount, against) = self.both(|outcome| figure(outcome).saturating_sub(figure(&self.before)));
        code.of(amount, against)
    }

    fn position<'s>(&'s self, outcome: &'s Outcome) -> Position<'s> {
        Position::new(self.evaluator.setup, &outcome.state)
    }

    fn points(&self, outcome: &Outcome) -> u16 {
        self.position(outcome).points(self.evaluator.seat)
    }

    fn expansion(&mut self) {
        let held = |outcome| self.position(outcome).realm(self.evaluator.seat).hand().count();
        if held(&self.worse) < held(&self.before).min(held(&self.better)) {
            self.note(Knights(KnightsReason::KeepsProgress).of(0_u8, 0_u8), 0.1);
        }
        let (better, worse) = (self.position(&self.better), self.position(&self.worse));
        for (Reason { code, amount, against, resource, seat, at, track, .. }, worth) in
            knights::gains(better, worse, self.evaluator.seat)
        {
            let ReasonCode::Knights(code) = code else { continue };
            let figures = Knights(code).of(amount.unwrap_or(0), against.unwrap_or(0));
            self.note(Difference { resource, seat, at, track, ..figures }, worth);
        }
    }

    fn scores(&mut self) {
        let Evaluator { setup, seat, .. } = *self.evaluator;
        self.more(self.gained(Points, |outcome| self.points(outcome)), 2.0);
        let (length, other) = self.both(|outcome| outcome.state.player(seat).route_length);
        if setup.scenario.longest_route
            && length + 2 >= self.evaluator.route_to_beat(&self.better.state, seat)
        {
            self.more(Route.of(length, other), if length > 3 { 0.2 } else { 0.03 });
        }
        let (knights, other) = self.both(|outcome| outcome.state.player(seat).knights);
        if setup.has_largest_army() {
            self.more(Army.of(knights, other), 0.2);
        }
        let (draws, other) =
            self.both(|outcome| self.before.state.deck_size().saturating_sub(outcome.state.deck_size()));
        if self.worse.goals != [Action::EndTurn] {
            self.more(Draws.of(draws, other), 0.3);
        }
        let (kept, other) = self.both(|outcome| outcome.state.player(seat).cards.total());
        self.more(Keeps.of(kept, other), 0.2);
    }

    fn production(&mut self) {
        let Evaluator { setup, seat, .. } = *self.evaluator;
        self.more(self.gained(Pips, |outcome| outcome.pips.total()), PIP);
        self.more(self.gained(Gold, |outcome| outcome.pips.gold), PIP);
        let mut on_board = [0.0; 6];
        for (kind, pips) in setup.grid().all_hexes().map(|hex| yield_of(&self.before.state.map, hex)) {
            on_board[kind] += pips;
        }
        let of_kind = |resource: Resource| {
            let kind = resource.index();
            let is_more_common =
                |other: &Resource| *other == resource || on_board[other.index()] > on_board[kind];
            let (code, worth) =
                if Resource::ALL.contains(&resource) && Resource::ALL.iter().all(is_more_common) {
                    (Scarce, 1.2 * PIP)
                } else if self.worse.pips.of(resource) == 0 && self.worse.pips.total() > 0 {
                    (Lacking, 1.1 * PIP)
                } else {
                    (Yield, 0.5 * PIP)
                };
            let gained = Difference {
                resource: Some(resource),
                ..self.gained(code, |outcome| outcome.pips.of(resource))
            };
            let total = worth * (f32::from(gained.amount) - f32::from(gained.against));
            ((gained, worth), total)
        };
        // More of one kind is no news beside more in all.
        let (total, other_total) = self.both(|outcome| outcome.pips.total());
        if let Some((difference, worth)) = best(setup.one_of_each().kinds().map(of_kind))
            && (difference.code != Yield || total <= other_total)
        {
            self.more(difference, worth);
        }
        let (numbers, other) = self.both(|Outcome { state, .. }| {
            let paying = setup.grid().all_hexes().filter(|&hex| Evaluator::income_from(state, hex, seat) > 0);
            paying
                .filter_map(|hex| state.map.face(hex).number)
                .fold(0_u16, |all, number| all | 1 << number)
                .count_ones() as u8
        });
        self.more(Numbers.of(numbers, other), 0.04);
        let (rates, others) = self.both(|outcome| self.position(outcome).rates(seat));
        let saved = setup.one_of_each().kinds().map(|resource| {
            let (rate, other) = (rates.get(resource), others.get(resource));
            let share = 1.0 / f32::from(rate) - 1.0 / f32::from(other);
            let worth = 4.0 * PIP * share * f32::from(self.better.pips.of(resource));
            ((Difference { resource: Some(resource), ..Harbor.of(rate, other) }, worth), worth)
        });
        self.found.extend(best(saved).filter(|&(_, worth)| worth > 0.0));
    }

    fn places(&mut self) {
        let (evaluator, seat) = (self.evaluator, self.evaluator.seat);
        let name = |corner| Some(evaluator.setup.grid().corner_name(corner).to_string());
        let distance = |state: &State, seat, corner| {
            let by = |by_ship| evaluator.pieces_to(state, seat, corner, by_ship);
            by(false).into_iter().chain(by(true).filter(|_| evaluator.setup.has_ships())).min()
        };
        let (buildings, others) = self.both(|outcome| outcome.state.player(seat).buildings);
        let site = self.better.evaluation.prospects.sites[0];
        let left = distance(&self.better.state, seat, site.at).filter(|&left| {
            let is_gone = self.worse.state.crowded.contains(site.at);
            let is_nearer =
                !is_gone && distance(&self.worse.state, seat, site.at).is_none_or(|other| left < other);
            site.worth > self.worse.evaluation.prospects.sites[0].worth
                && (is_nearer || is_gone && !others.contains(site.at))
        });
        if let Some(left) = left {
            let worth = site.worth - self.worse.evaluation.prospects.sites[0].worth;
            let is_opening = buildings != others && self.before.state.in_setup();
            self.note(
                Difference { at: name(site.at), ..Site.of(left, 0_u8) },
                worth * if is_opening { 0.1 } else { 0.6 },
            );
        }
        let racer = |corner: Corner| {
            let rivals = evaluator
                .rivals(seat)
                .filter_map(|rival| Some((distance(&self.before.state, rival, corner)?, rival)));
            rivals
                .min_by_key(|&(pieces, _)| pieces)
                .filter(|&(pieces, _)| pieces <= RACING)
                .map(|racer| (corner, racer))
        };
        let aims = (buildings - others).iter().chain(left.map(|_| site.at));
        let other = (others - buildings).iter().filter_map(racer).map(|(_, (pieces, _))| pieces).min();
        if let Some((corner, (pieces, rival))) = aims.filter_map(racer).min_by_key(|(_, (pieces, _))| *pieces)
            && !self.before.state.in_setup()
            && other.is_none_or(|other| pieces < other)
        {
            let race = Difference { seat: Some(rival), at: name(corner), ..Race.of(pieces, 0_u8) };
            self.note(race, 0.6 / f32::from(1 + pieces));
        }
    }

    fn hands(&mut self) {
        let (evaluator, seat) = (self.evaluator, self.evaluator.seat);
        let (hand, other) = self.both(|outcome| outcome.state.player(seat).hand);
        let (lost, other_lost) = self.both(|outcome| self.position(outcome).lost_to_seven(seat));
        if lost == 0 && other_lost > 0 {
            self.note(Seven.of(hand.total(), other.total()), 0.35);
        }
        // Cards that the other move has turned into something are not lost.
        let (spent, other_spent) = self.both(|outcome| {
            (
                outcome.state.deck_size(),
                outcome.state.player(seat).supply,
                knights::purchases(self.position(outcome), seat),
            )
        });
        let has_built_alike = spent == other_spent;
        if has_built_alike {
            self.more(Cards.of(hand.total(), other.total()), 0.1);
            let pips = |resource: &Resource| self.before.pips.of(*resource);
            if let Some(kept) = hand.saturating_sub(other).kinds().min_by_key(pips)
                && let Some(lost) = other.saturating_sub(hand).kinds().max_by_key(pips)
                && pips(&kept) < pips(&lost)
            {
                let rarer = Rarer.of(pips(&kept), pips(&lost));
                self.note(Difference { resource: Some(kept), other: Some(lost), ..rarer }, 0.08);
            }
        }
        if self.points(&self.worse) <= self.points(&self.better) && !self.before.state.in_setup() {
            let lacking = |outcome: &Outcome, kind, cost| {
                let mut purchases = evaluator.purchases(&outcome.evaluation);
                // Each level of each track is a purchase of its own.
                let is_level = kind == PurchaseKind::Improvement;
                let (_, purchase) =
                    purchases.find(|(each, it)| *each == kind && (!is_level || it.cost == cost))?;
                Some(purchase.cost.saturating_sub(outcome.state.player(seat).hand).total())
            };
            let nearer = evaluator.purchases(&self.better.evaluation).filter_map(|(kind, purchase)| {
                let (amount, against) =
                    (lacking(&self.better, kind, purchase.cost)?, lacking(&self.worse, kind, purchase.cost)?);
                let worth =
                    0.25 * purchase.gain * (1.0 / f32::from(1 + amount) - 1.0 / f32::from(1 + against));
                let is_told =
                    amount < against && amount <= 3 && (has_built_alike || kind != PurchaseKind::Card);
                is_told.then(|| {
                    ((Difference { purchase: Some(kind), ..Nearer.of(amount, against) }, 0.1 + worth), worth)
                })
            });
            let nearer = best(nearer);
            let is_trade = matches!(self.worse.goals, [Action::Accept { .. } | Action::Confirm { .. }]);
            let is_idle = evaluator.purchases(&self.before.evaluation).all(|(kind, it)| {
                lacking(&self.worse, kind, it.cost) >= lacking(&self.before, kind, it.cost)
            });
            self.found.extend(nearer.or((is_trade && is_idle).then(|| (Idle.of(0_u8, 0_u8), 0.09))));
        }
        for rival in evaluator.rivals(seat) {
            let (seen, fed) = self.both(|outcome| outcome.state.player(rival).seen);
            let evaluation = (seen != fed).then(|| evaluator.evaluate(&self.worse.state, rival));
            let mut purchases = evaluation.iter().flat_map(|evaluation| evaluator.purchases(evaluation));
            let builds = [PurchaseKind::City, PurchaseKind::Settlement, PurchaseKind::Wonder];
            let kind = purchases
                .find(|(kind, it)| builds.contains(kind) && fed.covers(it.cost) && !seen.covers(it.cost));
            let feeds = |(kind, _)| {
                (Difference { seat: Some(rival), purchase: Some(kind), ..Feeds.of(0_u8, 0_u8) }, 0.4)
            };
            self.found.extend(kind.map(feeds));
        }
    }

    /// Whom a move of the robber or pirate, or a theft, hits, and the hex that it blocks.
    fn victims(&self, outcome: &Outcome) -> Option<(Vec<Seat>, Option<Hex>)> {
        let (state, grid) = (&self.before.state, self.evaluator.setup.grid());
        let hit = |is_hit: &dyn Fn(Seat) -> bool| {
            self.evaluator.rivals(self.evaluator.seat).filter(|&rival| is_hit(rival)).collect()
        };
        let hex = |to| if let Spot::Hex(name) = to { grid.hex(name).ok() } else { None };
        Some(match knights::plain_move(*outcome.goals.first()?) {
            Action::MoveRobber { to } => (
                hit(&|rival| hex(to).is_some_and(|hex| state.hex_yields[hex.index()][rival.index()] > 0)),
                hex(to),
            ),
            Action::MovePirate { to } => {
                let is_hit = |rival| {
                    hex(to).is_some_and(|hex| state.player(rival).ships.intersects(&grid.sides_of(hex)))
                };
                (hit(&is_hit), state.robber.hex())
            }
            Action::Steal { from, .. } => (from.into_iter().collect(), None),
            Action::ChooseRaided { seat } => (vec![seat], None),
            _ => return None,
        })
    }

    fn robbing(&mut self) {
        let (Some((victims, hex)), Some((others, other_hex))) = self.both(|outcome| self.victims(outcome))
        else {
            return;
        };
        let (evaluator, seat, state) = (self.evaluator, self.evaluator.seat, self.before.state);
        let income = |hex: Option<Hex>, seat| hex.map_or(0, |hex| Evaluator::income_from(&state, hex, seat));
        let blocked = |hex| evaluator.rivals(seat).map(|rival| income(hex, rival)).sum::<u16>();
        self.more(Blocks.of(blocked(hex), blocked(other_hex)), 0.5 * PIP);
        if income(hex, seat) < income(other_hex, seat) {
            let spared = f32::from(income(other_hex, seat) - income(hex, seat));
            self.note(Spares.of(income(hex, seat), income(other_hex, seat)), 1.5 * PIP * spared);
        }
        let position = Position::new(evaluator.setup, &state);
        let top = |seats: &[Seat]| {
            seats.iter().map(|&seat| (seat, position.public_points(seat))).max_by_key(|top| top.1)
        };
        if let Some(((leader, points), (_, other))) = top(&victims).zip(top(&others)) {
            self.more(Difference { seat: Some(leader), ..Leader.of(points, other) }, 0.15);
        }
        let holder =
            |seats: &[Seat]| seats.iter().copied().find(|&rival| !state.player(rival).hand.is_empty());
        if let (Some(victim), None) = (holder(&victims), holder(&others)) {
            self.note(Difference { seat: Some(victim), ..Theft.of(0_u8, 0_u8) }, 0.3);
        }
        let holds = evaluator.purchase_where(&state, &|_| true).and_then(|(kind, cost)| {
            let elsewhere = others.iter().fold(Hand::EMPTY, |all, &rival| all + state.player(rival).seen);
            let mut wanted =
                cost.saturating_sub(state.player(seat).hand).kinds().filter(|&card| !elsewhere.has(card));
            wanted.find_map(|card| {
                let rival = victims.iter().copied().find(|&rival| state.player(rival).seen.has(card))?;
                Some(Difference {
                    seat: Some(rival),
                    resource: Some(card),
                    purchase: Some(kind),
                    ..Holds.of(0_u8, 0_u8)
                })
            })
        });
        self.found.extend(holds.map(|holds| (holds, 0.12)));
    }
}
