//! Whole jobs, each made of one or more passes of the engine: the methods of [`Counter`].

mod count;
mod counter;
mod discover;
mod hadoop;
mod names;
mod outcome;

pub use self::counter::Counter;
pub use self::outcome::Outcome;
