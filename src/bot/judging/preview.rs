//! A position that a bot only imagines.

use crate::game::State;

/// A position as a bot previews it. Chance is left out, and its average is kept in `bonus`.
#[derive(Clone)]
pub(crate) struct Preview {
    pub state: State,
    pub bonus: f32,
}
