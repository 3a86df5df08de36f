//! Every reason to say no. The page words them by `code`; the messages here are for programmers.

use serde::Serialize;

use super::Problem;
use super::Wonder;
use super::{Card, Color, KnightsRefusal, Phase, Piece};
use crate::board::{Hand, UnknownPlace};

#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Refusal {
    #[error("The input is malformed: {detail}")]
    BadInput { detail: String },
    #[error("There is no such seat")]
    BadSeat,
    #[error("The game has no such step")]
    BadStep,
    #[error("{at} is not on the map")]
    BadPlace { at: String },
    #[error("The number of players must be one of {allowed:?}")]
    BadPlayerCount { allowed: Vec<u8> },
    #[error("A name has at most {limit} characters")]
    NameTooLong { limit: usize },
    #[error("Two players have the same colour")]
    ColorTaken { color: Color },
    #[error("The target must be from {min} to {max} points")]
    BadTarget { min: u8, max: u8 },
    #[error("The hand limit must be from {min} to {max} cards")]
    BadHandLimit { min: u8, max: u8 },
    #[error("This scenario has no variable layout")]
    NoVariableLayout,
    #[error("Printed starts need a scenario that has them, on its printed layout")]
    NoPrintedStarts,
    #[error("The scenario cannot be played: {}", Problem::summary(problems))]
    BadScenario { problems: Vec<Problem> },
    #[error("The position is impossible: {detail}")]
    BadPosition { detail: String },
    #[error("A save has at most {limit} bytes")]
    SaveTooLarge { limit: usize },
    #[error("This is not a saved Hexshore game")]
    NotASave,
    #[error("The save has format {format}, which needs a newer Hexshore")]
    SaveTooNew { format: u32 },
    #[error("The save is damaged: {detail}")]
    SaveDamaged { detail: String },
    #[error("The supplied outcome cannot happen")]
    ImpossibleChance,
    #[error("This game uses real dice: supply {count} with the action")]
    DiceNeeded { count: u8 },

    #[error("The game is over")]
    GameOver,
    #[error("It is not this seat's turn")]
    NotYourTurn,
    #[error("That cannot be done in this phase")]
    WrongPhase { phase: Phase },
    #[error("This scenario has no such rule")]
    NotInScenario,
    #[error("This seat has nothing to do here")]
    NothingToDo,

    #[error("Cards are missing: {missing:?}")]
    CannotAfford { missing: Hand },
    #[error("The bank has none left")]
    BankEmpty,
    #[error("No development card is left")]
    DeckEmpty,
    #[error("This seat holds no such card")]
    CardNotHeld { card: Card },
    #[error("A card cannot be played on the turn it was gained")]
    CardTooNew { card: Card },
    #[error("A card has already been played this turn")]
    CardAlreadyPlayed,
    #[error("There is no road or ship to place")]
    NowhereToBuild,

    #[error("No such piece is left")]
    NoPiecesLeft { piece: Piece },
    #[error("That place is taken")]
    Occupied,
    #[error("Another building is one side away")]
    TooClose,
    #[error("It must connect to this seat's own pieces")]
    NotConnected,
    #[error("It cannot connect through an opponent's piece")]
    BlockedByOpponent,
    #[error("It needs land")]
    NeedsLand,
    #[error("It needs the sea")]
    NeedsSea,
    #[error("In this edition no ship goes between the sea and the frame")]
    AlongFrame,
    #[error("Nothing can be built on this land")]
    ClosedLand,
    #[error("No opening settlement goes there")]
    NotAStart,
    #[error("A city replaces one of this seat's settlements")]
    NeedsOwnSettlement,
    #[error("It must touch the settlement just placed")]
    MustTouchNewSettlement,
    #[error("A starting settlement on the coast must take a ship")]
    MustStartWithShip,
    #[error("The pirate blocks that side")]
    PirateBlocks,
    #[error("This seat has no ship there")]
    NotYourShip,
    #[error("This ship was built this turn")]
    ShipBuiltThisTurn,
    #[error("A ship has already moved this turn")]
    ShipAlreadyMoved,
    #[error("Only a ship at the open end of a route can move")]
    ShipNotOpen,
    #[error("It must go to another place")]
    MustMove,
    #[error("The robber cannot go there")]
    RobberBarred,
    #[error("The friendly robber spares a seat with so few points")]
    Protected,
    #[error("That cannot be taken from that seat")]
    NotAVictim,
    #[error("This theft cannot be declined")]
    MustSteal,

    #[error("One resource cannot be on both sides of a trade")]
    SameResource,
    #[error("Each side gives at least one card")]
    EmptyOffer,
    #[error("A trade is between the active seat and another")]
    BadPartner,
    #[error("The second player of a turn trades only with the bank")]
    NoPlayerTrade,
    #[error("There is no such open offer")]
    NoSuchOffer,
    #[error("This seat has no say in that")]
    NotYourOffer,
    #[error("This seat has already answered")]
    AlreadyAnswered,
    #[error("That seat has not accepted")]
    NotAccepted,
    #[error("A seat has at most {limit} open offers")]
    TooManyOffers { limit: usize },

    #[error("This seat has no such harbor to place")]
    NoHarborHeld,
    #[error("Say which of the kept harbors to place")]
    HarborKindNeeded,
    #[error("A harbor goes on a coast")]
    NeedsCoast,
    #[error("Harbors cannot share a corner")]
    HarborTooClose,
    #[error("It must touch one of this seat's buildings")]
    NeedsOwnBuilding,
    #[error("Only a seat that has reached a village may move the pirate")]
    NeedsVillage,
    #[error("A ship must carry the line a shortest way towards its fortress")]
    OffTheLine,
    #[error("Every ship of the line is already a warship")]
    NoShipToArm,
    #[error("The line has not reached its fortress")]
    FortressNotReached,
    #[error("The fortress has already fallen")]
    FortressCaptured,
    #[error("In this edition the turn must end with an attack on the fortress")]
    MustAttack,
    #[error("Another seat has claimed that wonder")]
    WonderTaken,
    #[error("This seat has already claimed a wonder")]
    AlreadyHasWonder,
    #[error("The wonder's requirement is not met")]
    RequirementUnmet { wonder: Wonder },
    #[error("This seat has claimed no wonder")]
    NoWonder,
    #[error("The map cannot be dealt again now")]
    RedealClosed,

    #[error(transparent)]
    #[serde(untagged)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    Knights(KnightsRefusal),
}

impl Refusal {
    /// `Ok` if `condition` holds, and otherwise this refusal.
    #[inline]
    pub(crate) fn unless(self, condition: bool) -> Result<(), Self> {
        if condition { Ok(()) } else { Err(self) }
    }

    pub(crate) fn bad_position(detail: impl ToString) -> Self {
        Self::BadPosition { detail: detail.to_string() }
    }

    pub(crate) fn impossible_at(at: &dyn std::fmt::Display, why: Self) -> Self {
        Self::bad_position(format_args!("{at}: {why}"))
    }

    /// `Ok` if `condition` holds, and otherwise an impossible position.
    pub(crate) fn possible_if(condition: bool, detail: &str) -> Result<(), Self> {
        if condition { Ok(()) } else { Err(Self::bad_position(detail)) }
    }
}

impl From<UnknownPlace> for Refusal {
    fn from(UnknownPlace(at): UnknownPlace) -> Self {
        Self::BadPlace { at }
    }
}

impl From<Vec<Problem>> for Refusal {
    fn from(problems: Vec<Problem>) -> Self {
        Self::BadScenario { problems }
    }
}
