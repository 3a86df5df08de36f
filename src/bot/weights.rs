//! The numbers by which a bot judges, in victory points. `hexshore tune` prints this table.

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $value:literal,)*) => {
        /// All are positive, and none belongs to one map.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Weights {
            $($(#[$doc])* pub $name: f32,)*
        }

        impl Weights {
            pub const TUNED: Self = Self { $($name: $value,)* };

            pub fn named(&mut self) -> Vec<(&'static str, &mut f32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

weights! {
    // How much each resource is wanted, and how much more with ships, a fortress or a wonder to pay for.
    lumber: 0.9,
    brick: 0.9,
    wool: 0.8,
    grain: 1.15,
    ore: 1.15,
    sea_lumber: 0.15,
    sea_wool: 0.15,
    war_lumber: 0.1,
    war_wool: 0.3,
    wonder_demand: 0.12,

    // Production, by the pip.
    pip: 0.16,
    gold_pip: 0.32,
    /// Divided by the bank's rate.
    tradable_pip: 0.16,
    variety: 0.5,
    /// The pips of one resource that earn half of `variety`.
    variety_pips: 3.0,
    city_pair: 0.04,
    road_pair: 0.03,
    robbed: 0.2,
    /// The larger, the sooner production gives way to points.
    horizon: 8.0,

    // Places within reach.
    first_site: 0.35,
    second_site: 0.15,
    third_site: 0.05,
    first_prize: 0.6,
    second_prize: 0.15,
    road_distance: 0.55,
    ship_distance: 0.35,
    contested: 0.5,
    /// How likely a rich corner is to go before the opening ends.
    snapped_up: 1.0,
    no_settlement_left: 0.8,
    building: 0.2,
    piece: 0.02,

    // Resource cards.
    card: 0.06,
    scarce_card: 0.03,
    glut: 0.1,
    saving: 0.35,
    second_saving: 0.08,
    effort: 0.6,
    barter: 0.12,
    over_seven: 0.025,

    // Development cards and awards.
    knight: 0.4,
    progress_card: 0.5,
    monopoly: 0.7,
    fresh_card: 0.1,
    theft: 0.35,
    army: 1.1,
    army_lead: 0.2,
    route: 0.9,
    route_lead: 0.15,

    // Rivals.
    rivalry: 0.15,
    leader: 0.3,
    block: 0.03,
    blockade: 0.05,
    trade_margin: 0.02,
    trade_envy: 0.3,

    // The mechanics.
    island_chip: 1.0,
    fog: 1.0,
    gift_chip: 1.2,
    gift_harbor: 0.6,
    village: 0.9,
    leg: 0.45,
    warship: 0.9,
    fortress_chip: 1.3,
    home_site: 1.5,
    claim: 1.0,
    claim_fit: 4.0,
    level: 1.8,
}
