//! Cities & Knights. The base board's hexes that these tests use:
//!
//! ```text
//!       a2 M10  a3 P2   a4 F9
//!    b1 G12  b2 H6   b3 P4   b4 H10
//! c1 G9  c2 F11  c3 D    c4 F3   c5 M8
//!    d1 F8   d2 M3   d3 G4   d4 P5
//!       e2 H5   e3 G6   e4 P11
//! ```

mod barbarians;
mod cities;
mod combinations;
mod commodities;
mod hands;
mod marching;
mod politics;
mod record;
mod science;
mod seafarers;
mod secrets;
mod set_up;
mod trade;

use hexshore::Seat;
use serde_json::Value;

use crate::prelude::*;

fn base() -> Given {
    given("base").with_knights()
}

/// Ann's road runs east along the top of row c, from her settlement at c1:NW to c3:NW.
fn highway() -> Given {
    base().settlements(ANN, "c1:NW").roads(ANN, &east("c1", 4))
}

impl Given {
    /// The game once Ann has rolled the seventh ship, and a 2.
    fn attacked(self) -> TestGame {
        let mut game = self.table("barbarians", 6).to_roll(ANN);
        game.play(ANN, "roll -> 1 1 ship");
        game
    }
}

impl TestGame {
    fn expansion(&self) -> Value {
        self.view()["citiesAndKnights"].take()
    }

    fn realm(&self, seat: Seat) -> Value {
        self.expansion()["players"][seat.index()].take()
    }

    /// The owner and the rank of the knight there, such as `1: 2*`. Empty if there is none.
    fn knight(&self, at: &str) -> String {
        let expansion = self.expansion();
        let found = list(&expansion["knights"]).iter().find(|it| place(&it["at"]) == Place::named(at));
        let star = |knight: &Value| if knight["active"] == true { "*" } else { "" };
        found.map_or(String::new(), |it| format!("{}: {}{}", it["seat"], it["strength"], star(it)))
    }

    fn progress(&self, seat: Seat) -> String {
        list(&self.player(seat)["progress"])
            .iter()
            .map(|held| text(&held["card"]))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Plays on until the seat has rolled again, with 12s and gates at which only level 5 draws.
    #[track_caller]
    fn round_to(&mut self, seat: Seat) -> &mut Self {
        loop {
            self.play(self.active(), "end-turn");
            if self.phase() == "roll" {
                self.play(self.active(), "roll -> 6 6 trade");
            }
            if self.active() == seat {
                return self;
            }
        }
    }

    #[track_caller]
    fn survives_saving(&mut self) -> &mut Self {
        assert!(hexshore::Game::load(&self.save()).unwrap().state() == self.state());
        self
    }
}
