//! A small cache of the words of one or two Han characters, which are nine tokens in ten.
//!
//! It is dense enough to stay in the processor's cache beside jieba's dictionary, which the whole vocabulary is not,
//! and a look-up has no branch on the word's length or on whether it hits.

use std::ops::Range;

const KEY_BYTES: usize = 6;
const KEY_BITS: u32 = KEY_BYTES as u32 * 8;
const INDEX_BITS: u32 = 16;
/// A slot holds the bits of the scrambled key that its index does not, and the value below them.
const VALUE_BITS: u32 = 64 - (KEY_BITS - INDEX_BITS);

pub(super) struct Recent(Box<[u64; 1 << INDEX_BITS]>);

impl Default for Recent {
    fn default() -> Self {
        Self(vec![0; 1 << INDEX_BITS].try_into().expect("the length is the array's"))
    }
}

impl Recent {
    /// The value of `text[range]`, which means something only if the flag says that it was found.
    #[inline(always)]
    pub fn get(&self, text: &[u8], range: Range<usize>) -> (u32, bool) {
        let key = scrambled_key(text, range);
        let value = self.0[index(key)] ^ key << INDEX_BITS;
        (value as u32, (value >> VALUE_BITS == 0) & (key << INDEX_BITS != 0))
    }

    #[inline]
    pub fn put(&mut self, text: &[u8], range: Range<usize>, value: u32) {
        let key = scrambled_key(text, range);
        if u64::from(value) >> VALUE_BITS == 0 {
            self.0[index(key)] = key << INDEX_BITS | u64::from(value);
        }
    }
}

/// A word's bytes in the high [`KEY_BITS`], or 0 if it is too long. Multiplying by an odd number loses nothing, so
/// different words have different keys.
#[inline(always)]
fn scrambled_key(text: &[u8], range: Range<usize>) -> u64 {
    const MASKS: [u64; 8] = [0, 0xFF, 0xFFFF, 0xFF_FFFF, 0xFFFF_FFFF, 0xFF_FFFF_FFFF, 0xFFFF_FFFF_FFFF, 0];
    // Inverted, as UTF-8 has no 0xFF byte: the zeros that pad a key cannot be mistaken for text.
    let bytes = !u64::from_le_bytes(padded(&text[range.start..])) & MASKS[(range.end - range.start).min(KEY_BYTES + 1)];
    bytes.wrapping_mul(0x9E37_79B9_7F4B << (64 - KEY_BITS))
}

#[inline(always)]
fn index(key: u64) -> usize {
    (key >> (64 - INDEX_BITS)) as usize
}

/// The first `N` bytes of `text`, with zeros where it is shorter.
#[inline(always)]
pub(super) fn padded<const N: usize>(text: &[u8]) -> [u8; N] {
    text.first_chunk().copied().unwrap_or_else(|| std::array::from_fn(|at| text.get(at).copied().unwrap_or(0)))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_may_forget_a_word_but_never_mistakes_one(
            puts in prop::collection::vec(("[\0a甲-申𬎆]{0,3}", any::<u32>()), 0..400),
        ) {
            let (mut recent, mut map) = (Recent::default(), HashMap::new());
            for (word, value) in &puts {
                // What follows a word in its text is no part of its key.
                let (text, range) = (format!("{word}{value}"), 0..word.len());
                let (cached, found) = recent.get(text.as_bytes(), range.clone());
                prop_assert!(!found || map.get(word) == Some(&cached));
                recent.put(text.as_bytes(), range.clone(), *value);
                map.insert(word, *value);
                let fits = (1..=KEY_BYTES).contains(&word.len());
                prop_assert_eq!(recent.get(word.as_bytes(), range) == (*value, true), fits);
            }
        }
    }
}
