//! The chances of winning in Cities & Knights, which has a small network of its own.

mod features;
mod fitted;

pub(crate) use features::FEATURES;
pub use features::features;
pub use fitted::FITTED;

pub(crate) type Network = super::network::Network<FEATURES, 16, 8>;
