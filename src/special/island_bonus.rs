//! Each player's first settlement in an area foreign to them earns chips (S23, S24).

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{MechanicsView, SavedMechanics, Special};
use crate::board::{Corner, CornerName, Hex, HexSet, Role};
use crate::game::{
    Arrival, Event, Mechanic, Outlook, Piece, Play, Position, Refusal, Score, Seat, Setup, State,
};
use crate::scenario::Problems;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct IslandBonus {
    pub points: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct IslandBonusView {
    /// The chips for a seat's first settlement in each foreign region.
    pub points: u8,
    /// The buildings that stand on chips.
    pub chips: Vec<ChipStack>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ChipStack {
    /// The building's corner.
    pub at: CornerName,
    /// Its owner.
    pub seat: Seat,
}

impl Default for IslandBonus {
    fn default() -> Self {
        Self { points: 2 }
    }
}

impl IslandBonus {
    pub(crate) const POINTS: RangeInclusive<u8> = 1..=5;

    pub(super) fn checked(self, problems: &mut Problems) -> Self {
        problems.require_range("mechanics.island-bonus.points", self.points, Self::POINTS);
        self
    }

    /// The chips that a settlement of the seat's on `corner` earns after set-up. Home needs no
    /// record: it is wherever the seat has already built.
    pub fn chips_for(&self, position: Position, seat: Seat, corner: Corner) -> u8 {
        let (map, grid) = (&position.state.map, position.grid());
        let region_of = |&hex: &Hex| map.tile(hex).region;
        let others = position.player(seat).buildings.without(corner);
        let is_new = |region| {
            others.iter().all(|other| grid.hexes_at(other).iter().all(|hex| region_of(hex) != region))
        };
        let hexes = grid.hexes_at(corner);
        let pays = |(index, hex): &(usize, &Hex)| {
            matches!(map.tile(**hex).role, Role::Foreign | Role::StartOrForeign)
                && hexes[..*index].iter().all(|earlier| region_of(earlier) != region_of(hex))
                && is_new(region_of(hex))
        };
        self.points * hexes.iter().enumerate().filter(pays).count() as u8
    }

    /// What the printed islands could pay one player, with one more island on each of `dealt`.
    fn most_chips(&self, setup: &Setup, dealt: HexSet) -> u8 {
        let (board, map) = (&setup.board, setup.board.outline());
        let tiles = || board.grid.all_hexes().map(|hex| map.tile(hex));
        let paying = tiles().filter(|tile| matches!(tile.role, Role::Foreign | Role::StartOrForeign));
        let regions = (paying.map(|tile| tile.region).collect::<HexSet>() | dealt).len();
        let one_is_home = tiles().all(|tile| tile.role != Role::Start);
        let buildings = setup.supply.get(Piece::Settlement) + setup.supply.get(Piece::City);
        // A corner touches at most three regions.
        let within_reach = 3 * usize::from(buildings - setup.scenario.setup_rounds);
        let bonuses = regions.saturating_sub(one_is_home.into()).min(within_reach) as u8;
        bonuses.saturating_mul(self.points)
    }
}

impl Mechanic for IslandBonus {
    fn after_arrival(&self, play: &mut Play, seat: Seat, arrival: Arrival) -> Result<(), Refusal> {
        let Arrival::Settlement(corner) = arrival else { return Ok(()) };
        let chips = self.chips_for(play.position(), seat, corner);
        if chips > 0 && !play.state.in_setup() {
            play.state.special.bonus_corners.insert(corner);
            let player = play.state.player_mut(seat);
            player.chips = player.chips.saturating_add(chips);
            let at = play.grid().corner_name(corner);
            play.emit(|| Event::IslandSettled { seat, at, chips });
        }
        Ok(())
    }
}

impl Special for IslandBonus {
    /// Each dealt hex might be an island of its own.
    fn adjust_best_score(&self, setup: &Setup, best: &mut Score) {
        best.chips = best.chips.saturating_add(self.most_chips(setup, setup.board.dealt));
    }

    /// On a dealt map, a player can count on one island beside their own.
    fn adjust_outlook(&self, setup: &Setup, outlook: &mut Outlook) {
        let dealt = setup.board.dealt;
        let unlikely = self.most_chips(setup, dealt) - self.most_chips(setup, dealt.iter().take(2).collect());
        outlook.contested = outlook.contested.saturating_sub(unlikely.into());
    }

    fn show(&self, position: Position, view: &mut MechanicsView) {
        let stack = |corner| {
            Some(ChipStack {
                at: position.grid().corner_name(corner),
                seat: position.state.owner_of(corner)?,
            })
        };
        let chips = position.state.special.bonus_corners.iter().filter_map(stack).collect();
        view.island_bonus = Some(IslandBonusView { points: self.points, chips });
    }

    fn save(&self, position: Position, saved: &mut SavedMechanics) {
        saved.island_bonuses = Some(position.grid().corner_names(position.state.special.bonus_corners));
    }

    fn restore(&self, setup: &Setup, state: &mut State, saved: &SavedMechanics) -> Result<(), Refusal> {
        let corners = setup.grid().corner_set(saved.island_bonuses.as_deref().unwrap_or_default())?;
        state.special.bonus_corners = corners;
        Refusal::possible_if((corners - state.buildings).is_empty(), "an island bonus lies under no building")
    }
}
