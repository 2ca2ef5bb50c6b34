//! Decides which of one file's possible headings start its chapters.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::heading::{Heading, Style};
use super::marks::Stretch;

/// The most text, in bytes, under an entry of a contents list: a subtitle or a page number.
const CONTENTS_ENTRY: u64 = 300;
/// The least text, in bytes, under the median heading of the form `1. Title`. With less, they are the items of a list.
const TITLED_NUMERAL_CHAPTER: u64 = 600;

/// Indices into the file's stretches.
#[derive(Default)]
pub(super) struct Chapters {
    pub starts: Vec<usize>,
    /// The entries of contents lists, each with the chapter that it names, if that is found.
    pub contents: BTreeMap<usize, Option<usize>>,
}

#[derive(Clone, Copy)]
struct Candidate<'a> {
    index: usize,
    heading: &'a Heading,
}

struct File<'a> {
    headings: Vec<Candidate<'a>>,
    /// The bytes of prose before each stretch, and in all.
    prose_before: Vec<u64>,
}

pub(super) fn find(stretches: &[Stretch]) -> Chapters {
    let headings = stretches.iter().enumerate().filter_map(|(index, stretch)| {
        let heading = stretch.heading.as_ref()?;
        Some(Candidate { index, heading })
    });
    let mut prose_before = vec![0];
    for stretch in stretches {
        prose_before.push(prose_before[prose_before.len() - 1] + stretch.prose);
    }
    let file = File { headings: headings.collect(), prose_before };

    let mut styles: BTreeSet<_> = file.headings.iter().map(|found| found.heading.style).collect();
    styles.retain(|style| !matches!(style, Style::Named | Style::Unnumbered));
    let marked_up = Chapters { starts: file.marked_up(), ..Chapters::default() };
    let mut readings: Vec<_> = [marked_up].into_iter().chain(styles.iter().map(|&style| file.styled(style))).collect();
    readings.retain(|reading| !reading.starts.is_empty());
    // The preferred style wins, unless its headings are a few strays and another's span the file.
    readings.into_iter().min_by_key(|it| (it.starts.len() < 2, file.is_lopsided(&it.starts))).unwrap_or_default()
}

impl<'a> File<'a> {
    /// The prose under each of these headings, up to the next of them.
    fn bodies(&self, indices: impl Iterator<Item = usize>) -> Vec<u64> {
        let bounds: Vec<_> = indices.map(|at| self.prose_before[at]).chain(self.prose_before.last().copied()).collect();
        bounds.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    /// Whether one section, or the text before the first, would be most of the file.
    fn is_lopsided(&self, starts: &[usize]) -> bool {
        let sizes = self.bodies([0].into_iter().chain(starts.iter().copied()));
        let (largest, all) = (sizes.iter().max().copied().unwrap_or(0), sizes.iter().sum::<u64>());
        largest as f64 > all as f64 * (0.5 + 0.8 / starts.len() as f64)
    }

    /// The headings of the file's markup, down to the level that has 第N章, or else the first level that has several.
    fn marked_up(&self) -> Vec<usize> {
        let is_contents =
            |title: &str| ["目录", "目錄", "目次", "contents"].contains(&&*title.to_lowercase().replace(' ', ""));
        let mut marked = self.headings.clone();
        marked.retain(|found| found.heading.level.is_some() && !is_contents(&found.heading.title));
        // Among a document's real headings, a line that starts with # is a comment in its code.
        if marked.iter().any(|found| !found.heading.is_hash_guess) {
            marked.retain(|found| !found.heading.is_hash_guess);
        }
        let first_level_with_two = |wanted: fn(&Heading) -> bool| {
            let count =
                |level| marked.iter().filter(|it| it.heading.level == Some(level) && wanted(it.heading)).count();
            (1..=9).find(|&level| count(level) >= 2)
        };
        let level = first_level_with_two(|heading| heading.style == Style::Chapter)
            .or_else(|| first_level_with_two(|_| true))
            .or_else(|| marked.iter().filter_map(|found| found.heading.level).min());
        marked.retain(|found| found.heading.level <= level);
        // A book's title over a few words, or a part's over nothing, leads into the next chapter.
        let bodies = self.bodies(marked.iter().map(|found| found.index));
        let stands = |found: &Candidate, body| body > if found.heading.level < level { CONTENTS_ENTRY } else { 0 };
        marked.iter().zip(bodies).filter(|(found, body)| stands(found, *body)).map(|(found, _)| found.index).collect()
    }

    fn styled(&self, style: Style) -> Chapters {
        let of_style = self.headings.iter().filter(|found| found.heading.style == style).copied().collect();
        let (entries, headings) = self.part_from_contents(of_style);
        let mut chapters = in_sequence(&headings);
        if let Style::Numeral { mark, .. } = style {
            let starts: Vec<_> = chapters.iter().map(|found| found.index).collect();
            let mut bodies = self.bodies(starts.iter().copied());
            bodies.sort_unstable();
            let is_list = mark.is_some() && (bodies.len() < 3 || bodies[bodies.len() / 2] < TITLED_NUMERAL_CHAPTER);
            if is_list || chapters.len() * 3 < headings.len() * 2 || self.is_lopsided(&starts) {
                chapters.clear();
            }
        }
        if chapters.is_empty() {
            return Chapters::default();
        }
        let mut by_key = FxHashMap::<_, Vec<_>>::default();
        chapters.iter().for_each(|found| by_key.entry(key(found)).or_default().push(found.index));
        let named_chapter = |entry: &Candidate| {
            let twins = by_key.get(&key(entry))?;
            twins.iter().find(|&&index| index > entry.index).or(twins.last()).copied()
        };
        let contents: BTreeMap<_, _> = entries.iter().map(|entry| (entry.index, named_chapter(entry))).collect();

        let follows_contents = |index: usize| {
            index > 0 && contents.contains_key(&(index - 1)) && self.prose_before[index - 1] == self.prose_before[index]
        };
        let named: Vec<_> = self.headings.iter().filter(|found| found.heading.style == Style::Named).collect();
        let recurs = |it: &Candidate| named.iter().any(|other| other.index > it.index && key(other) == key(it));
        chapters.extend(named.iter().copied().filter(|found| !(follows_contents(found.index) && recurs(found))));
        chapters.sort_unstable_by_key(|found| found.index);
        let bodies = self.bodies(chapters.iter().map(|found| found.index));
        let stands = |(found, body): &(&Candidate, u64)| *body > 0 || found.heading.style != Style::Named;
        Chapters {
            starts: chapters.iter().zip(bodies).filter(stands).map(|(found, _)| found.index).collect(),
            contents,
        }
    }

    /// Sorts headings into the entries of contents lists, which have next to nothing under them, and the others.
    fn part_from_contents(&self, all: Vec<Candidate<'a>>) -> (Vec<Candidate<'a>>, Vec<Candidate<'a>>) {
        let bodies = self.bodies(all.iter().map(|found| found.index));
        let mut twins = FxHashMap::<_, (usize, u64)>::default();
        for (found, &body) in all.iter().zip(&bodies) {
            let (count, longest) = twins.entry(key(found)).or_default();
            (*count, *longest) = (*count + 1, body.max(*longest));
        }
        let is_slight = |at: usize| {
            let has_long_twin = twins[&key(&all[at])].1 > (bodies[at] * 10).max(CONTENTS_ENTRY);
            bodies[at] == 0 || (bodies[at] < CONTENTS_ENTRY && has_long_twin)
        };
        let rises =
            |a: usize, b: usize| all[a].heading.number.is_none() || all[a].heading.number < all[b].heading.number;
        let (mut entries, mut headings) = (Vec::new(), Vec::new());
        let places: Vec<_> = (0..all.len()).collect();
        for run in places.chunk_by(|&a, &b| is_slight(a) && rises(a, b)) {
            let recurs = |&at: &usize| twins[&key(&all[at])].0 > 1;
            let is_list = run.len() >= 3 || (run.len() == 2 && run.iter().all(recurs));
            let last = run[run.len() - 1];
            // A list's last entry has the preface under it. It is the first chapter if the list has named it already,
            // or if the numbers go on from it.
            let is_chapter = || match all[last].heading.number {
                None => run[..run.len() - 1].iter().any(|&at| key(&all[at]) == key(&all[last])),
                Some(number) => all.get(last + 1).is_some_and(|next| next.heading.number == number.checked_add(1)),
            };
            let listed = if is_list { run.len() - usize::from(bodies[last] > 0 && is_chapter()) } else { 0 };
            entries.extend(run[..listed].iter().map(|&at| all[at]));
            headings.extend(run[listed..].iter().map(|&at| all[at]));
        }
        (entries, headings)
    }
}

/// What a contents entry shares with its chapter.
fn key<'a>(found: &Candidate<'a>) -> Result<u64, &'a str> {
    found.heading.number.ok_or(&found.heading.title)
}

/// Drops repeated headings, and doubtful ones whose number does not fit.
fn in_sequence<'a>(headings: &[Candidate<'a>]) -> Vec<Candidate<'a>> {
    // A preface may go through the chapters one by one, before the first of them.
    let first_sure = headings.iter().position(|found| !found.heading.doubtful);
    let headings = &headings[first_sure.filter(|&at| headings[at].heading.number == Some(1)).unwrap_or(0)..];
    let mut kept: Vec<Candidate> = Vec::new();
    for (at, &found) in headings.iter().enumerate() {
        let (heading, previous) = (found.heading, kept.last().map(|last| last.heading));
        let step = |from: Option<&Heading>, to: &Heading| to.number?.checked_sub(from?.number?);
        let next = headings.get(at + 1).map(|next| next.heading);
        let repeats = previous.is_some_and(|previous| {
            step(Some(previous), heading) == Some(0)
                && (previous.title.starts_with(&heading.title) || heading.title.ends_with(['完', '终', '終']))
        });
        let leads_on = next.is_some_and(|next| step(Some(heading), next) == Some(1));
        let fits = match step(previous, heading) {
            Some(0) => false,
            // A line of prose may come before the true heading of its number.
            Some(1 | 2) => !next.is_some_and(|next| !next.doubtful && step(previous, next) == Some(1)),
            _ => leads_on && (heading.number == Some(1) || previous.is_some() || heading.style == Style::Chapter),
        };
        if !repeats && (fits || !heading.doubtful) {
            kept.push(found);
        }
    }
    kept
}
