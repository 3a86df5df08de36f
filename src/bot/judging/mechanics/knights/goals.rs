//! Which of the expansion's purchases and knights' moves are worth a look. Of many alike, only the likeliest is.

use super::Standpoint;
use crate::board::{Corner, CornerSet, Hand, Spot};
use crate::bot::best::best;
use crate::bot::knowing::bank::can_raise;
use crate::game::{Action, Position, Seat};
use crate::special::knights::{
    ACTIVATION_COST, BASIC, KNIGHT_COST, Knight, MEDICINE_COST, PROGRESS_LIMIT, WALL_COST,
};
use crate::tally::Kind;
use crate::vocabulary::KnightsAction::{self, *};
use crate::vocabulary::{ProgressCard, Track};

/// From this chance of an attack, a new knight is weighed together with its activation.
const LOOMING: f32 = 0.2;
/// From this chance, even a bot that hesitates defends its city.
const IMMINENT: f32 = 0.5;
/// How much better a post must look for a knight to think of going there.
const WORTH_MOVING: f32 = 0.1;

/// To activate at an empty corner is the goal of building a knight there and then activating it.
pub(super) fn recruitment_for(position: Position, goal: KnightsAction) -> Option<KnightsAction> {
    let ActivateKnight { at } = goal else { return None };
    (!position.state.blockers.contains(position.grid().corner(at).ok()?)).then_some(BuildKnight { at })
}

pub(super) fn price(position: Position, seat: Seat, goal: KnightsAction) -> Hand {
    match goal {
        PlayCrane { track } => position.crane_price(seat, track),
        PlayMedicine { .. } => MEDICINE_COST,
        _ if recruitment_for(position, goal).is_some() => KNIGHT_COST + ACTIVATION_COST,
        _ => position.price_of(seat, goal),
    }
}

impl Standpoint<'_> {
    pub(super) fn can_pay(&self, cost: Hand) -> bool {
        can_raise(self.position, self.seat, cost)
    }

    /// `level` makes the action that buys a track's next level. While the hand pays for one as it is, the seat
    /// trades for no other but a metropolis, lest it sell the cards of the first.
    pub(super) fn add_levels(&self, level: fn(Track) -> KnightsAction, goals: &mut Vec<Action>) {
        let Self { position, seat, .. } = *self;
        let cost = |track| price(position, seat, level(track));
        let is_open = |&track: &Track| self.can_pay(cost(track)) && position.may_improve(seat, track).is_ok();
        let (open, is_paid) =
            (Track::ALL.iter().copied().filter(is_open), |track| self.hand().covers(cost(track)));
        let has_paid = Track::ALL.iter().any(|track| is_paid(*track) && is_open(track));
        let wanted =
            open.filter(|&it| !has_paid || is_paid(it) || position.next_level_wins_metropolis(seat, it));
        goals.extend(wanted.map(|track| Action::from(level(track))));
    }

    /// The barbarians take the poorest city, and its wall with it.
    pub(super) fn city_to_wall(&self) -> Option<Corner> {
        let (plain, places) = (self.position.plain_cities(self.seat), self.position.wall_places(self.seat));
        best(places.iter().map(|at| (at, if plain.contains(at) { self.city_yield(at) } else { f32::MAX })))
    }

    pub(super) fn add_purchases(&self, goals: &mut Vec<Action>) {
        let (Self { position, seat, .. }, grid) = (*self, self.position.grid());
        self.add_levels(|track| Improve { track }, goals);
        let mut add = |corner: Option<Corner>, goal: fn(_) -> KnightsAction| {
            goals.extend(corner.map(|corner| Action::from(goal(grid.corner_name(corner)))));
        };
        if self.can_pay(ACTIVATION_COST) {
            let idle = || self.realm.knights.iter().filter(|knight| !knight.active);
            let strongest =
                best(idle().map(|it| (it.corner, f32::from(it.strength) + self.post_worth(it.corner))));
            let chaser = idle().map(|knight| knight.corner).find(|&corner| self.is_by_robber(corner));
            for corner in [strongest, chaser.filter(|_| chaser != strongest)] {
                add(corner, |at| ActivateKnight { at });
            }
        }
        if self.can_pay(KNIGHT_COST) {
            add(self.knight_to_promote(), |at| PromoteKnight { at });
            let is_needed = self.attack_chance() >= LOOMING && self.can_pay(KNIGHT_COST + ACTIVATION_COST);
            if position.knights_left(seat, BASIC) > 0 {
                for corner in self.likely_posts(position.knight_sites(seat)) {
                    add(
                        Some(corner),
                        if is_needed { |at| ActivateKnight { at } } else { |at| BuildKnight { at } },
                    );
                }
            }
        }
        if self.can_pay(WALL_COST) {
            add(self.city_to_wall(), |at| BuildWall { at });
        }
    }

    /// The best of the corners, and any that would cut a rival's route.
    fn likely_posts(&self, corners: CornerSet) -> CornerSet {
        let cuts = corners.iter().filter(|&corner| self.rival_routes_at(corner) > 1);
        cuts.chain(best(corners.iter().map(|corner| (corner, self.post_appeal(corner))))).collect()
    }

    pub(super) fn add_marches(&self, goals: &mut Vec<Action>) {
        let (Self { position, seat, .. }, grid) = (*self, self.position.grid());
        let ready = || self.realm.knights.iter().filter(|knight| knight.active && !knight.just_activated);
        if ready().next().is_none() {
            return;
        }
        // Finding a knight's ways is slow, and mostly there is nowhere better to go.
        let ends = position.route_ends(seat);
        let posts = self.likely_posts(ends - position.state.buildings - position.state.blockers);
        for &knight in ready() {
            let least = self.post_appeal(knight.corner) + WORTH_MOVING;
            let is_better = |&post: &Corner| self.post_appeal(post) > least || self.rival_routes_at(post) > 1;
            let mut corners: CornerSet = posts.iter().filter(is_better).collect();
            if !corners.is_empty() {
                corners &= position.knight_moves(seat, knight.corner);
            }
            if knight.strength > BASIC && ends.intersects(&position.player(seat).barred) {
                corners |= position.knight_targets(seat, knight);
            }
            let from = grid.corner_name(knight.corner);
            goals
                .extend(corners.iter().map(|to| Action::from(MoveKnight { from, to: grid.corner_name(to) })));
        }

        // The weakest knight is missed least.
        let chaser = |marker| {
            let able = ready().filter(|knight| position.may_chase(seat, knight.corner, marker).is_ok());
            able.min_by_key(|knight| knight.strength).map(|knight: &Knight| grid.corner_name(knight.corner))
        };
        let spot = |hex| Spot::Hex(grid.hex_name(hex));
        if let Some(at) = chaser(position.state.robber) {
            let chases = position.robber_destinations().iter().map(|hex| ChaseRobber { at, to: spot(hex) });
            goals.extend(self.most_hindering(&mut { chases }));
        }
        if let Some(at) = chaser(position.state.pirate) {
            let chases = position.pirate_destinations().0.iter().map(|hex| ChasePirate { at, to: spot(hex) });
            goals.extend(self.most_hindering(&mut { chases }));
        }
    }

    /// Whether to put it off would lose a city, waste a draw, or waste a card that has been played.
    pub(super) fn is_urgent(&self, goal: Action) -> bool {
        let is_threatened =
            || self.attack_chance() >= IMMINENT && self.position.forecast().losers.contains(self.seat);
        match (goal, ProgressCard::played_by(goal)) {
            (Action::Knights(OfferResource { .. }), _) => true,
            (Action::Knights(ActivateKnight { .. } | PromoteKnight { .. } | PlayWarlord), _)
                if is_threatened() =>
            {
                true
            }
            (_, None | Some(ProgressCard::MerchantFleet)) => false,
            (_, Some(_)) => self.realm.hand_size() >= PROGRESS_LIMIT,
        }
    }
}
