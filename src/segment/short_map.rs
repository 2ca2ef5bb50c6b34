//! A hash map for the words of up to four Han characters, which are nearly all of a vocabulary.
//!
//! A key and its value share one 16-byte slot, so a look-up is one load and one comparison, with no branch on the
//! word's length. With a `HashMap<&str, _>`, counting costs more than cutting.

use std::ops::Range;

use super::recent::padded;

const KEY_BYTES: usize = 12;
const KEY_BITS: u32 = KEY_BYTES as u32 * 8;
const KEY_MASK: u128 = (1 << KEY_BITS) - 1;
/// No key is all zeros: see [`Key::new`].
const EMPTY: u128 = 0;

#[derive(Clone, Copy)]
pub(super) struct Key(u128);

impl Key {
    /// The key of `text[range]`, unless that is empty or too long.
    #[inline(always)]
    pub fn new(text: &str, range: Range<usize>) -> Option<Self> {
        let len = range.end - range.start;
        if !(1..=KEY_BYTES).contains(&len) {
            return None;
        }
        let bytes = padded(&text.as_bytes()[range.start..]);
        // Inverted, as UTF-8 has no 0xFF byte: the zeros that pad a key cannot be mistaken for text.
        Some(Self(!u128::from_le_bytes(bytes) & MASKS[len]))
    }
}

static MASKS: [u128; KEY_BYTES + 1] = {
    let mut masks = [0; KEY_BYTES + 1];
    let mut len = 0;
    while len <= KEY_BYTES {
        masks[len] = (1 << (8 * len)) - 1;
        len += 1;
    }
    masks
};

pub(super) struct ShortMap {
    slots: Vec<u128>,
    len: usize,
}

impl Default for ShortMap {
    fn default() -> Self {
        Self { slots: vec![EMPTY; 1024], len: 0 }
    }
}

impl ShortMap {
    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<u32> {
        let slot = self.slots[self.position(key)];
        (slot != EMPTY).then_some((slot >> KEY_BITS) as u32)
    }

    /// Starts loading the slot where `key` belongs, so that a later look-up need not wait for memory.
    #[inline(always)]
    pub fn touch(&self, key: Key) {
        std::hint::black_box(self.slots[self.home(key)] as u8);
    }

    pub fn insert(&mut self, key: Key, value: u32) {
        self.len += 1;
        if self.len * 5 > self.slots.len() * 4 {
            let larger = vec![EMPTY; self.slots.len() * if self.slots.len() < 1 << 16 { 4 } else { 2 }];
            for slot in std::mem::replace(&mut self.slots, larger).into_iter().filter(|&slot| slot != EMPTY) {
                let at = self.position(Key(slot & KEY_MASK));
                self.slots[at] = slot;
            }
        }
        let at = self.position(key);
        self.slots[at] = key.0 | u128::from(value) << KEY_BITS;
    }

    /// The slot that holds `key`, or else the empty one where it belongs.
    #[inline(always)]
    fn position(&self, key: Key) -> usize {
        let mut at = self.home(key);
        while self.slots[at] & KEY_MASK != key.0 && self.slots[at] != EMPTY {
            at = (at + 1) & (self.slots.len() - 1);
        }
        at
    }

    #[inline(always)]
    fn home(&self, Key(key): Key) -> usize {
        const MIX: u64 = 0x9E37_79B9_7F4A_7C15;
        let hash = (key as u64 ^ ((key >> 64) as u64).wrapping_mul(MIX)).wrapping_mul(MIX);
        (hash >> (self.slots.len() as u64 - 1).leading_zeros()) as usize
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn it_holds_what_a_hash_map_holds_as_it_grows() {
        let pieces = ["", "\0", "a", "é", "甲", "𬎆"];
        let word = |n: usize| -> String { (0..7).map(|place| pieces[n / 6_usize.pow(place) % 6]).collect() };
        let (mut short, mut map) = (ShortMap::default(), HashMap::new());
        for n in (0..6_usize.pow(7)).map(|n| n * 7919 % 6_usize.pow(7)) {
            let (word, text) = (word(n), word(n) + &word(n + 1));
            let Some(key) = Key::new(&text, 0..word.len()) else { continue };
            assert_eq!(short.get(key), map.get(&word).copied(), "{word:?}");
            if short.get(key).is_none() {
                short.insert(key, n as u32);
                map.insert(word, n as u32);
            }
        }
        assert!(map.len() > 10_000);
    }
}
