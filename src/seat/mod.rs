//! What one seat may see. This is the only place that hides secrets.

mod knowledge;
mod observe;
mod prompt;
mod view;

pub use knowledge::{Knowledge, PastOffer};
pub use observe::Standing;
pub use prompt::Prompt;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) use view::TableView;
pub use view::{
    BoardView, HexView, Level, PieceKind, PieceView, Places, PlayerView, Profile, RegionView, View,
};

use crate::game::{Event, Seat};

/// The event as `viewer` sees it, where `None` is an onlooker (B7).
pub fn redact(mut event: Event, viewer: Option<Seat>) -> Event {
    match &mut event {
        Event::Stole { seat, from, resource } if viewer != Some(*seat) && viewer != Some(*from) => {
            *resource = None
        }
        Event::CardBought { seat, card, .. } | Event::CardFound { seat, card, .. }
            if viewer != Some(*seat) =>
        {
            *card = None
        }
        _ => {}
    }
    event
}
