//! Chips, development cards and harbors that wait on the coast for the first ship (FT3 to FT7).

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{MechanicsView, SavedMechanics, Special, SupplyNeeds};
use crate::board::{Blueprint, Harbor, HarborKind, Harbors, MAX_HARBORS, Side, SideName, SideSet};
use crate::game::{
    Arrival, Event, Key, Mechanic, Pending, Play, Position, Refusal, Score, Seat, Setup, State,
};
use crate::scenario::{Code, Problems};

const KEY: &str = "mechanics.gifts";
pub(crate) const MAX_GIFT_CARDS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct GiftsSpec {
    pub chips: Vec<SideName>,
    pub cards: Vec<SideName>,
    pub harbors: Vec<SideName>,
}

#[derive(Debug)]
pub struct Gifts {
    chips: SideSet,
    cards: SideSet,
    harbors: SideSet,
}

/// The gifts not yet taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GiftsState {
    pub chips: SideSet,
    pub cards: SideSet,
    pub harbors: ArrayVec<[Harbor; MAX_HARBORS]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum GiftKind {
    Chip,
    Card,
    Harbor,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GiftView {
    /// The side on which it lies.
    pub at: SideName,
    /// What it is.
    pub gift: GiftKind,
    /// A harbor's kind. Null for any other gift.
    pub harbor: Option<HarborKind>,
}

impl Gifts {
    pub(super) fn new(spec: &GiftsSpec, board: &Blueprint, problems: &mut Problems) -> Self {
        let ship_sides = board.outline().ship_sides;
        let mut taken: SideSet = board.harbor_sites.iter().map(|site| site.side).collect();
        let mut sides = |names: &[SideName]| {
            let mut sides = SideSet::EMPTY;
            for &name in names {
                let Some(side) = problems.resolve(KEY, board.grid.side(name)) else { continue };
                if !ship_sides.contains(side) {
                    problems.report_at(
                        KEY,
                        Code::GiftOutOfReach,
                        name,
                        "No ship can go here: move the gift to a coast",
                    );
                } else if taken.contains(side) {
                    problems.report_at(
                        KEY,
                        Code::PlaceUsedTwice,
                        name,
                        "This side already holds a gift or a harbor",
                    );
                }
                taken.insert(side);
                sides.insert(side);
            }
            sides
        };
        let gifts =
            Self { chips: sides(&spec.chips), cards: sides(&spec.cards), harbors: sides(&spec.harbors) };
        if gifts.cards.len() > MAX_GIFT_CARDS {
            problems.report(
                KEY,
                Code::TooManyGifts,
                format_args!("At most {MAX_GIFT_CARDS} cards can be gifts"),
            );
        }
        if board.harbor_sites.len() + gifts.harbors.len() > board.harbor_pool.total().into() {
            problems.report(
                KEY,
                Code::HarborPoolShort,
                "harbor_pool has too few harbors for the gifts: add some",
            );
        }
        gifts
    }

    fn left(position: Position) -> Vec<GiftView> {
        let GiftsState { chips, cards, harbors } = position.state.special.gifts;
        let view = |side, gift, harbor| GiftView { at: position.grid().side_name(side), gift, harbor };
        (chips.iter().map(|side| view(side, GiftKind::Chip, None)))
            .chain(cards.iter().map(|side| view(side, GiftKind::Card, None)))
            .chain(harbors.iter().map(|harbor| view(harbor.side, GiftKind::Harbor, Some(harbor.kind))))
            .collect()
    }

    /// The sides whose chips a ship on `side` takes (D7).
    pub(crate) fn chip_reach(setup: &Setup, side: Side) -> SideSet {
        if setup.flags.chips_reach_corners {
            setup.grid().sides_at(setup.grid().ends(side))
        } else {
            SideSet::from_iter([side])
        }
    }
}

impl Mechanic for Gifts {
    fn lay_out(&self, play: &mut Play) -> Result<(), Refusal> {
        let mut harbors = ArrayVec::new();
        for side in self.harbors {
            let kind = play.draws.harbor(play.state.special.spare_harbors)?;
            play.state.special.spare_harbors -= Harbors::one(kind);
            harbors.push(Harbor { side, kind });
        }
        play.state.special.gifts = GiftsState { chips: self.chips, cards: self.cards, harbors };
        play.state.reserved_cards = self.cards.len() as u8;
        Ok(())
    }

    fn after_arrival(&self, play: &mut Play, seat: Seat, arrival: Arrival) -> Result<(), Refusal> {
        let Arrival::Ship(side) = arrival else { return Ok(()) };
        let grid = play.grid();
        let at = grid.side_name(side);
        for chip in play.state.special.gifts.chips & Self::chip_reach(play.setup, side) {
            play.state.special.gifts.chips.remove(chip);
            let player = play.state.player_mut(seat);
            player.chips = player.chips.saturating_add(1);
            play.emit(|| Event::ChipFound { seat, at: grid.side_name(chip) });
        }
        if play.state.special.gifts.cards.contains(side) {
            play.state.special.gifts.cards.remove(side);
            play.state.reserved_cards -= 1;
            let card = play.draw_card(seat)?;
            play.emit(|| Event::CardFound { seat, at, card: Some(card) });
        }
        let harbors = &mut play.state.special.gifts.harbors;
        if let Some(index) = harbors.iter().position(|harbor| harbor.side == side) {
            let kind = harbors.remove(index).kind;
            play.state.player_mut(seat).kept_harbors += Harbors::one(kind);
            play.emit(|| Event::HarborFound { seat, at, kind });
            play.ask(Pending::PlaceHarbor { kind, anywhere: false });
        }
        Ok(())
    }
}

impl Special for Gifts {
    fn add_needs(&self, needs: &mut SupplyNeeds) {
        needs.cards += self.cards.len().min(MAX_GIFT_CARDS);
    }

    fn adjust_best_score(&self, _: &Setup, best: &mut Score) {
        best.chips = best.chips.saturating_add(self.chips.len().try_into().unwrap_or(u8::MAX));
    }

    fn add_to_key(&self, state: &State, key: Key) -> Key {
        let GiftsState { chips, cards, harbors } = &state.special.gifts;
        key.with((chips, cards, harbors, state.map.harbors))
    }

    fn show(&self, position: Position, view: &mut MechanicsView) {
        view.gifts = Some(Self::left(position));
    }

    fn save(&self, position: Position, saved: &mut SavedMechanics) {
        saved.gifts = Some(Self::left(position));
    }

    fn restore(&self, setup: &Setup, state: &mut State, saved: &SavedMechanics) -> Result<(), Refusal> {
        let (left, mut seen) = (&mut state.special.gifts, SideSet::EMPTY);
        for gift in saved.gifts.iter().flatten() {
            let side = setup.grid().side(gift.at)?;
            match (gift.gift, gift.harbor) {
                _ if seen.contains(side) => return Err(Refusal::bad_position("two gifts share a side")),
                (GiftKind::Chip, None) if self.chips.contains(side) => left.chips.insert(side),
                (GiftKind::Card, None) if self.cards.contains(side) => left.cards.insert(side),
                (GiftKind::Harbor, Some(kind)) if self.harbors.contains(side) => {
                    left.harbors.push(Harbor { side, kind })
                }
                _ => return Err(Refusal::bad_position("a gift is not one of the scenario's")),
            }
            seen.insert(side);
        }
        state.reserved_cards = left.cards.len() as u8;
        Refusal::possible_if(state.reserved_cards <= state.deck.total(), "the deck lacks the gift cards")
    }
}
