//! Whole jobs, each made of one or more passes of the engine: the methods of [`Counter`], a file for each command.

mod collocates;
mod compare;
mod count;
mod counter;
mod cut;
mod discover;
mod keywords;
mod kwic;
mod learn;
mod map;
mod matrix;
mod names;
mod network;
mod ngrams;
mod outcome;
mod profile;
mod query;
mod reduce;
mod report;
mod trend;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use self::counter::Counter;
pub use self::outcome::{Learning, Outcome, RunSettings};
use crate::error::{Error, Result};
use crate::input::Inputs;
use crate::sheet::Sheet;

/// Takes the result of whichever task [`Counter::run_named`] has run. It serves bindings to other languages.
#[doc(hidden)]
pub trait FromOutcome {
    fn from_outcome<T: Sheet + Send + Sync + 'static>(outcome: Outcome<T>) -> Self;
}

impl Counter {
    /// Runs a task by its name. What `options` leave out keeps the library's default.
    #[doc(hidden)]
    pub fn run_named<R: FromOutcome>(&self, task: &str, inputs: Inputs, options: Value) -> Result<R> {
        match task {
            "collocates" => self.collocates(inputs, &over_defaults(options)?).map(R::from_outcome),
            "compare_sections" => self.compare_sections(inputs, &typed(options)?).map(R::from_outcome),
            "count" => self.count_with(inputs, &over_defaults(options)?).map(R::from_outcome),
            "count_by" => self.count_by(inputs, &over_defaults(options)?).map(R::from_outcome),
            "discover" => self.discover(inputs, &over_defaults(options)?).map(R::from_outcome),
            "keywords" => self.keywords(inputs, &over_defaults(options)?).map(R::from_outcome),
            "kwic" => self.kwic(inputs, &over_defaults(options)?).map(R::from_outcome),
            "matrix" => self.matrix(inputs, &over_defaults(options)?).map(R::from_outcome),
            "names" => self.names_with(inputs, &over_defaults(options)?).map(R::from_outcome),
            "network" => self.network(inputs, &over_defaults(options)?).map(R::from_outcome),
            "ngrams" => self.ngrams(inputs, &over_defaults(options)?).map(R::from_outcome),
            "profile" => self.profile(inputs, &over_defaults(options)?).map(R::from_outcome),
            "trend" => self.trend(inputs, &over_defaults(options)?).map(R::from_outcome),
            _ => Err(Error::usage(format!("no task is named {task}"))),
        }
    }
}

/// serde alone would fill a nested object from that object's own defaults, and lose a trend's 20 rows.
fn over_defaults<T: Default + Serialize + DeserializeOwned>(given: Value) -> Result<T> {
    fn overlay(base: &mut Value, given: Value) {
        match (base, given) {
            (Value::Object(base), Value::Object(given)) => {
                for (name, value) in given {
                    overlay(base.entry(name).or_insert(Value::Null), value);
                }
            }
            (base, given) => *base = given,
        }
    }
    let mut options = serde_json::json!(T::default());
    overlay(&mut options, given);
    typed(options)
}

fn typed<T: DeserializeOwned>(options: Value) -> Result<T> {
    serde_json::from_value(options).map_err(|error| Error::usage(error.to_string()))
}
