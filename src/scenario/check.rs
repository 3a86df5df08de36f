//! Whether a scenario makes a game: it can be dealt, laid out and started.

use super::{Code, Problem, Problems, Scenario, ScenarioFile};
use crate::board::{Blueprint, CornerSet, Grid, Map};
use crate::game::{
    EXTENSION_SEATS, Edition, Layout, MAX_SEATS, MIN_SEATS, Play, Refusal, Rules, Seat, Setup, TARGETS,
};
use crate::generator::Generator;

/// The rules allow a map of the players' own only if this many corners touch land (NW2).
const FEWEST_LAND_CORNERS: usize = 29;

/// Every problem of the file, in each edition, layout and player count that it offers.
pub fn check(text: &str) -> Vec<Problem> {
    let file = match ScenarioFile::parse(text) {
        Ok(file) => file,
        Err(problems) => return problems,
    };
    let mut all = Problems::default();
    for edition in [Edition::Korean, Edition::English] {
        let mut problems = Problems::default();
        let scenario = file.resolve_readable(edition, &mut problems);
        all.extend(std::mem::take(&mut problems).into_vec());
        scenario.inspect(|scenario| check_edition(scenario, edition, &mut problems));
        all.extend(file.locate_in(edition, problems.into_vec()));
    }
    all.into_vec()
}

fn check_edition(scenario: &Scenario, edition: Edition, problems: &mut Problems) {
    let counts = MIN_SEATS as u8..=MAX_SEATS as u8;
    problems.require_range("target", scenario.target, TARGETS);
    problems.require_range("players", scenario.players.first().copied().unwrap_or(0), counts.clone());
    scenario.players.iter().for_each(|&count| problems.require_range("players", count, counts.clone()));
    let layouts: &[Layout] =
        if scenario.shuffles.is_empty() { &[Layout::Printed] } else { &[Layout::Printed, Layout::Variable] };
    // The most players first, so that a lack of room is told once, and for them.
    for players in counts.rev().filter(|count| scenario.players.contains(count)) {
        for &layout in layouts {
            let rules = Rules { layout, ..Rules::new(players, edition, *TARGETS.end()) };
            let found = match Setup::new(scenario.clone(), rules) {
                Ok(setup) => check_setup(&setup).err().unwrap_or_default(),
                Err(Refusal::BadScenario { problems: found }) => {
                    [found, lack_of_land(scenario, &rules)].concat()
                }
                Err(_) => vec![],
            };
            let has_reported_room = problems.has(Code::NoRoomToStart.into());
            problems.extend(
                found.into_iter().filter(|problem| !has_reported_room || !problem.is(Code::NoRoomToStart)),
            );
        }
    }
}

/// What can be said about room to start while other problems keep the board from being laid out.
fn lack_of_land(scenario: &Scenario, rules: &Rules) -> Vec<Problem> {
    let board =
        scenario.blueprint(rules.edition, &mut Problems::default()).filter(|board| board.dealt.is_empty());
    let lack = |board: Blueprint| {
        let map = board.outline();
        lack_of_room(scenario, rules, &board.grid, &map, map.start_sites)
    };
    board.and_then(lack).into_iter().collect()
}

fn lack_of_room(
    scenario: &Scenario,
    rules: &Rules,
    grid: &Grid,
    map: &Map,
    starts: CornerSet,
) -> Option<Problem> {
    let (players, needed) = (rules.players, scenario.start_corners_needed(rules.players));
    let land_corners = grid.all_corners().filter(|&corner| map.touches_land(grid, corner)).count();
    (starts.len() < needed || land_corners < FEWEST_LAND_CORNERS).then(|| {
        let needed = needed.max(FEWEST_LAND_CORNERS);
        Problem::of(
            "map",
            Code::NoRoomToStart,
            format_args!("{players} players need {needed} corners to start on: add land"),
        )
    })
}

/// The problems that show only once a board is dealt.
pub(crate) fn check_setup(setup: &Setup) -> Result<(), Vec<Problem>> {
    setup.fallback_map().ok_or_else(|| vec![Problem::no_deal()])?;
    let mut problems = Problems::default();
    let mut generator = Generator::seeded(0);
    let dealt = setup.deal(&mut generator).map_err(|_| vec![Problem::no_deal()])?;

    let mut state = dealt;
    let mut play = Play::new(setup, &mut state, &mut generator);
    if let Err(why) = play.lay_out() {
        problems.report("mechanics", Code::BadStart, why);
    }
    let starts = play.position().settlement_places(Seat(0));
    problems.extend(lack_of_room(&setup.scenario, &setup.rules, setup.grid(), &dealt.map, starts));

    if !setup.scenario.starts.is_empty() && setup.rules.layout == Layout::Printed {
        let mut state = dealt;
        if let Err(why) = Play::new(setup, &mut state, &mut generator).open(None, true) {
            problems.report("starts", Code::BadStart, why);
        }
        // Files for three or four have always been free to leave a colour out.
        let colors = if setup.rules.players >= EXTENSION_SEATS { setup.colors() } else { vec![] };
        for color in colors {
            if setup.scenario.starts.iter().all(|start| start.color != color) {
                let message =
                    format_args!("{color:?} has no beginners' pieces: add them, or remove them all");
                problems.report("starts", Code::BadStart, message);
            }
        }
    }
    problems.into_result()
}
