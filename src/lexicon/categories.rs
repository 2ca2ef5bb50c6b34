//! Words that are counted together under a label.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::lists;
use crate::error::{Error, Result};
use crate::input::read_list;

/// A label and its words. The label itself is not counted, and a word may be in several categories.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Category {
    /// The name of its column.
    pub label: String,
    /// What counts toward it.
    pub words: Vec<String>,
}

impl Category {
    /// Reads a list with a label and its words on each line, as an alias list has a name and its forms. A label may
    /// have several lines.
    pub fn load(path: impl AsRef<Path>) -> Result<Vec<Self>> {
        let (path, mut categories) = (path.as_ref(), Vec::<Self>::new());
        for (number, line) in lists::lines(&read_list(path)?) {
            let [label, words @ ..] = &lists::category_fields(line)[..] else { continue };
            if words.is_empty() {
                let message =
                    format!("{label} has no words; write a label and its words on one line: 技术：算法、芯片");
                return Err(Error::invalid(path.display(), number, message));
            }
            let words = words.iter().map(|&word| word.to_owned());
            match categories.iter_mut().find(|category| category.label == *label) {
                Some(category) => category.words.extend(words),
                None => categories.push(Self { label: (*label).to_owned(), words: words.collect() }),
            }
        }
        if categories.is_empty() {
            return Err(Error::invalid(path.display(), None, "this list has no categories"));
        }
        Ok(categories)
    }
}
