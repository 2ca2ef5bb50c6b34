//! Makes jieba's cuts respect the listed words.
//!
//! jieba cuts first, so that each occurrence of a listed word can be judged by what the sentence would otherwise mean.

use std::cmp::Reverse;
use std::ops::Range;

use super::trie::Trie;
use super::{atoms, dictionary};
use crate::fold;

/// A rarer dictionary entry always gives way to a listed word that overlaps it.
const COMMON_FREQUENCY: usize = 100;
/// The same for an entry that contains the listed word. It is higher, as many are a name and its verb (玄德曰).
const COMMON_COMPOUND_FREQUENCY: usize = 500;
/// The log probability that a listed word is credited with against common words: about that of 的.
const LISTED_LOG_PROBABILITY: f64 = -3.5;

/// An occurrence of a listed word.
struct Hit {
    range: Range<usize>,
    /// The first and last of jieba's tokens that it touches.
    first: usize,
    last: usize,
    /// Whether it starts and ends where tokens do.
    aligned: bool,
}

/// Scratch memory, kept between passages.
#[derive(Default)]
pub(super) struct Overlay {
    /// Where listed words may start in the text, as [`Trie::scan`] found.
    pub starts: Vec<u32>,
    hits: Vec<Hit>,
    chosen: Vec<Range<usize>>,
    ends: Vec<u32>,
}

impl Overlay {
    /// Rewrites `ends`, the token ends of the folded `text`. `recut` appends the ends of a stretch cut anew.
    pub fn apply(&mut self, trie: &Trie, text: &str, ends: &mut Vec<u32>, recut: impl Fn(Range<usize>, &mut Vec<u32>)) {
        self.hits.clear();
        let mut first = 0;
        trie.find(text, &self.starts, |range| {
            first += ends[first..].iter().take_while(|&&end| end as usize <= range.start).count();
            let last = first + ends[first..].iter().take_while(|&&end| (end as usize) < range.end).count();
            let aligned = start_of(ends, first) == range.start && ends[last] as usize == range.end;
            self.hits.push(Hit { range, first, last, aligned });
        });
        if self.hits.iter().all(|hit| hit.aligned && hit.first == hit.last) {
            return;
        }
        self.choose(text, ends);
        self.rewrite(ends, recut);
    }

    /// Picks the hits that count: of overlapping ones, the longest that the sentence allows.
    fn choose(&mut self, text: &str, ends: &[u32]) {
        self.chosen.clear();
        let mut rest = &mut self.hits[..];
        while let Some(head) = rest.first() {
            let mut reach = head.range.end;
            let overlaps = |hit: &&Hit| (hit.range.start < reach).then(|| reach = reach.max(hit.range.end)).is_some();
            let size = rest.iter().take_while(overlaps).count();
            let cluster;
            (cluster, rest) = rest.split_at_mut(size);
            cluster.sort_by_key(|hit| (Reverse(text[hit.range.clone()].chars().count()), !hit.aligned));
            let from = self.chosen.len();
            for hit in cluster {
                let at = from + self.chosen[from..].partition_point(|other| other.end <= hit.range.start);
                let is_free = self.chosen.get(at).is_none_or(|next| next.start >= hit.range.end);
                if is_free && (hit.aligned || may_break_in(hit, text, ends)) {
                    self.chosen.insert(at, hit.range.clone());
                }
            }
        }
    }

    fn rewrite(&mut self, ends: &mut Vec<u32>, recut: impl Fn(Range<usize>, &mut Vec<u32>)) {
        let text_end = ends.last().map_or(0, |&end| end as usize);
        self.ends.clear();
        let (mut gap_start, mut next) = (0, 0);
        for word in self.chosen.iter().chain([&(text_end..text_end)]) {
            // The tokens that lie whole in the gap before the word stay as they are.
            next += ends[next..].iter().take_while(|&&end| end as usize <= gap_start).count();
            let mut kept = next..next + ends[next..].iter().take_while(|&&end| end as usize <= word.start).count();
            next = kept.end;
            // A broken token's remainder may belong with its neighbour, so both are cut anew.
            if start_of(ends, kept.start) < gap_start {
                kept.start += 2;
            }
            if start_of(ends, kept.end) < word.start {
                kept.end = kept.end.saturating_sub(1);
            }
            if kept.is_empty() {
                recut(gap_start..word.start, &mut self.ends);
            } else {
                recut(gap_start..start_of(ends, kept.start), &mut self.ends);
                self.ends.extend(&ends[kept.clone()]);
                recut(start_of(ends, kept.end)..word.start, &mut self.ends);
            }
            if !word.is_empty() {
                self.ends.push(word.end as u32);
            }
            gap_start = word.end;
        }
        std::mem::swap(ends, &mut self.ends);
    }
}

/// Whether a hit may break the tokens at its edges: not Latin words, nor common words that the text really means.
fn may_break_in(hit: &Hit, text: &str, ends: &[u32]) -> bool {
    let Range { start, end } = hit.range;
    let token = |index: usize| start_of(ends, index)..ends[index] as usize;
    let mut breaks_common_word = false;
    for (token, at) in [(token(hit.first), start), (token(hit.last), end)] {
        if token.start < at && at < token.end {
            if atoms::is_inseparable(text, at) {
                return false;
            }
            let common = if hit.first == hit.last { COMMON_COMPOUND_FREQUENCY } else { COMMON_FREQUENCY };
            let token = &text[token];
            breaks_common_word |= token.starts_with(fold::is_han) && dictionary::frequency(token) >= common;
        }
    }
    if !breaks_common_word {
        return true;
    }
    // 顾海|上前 reads better than 顾|海上|前, but 和服|务 reads worse than 和|服务.
    let (from, to) = (token(hit.first.saturating_sub(1)).start, token((hit.last + 1).min(ends.len() - 1)).end);
    let reading = |range: Range<usize>| dictionary::log_probability(&text[range]);
    reading(from..start) + LISTED_LOG_PROBABILITY + reading(end..to) > reading(from..to)
}

fn start_of(ends: &[u32], token: usize) -> usize {
    token.checked_sub(1).map_or(0, |previous| ends[previous] as usize)
}
