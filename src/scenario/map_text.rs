//! Reading the `map` key: one line a row, one word a cell.

use super::Problems;
use crate::board::{Face, HexName, MAX_COLUMNS, MAX_ROWS};

/// A cell inside the frame.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub name: HexName,
    /// `None` for `*`, which is dealt.
    pub face: Option<Face>,
}

/// The cells in reading order. `None` if there are none, or too many to look at.
pub fn read(map: &str, problems: &mut Problems) -> Option<Vec<Cell>> {
    let rows = || map.lines().filter(|line| !line.trim().is_empty());
    if rows().count() > MAX_ROWS || rows().any(|line| line.split_whitespace().count() > MAX_COLUMNS) {
        problems.add(
            "map",
            "map-too-large",
            format_args!("A map has at most {MAX_ROWS} rows by {MAX_COLUMNS} columns"),
        );
        return None;
    }
    let mut cells = vec![];
    for (row, line) in (0..).zip(rows()) {
        for (column, word) in (1..).zip(line.split_whitespace()).filter(|&(_, word)| word != ".") {
            let name = HexName { row, column };
            let face = (word != "*").then(|| {
                word.parse().map_err(|why| problems.add_at("map", "bad-cell", name, why)).unwrap_or_default()
            });
            cells.push(Cell { name, face });
        }
    }
    if cells.is_empty() {
        problems.add("map", "no-map", "A scenario needs a map");
        return None;
    }
    Some(cells)
}
