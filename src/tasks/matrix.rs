//! Counting terms or categories section by section.

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::matrix::{Matrix, MatrixOptions};
use crate::error::Result;
use crate::input::Inputs;
use crate::lexicon::Category;
use crate::sections::{By, Sectioning};

impl Counter {
    /// The document-term matrix: each section's count of each term, or of each category of words.
    pub fn matrix(&self, mut inputs: Inputs, options: &MatrixOptions) -> Result<Outcome<Matrix>> {
        let of_term = |term: &String| Category { label: term.trim().to_owned(), words: vec![term.clone()] };
        let mut categories: Vec<_> =
            options.terms.iter().map(of_term).chain(options.categories.iter().cloned()).collect();
        for file in &options.category_files {
            categories.extend(Category::load(file)?);
        }
        let sections = match &options.sections {
            Some(sections) => sections.clone(),
            None if inputs.files()?.len() > 1 => Sectioning { by: By::File, ..Sectioning::default() },
            None => Sectioning::default(),
        };
        let words: Vec<_> = categories.iter().flat_map(|category| category.words.iter().cloned()).collect();
        let (counter, mut table) = self.listing(&words)?.tabulate(&mut inputs, &sections)?;
        table.notices.extend(counter.stopped_notices(&counter.rows_of(&words)));
        table.also_read(options.category_files.iter().cloned());
        for category in &mut categories {
            category.words = counter.rows_of(&category.words);
        }
        let matrix =
            counter.finish(table, |table, segmenter| Matrix::new(&table, &categories, &options.rows, segmenter))?;
        Ok(matrix.with_options("matrix", options))
    }
}
