//! Decides which of one file's possible headings start its chapters.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::heading::{Heading, Style};
use super::headings::{CONTENTS_ENTRY, Candidate, Headings};
use super::marks::Stretch;
use super::{contents, sequence, volumes};

/// The least text, in bytes, under the median heading of the form `1. Title`. With less, they are the items of a list.
const TITLED_NUMERAL_CHAPTER: u64 = 600;
/// Word has this many levels of headings, and the other formats fewer.
const DEEPEST_LEVEL: u8 = 9;
/// In a file of fewer bytes, uneven chapters say nothing of headings that were missed.
const SHORTEST_BOOK: u64 = 20_000;
/// A book is at least so many times as long as its preface.
const BOOK_TO_PREFACE: u64 = 4;
/// A chapter that takes more of a book is the text after the last entry of its contents.
const LARGEST_CHAPTER: f64 = 0.8;
/// Titled numerals that start again sooner than this, on average, number the points of articles.
const SHORTEST_RUN: usize = 5;
/// So do they if the mean text under them is so many times the median, as chapters are of a size.
const MEAN_TO_MEDIAN: u64 = 3;
/// With more of a book before its first chapter, the earlier ones have been missed.
const LARGEST_FRONT: f64 = 0.4;

/// Indices into the file's stretches.
#[derive(Default)]
pub(super) struct Chapters {
    /// Each with its title.
    pub starts: BTreeMap<usize, String>,
    /// The entries of contents lists, each with the chapter that it names, if that is found.
    pub contents: BTreeMap<usize, Option<usize>>,
}

/// One way to divide a file.
#[derive(Default)]
struct Reading<'a> {
    chapters: Vec<Candidate<'a>>,
    contents: BTreeMap<usize, Option<usize>>,
    /// Whether its headings are numerals that start again and again, as those within any report's chapters do.
    may_be_lists: bool,
}

/// How much of a file its largest section takes, for so many sections.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Balance {
    Even,
    /// Headings may have been missed, or the notes at the end may be long.
    Uneven,
    /// These are a few strays, or a contents list.
    Lopsided,
}

pub(super) fn find(stretches: &[Stretch], is_table: bool) -> Chapters {
    let file = Headings::of(stretches);
    let mut styles: BTreeSet<_> = file.all.iter().map(|found| found.heading.style).collect();
    styles.retain(|style| !matches!(style, Style::Named | Style::Unnumbered));
    let is_doubted = !styles.contains(&Style::Matched) && file.prose() >= SHORTEST_BOOK;
    let mut readings = vec![Reading { chapters: marked_up(&file), ..Reading::default() }];
    readings.extend(styles.iter().map(|&style| styled(&file, style)));
    readings.retain(|it| !it.chapters.is_empty());
    // Some of a table's comments will start like a heading. A book that is kept in one has all its chapters.
    if is_table && !styles.contains(&Style::Matched) {
        readings.retain(|it| sequence::is_complete(&it.chapters));
    }
    if is_doubted {
        readings.retain(|it| balance(&file, &it.chapters) != Balance::Lopsided || is_whole(&file, &it.chapters));
    }
    // The preferred style wins, unless another's headings span the file better.
    let may_lack_headings =
        |it: &Reading| balance(&file, &it.chapters) != Balance::Even && !is_whole(&file, &it.chapters);
    let best = readings.into_iter().min_by_key(|it| (it.chapters.len() < 2, it.may_be_lists, may_lack_headings(it)));
    let Reading { chapters, contents, .. } = best.unwrap_or_default();
    let titles = volumes::titles(&chapters, &file);
    Chapters { starts: chapters.iter().map(|found| found.index).zip(titles).collect(), contents }
}

fn balance(file: &Headings, chapters: &[Candidate]) -> Balance {
    let front = chapters.first().map_or(0, |first| file.prose_before[first.index]);
    let largest = file.bodies(chapters).into_iter().fold(front, u64::max);
    let (share, even_share) = (largest as f64 / file.prose().max(1) as f64, 1.0 / chapters.len() as f64);
    // Of two chapters one may take nine tenths; of ten, up to 42% is usual and up to 58% happens.
    if share > 0.5 + 0.8 * even_share || (front as f64 > file.prose() as f64 * LARGEST_FRONT && chapters.len() > 2) {
        Balance::Lopsided
    } else if share > 0.3 + 1.2 * even_share {
        Balance::Uneven
    } else {
        Balance::Even
    }
}

/// Whether no heading can have been missed, however uneven the chapters are. An annual report's accounts are one.
fn is_whole(file: &Headings, chapters: &[Candidate]) -> bool {
    let largest = file.bodies(chapters).into_iter().max().unwrap_or(0);
    sequence::is_complete(chapters)
        && file.prose_before[chapters[0].index] <= file.prose() / BOOK_TO_PREFACE
        && (largest as f64) < file.prose() as f64 * LARGEST_CHAPTER
}

/// The headings of the file's markup, down to the level that has 第N章, or else the first level that has several.
fn marked_up<'a>(file: &Headings<'a>) -> Vec<Candidate<'a>> {
    let is_contents =
        |title: &str| ["目录", "目錄", "目次", "contents"].contains(&&*title.to_lowercase().replace(' ', ""));
    let mut marked = file.all.clone();
    marked.retain(|found| found.heading.level.is_some() && !is_contents(&found.heading.title));
    // Among a document's real headings, a line that starts with # is a comment in its code.
    if marked.iter().any(|found| !found.heading.is_hash_guess) {
        marked.retain(|found| !found.heading.is_hash_guess);
    }
    let first_level_with_two = |wanted: fn(&Heading) -> bool| {
        let count = |level| marked.iter().filter(|it| it.heading.level == Some(level) && wanted(it.heading)).count();
        (1..=DEEPEST_LEVEL).find(|&level| count(level) >= 2)
    };
    let level = first_level_with_two(|heading| heading.style == Style::Chapter)
        .or_else(|| first_level_with_two(|_| true))
        .or_else(|| marked.iter().filter_map(|found| found.heading.level).min());
    marked.retain(|found| found.heading.level <= level);
    // A book's title over a few words, or a part's over nothing, leads into the next chapter.
    with_bodies(file, marked, |found, body| body > if found.heading.level < level { CONTENTS_ENTRY } else { 0 })
}

fn styled<'a>(file: &Headings<'a>, style: Style) -> Reading<'a> {
    let of_style =
        |style| -> Vec<_> { file.all.iter().filter(|found| found.heading.style == style).copied().collect() };
    let parted = contents::part(&of_style(style), file);
    let headings = sequence::without_repeats(&parted.headings);
    let mut chapters = sequence::in_order(after_preface(file, &headings));
    if chapters.is_empty() || !are_believable(file, style, &chapters, headings.len()) {
        return Reading::default();
    }
    let contents = named_chapters(&parted.entries, &chapters);
    let named = of_style(Style::Named);
    let last_of_name: FxHashMap<_, _> = named.iter().map(|found| (found.key(), found.index)).collect();
    let recurs = |found: &Candidate| last_of_name[&found.key()] > found.index;
    // A preface or an epilogue may be in the contents too.
    let follows_contents = |index: usize| {
        index > 0 && contents.contains_key(&(index - 1)) && file.prose_before[index - 1] == file.prose_before[index]
    };
    let is_listed = |found: &Candidate| recurs(found) && follows_contents(found.index);
    let beside: Vec<_> = named.iter().filter(|it| !is_listed(it) && !is_within_chapter(file, it, &chapters)).collect();
    chapters.extend(beside);
    chapters.sort_unstable_by_key(|found| found.index);
    let stands = |found: &Candidate, body| {
        found.heading.style != Style::Named || body > if recurs(found) { CONTENTS_ENTRY } else { 0 }
    };
    let may_be_lists = matches!(style, Style::Numeral { .. }) && sequence::runs(&chapters) > 1;
    Reading { chapters: with_bodies(file, chapters, stands), contents, may_be_lists }
}

/// A preface may go through the chapters one by one, in lines that look like headings, before the first of them.
fn after_preface<'h, 'a>(file: &Headings, headings: &'h [Candidate<'a>]) -> &'h [Candidate<'a>] {
    let is_start = |&at: &usize| {
        let before = file.prose_before[headings[at].index];
        headings[at].heading.number == Some(1) && before < SHORTEST_BOOK.max(file.prose() / BOOK_TO_PREFACE)
    };
    &headings[headings.iter().position(|found| !found.heading.doubtful).filter(is_start).unwrap_or(0)..]
}

/// Whether a 前言 or a 结语 is that of one chapter, and not of the book or a volume.
fn is_within_chapter(file: &Headings, named: &Candidate, chapters: &[Candidate]) -> bool {
    let (before, after) = chapters.split_at(chapters.partition_point(|found| found.index < named.index));
    let Some(previous) = before.last().filter(|_| !named.heading.title.starts_with("番外")) else { return false };
    let opens_it = file.prose_before[previous.index] == file.prose_before[named.index];
    opens_it || after.first().is_some_and(|next| next.heading.number > previous.heading.number)
}

/// Lists and prose have numerals and ordinals too. As chapters, they must span the file, and most must be in order.
fn are_believable(file: &Headings, style: Style, chapters: &[Candidate], candidates: usize) -> bool {
    let is_even = balance(file, chapters) == Balance::Even;
    if !matches!(style, Style::Numeral { .. } | Style::Counted(_)) {
        return is_even || is_whole(file, chapters) || chapters.iter().any(|found| !found.heading.doubtful);
    }
    let mut bodies = file.bodies(chapters);
    bodies.sort_unstable();
    let is_titled = !matches!(style, Style::Numeral { mark: None, .. });
    let is_list = is_titled && (bodies.len() < 3 || bodies[bodies.len() / 2] < TITLED_NUMERAL_CHAPTER);
    let runs = sequence::runs(chapters);
    let is_ragged = bodies[bodies.len() / 2] * MEAN_TO_MEDIAN < file.prose() / bodies.len() as u64;
    let are_points = is_titled && runs > 1 && (chapters.len() < runs * SHORTEST_RUN || is_ragged);
    !is_list && !are_points && chapters.len() * 3 >= candidates * 2 && is_even
}

/// For each entry of a contents list, the next chapter with its number or title, or else the last.
fn named_chapters(entries: &[Candidate], chapters: &[Candidate]) -> BTreeMap<usize, Option<usize>> {
    let mut by_key = FxHashMap::<_, Vec<_>>::default();
    for found in chapters {
        by_key.entry(found.key()).or_default().push(found.index);
    }
    let named = |entry: &Candidate| {
        let twins = by_key.get(&entry.key())?;
        twins.get(twins.partition_point(|&index| index < entry.index)).or(twins.last()).copied()
    };
    entries.iter().map(|entry| (entry.index, named(entry))).collect()
}

/// The headings that stand, given the prose under each.
fn with_bodies<'a>(
    file: &Headings,
    headings: Vec<Candidate<'a>>,
    stands: impl Fn(&Candidate, u64) -> bool,
) -> Vec<Candidate<'a>> {
    let bodies = file.bodies(&headings);
    headings.into_iter().zip(bodies).filter(|(found, body)| stands(found, *body)).map(|(found, _)| found).collect()
}
