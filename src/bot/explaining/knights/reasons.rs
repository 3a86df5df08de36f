//! The reason for each of the expansion's actions.

use super::gains;
use crate::board::{Corner, Hex, Resource};
use crate::bot::best::best;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::knowing::yields::Yields;
use crate::bot::reason::KnightsReason::{self, *};
use crate::bot::reason::{Reason, ReasonCode};
use crate::game::{Action, Play, Position, Seat, State};
use crate::generator::Generator;
use crate::special::knights::{BEST_RATE, CARDS_TAKEN, COMMODITIES, PROGRESS_LIMIT};
use crate::vocabulary::KnightsAction::{self, *};

fn about(code: KnightsReason, rival: Seat) -> Reason {
    Reason { seat: Some(rival), ..code.into() }
}

impl Evaluator<'_> {
    /// For all but the actions that come to a move of the base game.
    pub(in crate::bot::explaining) fn explain_knights(
        &self,
        position: Position,
        action: KnightsAction,
        plan: &[Action],
    ) -> Option<Reason> {
        let (grid, realm) = (position.grid(), position.realm(self.seat));
        match action {
            LoseCity { at } => self.explain_loss(position, grid.corner(at).ok()?),
            PlaceMetropolis { at } => Some(SheltersCity.counting(self.pips_at(grid.corner(at).ok()?))),
            Desert { at } => {
                let strength = realm.knight_at(grid.corner(at).ok()?)?.strength;
                realm.knights.iter().all(|other| other.strength >= strength).then(|| WeakestKnight.into())
            }
            DrawProgress { track } => Some(Reason { track: Some(track), ..Deck.into() }),
            DiscardProgress { card } if realm.progress.get(card) > 1 => Some(SpareCard.into()),
            DiscardProgress { .. } => Some(OverLimit.comparing(realm.hand().count() as u8, PROGRESS_LIMIT)),
            TakeProgress { .. } => Some(ReasonCode::RobRival.into()),
            Pass => None,
            _ => {
                self.explain_card(position, action).or_else(|| self.explain_by_gains(position, action, plan))
            }
        }
    }

    /// Why knights that could be activated are left as they are.
    pub(in crate::bot::explaining) fn explain_idling(&self, position: Position) -> Option<Reason> {
        let (mut roused, losers) = (*position.state, position.forecast().losers);
        let idle = roused.expansion.realms[self.seat.index()].knights.iter_mut().filter(|it| !it.active);
        let grain = position.player(self.seat).hand.get(Resource::Grain);
        idle.take(grain.into()).for_each(|knight| knight.active = true);
        let victim = losers.iter().max_by_key(|&loser| position.public_points(loser))?;
        let could_save = Position::new(self.setup, &roused).forecast().repelled;
        (could_save && !losers.contains(self.seat)).then(|| about(LetsCityFall, victim))
    }

    /// By the rules. Only for an action that leaves nothing to chance or to a guess.
    fn played(&self, state: &State, action: KnightsAction) -> Option<State> {
        let mut state = *state;
        Play::new(self.setup, &mut state, &mut Generator::seeded(0))
            .perform(self.seat, action.into())
            .ok()?;
        Some(state)
    }

    /// A knight that the plan goes on to activate counts as active.
    fn explain_by_gains(&self, position: Position, action: KnightsAction, plan: &[Action]) -> Option<Reason> {
        let mut after = self.played(position.state, action)?;
        let is_planned = |at| plan.contains(&ActivateKnight { at }.into());
        for knight in &mut after.expansion.realms[self.seat.index()].knights {
            let is_changed = position.realm(self.seat).knight_at(knight.corner) != Some(*knight);
            knight.active |= is_changed && is_planned(position.grid().corner_name(knight.corner));
        }
        let found = best(gains(Position::new(self.setup, &after), position, self.seat).into_iter());
        found.or_else(|| match action {
            PlayDiplomat { .. } => self.explain_diplomat(position.state, &after),
            _ => None,
        })
    }

    fn explain_diplomat(&self, before: &State, after: &State) -> Option<Reason> {
        let victim = self.rivals(self.seat).find(|&it| after.player(it).supply != before.player(it).supply);
        victim.map(|victim| about(RemovesRoute, victim)).or_else(|| self.explain_length(before, after))
    }

    fn explain_loss(&self, position: Position, city: Corner) -> Option<Reason> {
        let (cities, walls) = (position.plain_cities(self.seat), position.state.expansion.walls);
        match cities.iter().map(|other| self.pips_at(other)).min()? {
            _ if cities.len() == 1 => None,
            least if least == self.pips_at(city) => Some(LeastLoss.counting(least)),
            _ => (!walls.contains(city) && walls.intersects(&cities)).then(|| KeepsWall.into()),
        }
    }

    /// For the cards that do more than change the pieces. It is `Some` for each whose outcome is a secret.
    fn explain_card(&self, position: Position, action: KnightsAction) -> Option<Reason> {
        let (seat, grid) = (self.seat, position.grid());
        let of = |resource, reason| Reason { resource: Some(resource), ..reason };
        let from = |rival, reason| Reason { seat: Some(rival), ..reason };
        let abroad = position.held_by_others(seat);
        let windfall = |kind| of(kind, Windfall.counting(position.windfall(seat, kind)));
        Some(match action {
            PlayAlchemist { red, yellow } => self.explain_roll(position, red + yellow),
            PlayInventor { from, to } => {
                self.explain_swap(position, grid.hex(from).ok()?, grid.hex(to).ok()?)?
            }
            PlayIrrigation => windfall(Resource::Grain),
            PlayMining => windfall(Resource::Ore),
            PlayCommercialHarbor | OfferResource { .. } => {
                Commodity.counting(COMMODITIES.kinds().map(|kind| abroad.get(kind)).sum::<u8>())
            }
            PlayMasterMerchant { from: rival } => {
                from(rival, PicksCards.counting(position.player(rival).hand.total().min(CARDS_TAKEN)))
            }
            PlayMerchant { at } => self.explain_merchant(position, grid.hex(at).ok()?)?,
            PlayMerchantFleet { resource } => self.explain_rate(position, resource)?,
            PlayResourceMonopoly { resource } => {
                of(resource, Levy.comparing(abroad.get(resource), CARDS_TAKEN))
            }
            PlayTradeMonopoly { resource } => of(resource, Levy.comparing(abroad.get(resource), 1)),
            PlayDeserter { from } => about(Deserter, from),
            PlaySaboteur => Sabotage.counting(position.sabotaged(seat).iter().sum::<u8>()),
            PlaySpy { from: rival } => from(rival, Spy.counting(position.realm(rival).hand().count() as u8)),
            PlayWedding => Presents.counting(position.wedding_gifts(seat).iter().sum::<u8>()),
            _ => return None,
        })
    }

    fn explain_rate(&self, position: Position, resource: Resource) -> Option<Reason> {
        let rate = position.rates(self.seat).get(resource);
        (rate > BEST_RATE)
            .then(|| Reason { resource: Some(resource), ..BetterRate.comparing(BEST_RATE, rate) })
    }

    fn explain_merchant(&self, position: Position, hex: Hex) -> Option<Reason> {
        let owner = position.state.expansion.merchant.map(|(owner, _)| owner);
        let resource = position.state.map.face(hex).terrain.resource();
        let rate = resource.and_then(|resource| self.explain_rate(position, resource));
        match owner == Some(self.seat) {
            true => rate,
            false => Some(Reason { seat: owner, resource: rate.and(resource), ..Merchant.into() }),
        }
    }

    fn explain_roll(&self, position: Position, total: u8) -> Reason {
        let state = position.state;
        let paying =
            state.map.numbered[usize::from(total)].iter().filter(|&hex| state.robber.hex() != Some(hex));
        let mut cards = [0; 2];
        for hex in paying {
            for seat in self.setup.seats() {
                cards[usize::from(seat != self.seat)] += state.hex_yields[hex.index()][seat.index()];
            }
        }
        let discards: u8 = self.rivals(self.seat).map(|rival| position.lost_to_seven(rival)).sum();
        match cards {
            _ if total == 7 && discards > 0 => Sabotage.counting(discards),
            [0, _] => ReasonCode::Judgement.into(),
            [own, others] => ChosenRoll.comparing(own, others),
        }
    }

    fn explain_swap(&self, position: Position, first: Hex, second: Hex) -> Option<Reason> {
        let mut swapped = *position.state;
        swapped.map.swap_numbers(first, second);
        let pips =
            |seat| [Position::new(self.setup, &swapped), position].map(|it| Yields::new(it, seat).total());
        let [now, was] = pips(self.seat);
        let losses = self.rivals(self.seat).map(|rival| (rival, pips(rival)));
        let (rival, loss) =
            losses.map(|(rival, [now, was])| (rival, was.saturating_sub(now))).max_by_key(|it| it.1)?;
        match now > was {
            true => Some(BetterNumber.counting(now - was)),
            false => (loss > 0).then(|| Reason { seat: Some(rival), ..WorseNumber.counting(loss) }),
        }
    }
}
