//! Route length and open ships, by trying every walk. Slow, and as near as can be to the rules' words.

use crate::common::places::{Corner, Side};

/// One player's pieces, and the buildings in their way.
#[derive(Clone, Default, PartialEq)]
pub struct Network {
    pub roads: Vec<Side>,
    pub ships: Vec<Side>,
    pub buildings: Vec<Corner>,
    pub opponents: Vec<Corner>,
}

impl Network {
    /// The longest walk that uses no piece twice, and changes between road and ship only at a building (B29, S14).
    pub fn route_length(&self) -> usize {
        let starts = self.roads.iter().chain(&self.ships).flat_map(|&side| side.0.map(|end| (side, end)));
        starts.map(|(side, end)| self.longest_from(end, &mut vec![side])).max().unwrap_or(0)
    }

    fn longest_from(&self, at: Corner, walked: &mut Vec<Side>) -> usize {
        let mut longest = walked.len();
        if self.opponents.contains(&at) {
            return longest;
        }
        let sailing = self.ships.contains(&walked[walked.len() - 1]);
        let may_change = self.buildings.contains(&at);
        for side in at.sides() {
            let by_road = self.roads.contains(&side) && (may_change || !sailing);
            let by_ship = self.ships.contains(&side) && (may_change || sailing);
            if (by_road || by_ship) && !walked.contains(&side) {
                walked.push(side);
                longest = longest.max(self.longest_from(side.other_end(at), walked));
                walked.pop();
            }
        }
        longest
    }

    /// S11 to S13, and CL4 for the given villages.
    pub fn is_open(&self, ship: Side, villages: &[Corner]) -> bool {
        !self.is_closed(ship, villages) && (self.has_free_end(ship) || self.opens_a_ring(ship))
    }

    fn is_closed(&self, ship: Side, villages: &[Corner]) -> bool {
        let uses_ship =
            |chain: &[Corner]| chain.windows(2).any(|pair| Side::between(pair[0], pair[1]) == ship);
        let is_anchor = |corner: &Corner| self.buildings.contains(corner) || villages.contains(corner);
        let closes = |chain: &[Corner]| chain.last().is_some_and(is_anchor) && uses_ship(chain);
        self.buildings.iter().any(|&start| self.any_chain(&mut vec![start], &closes))
    }

    fn has_free_end(&self, ship: Side) -> bool {
        let held = |end: Corner| {
            self.buildings.contains(&end)
                || self.ships.iter().any(|&other| other != ship && other.touches(end))
        };
        !ship.0.into_iter().all(held)
    }

    fn opens_a_ring(&self, ship: Side) -> bool {
        let is_opening_ring = |chain: &[Corner]| {
            let on_ring: Vec<_> = chain.iter().filter(|corner| self.buildings.contains(corner)).collect();
            let returns = chain.len() > 2 && chain.last() == Some(&ship.0[1]);
            returns && (on_ring.is_empty() || on_ring.len() == 1 && ship.touches(*on_ring[0]))
        };
        self.any_chain(&mut vec![ship.0[0]], &is_opening_ring)
    }

    /// Whether some chain of ships that starts as `chain` does, and repeats no corner, passes `test`.
    fn any_chain(&self, chain: &mut Vec<Corner>, test: &impl Fn(&[Corner]) -> bool) -> bool {
        let at = chain[chain.len() - 1];
        test(chain)
            || at.neighbours().into_iter().any(|next| {
                if chain.contains(&next) || !self.ships.contains(&Side::between(at, next)) {
                    return false;
                }
                chain.push(next);
                let found = self.any_chain(chain, test);
                chain.pop();
                found
            })
    }
}
