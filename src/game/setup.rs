//! All that stays the same for a whole game.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{
    Additions, Cards, Color, Edition, Expansion, ExpansionRules, HouseRules, MAX_SEATS, MIN_SEATS, Mechanic,
    Piece, Refusal, Seat, SeatSet,
};
use crate::board::{Blueprint, CornerSet, Grid, Hand};
use crate::scenario::supplies::Supplies;
use crate::scenario::{Code, Problems, Scenario, ScenarioId};
use crate::special::{DevelopmentCards, Mechanics, SupplyNeeds};
use crate::tally::Tally;
use crate::vocabulary::RuleFlags;

pub(crate) const TARGETS: RangeInclusive<u8> = 3..=30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    #[default]
    Printed,
    Variable,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum DiceKind {
    #[default]
    Random,
    Deck,
    Manual,
}

/// What the table chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Rules {
    /// `None` for a scenario from a file.
    pub built_in: Option<ScenarioId>,
    pub players: u8,
    pub edition: Edition,
    pub layout: Layout,
    pub dice: DiceKind,
    pub target: u8,
    /// By seat, a goal that takes the target's place (H3).
    #[serde(default, skip_serializing_if = "are_all_none")]
    pub own_targets: [Option<u8>; MAX_SEATS],
    #[serde(default, skip_serializing_if = "HouseRules::is_default")]
    pub house_rules: HouseRules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expansion: Option<Expansion>,
}

fn are_all_none(targets: &[Option<u8>; MAX_SEATS]) -> bool {
    targets.iter().all(Option::is_none)
}

impl Rules {
    /// For a file's printed board, with every other choice at its default.
    pub(crate) fn new(players: u8, edition: Edition, target: u8) -> Self {
        Self {
            built_in: None,
            players,
            edition,
            layout: Layout::default(),
            dice: DiceKind::default(),
            target,
            own_targets: [None; MAX_SEATS],
            house_rules: HouseRules::default(),
            expansion: None,
        }
    }

    /// The points with which this seat wins.
    #[inline]
    pub fn target_of(&self, seat: Seat) -> u8 {
        self.own_targets[seat.index()].unwrap_or(self.target)
    }

    fn check_ranges(&self) -> Result<(), Refusal> {
        let mut targets = self.own_targets.iter().flatten().chain([&self.target]);
        Refusal::BadTarget { min: *TARGETS.start(), max: *TARGETS.end() }
            .unless(targets.all(|target| TARGETS.contains(target)))?;
        let limits = HouseRules::HAND_LIMITS;
        Refusal::BadHandLimit { min: *limits.start(), max: *limits.end() }
            .unless(limits.contains(&self.house_rules.hand_limit))
    }
}

#[derive(Debug)]
pub struct Setup {
    pub rules: Rules,
    pub scenario: Scenario,
    pub board: Blueprint,
    pub mechanics: Mechanics,
    /// Each player's pieces.
    pub supply: Tally<Piece>,
    pub bank: Hand,
    pub deck: Cards,
    pub(crate) flags: RuleFlags,
    pub(crate) additions: Additions,
    /// What each player's buildings are worth when the set-up ends.
    pub(crate) opening_points: u8,
    /// Corners that close a chain of ships as a building would.
    pub(crate) anchors: CornerSet,
    /// Every view shows it, and it takes several looks at the whole board.
    pub(super) highest_target: OnceLock<u8>,
}

impl Setup {
    /// Resolves the scenario's places. Whether it makes a good game is `scenario::check`'s concern.
    pub fn new(scenario: Scenario, rules: Rules) -> Result<Self, Refusal> {
        let seats = usize::from(rules.players);
        if !(MIN_SEATS..=MAX_SEATS).contains(&seats) || !scenario.players.contains(&rules.players) {
            return Err(Refusal::BadPlayerCount { allowed: scenario.players });
        }
        rules.check_ranges()?;
        Mechanics::admit(&scenario, &rules)?;

        let mut problems = Problems::default();
        let Some(board) = scenario.blueprint(rules.edition, &mut problems) else {
            return Err(problems.into());
        };
        let mechanics = Mechanics::new(&scenario, &rules, &board, &mut problems);
        let Supplies { pieces: mut supply, bank, .. } = scenario.supplies(rules.players, &mut problems);
        if !scenario.has_ships(&board) {
            supply -= Tally::of(Piece::Ship, supply.get(Piece::Ship));
        }
        let has_ships = supply.has(Piece::Ship);
        let additions = mechanics.expansion().map(|it| it.additions(&rules, has_ships)).unwrap_or_default();
        let deck = mechanics.development().map_or(Cards::EMPTY, |cards| cards.boxed);
        let deck = mechanics.hooks().fold(deck, |deck, mechanic| mechanic.deck(&rules, deck));
        let opening_points = scenario.setup_rounds.saturating_add(mechanics.opening_points());
        let anchors =
            mechanics.hooks().fold(CornerSet::EMPTY, |all, mechanic| all | mechanic.closing_corners());
        let setup = Self {
            rules,
            scenario,
            board,
            mechanics,
            supply,
            bank: bank + additions.bank,
            deck,
            additions,
            opening_points,
            anchors,
            highest_target: OnceLock::new(),
            flags: rules.edition.flags(),
        };
        setup.check_supplies(&mut problems);
        problems.into_result()?;
        Ok(setup)
    }

    /// The opening settlements and the mechanics must find their pieces and cards in the box.
    fn check_supplies(&self, problems: &mut Problems) {
        let SupplyNeeds { settlements, ships, cards } = self.mechanics.needs();
        let rounds = self.scenario.setup_rounds.min(*Scenario::SETUP_ROUNDS.end());
        let mut require = |key: &str, held: u8, needed: usize| {
            if usize::from(held) < needed {
                let message = format_args!("This scenario needs at least {needed} in {key}");
                problems.report(key, Code::SupplyShort, message);
            }
        };
        require("pieces.settlements", self.supply.get(Piece::Settlement), usize::from(rounds) + settlements);
        if self.has_ships() {
            require("pieces.ships", self.supply.get(Piece::Ship), ships);
        }
        require("deck", self.deck.total(), cards);
    }

    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.board.grid
    }

    #[inline]
    pub(crate) fn hooks(&self) -> impl Iterator<Item = &dyn Mechanic> {
        self.mechanics.hooks()
    }

    #[inline]
    pub(crate) fn development(&self) -> Option<&DevelopmentCards> {
        self.mechanics.development()
    }

    #[inline]
    pub(crate) fn expansion(&self) -> Option<&dyn ExpansionRules> {
        self.mechanics.expansion()
    }

    /// The goal, unless the table chooses another.
    pub(crate) fn usual_target(&self) -> u8 {
        let raised = self.scenario.target.saturating_add(self.additions.target);
        raised.min(self.scenario.target.max(*TARGETS.end()))
    }

    /// What a scenario must ask for to make this game's goal its usual one.
    pub(crate) fn target_before_additions(&self) -> u8 {
        self.rules.target.saturating_sub(self.additions.target).max(*TARGETS.start())
    }

    pub fn has_largest_army(&self) -> bool {
        self.development().is_some_and(|cards| cards.largest_army)
    }

    /// One card of each kind that the game has.
    pub(crate) fn one_of_each(&self) -> Hand {
        self.bank - self.bank.saturating_sub(Hand::new([1; 8]))
    }

    pub(crate) fn require_kinds(&self, cards: Hand) -> Result<(), Refusal> {
        Refusal::NotInScenario.unless(cards.kinds().all(|kind| self.bank.has(kind)))
    }

    #[inline]
    pub fn has_ships(&self) -> bool {
        self.supply.has(Piece::Ship)
    }

    pub fn has_variable_layout(&self) -> bool {
        !self.board.shuffles.is_empty() || !self.board.dealt.is_empty()
    }

    #[inline]
    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + ExactSizeIterator + use<> {
        (0..self.rules.players).map(Seat)
    }

    #[inline]
    pub fn all_seats(&self) -> SeatSet {
        SeatSet::first(self.rules.players)
    }

    pub(crate) fn require_seat(&self, seat: Seat) -> Result<(), Refusal> {
        Refusal::BadSeat.unless(seat.0 < self.rules.players)
    }

    /// The seat `steps` places clockwise.
    #[inline]
    pub(crate) fn seat_after(&self, seat: Seat, steps: u8) -> Seat {
        Seat((seat.0 + steps) % self.rules.players)
    }

    /// Clockwise, starting with `first`.
    #[inline]
    pub(crate) fn in_order(&self, first: Seat) -> impl DoubleEndedIterator<Item = Seat> {
        (0..self.rules.players).map(move |steps| self.seat_after(first, steps))
    }

    /// The colour by which the scenario knows each seat.
    pub(crate) fn colors(&self) -> Vec<Color> {
        self.scenario.colors(self.rules.players)
    }
}
