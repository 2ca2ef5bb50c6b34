//! Makes jieba's cuts respect the words that it does not know: listed ones, learnt ones and those of today.
//!
//! jieba cuts first, so that each occurrence of such a word can be judged by what the sentence would otherwise mean.

use std::cmp::Reverse;
use std::ops::Range;

use super::claims::{Claim, Hit, Sentence};
use super::laughter;
use super::segmenter::Segmenter;
use super::supplement::TODAY;
use crate::settings::Split;

/// Scratch memory, kept between passages.
#[derive(Default)]
pub(super) struct Overlay {
    /// Where words may start in the text, as [`super::trie::Openings::scan`] found.
    pub starts: Vec<u32>,
    hits: Vec<Hit>,
    chosen: Vec<Range<usize>>,
    ends: Vec<u32>,
}

impl Overlay {
    /// Rewrites `ends`, the token ends of the folded `text`. `recut` appends the ends of a stretch cut anew.
    pub fn apply(
        &mut self,
        segmenter: &Segmenter,
        text: &str,
        markup: &[Range<usize>],
        ends: &mut Vec<u32>,
        recut: impl Fn(Range<usize>, &mut Vec<u32>),
    ) {
        let sentence = Sentence { text, ends, markup };
        self.find_hits(segmenter, &sentence);
        if self.hits.iter().all(Hit::is_one_token) {
            return;
        }
        self.choose(&sentence);
        self.rewrite(&sentence, recut);
        std::mem::swap(ends, &mut self.ends);
    }

    fn find_hits(&mut self, segmenter: &Segmenter, sentence: &Sentence) {
        self.hits.clear();
        let (text, today, mut token) = (sentence.text, &*TODAY, 0);
        let by_words = segmenter.settings.split == Split::Words;
        for start in self.starts.iter().map(|&start| start as usize) {
            let mut found = |range: Range<usize>, claim| {
                let hit = sentence.locate(range, claim, token);
                token = hit.first;
                self.hits.push(hit);
            };
            segmenter.entries.trie.find(text, start, |range, entry| {
                if by_words || segmenter.entries.listed[entry as usize].is_asked {
                    found(range, Claim::Listed);
                }
            });
            if !by_words {
                continue;
            }
            if let Some(end) = laughter::end(text, start) {
                found(start..end, Claim::Laughter);
            }
            segmenter.learnt.find(text, start, |range, facts| {
                found(range, if facts.is_person() { Claim::Name } else { Claim::Learnt(facts.log_probability()) });
            });
            today.find(text, start, |range, facts| found(range, Claim::Today(facts.log_probability())));
        }
    }

    /// Picks the hits that count. Of overlapping ones, that is a listed word, and then the longest that the sentence
    /// allows.
    fn choose(&mut self, sentence: &Sentence) {
        self.chosen.clear();
        let mut rest = &mut self.hits[..];
        while !rest.is_empty() {
            let (size, rivals);
            size = overlapping(rest);
            (rivals, rest) = rest.split_at_mut(size);
            if size > 1 {
                let length = |hit: &Hit| sentence.text[hit.range.clone()].chars().count();
                rivals.sort_by_key(|hit| (hit.claim != Claim::Listed, Reverse(length(hit)), !hit.is_aligned));
            }
            let from = self.chosen.len();
            for hit in &*rivals {
                let at = from + self.chosen[from..].partition_point(|other| other.end <= hit.range.start);
                let is_free = self.chosen.get(at).is_none_or(|next| next.start >= hit.range.end);
                if is_free && sentence.allows(hit) {
                    self.chosen.insert(at, hit.range.clone());
                }
            }
        }
    }

    fn rewrite(&mut self, sentence: &Sentence, recut: impl Fn(Range<usize>, &mut Vec<u32>)) {
        let (ends, text_end) = (sentence.ends, sentence.text.len());
        self.ends.clear();
        let (mut gap_start, mut next) = (0, 0);
        for word in self.chosen.iter().chain([&(text_end..text_end)]) {
            // The tokens that lie whole in the gap before the word stay as they are.
            next += ends[next..].iter().take_while(|&&end| end as usize <= gap_start).count();
            let mut kept = next..next + ends[next..].iter().take_while(|&&end| end as usize <= word.start).count();
            next = kept.end;
            // A broken token's remainder may belong with its neighbour, so both are cut anew.
            if sentence.start_of(kept.start) < gap_start {
                kept.start += 2;
            }
            if sentence.start_of(kept.end) < word.start {
                kept.end = kept.end.saturating_sub(1);
            }
            if kept.is_empty() {
                recut(gap_start..word.start, &mut self.ends);
            } else {
                recut(gap_start..sentence.start_of(kept.start), &mut self.ends);
                self.ends.extend(&ends[kept.clone()]);
                recut(sentence.start_of(kept.end)..word.start, &mut self.ends);
            }
            if !word.is_empty() {
                self.ends.push(word.end as u32);
            }
            gap_start = word.end;
        }
    }
}

/// How many of `hits`, which are in the order of their starts, form a chain of overlaps with the first.
fn overlapping(hits: &[Hit]) -> usize {
    let mut reach = hits[0].range.end;
    for (at, hit) in hits.iter().enumerate() {
        if hit.range.start >= reach {
            return at;
        }
        reach = reach.max(hit.range.end);
    }
    hits.len()
}
