//! Finds a regular expression's matches. Nothing is cut: the text is only folded, and so is the pattern.

use regex::{Regex, RegexBuilder};
use rustc_hash::FxHashMap;

use super::found::Gathered;
use crate::analysis::{Analysis, Workers};
use crate::error::{Misuse, Result};
use crate::fold::{self, class};
use crate::segment::{Folded, Segmenter, Token, Vocabulary, dictionary};
use crate::tally;
use crate::text::Passage;

/// In bytes. Longer matches are sentences, which do not repeat, and a tally of them would hold the whole text.
const LONGEST_TALLIED: usize = 48;

pub(crate) struct FindPattern {
    pattern: Regex,
    /// The classes of character that are folded in the text.
    folded_classes: u8,
    keep_case: bool,
    hits: Gathered,
}

pub(crate) struct Search {
    /// A copy of its own spares the workers a shared cache.
    pattern: Regex,
    folded: Folded,
    hits: Gathered,
    matches: FxHashMap<String, u64>,
}

impl FindPattern {
    /// `hits` is an empty one, for each worker to copy.
    pub fn new(pattern: &str, keep_case: bool, hits: Gathered) -> Result<Self> {
        // Whoever types 著 or 乾 means that character, and not what a Traditional text may use it for.
        let folded_classes = Folded::CHANGES & !(fold::classes_in(pattern) & class::AMBIGUOUS);
        let built = RegexBuilder::new(&folded_pattern(pattern, keep_case)).case_insensitive(!keep_case).build();
        let pattern = built.map_err(|error| Misuse::bad_pattern("pattern", &error))?;
        Ok(Self { pattern, folded_classes, keep_case, hits })
    }
}

impl Analysis for FindPattern {
    type State = Search;
    /// The hits, and the different matches, the commonest first.
    type Output = (Gathered, Vec<(String, u64)>);
    const NEEDS_TOKENS: bool = false;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) -> Search {
        let (folded, matches) = Default::default();
        Search { pattern: self.pattern.clone(), folded, hits: self.hits.clone(), matches }
    }

    fn observe(&self, search: &mut Search, passage: &Passage, _: &[Token], _: &Vocabulary) {
        let Search { pattern, folded, hits, matches } = search;
        let classes = fold::classes_in(passage.text) & self.folded_classes;
        if classes != 0 {
            folded.fill(passage.text, classes, dictionary::frequency);
            if self.keep_case {
                folded.restore_case(passage.text);
            }
        }
        let text = if classes == 0 { passage.text } else { &folded.text };
        for found in pattern.find_iter(text).filter(|found| !found.is_empty()) {
            hits.add(0, passage, if classes == 0 { found.range() } else { folded.original_range(found.range()) });
            if let Some(count) = matches.get_mut(found.as_str()) {
                *count += 1;
            } else if found.len() <= LONGEST_TALLIED {
                matches.insert(found.as_str().to_owned(), 1);
            }
        }
    }

    fn finish(self, workers: Workers<Search>, _: &Segmenter) -> Result<Self::Output> {
        let (hits, matches): (Vec<_>, Vec<_>) =
            workers.into_iter().map(|(search, _)| (search.hits, search.matches)).unzip();
        Ok((self.hits.merged(hits.into_iter()), tally::ranked_sums(matches)))
    }
}

/// Folds a pattern's characters, but for its syntax, which is ASCII, and the ends of a range such as `[一-龥]`.
fn folded_pattern(pattern: &str, keep_case: bool) -> String {
    let (chars, mut folded, mut in_class) = (Vec::from_iter(pattern.chars()), String::new(), false);
    for (at, &c) in chars.iter().enumerate() {
        in_class = c == '[' || (in_class && c != ']');
        let ends_range = in_class && (chars.get(at + 1) == Some(&'-') || chars[..at].ends_with(&['-']));
        if c.is_ascii() || (ends_range && fold::is_han(c)) {
            folded.push(c);
        } else {
            let plain = if keep_case && c.is_uppercase() { fold::fold(c).to_ascii_uppercase() } else { fold::fold(c) };
            folded.push_str(&regex::escape(&plain.to_string()));
        }
    }
    folded
}
