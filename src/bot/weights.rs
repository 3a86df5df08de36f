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
    lumber: 1.2812,
    brick: 1.2241,
    wool: 1.6757,
    grain: 1.8202,
    ore: 1.8128,
    sea_lumber: 0.1293,
    sea_wool: 0.0524,
    war_lumber: 0.1103,
    war_wool: 0.3392,
    wonder_demand: 0.0733,

    // Production, by the pip.
    pip: 0.0520,
    gold_pip: 0.2908,
    /// Divided by the bank's rate.
    tradable_pip: 0.2613,
    variety: 0.5447,
    /// The pips of one resource that earn half of `variety`.
    variety_pips: 3.0658,
    city_pair: 0.0568,
    road_pair: 0.0355,
    robbed: 0.2830,
    /// The larger, the sooner production gives way to points.
    horizon: 10.4128,

    // Places within reach.
    first_site: 0.3141,
    second_site: 0.1751,
    third_site: 0.0359,
    first_prize: 0.8437,
    second_prize: 0.1913,
    road_distance: 0.6775,
    ship_distance: 0.5126,
    contested: 0.4980,
    /// How likely a rich corner is to go before the opening ends.
    snapped_up: 1.0537,
    no_settlement_left: 0.7660,
    building: 0.1676,
    piece: 0.0131,

    // Resource cards.
    card: 0.0354,
    scarce_card: 0.0319,
    glut: 0.1384,
    saving: 0.3904,
    second_saving: 0.1027,
    effort: 0.6206,
    barter: 0.1262,
    over_seven: 0.0118,

    // Development cards and awards.
    knight: 0.3101,
    progress_card: 0.2850,
    monopoly: 0.3131,
    fresh_card: 0.0698,
    theft: 0.2226,
    army: 1.1451,
    army_lead: 0.2167,
    route: 1.2390,
    route_lead: 0.2085,

    // Rivals.
    rivalry: 0.1078,
    leader: 0.3890,
    block: 0.0142,
    blockade: 0.0663,
    harm: 0.1,
    loot: 0.5,
    trade_margin: 0.0200,
    trade_envy: 0.3000,

    // The mechanics.
    island_chip: 1.0670,
    fog: 0.8431,
    gift_chip: 1.4344,
    gift_harbor: 0.4685,
    village: 2.3924,
    leg: 0.4665,
    warship: 1.2128,
    fortress_chip: 1.3209,
    home_site: 1.7351,
    claim: 1.0792,
    claim_fit: 3.0570,
    level: 3.9727,
}
