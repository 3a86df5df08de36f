//! Replays the games that record.py prints, and stops at the first difference from catanatron.

#[path = "../../tests/common/mod.rs"]
mod common;

use std::{collections::BTreeSet, io::stdin};

use common::{
    given::given,
    places::Place,
    scene::{Scene, list, meaning, number, place, text},
};
use hexshore::{Action, Chance, Seat};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Record {
    seed: u32,
    toml: String,
    players: usize,
    steps: Vec<Step>,
    rerolls: u32,
}

#[derive(Deserialize)]
struct Step {
    seat: u8,
    legal: Option<Vec<Action>>,
    moves: Vec<Move>,
    after: Snapshot,
}

#[derive(Deserialize)]
struct Move {
    action: Action,
    #[serde(default)]
    chance: Chance,
}

#[derive(Deserialize)]
struct Snapshot {
    players: Vec<Value>,
    bank: Value,
    robber: String,
    pieces: Vec<(String, String, u64)>,
}

type Pieces = BTreeSet<(String, Place, u64)>;

/// Catanatron lets only a Knight be played before the roll, and wants lumber and brick for Road Building.
fn catanatron_withholds(action: Action, view: &Value, seat: Seat) -> bool {
    let hand = &view["players"][usize::from(seat.0)]["hand"];
    match text(&json!(action)["type"]) {
        "play-monopoly" | "play-year-of-plenty" => view["phase"] == "roll",
        "play-road-building" => view["phase"] == "roll" || hand["lumber"] == 0 || hand["brick"] == 0,
        _ => false,
    }
}

fn compare_choices(game: &Scene, seat: Seat, theirs: &[Action], context: &str) {
    let ours = game.game.actions(seat);
    let [our_meanings, their_meanings] =
        [&ours, theirs].map(|all| all.iter().copied().map(meaning).collect::<Vec<_>>());
    for action in &their_meanings {
        assert!(our_meanings.contains(action), "{context}: only catanatron allows {action:?}");
    }
    for &action in ours.iter().filter(|&&action| !their_meanings.contains(&meaning(action))) {
        let excused = catanatron_withholds(action, &game.view_of(seat), seat);
        assert!(excused, "{context}: only Hexshore allows {}", json!(action));
    }
}

fn meets_an_opponent(pieces: &Pieces, seat: u64) -> bool {
    pieces.iter().any(|&(_, road, owner)| {
        let Place::Side(road) = road else { return false };
        let blocks = |&(_, at, other): &(String, Place, u64)| {
            other != seat && matches!(at, Place::Corner(at) if road.touches(at))
        };
        owner == seat && pieces.iter().any(blocks)
    })
}

fn compare_state(game: &Scene, theirs: &Snapshot, context: &str) {
    let view = game.view();
    assert_eq!(view["bank"], theirs.bank, "{context}: bank");
    assert_eq!(place(&view["board"]["robber"]), Place::named(&theirs.robber), "{context}: robber");
    let piece =
        |piece: &Value| (text(&piece["kind"]).to_owned(), place(&piece["at"]), number(&piece["seat"]));
    let pieces: Pieces = list(&view["pieces"]).iter().map(piece).collect();
    let their_pieces = theirs.pieces.iter().map(|(kind, at, seat)| (kind.clone(), Place::named(at), *seat));
    assert_eq!(pieces, their_pieces.collect(), "{context}: pieces");

    for (seat, theirs) in (0..).zip(&theirs.players) {
        let ours = json!(game.game.view(Some(Seat(seat))).players[usize::from(seat)]);
        assert_eq!(
            [&ours["hand"], &ours["cards"]],
            [&theirs["hand"], &theirs["cards"]],
            "{context}: seat {seat}"
        );
        assert_eq!(theirs["hasArmy"], view["largestArmy"] == seat, "{context}: army");
        let points = number(&ours["points"]) - number(&ours["score"]["longestRoute"]);
        assert_eq!(theirs["pointsBesidesRoute"], points, "{context}: points");
        // Catanatron measures no route until a road is bought, and miscounts one that meets a building.
        if theirs["routeLength"] != 0 && !meets_an_opponent(&pieces, seat.into()) {
            assert_eq!(ours["routeLength"], theirs["routeLength"], "{context}: route of seat {seat}");
        }
    }
}

/// Returns how many steps were compared, which is all of them unless the game stalls (B35).
fn replay(record: &Record) -> usize {
    // The two programs award Longest Route differently, so only catanatron is allowed to declare a winner.
    let mut game =
        given(&record.toml).players(record.players).edition("english").option("target", 20).new_game();
    for (index, step) in record.steps.iter().enumerate() {
        if game.phase() == "over" {
            assert_eq!(game.view()["ending"], "stalemate");
            return index;
        }
        let (seat, context) = (Seat(step.seat), format!("seed {}, step {index}", record.seed));
        if let Some(legal) = &step.legal {
            compare_choices(&game, seat, legal, &context);
        }
        for Move { action, chance } in &step.moves {
            if let Err(refusal) = game.game.apply(seat, *action, chance) {
                panic!("{context}: {} is refused: {}", json!(action), json!(refusal));
            }
        }
        compare_state(&game, &step.after, &context);
    }
    record.steps.len()
}

fn main() {
    let (mut games, mut steps, mut stalled, mut rerolls) = (0, 0, 0, 0);
    for line in stdin().lines() {
        let record: Record = serde_json::from_str(&line.expect("text")).expect("a line from record.py");
        let compared = replay(&record);
        games += 1;
        steps += compared;
        stalled += usize::from(compared < record.steps.len());
        rerolls += record.rerolls;
    }
    assert!(games > 0, "no games were given");
    println!(
        "{games} games agree at all {steps} steps ({stalled} cut short by a stalemate, {rerolls} rolls redrawn)"
    );
}
