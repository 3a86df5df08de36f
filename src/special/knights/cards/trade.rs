//! The yellow cards.

use crate::board::{Hand, Resource, Terrain};
use crate::game::{Play, Position, Refusal, Seat};
use crate::special::knights::commodities::{BEST_RATE, COMMODITIES, RESOURCES, require_resource};
use crate::vocabulary::KnightsAction::{self, *};
use crate::vocabulary::{KnightsEvent, KnightsPending, KnightsRefusal, ProgressCard};

/// What Master Merchant takes, and Resource Monopoly from each.
pub(crate) const CARDS_TAKEN: u8 = 2;

impl Position<'_> {
    pub(super) fn trade_plays(self, seat: Seat, card: ProgressCard) -> Vec<KnightsAction> {
        match card {
            ProgressCard::CommercialHarbor => vec![PlayCommercialHarbor],
            ProgressCard::MasterMerchant => {
                self.opponents(seat).iter().map(|from| PlayMasterMerchant { from }).collect()
            }
            ProgressCard::Merchant => {
                let hexes = self.grid().hex_names(self.settled_hexes(seat));
                hexes.into_iter().map(|at| PlayMerchant { at }).collect()
            }
            ProgressCard::MerchantFleet => {
                (RESOURCES + COMMODITIES).kinds().map(|resource| PlayMerchantFleet { resource }).collect()
            }
            ProgressCard::ResourceMonopoly => {
                RESOURCES.kinds().map(|resource| PlayResourceMonopoly { resource }).collect()
            }
            ProgressCard::TradeMonopoly => {
                COMMODITIES.kinds().map(|resource| PlayTradeMonopoly { resource }).collect()
            }
            _ => vec![],
        }
    }

    pub(super) fn check_trade(self, seat: Seat, play: KnightsAction) -> Result<(), Refusal> {
        let require_abroad = |kinds: Hand| {
            KnightsRefusal::NothingToTake.unless(self.held_by_others(seat).shares_a_kind(kinds))
        };
        match play {
            PlayCommercialHarbor => {
                KnightsRefusal::NoEffect
                    .unless(self.state.expansion.harbor_offers != self.opponents(seat))?;
                require_abroad(COMMODITIES)
            }
            PlayMasterMerchant { from } => {
                self.require_opponent(seat, from)?;
                KnightsRefusal::NeedsLeader.unless(self.ahead_of(seat).contains(from))?;
                KnightsRefusal::NothingToTake.unless(!self.player(from).hand.is_empty())
            }
            PlayMerchant { at } => {
                let hex = self.grid().hex(at)?;
                let terrain = self.state.map.face(hex).terrain;
                Refusal::NeedsLand.unless(terrain.is_land())?;
                KnightsRefusal::MerchantOnGold.unless(terrain != Terrain::Gold)?;
                Refusal::NeedsOwnBuilding.unless(self.settled_hexes(seat).contains(hex))
            }
            PlayMerchantFleet { resource } => {
                KnightsRefusal::NoEffect.unless(self.rates(seat).get(resource) > BEST_RATE)
            }
            PlayResourceMonopoly { resource } => {
                require_resource(resource)?;
                require_abroad(Hand::one(resource))
            }
            PlayTradeMonopoly { resource } => {
                KnightsRefusal::NeedsCommodity.unless(COMMODITIES.has(resource))?;
                require_abroad(Hand::one(resource))
            }
            _ => Err(self.wrong_phase()),
        }
    }

    /// Whether `to` has a commodity is a secret, so it is no reason to refuse.
    pub(in crate::special::knights) fn check_harbor_offer(
        self,
        seat: Seat,
        to: Seat,
        resource: Resource,
    ) -> Result<(), Refusal> {
        self.require_opponent(seat, to)?;
        KnightsRefusal::NoOfferLeft.unless(self.state.expansion.harbor_offers.contains(to))?;
        require_resource(resource)?;
        self.require_cards(seat, Hand::one(resource))
    }
}

impl Play<'_> {
    pub(super) fn play_trade(&mut self, seat: Seat, play: KnightsAction) -> Result<(), Refusal> {
        match play {
            PlayCommercialHarbor => self.state.expansion.harbor_offers = self.position().opponents(seat),
            PlayMasterMerchant { from } => {
                let hand = self.state.player(from).hand;
                self.tell(KnightsEvent::HandSeen { seat, from, hand: Some(hand) });
                self.ask(KnightsPending::Take { from, left: CARDS_TAKEN.min(hand.total()) }.into());
            }
            PlayMerchant { at } => {
                self.note_scores();
                let hex = self.grid().hex(at)?;
                let from = self.state.expansion.merchant.replace((seat, hex)).map(|(owner, _)| owner);
                self.tell(KnightsEvent::MerchantPlaced { seat, at, from });
            }
            PlayMerchantFleet { resource } => {
                self.state.expansion.fleets += Hand::one(resource);
                self.tell(KnightsEvent::RateLowered { seat, resource });
            }
            PlayResourceMonopoly { resource } => self.monopolize(seat, resource, CARDS_TAKEN),
            PlayTradeMonopoly { resource } => self.monopolize(seat, resource, 1),
            _ => {}
        }
        Ok(())
    }

    pub(in crate::special::knights) fn offer_resource(&mut self, seat: Seat, to: Seat, resource: Resource) {
        let returned = !self.state.player(to).hand.shares_a_kind(COMMODITIES);
        self.state.expansion.harbor_offers = self.state.expansion.harbor_offers.without(to);
        self.tell(KnightsEvent::ResourceOffered { seat, to, returned });
        if !returned {
            self.ask(KnightsPending::Exchange { seat: to, resource }.into());
        }
    }
}
