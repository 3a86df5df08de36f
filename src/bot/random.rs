//! Uniformly random legal play, game after game: the measure of the engine's speed.

use crate::game::{Action, Play, Position, Refusal, Setup, State};
use crate::generator::Generator;

pub struct RandomPlay<'a> {
    setup: &'a Setup,
    state: State,
    generator: Generator,
    actions: Vec<Action>,
}

impl<'a> RandomPlay<'a> {
    pub fn new(setup: &'a Setup, seed: u64) -> Result<Self, Refusal> {
        let mut generator = Generator::seeded(seed);
        Ok(Self { setup, state: setup.begin(&mut generator, None)?, generator, actions: vec![] })
    }

    /// Lists the legal actions and applies one, `count` times. Returns how many games ended.
    pub fn run(&mut self, count: u32) -> Result<u32, Refusal> {
        let Self { setup, state, generator, actions } = self;
        let mut games = 0;
        for _ in 0..count {
            let position = Position::new(setup, state);
            let Some(seat) = position.next_to_act() else { return Err(Refusal::GameOver) };
            actions.clear();
            position.actions(seat, actions);
            let Some(action) = generator.choose(actions) else { return Err(Refusal::NothingToDo) };
            Play::new(setup, state, generator).perform(seat, action)?;
            if state.outcome().is_some() {
                *state = setup.begin(generator, None)?;
                games += 1;
            }
        }
        Ok(games)
    }
}
