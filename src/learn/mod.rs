//! What a text can teach: who and what it names, and which other words the dictionary lacks.
//!
//! Both start from the strings that a sample of it repeats. `docs/learning.md` and `docs/names.md` explain the method.

mod book;
mod cast;
mod evidence;
mod features;
mod gaps;
mod hopefuls;
mod kind;
mod lessons;
mod merge;
mod model;
mod morphology;
mod network;
mod repeats;
mod sample;
mod select;
mod stretches;
mod titles;
pub mod training;
mod words;

pub(crate) use self::cast::{Guess, Guesses, guess_cast};
pub use self::kind::NameKind;
pub(crate) use self::lessons::learn;
pub use self::merge::{Merge, Reason, Suggestion};
pub(crate) use self::sample::Sample;
pub(crate) use self::stretches::Stretches;
