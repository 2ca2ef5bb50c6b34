//! What a text can teach: who is in it, and which other words the dictionary lacks.
//!
//! Both start from the strings that a sample of it repeats. `docs/learning.md` explains the method.

mod book;
mod cast;
mod evidence;
mod gaps;
mod lessons;
mod merge;
mod model;
mod morphology;
mod repeats;
mod sample;
mod select;
mod titles;
mod training;
mod words;

pub(crate) use self::cast::{Guess, guess_cast};
pub(crate) use self::lessons::learn;
pub use self::merge::{Merge, Reason};
pub(crate) use self::sample::Sample;
pub(crate) use self::training::training_table;
