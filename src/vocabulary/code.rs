//! The kinds of problem that a scenario can have. The page must have words for each.

/// What the `code` of a `Problem` can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ProblemCode", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[allow(unnameable_types, reason = "only a conversion leads here from outside")]
pub enum Code {
    // The file
    FileTooLarge,
    BadEncoding,
    NotToml,
    FormatTooNew,
    UnknownKey,
    MissingKey,
    BadValue,
    OutOfRange,
    SupplyShort,

    // The map
    NoMap,
    MapTooLarge,
    BadCell,
    BadNumber,
    OffTheMap,
    PlaceUsedTwice,
    HexNotFree,
    PoolShort,
    NoDeal,
    NoRoomToStart,
    BadStart,
    RobberAtSea,
    PirateAshore,

    // Harbors
    HarborInland,
    HarborsTouch,
    TooManyHarbors,
    HarborPoolShort,

    // Mechanics
    TwoEndings,
    NeedsShips,
    FogWithoutMechanic,
    GiftOutOfReach,
    TooManyGifts,
    NoVillages,
    TooManyVillages,
    VillageOutOfReach,

    // The fleet
    FleetWithoutFortresses,
    FleetAground,
    FleetPathShort,
    CalmOffPath,
    PirateOffPath,
    RobberWithFleet,

    // Fortresses
    LineMissing,
    LineStart,
    LineCorner,
    LinesCross,
    FortressOutOfReach,
}
