//! Trading: offers between players, and terms for people who ask.

mod answers;
mod appraisal;
mod bargain;
mod market;
mod offers;
mod price;
mod safety;
pub(super) mod shark;
pub(super) mod terms;
