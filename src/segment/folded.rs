//! A passage in the form that the dictionary knows, and the way back to the original.

use std::ops::Range;

use crate::fold::{self, class};

#[derive(Default)]
pub(crate) struct Folded {
    pub text: String,
    /// Pairs of offsets, in the folded and in the original text, wherever the distance between the two changes.
    shifts: Vec<(u32, u32)>,
}

impl Folded {
    /// The classes of character that folding changes.
    pub const CHANGES: u8 = class::VARIANT | class::INVISIBLE | class::TRADITIONAL | class::AMBIGUOUS;

    /// Folds `original`. `frequency` says how common a folded word is, which settles 乾 and 著.
    pub fn fill(&mut self, original: &str, classes: u8, frequency: impl Fn(&str) -> usize) {
        self.text.clear();
        self.shifts.clear();
        let changed = |c: char| fold::class_of(c) & Self::CHANGES & !class::AMBIGUOUS != 0;
        if classes & class::INVISIBLE == 0 {
            // Most lines have a character or two to change, so what lies between is copied whole.
            let mut done = 0;
            for (at, c) in original.char_indices().filter(|&(_, c)| changed(c)) {
                self.text.push_str(&original[done..at]);
                self.text.push(fold::fold(c));
                done = at + c.len_utf8();
                self.note_shift(done);
            }
            self.text.push_str(&original[done..]);
        } else {
            for (at, c) in fold::visible(original) {
                self.note_shift(at);
                self.text.push(fold::fold(c));
            }
            self.note_shift(original.len());
        }
        if classes & class::AMBIGUOUS != 0 {
            self.settle_ambiguous(original, frequency);
        }
    }

    /// Gives the Latin letters of the folded text the case that they have in `original`.
    pub fn restore_case(&mut self, original: &str) {
        let cased = |((_, written), folded): ((usize, char), char)| {
            if written.is_uppercase() { folded.to_ascii_uppercase() } else { folded }
        };
        self.text = fold::visible(original).zip(self.text.chars()).map(cased).collect();
    }

    /// Records that the end of the folded text stands for `offset` in the original.
    #[inline]
    fn note_shift(&mut self, offset: usize) {
        let (shift, last) = ((self.text.len() as u32, offset as u32), self.shifts.last().copied().unwrap_or_default());
        if shift.1.wrapping_sub(shift.0) != last.1.wrapping_sub(last.0) {
            self.shifts.push(shift);
        }
    }

    /// Turns ascending offsets in the folded text into offsets in the original, keeping invisible characters with
    /// the token before them.
    pub fn unfold<'e>(&self, ends: impl Iterator<Item = &'e mut u32>) {
        if self.shifts.is_empty() {
            return;
        }
        let (mut shifts, mut distance) = (self.shifts.iter().peekable(), 0u32);
        for end in ends {
            while let Some((folded, original)) = shifts.next_if(|shift| shift.0 <= *end) {
                distance = original.wrapping_sub(*folded);
            }
            *end = end.wrapping_add(distance);
        }
    }

    /// The place in the original of a `range` of the folded text.
    pub fn original_range(&self, range: Range<usize>) -> Range<usize> {
        let original = |offset: usize| {
            let shift = self.shifts[..self.shifts.partition_point(|shift| shift.0 as usize <= offset)].last();
            shift.map_or(offset, |&(folded, original)| offset - folded as usize + original as usize)
        };
        original(range.start)..original(range.end)
    }

    /// A Simplified line keeps these characters. A Traditional line folds them unless they make the commoner word as
    /// they stand (著名, 乾隆). A line that could be either folds them only to make a word (看著).
    fn settle_ambiguous(&mut self, original: &str, frequency: impl Fn(&str) -> usize) {
        let count = |bit| original.chars().filter(|&c| fold::class_of(c) & bit != 0).count();
        let (traditional, simplified) = (count(class::TRADITIONAL), count(class::SIMPLIFIED));
        if simplified > traditional {
            return;
        }
        let ambiguous = |c: char| fold::class_of(c) & class::AMBIGUOUS != 0;
        let places: Vec<_> = self.text.char_indices().filter(|&(_, c)| ambiguous(c)).collect();
        for (at, written) in places {
            let (range, folded) = (at..at + written.len_utf8(), fold::fold_fully(written));
            let (before, after) = (self.text[..at].chars().next_back(), self.text[range.end..].chars().next());
            let commonest = |c: char| {
                let pairs = [before.map(|before| [before, c]), after.map(|after| [c, after])];
                pairs.iter().flatten().map(|pair| frequency(&String::from_iter(pair))).max().unwrap_or(0)
            };
            let (kept, changed) = (commonest(written), commonest(folded));
            let change = if traditional > 0 { changed >= kept || kept < RARE } else { changed > 0 && kept < RARE };
            if change && folded.len_utf8() == range.len() {
                self.text.replace_range(range, folded.encode_utf8(&mut [0; 4]));
            }
        }
    }
}

/// The dictionary has stray Traditional spellings (接著) below this frequency.
const RARE: usize = 10;
