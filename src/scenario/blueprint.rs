//! Turning a scenario's names into a board's places, and noting each one that cannot work.

use super::map_text::{self, Cell};
use super::{Code, MarkerSpec, Problems, Scenario};
use crate::board::{
    Blueprint, Grid, HarborSite, Harbors, Hex, HexName, HexSet, MAX_HARBORS, Marker, NumberLimits, Pool,
    Region, Shuffle, Spiral, Spot, Terrain, is_token,
};
use crate::game::Edition;

impl Scenario {
    /// `None` if the map itself cannot be read. Otherwise it can be used only if no problem was added.
    pub(crate) fn blueprint(&self, edition: Edition, problems: &mut Problems) -> Option<Blueprint> {
        problems.require_range("setup_rounds", self.setup_rounds, Self::SETUP_ROUNDS);
        let cells = map_text::read(&self.map, problems)?;
        let grid = Grid::new(cells.iter().map(|cell| cell.name));
        let cells_where =
            |wanted: fn(&Cell) -> bool| grid.all_hexes().filter(|hex| wanted(&cells[hex.index()])).collect();
        let mut board = Blueprint {
            printed: cells.iter().map(|cell| cell.face.unwrap_or(Terrain::Fog.into())).collect(),
            dealt: cells_where(|cell| cell.face.is_none()),
            fogged: cells_where(|cell| cell.face == Some(Terrain::Fog.into())),
            pool: Pool::default(),
            regions: vec![],
            shuffles: vec![],
            limits: NumberLimits {
                reds_apart: self.numbers.reds_apart,
                reds_on_gold: self.numbers.reds_on_gold,
                no_rare_on: self.numbers.no_rare_on.clone(),
                equal_apart: self.numbers.equal_apart == Some(true),
            },
            spiral: None,
            harbor_sites: vec![],
            harbor_pool: Harbors::EMPTY,
            robber: Marker::NotInPlay,
            pirate: Marker::NotInPlay,
            // Only the English rules let a ship lie between sea and frame (D4).
            ships_along_frame: self.ships_along_frame.unwrap_or(edition.flags().ships_along_frame),
            grid,
        };
        self.add_pool(&mut board, problems);
        self.add_areas(&mut board, problems);
        self.add_spiral(&mut board, edition, problems);
        self.add_harbors(&mut board, problems);
        self.add_markers(&mut board, problems);
        Some(board)
    }

    /// Whether the players have ships.
    pub(crate) fn has_ships(&self, board: &Blueprint) -> bool {
        self.ships.unwrap_or_else(|| board.printed.iter().any(|face| !face.terrain.is_land()))
    }

    fn add_pool(&self, board: &mut Blueprint, problems: &mut Problems) {
        let pool = &mut board.pool;
        for (letter, &count) in &self.pool.tiles {
            match letter
                .parse()
                .ok()
                .and_then(Terrain::from_letter)
                .filter(|&terrain| terrain != Terrain::Fog)
            {
                Some(terrain) => {
                    pool.tiles[terrain as usize] = pool.tiles[terrain as usize].saturating_add(count)
                }
                None => problems.report(
                    "pool.tiles",
                    Code::BadCell,
                    format_args!("\"{letter}\" is not a tile's letter"),
                ),
            }
        }
        for number in tokens("pool.numbers", &self.pool.numbers, problems) {
            pool.numbers[usize::from(number)] = pool.numbers[usize::from(number)].saturating_add(1);
        }
        let (terrains, cells) = (pool.terrains(), (board.dealt | board.fogged).len());
        if terrains.len() < cells {
            problems.report(
                "pool",
                Code::PoolShort,
                format_args!("The pool needs a tile for each of the {cells} ? and * cells"),
            );
        }
        let producing = terrains.iter().filter(|terrain| terrain.produces()).count().min(cells);
        if pool.tokens().len() < producing {
            problems.report(
                "pool",
                Code::PoolShort,
                format_args!("The pool needs {producing} numbers for its land"),
            );
        }
    }

    fn add_areas(&self, board: &mut Blueprint, problems: &mut Problems) {
        let land =
            board.grid.all_hexes().filter(|hex| board.printed[hex.index()].terrain.is_land()).collect();
        let mut free: HexSet = land | board.dealt;
        for region in &self.regions {
            let hexes =
                claim_hexes("regions", &region.hexes, &board.grid, &mut free, problems).into_iter().collect();
            board.regions.push(Region { role: region.role, hexes });
        }
        let mut free = land;
        for shuffle in &self.shuffles {
            let hexes: HexSet = claim_hexes("shuffles", &shuffle.hexes, &board.grid, &mut free, problems)
                .into_iter()
                .collect();
            let limited =
                claim_hexes("shuffles", &shuffle.limited_hexes, &board.grid, &mut { hexes }, problems);
            let limited_never = tokens("shuffles", &shuffle.limited_never, problems);
            board.shuffles.push(Shuffle {
                hexes,
                limited_hexes: limited.into_iter().collect(),
                limited_never,
                always: shuffle.always,
            });
        }
    }

    fn add_spiral(&self, board: &mut Blueprint, edition: Edition, problems: &mut Problems) {
        let Some(spiral) = &self.spiral else { return };
        let mut shuffled = board.shuffles.iter().fold(HexSet::EMPTY, |all, shuffle| all | shuffle.hexes);
        let path = claim_hexes("spiral.path", &spiral.path, &board.grid, &mut shuffled, problems);
        let numbers = tokens("spiral.numbers", &spiral.numbers, problems);
        let centre = spiral.centre.and_then(|name| problems.resolve("spiral.centre", board.grid.side(name)));
        // The English rules lay the spiral counterclockwise (D1).
        let mirrored = edition.flags().counterclockwise_spiral;
        board.spiral = Some(Spiral::new(&board.grid, numbers, path, centre, mirrored));
    }

    fn add_harbors(&self, board: &mut Blueprint, problems: &mut Problems) {
        let (grid, coast) = (&board.grid, board.outline().coast);
        let mut free = coast;
        for harbor in &self.harbors {
            let Some(side) = problems.resolve("harbors", grid.side(harbor.side)) else { continue };
            if !coast.contains(side) {
                problems.report_at(
                    "harbors",
                    Code::HarborInland,
                    harbor.side,
                    "A harbor lies between land and water: move it",
                );
            } else if !free.contains(side) {
                problems.report_at(
                    "harbors",
                    Code::HarborsTouch,
                    harbor.side,
                    "Harbors cannot share a corner: move one",
                );
            }
            free -= grid.sides_at(grid.ends(side));
            board.harbor_sites.push(HarborSite { side, kind: harbor.kind.fixed() });
        }
        let named: Vec<_> = board.harbor_sites.iter().filter_map(|site| site.kind).collect();
        let pool = self.harbor_pool.as_ref().unwrap_or(&named);
        if pool.len().max(board.harbor_sites.len()) > MAX_HARBORS {
            return problems.report(
                "harbors",
                Code::TooManyHarbors,
                format_args!("A map has at most {MAX_HARBORS} harbors"),
            );
        }
        board.harbor_pool = pool.iter().copied().collect();
        if pool.len() < board.harbor_sites.len() || !board.harbor_pool.covers(named.iter().copied().collect())
        {
            problems.report(
                "harbor_pool",
                Code::HarborPoolShort,
                "harbor_pool must hold every harbor that is named or dealt",
            );
        }
    }

    fn add_markers(&self, board: &mut Blueprint, problems: &mut Problems) {
        let terrain = |hex: Hex| board.printed[hex.index()].terrain;
        let desert = board.grid.all_hexes().find(|&hex| terrain(hex) == Terrain::Desert);
        let (robber, pirate) = match &self.mechanics.fleet {
            Some(fleet) => (None, fleet.path.first().copied().map(Spot::Hex)),
            None => (
                Some(desert.map_or(Spot::Frame, |hex| Spot::Hex(board.grid.hex_name(hex)))),
                self.has_ships(board).then_some(Spot::Frame),
            ),
        };
        let mut place =
            |key, spec: Option<MarkerSpec>, default, suits: fn(Terrain) -> bool, code, message| {
                let spot = spec.map_or(default, |spec| spec.0);
                let marker =
                    problems.resolve(key, Marker::find(&board.grid, spot)).unwrap_or(Marker::NotInPlay);
                if let Some(hex) =
                    marker.hex().filter(|&hex| !suits(terrain(hex)) && !board.dealt.contains(hex))
                {
                    problems.report_at(key, code, board.grid.hex_name(hex), message);
                }
                marker
            };
        let robber = place(
            "robber",
            self.robber,
            robber,
            Terrain::is_land,
            Code::RobberAtSea,
            "The robber starts on land",
        );
        let is_sea = |terrain| terrain == Terrain::Sea;
        let pirate =
            place("pirate", self.pirate, pirate, is_sea, Code::PirateAshore, "The pirate starts at sea");
        (board.robber, board.pirate) = (robber, pirate);
    }
}

/// Takes the named hexes out of `free`, in their order.
fn claim_hexes(
    key: &str,
    names: &[HexName],
    grid: &Grid,
    free: &mut HexSet,
    problems: &mut Problems,
) -> Vec<Hex> {
    let claim = |&name: &HexName| {
        let hex = problems.resolve(key, grid.hex(name))?;
        let is_free = free.contains(hex);
        if !is_free {
            problems.report_at(
                key,
                Code::HexNotFree,
                name,
                format_args!("In {key}, list only land, and each hex once"),
            );
        }
        free.remove(hex);
        is_free.then_some(hex)
    };
    names.iter().filter_map(claim).collect()
}

fn tokens(key: &str, numbers: &[u8], problems: &mut Problems) -> Vec<u8> {
    let (tokens, others): (Vec<u8>, Vec<u8>) = numbers.iter().partition(|&&number| is_token(number));
    for number in others {
        problems.report(
            key,
            Code::BadNumber,
            format_args!("No token shows {number}: use 2 to 12, other than 7"),
        );
    }
    tokens
}
