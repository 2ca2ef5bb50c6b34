//! Records whose text has come before: left out if the user wishes, and otherwise only estimated.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashSet, FxHasher};
use siphasher::sip128::{Hasher128, SipHasher13};

/// The hashes that an estimate keeps. They take 128 KB, and the estimate is off by about 1.5%.
const SAMPLED: usize = 8192;
/// Among fewer rows, repeats are plain to see and say little about the export.
const LEAST_ROWS: u64 = 100;

/// Remembers every record's text by a hash that is too long to collide.
#[derive(Default)]
pub(super) struct Seen {
    hashes: FxHashSet<u128>,
    /// The hash of the pieces so far of an overlong line, as those may well repeat each other.
    earlier_pieces: u128,
    pub repeats: u64,
}

impl Seen {
    /// Notes a record, or a piece of one that `continues`. Blank ones are no repeats, so that they keep their groups.
    pub fn is_repeat(&mut self, cells: &[&str], continues: bool) -> bool {
        let mut hasher = SipHasher13::new();
        std::mem::take(&mut self.earlier_pieces).hash(&mut hasher);
        if !hash_text(cells, &mut hasher) {
            return false;
        }
        let hash = hasher.finish128().as_u128();
        let is_repeat = !self.hashes.insert(hash);
        if continues {
            self.earlier_pieces = hash;
        } else if is_repeat {
            self.repeats += 1;
        }
        is_repeat
    }
}

/// Estimates the number of different rows from those whose hashes start with enough zeros.
#[derive(Default)]
pub(super) struct Variety {
    rows: u64,
    zeros: u32,
    sample: FxHashSet<u64>,
}

impl Variety {
    pub fn add(&mut self, cells: &[&str]) {
        let mut hasher = FxHasher::default();
        if !hash_text(cells, &mut hasher) {
            return;
        }
        self.rows += 1;
        let hash = hasher.finish();
        if hash.leading_zeros() >= self.zeros {
            self.sample.insert(hash);
        }
        if self.sample.len() > SAMPLED {
            self.zeros += 1;
            self.sample.retain(|hash| hash.leading_zeros() >= self.zeros);
        }
    }

    /// The percentage of the rows with text that repeat an earlier one, if most do.
    pub fn percent_repeated(&self) -> Option<u8> {
        let repeats = self.rows.saturating_sub((self.sample.len() as u64) << self.zeros);
        (self.rows >= LEAST_ROWS && repeats * 2 > self.rows).then(|| (repeats * 100 / self.rows) as u8)
    }
}

/// Says whether there was any text.
fn hash_text(cells: &[&str], hasher: &mut impl Hasher) -> bool {
    let mut has_text = false;
    for cell in cells.iter().map(|cell| cell.trim()) {
        has_text |= !cell.is_empty();
        cell.hash(hasher);
    }
    has_text
}
