//! How much of a text a reader knows.

use std::fmt::{self, Display};

use serde::Serialize;

use super::reader::Standing;
use crate::sheet::grouped;

/// How much of a text a reader knows. Names, numbers and foreign words are neither known nor unknown.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Coverage {
    /// The known part of the known and unknown tokens, from 0 to 1.
    pub by_tokens: f64,
    /// The same by different words.
    pub by_words: f64,
    /// How many unknown words, the most frequent first, would bring `by_tokens` to 95%.
    pub words_to_95: usize,
    /// The same for 98%.
    pub words_to_98: usize,
    /// Known words and their plain combinations.
    pub known: Portion,
    /// The other Chinese words.
    pub unknown: Portion,
    /// People, places and organisations.
    pub names: Portion,
    /// Numbers, foreign words and markup.
    pub foreign: Portion,
}

/// Some of a text's words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Portion {
    /// Their occurrences.
    pub tokens: u64,
    /// How many they are.
    pub words: usize,
}

impl Coverage {
    /// Takes every term's standing and count.
    pub(crate) fn new(terms: impl Iterator<Item = (Standing, u64)>) -> Self {
        let (mut coverage, mut unknown_counts) = (Self::default(), Vec::new());
        for (standing, count) in terms {
            let portion = match standing {
                Standing::Known(_) => &mut coverage.known,
                Standing::Name => &mut coverage.names,
                Standing::Foreign => &mut coverage.foreign,
                Standing::Unknown => {
                    unknown_counts.push(count);
                    &mut coverage.unknown
                }
            };
            portion.tokens += count;
            portion.words += 1;
        }
        unknown_counts.sort_unstable_by(|a, b| b.cmp(a));

        let Self { known, unknown, .. } = coverage;
        let words_to = |percent: u64| {
            let (wanted, mut reached, mut words) = ((known.tokens + unknown.tokens) * percent, known.tokens, 0);
            while reached * 100 < wanted {
                reached += unknown_counts[words];
                words += 1;
            }
            words
        };
        let part = |known: f64, unknown: f64| if unknown == 0.0 { 1.0 } else { known / (known + unknown) };
        Self {
            by_tokens: part(known.tokens as f64, unknown.tokens as f64),
            by_words: part(known.words as f64, unknown.words as f64),
            words_to_95: words_to(95),
            words_to_98: words_to(98),
            ..coverage
        }
    }
}

impl Display for Coverage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { known, unknown, names, foreign, .. } = self;
        // Rounded down, so that 94.96% does not read as the 95% that it has yet to reach.
        let percent = |share: f64| (share * 1000.0).floor() / 10.0;
        let (tokens, words) = (grouped(known.tokens + unknown.tokens), grouped(known.words + unknown.words));
        let (by_tokens, by_words) = (percent(self.by_tokens), percent(self.by_words));
        writeln!(formatter, "known: {by_tokens:.1}% of {tokens} tokens, {by_words:.1}% of {words} different words")?;
        let (to_95, to_98) = (grouped(self.words_to_95), grouped(self.words_to_98));
        writeln!(formatter, "words to learn: {to_95} for 95% of the tokens, {to_98} for 98%")?;
        let [names, foreign] =
            [names, foreign].map(|it| format!("{} ({} tokens)", grouped(it.words), grouped(it.tokens)));
        write!(formatter, "set apart: names {names}, numbers and foreign words {foreign}")
    }
}
