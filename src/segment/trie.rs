//! Finds every occurrence of the listed words, overlapping ones too.
//!
//! It walks characters rather than bytes, and most characters start no word, so the search is mostly one table
//! look-up per character. Unlike an Aho-Corasick automaton, it takes next to no time to build for a huge list.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::fold;

const ENDS_WORD: u32 = 1;
const HAS_CHILDREN: u32 = 2;
const FLAG_BITS: u32 = 2;

#[derive(Default)]
pub(crate) struct Trie {
    /// Which characters start a word, by the low 16 bits of their code.
    starts: Vec<bool>,
    /// From a node and a character to the next node, with its flags. A first character is its own node.
    edges: FxHashMap<(u32, char), u32>,
}

impl Trie {
    /// Adds a word. One of a single character is ignored.
    pub fn insert(&mut self, word: &str) {
        let mut chars = word.chars().peekable();
        let Some(first) = chars.next().filter(|_| chars.peek().is_some()) else { return };
        self.starts.resize(1 << 16, false);
        self.starts[first as u16 as usize] = true;
        let mut node = u32::from(first);
        while let Some(c) = chars.next() {
            let new_node = u32::from(char::MAX) + 1 + self.edges.len() as u32;
            let edge = self.edges.entry((node, c)).or_insert(new_node << FLAG_BITS);
            *edge |= if chars.peek().is_some() { HAS_CHILDREN } else { ENDS_WORD };
            node = *edge >> FLAG_BITS;
        }
    }

    /// Notes where in `text` a word may start, and returns the classes of its characters. One loop does both, as
    /// decoding the characters is most of the cost of either.
    #[inline]
    pub fn scan(&self, text: &str, starts: &mut Vec<u32>) -> u8 {
        starts.clear();
        let Some(is_start) = self.starts.first_chunk::<{ 1 << 16 }>() else { return fold::classes_in(text) };
        let mut classes = 0;
        for (at, c) in text.char_indices() {
            classes |= fold::class_of(c);
            if is_start[c as u16 as usize] {
                starts.push(at as u32);
            }
        }
        classes
    }

    /// Reports the occurrences at the `starts` that [`Trie::scan`] noted, ordered by start and then by end.
    #[inline]
    pub fn find(&self, text: &str, starts: &[u32], mut found: impl FnMut(Range<usize>)) {
        for start in starts.iter().map(|&start| start as usize) {
            let mut rest = text[start..].chars();
            let mut node = rest.next().map_or(0, u32::from);
            while let Some(&edge) = rest.next().and_then(|c| self.edges.get(&(node, c))) {
                if edge & ENDS_WORD != 0 {
                    found(start..text.len() - rest.as_str().len());
                }
                if edge & HAS_CHILDREN == 0 {
                    break;
                }
                node = edge >> FLAG_BITS;
            }
        }
    }
}
