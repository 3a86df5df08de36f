//! The reasons to say no that only Cities & Knights has.

use serde::Serialize;

use super::ProgressCard;
use crate::vocabulary::Refusal;

/// What keeps a map from being played with Cities & Knights (KS1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    #[error("it has fog, and the barbarians leave no time to explore")]
    Fog,
    #[error("it has gifts, whose rules rest on development cards")]
    Gifts,
    #[error("it has cloth villages, whose cloth and pirate follow other rules")]
    Cloth,
    #[error("it has fortresses, whose warships are armed with development cards")]
    Fortresses,
    #[error("it has wonders, whose requirements and ending are made for the base game's points")]
    Wonders,
    #[error("its players have no city pieces")]
    NoCities,
    #[error("its bank has more than 40 cards of each resource")]
    LargeBank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum KnightsRefusal {
    #[error("Cities & Knights cannot be played on this map: {obstacle}")]
    UnsuitableMap { obstacle: Obstacle },
    #[error("That is not among the choices")]
    NotAChoice,
    #[error("It must be a resource, not a commodity")]
    NeedsResource,
    #[error("It must be a commodity, not a resource")]
    NeedsCommodity,

    #[error("It needs a city of this seat's")]
    NeedsCity,
    #[error("Levels 4 and 5 need a city without a metropolis")]
    NeedsPlainCity,
    #[error("That track is at its highest level")]
    TopLevel,
    #[error("That city has a wall")]
    AlreadyWalled,
    #[error("No wall is left")]
    NoWallsLeft,
    #[error("A city that lies on its side must be rebuilt first")]
    FallenCityFirst,

    #[error("No knight of strength {strength} is left")]
    NoKnightsLeft { strength: u8 },
    #[error("It needs a knight of this seat's")]
    NeedsOwnKnight,
    #[error("It needs an opponent's knight")]
    NeedsRivalKnight,
    #[error("The knight is already active")]
    AlreadyActive,
    #[error("Only an active knight can act")]
    KnightInactive,
    #[error("A knight cannot act on the turn it was activated")]
    JustActivated,
    #[error("The knight has already been promoted this turn")]
    AlreadyPromoted,
    #[error("The knight is already mighty")]
    AlreadyMighty,
    #[error("A mighty knight needs level 3 in politics")]
    NeedsPolitics,
    #[error("Only a weaker knight can be displaced")]
    KnightTooStrong,
    #[error("The knight does not stand on that hex")]
    NothingToChase,
    #[error("The robber and the pirate stay put until the barbarians have attacked")]
    RobberLocked,

    #[error("This seat holds no such progress card")]
    ProgressNotHeld { card: ProgressCard },
    #[error("A turn ends with at most {limit} progress cards in hand")]
    TooManyProgressCards { limit: u8 },
    #[error("It is known that the card would do nothing")]
    NoEffect,
    #[error("It needs an opponent with more points")]
    NeedsLeader,
    #[error("No opponent that it reaches has the cards")]
    NothingToTake,
    #[error("Only two different numbers other than 2, 6, 8 and 12 can be swapped")]
    FixedNumber,
    #[error("The merchant cannot stand on gold")]
    MerchantOnGold,
    #[error("Only an open road or ship can be removed")]
    RouteNotOpen,
    #[error("Only a piece of one's own can be rebuilt")]
    NotYourRoute,
    #[error("Commercial Harbor allows no offer to that seat now")]
    NoOfferLeft,
}

impl From<KnightsRefusal> for Refusal {
    fn from(refusal: KnightsRefusal) -> Self {
        Self::Knights(refusal)
    }
}

impl KnightsRefusal {
    pub(crate) fn unless(self, condition: bool) -> Result<(), Refusal> {
        Refusal::from(self).unless(condition)
    }
}
