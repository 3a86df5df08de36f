//! A game as its callers hold it.

use std::sync::{Arc, OnceLock};

use serde_json::Value;

use super::changes::Changes;
use super::history::{History, Start, Step};
use super::options::check_name;
use super::{GameEvent, Options, PlayerChange};
use crate::game::{
    Action, Arrangement, Chance, DiceKind, Draws, Event, Play, Position, Refusal, Seat, Setup, State,
};
use crate::generator::Generator;
use crate::seat::{Knowledge, Profile, View, ViewContext};
use crate::snapshot::Snapshot;
use crate::strict;

#[derive(Clone, Debug)]
pub struct Game {
    pub(super) setup: Arc<Setup>,
    pub(super) state: State,
    /// `state`, as the next step's changes will be measured from it.
    pub(super) snapshot: Arc<Value>,
    pub(super) generator: Generator,
    pub(super) profiles: Vec<Profile>,
    pub(super) history: History,
}

impl Game {
    pub fn create(options: &Options) -> Result<Self, Refusal> {
        Self::begin(options, None)
    }

    pub fn arrange(options: &Options, arrangement: &Arrangement) -> Result<Self, Refusal> {
        Self::begin(options, Some(arrangement))
    }

    fn begin(options: &Options, arrangement: Option<&Arrangement>) -> Result<Self, Refusal> {
        let setup = options.setup()?;
        let profiles = options.profiles(&setup)?;
        let mut generator = options.generator()?;
        let mut state = setup.deal(&mut generator)?;
        let mut events = vec![];
        let mut play = Play::with(&setup, &mut state, Draws::random(&mut generator), Some(&mut events));
        match arrangement {
            Some(arrangement) => play.arrange(options.first, options.printed_starts(), arrangement)?,
            None => play.open(options.first, options.printed_starts())?,
        }
        let snapshot = Snapshot::json_of(Position::new(&setup, &state));
        let history =
            History { start: Arc::new(Start { snapshot: snapshot.clone(), events }), steps: vec![] };
        Ok(Self { setup: Arc::new(setup), state, snapshot: Arc::new(snapshot), generator, profiles, history })
    }

    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    /// The true state, secrets and all.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn position(&self) -> Position<'_> {
        Position::new(&self.setup, &self.state)
    }

    /// How many actions have been applied.
    pub fn step(&self) -> u32 {
        self.history.step()
    }

    /// `None`, or a seat that is not in play, is an onlooker.
    pub fn view(&self, seat: Option<Seat>) -> View {
        self.view_of(&self.state, seat, self.step())
    }

    /// The view as it was after `step` actions.
    pub fn view_at(&self, seat: Option<Seat>, step: u32) -> Result<View, Refusal> {
        Ok(self.view_of(&self.state_at(step)?, seat, step))
    }

    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn view_of(&self, state: &State, seat: Option<Seat>, step: u32) -> View {
        let seat = seat.filter(|&seat| self.setup.all_seats().contains(seat));
        let knowledge = Knowledge::new(self.setup.clone(), state, seat, self.history.offers_this_turn(step));
        let context = self.context(seat, step);
        View::new(Position::new(&self.setup, state), knowledge.remembering(&context.memory), context)
    }

    pub(super) fn context(&self, seat: Option<Seat>, step: u32) -> ViewContext<'_> {
        let can_undo = step == self.step() && seat.is_some() && seat == self.undo_seat();
        ViewContext { step, can_undo, profiles: &self.profiles, memory: self.history.memory(step) }
    }

    pub(super) fn state_at(&self, step: u32) -> Result<State, Refusal> {
        if step == self.step() { Ok(self.state) } else { self.state_of(&self.history.snapshot_at(step)?) }
    }

    pub(super) fn state_of(&self, snapshot: &Value) -> Result<State, Refusal> {
        restore(&self.setup, snapshot)
    }

    /// All that the seat may do, other than making an offer.
    pub fn actions(&self, seat: Seat) -> Vec<Action> {
        let mut actions = vec![];
        if self.setup.all_seats().contains(seat) {
            self.position().actions(seat, &mut actions);
        }
        actions
    }

    /// Why `apply` would refuse the action, whatever chance did.
    pub fn refusal(&self, seat: Seat, action: Action) -> Option<Refusal> {
        self.position().check(seat, action).err()
    }

    /// Returns the events as that seat sees them. A refusal changes nothing.
    pub fn apply(&mut self, seat: Seat, action: Action, chance: &Chance) -> Result<Vec<GameEvent>, Refusal> {
        self.apply_batch(seat, &[action], chance)?;
        Ok(self.history(Some(seat), self.step()))
    }

    /// Applies all of the actions or none. Each is a step of its own, and one undo takes back them all.
    pub(crate) fn apply_batch(
        &mut self,
        seat: Seat,
        actions: &[Action],
        chance: &Chance,
    ) -> Result<(), Refusal> {
        let (mut state, mut generator) = (self.state, self.generator.clone());
        let (mut snapshot, mut steps) = (self.snapshot.clone(), vec![]);
        let draws = Draws::supplied(&mut generator, chance, self.setup.rules.dice == DiceKind::Manual);
        let mut log = vec![];
        let mut play = Play::with(&self.setup, &mut state, draws, Some(&mut log));
        for &action in actions {
            play.position().check(seat, action)?;
            play.perform(seat, action)?;
            let (events, barrier) = take_events(&mut play);

            let next = Arc::new(Snapshot::json_of(play.position()));
            let changes = Changes::between(&snapshot, &next);
            let batched = !steps.is_empty();
            steps.push(Arc::new(Step {
                seat,
                action,
                events,
                changes,
                barrier,
                batched,
                written: OnceLock::new(),
            }));
            snapshot = next;
        }
        self.history.steps.append(&mut steps);
        (self.state, self.generator, self.snapshot) = (state, generator, snapshot);
        Ok(())
    }

    pub fn history(&self, seat: Option<Seat>, from_step: u32) -> Vec<GameEvent> {
        self.history.events(seat, from_step)
    }

    /// Who may undo now.
    pub(crate) fn undo_seat(&self) -> Option<Seat> {
        let batch = self.history.last_batch();
        batch.last().map(|step| step.seat).filter(|_| batch.iter().all(|step| !step.barrier))
    }

    /// Takes back the last step or batch, if it is the seat's own and holds no barrier.
    pub fn undo(&mut self, seat: Seat) -> bool {
        if self.undo_seat() != Some(seat) {
            return false;
        }
        let kept = self.history.steps.len() - self.history.last_batch().len();
        self.rewound(kept as u32, self.generator.clone()).map(|earlier| *self = earlier).is_ok()
    }

    /// The game as it was after `step` actions, with chance to come from `generator`.
    pub(super) fn rewound(&self, step: u32, generator: Generator) -> Result<Self, Refusal> {
        let snapshot = self.history.snapshot_at(step)?;
        let state = self.state_of(&snapshot)?;
        let mut earlier = Self { state, snapshot: Arc::new(snapshot), generator, ..self.clone() };
        earlier.history.steps.truncate(step as usize);
        earlier.settled()
    }

    /// Older rules may have stopped at a decision that today's skip. The last step then runs on to the
    /// next decision, and records what that adds.
    pub(super) fn settled(mut self) -> Result<Self, Refusal> {
        if self.position().is_settled() {
            return Ok(self);
        }
        let mut log = vec![];
        let mut play =
            Play::with(&self.setup, &mut self.state, Draws::random(&mut self.generator), Some(&mut log));
        play.settle()?;
        play.check_end();
        let (events, barrier) = take_events(&mut play);
        self.snapshot = Arc::new(Snapshot::json_of(self.position()));
        self.history.extend_last_step(events, &self.snapshot, barrier)?;
        Ok(self)
    }

    pub fn set_player(&mut self, seat: Seat, change: PlayerChange) -> Result<(), Refusal> {
        let profile = self.profiles.get_mut(seat.index()).ok_or(Refusal::BadSeat)?;
        if let Some(name) = change.name {
            check_name(&name)?;
            profile.name = name;
        }
        profile.bot = change.bot.unwrap_or(profile.bot);
        Ok(())
    }
}

/// The events of the step just played, and whether it is a barrier to undo.
fn take_events(play: &mut Play) -> (Vec<Event>, bool) {
    let events = play.take_events();
    let barrier = play.draws.take_drew() || events.iter().any(Event::tells_a_secret);
    (events, barrier)
}

pub(crate) fn restore(setup: &Setup, snapshot: &Value) -> Result<State, Refusal> {
    strict::read::<Snapshot>(snapshot).map_err(damaged)?.to_state(setup).map_err(|refusal| match refusal {
        Refusal::BadPosition { detail } => damaged(detail),
        other => damaged(other),
    })
}

#[cfg(any(target_arch = "wasm32", test))]
pub(super) fn fresh_generator() -> Result<Generator, Refusal> {
    Generator::from_entropy().map_err(|error| Refusal::BadInput { detail: error.to_string() })
}

pub(super) fn damaged(detail: impl ToString) -> Refusal {
    Refusal::SaveDamaged { detail: detail.to_string() }
}
