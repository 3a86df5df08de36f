//! The reasons that only Cities & Knights has. Those that compare two positions are a hint's differences too.

use serde::Serialize;

use super::{Reason, ReasonCode};

/// The barbarians' attack is taken as it would go now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum KnightsReason {
    /// The seat would no longer lose a city to the barbarians, who are `amount` steps away.
    KeepsCity,
    /// Its defence of `amount` is the highest, the next being `against`, and the attack fails.
    Defender,
    /// The same, where it ties for the highest.
    SharesDefence,
    /// `seat` would now lose a city.
    TopplesCity,
    /// `seat` would lose a city, which the seat's idle knights could prevent.
    LetsCityFall,
    /// Its active knights' strength rises to `amount`. The barbarians have `against`.
    Defence,
    /// The same of all its knights, active or not.
    MoreKnights,
    /// A knight stands by the robber, who blocks `amount` of the seat's pips.
    FacesRobber,
    /// A knight of `seat`'s must leave its corner.
    OustsKnight,
    /// `seat`'s route falls from `against` to `amount`.
    CutsRoute,
    /// A knight holds the site `at`, where `seat` could otherwise settle.
    BlocksSite,
    /// A knight no longer keeps the seat from settling `at`.
    ClearsSite,

    /// It wins the metropolis of `track`, from `seat` if anyone held it.
    Metropolis,
    /// Nobody can take its metropolis of `track` any more.
    KeepsMetropolis,
    /// The next level of `track` would take the metropolis from `seat`.
    MetropolisRace,
    Ability,
    /// At the gate of `track`, red dice up to `amount` draw a card.
    DrawsMore,
    /// A 7 spares a hand of `amount`.
    HandLimit,

    /// It gains the merchant's point, from `seat` if anyone had it, and a better rate for `resource` if any.
    Merchant,
    /// The bank takes 2 of `resource` in place of `against`.
    BetterRate,
    /// The roll pays the seat `amount` cards, and its rivals `against` between them.
    ChosenRoll,
    /// It brings `amount` of `resource`.
    Windfall,
    /// The seat gains `amount` pips.
    BetterNumber,
    /// `seat` loses `amount` pips.
    WorseNumber,
    /// The rivals hold `amount` of `resource` between them, and each gives up to `against`.
    Levy,
    /// It takes `amount` cards of its choice from `seat`.
    PicksCards,
    /// Rivals give it `amount` cards.
    Presents,
    /// Rivals lose `amount` cards.
    Sabotage,
    /// It may take one of `seat`'s `amount` progress cards.
    Spy,
    /// `seat` loses a knight.
    Deserter,
    /// It trades a resource for one of the `amount` commodities that the rivals hold between them.
    Commodity,
    /// `seat` loses a road or a ship.
    RemovesRoute,
    /// A progress card stays in hand.
    KeepsProgress,

    /// None of its plain cities yields less than this one's `amount` pips.
    LeastLoss,
    /// This city has no wall to lose, and another has.
    KeepsWall,
    /// The barbarians cannot take this city of `amount` pips.
    SheltersCity,
    /// None of its knights is weaker.
    WeakestKnight,
    /// It draws from the deck of `track`.
    Deck,
    /// It holds another such card.
    SpareCard,
    /// It holds `amount` progress cards, and may keep `against`.
    OverLimit,
}

impl From<KnightsReason> for Reason {
    fn from(code: KnightsReason) -> Self {
        ReasonCode::Knights(code).into()
    }
}

impl KnightsReason {
    pub(crate) fn counting(self, amount: impl Into<u16>) -> Reason {
        ReasonCode::Knights(self).counting(amount)
    }

    pub(crate) fn comparing(self, amount: u8, against: u8) -> Reason {
        ReasonCode::Knights(self).comparing(amount, against)
    }
}
