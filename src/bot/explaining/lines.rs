//! Previewing moves that no bot has planned, and that may not be playable to their end.

use super::knights;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::preview::Preview;
use crate::bot::knowing::hands::exchange;
use crate::game::{Action, Phase, Position, State};

impl Evaluator<'_> {
    /// After as many of the goals as are legal and leave nothing to chance. An offer counts as taken.
    pub(super) fn preview_line(&self, state: &State, goals: &[Action]) -> Preview {
        let mut preview = Preview { state: *state, bonus: 0.0 };
        for &goal in goals {
            match goal {
                Action::Offer { give, get, .. } => {
                    let hand = &mut preview.state.player_mut(self.seat).hand;
                    *hand = hand.saturating_sub(give) + get;
                }
                Action::Accept { offer } | Action::Confirm { offer, .. } => {
                    for open in state.offers.iter().filter(|open| open.id == offer) {
                        let with = match goal {
                            Action::Confirm { with, .. } => with,
                            _ if open.from == self.seat => open.accepted.iter().next().unwrap_or(self.seat),
                            _ => self.seat,
                        };
                        exchange(&mut preview.state, open.from, with, open.give, open.get);
                    }
                }
                _ if self.can_preview(position_of(self, &preview), goal) => {
                    self.preview_goal(&mut preview, goal)
                }
                _ => break,
            }
        }
        preview
    }

    fn can_preview(&self, position: Position, goal: Action) -> bool {
        use Action::*;
        let may_draw =
            matches!(goal, Roll | MoveRobber { .. } | MovePirate { .. } | Steal { .. } | ChooseRaided { .. });
        if may_draw
            || knights::is_blind(position)
            || matches!(goal, EndTurn | AttackFortress | Redeal | Decline { .. } | Withdraw { .. })
        {
            return false;
        }
        let mut preview = Preview { state: *position.state, bonus: 0.0 };
        loop {
            let step = self.step_towards(&preview.state, goal);
            if position_of(self, &preview).check(self.seat, step).is_err() {
                return false;
            }
            if step == goal {
                return true;
            }
            self.perform(&mut preview, step);
        }
    }

    /// The moves, and then the best plan for the rest of the turn.
    pub(super) fn continued(&self, state: &State, moves: &[Action]) -> Vec<Action> {
        let preview = self.preview_line(state, moves);
        let goes_on = preview.state != *state && position_of(self, &preview).is_turn(self.seat, Phase::Main);
        let plans =
            if goes_on { self.plans(&preview.state, self.skill.depth - 1, &|| false) } else { vec![] };
        [moves, plans.first().map_or(&[], |plan| &plan.goals)].concat()
    }
}

fn position_of<'a>(evaluator: &Evaluator<'a>, preview: &'a Preview) -> Position<'a> {
    Position::new(evaluator.setup, &preview.state)
}
