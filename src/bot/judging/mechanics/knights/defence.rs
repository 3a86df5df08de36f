//! The barbarians' next attack: who may lose a city, and who may be Defender.
//!
//! It comes either before the seat's next turn, when only its active knights count, or after it.

use super::Standpoint;
use super::cards::USUAL_CARD;
use super::census::{Census, Holdings};
use crate::board::Resource;
use crate::bot::judging::economy::Economy;
use crate::bot::judging::evaluator::Evaluation;
use crate::bot::judging::float::Bounded;
use crate::bot::judging::hand::Purchase;
use crate::game::{MAX_SEATS, Seat, SeatSet};
use crate::special::knights::{ACTIVATION_COST, BARBARIAN_STEPS, BASIC, KNIGHT_COST};
use crate::tally::Kind;

/// With paired turns, a seat acts again after about this many rolls.
const PAIRED_ROLLS: u8 = 3;
/// What an ordinary city's second card is worth, at the start of a game.
const USUAL_CITY: f32 = 1.6;
/// Of grain, for a rival.
const USUAL_SCARCITY: f32 = 0.65;
/// How many cities are built for each step of the barbarians.
const CITIES_PER_STEP: f32 = 0.1;

/// The chance of at least `ships` among so many rolls, half of which bring one.
fn chance_of_ships(ships: u8, rolls: u8) -> f32 {
    let (mut ways, mut enough) = (1_u32, 0);
    for count in 0..=u32::from(rolls) {
        enough += if count >= ships.into() { ways } else { 0 };
        ways = ways * (u32::from(rolls) - count) / (count + 1);
    }
    enough as f32 / f32::from(1_u8 << rolls)
}

/// One way in which the attack may come.
#[derive(Clone, Copy)]
struct Attack {
    /// How far it counts.
    weight: f32,
    strength: f32,
    /// By seat, the defence that is expected then, give or take `blur`.
    defence: [f32; MAX_SEATS],
    blur: f32,
    /// What waking a knight of strength 1 now would add to the seat's defence.
    waking: f32,
    seats: SeatSet,
    /// Those with a city to lose.
    exposed: SeatSet,
}

impl Attack {
    /// The chance that one strength reaches another, if it is expected to lead by so much.
    fn reaches(&self, lead: f32) -> f32 {
        let margin = (lead + 0.5) / self.blur;
        0.5 + 0.5 * margin / (1.0 + margin * margin).sqrt()
    }

    /// To a seat whose city is worth `city`, if Defender is worth `point`.
    fn worth(&self, seat: Seat, city: f32, point: f32) -> f32 {
        let own = self.defence[seat.index()];
        let (mut weakest, mut best, mut alone) = (f32::from(self.exposed.contains(seat)), 1.0, 1.0);
        for other in self.seats.without(seat).iter() {
            let lead = own - self.defence[other.index()];
            let matched = self.reaches(-lead);
            weakest *= if self.exposed.contains(other) { matched } else { 1.0 };
            (best, alone) = (best * self.reaches(lead), alone * (1.0 - matched));
        }
        let repelled = self.reaches(self.defence.iter().sum::<f32>() - self.strength);
        let reward = own.at_most(1.0) * (alone * point + (best - alone) * USUAL_CARD);
        self.weight * (repelled * reward - (1.0 - repelled) * weakest * city)
    }
}

impl Standpoint<'_> {
    fn steps_left(&self) -> u8 {
        BARBARIAN_STEPS - self.position.state.expansion.barbarians
    }

    /// From the end of one of its turns until it can act again, so its own roll included.
    fn rolls_between_turns(&self) -> u8 {
        let setup = self.position.setup;
        if setup.has_paired_turns() { PAIRED_ROLLS } else { setup.rules.players }
    }

    /// The chance of an attack before the seat can act again.
    pub(super) fn attack_chance(&self) -> f32 {
        chance_of_ships(self.steps_left(), self.rolls_between_turns())
    }

    /// Before the seat's next turn, and after it.
    fn attacks(&self, census: &Census, economy: &Economy) -> [Attack; 2] {
        let (weights, setup) = (self.weights, self.position.setup);
        let (steps, rolls, chance) = (self.steps_left(), self.rolls_between_turns(), self.attack_chance());
        let way = f32::from(steps) / f32::from(BARBARIAN_STEPS);
        // A seat that is short of grain had better use what it has.
        let woken = |scarcity: f32| weights.waking / (scarcity * scarcity + weights.waking);
        let (own_woken, woken) = (woken(economy.scarcity[Resource::Grain.index()]), woken(USUAL_SCARCITY));
        let mut soon = Attack {
            weight: chance,
            strength: census.iter().map(|holdings| holdings.cities).sum(),
            defence: [0.0; MAX_SEATS],
            blur: 0.15,
            waking: 1.0,
            seats: setup.all_seats(),
            exposed: setup.all_seats().filter(|seat| census[seat.index()].has_plain_city),
        };
        let mut later = Attack {
            weight: (1.0 - chance) * weights.later_attack,
            strength: soon.strength + CITIES_PER_STEP * f32::from(steps),
            blur: weights.blur * (0.5 + way),
            waking: 1.0 - own_woken,
            ..soon
        };
        for (place, seat) in (0..).zip(setup.in_order(self.seat)) {
            let Holdings { active, idle, .. } = census[seat.index()];
            let (growth, woken) =
                if place == 0 { (weights.own_growth, own_woken) } else { (weights.growth, woken) };
            later.defence[seat.index()] = active + woken * idle + growth * way;
            // A rival can still answer, if the attack waits until after its turn.
            let before_its_turn = chance_of_ships(steps, (place * rolls).div_ceil(setup.rules.players));
            let answers = if place == 0 || chance == 0.0 { 0.0 } else { 1.0 - before_its_turn / chance };
            soon.defence[seat.index()] = active + answers * (woken * idle + 0.4 * growth);
            soon.blur += 0.2 * answers;
        }
        [soon, later]
    }

    /// Adds what the attack may bring the seat and its rivals, and the next step of defence as something to save for.
    pub(super) fn add_barbarians(&self, census: &Census, evaluation: &mut Evaluation) {
        let (Self { position, weights, seat, .. }, attacks) =
            (*self, self.attacks(census, &evaluation.economy));
        let worth_to = |attacks: &[Attack; 2], seat, city: f32| -> f32 {
            let counted = attacks.iter().filter(|attack| attack.weight > 0.0);
            counted.map(|attack| attack.worth(seat, weights.lost_city * city, weights.defender)).sum()
        };
        // Knights serve beyond the next attack, as far as there are cities to defend.
        let army = |seat: Seat, more: f32| {
            let Holdings { active, idle, cities, .. } = census[seat.index()];
            let strength = active + idle + more;
            weights.strength * self.horizon * strength / (1.0 + strength / (2.0 + cities))
        };

        // Without a city it can buy no level.
        let (cities, no_city) = (position.player(seat).cities.len(), weights.no_city * self.horizon);
        let yield_at = |corner| evaluation.economy.worth_of(&self.evaluator.site_cache.site(corner).pips);
        let poorest = position.plain_cities(seat).iter().map(yield_at).reduce(f32::at_most).unwrap_or(0.0);
        let city = 1.0 + poorest + if cities == 1 { no_city } else { 0.0 };
        let own = worth_to(&attacks, seat, city) + army(seat, 0.0);
        evaluation.worth += own;
        if cities == 0 {
            evaluation.worth -= no_city;
            evaluation.purchases[0].gain += if evaluation.purchases[0].gain > 0.0 { no_city } else { 0.0 };
        }

        for rival in self.rivals() {
            let (points, threat) = self.menace(rival);
            let outlook = worth_to(&attacks, rival, 1.0 + USUAL_CITY * self.horizon) + army(rival, 0.0);
            evaluation.hindrance += points + threat * outlook;
        }

        let idle =
            self.realm.knights.iter().filter(|knight| !knight.active).map(|knight| knight.strength).max();
        let cost = match idle {
            Some(_) => ACTIVATION_COST,
            None if position.knights_left(seat, BASIC) > 0 => KNIGHT_COST + ACTIVATION_COST,
            None if self.knight_to_promote().is_some() => KNIGHT_COST,
            None => return,
        };
        let stronger = attacks.map(|mut attack| {
            attack.defence[seat.index()] += idle.map_or(1.0, |strength| attack.waking * f32::from(strength));
            attack
        });
        let gain = worth_to(&stronger, seat, city) + army(seat, f32::from(idle.is_none())) - own;
        evaluation.purchases[4] = Purchase { cost, gain };
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_chance_of_ships_is_binomial() {
        let among_four = [0, 1, 2, 3, 4, 5].map(|ships| 16.0 * super::chance_of_ships(ships, 4));
        assert_eq!(among_four, [16.0, 15.0, 11.0, 5.0, 1.0, 0.0]);
        assert_eq!(super::chance_of_ships(1, 0), 0.0);
    }
}
