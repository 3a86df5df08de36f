//! The captains' ways of playing. Each leans the level's own judgement, and adds no rule of thumb.

use super::skill::{Bot, MAX_OFFERS_PER_TURN};
use crate::seat::Captain;

impl Bot {
    /// This bot with a captain's tastes, or as it is without one.
    #[must_use]
    pub fn styled(mut self, captain: Option<Captain>) -> Self {
        let Self { weights, skill } = &mut self;
        captain.inspect(|&captain| weights.expansion.lean(captain));
        match captain {
            None => {}
            Some(Captain::Seafarer) => weights.ship_distance *= 0.48,
            Some(Captain::CityBuilder) => {
                weights.ore *= 1.25;
                weights.grain *= 1.2;
                weights.city_pair *= 2.0;
                weights.building *= 0.3;
                weights.fresh_card *= 0.5;
                weights.army *= 0.8;
            }
            Some(Captain::RoadBuilder) => {
                weights.lumber *= 1.2;
                weights.brick *= 1.3;
                weights.road_pair *= 2.0;
                weights.route *= 1.7;
                weights.route_lead *= 2.0;
                weights.road_distance *= 0.75;
                skill.route_race += 2;
            }
            Some(Captain::CardBuyer) => {
                weights.fresh_card *= 3.0;
                weights.progress_card *= 1.3;
            }
            Some(Captain::Trader) => {
                weights.saving *= 1.2;
                weights.trade_margin *= 0.1;
                weights.trade_envy *= 0.1;
                skill.offers = MAX_OFFERS_PER_TURN;
            }
            Some(Captain::Raider) => {
                weights.army *= 1.5;
                weights.army_lead *= 2.0;
                weights.theft *= 3.0;
                weights.harm *= 2.0;
                weights.blockade *= 15.0;
                weights.knight *= 1.5;
            }
        }
        self
    }
}
