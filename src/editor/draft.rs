//! A scenario in the form that is edited. It need not be playable.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::comments::{Comments, path_to};
use super::writer;
use crate::board::{Face, HexName, Terrain};
use crate::game::{Edition, Position};
use crate::json;
use crate::scenario::{Code, PoolSpec, Problem, Problems, Scenario, ScenarioFile, map_text};

/// Written even where they have their default, because a reader looks for them.
const ALWAYS_WRITTEN: [&str; 3] = ["format", "players", "target"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Draft {
    /// Its `map` is empty: `cells` stands for it.
    pub scenario: Scenario,
    /// Those inside the frame.
    pub cells: Vec<DraftCell>,
    /// `[edition.english]`, as the file had it.
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, unknown>"))]
    pub english: Map<String, Value>,
    /// The keys that the file spelled out. They are written again, even at their default.
    pub spelled: Vec<String>,
    /// The text that it was read from, if any, which holds the author's comments.
    #[serde(default)]
    pub source: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DraftCell {
    pub at: HexName,
    /// Null if it is to be dealt.
    pub terrain: Option<Terrain>,
    pub number: Option<u8>,
}

impl DraftCell {
    fn new(at: HexName, face: Option<Face>) -> Self {
        Self { at, terrain: face.map(|face| face.terrain), number: face.and_then(|face| face.number) }
    }

    fn word(self) -> String {
        self.terrain
            .map_or_else(|| "*".to_owned(), |terrain| Face { terrain, number: self.number }.to_string())
    }
}

impl Draft {
    /// Refuses only a file of which something would be lost, such as a key or a cell that is unknown.
    pub fn read(text: &str) -> Result<Self, Vec<Problem>> {
        let file = ScenarioFile::parse(text)?;
        let mut scenario = file.resolve(Edition::Korean)?;
        let mut problems = Problems::default();
        let cells = map_text::read(&std::mem::take(&mut scenario.map), &mut problems).unwrap_or_default();
        let mut problems = problems.into_vec();
        problems.retain(|problem| !problem.is(Code::NoMap));
        if !problems.is_empty() {
            return Err(file.locate(problems));
        }
        let english = file.keys().get("edition").and_then(|editions| editions["english"].as_object());
        Ok(Self {
            scenario,
            cells: cells.iter().map(|cell| DraftCell::new(cell.name, cell.face)).collect(),
            english: english.cloned().unwrap_or_default(),
            spelled: file.keys().keys().cloned().collect(),
            source: text.to_owned(),
        })
    }

    /// A game's scenario, with its `*` cells as they were dealt.
    pub fn dealt(position: Position) -> Self {
        let (board, grid, map) = (&position.setup.board, position.grid(), &position.state.map);
        let face = |hex| if board.dealt.contains(hex) { map.face(hex) } else { board.printed[hex.index()] };
        let mut scenario = Scenario {
            map: String::new(),
            target: position.setup.target_before_additions(),
            ..position.setup.scenario.clone()
        };
        let left = board.dealt.iter().try_fold(board.pool, |pool, hex| pool.without(map.face(hex)));
        scenario.pool = left.filter(|_| !board.fogged.is_empty()).map(PoolSpec::from).unwrap_or_default();
        for region in &mut scenario.regions {
            region.hexes.retain(|&name| grid.hex(name).is_ok_and(|hex| face(hex).terrain.is_land()));
        }
        let cells = grid.all_hexes().map(|hex| DraftCell::new(grid.hex_name(hex), Some(face(hex)))).collect();
        Self { scenario, cells, english: Map::new(), spelled: vec![], source: String::new() }
    }

    /// The scenario, with its map in place.
    pub(crate) fn resolve(&self) -> Scenario {
        Scenario { map: self.map_text(), ..self.scenario.clone() }
    }

    /// Tidy TOML, with the comments of the file that it was read from.
    pub fn write(&self) -> String {
        let mut keys = json::tree(&self.resolve());
        if !self.english.is_empty() {
            keys["edition"]["english"] = self.english.clone().into();
        }
        let comments =
            ScenarioFile::parse(&self.source).map(|file| Comments::of(&file, &keys)).unwrap_or_default();
        let mut keys = keys.as_object().cloned().unwrap_or_default();
        self.drop_defaults(&mut keys, &comments);
        writer::document(&keys, comments)
    }

    /// Leaves out the keys that say only what goes without saying, unless a comment is about them.
    fn drop_defaults(&self, keys: &mut Map<String, Value>, comments: &Comments) {
        let defaults = json::tree(&Scenario::default());
        let area_defaults = serde_json::json!({ "name": "", "limited_hexes": [], "limited_never": [] });
        let prune = |table: &mut Value, defaults: &Value, path: &[String]| {
            let Some(table) = table.as_object_mut() else { return };
            table.retain(|key, value| *value != defaults[key] || comments.any_within(&path_to(path, key)));
        };
        keys.retain(|key, value| {
            let (path, is_default) = ([key.clone()], *value == defaults[key]);
            prune(value, &defaults[key], &path);
            for (index, item) in value.as_array_mut().into_iter().flatten().enumerate() {
                prune(item, &area_defaults, &path_to(&path, index));
            }
            !is_default || ALWAYS_WRITTEN.contains(&key.as_str()) || self.spelled.contains(key)
        });
    }

    /// Every other row is indented by half a cell, so that the text looks like the map.
    fn map_text(&self) -> String {
        let rows = self.cells.iter().map(|cell| cell.at.row).max().unwrap_or(0);
        let columns = self.cells.iter().map(|cell| cell.at.column).max().unwrap_or(1);
        let mut text = String::new();
        for row in 0..=rows {
            text += if row % 2 == 1 { "   " } else { "" };
            for column in 1..=columns {
                let cell = self.cells.iter().find(|cell| cell.at == HexName { row, column });
                text += &format!("{:6}", cell.map_or_else(|| ".".to_owned(), |cell| cell.word()));
            }
            text.truncate(text.trim_end().len());
            text.push('\n');
        }
        text
    }
}
