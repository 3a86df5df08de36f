//! The expansion's part of a view. It spells out what follows from the rules, so that a page needs none.

use serde::Serialize;

use super::{KnightsProspects, KnightsTargets};
use crate::board::{CornerName, Hand, Resource};
use crate::game::{Seat, SeatSet};
use crate::tally::Tally;
use crate::vocabulary::{EventFace, Merchant, Metropolis, ProgressCard, Track};

/// The `code` of the refusal that trying it would meet.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Refusal[\"code\"]"))]
pub struct RefusalCode(pub String);

/// All of Cities & Knights that is public.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct KnightsView {
    /// How near they are, and how their attack would go now.
    pub barbarians: BarbariansView,
    /// Whether the robber and the pirate still wait for the first attack.
    pub robber_locked: bool,
    /// What a third die of 1 to 6 stands for.
    pub event_die: [EventFace; 6],
    /// What the event die last showed. In `lastRoll`, the red die is the first.
    pub last_event: Option<EventFace>,
    /// How many cards each deck has.
    pub decks: Tally<Track>,
    /// Null until a Merchant is played.
    pub merchant: Option<Merchant>,
    /// Those on the board.
    pub knights: Vec<KnightView>,
    /// By seat.
    pub players: Vec<RealmView>,
    /// Where the active seat could build a knight, whatever it holds.
    pub knight_places: Vec<CornerName>,
    /// Where the active seat could build a wall, whatever it holds.
    pub wall_places: Vec<CornerName>,
    /// Where the active seat could aim a card or a chase, whatever it holds.
    pub targets: KnightsTargets,
    /// What its other cards would bring the active seat, whatever it holds.
    pub prospects: KnightsProspects,
    /// Those to whom Commercial Harbor still allows the active seat an offer.
    pub harbor_offers: SeatSet,
    /// The kinds that a Merchant Fleet has named in this turn.
    pub fleets: Vec<Resource>,
    /// The most progress cards that a hand may keep.
    pub progress_limit: u8,
    /// What each purchase costs, other than an improvement.
    pub costs: KnightsCosts,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BarbariansView {
    /// The steps that they have come.
    pub position: u8,
    /// The step on which they attack.
    pub steps: u8,
    /// One for each city.
    pub strength: u8,
    /// Of all the active knights.
    pub defence: u8,
    /// Whether that would be enough.
    pub repelled: bool,
    /// Who would lose a city.
    pub losers: SeatSet,
    /// Who would be rewarded: one seat with a point, or several with a progress card each.
    pub defenders: SeatSet,
}

/// A knight on the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KnightView {
    /// Its corner.
    pub at: CornerName,
    /// Its owner.
    pub seat: Seat,
    /// From 1 to 3.
    pub strength: u8,
    /// Whether it counts against the barbarians.
    pub active: bool,
    /// What it can do now, whatever its owner holds. Null outside its owner's main phase.
    pub acts: Option<KnightActs>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct KnightActs {
    /// Null if it can be activated.
    pub cannot_activate: Option<RefusalCode>,
    /// Null if it can be promoted.
    pub cannot_promote: Option<RefusalCode>,
    /// Null if it is ready to move, displace or chase. Otherwise what follows is empty or false.
    pub cannot_act: Option<RefusalCode>,
    /// The empty corners that it can go to.
    pub moves: Vec<CornerName>,
    /// The knights that it can displace.
    pub displaces: Vec<CornerName>,
    /// Whether it can chase the robber.
    pub chases_robber: bool,
    /// Whether it can chase the pirate.
    pub chases_pirate: bool,
}

/// What everyone knows of one seat.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RealmView {
    /// Science, trade and politics.
    pub improvements: Vec<ImprovementView>,
    /// Those that it holds.
    pub metropolises: Vec<Metropolis>,
    /// Its cities that have a wall.
    pub walls: Vec<CornerName>,
    /// The walls that it has yet to build.
    pub walls_left: u8,
    /// The most cards that a 7 leaves it.
    pub hand_limit: u8,
    /// Its settlements that are city pieces on their sides.
    pub fallen_cities: Vec<CornerName>,
    /// The basic, strong and mighty knights in its supply.
    pub knights_left: Vec<u8>,
    /// The strength of its active knights.
    pub defence: u8,
    /// How many progress cards of each deck it has in hand.
    pub progress: Tally<Track>,
    /// Those that lie face up, for a point each.
    pub point_cards: Vec<ProgressCard>,
}

/// One seat's standing on one track.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ImprovementView {
    /// Which track.
    pub track: Track,
    /// From 0 to 5.
    pub level: u8,
    /// The red dice that draw a card at this track's gate.
    pub draws: Vec<u8>,
    /// Whether it has the track's ability.
    pub ability: bool,
    /// The next level's price. Null at the top.
    pub price: Option<Hand>,
    /// The red dice that would draw at the next level.
    pub next_draws: Vec<u8>,
    /// Whether the next level brings the ability.
    pub next_gives_ability: bool,
    /// Whether the next level would win the metropolis.
    pub next_gives_metropolis: bool,
    /// Null if the seat could buy it on its turn, whatever it holds.
    pub cannot_improve: Option<RefusalCode>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KnightsCosts {
    /// For a basic knight.
    pub knight: Hand,
    /// For activating a knight.
    pub activation: Hand,
    /// For promoting a knight.
    pub promotion: Hand,
    /// For a wall.
    pub wall: Hand,
}

/// A progress card in one's own hand.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct HeldCard {
    /// Which card.
    pub card: ProgressCard,
    /// Its deck.
    pub track: Track,
    /// The phase of one's own turn in which it is played.
    #[cfg_attr(feature = "typescript", ts(type = "\"roll\" | \"main\""))]
    pub phase: crate::game::Phase,
    /// Null if it can be played now, in the ways that `actions` lists.
    pub cannot_play: Option<RefusalCode>,
}

/// What Master Merchant or Spy shows, for as long as its player is choosing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Peek {
    /// Whose cards they are.
    pub from: Seat,
    /// For Master Merchant.
    pub hand: Option<Hand>,
    /// For Spy.
    pub progress: Option<Vec<ProgressCard>>,
}
