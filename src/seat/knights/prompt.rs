//! The expansion's questions, with their public choices.

use serde::Serialize;

use crate::board::CornerName;
use crate::game::{PerSeat, Position, Seat};
use crate::vocabulary::{KnightsPending as Question, Track};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "phase", rename_all = "kebab-case")]
pub enum KnightsPrompt {
    LoseCity {
        /// Those that could be given up.
        cities: Vec<CornerName>,
    },
    DrawProgress {
        /// The decks that have a card.
        tracks: Vec<Track>,
    },
    DiscardProgress,
    PlaceMetropolis {
        /// Whose metropolis it is.
        track: Track,
        /// Those that could take it.
        cities: Vec<CornerName>,
    },
    Retreat {
        /// Where the knight stood. It is off the board meanwhile.
        from: CornerName,
        /// From 1 to 3.
        strength: u8,
        /// The status that it keeps.
        active: bool,
        /// Where it may go.
        to: Vec<CornerName>,
    },
    Desert {
        /// Those that could be given up.
        knights: Vec<CornerName>,
    },
    PlaceKnight {
        /// From 1 to 3.
        strength: u8,
        /// The deserter's status.
        active: bool,
        /// Where it may go.
        places: Vec<CornerName>,
    },
    Give {
        /// By seat, the cards still to give to the active seat.
        #[cfg_attr(feature = "typescript", ts(as = "Vec<u8>"))]
        owed: PerSeat,
        /// Whether only a commodity will do.
        commodity: bool,
    },
    Take {
        /// Whose hand is shown.
        from: Seat,
        /// The cards still to take.
        left: u8,
    },
    TakeProgress {
        /// Whose progress cards are shown.
        from: Seat,
    },
}

impl KnightsPrompt {
    pub(in crate::seat) fn of(position: Position, question: Question) -> Self {
        let choices = position.asked(question).sole().map(|seat| position.corner_choices(seat, question));
        let corners = position.grid().corner_names(choices.unwrap_or_default());
        match question {
            Question::LoseCity { .. } => Self::LoseCity { cities: corners },
            Question::DrawProgress { .. } => {
                Self::DrawProgress { tracks: position.stocked_decks().collect() }
            }
            Question::DiscardProgress => Self::DiscardProgress,
            Question::PlaceMetropolis { track } => Self::PlaceMetropolis { track, cities: corners },
            Question::Retreat { from, strength, active, .. } => {
                Self::Retreat { from, strength, active, to: corners }
            }
            Question::Desert { .. } => Self::Desert { knights: corners },
            Question::PlaceKnight { strength, active } => {
                Self::PlaceKnight { strength, active, places: corners }
            }
            Question::Wedding { owed } => Self::Give { owed, commodity: false },
            Question::Exchange { seat, .. } => {
                let owed = position.setup.seats().map(|each| u8::from(each == seat)).collect();
                Self::Give { owed, commodity: true }
            }
            Question::Take { from, left } => Self::Take { from, left },
            Question::Spy { from } => Self::TakeProgress { from },
        }
    }
}
