//! The green cards.

use crate::board::{Corner, Hand, Hex, HexSet, Resource};
use crate::game::{Event, Piece, Play, Position, Refusal, Seat};
use crate::tally::Kind;
use crate::vocabulary::KnightsAction::{self, *};
use crate::vocabulary::{KnightsEvent, KnightsRefusal, ProgressCard, Track};

pub(crate) const MEDICINE_COST: Hand = Hand::new([0, 0, 0, 1, 2]);
const CARDS_PER_HEX: usize = 2;

impl Position<'_> {
    pub(super) fn science_plays(self, seat: Seat, card: ProgressCard) -> Vec<KnightsAction> {
        let (grid, player) = (self.grid(), self.player(seat));
        let named = |corners| grid.corner_names(corners).into_iter();
        match card {
            ProgressCard::Alchemist => {
                (1..=6).flat_map(|red| (1..=6).map(move |yellow| PlayAlchemist { red, yellow })).collect()
            }
            ProgressCard::Crane => Track::ALL.iter().map(|&track| PlayCrane { track }).collect(),
            ProgressCard::Engineer => named(player.cities).map(|at| PlayEngineer { at }).collect(),
            ProgressCard::Inventor => {
                let movable = grid.all_hexes().filter(|&hex| self.movable_number(hex).is_some());
                let hexes = grid.hex_names(movable.collect());
                hexes
                    .iter()
                    .flat_map(|&from| hexes.iter().map(move |&to| PlayInventor { from, to }))
                    .collect()
            }
            ProgressCard::Irrigation => vec![PlayIrrigation],
            ProgressCard::Medicine => named(player.settlements()).map(|at| PlayMedicine { at }).collect(),
            ProgressCard::Mining => vec![PlayMining],
            ProgressCard::Smith => {
                let knights = || named(self.realm(seat).knight_corners());
                let seconds = || [None].into_iter().chain(knights().map(Some));
                knights().flat_map(|at| seconds().map(move |also| PlaySmith { at, also })).collect()
            }
            _ => vec![],
        }
    }

    pub(super) fn check_science(self, seat: Seat, play: KnightsAction) -> Result<(), Refusal> {
        let grid = self.grid();
        match play {
            PlayAlchemist { red, yellow } => {
                KnightsRefusal::NotAChoice.unless([red, yellow].iter().all(|die| (1..=6).contains(die)))
            }
            PlayCrane { track } => {
                self.may_improve(seat, track)?;
                self.require_cards(seat, self.crane_price(seat, track))
            }
            PlayEngineer { at } => self.may_wall(seat, grid.corner(at)?),
            PlayInventor { from, to } => {
                let numbers = self.movable_number(grid.hex(from)?).zip(self.movable_number(grid.hex(to)?));
                KnightsRefusal::FixedNumber.unless(numbers.is_some_and(|(one, other)| one != other))
            }
            PlayIrrigation => self.check_windfall(seat, Resource::Grain),
            PlayMedicine { at } => {
                self.require_city_place(seat, grid.corner(at)?)?;
                self.require_cards(seat, MEDICINE_COST)
            }
            PlayMining => self.check_windfall(seat, Resource::Ore),
            PlaySmith { at, also } => {
                self.check_smith(seat, grid.corner(at)?, also.map(|at| grid.corner(at)).transpose()?)
            }
            _ => Err(self.wrong_phase()),
        }
    }

    pub(crate) fn crane_price(self, seat: Seat, track: Track) -> Hand {
        self.next_level_price(seat, track) - Hand::one(track.commodity())
    }

    pub(crate) fn movable_number(self, hex: Hex) -> Option<u8> {
        self.state.map.face(hex).number.filter(|number| !matches!(number, 2 | 6 | 8 | 12))
    }

    /// The hexes at the seat's buildings.
    pub(crate) fn settled_hexes(self, seat: Seat) -> HexSet {
        self.player(seat).buildings.iter().flat_map(|corner| self.grid().hexes_at(corner)).copied().collect()
    }

    /// What Irrigation or Mining brings.
    pub(crate) fn windfall(self, seat: Seat, resource: Resource) -> u8 {
        let yields_it = |&hex: &Hex| self.state.map.face(hex).terrain.resource() == Some(resource);
        let due = CARDS_PER_HEX * self.settled_hexes(seat).iter().filter(yields_it).count();
        due.min(self.state.bank.get(resource).into()) as u8
    }

    fn check_windfall(self, seat: Seat, resource: Resource) -> Result<(), Refusal> {
        Refusal::BankEmpty.unless(self.state.bank.has(resource))?;
        KnightsRefusal::NoEffect.unless(self.windfall(seat, resource) > 0)
    }

    /// The first promotion may take or free the piece that the second needs.
    fn check_smith(self, seat: Seat, first: Corner, second: Option<Corner>) -> Result<(), Refusal> {
        self.may_promote(seat, first)?;
        let Some(second) = second else { return Ok(()) };
        let mut state = *self.state;
        state.replace_knight(seat, self.own_knight(seat, first)?.promoted());
        Position::new(self.setup, &state).may_promote(seat, second)
    }
}

impl Play<'_> {
    pub(super) fn play_science(&mut self, seat: Seat, play: KnightsAction) -> Result<(), Refusal> {
        let grid = self.grid();
        match play {
            PlayAlchemist { red, yellow } => self.play_roll(seat, [red, yellow])?,
            PlayCrane { track } => self.improve(seat, track, self.position().crane_price(seat, track)),
            PlayEngineer { at } => self.build_wall(seat, grid.corner(at)?, Hand::EMPTY),
            PlayInventor { from, to } => {
                self.state.map.swap_numbers(grid.hex(from)?, grid.hex(to)?);
                self.tell(KnightsEvent::NumbersSwapped { seat, from, to });
            }
            PlayIrrigation => self.harvest_windfall(seat, Resource::Grain),
            PlayMedicine { at } => {
                let corner = grid.corner(at)?;
                let at = grid.corner_name(corner).to_string();
                self.emit(|| Event::Built { seat, piece: Piece::City, at, paid: MEDICINE_COST });
                self.pay(seat, MEDICINE_COST);
                self.state.put_city(grid, seat, corner);
            }
            PlayMining => self.harvest_windfall(seat, Resource::Ore),
            PlaySmith { at, also } => {
                for at in [at].into_iter().chain(also) {
                    self.promote(seat, self.position().own_knight(seat, grid.corner(at)?)?, Hand::EMPTY);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn harvest_windfall(&mut self, seat: Seat, resource: Resource) {
        let count = self.position().windfall(seat, resource);
        self.gain(seat, Hand::of(resource, count));
        self.tell(KnightsEvent::Harvested { seat, resource, count });
    }
}
