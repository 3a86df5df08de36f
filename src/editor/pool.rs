//! Keeping the loose tiles and numbers in an even mix, for the cells that are dealt or in the fog.

use super::Draft;
use crate::board::{Pool, Terrain};
use crate::scenario::PoolSpec;

/// By terrain: each resource alike, a little gold, and enough sea to sail on.
const TILE_SHARES: [u8; Terrain::ALL.len()] = [2, 2, 2, 2, 2, 1, 0, 3, 0];
/// By number, as in the base game's box.
const NUMBER_SHARES: [u8; 13] = [0, 0, 1, 2, 2, 2, 2, 0, 2, 2, 2, 2, 1];
/// Ties go to the earliest. Good and poor numbers alternate, so any few of them are a fair sample.
const NUMBER_ORDER: [usize; 10] = [5, 10, 8, 3, 9, 4, 6, 11, 2, 12];

/// Adds what is scarcest for its share, or takes what is commonest, until there are `total` in all.
fn rebalance(counts: &mut [u8], shares: &[u8], order: &[usize], total: usize) {
    loop {
        let held: usize = order.iter().map(|&kind| usize::from(counts[kind])).sum();
        // A kind's standing half-way through the change: Sainte-Laguë's rule.
        let standing = |kind: usize, change: i32| {
            ((2 * i32::from(counts[kind]) + change) * 600)
                .checked_div(shares[kind].into())
                .unwrap_or(i32::MAX)
        };
        let kinds = order.iter().copied();
        if let Some(kind) = kinds.clone().min_by_key(|&kind| standing(kind, 1)).filter(|_| held < total) {
            counts[kind] += 1;
        } else if let Some(kind) =
            kinds.filter(|&kind| counts[kind] > 0 && held > total).max_by_key(|&kind| standing(kind, -1))
        {
            counts[kind] -= 1;
        } else {
            return;
        }
    }
}

/// Brings the tokens, which are counted by number, to `total`.
pub(super) fn rebalance_numbers(pool: &mut Pool, total: usize) {
    rebalance(&mut pool.numbers, &NUMBER_SHARES, &NUMBER_ORDER, total);
}

impl From<Pool> for PoolSpec {
    fn from(pool: Pool) -> Self {
        let mut spec = Self { numbers: pool.tokens(), ..Self::default() };
        for (terrain, count) in Terrain::ALL.into_iter().zip(pool.tiles).filter(|&(_, count)| count > 0) {
            spec.tiles.insert(terrain.letter().to_string(), count);
        }
        spec
    }
}

impl Draft {
    /// Changes the pool as little as it must to hold one tile for each hidden cell, and their numbers.
    pub fn fit_pool(&mut self) {
        let Some(board) = self.blueprint() else { return self.scenario.pool = PoolSpec::default() };
        let mut pool = board.pool;
        let order = Terrain::ALL.map(|terrain| terrain as usize);
        rebalance(&mut pool.tiles, &TILE_SHARES, &order, (board.dealt | board.fogged).len());
        let producing = pool.terrains().into_iter().filter(|terrain| terrain.produces()).count();
        rebalance_numbers(&mut pool, producing);
        self.scenario.pool = pool.into();
    }
}
