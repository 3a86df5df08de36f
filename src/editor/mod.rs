//! What the scenario editor needs of the rules. It is the page's own, and no part of the public API.

mod comments;
mod draft;
mod numbers;
mod pairing;
mod pool;
mod survey;
mod trial;
mod writer;

pub use draft::Draft;
pub use survey::Survey;
pub use trial::Trial;
