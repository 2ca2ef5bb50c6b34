//! Finds every occurrence of the listed words, overlapping ones too.
//!
//! It walks characters rather than bytes, and most characters start no word, so the search is mostly one table
//! look-up per character. Unlike an Aho-Corasick automaton, it takes next to no time to build for a huge list.

use std::ops::Range;

use rustc_hash::FxHashMap;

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

    /// Reports the occurrences in `text`, ordered by start and then by end.
    #[inline]
    pub fn find(&self, text: &str, mut found: impl FnMut(Range<usize>)) {
        let Some(starts) = self.starts.first_chunk::<{ 1 << 16 }>() else { return };
        let mut chars = text.chars();
        while let Some(first) = chars.find(|&c| starts[c as u16 as usize]) {
            let offset = |chars: &std::str::Chars| text.len() - chars.as_str().len();
            let (start, mut node, mut rest) = (offset(&chars) - first.len_utf8(), u32::from(first), chars.clone());
            while let Some(&edge) = rest.next().and_then(|c| self.edges.get(&(node, c))) {
                if edge & ENDS_WORD != 0 {
                    found(start..offset(&rest));
                }
                if edge & HAS_CHILDREN == 0 {
                    break;
                }
                node = edge >> FLAG_BITS;
            }
        }
    }
}
