//! Which of the editions' differences a game is said to meet.

use hexshore::internals::scenario::EditionDifference::{self, *};
use hexshore::internals::scenario::{ScenarioId, edition_differences};
use hexshore::{Layout, Terrain};

fn of(id: ScenarioId, layout: Layout) -> Vec<EditionDifference> {
    edition_differences(id.toml(4).unwrap(), 4, layout, None)
}

#[test]
fn a_game_meets_only_the_differences_in_what_it_has() {
    assert_eq!(of(ScenarioId::Base, Layout::Printed), [Theft, RouteTie]);
    assert_eq!(of(ScenarioId::Base, Layout::Variable), [Theft, RouteTie, Spiral]);
    assert_eq!(
        of(ScenarioId::FourIslands, Layout::Printed),
        [Target { korean: 14, english: 13 }, CoastalStart, Frame, Theft, RouteTie]
    );
    let robber = RobberStart { korean: (Terrain::Forest, 12), english: (Terrain::Fields, 12) };
    assert_eq!(of(ScenarioId::ClothForCatan, Layout::Printed), [robber, EmptyVillages, Frame, Theft]);
    assert_eq!(of(ScenarioId::ClothForCatan, Layout::Variable), [EmptyVillages, Frame, Theft]);
    assert_eq!(
        of(ScenarioId::PirateIslands, Layout::Printed),
        [ExtraShips, FortressAttack, RaidLosers, FleetTheft, Frame]
    );
}

#[test]
fn a_file_of_ones_own_is_judged_by_what_it_sets() {
    let with = |keys: &str, english: &str| {
        let text =
            format!("{keys}\n{}\n[edition.english]\n{english}", ScenarioId::NewShores.toml(4).unwrap());
        edition_differences(&text, 4, Layout::Printed, None)
    };
    let plain = "ships_along_frame = true\nlongest_route = false";
    assert_eq!(with(plain, ""), [Theft]);
    assert_eq!(with(plain, "target = 11"), [Target { korean: 14, english: 11 }, Theft]);
    assert_eq!(with(plain, "setup_rounds = 1"), [Map, Theft]);
}

#[test]
fn the_goals_that_differ_are_those_with_the_expansion() {
    let (text, knights) =
        (ScenarioId::FourIslands.toml(4).unwrap(), Some(hexshore::Expansion::CitiesAndKnights));
    let first = edition_differences(text, 4, Layout::Printed, knights)[0];
    assert_eq!(
        serde_json::json!(first),
        serde_json::json!({ "rule": "target", "korean": 16, "english": 15 })
    );
}
