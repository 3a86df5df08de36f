//! The `map` key: one line a row, one word a cell.

use std::fmt::Write;

use super::{Code, Problems};
use crate::board::{Face, Grid, HexName, MAX_COLUMNS, MAX_ROWS, Map};

/// A cell inside the frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub name: HexName,
    /// `None` for `*`, which is dealt.
    pub face: Option<Face>,
}

/// The cells in reading order. `None` if there are none, or too many to look at.
pub(crate) fn read(map: &str, problems: &mut Problems) -> Option<Vec<Cell>> {
    let rows = || map.lines().filter(|line| !line.trim().is_empty());
    if rows().count() > MAX_ROWS || rows().any(|line| line.split_whitespace().count() > MAX_COLUMNS) {
        problems.report(
            "map",
            Code::MapTooLarge,
            format_args!("A map has at most {MAX_ROWS} rows by {MAX_COLUMNS} columns"),
        );
        return None;
    }
    let mut cells = vec![];
    for (row, line) in (0..).zip(rows()) {
        for (column, word) in (1..).zip(line.split_whitespace()).filter(|&(_, word)| word != ".") {
            let name = HexName { row, column };
            let face = (word != "*").then(|| {
                word.parse()
                    .map_err(|why| problems.report_at("map", Code::BadCell, name, why))
                    .unwrap_or_default()
            });
            cells.push(Cell { name, face });
        }
    }
    if cells.is_empty() {
        problems.report("map", Code::NoMap, "A scenario needs a map");
        return None;
    }
    Some(cells)
}

/// The rows of a dealt map, with one space between cells.
pub(crate) fn write(grid: &Grid, map: &Map) -> Vec<String> {
    let mut rows: Vec<String> = vec![];
    let mut last_column = 0;
    for hex in grid.all_hexes() {
        let HexName { row, column } = grid.hex_name(hex);
        let is_first = rows.len() <= row.into();
        if is_first {
            rows.resize(row.into(), ".".to_owned());
            rows.push(String::new());
            last_column = 0;
        }
        let (gap, outside) =
            (if is_first { "" } else { " " }, ". ".repeat((column - last_column - 1).into()));
        // Writing to a string cannot fail.
        let _ = write!(rows[usize::from(row)], "{gap}{outside}{}", map.face(hex));
        last_column = column;
    }
    rows
}
