//! The shortest ways from a player's first settlement, past their beachhead, to their fortress (PI5, PI6).

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use crate::board::{Corner, CornerName, CornerSet, Grid, Map, Side, SideName, SideSet};
use crate::game::Color;
use crate::scenario::{Code, Problems};

pub(super) const KEY: &str = "mechanics.fortresses";
/// The ships that a player usually has.
pub(crate) const LONGEST_LINE: usize = 15;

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

    /// Adds every shortest way from the line's end to `goal`. `None` if there is none, if it would take
    /// too many ships, or if it would touch the line so far.
    fn extend_to(&mut self, goal: Corner, grid: &Grid, map: &Map) -> Option<()> {
        let distances = grid.distances(goal, &map.ship_sides);
        // Each stretch begins at one corner: the first ship's far end, or the last stretch's goal.
        let end = self.legs.last()?.first()?.to;
        let mut tips = CornerSet::from_iter([end]);
        for ships_left in (0..distances[end.index()]?).rev() {
            let is_nearer = |leg: &Leg| {
                map.ship_sides.contains(leg.side) && distances[leg.to.index()] == Some(ships_left)
            };
            let legs: Vec<Leg> = tips.iter().flat_map(|tip| legs_from(grid, tip)).filter(is_nearer).collect();
            tips = legs.iter().map(|leg| leg.to).collect();
            let turns_back = tips.intersects(&grid.ends_of(self.sides));
            if turns_back || self.legs.len() == LONGEST_LINE {
                return None;
            }
            self.sides.extend(legs.iter().map(|leg| leg.side));
            self.legs.push(legs);
        }
        Some(())
    }

    /// The part of the line that `ships` make, from its start.
    pub(crate) fn built_legs(&self, ships: &SideSet) -> ArrayVec<[Leg; LONGEST_LINE]> {
        let (mut sailed, mut tip) = (ArrayVec::new(), self.start);
        for choices in &self.legs {
            let Some(&leg) = choices.iter().find(|leg| leg.from == tip && ships.contains(leg.side)) else {
                break;
            };
            sailed.push(leg);
            tip = leg.to;
        }
        sailed
    }

    /// The sides that would carry the line on.
    pub(crate) fn next_sides(&self, ships: &SideSet) -> SideSet {
        let sailed = self.built_legs(ships);
        let Some(choices) = self.legs.get(sailed.len()) else { return SideSet::EMPTY };
        let tip = sailed.last().map_or(self.start, |leg| leg.to);
        choices.iter().filter(|leg| leg.from == tip).map(|leg| leg.side).collect()
    }

    /// The last ship of the line, unless it is the pre-placed one or has reached the fortress.
    pub(super) fn movable_tip(&self, ships: &SideSet) -> Option<Side> {
        let sailed = self.built_legs(ships);
        let is_loose = sailed.len() > 1 && sailed.len() < self.legs.len();
        sailed.last().filter(|_| is_loose).map(|leg| leg.side)
    }

    pub(crate) fn is_complete(&self, ships: &SideSet) -> bool {
        self.built_legs(ships).len() == self.legs.len()
    }
}

fn legs_from(grid: &Grid, from: Corner) -> impl Iterator<Item = Leg> {
    grid.links(from).iter().map(move |link| Leg { from, side: link.side, to: link.to })
}
