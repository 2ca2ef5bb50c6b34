//! A hash map for the words of up to four Han characters, which are nearly all words.
//!
//! A key and its value share one 16-byte slot, so a look-up is one load and one comparison, with no branch on the
//! word's length. With a `HashMap<&str, _>`, counting costs more than cutting.

use std::ops::Range;

const KEY_BYTES: usize = 12;
const KEY_BITS: u32 = KEY_BYTES as u32 * 8;
const KEY_MASK: u128 = (1 << KEY_BITS) - 1;
/// No key is all zeros: see [`Key::new`].
const EMPTY: u128 = 0;

#[derive(Clone, Copy)]
pub(super) struct Key(u128);

impl Key {
    /// The key of `text[range]`, unless that is empty or too long.
    #[inline]
    pub fn new(text: &str, range: Range<usize>) -> Option<Self> {
        let len = range.end - range.start;
        if !(1..=KEY_BYTES).contains(&len) {
            return None;
        }
        let tail = &text.as_bytes()[range.start..];
        let bytes = tail.first_chunk().copied().unwrap_or_else(|| {
            let mut padded = [0; 16];
            padded[..tail.len()].copy_from_slice(tail);
            padded
        });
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
        Self { slots: vec![EMPTY; 256], len: 0 }
    }
}

impl ShortMap {
    #[inline]
    pub fn get(&self, key: Key) -> Option<u32> {
        let slot = self.slots[self.position(key)];
        (slot != EMPTY).then_some((slot >> KEY_BITS) as u32)
    }

    pub fn insert(&mut self, key: Key, value: u32) {
        self.len += 1;
        if self.len * 2 > self.slots.len() {
            let larger = vec![EMPTY; self.slots.len() * 4];
            for slot in std::mem::replace(&mut self.slots, larger).into_iter().filter(|&slot| slot != EMPTY) {
                let at = self.position(Key(slot & KEY_MASK));
                self.slots[at] = slot;
            }
        }
        let at = self.position(key);
        self.slots[at] = key.0 | u128::from(value) << KEY_BITS;
    }

    /// The slot that holds `key`, or else the empty one where it belongs.
    #[inline]
    fn position(&self, Key(key): Key) -> usize {
        const MIX: u64 = 0x9E37_79B9_7F4A_7C15;
        let hash = (key as u64 ^ ((key >> 64) as u64).wrapping_mul(MIX)).wrapping_mul(MIX);
        let mask = self.slots.len() - 1;
        let mut at = (hash >> (mask as u64).leading_zeros()) as usize;
        while self.slots[at] & KEY_MASK != key && self.slots[at] != EMPTY {
            at = (at + 1) & mask;
        }
        at
    }
}
