//! What a caller chooses when a game begins.

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::game::{Color, DiceKind, Edition, Expansion, HouseRules, Layout, Refusal, Rules, Seat, Setup};
use crate::generator::Generator;
use crate::scenario::{ScenarioFile, ScenarioId, check_setup};
use crate::seat::{Captain, Level, Profile};
use crate::strict;

pub(crate) const MAX_NAME_CHARACTERS: usize = 24;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Options {
    #[cfg_attr(feature = "typescript", ts(inline))]
    pub scenario: ScenarioSource,
    #[cfg_attr(feature = "typescript", ts(inline))]
    pub players: Players,
    pub layout: Option<Layout>,
    /// Keeps equal numbers off neighbouring hexes, wherever numbers are shuffled or dealt.
    pub equal_numbers_apart: Option<bool>,
    pub starts: Option<Starts>,
    pub edition: Option<Edition>,
    pub dice: Option<DiceKind>,
    pub target: Option<u8>,
    #[cfg_attr(feature = "typescript", ts(type = "number", optional))]
    pub seed: Option<u64>,
    pub first: Option<Seat>,
    #[serde(rename = "houseRules")]
    #[cfg_attr(feature = "typescript", ts(type = "Partial<HouseRules>", optional))]
    pub house_rules: Option<HouseRules>,
    pub expansions: Option<Vec<Expansion>>,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(untagged))]
pub enum ScenarioSource {
    BuiltIn(ScenarioId),
    File { toml: String },
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(untagged))]
pub enum Players {
    Count(usize),
    Listed(Vec<PlayerOptions>),
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct PlayerOptions {
    pub name: Option<String>,
    pub color: Option<Color>,
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub bot: Option<Level>,
    /// This seat's own goal, in place of the table's.
    pub target: Option<u8>,
    pub captain: Option<Captain>,
}

/// What is left out stays as it is. A null `bot` hands the seat to a human.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct PlayerChange {
    pub name: Option<String>,
    #[serde(default, deserialize_with = "present")]
    #[cfg_attr(feature = "typescript", ts(type = "Level | null", optional))]
    pub bot: Option<Option<Level>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Starts {
    Placed,
    Printed,
}

fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<Level>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

// These two are read by hand because an untagged enum would not say what was wrong.

impl<'de> Deserialize<'de> for ScenarioSource {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        match (&value, value["toml"].as_str()) {
            (Value::String(_), _) => strict::read(&value).map(Self::BuiltIn).map_err(Error::custom),
            (_, Some(toml)) => Ok(Self::File { toml: toml.to_owned() }),
            _ => Err(Error::custom("scenario is an id, or an object with the text in `toml`")),
        }
    }
}

impl<'de> Deserialize<'de> for Players {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let players = if value.is_array() {
            strict::read(&value).map(Self::Listed)
        } else {
            strict::read(&value).map(Self::Count)
        };
        players.map_err(Error::custom)
    }
}

pub(super) fn check_name(name: &str) -> Result<(), Refusal> {
    Refusal::NameTooLong { limit: MAX_NAME_CHARACTERS }.unless(name.chars().count() <= MAX_NAME_CHARACTERS)
}

pub(super) fn check_profiles(profiles: &[Profile]) -> Result<(), Refusal> {
    profiles.iter().enumerate().try_for_each(|(index, Profile { name, color, .. })| {
        Refusal::ColorTaken { color: *color }
            .unless(profiles[..index].iter().all(|other| other.color != *color))?;
        check_name(name)
    })
}

impl Options {
    /// Every choice left at its default.
    pub fn new(scenario: ScenarioSource, players: usize) -> Self {
        let players = Players::Count(players);
        Self {
            scenario,
            players,
            layout: None,
            equal_numbers_apart: None,
            starts: None,
            edition: None,
            dice: None,
            target: None,
            seed: None,
            first: None,
            house_rules: None,
            expansions: None,
        }
    }

    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn setup(&self) -> Result<Setup, Refusal> {
        let players = match &self.players {
            Players::Count(count) => *count,
            Players::Listed(players) => players.len(),
        };
        let (built_in, text) = match &self.scenario {
            ScenarioSource::BuiltIn(id) => (Some(*id), id.toml(players)?),
            ScenarioSource::File { toml } => (None, &toml[..]),
        };
        let (file, edition) = (ScenarioFile::parse(text)?, self.edition.unwrap_or_default());
        let mut scenario = file.resolve(edition)?;
        if self.equal_numbers_apart == Some(true) {
            scenario.numbers.equal_apart = Some(true);
        }
        let rules = Rules {
            built_in,
            players: players.try_into().unwrap_or(u8::MAX),
            edition,
            layout: self.layout.unwrap_or_default(),
            dice: self.dice.unwrap_or_default(),
            target: self.target.unwrap_or(scenario.target),
            own_targets: std::array::from_fn(|seat| match &self.players {
                Players::Listed(players) => players.get(seat)?.target,
                Players::Count(_) => None,
            }),
            house_rules: self.house_rules.unwrap_or_default(),
            expansion: self.expansions.iter().flatten().next().copied(),
        };
        // The tests check the built-in boards, so only a player's file needs it here.
        let checked =
            |setup| if built_in.is_some() { Ok(setup) } else { Ok(check_setup(&setup).map(|()| setup)?) };
        let mut setup = Setup::new(scenario, rules).and_then(checked).map_err(|refusal| match refusal {
            Refusal::BadScenario { problems } => file.locate_in(edition, problems).into(),
            other => other,
        })?;
        setup.rules.target = self.target.unwrap_or(setup.usual_target());

        let is_printed = rules.layout == Layout::Printed;
        Refusal::NoVariableLayout.unless(is_printed || setup.has_variable_layout())?;
        Refusal::NoPrintedStarts
            .unless(!self.printed_starts() || (is_printed && !setup.scenario.starts.is_empty()))?;
        self.first.map(|first| setup.require_seat(first)).transpose()?;
        Ok(setup)
    }

    pub(super) fn printed_starts(&self) -> bool {
        self.starts == Some(Starts::Printed)
    }

    pub(super) fn generator(&self) -> Result<Generator, Refusal> {
        let unavailable =
            |error| Refusal::BadInput { detail: format!("pass a seed, for none can be drawn here: {error}") };
        self.seed.map_or_else(
            || Generator::from_entropy().map_err(unavailable),
            |seed| Ok(Generator::seeded(seed)),
        )
    }

    /// A seat with no colour chosen gets its usual one, or else one that is left.
    pub(super) fn profiles(&self, setup: &Setup) -> Result<Vec<Profile>, Refusal> {
        let chosen = match &self.players {
            Players::Count(count) => vec![PlayerOptions::default(); *count],
            Players::Listed(players) => players.clone(),
        };
        let usual = setup.colors();
        let is_chosen = |color| chosen.iter().any(|player| player.color == Some(color));
        let is_kept =
            |color| chosen.iter().zip(&usual).any(|(player, &own)| player.color.is_none() && own == color);
        let mut spare = Color::ALL.into_iter().filter(|&color| !is_chosen(color) && !is_kept(color));
        let mut profiles = vec![];
        for (player, &own) in chosen.iter().zip(&usual) {
            let color =
                player.color.or_else(|| is_chosen(own).then(|| spare.next()).flatten()).unwrap_or(own);
            let name = player.name.clone().unwrap_or_else(|| format!("{color:?}"));
            profiles.push(Profile { name, color, bot: player.bot, captain: player.captain });
        }
        check_profiles(&profiles).map(|()| profiles)
    }
}
