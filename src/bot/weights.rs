//! The numbers by which a bot judges, in victory points. `hexshore tune` prints this table.

macro_rules! weights {
    ($table:ident { $($part:ident: $kind:ident)? } $($(#[$doc:meta])* $name:ident: $value:literal,)*) => {
        /// All are positive, and none belongs to one map.
        #[derive(Clone, Debug, PartialEq)]
        pub struct $table {
            $($(#[$doc])* pub $name: f32,)*
            $(pub $part: $kind,)?
        }

        impl $table {
            pub const TUNED: Self = Self { $($name: $value,)* $($part: $kind::TUNED,)? };

            pub fn named(&mut self) -> Vec<(&'static str, &mut f32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

mod knights;

pub use knights::KnightsWeights;

weights! {
    Weights { expansion: KnightsWeights }

    // How much each resource is wanted, and how much more with ships, a fortress or a wonder to pay for.
    lumber: 1.8557,
    brick: 1.6224,
    wool: 2.2465,
    grain: 2.1958,
    ore: 2.3983,
    sea_lumber: 0.1403,
    sea_wool: 0.0482,
    war_lumber: 0.1480,
    war_wool: 0.6358,
    wonder_demand: 0.0636,

    // Production, by the pip.
    pip: 0.0224,
    gold_pip: 0.4046,
    /// Divided by the bank's rate.
    tradable_pip: 0.3007,
    variety: 0.5709,
    /// The pips of one resource that earn half of `variety`.
    variety_pips: 3.7243,
    city_pair: 0.0699,
    road_pair: 0.0456,
    robbed: 0.4200,
    /// The larger, the sooner production gives way to points.
    horizon: 7.7024,

    // Places within reach.
    first_site: 0.3323,
    second_site: 0.2136,
    third_site: 0.0373,
    first_prize: 0.6125,
    second_prize: 0.2270,
    road_distance: 0.7864,
    ship_distance: 0.6433,
    contested: 0.5361,
    /// How likely a rich corner is to go before the opening ends.
    snapped_up: 1.0970,
    no_settlement_left: 1.2663,
    building: 0.1929,
    piece: 0.0149,

    // Resource cards.
    card: 0.0273,
    scarce_card: 0.0318,
    glut: 0.1771,
    saving: 0.4321,
    second_saving: 0.1384,
    effort: 0.5521,
    barter: 0.1328,
    over_seven: 0.0069,

    // Development cards and awards.
    knight: 0.1438,
    progress_card: 0.2747,
    monopoly: 0.3000,
    fresh_card: 0.1116,
    theft: 0.2597,
    army: 1.9313,
    army_lead: 0.1770,
    route: 1.1136,
    route_lead: 0.1863,

    // Rivals.
    rivalry: 0.0606,
    leader: 0.1774,
    block: 0.0200,
    blockade: 0.0359,
    harm: 0.0833,
    loot: 0.6878,
    trade_margin: 0.0200,
    trade_envy: 0.3000,

    // The mechanics.
    island_chip: 0.8662,
    fog: 1.0837,
    gift_chip: 1.6737,
    gift_harbor: 0.4578,
    village: 3.7297,
    leg: 0.6629,
    warship: 2.6861,
    fortress_chip: 1.6919,
    home_site: 1.8379,
    claim: 1.0473,
    claim_fit: 4.4665,
    level: 2.4832,
}
