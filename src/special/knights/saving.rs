//! The expansion in a save and in an arranged position, which describe its pieces alike.

use serde::{Deserialize, Serialize};

use super::barbarians::BARBARIAN_STEPS;
use super::cities::{METROPOLIS_LEVEL, TOP_LEVEL};
use super::decks::{PROGRESS_LIMIT, ProgressCards, Returned};
use super::recruiting::{BASIC, STRENGTHS};
use super::state::Knight;
use crate::board::{Hand, Marker, Resource, Spot, Terrain};
use crate::game::{ArrangedPhase, Arrangement, Piece, Position, Refusal, Seat, SeatSet, Setup, State};
use crate::tally::{Kind, Tally};
use crate::vocabulary::{
    ArrangedKnight, ArrangedKnights, ArrangedRealm, EventFace, Merchant, Metropolis, ProgressCard, Track,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SavedKnights {
    table: ArrangedKnights,
    /// By seat.
    realms: Vec<ArrangedRealm>,
    /// Each deck's from the top. The cards that are nowhere else are still shuffled.
    returned: Vec<Returned>,
    last_event: Option<EventFace>,
    benched: Option<[Option<Spot>; 2]>,
    harbor_offers: SeatSet,
    fleets: Vec<Resource>,
}

fn require(condition: bool, detail: &str) -> Result<(), Refusal> {
    Refusal::possible_if(condition, detail)
}

impl Position<'_> {
    pub(crate) fn merchant(self) -> Option<Merchant> {
        self.state.expansion.merchant.map(|(seat, hex)| Merchant { seat, at: self.grid().hex_name(hex) })
    }

    pub(crate) fn metropolises(self, seat: Seat) -> Vec<Metropolis> {
        let placed = Track::ALL.iter().zip(self.state.expansion.metropolises);
        let own = placed.filter(|&(&track, _)| self.metropolis_holder(track) == Some(seat));
        own.filter_map(|(&track, at)| Some(Metropolis { track, at: self.grid().corner_name(at?) })).collect()
    }

    fn saved_realm(self, seat: Seat) -> ArrangedRealm {
        let (grid, realm) = (self.grid(), self.realm(seat));
        let saved = |knight: &Knight| ArrangedKnight {
            at: grid.corner_name(knight.corner),
            strength: Some(knight.strength),
            active: Some(knight.active),
            just_activated: Some(knight.just_activated),
            just_promoted: Some(knight.just_promoted),
        };
        ArrangedRealm {
            knights: Some(realm.knights.iter().map(saved).collect()),
            walls: Some(grid.corner_names(self.state.expansion.walls & self.player(seat).cities)),
            improvements: Some(realm.levels),
            metropolises: Some(self.metropolises(seat)),
            progress: Some(realm.progress.iter().collect()),
            defender: Some(realm.defender),
            fallen: Some(grid.corner_names(self.state.fallen & self.player(seat).buildings)),
        }
    }
}

impl SavedKnights {
    pub(super) fn of(position: Position) -> Self {
        let expansion = &position.state.expansion;
        Self {
            table: ArrangedKnights {
                barbarians: Some(expansion.barbarians),
                attacked: Some(expansion.attacked),
                merchant: position.merchant(),
            },
            realms: position.setup.seats().map(|seat| position.saved_realm(seat)).collect(),
            returned: expansion.decks.returned.iter().flatten().copied().collect(),
            last_event: expansion.last_event,
            benched: expansion.benched.map(|markers| markers.map(|marker| marker.spot(position.grid()))),
            harbor_offers: expansion.harbor_offers,
            fleets: expansion.fleets.kinds().collect(),
        }
    }

    pub(super) fn restore(&self, setup: &Setup, state: &mut State) -> Result<(), Refusal> {
        require(self.realms.len() == setup.seats().len(), "the number of players is wrong")?;
        require(setup.all_seats().covers(self.harbor_offers), "an offer is open to no seat")?;
        state.expansion.decks.shuffled = ProgressCards::boxed();
        state.place_table(setup, &self.table)?;
        setup
            .seats()
            .zip(&self.realms)
            .try_for_each(|(seat, realm)| state.place_realm(setup, seat, realm))?;
        for &returned in &self.returned {
            require(!returned.card.is_point(), "a point lies under a deck")?;
            state.take_from_deck(returned.card)?;
            state.expansion.decks.put_under(returned);
        }
        if let Some([robber, pirate]) = self.benched {
            state.put_markers(setup, robber, pirate)?;
            state.bench_markers();
        }
        let named = Resource::EXTENDED.iter().copied().filter(|kind| self.fleets.contains(kind));
        state.expansion.fleets = named.collect::<Hand>();
        (state.expansion.last_event, state.expansion.harbor_offers) = (self.last_event, self.harbor_offers);
        Ok(())
    }
}

impl State {
    /// Runs once the core has placed its own pieces, the robber and the pirate.
    pub(in crate::special) fn arrange_knights(
        &mut self,
        setup: &Setup,
        arrangement: &Arrangement,
    ) -> Result<(), Refusal> {
        if setup.mechanics.cities_and_knights.is_none() {
            let is_free_of_it = arrangement.cities_and_knights.is_none()
                && arrangement.players.iter().all(|player| player.cities_and_knights.is_none());
            return require(is_free_of_it, "this game is without Cities & Knights");
        }
        self.place_table(setup, &arrangement.cities_and_knights.clone().unwrap_or_default())?;
        for (seat, placed) in setup.seats().zip(&arrangement.players) {
            self.place_realm(setup, seat, &placed.cities_and_knights.clone().unwrap_or_default())?;
            let has_just_drawn = seat == arrangement.active.unwrap_or_default()
                && arrangement.phase != Some(ArrangedPhase::Roll);
            let limit = PROGRESS_LIMIT + u8::from(has_just_drawn);
            require(self.realm_mut(seat).hand_size() <= limit, "a hand has too many progress cards")?;
        }
        // A place that is given to a waiting piece is where it will start.
        if let Some([robber, pirate]) = self.expansion.benched {
            let chosen = |given: Option<Spot>, placed: Marker, usual| given.map_or(usual, |_| placed);
            self.robber = chosen(arrangement.robber, self.robber, robber);
            self.pirate = chosen(arrangement.pirate, self.pirate, pirate);
            self.bench_markers();
        }
        if self.expansion.attacked {
            self.unbench_markers();
        }
        Ok(())
    }

    fn place_table(&mut self, setup: &Setup, table: &ArrangedKnights) -> Result<(), Refusal> {
        self.expansion.barbarians = table.barbarians.unwrap_or(0);
        self.expansion.attacked = table.attacked.unwrap_or(false);
        require(self.expansion.barbarians < BARBARIAN_STEPS, "the barbarians have come at most 6 steps")?;
        if let Some(Merchant { seat, at }) = table.merchant {
            let hex = setup.grid().hex(at)?;
            let terrain = self.map.face(hex).terrain;
            setup.require_seat(seat)?;
            require(
                terrain.is_land() && terrain != Terrain::Gold,
                "the merchant stands on land, and not on gold",
            )?;
            self.expansion.merchant = Some((seat, hex));
        }
        Ok(())
    }

    fn place_realm(&mut self, setup: &Setup, seat: Seat, placed: &ArrangedRealm) -> Result<(), Refusal> {
        let (grid, levels) = (setup.grid(), placed.improvements.unwrap_or_default());
        require(Tally::new([TOP_LEVEL; 3]).covers(levels), "a track has 5 levels")?;
        let realm = self.realm_mut(seat);
        (realm.levels, realm.defender) = (levels, placed.defender.unwrap_or(0));
        for &at in placed.fallen.iter().flatten() {
            let (corner, player) = (grid.corner(at)?, self.player(seat));
            let can_fall = player.cities.contains(corner) && !player.has(Piece::Settlement);
            require(can_fall, "only a city falls, and only with no settlement in supply")?;
            self.reduce_city(grid, seat, corner);
        }
        placed.knights.iter().flatten().try_for_each(|&knight| self.place_knight(setup, seat, knight))?;
        for &at in placed.walls.iter().flatten() {
            let corner = grid.corner(at)?;
            Position::new(setup, self)
                .may_wall(seat, corner)
                .map_err(|why| Refusal::impossible_at(&at, why))?;
            self.expansion.walls.insert(corner);
        }
        for &Metropolis { track, at } in placed.metropolises.iter().flatten() {
            let corner = grid.corner(at)?;
            let is_plain = Position::new(setup, self).plain_cities(seat).contains(corner);
            require(is_plain, "a metropolis needs a city of its own")?;
            require(levels.get(track) >= METROPOLIS_LEVEL, "a metropolis needs level 4")?;
            let other = self.expansion.metropolises[track.index()].replace(corner);
            require(other.is_none(), "a track has one metropolis")?;
        }
        for &card in placed.progress.iter().flatten() {
            self.take_from_deck(card)?;
            self.realm_mut(seat).progress.add(card);
        }
        Ok(())
    }

    fn place_knight(&mut self, setup: &Setup, seat: Seat, placed: ArrangedKnight) -> Result<(), Refusal> {
        let knight = Knight {
            corner: setup.grid().corner(placed.at)?,
            strength: placed.strength.unwrap_or(BASIC),
            active: placed.active.unwrap_or(false),
            just_activated: placed.just_activated.unwrap_or(false),
            just_promoted: placed.just_promoted.unwrap_or(false),
        };
        let position = Position::new(setup, self);
        require(STRENGTHS.contains(&knight.strength), "a knight's strength is 1, 2 or 3")?;
        Refusal::Occupied
            .unless(position.is_empty_corner(knight.corner))
            .and_then(|()| position.require_knight_piece(seat, knight.strength))
            .map_err(|why| Refusal::impossible_at(&placed.at, why))?;
        self.put_knight(seat, knight);
        Ok(())
    }

    fn take_from_deck(&mut self, card: ProgressCard) -> Result<(), Refusal> {
        let shuffled = &mut self.expansion.decks.shuffled;
        require(shuffled.has(card), "a progress deck is overdrawn")?;
        shuffled.remove(card);
        Ok(())
    }
}
