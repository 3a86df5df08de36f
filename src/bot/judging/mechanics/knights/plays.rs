//! Aiming each progress card. The search then weighs the play against keeping the card.

use super::{Standpoint, haul};
use crate::board::{Hand, Hex, Resource, Side, Spot, Terrain};
use crate::bot::best::best;
use crate::bot::judging::economy::Economy;
use crate::bot::judging::evaluator::Evaluation;
use crate::bot::knowing::bank::bank_credit;
use crate::game::Action;
use crate::special::knights::{BEST_RATE, COMMODITIES, MEDICINE_COST, PROGRESS_LIMIT, RESOURCES};
use crate::vocabulary::KnightsAction::{self, *};
use crate::vocabulary::ProgressCard;

impl Standpoint<'_> {
    pub(super) fn add_plays(&self, goals: &mut Vec<Action>) {
        for to in self.position.state.expansion.harbor_offers.iter() {
            goals.extend(
                self.card_to_offer(self.hand()).map(|resource| Action::from(OfferResource { to, resource })),
            );
        }
        for card in self.realm.progress.kinds() {
            self.add_plays_of(card, goals);
        }
    }

    fn add_plays_of(&self, card: ProgressCard, goals: &mut Vec<Action>) {
        let (Self { position, seat, .. }, grid) = (*self, self.position.grid());
        let is_legal = |play: KnightsAction| position.check(seat, play.into()).is_ok();
        let mut add = |plays: &mut dyn Iterator<Item = KnightsAction>| {
            goals.extend(plays.filter(|&play| is_legal(play)).map(Action::from));
        };
        let mut add_one = |play: Option<KnightsAction>| add(&mut play.into_iter());
        match card {
            ProgressCard::Alchemist | ProgressCard::Printer | ProgressCard::Constitution => {}
            ProgressCard::Crane => self.add_levels(|track| PlayCrane { track }, goals),
            ProgressCard::Engineer => {
                add_one(self.city_to_wall().map(|at| PlayEngineer { at: grid.corner_name(at) }))
            }
            ProgressCard::Inventor => add_one(self.invention()),
            ProgressCard::Irrigation => {
                add_one(self.wants_windfall(Resource::Grain).then_some(PlayIrrigation))
            }
            ProgressCard::Medicine if self.can_pay(MEDICINE_COST) => {
                let cities =
                    position.city_places(seat).iter().map(|at| PlayMedicine { at: grid.corner_name(at) });
                goals.extend(cities.map(Action::from));
            }
            ProgressCard::Medicine => {}
            ProgressCard::Mining => add_one(self.wants_windfall(Resource::Ore).then_some(PlayMining)),
            ProgressCard::RoadBuilding => {
                goals.extend(position.has_route_place(seat).then_some(Action::PlayRoadBuilding))
            }
            ProgressCard::Smith => add_one(self.smithing()),

            ProgressCard::CommercialHarbor => {
                add_one(position.state.expansion.harbor_offers.is_empty().then_some(PlayCommercialHarbor));
            }
            ProgressCard::MasterMerchant => add(&mut self.rivals().map(|from| PlayMasterMerchant { from })),
            ProgressCard::Merchant => {
                add_one(self.market_place().map(|at| PlayMerchant { at: grid.hex_name(at) }))
            }
            ProgressCard::MerchantFleet => {
                add_one(self.cargo().map(|resource| PlayMerchantFleet { resource }))
            }
            ProgressCard::ResourceMonopoly => {
                add_one(self.richest_haul(RESOURCES, 2).map(|resource| PlayResourceMonopoly { resource }));
            }
            ProgressCard::TradeMonopoly => {
                add_one(self.richest_haul(COMMODITIES, 1).map(|resource| PlayTradeMonopoly { resource }));
            }

            ProgressCard::Bishop if position.state.expansion.attacked => {
                let hexes = position.robber_destinations().iter();
                goals.extend(
                    self.most_hindering(
                        &mut hexes.map(|hex| PlayBishop { to: Spot::Hex(grid.hex_name(hex)) }),
                    ),
                );
            }
            ProgressCard::Bishop => {}
            ProgressCard::Deserter => add(&mut self.rivals().map(|from| PlayDeserter { from })),
            ProgressCard::Diplomat => add(&mut self.diplomacy().into_iter().flatten()),
            ProgressCard::Intrigue => {
                let knights = position.route_ends(seat) & position.player(seat).barred;
                add(&mut knights.iter().map(|at| PlayIntrigue { at: grid.corner_name(at) }));
            }
            ProgressCard::Saboteur => add_one(Some(PlaySaboteur)),
            ProgressCard::Spy => add(&mut self.rivals().map(|from| PlaySpy { from })),
            ProgressCard::Warlord => add_one(Some(PlayWarlord)),
            ProgressCard::Wedding => add_one(Some(PlayWedding)),
        }
    }

    /// The swap that moves most pips from the rivals' hexes to the seat's own.
    fn invention(&self) -> Option<KnightsAction> {
        let (grid, movable) =
            (self.position.grid(), |&hex: &Hex| self.position.movable_number(hex).is_some());
        let interest = self.interest();
        let hexes: Vec<_> = grid.all_hexes().filter(movable).map(|hex| (hex, interest(hex))).collect();
        let pairs = hexes.iter().flat_map(|from| hexes.iter().map(move |to| (from, to)));
        let (from, to) = best(pairs.map(|(from, to)| ((from.0, to.0), from.1.swap_gain(to.1))))?;
        Some(PlayInventor { from: grid.hex_name(from), to: grid.hex_name(to) })
    }

    /// Two knights if the rules allow.
    fn smithing(&self) -> Option<KnightsAction> {
        let grid = self.position.grid();
        let (first, knights) = (self.knight_to_promote()?, self.realm.knights.iter());
        let play = |also| PlaySmith { at: grid.corner_name(first), also };
        let pairs = knights
            .filter(|knight| knight.corner != first)
            .map(|knight| (play(Some(grid.corner_name(knight.corner))), self.promotion_appeal(knight)));
        best(pairs.filter(|&(pair, _)| self.position.check(self.seat, pair.into()).is_ok()))
            .or(Some(play(None)))
    }

    /// The hex of the resource that the seat has most of to trade, now and to come.
    fn market_place(&self) -> Option<Hex> {
        let (evaluation, map) =
            (self.evaluator.recall(self.position.state, self.seat), &self.position.state.map);
        let trade = |kind| {
            let (count, rate) = (self.hand().get(kind), evaluation.economy.rates.get(kind));
            self.merchant_trade(&evaluation.economy, kind) + 0.1 * f32::from(count / BEST_RATE - count / rate)
        };
        let hexes = self.position.settled_hexes(self.seat).iter().map(|hex| (hex, map.face(hex).terrain));
        let allowed = hexes.filter(|&(_, terrain)| terrain.is_land() && terrain != Terrain::Gold);
        best(allowed.map(|(hex, terrain)| (hex, terrain.resource().map_or(-1.0, trade))))
    }

    /// The gain of the best purchase that the seat cannot pay for, and could with this hand and these rates.
    pub(super) fn opened_by(&self, evaluation: &Evaluation, hand: Hand, rates: Hand) -> Option<f32> {
        let is_opened = |cost: Hand| {
            bank_credit(hand.saturating_sub(cost), rates) >= cost.saturating_sub(hand).total()
                && !self.can_pay(cost)
        };
        evaluation.wishes().filter(|wish| is_opened(wish.cost)).map(|wish| wish.gain).reduce(f32::max)
    }

    /// Irrigation and Mining wait until they buy something, since a 7 cannot touch them.
    fn wants_windfall(&self, kind: Resource) -> bool {
        let evaluation = self.evaluator.recall(self.position.state, self.seat);
        let hand = self.hand() + Hand::of(kind, self.position.windfall(self.seat, kind));
        self.realm.hand_size() >= PROGRESS_LIMIT
            || self.opened_by(&evaluation, hand, evaluation.economy.rates).is_some()
    }

    /// The kind that at 2:1 would pay for the best purchase.
    fn cargo(&self) -> Option<Resource> {
        let (evaluation, hand) = (self.evaluator.recall(self.position.state, self.seat), self.hand());
        let Economy { rates, prices, .. } = evaluation.economy;
        best(hand.kinds().filter(|&kind| hand.get(kind) >= BEST_RATE).filter_map(|kind| {
            let gain = self.opened_by(&evaluation, hand, rates.without(kind) + Hand::of(kind, BEST_RATE))?;
            Some((kind, gain - prices[kind as usize]))
        }))
    }

    fn richest_haul(&self, kinds: Hand, most: u8) -> Option<Resource> {
        let (hand, worth) = (self.hand(), self.hand_valuer());
        let hauls = kinds.kinds().map(|kind| (kind, haul(self.position, self.seat, kind, most)));
        best(
            hauls
                .filter(|&(_, count)| count > 0)
                .map(|(kind, count)| (kind, worth(hand + Hand::of(kind, count)))),
        )
    }

    /// The rival's piece that is most in the way, the end of the longest route, and moving a piece of one's own.
    fn diplomacy(&self) -> [Option<KnightsAction>; 3] {
        let (Self { position, seat, .. }, grid) = (*self, self.position.grid());
        let (near, own) = (grid.sides_at(position.route_ends(seat)), position.open_routes(seat));
        let theirs = self.rivals().flat_map(|rival| {
            let threat = self.threat(rival);
            position
                .open_routes(rival)
                .iter()
                .map(move |side| (side, threat + f32::from(near.contains(side))))
        });
        let holder = position.state.longest_route.filter(|&holder| holder != seat);
        let record = holder.and_then(|holder| {
            let shortness = |side| {
                let mut state = position.with_route_lifted(holder, position.route_on(side).ok()?.1, side);
                state.measure_route(grid, holder);
                Some((side, -f32::from(state.player(holder).route_length)))
            };
            best(position.open_routes(holder).iter().filter_map(shortness))
        });
        let removal = |side: Side| PlayDiplomat { at: grid.side_name(side), to: None };

        let (evaluation, player) = (self.evaluator.recall(position.state, seat), position.player(seat));
        let heads_for = |side: Side| {
            let ends = grid.ends(side);
            evaluation.prospects.sites.iter().any(|site| {
                let way = if site.distance == 0 { [site.at; 2] } else { grid.ends(site.first) };
                site.worth > 0.0 && ends.iter().any(|end| way.contains(end))
            })
        };
        let relocation = evaluation.prospects.ahead().next().and_then(|target| {
            let alike = own & if target.by_ship { player.ships } else { player.roads };
            let idle = alike.iter().find(|&side| !heads_for(side))?;
            Some(PlayDiplomat { at: grid.side_name(idle), to: Some(grid.side_name(target.first)) })
        });
        [best(theirs).filter(|&side| Some(side) != record).map(removal), record.map(removal), relocation]
    }
}
