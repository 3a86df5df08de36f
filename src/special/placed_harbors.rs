//! Before set-up the players place the harbors, and until then may agree to deal again (NW2, NW3).

use serde::{Deserialize, Serialize};

use super::{MechanicsView, SavedMechanics, Special};
use crate::board::Harbors;
use crate::game::{
    Action, Event, Mechanic, Pending, Play, Position, Refusal, Seat, SeatSet, Setup, Stage, State,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PlacedHarbors {}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlacedHarborsView {
    /// Those still to place, the drawn one included.
    pub left: u8,
    /// Whether the seats may still vote for a new map.
    pub can_redeal: bool,
    /// Who has voted for one.
    pub redeal_votes: SeatSet,
}

impl PlacedHarbors {
    fn placed(position: Position) -> usize {
        position.state.map.harbors.len().saturating_sub(position.setup.board.harbor_sites.len())
    }

    fn can_redeal(position: Position) -> bool {
        position.state.stage == Stage::Prelude
            && Self::placed(position) == 0
            && !position.setup.board.dealt.is_empty()
    }

    fn check_vote(position: Position, seat: Seat) -> Result<(), Refusal> {
        Refusal::RedealClosed.unless(Self::can_redeal(position))?;
        Refusal::AlreadyAnswered.unless(!position.state.special.redeal_votes.contains(seat))
    }

    /// Everything goes back in the box, the drawn harbor too.
    fn redeal(play: &mut Play) -> Result<(), Refusal> {
        let first = play.state.first;
        *play.state = play.setup.deal(play.draws.generator())?;
        play.state.first = first;
        play.emit(|| Event::Redealt);
        play.lay_out()
    }
}

impl Mechanic for PlacedHarbors {
    fn prelude(&self, play: &mut Play) -> Result<(), Refusal> {
        let pool = play.state.special.spare_harbors;
        play.state.special.redeal_votes = SeatSet::EMPTY;
        if pool.is_empty() || play.position().free_coast().is_empty() {
            return Ok(());
        }
        let kind = play.draws.harbor(pool)?;
        play.state.special.spare_harbors -= Harbors::one(kind);
        play.state.turn.active = play.setup.seat_after(play.state.first, Self::placed(play.position()) as u8);
        play.ask(Pending::PlaceHarbor { kind, anywhere: true });
        Ok(())
    }

    fn list(&self, position: Position, seat: Seat, actions: &mut Vec<Action>) {
        actions.extend(Self::check_vote(position, seat).is_ok().then_some(Action::Redeal));
    }

    fn check_action(&self, position: Position, seat: Seat, action: Action) -> Option<Result<(), Refusal>> {
        (action == Action::Redeal).then(|| Self::check_vote(position, seat))
    }

    fn perform(&self, play: &mut Play, seat: Seat, action: Action) -> Result<(), Refusal> {
        if action != Action::Redeal {
            return Ok(());
        }
        play.state.special.redeal_votes.insert(seat);
        play.emit(|| Event::RedealAsked { seat });
        if play.state.special.redeal_votes == play.setup.all_seats() { Self::redeal(play) } else { Ok(()) }
    }
}

impl Special for PlacedHarbors {
    fn show(&self, position: Position, view: &mut MechanicsView) {
        let special = &position.state.special;
        let left = if position.state.stage == Stage::Prelude { special.spare_harbors.total() + 1 } else { 0 };
        let (can_redeal, redeal_votes) = (Self::can_redeal(position), special.redeal_votes);
        view.placed_harbors = Some(PlacedHarborsView { left, can_redeal, redeal_votes });
    }

    fn save(&self, position: Position, saved: &mut SavedMechanics) {
        saved.redeal_votes = Some(position.state.special.redeal_votes);
    }

    fn restore(&self, setup: &Setup, state: &mut State, saved: &SavedMechanics) -> Result<(), Refusal> {
        state.special.redeal_votes = saved.redeal_votes.unwrap_or_default();
        Refusal::possible_if(
            setup.all_seats().covers(state.special.redeal_votes),
            "a vote comes from no seat",
        )
    }
}
