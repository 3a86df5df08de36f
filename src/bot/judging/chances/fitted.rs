//! Written by `hexshore fit`.

use super::{CONTEXT, FEATURES};

#[allow(clippy::approx_constant, reason = "any likeness is chance")]
pub(crate) const FITTED: [[f32; CONTEXT]; FEATURES.len()] = [
    // points to go
    [0.1493, -1.3529, 0.1015],
    // their logarithm
    [-3.7237, 5.6268, -0.5441],
    // how far the mechanics move them
    [0.0968, 0.0200, -0.1909],
    // logarithm of the pips
    [1.7005, 0.0031, -1.5075],
    // worth of the production
    [0.2060, -0.4487, 0.3363],
    // worth of the places in reach
    [0.3367, 1.6664, -0.0904],
    // progress in the mechanics
    [0.1806, 0.4462, -0.1357],
    // progress towards the longest route
    [0.8823, 0.3385, -0.1793],
    // holds the longest route
    [-0.4560, -0.3805, 0.0421],
    // worth of the Knights and other cards
    [0.2867, 0.2120, 0.0063],
    // unplayed development cards
    [0.3502, 0.3433, -0.0412],
    // resource cards
    [0.1342, 0.0240, -0.0205],
    // resource cards that it can spend now
    [0.0010, 0.0695, -0.0095],
    // share of a round until its turn
    [0.1458, -0.3530, -0.1860],
    // settlements that could become cities
    [0.1520, 0.0550, -0.0281],
    // pieces left to score with
    [0.0583, -0.6399, 0.0931],
    // opening settlements still to come
    [1.2331, -0.6918, 0.8512],
];
