//! Why a bot chose as it did, as a code that a page can put into words.

use serde::Serialize;

use super::aims::Preview;
use super::evaluator::Evaluator;
use super::mechanics::{Valuation, ask_mechanics};
use crate::board::Corner;
use crate::game::{Action, Table};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ReasonCode {
    BestProduction,
    NewResource,
    Harbor,
    Expand,
    IslandBonus,
    Explore,
    Gift,
    Village,
    LongestRoute,
    LargestArmy,
    MoreProduction,
    BuyCard,
    BlockLeader,
    FreeOwnHex,
    StealLeader,
    KeepPlan,
    NeedResource,
    GoodTrade,
    BadTrade,
    FeedsLeader,
    SaveCards,
    ArmShip,
    ReachFortress,
    AttackFortress,
    Wonder,
    Win,
    #[default]
    Forced,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Reason {
    pub code: ReasonCode,
    /// The corner that a road or ship is heading for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<String>,
}

impl From<ReasonCode> for Reason {
    fn from(code: ReasonCode) -> Self {
        Self { code, at: None }
    }
}

impl Evaluator<'_> {
    pub fn explain(&self, table: Table, action: Action) -> Reason {
        use ReasonCode::*;
        if let Some(code) = ask_mechanics!(self.setup, |mechanic| mechanic.explain(table, self.seat, action))
        {
            return code.into();
        }
        let (state, grid) = (table.state, table.grid());
        let is_robbed =
            state.robber.hex().is_some_and(|hex| state.stakes[hex.index()][self.seat.index()] > 0);
        Reason::from(match action {
            Action::BuildRoad { .. } | Action::BuildShip { .. } | Action::MoveShip { .. } => {
                return self.explain_route(table, action);
            }
            Action::BuildSettlement { at } => {
                grid.corner(at).map_or(Expand, |at| self.explain_site(table, at))
            }
            Action::BuildCity { .. } => MoreProduction,
            Action::BuyCard => BuyCard,
            Action::EndTurn => SaveCards,
            Action::PlayKnight | Action::MoveRobber { .. } if is_robbed => FreeOwnHex,
            Action::PlayKnight if self.setup.scenario.largest_army => LargestArmy,
            Action::PlayKnight | Action::MoveRobber { .. } | Action::MovePirate { .. } => BlockLeader,
            Action::Steal { .. } => StealLeader,
            Action::Discard { .. } => KeepPlan,
            Action::PlayRoadBuilding => Expand,
            Action::Pick { .. } | Action::PlayYearOfPlenty | Action::PlayMonopoly { .. } => NeedResource,
            Action::TradeBank { .. } | Action::Offer { .. } => NeedResource,
            Action::PlaceHarbor { .. } => Harbor,
            _ => Forced,
        })
    }

    fn explain_site(&self, table: Table, corner: Corner) -> ReasonCode {
        let (site, income) = (self.site_table.site(corner), self.economy(table.state, self.seat).pips);
        let is_new = |(&here, &own): (&f32, &f32)| here > 0.0 && own == 0.0;
        if income != [0.0; 6] && site.pips.iter().zip(&income).any(is_new) {
            ReasonCode::NewResource
        } else if site.harbor.is_some() {
            ReasonCode::Harbor
        } else if table.state.in_setup() {
            ReasonCode::BestProduction
        } else {
            ReasonCode::MoreProduction
        }
    }

    /// A piece is for what it takes on arriving, or else for the best prospect that it brings nearer.
    fn explain_route(&self, table: Table, action: Action) -> Reason {
        let (before, seat) = (table.state, self.seat);
        let mut preview = Preview { state: *before, bonus: 0.0 };
        self.perform(&mut preview, action);
        let after = &preview.state;
        if after.longest_route != before.longest_route {
            return ReasonCode::LongestRoute.into();
        }
        if let Some(code) =
            ask_mechanics!(self.setup, |mechanic| mechanic.explain_route(before, after, action))
        {
            return code.into();
        }
        let (old, new) = (self.evaluate(before, seat).prospects, self.evaluate(after, seat).prospects);
        let nearer = (new.sites.iter().chain(&new.prizes)).filter(|new| {
            let mut known = old.sites.iter().chain(&old.prizes);
            new.worth > 0.0 && known.all(|old| old.at != new.at || old.distance > new.distance)
        });
        let is_longer = after.player(seat).route_length > before.player(seat).route_length;
        match super::best(nearer.map(|target| (target, target.worth))) {
            Some(target) => {
                Reason { code: target.why, at: Some(table.grid().corner_name(target.at).to_string()) }
            }
            None if is_longer && self.setup.scenario.longest_route => ReasonCode::LongestRoute.into(),
            None => ReasonCode::Expand.into(),
        }
    }
}
