//! What must hold after every action of any game, on any map. A breach panics.

mod brute_force;
mod conservation;
mod keys;
mod knights;
mod legality;
mod routes;
mod secrets;

pub use conservation::Ledger;
use hexshore::internals::game::Position;
use hexshore::{Action, Seat};
use keys::Keys;
use legality::Catalogue;
use routes::Routes;
pub use secrets::Twin;

/// Watches one game, whoever plays it. Secrets take a second game to check: see [`Twin`].
pub struct Referee {
    ledger: Ledger,
    pub catalogue: Catalogue,
    routes: Routes,
    keys: Keys,
    steps: usize,
}

impl Referee {
    pub fn new(position: Position) -> Self {
        let mut referee = Self {
            ledger: Ledger::new(position),
            catalogue: Catalogue::new(position),
            routes: Routes::default(),
            keys: Keys::default(),
            steps: 0,
        };
        referee.check_position(position);
        referee
    }

    /// Checks the position as `action` left it.
    pub fn check(&mut self, position: Position, action: Action) {
        self.ledger.check(position, action);
        self.check_position(position);
    }

    /// The same without trying every action, which takes nearly all of the time.
    pub fn check_pieces(&mut self, position: Position, action: Action) {
        self.ledger.check(position, action);
        self.routes.check(position);
        self.keys.check(position);
    }

    fn check_position(&mut self, position: Position) {
        self.steps += 1;
        self.catalogue.check(position, self.steps);
        self.routes.check(position);
        self.keys.check(position);
    }
}

fn actions(position: Position, seat: Seat) -> Vec<Action> {
    let mut actions = vec![];
    position.actions(seat, &mut actions);
    actions
}
