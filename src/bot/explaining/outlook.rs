//! Where the points that a seat lacks could come from: the cheapest source first, until they are enough.

use serde::Serialize;

use super::mechanics::Scores;
use crate::board::{Corner, Hand};
use crate::bot::best::best;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::mechanics::each_mechanic;
use crate::game::{Action, CARD_COST, Card, Piece, Position, State};
use crate::tally::Tally;
use crate::vocabulary::Track;
use SourceKind::*;

/// Of either award.
const AWARD_POINTS: u8 = 2;
/// For each point that the seat lacks, how much more an award will take by the time that it counts.
const RIVALS_GROWTH: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum SourceKind {
    /// The hint's own move and plan.
    ThisTurn,
    /// `count` settlements that the set-up has yet to give.
    Opening,
    /// `count` of them.
    Cities,
    Settlements,
    /// `count` settlements that earn chips too.
    Islands,
    /// With at least `count` more pieces.
    LongestRoute,
    /// With `count` more Knights played.
    LargestArmy,
    /// From about `count` development cards.
    Cards,
    /// `count` chips on the coast.
    Gifts,
    /// From `count` villages, by an estimate.
    Cloth,
    /// `count` battles, without which there is no win.
    Fortress,
    /// `count` levels, without which there is no win by points.
    Wonder,
    /// `count` levels, which win whatever the score.
    LastLevel,
    /// The city that the set-up has yet to give.
    OpeningCity,
    /// With `count` more levels of `track`.
    Metropolis,
    /// From `count` attacks of the barbarians.
    Defender,
    /// A Merchant in hand.
    Merchant,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct PointSource {
    pub kind: SourceKind,
    pub points: u8,
    pub count: u8,
    /// The corner of the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub track: Option<Track>,
}

/// One more way to score.
#[derive(Clone, Copy)]
pub(super) struct Lead {
    pub kind: SourceKind,
    pub points: u8,
    pub count: u8,
    pub at: Option<Corner>,
    pub track: Option<Track>,
    /// In cards of average scarcity. Whatever takes none comes first.
    pub effort: f32,
}

impl Lead {
    pub(super) fn new(kind: SourceKind, points: u8, count: u8, effort: f32) -> Self {
        Self { kind, points, count, at: None, track: None, effort }
    }
}

impl Evaluator<'_> {
    /// Once the seat has carried out `goals`.
    pub(super) fn outlook(&self, before: &State, goals: &[Action]) -> Vec<PointSource> {
        let (mut state, seat, grid) = (self.preview_line(before, goals).state, self.seat, self.setup.grid());
        let points = |state| Position::new(self.setup, state).points(seat) as u8;
        let mut lacking = self.setup.rules.target_of(seat).saturating_sub(points(before));
        let mut leads = vec![Lead::new(ThisTurn, points(&state).saturating_sub(points(before)), 1, 0.0)];
        if state.in_setup() {
            let placed = (state.player(seat).buildings & state.map.start_sites).len() as u8;
            let left = self.setup.scenario.setup_rounds.saturating_sub(placed);
            let cities = left.min(self.setup.additions.opening_city.into());
            let pieces = Tally::of(Piece::Settlement, left - cities) + Tally::of(Piece::City, cities);
            state.player_mut(seat).supply = state.player(seat).supply.saturating_sub(pieces);
            leads.push(Lead::new(Opening, left - cities, left - cities, 0.0));
            leads.push(Lead::new(OpeningCity, 2 * cities, cities, 0.0));
        }
        leads.retain(|lead| lead.points > 0);
        leads.extend(self.awards_and_cards(&state, lacking));
        each_mechanic!(self.setup, |mechanic| leads.extend(mechanic.leads(self, &state, lacking)));

        let (mut sources, at_first) = (Vec::<PointSource>::new(), f32::from(lacking.max(1)));
        loop {
            let buildings = self.buildings(&state, f32::from(lacking) / at_first);
            let worth = |lead: &Lead| -lead.effort / f32::from(lead.points.min(lacking).max(1));
            let Some(index) = best(leads.iter().chain(&buildings).map(worth).enumerate()) else { break };
            let lead = if index < leads.len() { leads.remove(index) } else { buildings[index - leads.len()] };
            if lacking == 0 && !matches!(lead.kind, Fortress | Wonder) {
                if lead.effort > 0.0 {
                    break;
                }
                continue;
            }
            lacking = lacking.saturating_sub(lead.points);
            match (lead.kind, lead.at) {
                (Cities, Some(corner)) => state.put_city(grid, seat, corner),
                (Settlements | Islands, Some(corner)) => state.put_settlement(grid, seat, corner),
                _ => {}
            }
            let Lead { kind, points, count, at, track, .. } = lead;
            match sources.iter_mut().find(|source| (source.kind, source.track) == (kind, track)) {
                Some(source) => {
                    (source.points, source.count) =
                        (source.points + points, source.count.saturating_add(count))
                }
                None => sources.push(PointSource {
                    kind,
                    points,
                    count,
                    track,
                    at: at.map(|at| grid.corner_name(at).to_string()),
                }),
            }
        }
        sources
    }

    /// The next city, and the next settlements. What a building will yield makes up for some of its price,
    /// by the share of the way that is still `to_go` when it is built.
    fn buildings(&self, state: &State, to_go: f32) -> Vec<Lead> {
        let (position, evaluation) = (Position::new(self.setup, state), self.evaluate(state, self.seat));
        let lead = |kind, points, corner, cost: Hand| {
            let payback = 1.0 + to_go * evaluation.economy.worth_of(&self.site_cache.site(corner).pips);
            Lead { at: Some(corner), ..Lead::new(kind, points, 1, evaluation.economy.effort(cost) / payback) }
        };
        let cities =
            position.city_places(self.seat).iter().map(|corner| lead(Cities, 1, corner, Piece::City.cost()));
        let has_piece = state.player(self.seat).has(Piece::Settlement);
        let sites =
            evaluation.prospects.sites.iter().filter(|site| has_piece && site.worth > 0.0).map(|site| {
                let mut chips = 0;
                each_mechanic!(self.setup, |mechanic| chips +=
                    mechanic.site_points(position, self.seat, site.at));
                let kind = if chips > 0 { Islands } else { Settlements };
                lead(kind, 1 + chips, site.at, site.purchase(Piece::Settlement.cost()).cost)
            });
        cities.chain(sites).collect()
    }

    fn awards_and_cards(&self, state: &State, lacking: u8) -> Vec<Lead> {
        let (seat, scenario, player) = (self.seat, &self.setup.scenario, state.player(self.seat));
        let (economy, growth) = (self.economy(state, seat), RIVALS_GROWTH * f32::from(lacking));
        let mut leads = vec![];

        let pieces = (self.route_to_beat(state, seat) + 1).saturating_sub(player.route_length).max(1);
        let ships = if self.setup.has_ships() { player.supply.get(Piece::Ship) } else { 0 };
        if scenario.longest_route
            && state.longest_route != Some(seat)
            && pieces <= player.supply.get(Piece::Road) + ships
        {
            let effort = (f32::from(pieces) + growth) * economy.effort(Piece::Road.cost());
            leads.push(Lead::new(LongestRoute, AWARD_POINTS, pieces, effort));
        }

        // The deck is a guess, so the odds go by all the cards that the seat has not seen.
        let unseen = self.unseen_cards(state);
        let draws_for = |card| f32::from(unseen.total()) / f32::from(unseen.get(card));
        let (price, for_sale) = (economy.effort(CARD_COST), f32::from(state.deck_size()));
        let to_beat = self.rivals(seat).map(|rival| state.player(rival).knights).fold(2, u8::max);
        let knights = (to_beat + 1).saturating_sub(player.knights).max(1);
        let to_draw = f32::from(knights.saturating_sub(player.cards.get(Card::Knight)));
        let draws = if to_draw > 0.0 { to_draw * draws_for(Card::Knight) } else { 0.0 };
        if self.setup.has_largest_army() && state.largest_army != Some(seat) && draws <= for_sale {
            leads.push(Lead::new(LargestArmy, AWARD_POINTS, knights, (draws + 0.5 * growth) * price));
        }
        let draws = draws_for(Card::VictoryPoint);
        let points =
            (1..=unseen.get(Card::VictoryPoint)).take_while(|&points| f32::from(points) * draws <= for_sale);
        leads.extend(points.map(|_| Lead::new(Cards, 1, draws.round() as u8, draws * price)));
        leads
    }
}
