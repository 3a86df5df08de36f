//! Playing a progress card (K40 to K43). Each deck's file says how its cards are aimed, judged and carried out.

mod diplomat;
mod politics;
mod science;
mod trade;

pub(crate) use science::MEDICINE_COST;
pub(crate) use trade::CARDS_TAKEN;

use super::decks::Returned;
use crate::game::{Action, Pending, Phase, Play, Position, Refusal, Seat, SeatSet};
use crate::vocabulary::{KnightsAction, KnightsRefusal, ProgressCard, Track};

impl ProgressCard {
    /// When in one's own turn it is played.
    pub(crate) fn phase(self) -> Phase {
        if self == Self::Alchemist { Phase::Roll } else { Phase::Main }
    }
}

impl Position<'_> {
    pub(super) fn require_moment(self, seat: Seat, card: ProgressCard) -> Result<(), Refusal> {
        self.require_turn(seat, &[card.phase()])?;
        self.require_progress(seat, card)
    }

    /// Every legal way to play the card, among some that are not legal.
    pub(super) fn plays(self, seat: Seat, card: ProgressCard) -> impl Iterator<Item = Action> {
        let aimed = match card.track() {
            Track::Science => self.science_plays(seat, card),
            Track::Trade => self.trade_plays(seat, card),
            Track::Politics => self.politics_plays(seat, card),
        };
        let road_building = (card == ProgressCard::RoadBuilding).then_some(Action::PlayRoadBuilding);
        aimed.into_iter().map(Action::from).chain(road_building)
    }

    /// Goes by public facts and the seat's own hand alone (K42).
    pub(super) fn check_effect(self, seat: Seat, play: Action) -> Result<(), Refusal> {
        match (play, ProgressCard::played_by(play).map(ProgressCard::track)) {
            (Action::Knights(play), Some(Track::Science)) => self.check_science(seat, play),
            (Action::Knights(play), Some(Track::Trade)) => self.check_trade(seat, play),
            (Action::Knights(play), _) => self.check_politics(seat, play),
            _ => Refusal::NowhereToBuild.unless(self.has_route_place(seat)),
        }
    }

    /// The ways to play the card that would be legal if the seat held it, and its price.
    pub(crate) fn plays_whatever_held(self, seat: Seat, card: ProgressCard) -> Vec<KnightsAction> {
        let is_open =
            |play| matches!(self.check_effect(seat, play), Ok(()) | Err(Refusal::CannotAfford { .. }));
        let open = self.plays(seat, card).filter(|&play| is_open(play));
        open.filter_map(|play| if let Action::Knights(play) = play { Some(play) } else { None }).collect()
    }

    /// `Ok` if there is any way to play the card now.
    pub(crate) fn check_playable(self, seat: Seat, card: ProgressCard) -> Result<(), Refusal> {
        self.require_in_play(seat)?;
        self.require_moment(seat, card)?;
        let mut refusals = vec![];
        for play in self.plays(seat, card) {
            let Err(refusal) = self.check_effect(seat, play) else { return Ok(()) };
            refusals.push(refusal);
        }
        // A play that lacks only cards comes nearest to being legal.
        let lacks_only_cards = |refusal: &Refusal| {
            matches!(refusal, Refusal::CannotAfford { .. } | Refusal::Knights(KnightsRefusal::NothingToTake))
        };
        let nearest = refusals.into_iter().min_by_key(|refusal| !lacks_only_cards(refusal));
        Err(nearest.unwrap_or_else(|| lack_of_target(card)))
    }

    fn require_opponent(self, seat: Seat, other: Seat) -> Result<(), Refusal> {
        Refusal::NotAVictim.unless(self.opponents(seat).contains(other))
    }

    pub(crate) fn ahead_of(self, seat: Seat) -> SeatSet {
        self.opponents(seat).filter(|other| self.public_points(other) > self.public_points(seat))
    }
}

/// Why a card cannot be played that has nothing to be aimed at.
fn lack_of_target(card: ProgressCard) -> Refusal {
    match card {
        ProgressCard::Engineer => KnightsRefusal::NeedsCity.into(),
        ProgressCard::Medicine => Refusal::NeedsOwnSettlement,
        ProgressCard::Smith => KnightsRefusal::NeedsOwnKnight.into(),
        ProgressCard::Merchant => Refusal::NeedsOwnBuilding,
        ProgressCard::Diplomat => KnightsRefusal::RouteNotOpen.into(),
        ProgressCard::Intrigue => KnightsRefusal::NeedsRivalKnight.into(),
        _ => KnightsRefusal::NoEffect.into(),
    }
}

impl Play<'_> {
    pub(super) fn play_progress(
        &mut self,
        seat: Seat,
        card: ProgressCard,
        play: Action,
    ) -> Result<(), Refusal> {
        self.return_progress(seat, Returned { card, played: true });
        match (play, card.track()) {
            (Action::Knights(play), Track::Science) => self.play_science(seat, play)?,
            (Action::Knights(play), Track::Trade) => self.play_trade(seat, play)?,
            (Action::Knights(play), Track::Politics) => self.play_politics(seat, play)?,
            _ => self.ask(Pending::RoadBuilding { left: 2 }),
        }
        Ok(())
    }
}
