//! Prints the TypeScript declarations of everything that crosses the API.

use std::collections::BTreeMap;

use hexshore::internals::bot::coaching::{Hint, Quote};
use hexshore::internals::bot::{SuggestOptions, Suggestion};
use hexshore::internals::editor::{Draft, Survey, Trial};
use hexshore::internals::record::{PlayerChange, Statistics};
use hexshore::internals::review::{Decision, TurnChances};
use hexshore::internals::scenario::{EditionDifference, ScenarioSummary, Warning};
use hexshore::internals::vocabulary::Code;
use hexshore::internals::{ExpansionFit, Limits};
use hexshore::{
    Action, Arrangement, Chance, GameEvent, Kind, KnightsAction, KnightsEvent, KnightsPhase, KnightsPrompt,
    KnightsRefusal, Options, Refusal, Resource, View,
};
use ts_rs::{Config, TS, TypeVisitor};

/// The unions that Cities & Knights adds to. Each addition has a name, so that the page can do without it.
const ADDITIONS: [(&str, &str); 6] = [
    ("Action", "KnightsAction"),
    ("GameEvent", "KnightsEvent"),
    ("Phase", "KnightsPhase"),
    ("PickReason", "KnightsPickReason"),
    ("Prompt", "KnightsPrompt"),
    ("Refusal", "KnightsRefusal"),
];

fn union(kinds: &[Resource]) -> String {
    kinds.iter().map(|kind| serde_json::json!(kind).to_string()).collect::<Vec<_>>().join(" | ")
}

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
    types.visit::<KnightsAction>();
    types.visit::<KnightsEvent>();
    types.visit::<KnightsPhase>();
    types.visit::<KnightsPrompt>();
    types.visit::<KnightsRefusal>();
    types.0.insert("Good".to_owned(), "export type Good = Resource | Commodity;".to_owned());
    let events = KnightsEvent::inline(&Config::default());
    types.0.insert(
        "KnightsEvent".to_owned(),
        format!("export type KnightsEvent = {{ step: number }} & ({events});"),
    );
    for (name, addition) in ADDITIONS {
        let declaration = types.0.get_mut(name).expect("a declared union");
        *declaration = format!("{} | {addition};", declaration.trim_end_matches(';'));
    }

    println!("export type Counts<K extends string> = Partial<Record<K, number>>;");
    println!("export type Resource = {};", union(Resource::ALL));
    println!("export type Commodity = {};", union(&Resource::EXTENDED[Resource::ALL.len()..]));
    println!("/** A hand, a price or the bank. Only Cities & Knights has commodities. */");
    println!("export type Hand = Record<Resource, number> & Counts<Commodity>;");
    println!("export type KnightsPickReason = \"aqueduct\";");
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
    types.visit::<ExpansionFit>();
    types.visit::<Quote>();
    types.visit::<Hint>();
    types.visit::<TurnChances>();
    types.visit::<Decision>();
    types.0.retain(|name, _| !public.contains(name));
    types.0.values().for_each(|declaration| println!("{declaration}"));
}
