//! Numbers and text in about a third of the room that JSON would take. `templates/report/script/data.js` unpacks them.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::tally;

/// ASCII that needs no escape in JSON or in a script element.
pub(super) const DIGITS: &str =
    "#$%&'()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}~";
/// So many of the digits end a number, and the others say that more follow. Most numbers here are smaller than this.
pub(super) const FINAL_DIGITS: u64 = 60;
const LEADING_DIGITS: u64 = DIGITS.len() as u64 - FINAL_DIGITS;

/// Characters numbered by frequency, so that most take one digit or two, where UTF-8 takes three bytes.
pub(super) struct Alphabet {
    pub characters: String,
    numbers: FxHashMap<char, u64>,
}

impl Alphabet {
    pub fn of<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let mut counts = FxHashMap::<char, u64>::default();
        for c in texts.flat_map(str::chars) {
            *counts.entry(c).or_default() += 1;
        }
        let mut ranked = Vec::from_iter(counts);
        ranked.sort_unstable_by(tally::by_count);
        let characters: String = ranked.into_iter().map(|(c, _)| c).collect();
        Self { numbers: characters.chars().zip(0..).collect(), characters }
    }
}

/// A run of numbers.
#[derive(Default)]
pub(super) struct Packed(pub String);

impl Packed {
    pub fn number(&mut self, mut number: u64) {
        let digit = |value: u64| char::from(DIGITS.as_bytes()[value as usize]);
        while number >= FINAL_DIGITS {
            number -= FINAL_DIGITS;
            self.0.push(digit(FINAL_DIGITS + number % LEADING_DIGITS));
            number /= LEADING_DIGITS;
        }
        self.0.push(digit(number));
    }

    /// Two numbers, of which the second takes no room if it is 0, as it mostly is.
    pub fn pair(&mut self, first: u64, second: u64) {
        self.number(2 * first + u64::from(second > 0));
        if second > 0 {
            self.number(second - 1);
        }
    }

    pub fn text(&mut self, text: &str, alphabet: &Alphabet) {
        self.number(text.chars().count() as u64);
        for c in text.chars() {
            self.number(alphabet.numbers[&c]);
        }
    }

    /// Terms by their indices, each with a count of at least 1.
    pub fn counted(terms: &[(usize, u64)]) -> Self {
        let mut packed = Self::default();
        for &(index, count) in terms {
            packed.pair(index as u64, count - 1);
        }
        packed
    }
}

/// A run of numbers for some of the terms or steps, by index.
#[derive(Default)]
pub(super) struct Records {
    records: BTreeMap<usize, String>,
    /// About what they take when written.
    pub bytes: usize,
}

impl Records {
    /// Adds to the record at `index`, or starts it.
    pub fn extend(&mut self, index: usize, more: Packed) {
        if !self.records.contains_key(&index) {
            let next = self.records.range(..index).next_back().map_or(0, |(before, _)| before + 1);
            let mut head = Packed::default();
            head.pair(more.0.len() as u64, (index - next) as u64);
            self.bytes += head.0.len();
        }
        self.bytes += more.0.len();
        *self.records.entry(index).or_default() += &more.0;
    }

    pub fn written(&self) -> String {
        let (mut all, mut next) = (Packed::default(), 0);
        for (&index, record) in &self.records {
            all.pair(record.len() as u64, (index - next) as u64);
            all.0 += record;
            next = index + 1;
        }
        all.0
    }
}
