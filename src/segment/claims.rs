//! Whether a sentence means a word whose characters stand in it.

use std::ops::Range;

use super::supplement::TODAY;
use super::{atoms, dictionary};
use crate::fold;

/// A rarer dictionary entry always gives way to a listed word that overlaps it.
const COMMON_FREQUENCY: usize = 100;
/// The same for an entry that contains the listed word. It is higher, as many are a name and its verb (玄德曰).
const COMMON_COMPOUND_FREQUENCY: usize = 500;
/// The log probability that a listed word or a name is credited with against common words: about that of 的.
const LISTED_LOG_PROBABILITY: f64 = -3.5;

/// Why some characters may be a word.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Claim {
    /// The user listed it.
    Listed,
    /// It is a person of this text.
    Name,
    /// It is another word of this text, with this log probability there.
    Learnt(f64),
    /// It is laughter.
    Laughter,
    /// It is a word of today, with this log probability.
    Today(f64),
}

/// An occurrence of such a word.
pub(super) struct Hit {
    pub range: Range<usize>,
    pub claim: Claim,
    /// The first and last of jieba's tokens that it touches.
    pub first: usize,
    last: usize,
    /// Whether it starts and ends where tokens do.
    pub is_aligned: bool,
}

impl Hit {
    pub fn is_one_token(&self) -> bool {
        self.is_aligned && self.first == self.last
    }
}

/// A folded passage, with the ends of jieba's tokens.
pub(super) struct Sentence<'a> {
    pub text: &'a str,
    pub ends: &'a [u32],
    /// The tokens that are markup, within which no word stands.
    pub markup: &'a [Range<usize>],
}

impl Sentence<'_> {
    pub fn start_of(&self, token: usize) -> usize {
        token.checked_sub(1).map_or(0, |previous| self.ends[previous] as usize)
    }

    fn token(&self, index: usize) -> Range<usize> {
        self.start_of(index)..self.ends[index] as usize
    }

    /// Finds the tokens under `range`, which starts in the token `from` or later.
    #[inline]
    pub fn locate(&self, range: Range<usize>, claim: Claim, from: usize) -> Hit {
        let first = from + self.ends[from..].iter().take_while(|&&end| end as usize <= range.start).count();
        let last = first + self.ends[first..].iter().take_while(|&&end| (end as usize) < range.end).count();
        let is_aligned = self.start_of(first) == range.start && self.ends[last] as usize == range.end;
        Hit { range, claim, first, last, is_aligned }
    }

    pub fn allows(&self, hit: &Hit) -> bool {
        match hit.claim {
            Claim::Listed if self.is_part_of_todays_word(hit) => false,
            _ if hit.is_one_token() => true,
            Claim::Listed | Claim::Name | Claim::Learnt(_) | Claim::Laughter if hit.is_aligned => true,
            _ if self.parts_an_atom(hit) => false,
            Claim::Laughter => true,
            Claim::Listed => self.allows_listed(hit),
            Claim::Name => !self.breaks_common_word(hit) || self.reads_better_with(hit, LISTED_LOG_PROBABILITY),
            Claim::Learnt(log_probability) | Claim::Today(log_probability) => {
                self.reads_better_with(hit, log_probability)
            }
        }
    }

    fn allows_listed(&self, hit: &Hit) -> bool {
        let is_common = || is_common_word(&self.text[hit.range.clone()]);
        if hit.first == hit.last && self.straddlers(hit, self.token(hit.first)) == 2 && is_common() {
            return false;
        }
        if !self.breaks_common_word(hit) {
            return true;
        }
        // jieba has weighed a common word against its neighbours already: 个人 in 一个|人.
        (hit.first == hit.last || !is_common()) && self.reads_better_with(hit, LISTED_LOG_PROBABILITY)
    }

    /// Whether a common word stands by chance at the start of one of today's, which jieba's tokens do not show: 创新
    /// in 创新高.
    fn is_part_of_todays_word(&self, hit: &Hit) -> bool {
        let mut is_part = false;
        TODAY.find(self.text, hit.range.start, |entry, facts| {
            is_part |= self.straddlers(hit, entry.clone()) > 0
                && is_common_word(&self.text[hit.range.clone()])
                && self.allows(&self.locate(entry, Claim::Today(facts.log_probability()), hit.first));
        });
        is_part
    }

    /// How many edges of `hit` lie within other words that reach the edges of `entry`: two for 创新 in 再创|新高.
    fn straddlers(&self, hit: &Hit, entry: Range<usize>) -> usize {
        let Range { start, end } = hit.range;
        let inner_gaps = self.text[start..end].char_indices().skip(1).map(|(at, _)| start + at);
        let straddlers = |gap: usize| {
            usize::from(entry.start < start && dictionary::contains(&self.text[entry.start..gap]))
                + usize::from(end < entry.end && dictionary::contains(&self.text[gap..entry.end]))
        };
        inner_gaps.map(straddlers).max().unwrap_or(0)
    }

    fn parts_an_atom(&self, hit: &Hit) -> bool {
        let is_in_markup = |at: usize| {
            let next = self.markup.partition_point(|span| span.end <= at);
            self.markup.get(next).is_some_and(|span| span.start < at)
        };
        self.broken_tokens(hit).any(|(_, at)| is_in_markup(at) || atoms::is_inseparable(self.text, at))
    }

    fn breaks_common_word(&self, hit: &Hit) -> bool {
        let common = if hit.first == hit.last { COMMON_COMPOUND_FREQUENCY } else { COMMON_FREQUENCY };
        self.broken_tokens(hit)
            .any(|(token, _)| token.starts_with(fold::is_han) && dictionary::frequency(token) >= common)
    }

    /// The tokens that an edge of `hit` falls within, each with that edge.
    fn broken_tokens(&self, hit: &Hit) -> impl Iterator<Item = (&str, usize)> {
        let edges = [(self.token(hit.first), hit.range.start), (self.token(hit.last), hit.range.end)];
        edges
            .into_iter()
            .filter(|(token, at)| token.start < *at && *at < token.end)
            .map(|(token, at)| (&self.text[token], at))
    }

    /// 顾海|上前 reads better than 顾|海上|前, but 和服|务 reads worse than 和|服务.
    fn reads_better_with(&self, hit: &Hit, log_probability: f64) -> bool {
        let (from, to) =
            (self.start_of(hit.first.saturating_sub(1)), self.token((hit.last + 1).min(self.ends.len() - 1)).end);
        let reading = |range: Range<usize>| dictionary::log_probability(&self.text[range]);
        reading(from..hit.range.start) + log_probability + reading(hit.range.end..to) > reading(from..to)
    }
}

/// Whether the dictionary knows `word` well, and not as a name, so that jieba has had reason to cut it out itself.
fn is_common_word(word: &str) -> bool {
    dictionary::frequency(word) >= COMMON_FREQUENCY && !dictionary::is_name(word)
}
