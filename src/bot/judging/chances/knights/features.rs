//! How a seat stands in Cities & Knights, each number about 0 to 2.
//!
//! They come from the position alone and not from the evaluator, so tuning the bots leaves their meaning alone.

use crate::board::{CornerSet, Hand, Resource};
use crate::bot::judging::chances::features::{OPENING_PIPS, flag, joined, to_place, wait};
use crate::bot::judging::float::Bounded;
use crate::bot::knowing::sites::yield_of;
use crate::bot::knowing::yields::Yields;
use crate::game::{Piece, Position, Seat, SeatSet, Stage};
use crate::special::knights::{ABILITY_LEVEL, BARBARIAN_STEPS, Forecast, METROPOLIS_LEVEL, TOP_LEVEL};
use crate::tally::Kind;
use crate::vocabulary::{KnightsPending, ProgressCard, Track};

pub(crate) const FEATURES: usize = 68;

const KINDS: usize = Resource::EXTENDED.len();
const DECK_SIZE: f32 = 18.0;

/// What a seat's rivals need to know of it.
struct Standing {
    to_go: f32,
    yields: Yields,
    rates: Hand,
    /// By kind. A card that the viewer has not seen counts as the average of all such cards.
    held: [f32; KINDS],
    /// By track, how soon it could win the metropolis: 1 with the cards in hand, and 0 if it cannot or need not.
    claims: [f32; 3],
    /// Of all its knights, active or not.
    strength: f32,
}

struct Standings<'a> {
    position: Position<'a>,
    hidden: SeatSet,
    forecast: Forecast,
    seats: Vec<Standing>,
}

/// By seat. Of the `hidden` seats' cards they read only what the table has seen.
pub fn features(position: Position, hidden: SeatSet) -> Vec<[f32; FEATURES]> {
    let unseen = |seat| match position.player(seat) {
        player if hidden.contains(seat) => player.hand - player.seen,
        _ => Hand::EMPTY,
    };
    let pool = hidden.iter().fold(Hand::EMPTY, |pool, seat| pool + unseen(seat));
    let standing = |seat| {
        let known = position.player(seat).hand - unseen(seat);
        let share = f32::from(unseen(seat).total()) / f32::from(pool.total().max(1));
        let count = |kind| f32::from(known.get(kind)) + share * f32::from(pool.get(kind));
        Standing::new(position, seat, std::array::from_fn(|index| count(Resource::EXTENDED[index])))
    };
    let seats = position.setup.seats().map(standing).collect();
    let standings = Standings { position, hidden, forecast: position.forecast(), seats };
    position.setup.seats().map(|seat| standings.features(seat)).collect()
}

impl Standing {
    fn new(position: Position, seat: Seat, held: [f32; KINDS]) -> Self {
        let (yields, rates) = (Yields::new(position, seat), position.rates(seat));
        let strength = position.realm(seat).knights.iter().map(|knight| f32::from(knight.strength)).sum();
        let to_go = points_to_go(position, seat);
        let mut standing = Self { to_go, yields, rates, held, claims: [0.0; 3], strength };
        for &track in Track::ALL {
            let goal = match position.metropolis_winner(track) {
                None => METROPOLIS_LEVEL,
                Some(holder) if holder == seat || position.level(holder, track) == TOP_LEVEL => continue,
                Some(_) => TOP_LEVEL,
            };
            let cost = Hand::of(track.commodity(), (position.level(seat, track) + 1..=goal).sum());
            let has_site = !position.plain_cities(seat).is_empty();
            standing.claims[track.index()] = standing.nearness(cost) * if has_site { 1.0 } else { 0.4 };
        }
        standing
    }

    /// What the bank would give for all that the seat draws in 36 rolls.
    fn credit(&self) -> f32 {
        let credit = |&kind: &Resource| f32::from(self.yields.of(kind)) / f32::from(self.rates.get(kind));
        Resource::EXTENDED.iter().map(credit).sum::<f32>() + f32::from(self.yields.gold)
    }

    /// 1 if the hand pays the cost, with the bank's help, and a half if that takes twelve more rolls.
    fn nearness(&self, cost: Hand) -> f32 {
        let (mut missing, mut spare, mut rolls, credit) = (0.0, 0.0, 0.0, self.credit());
        for &kind in Resource::EXTENDED {
            let lack = f32::from(cost.get(kind)) - self.held[kind.index()];
            if lack > 0.0 {
                missing += lack;
                rolls += 36.0 * lack / (0.5 + f32::from(self.yields.of(kind)) + 0.4 * credit);
            } else {
                spare += (-lack / f32::from(self.rates.get(kind))).floor();
            }
        }
        1.0 / (1.0 + rolls * (1.0 - spare / missing.at_least(0.01)).at_least(0.0) / 12.0)
    }
}

/// Once the opening is over, and the city or metropolis that is being chosen has changed hands.
fn points_to_go(position: Position, seat: Seat) -> f32 {
    let state = position.state;
    let mut points = f32::from(position.public_points(seat));
    if state.in_setup() {
        points = f32::from(position.setup.scenario.setup_rounds) + 1.0;
    }
    if let Some(KnightsPending::LoseCity { seats }) = position.question() {
        points -= flag(seats.contains(seat));
    }
    for &track in Track::ALL {
        let is_seat = |holder| flag(holder == Some(seat));
        points +=
            2.0 * (is_seat(position.metropolis_winner(track)) - is_seat(position.metropolis_holder(track)));
    }
    (f32::from(position.setup.rules.target_of(seat)) - points).at_least(0.0)
}

impl Standings<'_> {
    fn features(&self, seat: Seat) -> [f32; FEATURES] {
        let own = &self.seats[seat.index()];
        joined(&[
            &self.race(seat, own),
            &self.production(seat, own),
            &self.improvements(seat, own),
            &self.defence(seat, own),
            &self.room(seat),
            &self.cards(seat, own),
        ])
    }

    /// The largest that any rival has.
    fn best_rival(&self, seat: Seat, figure: impl Fn(Seat, &Standing) -> f32) -> f32 {
        let rivals = self.position.setup.seats().filter(|&other| other != seat);
        rivals.map(|rival| figure(rival, &self.seats[rival.index()])).fold(f32::MIN, f32::at_least)
    }

    fn race(&self, seat: Seat, own: &Standing) -> [f32; 11] {
        let Position { setup, state } = self.position;
        let rival = -self.best_rival(seat, |_, rival| -rival.to_go);
        [
            1.0,
            own.to_go / 5.0,
            2.0 / (1.0 + own.to_go),
            rival / 5.0,
            2.0 / (1.0 + rival),
            wait(self.position, seat) / 2.0,
            flag(state.stage == Stage::Main && state.turn.active == seat),
            flag(state.in_setup()),
            to_place(self.position, seat),
            4.0 / f32::from(setup.rules.players),
            flag(setup.has_ships()),
        ]
    }

    fn production(&self, seat: Seat, own: &Standing) -> [f32; 14] {
        let state = self.position.state;
        let [lumber, brick, wool, grain, ore, paper, cloth, coin] =
            std::array::from_fn(|index| f32::from(own.yields.of(Resource::EXTENDED[index])));
        let total = f32::from(own.yields.total()) + OPENING_PIPS * to_place(self.position, seat);
        let robbed =
            |hex| yield_of(&state.map, hex).1 * f32::from(state.hex_yields[hex.index()][seat.index()]);
        let steady = |pips: f32| 2.0 * pips / (pips + 4.0);
        [
            steady(lumber),
            steady(brick),
            steady(wool),
            steady(grain),
            steady(ore),
            paper / 6.0,
            cloth / 6.0,
            coin / 6.0,
            f32::from(own.yields.gold) / 8.0,
            (1.0 + total / 10.0).ln(),
            own.credit() / 10.0,
            lumber.at_most(brick) / 5.0,
            ore.at_most(1.5 * grain) / 5.0,
            state.robber.hex().map_or(0.0, robbed) / 5.0,
        ]
    }

    fn improvements(&self, seat: Seat, own: &Standing) -> [f32; 15] {
        let position = self.position;
        let levels: [u8; 3] = std::array::from_fn(|index| position.level(seat, Track::ALL[index]));
        let (mut share, mut threat) = (0.0, 0.0);
        for &track in Track::ALL {
            let (claim, rival) =
                (own.claims[track.index()], self.best_rival(seat, |_, rival| rival.claims[track.index()]));
            share += claim * claim / (0.01 + claim * claim + rival * rival);
            threat += flag(position.metropolis_winner(track) == Some(seat)) * rival;
        }
        let cities = position.player(seat).cities.len();
        [
            f32::from(levels[0]) / 3.0,
            f32::from(levels[1]) / 3.0,
            f32::from(levels[2]) / 3.0,
            flag(levels[0] >= ABILITY_LEVEL),
            flag(levels[1] >= ABILITY_LEVEL),
            flag(levels[2] >= ABILITY_LEVEL),
            levels.map(|level| flag(level > 0)).iter().sum::<f32>() / 2.0,
            2.0 * own.claims.iter().sum::<f32>(),
            2.0 * own.claims.iter().map(|claim| claim.powi(4)).sum::<f32>(),
            share,
            2.0 * threat,
            flag(levels[0] < ABILITY_LEVEL) * own.claims[0],
            cities as f32 / 2.0,
            flag(cities == 0 && !position.state.in_setup()),
            flag(position.plain_cities(seat).is_empty()),
        ]
    }

    fn defence(&self, seat: Seat, own: &Standing) -> [f32; 9] {
        let (Forecast { strength, defence, losers, defenders, .. }, expansion) =
            (&self.forecast, &self.position.state.expansion);
        let nearness = f32::from(expansion.barbarians + 1) / f32::from(BARBARIAN_STEPS);
        let is_doomed = flag(losers.contains(seat)) * nearness * nearness;
        [
            f32::from(defence[seat.index()]) / 3.0,
            own.strength / 3.0,
            (own.strength - self.best_rival(seat, |_, rival| rival.strength)).clamp(-3.0, 3.0) / 2.0,
            (self.seats.iter().map(|each| each.strength).sum::<f32>() / f32::from(*strength.max(&1)))
                .at_most(2.0),
            nearness,
            2.0 * is_doomed,
            2.0 * is_doomed * flag(self.position.player(seat).cities.len() == 1),
            2.0 * flag(defenders.sole() == Some(seat)) * nearness * nearness,
            flag(expansion.attacked),
        ]
    }

    /// Where the seat could still build, and its route.
    fn room(&self, seat: Seat) -> [f32; 10] {
        let (position @ Position { setup, state }, player) = (self.position, self.position.player(seat));
        let (grid, map) = (position.grid(), &state.map);
        let ways = if setup.has_ships() { map.road_sides | map.ship_sides } else { map.road_sides };
        let (mut reached, stops) = (player.road_ends | player.ship_ends, state.buildings - player.buildings);
        let mut sites = [CornerSet::EMPTY; 3];
        for within in &mut sites {
            *within = (reached & map.sites) - state.crowded - player.barred;
            reached |= grid.ends_of((grid.sides_at(reached - stops - player.barred) & ways) - state.routes);
        }
        let chips =
            |site| setup.mechanics.island_bonus.as_ref().map_or(0, |it| it.chips_for(position, seat, site));
        let rival =
            self.best_rival(seat, |rival, _| position.player(rival).route_length.into()).at_least(4.0);
        let lead = flag(setup.scenario.longest_route)
            * (f32::from(player.route_length) - rival + 5.0).clamp(0.0, 9.0);
        let holds_route = state.longest_route == Some(seat);
        [
            sites[0].len().min(2) as f32,
            sites[1].len().min(4) as f32 / 2.0,
            sites[2].len().min(6) as f32 / 3.0,
            f32::from(sites[1].iter().map(chips).max().unwrap_or(0)) / 2.0,
            f32::from(player.supply.get(Piece::Settlement).min(3)) / 2.0,
            position.city_places(seat).len().min(3) as f32 / 2.0,
            lead / 4.0,
            flag(!holds_route) * (lead - 3.0).clamp(0.0, 2.0),
            flag(holds_route),
            flag(state.expansion.merchant.is_some_and(|(owner, _)| owner == seat)),
        ]
    }

    fn cards(&self, seat: Seat, own: &Standing) -> [f32; 9] {
        use ProgressCard::*;
        let (position, realm) = (self.position, self.position.realm(seat));
        // Only its back is seen, so a hidden card counts as each card of its deck by their shares of the box.
        let odds = |held: ProgressCard, kind: ProgressCard| match self.hidden.contains(seat) {
            true => flag(held.track() == kind.track()) * f32::from(kind.copies()) / DECK_SIZE,
            false => flag(held == kind),
        };
        let count = |kinds: &[ProgressCard]| -> f32 {
            realm.hand().map(|held| kinds.iter().map(|&kind| odds(held, kind)).sum::<f32>()).sum()
        };
        let (total, limit) = (position.player(seat).hand.total(), position.hand_limit(seat));
        [
            f32::from(total.min(16)) / 6.0,
            flag(total > limit) * f32::from(total.min(16)) / 8.0,
            f32::from(limit) / 7.0,
            2.0 * flag(!position.city_places(seat).is_empty()) * own.nearness(Piece::City.cost()).powi(2),
            2.0 * flag(!position.settlement_places(seat).is_empty())
                * own.nearness(Piece::Settlement.cost()).powi(2),
            realm.hand().count() as f32 / 2.0,
            count(&[Merchant]).at_most(1.5),
            count(&[Irrigation, Mining, MasterMerchant, ResourceMonopoly, TradeMonopoly, Wedding]),
            count(&[Alchemist, Crane, Medicine, RoadBuilding]),
        ]
    }
}
