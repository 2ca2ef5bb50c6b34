//! The examples from which `tools/names/fit.py` fits the model, with the features that the product itself computes.

use super::book::{BREAK, Book};
use super::evidence::{Evidence, Glance};
use super::hopefuls::{candidates, hopefuls, is_worth_a_look};
use super::merge::{self, Case, LinkNetwork};
use super::model::{Model, WRITTEN_BREAK};
use super::repeats::{Depth, Repeat, Repeats, spread};
use super::sample::Sample;
use super::select;
use crate::segment::{Segmenter, dictionary};

/// The neighbours of this many occurrences are enough to learn the tables from.
const CONTEXTS: usize = 24;

/// What is wanted of a text. Each step needs the parts of the model that the ones before it give.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// Each line as it is folded.
    Fold,
    /// Each candidate with its count, its dictionary tag, and contexts of four characters each.
    Contexts,
    /// Each candidate with its count, and the features of a glance.
    Glance,
    /// The same with all features, for those that pass the glance.
    Evidence,
    /// Each form with the names of a possible owner, and the features of that case.
    Links,
}

/// Rows of strings, each with a value for every feature.
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct Examples {
    pub features: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
    pub values: Vec<f32>,
}

/// The examples in `lines`, under the given data files. With `as_sample`, they are read as a default count reads them.
#[doc(hidden)]
pub fn examples(step: Step, lines: &[&str], as_sample: bool, contexts: &str, weights: &str) -> Examples {
    let sample = Sample::of(if as_sample { lines } else { &[] }, Sample::BUDGET);
    let (book, depth) =
        if as_sample { (Book::of(&sample.lines()), Depth::Rankings) } else { (Book::of(lines), Depth::WalkOns) };
    let model = Model::new(contexts, weights);
    let repeats = || Repeats::gather(&book, &model, depth);
    match step {
        Step::Fold => {
            let folded = |line: &&str| vec![String::from_iter(Book::of(&[line]).chars).trim().to_owned()];
            Examples { rows: lines.iter().map(folded).collect(), ..Examples::default() }
        }
        Step::Contexts => with_contexts(&repeats(), &model),
        Step::Glance => with_glances(&repeats(), &model),
        Step::Evidence => with_evidence(&repeats(), &model),
        Step::Links => links(&repeats(), &model, &LinkNetwork::read("link", weights)),
    }
}

fn row(repeat: &Repeat) -> Vec<String> {
    vec![String::from_iter(repeat.text), repeat.starts.len().to_string()]
}

fn with_contexts(repeats: &Repeats, model: &Model) -> Examples {
    let (chars, mut examples) = (&repeats.book.chars, Examples::default());
    for repeat in candidates(repeats, model) {
        let (mut row, len) = (row(&repeat), repeat.text.len());
        let places = spread(&repeat.starts, CONTEXTS).flat_map(|at| [at - 2, at - 1, at + len, at + len + 1]);
        row.push(if dictionary::contains(&row[0]) { Segmenter::entry_tag(&row[0]).to_owned() } else { String::new() });
        row.push(places.map(|at| if chars[at] == BREAK { WRITTEN_BREAK } else { chars[at] }).collect());
        examples.rows.push(row);
    }
    examples
}

fn with_glances(repeats: &Repeats, model: &Model) -> Examples {
    let mut examples = Examples { features: Glance::NAMES.to_vec(), ..Examples::default() };
    for repeat in candidates(repeats, model) {
        examples.rows.push(row(&repeat));
        examples.values.extend(Glance::of(repeat.text, &repeat.starts, repeats, model).values());
    }
    examples
}

fn with_evidence(repeats: &Repeats, model: &Model) -> Examples {
    let mut examples = Examples { features: Evidence::NAMES.concat(), ..Examples::default() };
    for repeat in candidates(repeats, model) {
        if is_worth_a_look(&Glance::of(repeat.text, &repeat.starts, repeats, model), model) {
            examples.rows.push(row(&repeat));
            examples.values.extend(Evidence::gather(repeat.text, &repeat.starts, repeats, model).values());
        }
    }
    examples
}

fn links(repeats: &Repeats, model: &Model, network: &LinkNetwork) -> Examples {
    let mut examples = Examples { features: Case::NAMES.to_vec(), ..Examples::default() };
    let names = select::select(hopefuls(repeats, model), repeats, model).names;
    let mut observe = |form: &[char], names: Vec<&[char]>, features: &[f32]| {
        examples.rows.push([form].into_iter().chain(names).map(String::from_iter).collect());
        examples.values.extend(features);
    };
    merge::people(&names, repeats, model, network, Some(&mut observe));
    examples
}
