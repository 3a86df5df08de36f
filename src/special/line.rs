//! The shortest ways from a player's first settlement, past their beachhead, to their fortress (PI5, PI6).

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use crate::board::{Corner, CornerName, CornerSet, Grid, Map, Side, SideName, SideSet};
use crate::game::Color;
use crate::scenario::{Code, Problems};

pub(super) const KEY: &str = "mechanics.fortresses";
/// A player has no more ships.
pub(super) const LONGEST_LINE: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct LineSpec {
    pub color: Color,
    pub settlement: CornerName,
    pub ship: SideName,
    pub beachhead: CornerName,
    pub fortress: CornerName,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Leg {
    pub from: Corner,
    pub side: Side,
    pub to: Corner,
}

#[derive(Debug)]
pub struct Line {
    pub start: Corner,
    pub beachhead: Corner,
    pub fortress: Corner,
    /// For each ship of the line, from the pre-placed one, every leg that it could be.
    pub legs: Vec<Vec<Leg>>,
    /// Every side that the line could use.
    pub sides: SideSet,
}

impl Line {
    pub(super) fn new(spec: &LineSpec, grid: &Grid, map: &Map, problems: &mut Problems) -> Option<Self> {
        let corners = [spec.settlement, spec.beachhead, spec.fortress]
            .map(|name| problems.resolve(KEY, grid.corner(name)));
        let side = problems.resolve(KEY, grid.side(spec.ship))?;
        let [start, beachhead, fortress] = [corners[0]?, corners[1]?, corners[2]?];
        let first = grid.links(start).iter().find(|link| link.side == side && map.ship_sides.contains(side));
        let Some(first) = first else {
            problems.report_at(
                KEY,
                Code::LineStart,
                spec.ship,
                "The first ship must lie on the water, touching its settlement",
            );
            return None;
        };
        let legs = vec![vec![Leg { from: start, side, to: first.to }]];
        let mut line = Self { start, beachhead, fortress, legs, sides: SideSet::from_iter([side]) };
        for (goal, name) in [(beachhead, spec.beachhead), (fortress, spec.fortress)] {
            if line.extend_to(goal, grid, map).is_none() {
                let message =
                    format_args!("No line of {LONGEST_LINE} ships gets here without turning back: move it");
                problems.report_at(KEY, Code::FortressOutOfReach, name, message);
                return None;
            }
        }
        Some(line)
    }

    fn extend_to(&mut self, goal: Corner, grid: &Grid, map: &Map) -> Option<()> {
        let distances = grid.distances(goal, &map.ship_sides);
        let mut tips: CornerSet = self.legs.last()?.iter().map(|leg| leg.to).collect();
        for left in (0..distances[tips.iter().next()?.index()]?).rev() {
            let legs: Vec<Leg> = (tips.iter())
                .flat_map(|from| {
                    grid.links(from).iter().map(move |link| Leg { from, side: link.side, to: link.to })
                })
                .filter(|leg| map.ship_sides.contains(leg.side) && distances[leg.to.index()] == Some(left))
                .collect();
            tips = legs.iter().map(|leg| leg.to).collect();
            if self.legs.len() == LONGEST_LINE || tips.intersects(&grid.ends_of(self.sides)) {
                return None;
            }
            self.sides.extend(legs.iter().map(|leg| leg.side));
            self.legs.push(legs);
        }
        Some(())
    }

    /// The part of the line that `ships` make, from its start.
    pub fn sailed(&self, ships: &SideSet) -> ArrayVec<[Leg; LONGEST_LINE]> {
        let next = |tip: &mut Corner, legs: &Vec<Leg>| {
            legs.iter()
                .find(|leg| leg.from == *tip && ships.contains(leg.side))
                .copied()
                .inspect(|leg| *tip = leg.to)
        };
        self.legs.iter().scan(self.start, next).collect()
    }

    /// The sides that would carry the line on.
    pub fn next_sides(&self, ships: &SideSet) -> SideSet {
        let sailed = self.sailed(ships);
        let tip = sailed.last().map_or(self.start, |leg| leg.to);
        self.legs
            .get(sailed.len())
            .into_iter()
            .flatten()
            .filter(|leg| leg.from == tip)
            .map(|leg| leg.side)
            .collect()
    }

    pub fn is_complete(&self, ships: &SideSet) -> bool {
        self.sailed(ships).len() == self.legs.len()
    }
}
