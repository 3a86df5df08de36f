//! The list of actions and the judge of actions agree, and the game always has a way forward.

use std::mem::discriminant;

use hexshore::internals::{
    board::{HarborKind, Resource, SideName, Spot},
    game::{MAX_SEATS, Play, Position},
    generator::Generator,
    tally::Kind,
    vocabulary::Wonder,
};
use hexshore::{Action, KnightsRefusal, Phase, ProgressCard, Refusal, Seat};

use super::{actions, knights};

/// One in this many of the placing actions is tried for a seat that is not being waited for.
const BYSTANDER_STRIDE: usize = 16;

/// The actions that can be written down for a board, legal or not.
pub struct Catalogue {
    /// These two are grouped by their type.
    placing: Vec<Vec<Action>>,
    others: Vec<Vec<Action>>,
    sides: Vec<SideName>,
    /// Whether a type of action that is refused for its timing is sampled as a bystander's placings are.
    pub skims: bool,
}

fn by_type(actions: Vec<Action>) -> Vec<Vec<Action>> {
    let type_of = |action: &Action| {
        (discriminant(action), if let Action::Knights(own) = action { Some(discriminant(own)) } else { None })
    };
    let mut groups: Vec<Vec<Action>> = vec![];
    for action in actions {
        match groups.iter_mut().rfind(|group| type_of(&group[0]) == type_of(&action)) {
            Some(group) => group.push(action),
            None => groups.push(vec![action]),
        }
    }
    groups
}

/// Whether it is refused for a reason that holds for every action of its type.
fn is_untimely(position: Position, seat: Seat, action: Action) -> bool {
    match position.check(seat, action) {
        Err(Refusal::NotYourTurn | Refusal::WrongPhase { .. }) => true,
        Err(Refusal::Knights(KnightsRefusal::ProgressNotHeld { .. })) => {
            ProgressCard::played_by(action).is_some()
        }
        _ => false,
    }
}

impl Catalogue {
    pub fn new(position: Position) -> Self {
        let grid = position.grid();
        let sides: Vec<_> = grid.all_sides().map(|side| grid.side_name(side)).collect();
        let corners = grid.all_corners().map(|corner| grid.corner_name(corner));
        let spots = grid.all_hexes().map(|hex| Spot::Hex(grid.hex_name(hex))).chain([Spot::Frame]);
        let mut placing: Vec<_> =
            (sides.iter().flat_map(|&at| [Action::BuildRoad { at }, Action::BuildShip { at }]))
                .chain(corners.flat_map(|at| [Action::BuildSettlement { at }, Action::BuildCity { at }]))
                .chain(spots.flat_map(|to| [Action::MoveRobber { to }, Action::MovePirate { to }]))
                .chain(sides.iter().map(|&at| Action::PlaceHarbor { at, kind: None }))
                .collect();
        let mut others = placeless_actions();
        if position.setup.mechanics.cities_and_knights.is_some() {
            placing.extend(knights::placing_actions(position));
            others.extend(knights::placeless_actions(any_seat()));
        }
        Self { placing: by_type(placing), others: by_type(others), sides, skims: false }
    }

    /// `step` picks which ship's moves, and which sample of the bystanders' placings, are tried.
    pub fn check(&self, position: Position, step: usize) {
        let waiting = position.waiting_for();
        assert_eq!(
            waiting.is_empty(),
            position.state.outcome().is_some(),
            "the game waits for someone until it ends"
        );
        for seat in position.setup.seats() {
            let listed = actions(position, seat);
            assert!(!listed.is_empty() || !waiting.contains(&seat), "{seat:?} is waited for, but cannot act");
            for (index, &action) in listed.iter().enumerate() {
                assert!(!listed[..index].contains(&action), "{action:?} is listed twice");
                assert_eq!(position.check(seat, action), Ok(()), "{action:?} is listed for {seat:?}");
                let (mut state, mut generator) = (*position.state, Generator::seeded(step as u64));
                assert_eq!(
                    Play::new(position.setup, &mut state, &mut generator).perform(seat, action),
                    Ok(())
                );
            }
            self.each_candidate(position, seat, step, |action| {
                let is_accepted = position.check(seat, action).is_ok();
                assert!(
                    !is_accepted || listed.contains(&action),
                    "{action:?} is accepted from {seat:?}, but not listed"
                );
            });
        }
    }

    pub fn each_candidate(
        &self,
        position: Position,
        seat: Seat,
        step: usize,
        mut try_action: impl FnMut(Action),
    ) {
        let stride = if position.next_to_act() == Some(seat) { 1 } else { BYSTANDER_STRIDE };
        for (groups, stride) in [(&self.others, 1), (&self.placing, stride)] {
            for group in groups {
                let is_skimmed =
                    self.skims && stride == 1 && is_untimely(position, seat, group[step % group.len()]);
                let stride = if is_skimmed { BYSTANDER_STRIDE } else { stride };
                group.iter().skip(step % stride).step_by(stride).copied().for_each(&mut try_action);
            }
        }

        let (player, sides) =
            (position.player(seat), || self.sides.iter().skip(step % stride).step_by(stride).copied());
        if let Some(ship) = player.ships.iter().nth(step % player.ships.len().max(1)) {
            let from = position.grid().side_name(ship);
            sides().for_each(|to| try_action(Action::MoveShip { from, to }));
        }
        // Naming the only kind on hand is allowed, but the list leaves the name out.
        if player.kept_harbors.kinds().count() > 1 && position.next_decision().is_none() {
            let kind = Some(HarborKind::ALL[step % HarborKind::ALL.len()]);
            sides().for_each(|at| try_action(Action::PlaceHarbor { at, kind }));
        }
        let stride = if self.skims && position.phase() != Phase::Main { BYSTANDER_STRIDE } else { stride };
        knights::each_paired_action(position, seat, step, stride, &mut try_action);
        let last = position.state.offers_made;
        for offer in position.state.offers.iter().map(|offer| offer.id).chain([last, last + 1]) {
            let answers = [Action::Accept { offer }, Action::Decline { offer }, Action::Withdraw { offer }];
            answers
                .into_iter()
                .chain(any_seat().map(|with| Action::Confirm { offer, with }))
                .for_each(&mut try_action);
        }
    }
}

/// One more than can play.
fn any_seat() -> impl Iterator<Item = Seat> {
    (0..=MAX_SEATS as u8).map(Seat)
}

fn placeless_actions() -> Vec<Action> {
    use Action::*;
    let mut all = vec![Roll, BuyCard, EndTurn, AttackFortress, BuildWonder, Redeal];
    all.extend([PlayKnight, PlayRoadBuilding, PlayYearOfPlenty]);
    all.extend(Wonder::ALL.map(|wonder| ClaimWonder { wonder }));
    all.extend(any_seat().map(|seat| ChooseRaided { seat }));
    for from in any_seat().map(Some).chain([None]) {
        all.extend([false, true].map(|loot| Steal { from, loot }));
    }
    for &resource in Resource::EXTENDED {
        all.extend([Discard { resource }, Pick { resource }, PlayMonopoly { resource }]);
        all.extend(Resource::EXTENDED.iter().map(|&get| TradeBank { give: resource, get }));
    }
    all
}
