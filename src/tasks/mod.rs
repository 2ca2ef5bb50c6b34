//! Whole jobs, each made of one or more passes of the engine: the methods of [`Counter`].

mod company;
mod count;
mod counter;
mod discover;
mod hadoop;
mod keyness;
mod names;
mod outcome;
mod places;
mod query;
mod report;

pub use self::counter::Counter;
pub use self::outcome::Outcome;
