//! Prints the TypeScript declarations of everything that crosses the API.

use std::collections::BTreeMap;

use hexshore::internals::Limits;
use hexshore::internals::bot::coaching::{Hint, Quote};
use hexshore::internals::bot::{SuggestOptions, Suggestion};
use hexshore::internals::editor::{Draft, Survey, Trial};
use hexshore::internals::record::{PlayerChange, Statistics};
use hexshore::internals::review::{Decision, TurnChances};
use hexshore::internals::scenario::{EditionDifference, ScenarioSummary, Warning};
use hexshore::internals::vocabulary::Code;
use hexshore::{Action, Arrangement, Chance, GameEvent, Options, Refusal, View};
use ts_rs::{Config, TS, TypeVisitor};

/// By name, each type that has been reached from the roots.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        // Only a type of our own has a path; a list or a number needs no declaration.
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            let docs = T::docs().unwrap_or_default();
            self.0.insert(T::ident(&config), format!("{docs}export {}", T::decl(&config)));
            T::visit_dependencies(self);
        }
    }
}

fn main() {
    let mut types = Declarations::default();
    types.visit::<Options>();
    types.visit::<Arrangement>();
    types.visit::<PlayerChange>();
    types.visit::<Action>();
    types.visit::<Chance>();
    types.visit::<View>();
    types.visit::<GameEvent>();
    types.visit::<Refusal>();
    types.visit::<Statistics>();
    types.visit::<ScenarioSummary>();
    types.visit::<SuggestOptions>();
    types.visit::<Suggestion>();

    println!("export type Counts<K extends string> = Partial<Record<K, number>>;");
    types.0.values().for_each(|declaration| println!("{declaration}"));

    // The build leaves what follows this line out of `hexshore/engine`.
    println!("// The page's own");
    let public: Vec<String> = types.0.keys().cloned().collect();
    types.visit::<Draft>();
    types.visit::<Survey>();
    types.visit::<Trial>();
    types.visit::<Code>();
    types.visit::<Warning>();
    types.visit::<EditionDifference>();
    types.visit::<Limits>();
    types.visit::<Quote>();
    types.visit::<Hint>();
    types.visit::<TurnChances>();
    types.visit::<Decision>();
    types.0.retain(|name, _| !public.contains(name));
    types.0.values().for_each(|declaration| println!("{declaration}"));
}
