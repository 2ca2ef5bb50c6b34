//! The strings that a book repeats: the candidates for names and for new words.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::book::{Book, IN_COMMON_WORD, PADDING, is_letter};
use super::model::Model;
use crate::fold::{self, class};

/// Longer strings are followed only while they look like a foreign name.
const USUAL_LENGTH: usize = 6;
const LONGEST: usize = PADDING - 2;

/// A string and the places where it starts, in order.
#[derive(Clone)]
pub(super) struct Repeat<'b> {
    pub text: &'b [char],
    pub starts: Vec<u32>,
}

pub(super) struct Repeats<'b> {
    pub book: &'b Book,
    /// Those that are not always part of one longer string.
    pub free: Vec<Repeat<'b>>,
    counts: FxHashMap<&'b [char], u32>,
    /// By character: where it stands, except within common words.
    index: Vec<Vec<u32>>,
}

#[derive(Default)]
struct Found<'b> {
    free: Vec<Repeat<'b>>,
    counts: Vec<(&'b [char], u32)>,
}

impl<'b> Repeats<'b> {
    /// Groups the places of each character by the next one, and so on while a group is large enough.
    pub fn gather(book: &'b Book, model: &Model) -> Self {
        let mut index = vec![Vec::new(); class::TABLE_LEN];
        for (at, (&c, &mark)) in (0..).zip(book.chars.iter().zip(&book.marks)) {
            if mark & IN_COMMON_WORD == 0 && is_letter(c) && c != '·' {
                index[c as usize].push(at);
            }
        }
        // Rising with the length, this keeps the number of candidates, and of chance repeats, about level.
        let min_count = if book.chars.len() < 20_000 { 2 } else { (book.chars.len() / 300_000).max(3) };
        let groups: Vec<_> = index.iter().filter(|starts| starts.len() >= min_count).collect();
        let found: Vec<_> = groups
            .into_par_iter()
            .map(|starts| {
                let mut found = Found::default();
                let mut keys: Vec<_> = starts.iter().map(|&start| u64::from(start)).collect();
                Search { book, model, min_count }.grow(&mut keys, 1, &mut found);
                found
            })
            .collect();
        let mut counts = FxHashMap::default();
        counts.reserve(found.iter().map(|found| found.counts.len()).sum());
        counts.extend(found.iter().flat_map(|found| found.counts.iter().copied()));
        Self { book, free: found.into_iter().flat_map(|found| found.free).collect(), counts, index }
    }

    /// How often `text` occurs; 0 if it is too rare to be a repeat.
    pub fn count(&self, text: &[char]) -> usize {
        match text {
            [c] => self.starts_of(*c).len(),
            _ => self.counts.get(text).map_or(0, |&count| count as usize),
        }
    }

    pub fn starts_of(&self, c: char) -> &[u32] {
        self.index.get(c as usize).map_or(&[], Vec::as_slice)
    }

    /// Every occurrence of `text`, however rare, if it has any.
    pub fn find(&self, text: &[char]) -> Option<Repeat<'b>> {
        let at = |start: u32| &self.book.chars[start as usize..];
        let starts = self.starts_of(*text.first()?).iter().copied();
        let starts: Vec<_> = starts.filter(|&start| at(start).starts_with(text)).collect();
        Some(Repeat { text: &at(*starts.first()?)[..text.len()], starts })
    }
}

struct Search<'b, 'm> {
    book: &'b Book,
    model: &'m Model,
    min_count: usize,
}

impl<'b> Search<'b, '_> {
    /// `keys` has the starts of one string of `len` characters in its low halves, and is scratch in its high ones.
    fn grow(&self, keys: &mut [u64], len: usize, found: &mut Found<'b>) {
        let chars = &self.book.chars;
        let start = |key: u64| key as u32 as usize;
        let text = &chars[start(keys[0])..][..len];
        let always_beside = |offset: isize| {
            let neighbour = |key: u64| chars[start(key).wrapping_add_signed(offset)];
            may_be_rest_of_word(neighbour(keys[0])) && keys.iter().all(|&key| neighbour(key) == neighbour(keys[0]))
        };
        if len > 1 {
            found.counts.push((text, keys.len() as u32));
            let has_han = text.iter().any(|&c| fold::is_han(c));
            if has_han && text[len - 1] != '·' && !always_beside(len as isize) && !always_beside(-1) {
                found.free.push(Repeat { text, starts: keys.iter().map(|&key| key as u32).collect() });
            }
        }
        if len == LONGEST || (len >= USUAL_LENGTH && !self.model.is_foreign(text)) {
            return;
        }
        for key in keys.iter_mut() {
            *key = u64::from(chars[start(*key) + len]) << 32 | start(*key) as u64;
        }
        keys.sort_unstable();
        for group in keys.chunk_by_mut(|a, b| a >> 32 == b >> 32) {
            if group.len() >= self.min_count && is_letter(chars[start(group[0]) + len]) {
                self.grow(group, len + 1, found);
            }
        }
    }
}

/// The characters that have been given to a name or a word, so that a shorter string is judged by what is left of it.
pub(super) struct Claimed(Vec<bool>);

impl Claimed {
    pub fn new(book: &Book) -> Self {
        Self(vec![false; book.chars.len()])
    }

    pub fn claim(&mut self, repeat: &Repeat) {
        repeat.starts.iter().for_each(|&start| self.0[start as usize..][..repeat.text.len()].fill(true));
    }

    /// `repeat` without the occurrences that touch a claimed character.
    pub fn rest_of<'b>(&self, &Repeat { text, ref starts }: &Repeat<'b>) -> Repeat<'b> {
        let is_free = |&start: &u32| !self.0[start as usize..][..text.len()].contains(&true);
        Repeat { text, starts: starts.iter().copied().filter(is_free).collect() }
    }
}

/// How freely a string combines on one side.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The entropy of its neighbours, in bits. Each pause counts as a different neighbour.
    pub entropy: f32,
    /// The share of the commonest neighbour that is no pause.
    pub commonest: f32,
}

impl Edge {
    pub fn of(neighbours: impl ExactSizeIterator<Item = char>) -> Self {
        let total = neighbours.len() as f32;
        let mut letters: Vec<_> = neighbours.filter(|&c| may_be_rest_of_word(c)).collect();
        letters.sort_unstable();
        let repeated = letters.chunk_by(char::eq).map(|group| group.len() as f32).filter(|&count| count > 1.0);
        let (sum, most) =
            repeated.fold((0.0, 0.0f32), |(sum, most), count| (sum + count * count.log2(), most.max(count)));
        Self { entropy: total.log2() - sum / total, commonest: most / total }
    }
}

/// Anything but punctuation and verbs of speech, which may follow a name every time.
fn may_be_rest_of_word(neighbour: char) -> bool {
    is_letter(neighbour) && !matches!(neighbour, '说' | '道' | '曰')
}

/// At most `limit` of `starts`, evenly spread.
pub(super) fn sample(starts: &[u32], limit: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
    let taken = starts.len().min(limit);
    (0..taken).map(move |index| starts[index * starts.len() / taken] as usize)
}
