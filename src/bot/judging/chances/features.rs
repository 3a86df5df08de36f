//! How a seat stands, as the numbers that the network reads. None belongs to one map, and each is about 0 to 2.

use crate::board::{Hand, Hex, Resource, pips};
use crate::bot::judging::evaluator::{Evaluation, Evaluator};
use crate::bot::judging::float::Bounded;
use crate::bot::judging::mechanics::{Valuation, each_mechanic};
use crate::bot::knowing::bank::bank_credit;
use crate::bot::knowing::sites::yield_of;
use crate::game::{Card, Cards, MAX_SEATS, Piece, Position, Seat, Stage};
use crate::tally::Kind;

pub(crate) const FEATURES: usize = 96;
pub(crate) type Features = [f32; FEATURES];

/// What an opening settlement tends to yield.
pub(super) const OPENING_PIPS: f32 = 9.0;
/// Cards of one kind beyond these are seldom kept or spent.
const USEFUL_CARDS: f32 = 8.0;

/// Cards that the state does not show. Each counts as the average of its pool.
#[derive(Default)]
pub(crate) struct Unseen {
    pub resources: [u8; MAX_SEATS],
    pub resource_pool: Hand,
    /// Development cards that a seat knows and the viewer does not.
    pub held: [u8; MAX_SEATS],
    /// Those that a plan buys.
    pub drawn: [u8; MAX_SEATS],
    pub card_pool: Cards,
}

/// What the mechanics say of a seat. Each stays 0 in a game without its mechanic.
#[derive(Default)]
pub(crate) struct MechanicFeatures {
    pub island_bonus: f32,
    pub fog_left: f32,
    pub gifts: f32,
    pub cloth_left: f32,
    pub fortress_left: f32,
    pub warships: f32,
    pub wonders: f32,
    pub wonder_level: f32,
}

/// A position, with what all its seats' features share.
pub(crate) struct Standings<'a> {
    evaluator: &'a Evaluator<'a>,
    position: Position<'a>,
    unseen: &'a Unseen,
    /// Whether the active seat may still spend its cards.
    is_spending: bool,
    /// By seat: the points to its target, and those to a win once the mechanics have had their say.
    to_target: [f32; MAX_SEATS],
    to_go: [f32; MAX_SEATS],
}

pub(super) fn flag(is_set: bool) -> f32 {
    f32::from(is_set)
}

#[inline]
pub(super) fn joined<const N: usize>(parts: &[&[f32]]) -> [f32; N] {
    let mut features = [0.0; N];
    let mut rest = &mut features[..];
    for part in parts {
        let (filled, after) = rest.split_at_mut(part.len());
        filled.copy_from_slice(part);
        rest = after;
    }
    debug_assert!(rest.is_empty());
    features
}

/// How many seats play before this one next begins a turn.
pub(super) fn wait(position: Position, seat: Seat) -> f32 {
    let (state, players) = (position.state, position.setup.rules.players);
    let next = match state.stage {
        Stage::Main => position.next_active(),
        Stage::Roll => state.turn.active,
        _ => state.first,
    };
    f32::from((seat.0 + players - next.0) % players)
}

/// How many opening buildings the seat is behind the one that has most.
pub(super) fn to_place(position: Position, seat: Seat) -> f32 {
    let built = |seat| position.player(seat).buildings.len() as f32;
    match position.state.in_setup() {
        true => position.setup.seats().map(built).fold(0.0, f32::at_least) - built(seat),
        false => 0.0,
    }
}

impl<'a> Standings<'a> {
    /// With `is_ending`, the active seat is taken to do no more in its turn.
    pub(crate) fn new(
        evaluator: &'a Evaluator<'a>,
        position: Position<'a>,
        unseen: &'a Unseen,
        is_ending: bool,
    ) -> Self {
        let Position { setup, state } = position;
        let [to_target, to_go] = [[0.0; MAX_SEATS]; 2];
        let is_spending = state.stage == Stage::Main && !is_ending;
        let mut standings = Self { evaluator, position, unseen, is_spending, to_target, to_go };
        for seat in setup.seats() {
            let points = f32::from(position.points(seat))
                + standings.expected_cards(seat, Card::VictoryPoint)
                + to_place(position, seat);
            let mut left = (f32::from(setup.rules.target_of(seat)) - points).at_least(0.0);
            standings.to_target[seat.index()] = left;
            each_mechanic!(setup, |mechanic| mechanic.adjust_points_to_go(state, seat, &mut left));
            standings.to_go[seat.index()] = left;
        }
        standings
    }

    fn expected_cards(&self, seat: Seat, card: Card) -> f32 {
        let Unseen { held, drawn, card_pool, .. } = self.unseen;
        f32::from(held[seat.index()] + drawn[seat.index()]) * f32::from(card_pool.get(card))
            / f32::from(card_pool.total().max(1))
    }

    pub(crate) fn features(&self, seat: Seat, evaluation: &Evaluation) -> Features {
        joined(&[
            &self.race(seat),
            &self.production(seat, evaluation),
            &Self::pace(evaluation),
            &self.room(seat, evaluation),
            &self.hand(seat, evaluation),
            &self.awards(seat),
            &self.game(seat, evaluation),
        ])
    }

    fn race(&self, seat: Seat) -> [f32; 10] {
        let to_go = self.to_go[seat.index()];
        let rival =
            self.evaluator.rivals(seat).map(|rival| self.to_go[rival.index()]).fold(99.0, f32::at_most);
        [
            1.0,
            to_go / 5.0,
            2.0 / (1.0 + to_go),
            (to_go - self.to_target[seat.index()]) / 2.0,
            rival / 5.0,
            2.0 / (1.0 + rival),
            wait(self.position, seat) / 2.0,
            flag(self.is_spending && self.position.state.turn.active == seat),
            flag(self.position.state.in_setup()),
            to_place(self.position, seat),
        ]
    }

    fn production(&self, seat: Seat, Evaluation { economy, .. }: &Evaluation) -> [f32; 19] {
        let (state, grid) = (self.position.state, self.position.grid());
        let stake = |hex: Hex| f32::from(state.hex_yields[hex.index()][seat.index()]);
        let (mut numbers, mut richest) = (0_u16, 0.0_f32);
        for &hex in state.player(seat).buildings.iter().flat_map(|corner| grid.hexes_at(corner)) {
            numbers |= state.map.face(hex).number.map_or(0, |number| 1 << number);
            richest = richest.at_least(stake(hex) * yield_of(&state.map, hex).1);
        }
        let paying: u8 = (2..=12).filter(|number| numbers >> number & 1 == 1).map(pips).sum();
        let [lumber, brick, wool, grain, ore, gold] = economy.pips;
        let total = economy.pips.iter().sum::<f32>() + OPENING_PIPS * to_place(self.position, seat);
        let rates = state.player(seat).rates;
        let traded = economy.pips.iter().zip(rates).map(|(pips, rate)| pips / f32::from(rate));
        let steady = |pips: f32| 2.0 * pips / (pips + 4.0);
        [
            lumber / 8.0,
            brick / 8.0,
            wool / 8.0,
            grain / 8.0,
            ore / 8.0,
            gold / 8.0,
            steady(lumber),
            steady(brick),
            steady(wool),
            steady(grain),
            steady(ore),
            (1.0 + total / 10.0).ln(),
            economy.worth / self.evaluator.horizon / 8.0,
            traded.sum::<f32>() / 8.0,
            flag(rates.iter().all(|&rate| rate < 4)),
            rates.iter().filter(|&&rate| rate == 2).count() as f32,
            f32::from(paying) / 20.0,
            richest / 10.0,
            state.robber.hex().map_or(0.0, |hex| stake(hex) * yield_of(&state.map, hex).1 / 5.0),
        ]
    }

    /// How often the seat's production pays for each thing that it could save up for, and what that gains.
    fn pace(Evaluation { economy, purchases, .. }: &Evaluation) -> [f32; 6] {
        let [city, site, _, card, other] = purchases.map(|purchase| match purchase.gain > 0.0 {
            true => economy.purchases_per_36_rolls(purchase.cost) / 4.0,
            false => 0.0,
        });
        let by_building = (city * purchases[0].gain).at_least(site * purchases[1].gain);
        [city, site, card / 2.0, other, by_building / 2.0, card * purchases[3].gain]
    }

    /// Where the seat could still build, and with what.
    fn room(&self, seat: Seat, Evaluation { prospects, purchases, .. }: &Evaluation) -> [f32; 14] {
        let (supply, sites) = (self.position.player(seat).supply, &prospects.sites);
        let is_reached = |index: usize| flag(sites[index].worth > 0.0 && sites[index].distance == 0);
        [
            sites[0].worth / 2.0,
            sites[1].worth / 2.0,
            sites[2].worth / 2.0,
            prospects.prizes[0].worth / 2.0,
            prospects.prizes[1].worth / 2.0,
            f32::from(sites[0].distance.min(5)) / 2.0,
            is_reached(0) + is_reached(1) + is_reached(2),
            purchases[0].gain / 3.0,
            purchases[1].gain / 3.0,
            self.position.city_places(seat).len().min(3) as f32 / 2.0,
            f32::from(supply.get(Piece::Settlement).min(5)) / 3.0,
            flag(supply.has(Piece::Settlement)),
            f32::from(supply.get(Piece::City).min(4)) / 3.0,
            f32::from(supply.get(Piece::Road).min(15)) / 10.0,
        ]
    }

    fn hand(&self, seat: Seat, evaluation: &Evaluation) -> [f32; 17] {
        let (economy, known) = (&evaluation.economy, self.position.player(seat).hand);
        let (count, pool) = (self.unseen.resources[seat.index()], self.unseen.resource_pool);
        let share = f32::from(count) / f32::from(pool.total().max(1));
        let held: [f32; 5] = std::array::from_fn(|index| {
            let kind = Resource::ALL[index];
            (f32::from(known.get(kind)) + share * f32::from(pool.get(kind))).at_most(USEFUL_CARDS)
        });
        // 1 for a purchase that the hand pays for, and less the longer the rest takes to come by.
        let nearness = |index: usize| {
            let purchase = evaluation.purchases[index];
            let effort = |&kind: &Resource| {
                (f32::from(purchase.cost.get(kind)) - held[kind.index()]).at_least(0.0)
                    * economy.scarcity[kind.index()]
            };
            let missing = f32::from(purchase.cost.saturating_sub(known).total().max(1));
            let credit = f32::from(bank_credit(known.saturating_sub(purchase.cost), economy.rates));
            let effort =
                Resource::ALL.iter().map(effort).sum::<f32>() * (1.0 - 0.8 * (credit / missing).at_most(1.0));
            flag(purchase.gain > 0.0) / (1.0 + 0.5 * effort)
        };
        let total = known.total() + count;
        let spare = f32::from(self.position.setup.rules.house_rules.hand_limit) - f32::from(total);
        [
            held[0] / 3.0,
            held[1] / 3.0,
            held[2] / 3.0,
            held[3] / 3.0,
            held[4] / 3.0,
            held.iter().map(|count| count.at_most(1.0)).sum::<f32>() / 3.0,
            held[0].at_most(held[1]) / 2.0,
            f32::from(count.min(9)) / 3.0,
            flag(spare < 0.0) * f32::from(total.min(16)) / 8.0,
            (3.0 - spare).clamp(0.0, 3.0) / 3.0,
            f32::from(bank_credit(known, economy.rates).min(4)) / 2.0,
            self.evaluator.hand_worth(evaluation, known) / 1.5,
            nearness(0),
            nearness(1),
            nearness(2),
            nearness(3),
            nearness(4),
        ]
    }

    /// The development cards, and the races for the two awards.
    fn awards(&self, seat: Seat) -> [f32; 16] {
        let Position { setup, state } = self.position;
        let player = state.player(seat);
        let cards = |card| (f32::from(player.cards.get(card)) + self.expected_cards(seat, card)).at_most(5.0);
        let army = |seat| {
            let player = state.player(seat);
            f32::from(player.knights + player.cards.get(Card::Knight))
                + self.expected_cards(seat, Card::Knight)
        };
        let (has_army, has_route) = (flag(setup.scenario.largest_army), flag(setup.scenario.longest_route));
        let army_lead = army(seat) - self.evaluator.rivals(seat).map(army).fold(2.0, f32::at_least);
        let route_lead =
            f32::from(player.route_length) - f32::from(self.evaluator.route_to_beat(state, seat));
        let (holds_army, holds_route) = (state.largest_army == Some(seat), state.longest_route == Some(seat));
        [
            cards(Card::Knight) / 2.0,
            cards(Card::RoadBuilding),
            cards(Card::YearOfPlenty),
            cards(Card::Monopoly),
            cards(Card::VictoryPoint) / 2.0,
            cards(Card::Knight).at_most(1.0),
            f32::from(self.unseen.held[seat.index()].min(6)) / 2.0,
            has_army * f32::from(player.knights.min(4)) / 3.0,
            has_army * (army_lead.clamp(-3.0, 3.0) + 3.0) / 3.0,
            has_army * flag(!holds_army) * (army_lead + 1.0).clamp(0.0, 2.0),
            flag(holds_army),
            has_route * (route_lead.clamp(-5.0, 4.0) + 5.0) / 4.0,
            has_route * flag(!holds_route) * (route_lead + 2.0).clamp(0.0, 2.0),
            flag(holds_route),
            self.evaluator.route_worth(state, seat),
            player.open_ships.len().min(2) as f32 / 2.0,
        ]
    }

    fn game(&self, seat: Seat, evaluation: &Evaluation) -> [f32; 14] {
        let Position { setup, state } = self.position;
        let mut of = MechanicFeatures::default();
        each_mechanic!(setup, |mechanic| mechanic.describe(state, seat, &mut of));
        [
            4.0 / f32::from(setup.rules.players),
            flag(setup.has_paired_turns()),
            flag(setup.has_ships()),
            f32::from(state.deck_size().min(12)) / 12.0,
            evaluation.purchases[3].gain,
            self.evaluator.mechanics_progress(state, seat, &evaluation.economy).0 / 6.0,
            of.island_bonus,
            of.fog_left,
            of.gifts,
            of.cloth_left,
            of.fortress_left,
            of.warships,
            of.wonders,
            of.wonder_level,
        ]
    }
}
