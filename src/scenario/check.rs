//! Whether a scenario makes a game: it can be dealt, laid out and started.

use super::{Problem, Problems, Scenario, ScenarioFile};
use crate::game::{
    DiceKind, Edition, Layout, MAX_SEATS, MIN_SEATS, Play, Refusal, Rules, Seat, Setup, TARGETS,
};
use crate::generator::Generator;

/// NW2.
const FEWEST_LAND_CORNERS: usize = 29;

/// Every problem of the file, in each edition, layout and player count that it offers.
pub fn check(text: &str) -> Vec<Problem> {
    let file = match ScenarioFile::parse(text) {
        Ok(file) => file,
        Err(problems) => return problems,
    };
    let mut problems = Problems::default();
    for edition in [Edition::Korean, Edition::English] {
        match file.resolve(edition) {
            Ok(scenario) => check_edition(&scenario, edition, &mut problems),
            Err(found) => found.into_iter().for_each(|problem| problems.push(problem)),
        }
    }
    file.locate(problems.into_vec())
}

fn check_edition(scenario: &Scenario, edition: Edition, problems: &mut Problems) {
    let counts = MIN_SEATS as u8..=MAX_SEATS as u8;
    problems.require_range("target", scenario.target, TARGETS);
    problems.require_range("players", scenario.players.first().copied().unwrap_or(0), counts.clone());
    scenario.players.iter().for_each(|&count| problems.require_range("players", count, counts.clone()));
    let layouts = [Layout::Printed, Layout::Variable];
    for players in counts.filter(|count| scenario.players.contains(count)) {
        for layout in
            layouts.into_iter().filter(|&layout| layout == Layout::Printed || !scenario.shuffles.is_empty())
        {
            let rules = Rules {
                built_in: None,
                players,
                edition,
                layout,
                dice: DiceKind::Random,
                target: *TARGETS.end(),
            };
            let verdict = Setup::new(scenario.clone(), rules).and_then(|setup| Ok(check_setup(&setup)?));
            if let Err(Refusal::BadScenario { problems: found }) = verdict {
                found.into_iter().for_each(|problem| problems.push(problem));
            }
        }
    }
}

/// The problems that show only once a board is dealt.
pub fn check_setup(setup: &Setup) -> Result<(), Vec<Problem>> {
    setup.witness_map().ok_or_else(|| vec![Problem::no_deal()])?;
    let mut problems = Problems::default();
    let mut generator = Generator::seeded(0);
    let dealt = setup.deal(&mut generator).map_err(|_| vec![Problem::no_deal()])?;

    let mut state = dealt;
    let mut play = Play::new(setup, &mut state, &mut generator);
    if let Err(why) = play.lay_out() {
        problems.add("mechanics", "bad-start", why);
    }
    let (grid, needed) = (setup.grid(), setup.start_corners_needed());
    let land_corners = grid.all_corners().filter(|&corner| dealt.map.touches_land(grid, corner)).count();
    if play.table().settlement_places(Seat(0)).len() < needed || land_corners < FEWEST_LAND_CORNERS {
        let (players, needed) = (setup.rules.players, needed.max(FEWEST_LAND_CORNERS));
        let message = format_args!("{players} players need {needed} corners to start on: add land");
        problems.add("map", "no-room-to-start", message);
    }

    if !setup.scenario.starts.is_empty() && setup.rules.layout == Layout::Printed {
        let mut state = dealt;
        if let Err(why) = Play::new(setup, &mut state, &mut generator).open(None, true) {
            problems.add("starts", "bad-start", why);
        }
    }
    problems.into_result()
}
