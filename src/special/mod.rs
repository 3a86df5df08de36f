//! One module for each special rule. A scenario switches them on, and the core calls their hooks.

mod cloth;
mod development;
mod fleet;
mod fog;
mod fortresses;
mod gifts;
mod island_bonus;
pub(crate) mod knights;
mod line;
mod placed_harbors;
mod wonders;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use cloth::{CLOTH_PER_POINT, Cloth, ClothSpec, ClothState};
pub use cloth::{ClothView, VillageView};
pub(crate) use development::DevelopmentCards;
pub(crate) use fleet::Fleet;
pub use fleet::FleetSpec;
pub(crate) use fog::Fog;
pub use fog::FogView;
pub use fortresses::{AttackOdds, FortressView};
pub(crate) use fortresses::{Fortresses, FortressesSpec};
pub use gifts::{GiftKind, GiftView};
pub(crate) use gifts::{Gifts, GiftsSpec, GiftsState};
pub(crate) use island_bonus::IslandBonus;
pub use island_bonus::{ChipStack, IslandBonusView};
pub use knights::{CitiesAndKnights, KnightsState as ExpansionState};
pub(crate) use line::{Line, LineSpec};
pub(crate) use placed_harbors::PlacedHarbors;
pub use placed_harbors::PlacedHarborsView;
pub(crate) use wonders::{Claim, WONDER_LEVELS, Wonders, WondersSpec};
pub use wonders::{WonderView, WondersView};
#[cfg(any(target_arch = "wasm32", feature = "internals"))]
pub(crate) use {cloth::MAX_VILLAGES, gifts::MAX_GIFT_CARDS, line::LONGEST_LINE};

use crate::board::{Blueprint, Corner, CornerName, CornerSet, Harbors, Map};
use crate::game::{
    ArrangedPlayer, Arrangement, Expansion, ExpansionRules, Key, MAX_SEATS, Mechanic, Outlook, Position,
    Refusal, Rules, Score, Scoring, Seat, SeatSet, Setup, State,
};
use crate::scenario::{Code, Problems, Scenario};
use crate::vocabulary::KnightsRefusal;

/// The `[mechanics]` tables of a scenario.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct MechanicSpecs {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub island_bonus: Option<IslandBonus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fog: Option<Fog>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gifts: Option<GiftsSpec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cloth: Option<ClothSpec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fleet: Option<FleetSpec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fortresses: Option<FortressesSpec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wonders: Option<WondersSpec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placed_harbors: Option<PlacedHarbors>,
}

/// The mechanics' share of the state. What a scenario does not use stays empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SpecialState {
    /// The settlements that earned an island bonus.
    pub bonus_corners: CornerSet,
    pub gifts: GiftsState,
    pub cloth: ClothState,
    pub fortress_chips: [u8; MAX_SEATS],
    pub warships: [u8; MAX_SEATS],
    pub claims: [Option<Claim>; MAX_SEATS],
    /// Those of the pool that are not yet on the board.
    pub spare_harbors: Harbors,
    pub redeal_votes: SeatSet,
}

/// The mechanics' pieces, all of them public. Null where the scenario does without.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MechanicsView {
    /// The chips for settling foreign land.
    pub island_bonus: Option<IslandBonusView>,
    /// The hexes still hidden.
    pub fog: Option<FogView>,
    /// The gifts not yet taken.
    pub gifts: Option<Vec<GiftView>>,
    /// The villages and their cloth.
    pub cloth: Option<ClothView>,
    /// The track of the fleet, which is at `board.pirate`.
    pub fleet: Option<FleetSpec>,
    /// By seat.
    pub fortresses: Option<Vec<FortressView>>,
    /// The wonders, and who is building them.
    pub wonders: Option<WondersView>,
    /// The harbors that the players place before set-up.
    pub placed_harbors: Option<PlacedHarborsView>,
}

/// The mechanics' share of a save.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SavedMechanics {
    #[serde(skip_serializing_if = "Option::is_none")]
    island_bonuses: Option<Vec<CornerName>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gifts: Option<Vec<GiftView>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    villages: Option<Vec<cloth::SavedVillage>>,
    /// By seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    fortress_chips: Option<Vec<u8>>,
    /// By seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    wonders: Option<Vec<Option<Claim>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    redeal_votes: Option<SeatSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cities_and_knights: Option<knights::SavedKnights>,
}

/// What the mechanics take from the box, beyond the opening pieces.
#[derive(Default)]
pub(crate) struct SupplyNeeds {
    /// Of each player's.
    pub settlements: usize,
    pub ships: usize,
    /// Of the deck.
    pub cards: usize,
}

/// What a mechanic does outside of play: showing, saving and arranging its pieces.
#[allow(unused_variables)]
trait Special: Mechanic {
    /// `Some(self)` if its pieces are worth points.
    fn scoring(self: Arc<Self>) -> Option<Arc<dyn Scoring>> {
        None
    }

    fn add_needs(&self, needs: &mut SupplyNeeds) {}

    /// Adds the most that it could give one player, or takes away what it rules out.
    fn adjust_best_score(&self, setup: &Setup, best: &mut Score) {}

    /// Adjusts what a game is likely to give, which begins as all that the best score allows.
    fn adjust_outlook(&self, setup: &Setup, outlook: &mut Outlook) {}

    /// The points of what it gives each player before the first turn.
    fn opening_points(&self) -> u8 {
        0
    }

    /// Adds its share of the state, as far as that can change after set-up and does not follow from the pieces.
    fn add_to_key(&self, state: &State, key: Key) -> Key {
        key
    }

    fn show(&self, position: Position, view: &mut MechanicsView);

    fn save(&self, position: Position, saved: &mut SavedMechanics) {}

    /// Runs once the players' pieces and cards are in place, and refuses only what would break it.
    fn restore(&self, setup: &Setup, state: &mut State, saved: &SavedMechanics) -> Result<(), Refusal> {
        Ok(())
    }

    /// Adjusts where the seat could have a building at some point in the game.
    fn adjust_possible_sites(&self, seat: Seat, sites: &mut CornerSet) {}

    fn before_arranging(&self, setup: &Setup, state: &mut State, seat: Seat, placed: &ArrangedPlayer) {}

    fn after_arranging(&self, setup: &Setup, state: &mut State) -> Result<(), Refusal> {
        Ok(())
    }
}

/// The mechanics of one game, with their places resolved.
#[derive(Debug)]
pub struct Mechanics {
    pub island_bonus: Option<Arc<IslandBonus>>,
    pub fog: Option<Arc<Fog>>,
    pub gifts: Option<Arc<Gifts>>,
    pub cloth: Option<Arc<Cloth>>,
    pub fleet: Option<Arc<Fleet>>,
    pub fortresses: Option<Arc<Fortresses>>,
    pub wonders: Option<Arc<Wonders>>,
    pub placed_harbors: Option<Arc<PlacedHarbors>>,
    pub cities_and_knights: Option<Arc<CitiesAndKnights>>,
    development: Option<DevelopmentCards>,
    in_use: Vec<Arc<dyn Special>>,
    scoring: Vec<Arc<dyn Scoring>>,
    expansion: Option<Arc<dyn ExpansionRules>>,
}

fn register<M: Special + 'static>(mechanic: Option<M>, in_use: &mut Vec<Arc<dyn Special>>) -> Option<Arc<M>> {
    mechanic.map(Arc::new).inspect(|mechanic| in_use.push(mechanic.clone()))
}

impl Mechanics {
    /// Refuses an expansion that cannot be played on the map.
    pub(crate) fn admit(scenario: &Scenario, rules: &Rules) -> Result<(), Refusal> {
        let obstacle =
            rules.expansion.and_then(|Expansion::CitiesAndKnights| CitiesAndKnights::obstacle(scenario));
        obstacle.map_or(Ok(()), |obstacle| Err(KnightsRefusal::UnsuitableMap { obstacle }.into()))
    }

    pub(crate) fn new(
        scenario: &Scenario,
        rules: &Rules,
        board: &Blueprint,
        problems: &mut Problems,
    ) -> Self {
        let specs = &scenario.mechanics;
        specs.check_combination(board, scenario.has_ships(board), problems);
        let colors = scenario.colors(rules.players);
        let mut all = vec![];
        let knights = register(rules.expansion.map(|Expansion::CitiesAndKnights| CitiesAndKnights), &mut all);
        Self {
            island_bonus: register(specs.island_bonus.map(|spec| spec.checked(problems)), &mut all),
            fog: register(specs.fog, &mut all),
            gifts: register(specs.gifts.as_ref().map(|spec| Gifts::new(spec, board, problems)), &mut all),
            cloth: register(specs.cloth.as_ref().map(|spec| Cloth::new(spec, board, problems)), &mut all),
            fleet: register(specs.fleet.as_ref().map(|spec| Fleet::new(spec, board, problems)), &mut all),
            fortresses: register(
                specs.fortresses.as_ref().map(|spec| Fortresses::new(spec, &colors, board, problems)),
                &mut all,
            ),
            wonders: register(
                specs.wonders.as_ref().map(|spec| Wonders::new(spec, board, problems)),
                &mut all,
            ),
            placed_harbors: register(specs.placed_harbors, &mut all),
            scoring: all.iter().cloned().filter_map(Special::scoring).collect(),
            in_use: all,
            expansion: knights.clone().map(|knights| knights as Arc<dyn ExpansionRules>),
            // Progress cards take their place (K1).
            development: knights.is_none().then(|| DevelopmentCards::new(scenario, rules)),
            cities_and_knights: knights,
        }
    }

    #[inline]
    pub(crate) fn hooks(&self) -> impl Iterator<Item = &dyn Mechanic> {
        self.in_use.iter().map(|mechanic| &**mechanic as &dyn Mechanic)
    }

    #[inline]
    pub(crate) fn development(&self) -> Option<&DevelopmentCards> {
        self.development.as_ref()
    }

    #[inline]
    pub(crate) fn scoring(&self) -> &[Arc<dyn Scoring>] {
        &self.scoring
    }

    #[inline]
    pub(crate) fn expansion(&self) -> Option<&dyn ExpansionRules> {
        self.expansion.as_deref()
    }

    pub(crate) fn needs(&self) -> SupplyNeeds {
        let mut needs = SupplyNeeds::default();
        self.in_use.iter().for_each(|mechanic| mechanic.add_needs(&mut needs));
        needs
    }

    pub(crate) fn adjust_outlook(&self, setup: &Setup, outlook: &mut Outlook) {
        self.in_use.iter().for_each(|mechanic| mechanic.adjust_outlook(setup, outlook));
    }

    pub(crate) fn opening_points(&self) -> u8 {
        self.in_use.iter().map(|mechanic| mechanic.opening_points()).sum()
    }

    pub(crate) fn adjust_best_score(&self, setup: &Setup, best: &mut Score) {
        self.in_use.iter().for_each(|mechanic| mechanic.adjust_best_score(setup, best));
    }

    #[inline]
    pub(crate) fn add_to_key(&self, state: &State, key: Key) -> Key {
        self.in_use.iter().fold(key, |key, mechanic| mechanic.add_to_key(state, key))
    }

    pub(crate) fn show(&self, position: Position) -> MechanicsView {
        let mut view = MechanicsView::default();
        self.in_use.iter().for_each(|mechanic| mechanic.show(position, &mut view));
        view
    }

    pub(crate) fn save(&self, position: Position) -> SavedMechanics {
        let mut saved = SavedMechanics::default();
        self.in_use.iter().for_each(|mechanic| mechanic.save(position, &mut saved));
        saved
    }

    pub(crate) fn restore(
        &self,
        setup: &Setup,
        state: &mut State,
        saved: &SavedMechanics,
    ) -> Result<(), Refusal> {
        self.refuse_foreign_pieces(state)?;
        self.in_use.iter().try_for_each(|mechanic| mechanic.restore(setup, state, saved))
    }

    pub(crate) fn can_ever_settle(&self, map: &Map, seat: Seat, corner: Corner) -> bool {
        let mut sites = map.sites;
        self.in_use.iter().for_each(|mechanic| mechanic.adjust_possible_sites(seat, &mut sites));
        sites.contains(corner)
    }

    pub(crate) fn before_arranging(
        &self,
        setup: &Setup,
        state: &mut State,
        seat: Seat,
        placed: &ArrangedPlayer,
    ) {
        state.special.cloth.held[seat.index()] = placed.cloth.unwrap_or(0);
        state.special.warships[seat.index()] = placed.warships.unwrap_or(0);
        self.in_use.iter().for_each(|mechanic| mechanic.before_arranging(setup, state, seat, placed));
    }

    pub(crate) fn after_arranging(
        &self,
        setup: &Setup,
        state: &mut State,
        arrangement: &Arrangement,
    ) -> Result<(), Refusal> {
        self.refuse_foreign_pieces(state)?;
        state.arrange_knights(setup, arrangement)?;
        self.in_use.iter().try_for_each(|mechanic| mechanic.after_arranging(setup, state))
    }

    fn refuse_foreign_pieces(&self, state: &State) -> Result<(), Refusal> {
        let (special, none) = (&state.special, [0; MAX_SEATS]);
        Refusal::possible_if(
            special.cloth.held == none || self.cloth.is_some(),
            "this scenario has no cloth",
        )?;
        let has_no_warships = special.warships == none;
        Refusal::possible_if(has_no_warships || self.fortresses.is_some(), "this scenario has no warships")
    }
}

impl MechanicSpecs {
    fn check_combination(&self, board: &Blueprint, has_ships: bool, problems: &mut Problems) {
        let endings =
            [self.cloth.is_some(), self.fortresses.is_some() || self.fleet.is_some(), self.wonders.is_some()];
        if endings.into_iter().filter(|&is_on| is_on).count() > 1 {
            let message = "Cloth, fortresses and wonders each bring an ending: keep one of them";
            problems.report("mechanics", Code::TwoEndings, message);
        }
        if self.fleet.is_some() != self.fortresses.is_some() {
            problems.report(
                "mechanics",
                Code::FleetWithoutFortresses,
                "The fleet and the fortresses go together: add the other",
            );
        }
        if !has_ships && (self.gifts.is_some() || self.cloth.is_some() || self.fortresses.is_some()) {
            problems.report(
                "ships",
                Code::NeedsShips,
                "Gifts, cloth and fortresses are reached by ship: set ships = true",
            );
        }
        if self.fog.is_none() && !board.fogged.is_empty() {
            problems.report("map", Code::FogWithoutMechanic, "The map has ? cells: add [mechanics.fog]");
        }
    }
}
