//! Commodities, and what they buy: draws, abilities and the races for the metropolises.

use super::Standpoint;
use super::census::{Census, SOURCES};
use crate::board::{Corner, pips};
use crate::bot::judging::economy::Economy;
use crate::bot::judging::evaluator::Evaluation;
use crate::bot::judging::float::Bounded;
use crate::bot::judging::hand::Purchase;
use crate::bot::knowing::sites::{Pips, yield_of};
use crate::game::{Position, Seat};
use crate::special::knights::{ABILITY_LEVEL, METROPOLIS_LEVEL, TOP_LEVEL, highest_drawing_die};
use crate::tally::Kind;
use crate::vocabulary::Track;

pub(super) const METROPOLIS: f32 = 2.0;
/// A metropolis that is lost counts for more than its points, since a rival gains them.
const LOSS: f32 = 1.25;
/// The pips of a commodity that anyone can come by, through trade and theft.
const BARTERED_PIPS: f32 = 1.5;
/// How far a level counts that the seat must build a city for first.
const OUT_OF_REACH: f32 = 0.4;
/// The demand for a commodity that is only good for trading.
const SPARE_DEMAND: f32 = 1.2;

/// The commodities that all the levels up to this one cost.
pub(super) fn spent(level: u8) -> u8 {
    level * (level + 1) / 2
}

/// The level at which the track's metropolis is next won, or made safe. `None` once it is safe.
pub(super) fn deciding_level(position: Position, track: Track) -> Option<u8> {
    match position.metropolis_holder(track) {
        None => Some(METROPOLIS_LEVEL),
        Some(holder) => (position.level(holder, track) < TOP_LEVEL).then_some(TOP_LEVEL),
    }
}

impl Standpoint<'_> {
    /// By track. As with resources, only part of what the robber blocks counts as lost.
    fn commodity_income(&self) -> [f32; 3] {
        let (state, cities) = (self.position.state, &self.position.player(self.seat).cities);
        let mut income = self.holdings(self.seat).commodity_pips;
        if let Some(hex) =
            state.robber.hex().filter(|hex| state.hex_yields[hex.index()][self.seat.index()] > 1)
        {
            let (kind, pips) = yield_of(&state.map, hex);
            let blocked =
                self.position.grid().corners_of(hex).iter().filter(|&&at| cities.contains(at)).count();
            if let Some(track) = SOURCES.iter().position(|source| source.index() == kind) {
                income[track] -= self.evaluator.weights.robbed.at_most(1.0) * pips * blocked as f32;
            }
        }
        income
    }

    pub(super) fn leave_out_commodities(&self, income: &mut Pips) {
        for (source, pips) in SOURCES.into_iter().zip(self.commodity_income()) {
            income[source.index()] = (income[source.index()] - pips).at_least(0.0);
        }
    }

    pub(super) fn add_commodities(&self, economy: &mut Economy) {
        let (usual, total) = (self.evaluator.weights, economy.pips.iter().sum::<f32>());
        let demands = [self.weights.paper, self.weights.cloth, self.weights.coin];
        for ((&track, pips), demand) in Track::ALL.iter().zip(self.commodity_income()).zip(demands) {
            // Were the income to lose its worth with the last level, that level would never be bought.
            economy.worth += self.horizon * self.weights.commodity_pip * demand * pips;
            let demand = if self.realm.levels.get(track) == TOP_LEVEL { SPARE_DEMAND } else { demand };
            let (kind, scarcity) = (track.commodity().index(), 6.0 / (1.0 + pips + usual.barter * total));
            economy.scarcity[kind] = scarcity;
            economy.prices[kind] = demand * (usual.card + usual.scarce_card * scarcity.at_most(1.0));
        }
    }

    /// Its pips, and half as much again for those that yield commodities.
    pub(super) fn city_yield(&self, corner: Corner) -> f32 {
        let site = self.evaluator.site_cache.site(corner);
        site.total + 0.5 * SOURCES.iter().map(|source| site.pips[source.index()]).sum::<f32>()
    }

    /// Adds what the levels are worth, and the next of each track as something to save for.
    pub(super) fn add_improvements(&self, census: &Census, evaluation: &mut Evaluation) {
        for &track in Track::ALL {
            let (level, ability) = (self.realm.levels.get(track), self.ability_worth(census, track));
            let ((race, next_race), worth) =
                (self.race_worth(census, track), self.level_worth(track, level, ability));
            evaluation.worth += worth + race;
            if level < TOP_LEVEL {
                let gain = self.level_worth(track, level + 1, ability) - worth + next_race - race;
                let reach =
                    if self.position.may_improve(self.seat, track).is_ok() { 1.0 } else { OUT_OF_REACH };
                let cost = self.position.next_level_price(self.seat, track);
                evaluation.side_purchases.push(Purchase { cost, gain: reach * gain });
            }
        }
    }

    pub(super) fn draw_worth(&self, track: Track) -> f32 {
        [self.weights.science_draw, self.weights.trade_draw, self.weights.politics_draw][track.index()]
    }

    fn level_worth(&self, track: Track, level: u8, ability: f32) -> f32 {
        let share = match level {
            ABILITY_LEVEL.. => 1.0,
            _ => self.weights.anticipation * f32::from(spent(level)) / f32::from(spent(ABILITY_LEVEL)),
        };
        self.horizon * (self.draw_worth(track) * f32::from(highest_drawing_die(level)) + share * ability)
    }

    fn ability_worth(&self, census: &Census, track: Track) -> f32 {
        match track {
            Track::Science => self.weights.aqueduct * self.idle_rolls(),
            Track::Trade => {
                let pips = census[self.seat.index()].commodity_pips.iter();
                self.weights.trading_house * (BARTERED_PIPS + pips.sum::<f32>())
            }
            Track::Politics => self.weights.fortress,
        }
    }

    /// Of 36 rolls, how many are no 7 and pay the seat nothing.
    fn idle_rolls(&self) -> f32 {
        let (hexes, numbered) = (self.position.settled_hexes(self.seat), &self.position.state.map.numbered);
        let idle =
            (2..=12).filter(|&number| number != 7 && !hexes.intersects(&numbered[usize::from(number)]));
        idle.map(pips).sum::<u8>().into()
    }

    /// What the seat's chance of taking or losing the metropolis is worth, now and after one more level.
    fn race_worth(&self, census: &Census, track: Track) -> (f32, f32) {
        let Some(goal) = deciding_level(self.position, track) else { return (0.0, 0.0) };
        let (position, holder) = (self.position, self.position.metropolis_holder(track));
        // How often it could get there in 36 rolls. Squared, since the faster of two mostly wins.
        let pace = |seat: Seat, level: u8| {
            let has_site = holder == Some(seat) || census[seat.index()].has_plain_city;
            let needed = f32::from(spent(goal).saturating_sub(spent(level)).max(1));
            let pace = (census[seat.index()].commodity_pips[track.index()] + BARTERED_PIPS) / needed;
            pace * pace * if has_site { 1.0 } else { OUT_OF_REACH }
        };
        let rivals: f32 = self.rivals().map(|rival| pace(rival, position.level(rival, track))).sum();
        let end = self.weights.race_end / (self.horizon * self.horizon);
        let (level, is_holder) = (self.realm.levels.get(track), holder == Some(self.seat));
        let worth = |level| {
            let own = pace(self.seat, level);
            let stakes = if is_holder { -LOSS * rivals } else { self.weights.race.at_most(0.9) * own };
            METROPOLIS * stakes / (own + rivals + end * end)
        };
        let next = match level + 1 {
            next if next < goal => worth(next),
            _ if is_holder => 0.0,
            _ => METROPOLIS,
        };
        (worth(level), next)
    }
}
