//! Bots place the opening harbors, and go along with a new deal but never ask for one.

use super::Valuation;
use crate::bot::judging::evaluator::Evaluator;
use crate::game::{Action, Pending, Position, Seat};
use crate::special::PlacedHarbors;

impl Valuation for PlacedHarbors {
    /// Nobody owns a coast yet, so a harbor goes where it will be of use to someone.
    fn answers(&self, evaluator: &Evaluator, position: Position) -> Option<Vec<(Action, f32)>> {
        let Some(Pending::PlaceHarbor { anywhere: true, .. }) = position.next_decision() else { return None };
        let grid = position.grid();
        let answer = |side| {
            let worth = grid.ends(side).iter().map(|&end| evaluator.site_cache.site(end).total).sum();
            (Action::PlaceHarbor { at: grid.side_name(side), kind: None }, worth)
        };
        Some(position.harbor_places().iter().map(answer).collect())
    }

    fn is_vote(&self, action: Action) -> bool {
        action == Action::Redeal
    }

    fn open_vote(&self, position: Position, seat: Seat) -> Option<Action> {
        let is_open = !position.state.special.redeal_votes.is_empty();
        (is_open && position.check(seat, Action::Redeal).is_ok()).then_some(Action::Redeal)
    }
}

/// The next bot's vote. Bots go along with a redeal once there is a human and every human has asked for it.
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) fn next_vote(position: Position, humans: crate::game::SeatSet) -> Option<(Seat, Action)> {
    let is_agreed = !humans.is_empty() && position.state.special.redeal_votes.covers(humans);
    let voter =
        position.setup.seats().find(|&seat| is_agreed && position.check(seat, Action::Redeal).is_ok())?;
    Some((voter, Action::Redeal))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Edition, Play, Rules, SeatSet, Setup};
    use crate::generator::Generator;
    use crate::scenario::{ScenarioFile, ScenarioId};

    #[test]
    fn bots_vote_once_every_human_has_and_until_the_map_is_dealt_again() {
        let edition = Edition::Korean;
        let file = ScenarioFile::parse(ScenarioId::NewWorld.toml(4).unwrap()).unwrap();
        let rules = Rules::new(4, edition, 12);
        let setup = Setup::new(file.resolve(edition).unwrap(), rules).unwrap();
        let mut generator = Generator::seeded(1);
        let mut state = setup.begin(&mut generator, None).unwrap();

        let humans = [Seat(1), Seat(3)].into_iter().collect();
        for (voter, next) in [(1, None), (3, Some(0)), (0, Some(2)), (2, None)] {
            Play::new(&setup, &mut state, &mut generator).perform(Seat(voter), Action::Redeal).unwrap();
            let position = Position::new(&setup, &state);
            assert_eq!(next_vote(position, humans), next.map(|seat| (Seat(seat), Action::Redeal)));
            assert_eq!(next_vote(position, SeatSet::EMPTY), None);
        }
    }
}
