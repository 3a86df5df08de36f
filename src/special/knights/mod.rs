//! Cities & Knights (K1 to K46, KS, KN). This file hooks it to the core, and each other file holds one part.

mod actions;
mod barbarians;
mod cards;
mod cities;
mod commodities;
mod decisions;
mod decks;
mod marching;
mod recruiting;
mod saving;
mod state;

use std::sync::Arc;

pub(crate) use barbarians::{BARBARIAN_STEPS, Forecast, best_defenders};
pub(crate) use cards::{CARDS_TAKEN, MEDICINE_COST};
pub(crate) use cities::{ABILITY_LEVEL, METROPOLIS_LEVEL, TOP_LEVEL, WALL_COST, highest_drawing_die};
pub(crate) use commodities::{BEST_RATE, COMMODITIES, RESOURCES};
pub(crate) use decks::{PROGRESS_LIMIT, ProgressCards};
pub(crate) use recruiting::{ACTIVATION_COST, BASIC, KNIGHT_COST, STRENGTHS};
pub(crate) use saving::SavedKnights;
pub use state::KnightsState;
pub(crate) use state::{Knight, Realm};

use super::{MechanicsView, SavedMechanics, Special};
use crate::board::{Hand, Hex};
use crate::game::{
    Action, Additions, EXTENSION_SEATS, ExpansionRules, Mechanic, Outlook, Pending, Piece, Play, Position,
    Refusal, Rules, Score, Scoring, Seat, SeatSet, Setup, State,
};
use crate::scenario::{Problems, Scenario};
use crate::vocabulary::{KnightsRefusal, Obstacle};

/// With more, the eight kinds together would be more than a hand can count.
const LARGEST_BANK: u8 = 40;
pub(crate) const METROPOLIS_POINTS: u8 = 2;

#[derive(Debug)]
pub struct CitiesAndKnights;

impl CitiesAndKnights {
    /// It suits a map with no mechanics but island bonuses and placed harbors, whatever the number of players (KS1).
    pub(crate) fn obstacle(scenario: &Scenario) -> Option<Obstacle> {
        let (mechanics, supplies) =
            (&scenario.mechanics, scenario.supplies(EXTENSION_SEATS, &mut Problems::default()));
        let obstacles = [
            (mechanics.fog.is_some(), Obstacle::Fog),
            (mechanics.gifts.is_some(), Obstacle::Gifts),
            (mechanics.cloth.is_some(), Obstacle::Cloth),
            (mechanics.fortresses.is_some() || mechanics.fleet.is_some(), Obstacle::Fortresses),
            (mechanics.wonders.is_some(), Obstacle::Wonders),
            (!supplies.pieces.has(Piece::City), Obstacle::NoCities),
            (!Hand::new([LARGEST_BANK; 5]).covers(supplies.bank), Obstacle::LargeBank),
        ];
        obstacles.into_iter().find_map(|(is_there, obstacle)| is_there.then_some(obstacle))
    }
}

impl ExpansionRules for CitiesAndKnights {
    fn additions(&self, rules: &Rules, has_ships: bool) -> Additions {
        let stock = if rules.players >= EXTENSION_SEATS { 18 } else { 12 };
        Additions {
            bank: Hand::new([0, 0, 0, 0, 0, stock, stock, stock]),
            dice: 1,
            target: if has_ships { 2 } else { 3 },
            opening_city: true,
        }
    }

    fn adjust_harvest(&self, position: Position, seat: Seat, hex: Hex, cards: &mut Hand) {
        position.refine(seat, hex, cards);
    }

    fn after_empty_harvest(&self, play: &mut Play, seats: SeatSet) {
        play.open_aqueducts(seats);
    }

    fn adjust_rates(&self, position: Position, seat: Seat, rates: &mut Hand) {
        *rates = position.rates_with_commodities(seat, *rates);
    }

    fn extra_hand_limit(&self, position: Position, seat: Seat) -> u8 {
        position.cards_behind_walls(seat)
    }

    fn fallen_city_refusal(&self) -> Refusal {
        KnightsRefusal::FallenCityFirst.into()
    }

    fn deciders(&self, position: Position) -> Option<SeatSet> {
        position.question().map(|question| position.asked(question))
    }

    fn can_ask(&self, position: Position, pending: Pending, is_next: bool) -> bool {
        matches!(pending, Pending::Knights(question) if position.can_ask(question, is_next))
    }

    fn start_turn(&self, state: &mut State) {
        state.expansion.forget_turn();
    }
}

impl Mechanic for CitiesAndKnights {
    fn lay_out(&self, play: &mut Play) -> Result<(), Refusal> {
        play.state.expansion.decks.shuffled = ProgressCards::boxed();
        // On a desert the robber can wait in its place, since it blocks nothing there (KS9).
        let would_block =
            play.state.robber.hex().is_some_and(|hex| play.state.map.face(hex).number.is_some());
        if play.setup.has_ships() || would_block {
            play.state.bench_markers();
        }
        Ok(())
    }

    fn forbid(&self, position: Position, seat: Seat, action: Action) -> Option<Refusal> {
        match action {
            Action::EndTurn => KnightsRefusal::TooManyProgressCards { limit: PROGRESS_LIMIT }
                .unless(!position.is_over_progress_limit(seat))
                .err(),
            Action::Pick { resource } => commodities::require_resource(resource).err(),
            _ => None,
        }
    }

    fn list(&self, position: Position, seat: Seat, actions: &mut Vec<Action>) {
        position.list_knights_actions(seat, actions);
    }

    fn check_action(&self, position: Position, seat: Seat, action: Action) -> Option<Result<(), Refusal>> {
        position.check_knights_action(seat, action)
    }

    fn perform(&self, play: &mut Play, seat: Seat, action: Action) -> Result<(), Refusal> {
        play.perform_knights_action(seat, action)
    }

    fn after_roll(&self, play: &mut Play, [red, _]: [u8; 2]) -> Result<(), Refusal> {
        play.roll_event(red)
    }

    fn replace_seven(&self, play: &mut Play) -> bool {
        !play.state.expansion.attacked
    }
}

impl Position<'_> {
    /// The points of metropolises, as Defender, of face-up cards and of the merchant (K45).
    fn knights_points(self, seat: Seat) -> [u8; 4] {
        let metropolises = self.state.expansion.metropolises.into_iter().flatten();
        let held = metropolises.filter(|&corner| self.player(seat).cities.contains(corner));
        let has_merchant = self.state.expansion.merchant.is_some_and(|(owner, _)| owner == seat);
        let realm = self.realm(seat);
        [
            METROPOLIS_POINTS * held.count() as u8,
            realm.defender,
            realm.point_cards().count() as u8,
            has_merchant.into(),
        ]
    }
}

fn enter_points(points: [u8; 4], score: &mut Score) {
    [score.metropolises, score.defender, score.progress, score.merchant] = points.map(Some);
}

impl Scoring for CitiesAndKnights {
    fn points(&self, position: Position, seat: Seat) -> u8 {
        position.knights_points(seat).into_iter().fold(0, u8::saturating_add)
    }

    fn enter(&self, position: Position, seat: Seat, score: &mut Score) {
        enter_points(position.knights_points(seat), score);
    }
}

impl Special for CitiesAndKnights {
    fn scoring(self: Arc<Self>) -> Option<Arc<dyn Scoring>> {
        Some(self)
    }

    /// Defender points never run out.
    fn adjust_best_score(&self, _: &Setup, best: &mut Score) {
        enter_points([3 * METROPOLIS_POINTS, u8::MAX, 2, 1], best);
    }

    /// A game sees about one attack repelled by a sole defender for each player.
    fn adjust_outlook(&self, setup: &Setup, outlook: &mut Outlook) {
        outlook.contested = outlook.contested.saturating_sub(u8::MAX.into());
        outlook.divided += usize::from(setup.rules.players);
    }

    /// The opening city's second point.
    fn opening_points(&self) -> u8 {
        1
    }

    /// It has secrets, so `seat` shows it.
    fn show(&self, _: Position, _: &mut MechanicsView) {}

    fn save(&self, position: Position, saved: &mut SavedMechanics) {
        saved.cities_and_knights = Some(SavedKnights::of(position));
    }

    fn restore(&self, setup: &Setup, state: &mut State, saved: &SavedMechanics) -> Result<(), Refusal> {
        let saved = saved.cities_and_knights.as_ref();
        saved.ok_or_else(|| Refusal::bad_position("Cities & Knights is missing"))?.restore(setup, state)
    }
}
