//! The candidates of a book with their features, from which `tools/names/fit.py` learns the model.

use std::fmt::Write;

use super::book::{BREAK, Book};
use super::evidence::Evidence;
use super::model::Model;
use super::repeats::{Depth, Repeats, spread};
use super::select;

/// The neighbours of this many occurrences are enough to learn the tables from.
const CONTEXTS: usize = 24;

/// A header, then a line for each candidate: text, count, contexts of four characters each, and features.
pub(crate) fn training_table(lines: &[&str], weights: &str) -> String {
    let (book, model) = (&Book::of(lines), &Model::new(weights));
    let repeats = Repeats::gather(book, model, Depth::WalkOns);
    let mut table = format!("text\tcount\tcontexts\t{}\n", Evidence::NAMES.join("\t"));
    for repeat in repeats.free.iter().filter(|repeat| select::is_candidate(repeat, book, model)) {
        let (len, chars) = (repeat.text.len(), &book.chars);
        let contexts = spread(&repeat.starts, CONTEXTS).flat_map(|at| [at - 2, at - 1, at + len, at + len + 1]);
        let contexts: String = contexts.map(|at| if chars[at] == BREAK { '¶' } else { chars[at] }).collect();
        let _ = write!(table, "{}\t{}\t{contexts}", String::from_iter(repeat.text), repeat.starts.len());
        for value in Evidence::gather(repeat.text, &repeat.starts, &repeats, model).values() {
            let _ = write!(table, "\t{value:.3}");
        }
        table.push('\n');
    }
    table
}
