//! Tells a few damaged bytes from a stretch of text in another encoding.

use encoding_rs::Encoding;

use super::encoding;

/// So many characters lost in one stretch are no accident. Real books lose one or two in all.
const MOST_LOST: u64 = 32;
/// The sound bytes that make up for a lost character, so that scattered damage never adds up.
const SOUND_PER_LOST: u64 = 64;

#[derive(Default)]
pub(super) struct Damage {
    pub sequences: u64,
    /// The line on which the latest stretch of damage began.
    pub first_line: u64,
    lost: u64,
    last_offset: u64,
}

impl Damage {
    /// Notes an invalid sequence that is `offset` bytes into the file.
    pub fn add(&mut self, offset: u64, line: u64) {
        self.sequences += 1;
        self.lost = self.lost.saturating_sub((offset - self.last_offset) / SOUND_PER_LOST);
        self.last_offset = offset;
        if self.lost == 0 {
            self.first_line = line;
        }
        self.lost += 1;
    }

    /// Looks for lines of UTF-8 in a chunk of another encoding. Most are valid GBK too, and would be junk unseen.
    pub fn look_for_utf8(&mut self, chunk: &[u8], first_line: u64) {
        let (mut characters, mut since) = (0, first_line);
        let mut start = 0;
        for (line, end) in (first_line..).zip(memchr::memchr_iter(b'\n', chunk).chain([chunk.len()])) {
            let text = &chunk[start..end];
            start = end + 1;
            if Encoding::utf8_valid_up_to(text) < text.len() {
                characters = 0;
                continue;
            }
            if characters == 0 {
                since = line;
            }
            characters += encoding::non_ascii(text) as u64 / 3;
            if characters >= MOST_LOST {
                self.lost = characters;
                self.first_line = since;
                return;
            }
        }
    }

    pub fn is_dense(&self) -> bool {
        self.lost >= MOST_LOST
    }

    /// Whether it takes up much of a `whole` file, which may be too short to lose [`MOST_LOST`] characters.
    pub fn pervades(&self, whole: &[u8]) -> bool {
        self.sequences > 1 && self.sequences as usize * 16 > encoding::non_ascii(whole)
    }
}
