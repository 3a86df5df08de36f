//! Two games that differ only in secrets look the same to everyone who is not in on them.

use hexshore::internals::{
    game::{Card, Color, Draws, Event, Play, Position, SeatSet, Setup, State},
    generator::Generator,
    seat::{Knowledge, Profile, ViewContext, redact},
    tally::Kind,
};
use hexshore::{Action, Chance, EventFace, KnightsEvent, ProgressCard, Seat, View};
use std::sync::Arc;

use super::{actions, knights, legality::Catalogue};

/// A game that parted from the real one at a secret draw, and has followed its actions since.
pub struct Twin {
    setup: Arc<Setup>,
    pub catalogue: Catalogue,
    profiles: Vec<Profile>,
    /// `None` between one parting and the next.
    state: Option<State>,
    /// The seats that have seen a card which differs between the two games.
    informed: SeatSet,
    /// How many positions have been compared.
    pub comparisons: usize,
}

impl Twin {
    pub fn new(setup: &Arc<Setup>, state: &State) -> Self {
        let profile = |color| Profile { name: String::new(), color, bot: None, captain: None };
        Self {
            setup: setup.clone(),
            catalogue: Catalogue::new(Position::new(setup, state)),
            profiles: Color::ALL.map(profile).into(),
            state: None,
            informed: SeatSet::EMPTY,
            comparisons: 0,
        }
    }

    /// Follows one action of the real game, which took it from `before` to `after` with `events`.
    /// The events are always compared. Views, actions and refusals are if `is_thorough`.
    pub fn follow(
        &mut self,
        (seat, action): (Seat, Action),
        before: &State,
        after: &State,
        events: &[Event],
        is_thorough: bool,
    ) {
        // Each new secret starts afresh, so that as many seats as possible are in the dark.
        let choice = knights::another_choice(Position::new(&self.setup, before), seat, action);
        let parting = choice.map(|other| (other, same_outcome(events), SeatSet::only(seat)));
        let parting = parting
            .or_else(|| another_outcome(before, events).map(|(chance, seats)| (action, chance, seats)));
        let (mut state, action, chance) = match (parting, self.state.take()) {
            (Some((action, chance, informed)), _) => {
                self.informed = informed;
                (*before, action, chance)
            }
            (None, Some(state)) => (state, action, same_outcome(events)),
            (None, None) => return,
        };
        let position = Position::new(&self.setup, before);
        self.informed = self.informed.iter().chain(knights::let_in(position, seat, action)).collect();
        let mut twin_events = vec![];
        let mut generator = Generator::seeded(0);
        let draws = Draws::supplied(&mut generator, &chance, false);
        let verdict = Position::new(&self.setup, &state).check(seat, action);
        assert!(verdict.is_ok() || self.informed.contains(seat), "a secret bars {seat:?} from {action:?}");
        let followed = verdict.and_then(|()| {
            Play::with(&self.setup, &mut state, draws, Some(&mut twin_events)).perform(seat, action)
        });

        // The games part for good once a secret is rightly told: by a card that only one of them has, or by the end.
        let is_told =
            matches!(action, Action::PlayMonopoly { .. }) || state.outcome().or(after.outcome()).is_some();
        if followed.is_ok() && !is_told && !knights::is_told(action, [events, &twin_events]) {
            self.compare_events([events, &twin_events]);
            if is_thorough {
                self.compare([after, &state]);
            }
            self.state = Some(state);
        }
    }

    /// The uninformed seats, and an onlooker.
    fn viewers(&self) -> impl Iterator<Item = Option<Seat>> {
        self.setup.seats().filter(|&seat| !self.informed.contains(seat)).map(Some).chain([None])
    }

    fn compare_events(&self, events: [&[Event]; 2]) {
        for viewer in self.viewers().filter(|_| events[0] != events[1]) {
            let told = events
                .map(|events| events.iter().map(|event| redact(event.clone(), viewer)).collect::<Vec<_>>());
            assert_eq!(told[0], told[1], "events tell {viewer:?} a secret");
        }
    }

    /// Takes the viewers by turns.
    fn compare(&mut self, states: [&State; 2]) {
        self.comparisons += 1;
        let viewers: Vec<_> = self.viewers().collect();
        let viewer = viewers[self.comparisons % viewers.len()];
        assert!(
            self.view(states[0], viewer) == self.view(states[1], viewer),
            "the view tells {viewer:?} a secret"
        );
        let Some(seat) = viewer else { return };
        let [real, twin] = states.map(|state| Position::new(&self.setup, state));
        assert_eq!(actions(real, seat), actions(twin, seat), "the actions tell {seat:?} a secret");
        self.catalogue.each_candidate(real, seat, self.comparisons, |action| {
            assert_eq!(
                real.check(seat, action),
                twin.check(seat, action),
                "{action:?} tells {seat:?} a secret"
            );
        });
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> View {
        let knowledge = Knowledge::new(self.setup.clone(), state, viewer, vec![]);
        let standing =
            ViewContext { step: 0, can_undo: false, profiles: &self.profiles, memory: Default::default() };
        View::new(Position::new(&self.setup, state), knowledge, standing)
    }
}

/// The same outcomes as `events` had, but for a secret draw that could have gone otherwise, and who saw that one.
fn another_outcome(before: &State, events: &[Event]) -> Option<(Chance, SeatSet)> {
    let mut chance = same_outcome(events);
    let informed = events.iter().find_map(|event| match *event {
        Event::Stole { seat, from, resource } => {
            let other = before.player(from).hand.kinds().find(|&other| Some(other) != resource)?;
            *chance.resources.as_mut()?.get_mut(thefts_before(events, from))? = other;
            Some([seat, from].into_iter().collect())
        }
        Event::CardBought { seat, card, .. } | Event::CardFound { seat, card, .. } => {
            // From the end, where Victory Point is: it is the card with most to give away.
            let other =
                Card::ALL.iter().rev().find(|&&other| before.deck.has(other) && Some(other) != card)?;
            chance.cards = Some(vec![*other]);
            Some(SeatSet::only(seat))
        }
        Event::Knights(KnightsEvent::ProgressDrawn { seat, card, .. }) => {
            let (drawn, all) = (card.filter(|card| !card.is_point())?, chance.progress.as_mut()?);
            let mut others = before.expansion.decks.shuffled.kinds().filter(|other| !all.contains(other));
            let other = others.find(|other| other.track() == drawn.track() && !other.is_point())?;
            (all.iter().filter(|&&card| card == drawn).count() == 1).then_some(())?;
            *all.iter_mut().find(|card| **card == drawn)? = other;
            Some(SeatSet::only(seat))
        }
        _ => None,
    })?;
    Some((chance, informed))
}

fn thefts_before(events: &[Event], victim: Seat) -> usize {
    let victims = events
        .iter()
        .filter_map(|event| if let Event::Stole { from, .. } = *event { Some(from) } else { None });
    victims.take_while(|&from| from != victim).count()
}

fn same_outcome(events: &[Event]) -> Chance {
    let (mut chance, mut are_dice_chosen) = (Chance::default(), false);
    for event in events {
        match *event {
            Event::Rolled { dice, .. } if !are_dice_chosen => chance.dice = Some(dice.into()),
            Event::FortressAttacked { die, .. } => chance.dice = Some(vec![die]),
            Event::CardBought { card, .. } | Event::CardFound { card, .. } => {
                chance.cards = card.map(|card| vec![card])
            }
            Event::Stole { resource, .. } => chance.resources.get_or_insert_default().extend(resource),
            Event::Knights(KnightsEvent::ProgressPlayed { card: ProgressCard::Alchemist, .. }) => {
                are_dice_chosen = true
            }
            Event::Knights(KnightsEvent::EventRolled { face }) => {
                let die = EventFace::BY_NUMBER.iter().position(|&other| other == face).expect("a face");
                chance.dice.get_or_insert_default().push(die as u8 + 1);
            }
            Event::Knights(KnightsEvent::ProgressDrawn { card, .. }) => {
                chance.progress.get_or_insert_default().extend(card)
            }
            Event::Plundered { lost, .. } => {
                let cards = lost.kinds().flat_map(|kind| std::iter::repeat_n(kind, lost.get(kind).into()));
                chance.resources.get_or_insert_default().extend(cards);
            }
            Event::Revealed { terrain, number, .. } => {
                chance
                    .tiles
                    .get_or_insert_default()
                    .push(hexshore::internals::board::Face { terrain, number });
            }
            _ => {}
        }
    }
    chance
}
