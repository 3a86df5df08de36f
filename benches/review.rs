//! How often the review flags an expert's own moves, and blunders planted in its games.
//! Also whether its trials make more of a development card than games played to the end do.
//! Usage: cargo run --release --features cli --example review [GAMES_PER_SCENARIO] [FIRST_SEED]

use std::collections::BTreeMap;
use std::error::Error;

use hexshore::internals::board::{Hand, Resource, Spot, pips};
use hexshore::internals::bot::coaching::{Advice, gains};
use hexshore::internals::bot::{Bot, ReasonCode, Suggestion};
use hexshore::internals::game::{Phase, Piece, Position};
use hexshore::internals::generator::Generator;
use hexshore::internals::record::ScenarioSource;
use hexshore::internals::scenario::ScenarioId;
use hexshore::internals::seat::{Knowledge, Level};
use hexshore::internals::tally::Kind;
use hexshore::{Action, Chance, Game, Options, Seat};
use rayon::prelude::*;

const OWN_MOVES: &str = "the expert's own moves";

const CARD_TRIALS: u16 = 64;

/// A kind of move, and whether the review called this one a mistake.
type Finding = (&'static str, bool);

/// Each blunder that the position allows. None is picked by the review's own estimate.
fn blunders(position: Position, seat: Seat, best: &Suggestion) -> Vec<(&'static str, Vec<Action>)> {
    let (grid, state, player) = (position.grid(), position.state, position.player(seat));
    let mut legal = vec![];
    position.actions(seat, &mut legal);
    let those =
        |is_one: &dyn Fn(Action) -> bool| legal.iter().copied().filter(|&action| is_one(action)).collect();
    let pips_on = |hex| state.map.face(hex).number.map_or(0, pips);
    let yield_of = |action| match action {
        Action::BuildSettlement { at } => grid.corner(at).ok().map(|corner| {
            grid.all_hexes().filter(|&hex| grid.corners_of(hex).contains(&corner)).map(pips_on).sum::<u8>()
        }),
        _ => None,
    };
    let richest = legal.iter().filter_map(|&action| yield_of(action)).max().filter(|_| state.in_setup());
    let is_poor = |action| yield_of(action).zip(richest).is_some_and(|(own, most)| 2 * own <= most);
    let robs_self = |action| match action {
        Action::MoveRobber { to: Spot::Hex(name) } => grid.hex(name).is_ok_and(|hex| {
            let hex_yields = state.hex_yields[hex.index()];
            pips_on(hex) >= 3
                && hex_yields[seat.index()] > 0
                && hex_yields.iter().sum::<u8>() == hex_yields[seat.index()]
        }),
        _ => false,
    };
    let building = match best.action {
        Action::BuildCity { .. } => Some(Piece::City),
        Action::BuildSettlement { .. } => Some(Piece::Settlement).filter(|_| position.phase() == Phase::Main),
        _ => None,
    };
    let spoils = |action| match (action, building) {
        (Action::TradeBank { give, get }, Some(piece)) => {
            let left = player.hand - Hand::of(give, player.rates[give.index()]) + Hand::one(get);
            !left.covers(piece.cost())
        }
        _ => false,
    };
    let held_by_others = |resource: Resource| -> u8 {
        let others = position.setup.seats().filter(|&other| other != seat);
        others.map(|other| position.player(other).hand.get(resource)).sum()
    };
    let is_empty_monopoly =
        |action| matches!(action, Action::PlayMonopoly { resource } if held_by_others(resource) == 0);
    let can_win = best.reason.code == ReasonCode::Win;
    vec![
        ("an opening corner with half the best yield", those(&is_poor)),
        ("the robber on a good hex that is all its own", those(&robs_self)),
        ("a bank trade that spoils a building", those(&spoils)),
        ("a Monopoly that takes nothing", those(&is_empty_monopoly)),
        (
            "a turn ended with a building in hand",
            those(&|action| action == Action::EndTurn && building.is_some()),
        ),
        ("a turn ended with a sure win in hand", those(&|action| action == Action::EndTurn && can_win)),
    ]
}

fn is_flagged(knowledge: &Knowledge, action: Action) -> bool {
    Advice::new(knowledge.clone()).is_ok_and(|advice| advice.blame(&[action]).is_some())
}

/// One expert, whose seeds are not the hint's, among three hard bots.
/// Each kind of blunder is tried at one moment of the game, and not played.
fn findings(scenario: ScenarioId, seed: u64) -> Result<(Vec<Finding>, Vec<[f32; 2]>), hexshore::Refusal> {
    let options = Options { seed: Some(seed), ..Options::new(ScenarioSource::BuiltIn(scenario), 4) };
    let (mut game, expert) = (Game::create(&options)?, Seat((seed % 4) as u8));
    let (mut found, mut cards, mut chances) = (vec![], vec![], BTreeMap::<_, Vec<_>>::new());
    let generator = &mut Generator::seeded(!seed);
    while let Some(&seat) = game.position().waiting_for().first() {
        let knowledge = game.view(Some(seat)).internal;
        let bot = Bot::new(if seat == expert { Level::Expert } else { Level::Hard });
        let best = bot.suggest(&knowledge, game.step().into(), &|| false)?;
        let is_haggling = !game.state().offers.is_empty() || matches!(best.action, Action::Offer { .. });
        if seat == expert && !is_haggling && game.actions(seat).len() > 1 {
            found.push((OWN_MOVES, is_flagged(&knowledge, best.action)));
            if game.actions(seat).contains(&Action::BuyCard) {
                cards.extend(gains(&knowledge, Action::BuyCard, CARD_TRIALS));
            }
            for (kind, actions) in blunders(game.position(), seat, &best) {
                chances
                    .entry(kind)
                    .or_default()
                    .extend(generator.choose(&actions).map(|it| (game.step(), it)));
            }
        }
        game.apply(seat, best.action, &Chance::default())?;
    }
    for (kind, moments) in chances {
        if let Some((step, action)) = generator.choose(&moments) {
            found.push((kind, is_flagged(&game.view_at(Some(expert), step)?.internal, action)));
        }
    }
    Ok((found, cards))
}

fn print_lean(cards: &[[f32; 2]]) {
    let count = cards.len() as f32;
    let mean = |of: &dyn Fn(f32, f32) -> f32| {
        cards.iter().map(|&[short, long]| of(100.0 * short, 100.0 * long)).sum::<f32>() / count
    };
    let lean = mean(&|short, long| short - long);
    let error = (mean(&|short, long| (short - long - lean).powi(2)) / (count - 1.0)).sqrt();
    println!(
        "a card over ending the turn, in {count} positions: {:.1} points by the review, {lean:+.1} ± {:.1} beside games played out",
        mean(&|short, _| short),
        1.96 * error
    );
}

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |place, usual| std::env::args().nth(place).map_or(Ok(usual), |text| text.parse::<u64>());
    let (games, first) = (argument(1, 4)?, argument(2, 0)?);
    let all: Vec<_> = (first..first + games).flat_map(|seed| ScenarioId::ALL.map(|id| (id, seed))).collect();
    let found = all.into_par_iter().map(|(id, seed)| findings(id, seed)).collect::<Result<Vec<_>, _>>()?;
    let (found, cards): (Vec<_>, Vec<_>) = found.into_iter().unzip();
    let mut counts = BTreeMap::<_, [u32; 2]>::new();
    for (kind, is_flagged) in found.concat() {
        for name in [kind].into_iter().chain((kind != OWN_MOVES).then_some("all blunders")) {
            let [flagged, tried] = counts.entry(name).or_default();
            (*flagged, *tried) = (*flagged + u32::from(is_flagged), *tried + 1);
        }
    }
    for (kind, [flagged, tried]) in counts {
        println!("{kind}: {flagged} of {tried} flagged, {:.1}%", f64::from(100 * flagged) / f64::from(tried));
    }
    print_lean(&cards.concat());
    Ok(())
}
