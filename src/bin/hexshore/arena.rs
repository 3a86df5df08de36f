//! `hexshore arena`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use clap::Args;
use hexshore::KnightsEvent;
use hexshore::internals::bot::{Contestant, play_game};
use hexshore::internals::editor::Trial;
use hexshore::internals::game::{Ending, Event, Piece, Position, Seat};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::boards::{Board, Boards};
use crate::entrant::Entrant;
use crate::journal::Journal;
use crate::report::Report;
use crate::{Fallible, print, progress_bar};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    boards: Boards,
    /// Two to six entrants, who move one seat on after each game
    #[arg(long, value_delimiter = ',', default_value = "normal,easy,easy,easy")]
    players: Vec<Entrant>,
    /// How many games to play in each scenario
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The first game's seed. Tuning keeps to higher ones
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// No entrant makes an offer, so the only trades are with the bank
    #[arg(long)]
    no_offers: bool,
    /// Record each game in this file, and skip those that it already holds
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
pub struct GameRecord {
    pub scenario: String,
    pub game: u32,
    /// By their place in `--players`.
    pub winners: Vec<usize>,
    /// The same, by their place in the turn order.
    #[serde(default)]
    pub winning_places: Vec<usize>,
    pub ending: Ending,
    pub turns: u32,
    /// How often each thing was done, by all seats together.
    pub uses: BTreeMap<String, u32>,
    /// What each entrant built and did, in the order of `--players`. Older journals lack it.
    #[serde(default)]
    pub deeds: Vec<BTreeMap<String, u32>>,
}

pub fn run(arguments: &Arguments, json: bool) -> Fallible {
    let Arguments { players, games, seed, no_offers, resume, .. } = arguments;
    let boards = arguments.boards.load(players.len())?;
    let played: Vec<_> =
        boards.iter().map(|board| json!([board.setup.rules, board.setup.scenario])).collect();
    let mut terms = json!({ "format": 1, "players": players, "seed": seed, "boards": played });
    let mut contestants: Vec<_> = players.iter().map(|entrant| entrant.contestant()).collect();
    if *no_offers {
        terms["noOffers"] = true.into();
        contestants.iter_mut().for_each(Contestant::forbid_offers);
    }
    let (journal, mut records) = Journal::open(resume.as_deref(), &terms)?;
    // Two runs on one file, or files that were joined, can hold a game twice.
    let mut done = BTreeSet::new();
    records.retain(|record| {
        let is_asked = record.game < *games && boards.iter().any(|board| board.name == record.scenario);
        is_asked && done.insert((record.scenario.clone(), record.game))
    });

    let all = (0..*games).flat_map(|game| boards.iter().map(move |board| (board, game)));
    let to_play: Vec<_> = all.filter(|&(board, game)| !done.contains(&(board.name.clone(), game))).collect();
    let progress = progress_bar(to_play.len())?;
    let fresh = to_play.into_iter().par_bridge().map(|(board, game)| {
        let record = play(board, &contestants, u64::from(*seed) + u64::from(game), game)?;
        journal.append(&record)?;
        progress.inc(1);
        Ok(record)
    });
    records.extend(fresh.collect::<Fallible<Vec<_>>>()?);
    progress.finish_and_clear();

    let report_on = |name: &str, all: bool| {
        let records: Vec<_> = records.iter().filter(|record| all || record.scenario == name).collect();
        Report::new(name, players, &records)
    };
    let scenarios: Vec<_> = boards.iter().map(|board| report_on(&board.name, false)).collect();
    let overall = report_on("overall", true);
    if json {
        return print(json!({ "scenarios": scenarios, "overall": overall }));
    }
    scenarios.iter().chain((scenarios.len() > 1).then_some(&overall)).try_for_each(print)
}

fn play(board: &Board, entrants: &[Contestant], seed: u64, game: u32) -> Fallible<GameRecord> {
    let entrant_in = |seat: usize| (seat + game as usize) % entrants.len();
    let seated: Vec<Contestant> =
        (0..entrants.len()).map(|seat| entrants[entrant_in(seat)].clone()).collect();
    let mut events = vec![];
    let playout = play_game(&board.setup, &seated, seed, Some(&mut events))?;
    let mut uses = BTreeMap::new();
    for name in events.iter().filter_map(|event| use_of(event).map(str::to_owned).or_else(|| card_of(event)))
    {
        *uses.entry(name).or_default() += 1;
    }
    let mut deeds = vec![BTreeMap::new(); entrants.len()];
    let after_setup = events.iter().skip_while(|event| !matches!(event, Event::TurnStarted { .. }));
    for (seat, name) in after_setup.flat_map(deeds_of) {
        *deeds[entrant_in(seat.index())].entry(name.to_owned()).or_default() += 1;
    }
    Ok(GameRecord {
        scenario: board.name.clone(),
        game,
        winners: playout.outcome.winners.iter().map(|seat| entrant_in(seat.index())).collect(),
        winning_places: Trial::new(Position::new(&board.setup, &playout.state), playout.outcome).winners,
        ending: playout.outcome.ending,
        turns: playout.turns,
        uses,
        deeds,
    })
}

fn deeds_of(event: &Event) -> Vec<(Seat, &'static str)> {
    match *event {
        Event::Built { seat, piece: Piece::Road, .. } => vec![(seat, "roads")],
        Event::Built { seat, piece: Piece::Ship, .. } => vec![(seat, "ships")],
        Event::Built { seat, piece: Piece::Settlement, .. } => vec![(seat, "settlements")],
        Event::Built { seat, piece: Piece::City, .. } => vec![(seat, "cities")],
        Event::CardBought { seat, .. } => vec![(seat, "cards")],
        Event::Traded { seat, with, .. } => vec![(seat, "trades"), (with, "trades")],
        Event::Stole { seat, .. } | Event::ClothStolen { seat, .. } => vec![(seat, "thefts")],
        Event::PirateMoved { seat, .. } => vec![(seat, "pirateMoves")],
        Event::Knights(KnightsEvent::KnightBuilt { seat, .. }) => vec![(seat, "knights")],
        Event::Knights(KnightsEvent::Improved { seat, .. }) => vec![(seat, "levels")],
        Event::Knights(KnightsEvent::MetropolisPlaced { seat, .. }) => vec![(seat, "metropolises")],
        Event::Knights(KnightsEvent::DefenderNamed { seat }) => vec![(seat, "defenders")],
        Event::Knights(KnightsEvent::CityLost { seat, .. }) => vec![(seat, "citiesLost")],
        _ => vec![],
    }
}

fn use_of(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Offered { reply_to: None, .. } => "offers",
        Event::Offered { .. } => "counters",
        Event::Traded { .. } => "trades",
        Event::BankTraded { .. } => "bankTrades",
        Event::CardBought { .. } => "cardsBought",
        Event::CardPlayed { .. } => "cardsPlayed",
        Event::Built { piece: Piece::Ship, .. } => "shipsBuilt",
        Event::ShipMoved { .. } => "shipsMoved",
        Event::PirateMoved { .. } => "pirateMoves",
        Event::IslandSettled { .. } => "islandsSettled",
        Event::Revealed { .. } => "hexesExplored",
        Event::ChipFound { .. } | Event::CardFound { .. } | Event::HarborFound { .. } => "giftsTaken",
        Event::HarborPlaced { .. } => "harborsPlaced",
        Event::VillageReached { .. } => "villagesReached",
        Event::ClothGained { .. } => "clothGained",
        Event::ShipArmed { .. } => "shipsArmed",
        Event::FortressAttacked { .. } => "fortressAttacks",
        Event::FortressCaptured { .. } => "fortressesCaptured",
        Event::WonderClaimed { .. } => "wondersClaimed",
        Event::WonderBuilt { .. } => "wonderLevels",
        Event::Knights(event) => match event {
            KnightsEvent::BarbariansAttacked { repelled: true, .. } => "attacksRepelled",
            KnightsEvent::BarbariansAttacked { .. } => "attacksLost",
            KnightsEvent::KnightPromoted { .. } => "knightsPromoted",
            KnightsEvent::KnightMoved { .. } => "knightsMoved",
            KnightsEvent::KnightDisplaced { .. } => "knightsDisplaced",
            KnightsEvent::KnightChased { .. } => "chases",
            KnightsEvent::WallBuilt { .. } => "wallsBuilt",
            KnightsEvent::MetropolisPlaced { from: Some(_), .. } => "metropolisesTaken",
            KnightsEvent::ProgressDiscarded { .. } => "progressDiscarded",
            _ => return None,
        },
        _ => return None,
    })
}

/// A progress card that is played, or laid face up as a point.
fn card_of(event: &Event) -> Option<String> {
    match event {
        Event::Knights(KnightsEvent::ProgressPlayed { card, .. }) => Some(card),
        Event::Knights(KnightsEvent::ProgressDrawn { card, .. }) => {
            card.as_ref().filter(|card| card.is_point())
        }
        _ => None,
    }
    .map(|card| format!("played{card:?}"))
}
