//! Dealing numbers fairly: within the scenario's constraints, and with no corner or resource favoured.

use super::Draft;
use super::pool::rebalance_numbers;
use crate::board::{Blueprint, Face, Hex, Pool, Role, Terrain, pips};
use crate::generator::Generator;

const SWAPS_PER_HEX: usize = 60;
/// The costs of what is unfair. A broken constraint outweighs any number of the others.
const BROKEN_CONSTRAINT: usize = 100_000;
const TWIN_NEIGHBOURS: usize = 60;
const RICH_CORNER: usize = 40;
/// More pips than this make a corner rich.
const FAIR_CORNER_PIPS: u8 = 11;

impl Draft {
    /// Numbers the land that lacks one, or with `afresh` all of it. Closed land with no number is
    /// scenery, and stays so.
    pub fn deal_numbers(&mut self, afresh: bool, generator: &mut Generator) {
        let Some(board) = self.blueprint() else { return };
        let (outline, mut faces) = (board.outline(), board.printed.clone());
        let is_dealt = |&hex: &Hex| match faces[hex.index()] {
            Face { number: Some(_), .. } => afresh,
            Face { terrain, .. } => terrain.produces() && outline.tile(hex).role != Role::Closed,
        };
        let hexes: Vec<Hex> = board.grid.all_hexes().filter(is_dealt).collect();
        hexes.iter().for_each(|hex| faces[hex.index()].number = None);

        let mut tokens = scarcest_tokens(&faces, hexes.len());
        generator.shuffle(&mut tokens);
        hexes.iter().zip(tokens).for_each(|(hex, token)| faces[hex.index()].number = Some(token));
        improve(&board, &mut faces, &hexes, generator);
        if !afresh {
            hexes.iter().for_each(|&hex| replace_if_unfair(&board, &mut faces, hex));
        }
        for cell in &mut self.cells {
            cell.number = board.grid.hex(cell.at).map_or(cell.number, |hex| faces[hex.index()].number);
        }
    }
}

/// The tokens that bring those on the map nearest to an even mix.
fn scarcest_tokens(faces: &[Face], wanted: usize) -> Vec<u8> {
    let laid = || faces.iter().filter_map(|face| face.number).map(usize::from);
    let mut pool = Pool::default();
    laid().for_each(|number| pool.numbers[number] += 1);
    rebalance_numbers(&mut pool, laid().count() + wanted);
    laid().for_each(|number| pool.numbers[number] -= 1);
    pool.tokens()
}

/// Swaps pairs of tokens, and keeps each swap that is no worse.
fn improve(board: &Blueprint, faces: &mut [Face], hexes: &[Hex], generator: &mut Generator) {
    let swap = |faces: &mut [Face], first: Hex, second: Hex| {
        let (first, second) = (first.index(), second.index());
        (faces[first].number, faces[second].number) = (faces[second].number, faces[first].number);
    };
    for _ in 0..SWAPS_PER_HEX * hexes.len() {
        let (Some(first), Some(second)) = (generator.choose(hexes), generator.choose(hexes)) else { return };
        let cost = |faces: &[Face]| {
            local_cost(board, faces, first) + local_cost(board, faces, second) + imbalance(faces)
        };
        let before = cost(faces);
        swap(faces, first, second);
        if cost(faces) > before {
            swap(faces, first, second);
        }
    }
}

/// A few new hexes may have no token to swap with, so one that cannot lie there goes back in the box.
fn replace_if_unfair(board: &Blueprint, faces: &mut [Face], hex: Hex) {
    let mut best = (local_cost(board, faces, hex), faces[hex.index()].number);
    if best.0 >= TWIN_NEIGHBOURS {
        for number in [9, 4, 10, 5, 3, 11] {
            faces[hex.index()].number = Some(number);
            best = best.min((local_cost(board, faces, hex), Some(number)));
        }
    }
    faces[hex.index()].number = best.1;
}

fn local_cost(board: &Blueprint, faces: &[Face], hex: Hex) -> usize {
    let (grid, limits, face) = (&board.grid, &board.limits, faces[hex.index()]);
    let neighbours = || grid.neighbours(hex).iter().map(|next| faces[next.index()]);
    // Reds keep apart even where a game's own shuffle may join them: this deal is meant to be fair.
    let broken = neighbours().filter(|next| face.is_red() && next.is_red()).count()
        + usize::from(face.is_red() && face.terrain == Terrain::Gold)
        + usize::from(limits.no_rare_on.contains(&face.terrain) && face.number.map_or(0, pips) <= 2);
    let twins = neighbours().filter(|next| next.number == face.number).count();
    let twin_cost = if limits.equal_apart { BROKEN_CONSTRAINT } else { TWIN_NEIGHBOURS };
    let excess = |corner| {
        let numbers = grid.hexes_at(corner).iter().filter_map(|hex| faces[hex.index()].number);
        usize::from(numbers.map(pips).sum::<u8>().saturating_sub(FAIR_CORNER_PIPS))
    };
    let excess_pips: usize = grid.corners_of(hex).into_iter().map(excess).sum();
    broken * BROKEN_CONSTRAINT + twins * twin_cost + excess_pips * RICH_CORNER
}

/// Least when every terrain has the same pips a hex.
fn imbalance(faces: &[Face]) -> usize {
    let mut totals = [(0, 0); Terrain::ALL.len()];
    for (terrain, number) in faces.iter().filter_map(|face| Some((face.terrain, face.number?))) {
        let (sum, hexes) = &mut totals[terrain as usize];
        (*sum, *hexes) = (*sum + usize::from(pips(number)), *hexes + 1);
    }
    totals.iter().filter_map(|&(sum, hexes)| (10 * sum * sum).checked_div(hexes)).sum()
}
