//! Outcomes that a caller supplies.

use serde::Deserialize;

use super::{Card, ProgressCard};
use crate::board::{Face, HarborKind, Resource};

/// Outcomes to use in place of chance. Each list is used up in the order that the rules draw.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Chance {
    pub dice: Option<Vec<u8>>,
    pub cards: Option<Vec<Card>>,
    pub resources: Option<Vec<Resource>>,
    pub harbors: Option<Vec<HarborKind>>,
    pub tiles: Option<Vec<Face>>,
    pub progress: Option<Vec<ProgressCard>>,
}
