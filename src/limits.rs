//! The engine's limits and defaults, gathered so that the page keeps no copy of them.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::board::{MAX_COLUMNS, MAX_HARBORS, MAX_ROWS, Resource, is_token};
use crate::game::{Card, EXTENSION_SEATS, HouseRules, MAX_SEATS, MIN_SEATS, Piece, TARGETS};
use crate::record::{MAX_NAME_CHARACTERS, MAX_SAVE_BYTES, Options};
use crate::scenario::supplies::{BANK, Count, DECK, PIECES, Supplies};
use crate::scenario::{MAX_SCENARIO_BYTES, Scenario};
use crate::special::{ClothSpec, FortressesSpec, IslandBonus, LONGEST_LINE, MAX_GIFT_CARDS, MAX_VILLAGES};
use crate::tally::Kind;
use crate::vocabulary::{KnightsRefusal, Obstacle, Refusal};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    /// The most that a map has.
    rows: usize,
    columns: usize,
    harbors: usize,
    villages: usize,
    gift_cards: usize,
    /// The most in a line to a fortress.
    ships: usize,
    /// The longest name of a player, in code points.
    name_characters: usize,
    /// The largest files, in UTF-8.
    scenario_bytes: usize,
    save_bytes: usize,
    player_counts: Vec<usize>,
    /// What a number token can show.
    tokens: Vec<u8>,
    target: Amount,
    hand_limit: Amount,
    setup_rounds: Amount,
    mechanics: MechanicAmounts,
    /// From this many players on, the bank and the deck are the extension's.
    extension_players: u8,
    bank: Supply,
    /// In the order of the kinds of piece, and of card.
    pieces: Vec<Supply>,
    deck: Vec<Supply>,
}

/// A count of pieces or cards that an author may choose.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Supply {
    /// Its dotted key in a file.
    key: &'static str,
    min: u8,
    max: u8,
    default: u8,
    /// The default with the extension.
    extended: u8,
}

impl Supply {
    fn new((key, range): &Count, count: impl Fn(Supplies) -> u8) -> Self {
        let [default, extended] = [MIN_SEATS as u8, EXTENSION_SEATS].map(Supplies::usual).map(count);
        Self { key, min: *range.start(), max: *range.end(), default, extended }
    }
}

/// A number that an author may choose. Both ends are allowed.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Amount {
    min: u8,
    max: u8,
    default: u8,
}

/// By the names and keys of a file's `[mechanics.NAME]` tables.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
struct MechanicAmounts {
    #[cfg_attr(feature = "typescript", ts(inline))]
    island_bonus: IslandBonusAmounts,
    #[cfg_attr(feature = "typescript", ts(inline))]
    cloth: ClothAmounts,
    #[cfg_attr(feature = "typescript", ts(inline))]
    fortresses: FortressesAmounts,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct IslandBonusAmounts {
    points: Amount,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ClothAmounts {
    per_village: Amount,
    store: Amount,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct FortressesAmounts {
    chips: Amount,
}

impl Amount {
    fn new(range: RangeInclusive<u8>, default: u8) -> Self {
        Self { min: *range.start(), max: *range.end(), default }
    }
}

impl Default for Limits {
    fn default() -> Self {
        let (scenario, cloth) = (Scenario::default(), ClothSpec::default());
        Self {
            rows: MAX_ROWS,
            columns: MAX_COLUMNS,
            harbors: MAX_HARBORS,
            villages: MAX_VILLAGES,
            gift_cards: MAX_GIFT_CARDS,
            ships: LONGEST_LINE,
            name_characters: MAX_NAME_CHARACTERS,
            scenario_bytes: MAX_SCENARIO_BYTES,
            save_bytes: MAX_SAVE_BYTES,
            player_counts: (MIN_SEATS..=MAX_SEATS).collect(),
            tokens: (0..=u8::MAX).filter(|&number| is_token(number)).collect(),
            target: Amount::new(TARGETS, scenario.target),
            hand_limit: Amount::new(HouseRules::HAND_LIMITS, HouseRules::default().hand_limit),
            setup_rounds: Amount::new(Scenario::SETUP_ROUNDS, scenario.setup_rounds),
            extension_players: EXTENSION_SEATS,
            bank: Supply::new(&BANK, |usual| usual.bank.get(Resource::Lumber)),
            pieces: (PIECES.iter().zip(Piece::ALL))
                .map(|(count, &piece)| Supply::new(count, |usual| usual.pieces.get(piece)))
                .collect(),
            deck: (DECK.iter().zip(Card::ALL))
                .map(|(count, &card)| Supply::new(count, |usual| usual.deck.get(card)))
                .collect(),
            mechanics: MechanicAmounts {
                island_bonus: IslandBonusAmounts {
                    points: Amount::new(IslandBonus::POINTS, IslandBonus::default().points),
                },
                cloth: ClothAmounts {
                    per_village: Amount::new(ClothSpec::PER_VILLAGE, cloth.per_village),
                    store: Amount::new(ClothSpec::STORE, cloth.store),
                },
                fortresses: FortressesAmounts {
                    chips: Amount::new(FortressesSpec::CHIPS, FortressesSpec::default().chips),
                },
            },
        }
    }
}

/// How a scenario goes with an expansion. Where there is an obstacle, the figures are those without it.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ExpansionFit {
    obstacle: Option<Obstacle>,
    /// The usual goal.
    target: u8,
    highest_target: u8,
    opening_points: u8,
}

impl ExpansionFit {
    /// Nothing is dealt. It fails where `Game::create` would for any reason but an obstacle.
    pub fn of(options: &Options) -> Result<Self, Refusal> {
        let (setup, obstacle) = match options.setup() {
            Err(Refusal::Knights(KnightsRefusal::UnsuitableMap { obstacle })) => {
                (Options { expansions: None, ..options.clone() }.setup()?, Some(obstacle))
            }
            setup => (setup?, None),
        };
        let (target, highest_target) = (setup.usual_target(), setup.highest_target());
        Ok(Self { obstacle, target, highest_target, opening_points: setup.opening_points })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::game::Edition;
    use crate::scenario::{Code, ScenarioFile, check};

    /// Each amount by its dotted key in a file.
    fn amounts() -> Vec<(String, Value)> {
        let limits = json!(Limits::default());
        let mut amounts = vec![
            ("target".into(), limits["target"].clone()),
            ("setup_rounds".into(), limits["setupRounds"].clone()),
        ];
        for (mechanic, keys) in limits["mechanics"].as_object().unwrap() {
            let keys = keys.as_object().unwrap().iter();
            amounts.extend(keys.map(|(key, amount)| (format!("mechanics.{mechanic}.{key}"), amount.clone())));
        }
        amounts
    }

    #[test]
    fn each_range_is_the_one_that_a_file_is_held_to() {
        let Limits { bank, pieces, deck, .. } = Limits::default();
        let supplies = [bank].into_iter().chain(pieces).chain(deck);
        for (key, amount) in supplies.map(|supply| (supply.key.to_owned(), json!(supply))).chain(amounts()) {
            let is_refused = |value: i64| {
                let problems = check(&format!("map = 'F4 ~'\n{key} = {value}"));
                problems
                    .iter()
                    .any(|problem| problem.key == key && (value < 0 || problem.is(Code::OutOfRange)))
            };
            let [min, max] = ["min", "max"].map(|end| amount[end].as_i64().unwrap());
            assert_eq!([min - 1, min, max, max + 1].map(is_refused), [true, false, false, true], "{key}");
        }
    }

    #[test]
    fn each_default_is_the_one_that_a_file_gets() {
        for (key, amount) in amounts() {
            let header = key.rsplit_once('.').map_or_else(String::new, |(table, _)| format!("[{table}]"));
            let scenario = json!(ScenarioFile::parse(&header).unwrap().resolve(Edition::Korean).unwrap());
            assert_eq!(key.split('.').fold(&scenario, |table, key| &table[key]), &amount["default"], "{key}");
        }
    }
}
