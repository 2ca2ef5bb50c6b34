//! The strings that a book repeats: the candidates for names and for new words.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::book::{Book, PADDING, is_letter};
use super::model::Model;
use crate::fold;

/// Longer strings are followed only while they look like a foreign name.
const USUAL_LENGTH: usize = 6;
const LONGEST: usize = PADDING - 2;

/// A short story names people twice, and has too few chance repeats to drown them.
const SHORT_STORY: usize = 20_000;
/// Enough to pay for a search's tables, and to leave a novel a dozen searches to share out.
const LETTERS_PER_SEARCH: usize = 256;
const LEAST_COUNT: usize = 3;

/// How rare a string may be.
#[derive(Clone, Copy)]
pub(super) enum Depth {
    /// Frequent enough to be seen in a ranking.
    Rankings,
    /// Down to a novel's minor people, which takes twice as long.
    WalkOns,
}

impl Depth {
    /// Rising with the length, this keeps the number of candidates, and of chance repeats, about level.
    fn min_count(self, book: &Book) -> usize {
        let characters_per_occurrence = match self {
            Self::Rankings => 170_000,
            Self::WalkOns => 300_000,
        };
        if book.chars.len() < SHORT_STORY { 2 } else { (book.chars.len() / characters_per_occurrence).max(LEAST_COUNT) }
    }
}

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
    /// For every repeat, its count and its index in `free`, if it is there.
    counts: FxHashMap<&'b [char], (u32, Option<u32>)>,
    index: Index,
}

/// Where each letter stands.
struct Index {
    /// The places of one letter after another.
    places: Vec<u32>,
    ranges: FxHashMap<char, Range<usize>>,
}

impl Index {
    /// A counting sort.
    fn of(book: &Book) -> Self {
        let is_indexed = |c: char| is_letter(c) && c != '·';
        let mut next = vec![0_u32; book.character_limit];
        let mut met = Vec::new();
        for &c in &book.chars {
            if next[c as usize] == 0 {
                met.push(c);
            }
            next[c as usize] += 1;
        }
        let (mut ranges, mut total) = (FxHashMap::default(), 0);
        for c in met {
            let count = std::mem::replace(&mut next[c as usize], total);
            if is_indexed(c) {
                ranges.insert(c, total as usize..(total + count) as usize);
            }
            total += count;
        }
        let mut places = vec![0; book.chars.len()];
        for (at, &c) in (0..).zip(&book.chars) {
            places[next[c as usize] as usize] = at;
            next[c as usize] += 1;
        }
        Self { places, ranges }
    }
}

#[derive(Default)]
struct Found<'b> {
    free: Vec<Repeat<'b>>,
    /// Every repeat with its count, and whether it is the next of `free`.
    counts: Vec<(&'b [char], u32, bool)>,
}

impl<'b> Repeats<'b> {
    /// Groups the places of each character by the next one, and so on while a group is large enough.
    pub fn gather(book: &'b Book, model: &Model, depth: Depth) -> Self {
        let (index, min_count) = (Index::of(book), depth.min_count(book));
        let groups = index.ranges.values().filter(|range| range.len() >= min_count);
        let groups: Vec<_> = groups.map(|range| &index.places[range.clone()]).collect();
        let found: Vec<_> = groups
            .par_chunks(LETTERS_PER_SEARCH)
            .map(|letters| letters.iter().copied().fold(Search::new(book, model, min_count), Search::with_letter).found)
            .collect();
        let mut counts = FxHashMap::default();
        counts.reserve(found.iter().map(|found| found.counts.len()).sum());
        let mut free_so_far = 0;
        for &(text, count, is_free) in found.iter().flat_map(|found| &found.counts) {
            counts.insert(text, (count, is_free.then_some(free_so_far)));
            free_so_far += u32::from(is_free);
        }
        Self { book, free: found.into_iter().flat_map(|found| found.free).collect(), counts, index }
    }

    /// How often `text` occurs; 0 if it is too rare to be a repeat.
    pub fn count(&self, text: &[char]) -> usize {
        match text {
            [c] => self.starts_of(*c).len(),
            _ => self.counts.get(text).map_or(0, |&(count, _)| count as usize),
        }
    }

    /// The log of the share that `count` occurrences are of those of `part`.
    pub fn log_share(&self, count: usize, part: &[char]) -> f32 {
        (count as f32 / self.count(part).max(count) as f32).ln()
    }

    /// The repeat that is `text`, unless it is always part of one longer string.
    pub fn free_repeat(&self, text: &[char]) -> Option<&Repeat<'b>> {
        Some(&self.free[self.counts.get(text)?.1? as usize])
    }

    /// The Han characters that occur at least `min_count` times, each with its places.
    pub fn characters(&self, min_count: usize) -> impl Iterator<Item = (&'b [char], &[u32])> {
        let frequent = self.index.ranges.iter().filter(move |(c, range)| range.len() >= min_count && fold::is_han(**c));
        let places = frequent.map(|(_, range)| &self.index.places[range.clone()]);
        places.map(|starts| (&self.book.chars[starts[0] as usize..][..1], starts))
    }

    pub fn starts_of(&self, c: char) -> &[u32] {
        self.index.ranges.get(&c).map_or(&[], |range| &self.index.places[range.clone()])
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
    found: Found<'b>,
    /// The starts of the strings that are being grown, each after those of the string that it extends.
    starts: Vec<u32>,
    /// Scratch memory for [`Search::group_by_next`].
    next: Vec<char>,
    /// By character; all zeros between uses.
    tally: Vec<u32>,
    met: Vec<char>,
}

impl<'b, 'm> Search<'b, 'm> {
    fn new(book: &'b Book, model: &'m Model, min_count: usize) -> Self {
        Self {
            book,
            model,
            min_count,
            found: Found::default(),
            starts: Vec::new(),
            next: Vec::new(),
            tally: vec![0; book.character_limit],
            met: Vec::new(),
        }
    }

    /// Finds the repeats that start with the letter at `places`.
    fn with_letter(mut self, places: &[u32]) -> Self {
        places.clone_into(&mut self.starts);
        self.grow(0..places.len(), 1);
        self
    }

    /// Notes the string of `len` characters at the starts in `group`, and goes on to the longer ones.
    fn grow(&mut self, group: Range<usize>, len: usize) {
        let (chars, starts) = (&self.book.chars, &self.starts[group.clone()]);
        let text = &chars[starts[0] as usize..][..len];
        let always_beside = |offset: isize| {
            let neighbour = |start: u32| chars[(start as usize).wrapping_add_signed(offset)];
            let first = neighbour(starts[0]);
            may_be_rest_of_word(first) && first != '之' && starts.iter().all(|&start| neighbour(start) == first)
        };
        if len > 1 {
            let has_han = text.iter().any(|&c| fold::is_han(c));
            let is_free = has_han && text[len - 1] != '·' && !always_beside(len as isize) && !always_beside(-1);
            self.found.counts.push((text, starts.len() as u32, is_free));
            if is_free {
                self.found.free.push(Repeat { text, starts: starts.to_vec() });
            }
        }
        if len == LONGEST || (len >= USUAL_LENGTH && !self.model.is_foreign(text)) {
            return;
        }
        let kept = self.starts.len();
        for longer in self.group_by_next(group, len) {
            self.grow(longer, len + 1);
        }
        self.starts.truncate(kept);
    }

    /// Appends the starts in `group` once more, grouped by the letter after `len` characters, and returns the groups
    /// that are large enough. Counting first is three times as fast as sorting, as most letters are too rare to keep.
    fn group_by_next(&mut self, group: Range<usize>, len: usize) -> Vec<Range<usize>> {
        self.next.clear();
        self.next.extend(self.starts[group.clone()].iter().map(|&start| self.book.chars[start as usize + len]));
        for &c in &self.next {
            self.tally[c as usize] += 1;
            if self.tally[c as usize] as usize == self.min_count && is_letter(c) {
                self.met.push(c);
            }
        }
        let (mut groups, mut end) = (Vec::new(), self.starts.len());
        for &c in &self.met {
            groups.push(end..end + self.tally[c as usize] as usize);
            end += self.tally[c as usize] as usize;
        }
        // From here on, the tally says where a letter's next start goes. The others all go to one spare place.
        for &c in &self.next {
            self.tally[c as usize] = 0;
        }
        if groups.is_empty() {
            return groups;
        }
        for (&c, longer) in self.met.iter().zip(&groups) {
            self.tally[c as usize] = longer.start as u32;
        }
        self.starts.resize(end + 1, 0);
        for (at, &c) in group.zip(&self.next) {
            let place = &mut self.tally[c as usize];
            let (from, to) = (self.starts[at], if *place == 0 { end } else { *place as usize });
            self.starts[to] = from;
            *place += u32::from(*place != 0);
        }
        for c in self.met.drain(..) {
            self.tally[c as usize] = 0;
        }
        groups
    }
}

/// The characters that have been given to a name or a word, so that a shorter string is judged by what is left of it.
pub(super) struct Claimed(Vec<bool>);

impl Claimed {
    pub fn new(book: &Book) -> Self {
        Self(vec![false; book.chars.len()])
    }

    pub fn claim(&mut self, repeat: &Repeat) {
        for &start in &repeat.starts {
            self.0[start as usize..][..repeat.text.len()].fill(true);
        }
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
pub(super) fn spread(starts: &[u32], limit: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
    let taken = starts.len().min(limit);
    (0..taken).map(move |index| starts[index * starts.len() / taken] as usize)
}
