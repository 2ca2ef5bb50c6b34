//! Finds every occurrence of some words, overlapping ones too.
//!
//! It walks characters rather than bytes, and most pairs of characters start no word, so the search is mostly one bit
//! test per character. Unlike an Aho-Corasick automaton, it takes next to no time to build for a huge list.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::fold;

/// 32 KB, which stay in the fastest cache. With 10,000 words, one pair in 26 is a false alarm.
const FILTER_BITS: u32 = 18;
const FILTER_WORDS: usize = 1 << (FILTER_BITS - 6);
const NO_VALUE: u32 = u32::MAX;
/// Nodes are numbered after the characters, as a first character is its own node.
const FIRST_NODE: u32 = char::MAX as u32 + 1;
const LEAF: u32 = 0;

/// Words of two or more characters, each with a number.
#[derive(Default)]
pub(super) struct Trie {
    edges: FxHashMap<(u32, char), Edge>,
    nodes: u32,
}

#[derive(Clone, Copy)]
struct Edge {
    /// The node that it leads to, or [`LEAF`].
    node: u32,
    /// The number of the word that it ends, or [`NO_VALUE`].
    value: u32,
}

impl Trie {
    /// Adds a word, unless it is there already or is a single character.
    pub fn insert(&mut self, word: &str, value: u32) {
        let mut chars = word.chars().peekable();
        let mut node = chars.next().map_or(LEAF, u32::from);
        while let Some(c) = chars.next() {
            let edge = self.edges.entry((node, c)).or_insert(Edge { node: LEAF, value: NO_VALUE });
            if chars.peek().is_none() {
                edge.value = if edge.value == NO_VALUE { value } else { edge.value };
            } else if edge.node == LEAF {
                edge.node = FIRST_NODE + self.nodes;
                self.nodes += 1;
            }
            node = edge.node;
        }
    }

    pub fn get(&self, word: &str) -> Option<u32> {
        let mut whole = None;
        self.find(word, 0, |range, value| whole = (range.end == word.len()).then_some(value));
        whole
    }

    /// Reports the words that start at `start`, the shortest first.
    #[inline]
    pub fn find(&self, text: &str, start: usize, mut found: impl FnMut(Range<usize>, u32)) {
        if self.edges.is_empty() {
            return;
        }
        let mut rest = text[start..].chars();
        let mut node = rest.next().map_or(LEAF, u32::from);
        while let Some(edge) = rest.next().and_then(|c| self.edges.get(&(node, c))) {
            if edge.value != NO_VALUE {
                found(start..text.len() - rest.as_str().len(), edge.value);
            }
            if edge.node == LEAF {
                break;
            }
            node = edge.node;
        }
    }
}

/// The pairs of characters with which the words of some tries may start.
#[derive(Clone)]
pub(super) struct Openings(Box<[u64; FILTER_WORDS]>);

impl Default for Openings {
    fn default() -> Self {
        Self(Box::new([0; FILTER_WORDS]))
    }
}

impl Openings {
    /// These openings, and those of `trie`.
    pub fn with(mut self, trie: &Trie) -> Self {
        for &(first, second) in trie.edges.keys().filter(|(node, _)| *node < FIRST_NODE) {
            let bit = bit_of(first, second);
            self.0[bit / 64] |= 1 << (bit % 64);
        }
        self
    }

    /// Notes where in `text` a word may start, and returns the classes of its characters. One loop does both, as
    /// decoding the characters is most of the cost of either.
    #[inline]
    pub fn scan(&self, text: &str, starts: &mut Vec<u32>) -> u8 {
        // Every place is written and only a start is kept, as a branch here would be mispredicted at each start.
        starts.clear();
        starts.resize(text.chars().count() + 1, 0);
        let (mut classes, mut kept) = (0, 0);
        let (mut previous_at, mut previous) = (0, FIRST_NODE);
        for (at, c) in text.char_indices() {
            classes |= fold::class_of(c);
            let bit = bit_of(previous, c);
            starts[kept] = previous_at as u32;
            kept += (self.0[bit / 64] >> (bit % 64)) as usize & usize::from(at > 0);
            (previous_at, previous) = (at, u32::from(c));
        }
        starts.truncate(kept);
        classes
    }
}

#[inline(always)]
fn bit_of(first: u32, second: char) -> usize {
    // Fibonacci hashing: the top bits of the product depend on all of both characters.
    ((first << 16 ^ u32::from(second)).wrapping_mul(0x9E37_79B1) >> (32 - FILTER_BITS)) as usize
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_finds_what_a_search_of_every_substring_finds(
            words in prop::collection::btree_map("[ab甲乙𬎆]{2,4}", 0..99u32, 0..12),
            text in "[ab甲乙𬎆]{0,30}",
        ) {
            let mut trie = Trie::default();
            for (word, &value) in &words {
                trie.insert(word, value);
            }
            let (mut starts, mut found) = (Vec::new(), Vec::new());
            Openings::default().with(&trie).scan(&text, &mut starts);
            for start in starts {
                trie.find(&text, start as usize, |range, value| found.push((range, value)));
            }
            prop_assert_eq!(found, every_occurrence(&words, &text));
            prop_assert_eq!(trie.get(&text), words.get(&text).copied());
        }
    }

    fn every_occurrence(words: &BTreeMap<String, u32>, text: &str) -> Vec<(Range<usize>, u32)> {
        let ranges = (0..text.len()).flat_map(|start| (start..=text.len()).map(move |end| start..end));
        ranges.filter_map(|range| Some((range.clone(), *words.get(text.get(range)?)?))).collect()
    }
}
