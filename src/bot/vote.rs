//! How bots at a table with people vote on a new deal.

use crate::game::{Action, Seat, SeatSet, Table};

/// The next bot's vote. Bots go along with a redeal once there is a human and every human has asked for it.
pub(crate) fn next_vote(table: Table, humans: SeatSet) -> Option<(Seat, Action)> {
    let is_agreed = !humans.is_empty() && table.state.special.redeal_votes.covers(humans);
    let voter = table.setup.seats().find(|&seat| is_agreed && table.check(seat, Action::Redeal).is_ok())?;
    Some((voter, Action::Redeal))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{DiceKind, Edition, Layout, Play, Rules, Setup};
    use crate::generator::Generator;
    use crate::scenario::{ScenarioFile, ScenarioId};

    #[test]
    fn bots_vote_once_every_human_has_and_until_the_map_is_dealt_again() {
        let (edition, layout, dice) = (Edition::Korean, Layout::Printed, DiceKind::Random);
        let file = ScenarioFile::parse(ScenarioId::NewWorld.toml(4).unwrap()).unwrap();
        let rules = Rules { built_in: None, players: 4, edition, layout, dice, target: 12 };
        let setup = Setup::new(file.resolve(edition).unwrap(), rules).unwrap();
        let mut generator = Generator::seeded(1);
        let mut state = setup.begin(&mut generator, None).unwrap();

        let humans = [Seat(1), Seat(3)].into_iter().collect();
        for (voter, next) in [(1, None), (3, Some(0)), (0, Some(2)), (2, None)] {
            Play::new(&setup, &mut state, &mut generator).perform(Seat(voter), Action::Redeal).unwrap();
            let table = Table::new(&setup, &state);
            assert_eq!(next_vote(table, humans), next.map(|seat| (Seat(seat), Action::Redeal)));
            assert_eq!(next_vote(table, SeatSet::EMPTY), None);
        }
    }
}
