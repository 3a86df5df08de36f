//! Previewing the expansion's actions. Where chance or a secret has a say, an estimate stands in for the outcome.

use super::cards::USUAL_CARD;
use super::{Standpoint, haul};
use crate::board::{Hand, Hex, Marker, Resource, Spot, Terrain};
use crate::bot::best::best;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::preview::Preview;
use crate::bot::judging::robber::Threats;
use crate::bot::judging::upper_bound::could_win;
use crate::bot::knowing::sites::yield_of;
use crate::game::{Action, MAX_SEATS, Play, Position, Seat, Stage, State};
use crate::generator::Generator;
use crate::special::knights::{ABILITY_LEVEL, COMMODITIES, highest_drawing_die};
use crate::tally::Kind;
use crate::vocabulary::KnightsAction::{self, *};
use crate::vocabulary::{KnightsPending, ProgressCard, Track};

/// In the bonus, it says that what follows rests on a guess.
const GUESSED: f32 = 1e-4;
/// What a card in the hand, and a road or ship, are worth to a rival.
const CARD: f32 = 0.25;
const ROUTE: f32 = 0.6;
/// The share of its gain that a purchase adds by being made in this turn.
const AT_ONCE: f32 = 0.25;
/// A rival who chooses gives cards that are worth this share of an average one.
const GRUDGING: f32 = 0.8;

pub(super) fn preview(evaluator: &Evaluator, preview: &mut Preview, action: KnightsAction) {
    let standpoint = Standpoint::own(evaluator, &preview.state);
    if let Some(worth) = standpoint.estimate(action) {
        preview.bonus += worth + GUESSED;
        return spend(evaluator, &mut preview.state, action);
    }
    preview.bonus += standpoint.side_effect(action);
    let mut next = Some((evaluator.seat, action.into()));
    while let Some((seat, action)) = next {
        let performed =
            Play::new(evaluator.setup, &mut preview.state, &mut Generator::seeded(0)).perform(seat, action);
        debug_assert!(performed.is_ok());
        // A rival is taken to answer as the seat would in its place.
        next = match Position::new(evaluator.setup, &preview.state).question() {
            Some(KnightsPending::Retreat { seat, .. } | KnightsPending::Desert { seat }) => {
                preview.bonus += GUESSED;
                best(Standpoint::new(evaluator, &preview.state, seat).weigh_answers().into_iter())
                    .map(|it| (seat, it))
            }
            _ => None,
        };
    }
}

/// Takes away what an estimated action uses up.
fn spend(evaluator: &Evaluator, state: &mut State, action: KnightsAction) {
    let realm = &mut state.expansion.realms[evaluator.seat.index()];
    ProgressCard::played_by(action.into()).into_iter().for_each(|card| realm.progress.remove(card));
    if let ChaseRobber { at, .. } | ChasePirate { at, .. } = action {
        let corner = evaluator.setup.grid().corner(at).ok();
        realm
            .knights
            .iter_mut()
            .filter(|it| Some(it.corner) == corner)
            .for_each(|knight| knight.active = false);
    }
    match action {
        ChaseRobber { .. } | PlayBishop { .. } => state.robber = Marker::Frame,
        ChasePirate { .. } => state.pirate = Marker::Frame,
        OfferResource { to, .. } => state.expansion.harbor_offers = state.expansion.harbor_offers.without(to),
        _ => {}
    }
}

/// A hex's pips, and what each of them is worth to the seat, less a share of its worth to the rivals.
#[derive(Clone, Copy)]
pub(super) struct Interest {
    pips: f32,
    per_pip: f32,
}

impl Interest {
    pub(super) fn swap_gain(self, other: Self) -> f32 {
        (self.per_pip - other.per_pip) * (other.pips - self.pips)
    }
}

impl Standpoint<'_> {
    /// What any hand would be worth to the seat.
    pub(super) fn hand_valuer(&self) -> impl Fn(Hand) -> f32 {
        let evaluation = self.evaluator.recall(self.position.state, self.seat);
        move |hand| self.evaluator.hand_worth(&evaluation, hand)
    }

    /// What the rivals' losses are worth, if each loses so many cards.
    fn harm(&self, cards: &dyn Fn(Seat) -> u8) -> f32 {
        self.rivals().map(|rival| self.threat(rival) * CARD * f32::from(cards(rival))).sum()
    }

    /// `None` if the rules can show what comes of the action.
    fn estimate(&self, action: KnightsAction) -> Option<f32> {
        let (Self { position, seat, .. }, grid, hand) = (*self, self.position.grid(), self.hand());
        Some(match action {
            ChaseRobber { .. } | ChasePirate { .. } | PlayBishop { .. } => {
                self.hindrance(&self.evaluator.threats(position), action)
            }
            OfferResource { to, resource } => self.exchange_gain(&self.hand_valuer(), hand, to, resource),
            PlayAlchemist { .. } => 0.0,
            // The sites' pips are worked out once for a whole search.
            PlayInventor { from, to } => {
                let interest = self.interest();
                interest(grid.hex(from).ok()?).swap_gain(interest(grid.hex(to).ok()?))
            }
            PlayCommercialHarbor => {
                let (worth, mut hand, mut sum) = (self.hand_valuer(), hand, 0.0);
                for rival in self.rivals() {
                    let Some(resource) = self.card_to_offer(hand) else { break };
                    let gain = self.exchange_gain(&worth, hand, rival, resource);
                    if gain > 0.0 {
                        (hand, sum) = (hand - Hand::one(resource), sum + gain);
                    }
                }
                sum
            }
            PlayMasterMerchant { from } => {
                let (worth, theirs, mut taken) =
                    (self.hand_valuer(), position.player(from).hand, Hand::EMPTY);
                for _ in 0..2 {
                    let choices = (theirs - taken).kinds().map(|kind| taken + Hand::one(kind));
                    taken = best(choices.map(|cards| (cards, worth(hand + cards)))).unwrap_or(taken);
                }
                worth(hand + taken) - worth(hand) + self.threat(from) * CARD * f32::from(taken.total())
            }
            PlaySaboteur => {
                let lost = position.sabotaged(seat);
                self.harm(&|rival| lost[rival.index()])
            }
            PlaySpy { from } => {
                let choice = f32::from(position.realm(from).hand_size());
                USUAL_CARD * (0.85 + 0.15 * choice + self.threat(from))
            }
            PlayWedding => {
                let (worth, gifts) = (self.hand_valuer(), position.wedding_gifts(seat));
                let gain = |rival: Seat| {
                    f32::from(gifts[rival.index()]) * mean_gain(&worth, hand, position.player(rival).hand)
                };
                GRUDGING * self.rivals().map(gain).sum::<f32>() + self.harm(&|rival| gifts[rival.index()])
            }
            _ => return None,
        })
    }

    /// What the position after the action does not show: the rivals' losses, and that it rests on a guess.
    fn side_effect(&self, action: KnightsAction) -> f32 {
        let position = self.position;
        let monopoly = |kind, most| match haul(position, self.seat, kind, most) {
            0 => GUESSED,
            _ => self.harm(&|rival| position.player(rival).hand.get(kind).min(most)),
        };
        match action {
            PlayResourceMonopoly { resource } => monopoly(resource, 2),
            PlayTradeMonopoly { resource } => monopoly(resource, 1),
            PlayDiplomat { at, .. } => match position.grid().side(at).map(|side| position.route_on(side)) {
                Ok(Ok((owner, _))) if owner != self.seat => self.threat(owner) * ROUTE,
                _ => 0.0,
            },
            DrawProgress { .. } => GUESSED,
            _ => 0.0,
        }
    }

    /// The best of some ways to move the robber or the pirate.
    pub(super) fn most_hindering(&self, actions: &mut dyn Iterator<Item = KnightsAction>) -> Option<Action> {
        let threats = self.evaluator.threats(self.position);
        best(actions.map(|action| (action.into(), self.hindrance(&threats, action))))
    }

    /// What the seat gains by being rid of the robber is left to its economy.
    fn hindrance(&self, threats: &Threats, action: KnightsAction) -> f32 {
        let Self { evaluator, position, .. } = *self;
        let lifted = position.state.robber.hex().map_or(0.0, |hex| evaluator.blocked(position, threats, hex));
        let hex = match action {
            ChasePirate { to, .. } => {
                return evaluator.robbing_worth(position, threats, Action::MovePirate { to });
            }
            ChaseRobber { to: Spot::Hex(name), .. } | PlayBishop { to: Spot::Hex(name) } => {
                position.grid().hex(name)
            }
            _ => return 0.0,
        };
        let Ok(hex) = hex else { return 0.0 };
        let victims = self.rivals().filter(|rival| position.state.hex_yields[hex.index()][rival.index()] > 0);
        let thefts = victims.map(|victim| evaluator.theft_worth(position, threats, victim, false));
        let loot =
            if matches!(action, PlayBishop { .. }) { thefts.sum() } else { thefts.fold(0.0, f32::max) };
        evaluator.blocked(position, threats, hex) + loot - lifted.max(0.0)
    }

    pub(super) fn interest(&self) -> impl Fn(Hex) -> Interest {
        let (state, mut shares) = (self.position.state, [1.0; MAX_SEATS]);
        self.rivals().for_each(|rival| shares[rival.index()] = -self.threat(rival));
        let evaluation = self.evaluator.recall(state, self.seat);
        move |hex| {
            let ((kind, pips), mut one) = (yield_of(&state.map, hex), [0.0; 6]);
            one[kind] = 1.0;
            let stakes =
                state.hex_yields[hex.index()].iter().zip(shares).map(|(&stake, it)| f32::from(stake) * it);
            Interest { pips, per_pip: evaluation.economy.worth_of(&one) * stakes.sum::<f32>() }
        }
    }

    /// The resource that the hand can best spare.
    pub(super) fn card_to_offer(&self, hand: Hand) -> Option<Resource> {
        let worth = self.hand_valuer();
        best(hand.usual().kinds().map(|kind| (kind, worth(hand - Hand::one(kind)))))
    }

    /// Of one of Commercial Harbor's offers.
    fn exchange_gain(&self, worth: &dyn Fn(Hand) -> f32, hand: Hand, rival: Seat, resource: Resource) -> f32 {
        let (theirs, rest) = (self.position.player(rival).hand, hand.saturating_sub(Hand::one(resource)));
        match theirs.shares_a_kind(COMMODITIES) {
            true => {
                worth(rest) - worth(hand)
                    + mean_gain(worth, rest, theirs - theirs.usual())
                    + self.threat(rival) * CARD
            }
            false => 0.0,
        }
    }

    /// The best roll, if it beats an average one by more than keeping Alchemist is worth.
    pub(super) fn alchemy(&self) -> Option<KnightsAction> {
        let (cards, mut rest) = (self.realm.progress, self.realm.progress);
        cards.has(ProgressCard::Alchemist).then(|| rest.remove(ProgressCard::Alchemist))?;
        let worth = self.hand_valuer();
        let totals: Vec<f32> = (2..=12).map(|total| self.production_worth(&worth, total)).collect();
        let reds: Vec<f32> = (1..=6).map(|red| self.gate_worth(red)).collect();
        let gain = |red: u8, yellow: u8| totals[usize::from(red + yellow - 2)] + reds[usize::from(red - 1)];
        let rolls = (1..=6).flat_map(|red| (1..=6).map(move |yellow| (red, yellow)));
        let average = rolls.clone().map(|(red, yellow)| gain(red, yellow)).sum::<f32>() / 36.0;
        let (red, yellow) = best(rolls.map(|(red, yellow)| ((red, yellow), gain(red, yellow))))?;
        (gain(red, yellow) - average > self.kept_worth(cards) - self.kept_worth(rest))
            .then_some(PlayAlchemist { red, yellow })
    }

    fn production_worth(&self, worth: &dyn Fn(Hand) -> f32, total: u8) -> f32 {
        let (Self { position, seat, .. }, state, hand) = (*self, self.position.state, self.hand());
        if total == 7 {
            let is_robbed =
                state.robber.hex().is_some_and(|hex| state.hex_yields[hex.index()][seat.index()] > 0);
            return f32::from(is_robbed) * self.evaluator.weights.theft
                - 0.5 * CARD * f32::from(position.lost_to_seven(seat));
        }
        let hexes =
            || state.map.numbered[usize::from(total)].iter().filter(|&hex| state.robber.hex() != Some(hex));
        let stake = |seat: Seat, hex: Hex| state.hex_yields[hex.index()][seat.index()];
        let mut gained = hexes().fold(Hand::EMPTY, |cards, hex| cards + position.harvest(seat, hex));
        let gold = hexes().filter(|&hex| state.map.face(hex).terrain == Terrain::Gold);
        let picks = match gold.map(|hex| stake(seat, hex)).sum() {
            0 => u8::from(gained.is_empty() && self.realm.levels.get(Track::Science) >= ABILITY_LEVEL),
            picks => picks,
        };
        for _ in 0..picks {
            let choices = Resource::ALL.iter().map(|&kind| gained + Hand::one(kind));
            gained = best(choices.map(|cards| (cards, worth(hand + cards)))).unwrap_or(gained);
        }
        let mut rolled = State { stage: Stage::Main, ..*state };
        rolled.player_mut(seat).hand += gained;
        let winning = f32::from(could_win(Position::new(position.setup, &rolled), seat));
        let evaluation = self.evaluator.recall(state, seat);
        let opened = self.opened_by(&evaluation, hand + gained, evaluation.economy.rates).unwrap_or(0.0);
        worth(hand + gained) - worth(hand) + AT_ONCE * opened + winning
            - self.harm(&|rival| hexes().map(|hex| stake(rival, hex)).sum())
    }

    /// Of the cards that the red die may draw. Each gate is one face of the event die.
    fn gate_worth(&self, red: u8) -> f32 {
        let gates = |seat| {
            Track::ALL
                .iter()
                .filter(|&&track| red <= highest_drawing_die(self.position.level(seat, track)))
                .count() as f32
        };
        (gates(self.seat) - self.rivals().map(|rival| self.threat(rival) * gates(rival)).sum::<f32>())
            * USUAL_CARD
            / 6.0
    }
}

/// What one of `cards` adds to the hand, on average.
fn mean_gain(worth: &dyn Fn(Hand) -> f32, hand: Hand, cards: Hand) -> f32 {
    let gain = |kind| f32::from(cards.get(kind)) * (worth(hand + Hand::one(kind)) - worth(hand));
    cards.kinds().map(gain).sum::<f32>() / f32::from(cards.total().max(1))
}
