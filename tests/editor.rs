//! The editor's share of the engine: drafts, their files, numbers and pools.

use hexshore::internals::board::{Grid, Role, Terrain, pips};
use hexshore::internals::editor::Draft;
use hexshore::internals::game::Edition;
use hexshore::internals::generator::Generator;
use hexshore::internals::record::ScenarioSource;
use hexshore::internals::scenario::{Scenario, ScenarioFile, ScenarioId, check};
use hexshore::{Game, Options};

fn built_in(id: ScenarioId) -> Draft {
    Draft::read(id.toml(4).unwrap()).unwrap()
}

fn resolved(text: &str, edition: Edition) -> Scenario {
    let scenario = ScenarioFile::parse(text).unwrap().resolve(edition).unwrap();
    Scenario { map: scenario.map.split_whitespace().collect::<Vec<_>>().join(" "), ..scenario }
}

fn numbers(draft: &Draft) -> Vec<u8> {
    let mut numbers: Vec<u8> = draft.cells.iter().filter_map(|cell| cell.number).collect();
    numbers.sort_unstable();
    numbers
}

#[test]
fn every_built_in_is_written_back_as_the_same_scenario_in_both_editions() {
    for text in ScenarioId::ALL.into_iter().flat_map(|id| [3, 4, 6].map(|players| id.toml(players).unwrap()))
    {
        let written = Draft::read(text).unwrap().write();
        for edition in [Edition::Korean, Edition::English] {
            let without_frame = |text| {
                let scenario = resolved(text, edition);
                (Draft::read(text).unwrap().cells, Scenario { map: String::new(), ..scenario })
            };
            assert_eq!(without_frame(&written), without_frame(text), "{written}");
        }
        assert_eq!(Draft::read(&written).unwrap().write(), written);
    }
}

#[test]
fn any_name_survives_being_written() {
    for name in [
        "\"\"\"\n[mechanics.fog]",
        "back\\slash\t\u{7f}\u{1}",
        "안개의 섬 迷霧 🌊",
        "'",
        "# no comment",
        "“꿈”　＝　＂섬＂，［１］＃",
    ] {
        let mut draft = built_in(ScenarioId::Base);
        name.clone_into(&mut draft.scenario.description);
        assert_eq!(Draft::read(&draft.write()).unwrap().scenario, draft.scenario);
    }
}

#[test]
fn an_unplayable_draft_is_kept_but_an_unreadable_file_is_refused() {
    let mut draft = built_in(ScenarioId::PirateIslands);
    draft.cells.clear();
    assert_eq!(Draft::read(&draft.write()).unwrap().scenario, draft.scenario);
    assert_eq!(draft.survey().regions, []);
    for text in ["map = \"F7\"", "map = \"~\"\ncolour = 1", "map ="] {
        assert!(Draft::read(text).unwrap_err()[0].line.is_some(), "{text}");
    }
}

#[test]
fn a_fair_deal_of_the_base_board_uses_its_box_of_tokens_and_favours_no_resource() {
    let printed = built_in(ScenarioId::Base);
    for seed in 0..30 {
        let mut draft = printed.clone();
        draft.deal_numbers(true, &mut Generator::seeded(seed));
        assert_eq!(numbers(&draft), numbers(&printed));
        for terrain in &Terrain::ALL[..5] {
            let hexes = || draft.cells.iter().filter(|cell| cell.terrain == Some(*terrain));
            let sum: u8 = hexes().filter_map(|cell| cell.number).map(pips).sum();
            let mean = f64::from(sum) / hexes().count() as f64;
            assert!((2.5..=4.0).contains(&mean), "seed {seed}: {terrain:?} has {mean} pips a hex");
        }
    }
}

#[test]
fn a_fair_deal_keeps_reds_apart_and_off_gold_even_on_the_largest_map() {
    let map = "F H P G M X F H P G M F\n".repeat(12);
    for (seed, afresh) in (0..6).zip([true, false].into_iter().cycle()) {
        let mut draft = Draft::read(&format!("map = '''{map}'''")).unwrap();
        draft.deal_numbers(afresh, &mut Generator::seeded(seed));
        assert_eq!(numbers(&draft).len(), 144);
        let grid = Grid::new(draft.cells.iter().map(|cell| cell.at));
        let is_red = |index: usize| matches!(draft.cells[index].number, Some(6 | 8));
        for hex in grid.all_hexes().filter(|hex| is_red(hex.index())) {
            assert_ne!(draft.cells[hex.index()].terrain, Some(Terrain::Gold));
            assert!(!grid.neighbours(hex).iter().any(|next| is_red(next.index())), "seed {seed}");
        }
    }
}

#[test]
fn filling_in_numbers_leaves_the_laid_ones_and_bare_closed_land_alone() {
    let printed = built_in(ScenarioId::ForgottenTribe);
    let mut draft = printed.clone();
    let bared = draft.cells.iter().position(|cell| cell.number.is_some()).unwrap();
    draft.cells[bared].number = None;
    draft.deal_numbers(false, &mut Generator::seeded(1));
    assert!(draft.cells[bared].number.is_some());
    draft.cells[bared] = printed.cells[bared];
    assert_eq!(draft, printed);
}

#[test]
fn the_pool_follows_the_number_of_hidden_cells() {
    let printed = built_in(ScenarioId::FogIslands);
    let mut draft = printed.clone();
    draft.fit_pool();
    assert_eq!(draft.scenario.pool, printed.scenario.pool);

    let swap = |draft: &mut Draft, from, to| {
        let cells = draft.cells.iter_mut().filter(|cell| cell.terrain == Some(from));
        cells.take(3).for_each(|cell| cell.terrain = Some(to));
        draft.fit_pool();
        assert!(check(&draft.write()).iter().all(|problem| !problem.code.starts_with("pool")));
        draft.scenario.pool.tiles.values().sum::<u8>()
    };
    assert_eq!(swap(&mut draft, Terrain::Sea, Terrain::Fog), 15);
    assert_eq!(swap(&mut draft, Terrain::Fog, Terrain::Sea), 12);
    assert_eq!(swap(&mut draft, Terrain::Fog, Terrain::Sea), 9);
}

#[test]
fn a_dealt_new_world_becomes_a_file_with_the_same_board() {
    let create =
        |scenario, seed| Game::create(&Options { seed: Some(seed), ..Options::new(scenario, 4) }).unwrap();
    for seed in 0..10 {
        let game = create(ScenarioSource::BuiltIn(ScenarioId::NewWorld), seed);
        let draft = Draft::dealt(game.position());
        let toml = draft.write();
        assert_eq!(check(&toml), []);
        let board = game.view(None).board;
        assert_eq!(create(ScenarioSource::File { toml }, seed + 1).view(None).board, board);
        assert_eq!(draft.survey().regions, board.regions);
        assert!(board.regions.iter().all(|region| region.role == Role::StartOrForeign));
    }
}
