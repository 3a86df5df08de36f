//! Trading: offers between players, and terms for people who ask.

mod appraisal;
mod bargain;
mod offers;
pub(super) mod terms;
