//! Every step of a game: who did what, what happened, and what it changed.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::changes::Changes;
use super::tree_size::TreeSize;
use crate::game::{Action, Event, Refusal, Seat};
use crate::json;
use crate::seat::{Memory, PastOffer, redact};
use crate::strict::via_value;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameEvent {
    /// The step that its action led to. 0 is the deal.
    pub step: u32,
    #[serde(flatten)]
    pub event: Event,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Step {
    pub seat: Seat,
    #[serde(deserialize_with = "via_value")]
    pub action: Action,
    #[serde(deserialize_with = "via_value")]
    pub events: Vec<Event>,
    pub changes: Changes,
    /// Whether it can never be taken back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub barrier: bool,
    /// Whether it belongs to one batch with the step before it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub batched: bool,
    /// A page saves after every action, so each step is written out only once.
    #[serde(skip)]
    pub written: OnceLock<String>,
}

impl Step {
    pub(crate) fn text(&self) -> &str {
        self.written.get_or_init(|| json::sorted_text(self))
    }
}

/// The game as it was dealt or arranged.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Start {
    pub snapshot: Value,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug)]
pub(super) struct History {
    pub start: Arc<Start>,
    pub steps: Vec<Arc<Step>>,
}

impl History {
    pub(crate) fn step(&self) -> u32 {
        self.steps.len() as u32
    }

    /// The events of each step from 0 to `last`.
    pub(crate) fn events_by_step(&self, last: u32) -> impl DoubleEndedIterator<Item = (u32, &[Event])> {
        (0..=last).map(|step| match step.checked_sub(1) {
            Some(index) => (step, &self.steps[index as usize].events[..]),
            None => (step, &self.start.events[..]),
        })
    }

    pub(crate) fn events(&self, viewer: Option<Seat>, from_step: u32) -> Vec<GameEvent> {
        let steps = self.events_by_step(self.step()).skip(from_step as usize);
        let told = |step, event: &Event| GameEvent { step, event: redact(event.clone(), viewer) };
        steps.flat_map(|(step, events)| events.iter().map(move |event| told(step, event))).collect()
    }

    /// Every seat that acted or that an event names.
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> {
        let events = self.events_by_step(self.step()).flat_map(|(_, events)| events);
        events.flat_map(Event::seats).chain(self.steps.iter().map(|step| step.seat))
    }

    pub(crate) fn offers_this_turn(&self, step: u32) -> Vec<PastOffer> {
        let latest_first = self.events_by_step(step).rev().flat_map(|(_, events)| events.iter().rev());
        let this_turn = latest_first.take_while(|event| !matches!(event, Event::TurnStarted { .. }));
        let mut offers: Vec<_> = this_turn
            .filter_map(|event| match *event {
                Event::Offered { seat, to, give, get, .. } => Some(PastOffer { from: seat, to, give, get }),
                _ => None,
            })
            .collect();
        offers.reverse();
        offers
    }

    pub(crate) fn memory(&self, step: u32) -> Memory {
        let mut memory = Memory::default();
        self.events_by_step(step).flat_map(|(_, events)| events).for_each(|event| memory.note(event));
        memory
    }

    /// Calls `visit` with the snapshot of each step from 0 to `last`, and returns the last one.
    pub(crate) fn replay(&self, last: u32, visit: &mut dyn FnMut(u32, &Value)) -> Result<Value, Refusal> {
        let mut snapshot = self.start.snapshot.clone();
        let mut size = TreeSize::of(&snapshot);
        visit(0, &snapshot);
        for (number, step) in (1..).zip(self.steps.get(..last as usize).ok_or(Refusal::BadStep)?) {
            let damaged = || Refusal::SaveDamaged {
                detail: format!("step {number} does not follow from the one before"),
            };
            step.changes.apply(&mut snapshot, &mut size).ok_or_else(damaged)?;
            visit(number, &snapshot);
        }
        Ok(snapshot)
    }

    pub(crate) fn snapshot_at(&self, step: u32) -> Result<Value, Refusal> {
        self.replay(step, &mut |_, _| {})
    }

    /// Has the last step, or else the deal, go on through `events` to `snapshot`.
    pub(crate) fn extend_last_step(
        &mut self,
        events: Vec<Event>,
        snapshot: &Value,
        barrier: bool,
    ) -> Result<(), Refusal> {
        let Some(last) = self.steps.pop() else {
            let events = [&self.start.events[..], &events].concat();
            self.start = Arc::new(Start { snapshot: snapshot.clone(), events });
            return Ok(());
        };
        let changes = Changes::between(&self.snapshot_at(self.step())?, snapshot);
        self.steps.push(Arc::new(Step {
            events: [&last.events[..], &events].concat(),
            changes,
            barrier: last.barrier || barrier,
            written: OnceLock::new(),
            ..*last
        }));
        Ok(())
    }

    /// The steps that one undo would take back. A step that was applied alone is a batch of one.
    pub(crate) fn last_batch(&self) -> &[Arc<Step>] {
        &self.steps[self.steps.iter().rposition(|step| !step.batched).unwrap_or(0)..]
    }
}
