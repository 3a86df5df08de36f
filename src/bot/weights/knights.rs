//! The numbers by which a bot judges Cities & Knights. `hexshore tune --knights` prints this table.

use crate::seat::Captain;

weights! {
    KnightsWeights {}

    // How much more or less each resource is wanted than without the expansion, and how much each commodity is.
    lumber: 0.9500,
    brick: 0.6800,
    wool: 0.8000,
    grain: 1.7000,
    ore: 1.2000,
    paper: 3.6000,
    cloth: 2.7500,
    coin: 2.6000,
    commodity_pip: 0.0600,
    /// How much more or less a resource in hand counts than without the expansion, and a place to settle.
    resource_card: 0.5500,
    room: 1.2000,

    // Improvements. A draw is one face of the red die.
    science_draw: 0.8500,
    trade_draw: 0.6000,
    politics_draw: 0.4100,
    /// For each roll in 36 that pays the seat nothing.
    aqueduct: 0.2250,
    /// For each pip of commodities.
    trading_house: 0.0500,
    fortress: 0.2500,
    /// How far an ability counts on the way to it.
    anticipation: 0.3300,
    /// How far the chance of taking a metropolis counts.
    race: 0.5000,
    /// The larger, the likelier the game is to end before a race does.
    race_end: 0.7600,
    no_city: 1.1500,

    // The barbarians.
    lost_city: 2.4000,
    defender: 1.0000,
    /// How far an attack counts that the seat has another turn to prepare for.
    later_attack: 0.6000,
    /// The larger, the likelier a knight is to be activated in time.
    waking: 0.7000,
    /// The strength that a rival, and the seat itself, will add during a whole approach.
    growth: 0.7700,
    own_growth: 0.3000,
    /// By how much a guess at a later defence may be out.
    blur: 0.8000,

    // Pieces and cards.
    strength: 0.2800,
    alert: 0.0400,
    /// For each pip of its own that a knight stands by.
    guard: 0.0050,
    chase: 0.2800,
    roadblock: 0.0400,
    wall: 0.3000,
    merchant_risk: 0.2500,
    /// The share of a progress card's usual worth that a play must bring.
    keeping: 0.6800,
    menace: 0.3200,
}

impl KnightsWeights {
    pub(crate) fn lean(&mut self, captain: Captain) {
        match captain {
            Captain::CityBuilder => {
                self.race *= 1.3;
                self.wall *= 1.6;
            }
            Captain::CardBuyer => {
                self.science_draw *= 1.4;
                self.trade_draw *= 1.4;
                self.politics_draw *= 1.4;
            }
            Captain::Trader => self.cloth *= 1.25,
            Captain::Raider => {
                self.strength *= 1.6;
                self.chase *= 1.3;
                self.menace *= 1.5;
            }
            Captain::Seafarer | Captain::RoadBuilder => {}
        }
    }
}
