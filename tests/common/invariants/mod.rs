//! What must hold after every action of any game, on any map. A breach panics.

mod brute_force;
mod conservation;
mod legality;
mod routes;
mod secrets;

pub use conservation::Ledger;
use hexshore::{Action, Seat, game::Table};
use legality::Catalogue;
use routes::Routes;
pub use secrets::Twin;

/// Watches one game, whoever plays it. Secrets take a second game to check: see [`Twin`].
pub struct Referee {
    ledger: Ledger,
    catalogue: Catalogue,
    routes: Routes,
    steps: usize,
}

impl Referee {
    pub fn new(table: Table) -> Self {
        let mut referee = Self {
            ledger: Ledger::new(table),
            catalogue: Catalogue::new(table),
            routes: Routes::default(),
            steps: 0,
        };
        referee.check_position(table);
        referee
    }

    /// Checks the table as `action` left it.
    pub fn check(&mut self, table: Table, action: Action) {
        self.ledger.check(table, action);
        self.check_position(table);
    }

    fn check_position(&mut self, table: Table) {
        self.steps += 1;
        self.catalogue.check(table, self.steps);
        self.routes.check(table);
    }
}

fn actions(table: Table, seat: Seat) -> Vec<Action> {
    let mut actions = vec![];
    table.actions(seat, &mut actions);
    actions
}
