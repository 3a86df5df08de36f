//! What Cities & Knights adds to the invariants: its box, its actions and its secrets.

use hexshore::internals::{
    board::{CornerSet, Resource, Spot},
    game::{Event, Pending, Position},
    vocabulary::KnightsPending,
};
use hexshore::{Action, Kind, KnightsAction::*, KnightsEvent, Phase, ProgressCard, Seat, Track};

use super::actions;

pub fn check_box(position: Position) {
    let (state, expansion) = (position.state, &position.state.expansion);
    for &card in ProgressCard::ALL {
        let held: u8 = expansion.realms.iter().map(|realm| realm.progress.get(card)).sum();
        let under = expansion.decks.returned[card.track().index()].iter().filter(|under| under.card == card);
        assert_eq!(
            held + expansion.decks.shuffled.get(card) + under.count() as u8,
            card.copies(),
            "{card:?}"
        );
    }
    let (mut corners, mut cities) = (CornerSet::default(), CornerSet::default());
    for seat in position.setup.seats() {
        let (player, realm) = (position.player(seat), &expansion.realms[seat.index()]);
        let own = realm.knight_corners();
        assert!(own.len() == realm.knights.len() && !own.intersects(&(corners | state.buildings)));
        assert_eq!(player.barred, state.blockers - own);
        assert_eq!(own - player.road_ends - player.ship_ends, CornerSet::default(), "a knight is stranded");
        (corners, cities) = (corners | own, cities | player.cities);
        for strength in 1..=3 {
            assert!(realm.knights.iter().filter(|knight| knight.strength == strength).count() <= 2);
        }
        assert!(
            (expansion.walls & player.cities).len() <= 3
                && Track::ALL.iter().all(|&it| realm.levels.get(it) <= 5)
        );
        let limit = match position.phase() {
            Phase::Roll => 4,
            Phase::Main if seat != position.active() => 4,
            _ => 5,
        };
        assert!(realm.hand_size() <= limit, "{seat:?} holds too many progress cards");
    }
    assert_eq!(corners, state.blockers);
    let metropolises: Vec<_> = expansion.metropolises.into_iter().flatten().collect();
    let marked: CornerSet = metropolises.iter().copied().collect();
    assert!(marked.len() == metropolises.len() && ((marked | expansion.walls) - cities).is_empty());
}

pub fn placing_actions(position: Position) -> Vec<Action> {
    let (grid, mut all) = (position.grid(), vec![]);
    for at in grid.all_corners().map(|corner| grid.corner_name(corner)) {
        all.extend([BuildKnight { at }, ActivateKnight { at }, PromoteKnight { at }, BuildWall { at }]);
        all.extend([
            PlaceMetropolis { at },
            LoseCity { at },
            Retreat { to: at },
            Desert { at },
            PlaceKnight { at },
        ]);
        all.extend([
            PlayEngineer { at },
            PlayMedicine { at },
            PlaySmith { at, also: None },
            PlayIntrigue { at },
        ]);
    }
    for at in grid.all_hexes().map(|hex| grid.hex_name(hex)) {
        all.extend([PlayMerchant { at }, PlayBishop { to: Spot::Hex(at) }]);
    }
    all.extend(grid.all_sides().map(|side| PlayDiplomat { at: grid.side_name(side), to: None }));
    all.into_iter().map(Action::from).collect()
}

pub fn placeless_actions(seats: impl Iterator<Item = Seat>) -> Vec<Action> {
    let mut all =
        vec![Pass, PlayIrrigation, PlayMining, PlayCommercialHarbor, PlaySaboteur, PlayWarlord, PlayWedding];
    all.extend((0..8).map(|red| PlayAlchemist { red, yellow: 7 - red }));
    all.extend(
        Track::ALL.iter().flat_map(|&track| [Improve { track }, DrawProgress { track }, PlayCrane { track }]),
    );
    all.extend(ProgressCard::ALL.iter().flat_map(|&card| [DiscardProgress { card }, TakeProgress { card }]));
    for &resource in Resource::EXTENDED {
        all.extend([Give { resource }, Take { resource }, PlayMerchantFleet { resource }]);
        all.extend([PlayResourceMonopoly { resource }, PlayTradeMonopoly { resource }]);
    }
    for from in seats {
        all.extend([PlayMasterMerchant { from }, PlayDeserter { from }, PlaySpy { from }]);
        all.extend(Resource::EXTENDED.iter().map(|&resource| OfferResource { to: from, resource }));
    }
    all.into_iter().map(Action::from).collect()
}

/// The actions with two places. `step` picks the first, and one in `stride` of the second is tried.
pub fn each_paired_action(
    position: Position,
    seat: Seat,
    step: usize,
    stride: usize,
    try_action: &mut impl FnMut(Action),
) {
    let (grid, player, realm) =
        (position.grid(), position.player(seat), &position.state.expansion.realms[seat.index()]);
    let hexes = || grid.all_hexes().step_by(stride).map(|hex| grid.hex_name(hex));
    let mut all = vec![];
    if let Some(knight) = realm.knights.get(step % realm.knights.len().max(1)) {
        let at = grid.corner_name(knight.corner);
        for to in grid.all_corners().step_by(stride).map(|corner| grid.corner_name(corner)) {
            all.extend([MoveKnight { from: at, to }, PlaySmith { at, also: Some(to) }]);
        }
        all.extend(
            hexes()
                .map(Spot::Hex)
                .chain([Spot::Frame])
                .flat_map(|to| [ChaseRobber { at, to }, ChasePirate { at, to }]),
        );
    }
    if realm.progress.has(ProgressCard::Inventor)
        && let Some(from) = hexes().nth(step % hexes().count())
    {
        all.extend(hexes().map(|to| PlayInventor { from, to }));
    }
    let routes = player.roads | player.ships;
    if realm.progress.has(ProgressCard::Diplomat)
        && let Some(at) = routes.iter().nth(step % routes.len().max(1)).map(|side| grid.side_name(side))
    {
        all.extend(
            grid.all_sides().step_by(stride).map(|side| PlayDiplomat { at, to: Some(grid.side_name(side)) }),
        );
    }
    all.into_iter().map(Action::from).for_each(try_action);
}

/// Another choice in the action's place that only its maker, and whoever gets a card by it, could tell from it.
pub fn another_choice(position: Position, seat: Seat, action: Action) -> Option<Action> {
    let Action::Knights(made) = action else { return None };
    let looks_alike = |other| match (made, other) {
        (Give { .. }, Give { .. }) | (Take { .. }, Take { .. }) => true,
        (OfferResource { to, .. }, OfferResource { to: other, .. }) => to == other,
        (DiscardProgress { card }, DiscardProgress { card: other })
        | (TakeProgress { card }, TakeProgress { card: other }) => card.track() == other.track(),
        _ => false,
    };
    let mut choices = looks_alike(made).then(|| actions(position, seat))?.into_iter();
    choices.find(|&other| other != action && matches!(other, Action::Knights(other) if looks_alike(other)))
}

/// Those whom the rules let see a card or a hand by this action, which may differ between twins (KH4).
pub fn let_in(position: Position, seat: Seat, action: Action) -> Vec<Seat> {
    match (position.next_decision(), action) {
        (_, Action::Knights(PlaySpy { .. } | PlayMasterMerchant { .. })) => vec![seat],
        (_, Action::Knights(Give { .. })) => vec![seat, position.active()],
        (Some(Pending::Knights(KnightsPending::Take { from, .. } | KnightsPending::Spy { from })), _) => {
            vec![from]
        }
        _ => vec![],
    }
}

/// Whether the rules have told everyone of a hand: by a monopoly, or by an offer that came back in one twin alone.
pub fn is_told(action: Action, events: [&[Event]; 2]) -> bool {
    let came_back = events.map(|events| {
        events.iter().any(|event| {
            matches!(event, Event::Knights(KnightsEvent::ResourceOffered { returned: true, .. }))
        })
    });
    matches!(action, Action::Knights(PlayResourceMonopoly { .. } | PlayTradeMonopoly { .. }))
        || came_back[0] != came_back[1]
}
