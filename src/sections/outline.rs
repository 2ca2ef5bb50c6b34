//! The sections of a run, and the section of any place in it.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::by::{By, Sectioning};
use super::marks::{Marks, Stretch};
use super::section::{Section, SectionKind};
use super::{chapters, groups};
use crate::error::{Misuse, Result};
use crate::input::Source;
use crate::segment::Token;
use crate::text::Passage;

/// Enough to show a course, in a text that has no divisions of its own.
const DEFAULT_PARTS: usize = 10;
/// Text before the first chapter is a section of its own from this many bytes. Less is a title page.
const LONG_FRONT: u64 = 1000;

#[derive(Debug, Default)]
pub(crate) struct Outline {
    /// What the sections turned out to be, after any fallback.
    pub by: By,
    /// The sections, with no tokens counted yet.
    pub sections: Vec<Section>,
    /// From each position on, in order, the text belongs to this section.
    spans: Vec<(u64, usize)>,
    by_value: FxHashMap<Arc<str>, usize>,
}

impl Outline {
    pub fn new(marks: Marks, options: &Sectioning, sources: &[Source]) -> Result<Self> {
        let files: Vec<_> = marks.stretches.chunk_by(|a, b| a.source == b.source).collect();
        let mut outline = Self { by: options.by.clone(), ..Self::default() };
        if outline.by.needs_chapters() {
            let mut found = 0;
            for file in &files {
                found += outline.add_chapters(file, sources);
            }
            if let Some(pattern) = options.chapter_pattern.as_ref().filter(|_| found == 0) {
                return Err(Misuse::NoChapterMatches { pattern: pattern.clone() }.into());
            }
            if found < 2 && options.chapter_pattern.is_none() {
                let by = if sources.len() > 1 { By::File } else { By::Parts(DEFAULT_PARTS) };
                outline = Self { by, ..Self::default() };
            }
        }
        match outline.by {
            By::Chapter => {}
            By::Chapters(size) => outline.join_chapters(size.max(1)),
            By::File => outline.add_files(&files, sources),
            By::Parts(parts) => {
                let parts = parts.max(1);
                outline
                    .sections
                    .extend((1..=parts).map(|part| Section::new(SectionKind::Part, format!("part {part}"))));
                outline.spans.extend((0..parts).map(|part| ((marks.end * part as u64).div_ceil(parts as u64), part)));
            }
            _ => (outline.sections, outline.by_value) = groups::find(marks.values, &outline.by, marks.zone, sources)?,
        }
        Ok(outline)
    }

    /// One section for all the text, which needs no scan.
    pub fn whole() -> Self {
        Self { by: By::Parts(1), sections: vec![Section::new(SectionKind::Part, "part 1")], ..Self::default() }
    }

    /// Adds a section for each source, also for one that has no text.
    fn add_files(&mut self, files: &[&[Stretch]], sources: &[Source]) {
        for Source { path, .. } in sources {
            self.sections.push(Section { source: Some(path.clone()), ..Section::new(SectionKind::File, path) });
        }
        for first in files.iter().map(|file| &file[0]) {
            self.sections[first.source].line = Some(first.line);
            self.spans.push((first.position, first.source));
        }
    }

    /// Adds a section that starts with the first of `stretches`.
    fn add(&mut self, kind: SectionKind, title: &str, stretches: &[Stretch], sources: &[Source]) {
        let Stretch { position, source, line, .. } = stretches[0];
        self.spans.push((position, self.sections.len()));
        self.sections.push(Section {
            source: Some(sources[source].path.clone()),
            line: Some(line),
            ..Section::new(kind, title)
        });
    }

    /// Adds a file's chapters, or the whole file if it has none, and returns how many it has.
    fn add_chapters(&mut self, file: &[Stretch], sources: &[Source]) -> usize {
        let is_table = sources[file[0].source].rows.is_some();
        let chapters::Chapters { starts, contents } = chapters::find(file, is_table);
        let Some(&first) = starts.keys().next() else {
            self.add(SectionKind::File, &sources[file[0].source].path, file, sources);
            return 0;
        };
        let front = (0..first).filter(|at| !contents.contains_key(at) || !contents.contains_key(&(at + 1)));
        let mut current = self.sections.len();
        if front.map(|at| file[at].prose).sum::<u64>() >= LONG_FRONT {
            self.add(SectionKind::FrontMatter, "front matter", file, sources);
        }
        let sections: FxHashMap<_, _> = starts.keys().copied().zip(self.sections.len()..).collect();
        let chapter_at = |start: usize| sections.get(&start).copied();
        for (at, stretch) in file.iter().enumerate() {
            if let (Some(chapter), Some(title)) = (chapter_at(at), starts.get(&at)) {
                self.add(SectionKind::Chapter, title, &file[at..], sources);
                current = chapter;
                continue;
            }
            // A contents entry counts with the chapter that it names, or every name would first appear on page one.
            // A volume's heading counts with the chapter below it.
            let owner = match contents.get(&at) {
                Some(named) => named.and_then(chapter_at),
                None => chapter_at(at + 1).filter(|_| stretch.prose == 0),
            };
            self.spans.push((stretch.position, owner.unwrap_or(current)));
            if owner.is_some() && stretch.prose > 0 {
                self.spans.push((stretch.heading_end, current));
            }
        }
        starts.len()
    }

    /// Joins chapters into blocks, afresh in each book. Front matter stays apart, so that blocks are 1–10, 11–20.
    fn join_chapters(&mut self, size: usize) {
        let is_chapter = |section: &Section| section.kind == SectionKind::Chapter;
        let has_books =
            self.sections.windows(2).any(|pair| pair[0].source == pair[1].source && pair.iter().all(is_chapter));
        let books =
            self.sections.chunk_by(|a, b| is_chapter(a) && is_chapter(b) && (!has_books || a.source == b.source));
        let sizes: Vec<_> = books.flat_map(|book| book.chunks(size)).map(<[_]>::len).collect();
        self.join(&sizes);
    }

    /// Replaces the sections with runs of them, of these sizes.
    fn join(&mut self, sizes: &[usize]) {
        let (old, mut run_of) = (std::mem::take(&mut self.sections), Vec::new());
        for &size in sizes {
            let run = &old[run_of.len()..][..size];
            run_of.resize(run_of.len() + size, self.sections.len());
            self.sections.push(match run {
                [first, .., last] => {
                    let title = format!("{} – {}", first.short_name(), last.short_name());
                    Section { kind: SectionKind::Run, title, ..first.clone() }
                }
                _ => run[0].clone(),
            });
        }
        for section in self.spans.iter_mut().map(|span| &mut span.1).chain(self.by_value.values_mut()) {
            *section = run_of[*section];
        }
    }

    /// The section of the text at `position`, in a row with this value.
    pub fn section_at(&self, position: u64, value: Option<&str>) -> usize {
        match self.by.column() {
            Some(_) => self.by_value.get(value.unwrap_or_default()).copied().unwrap_or(0),
            None => self.spans.get(self.span_at(position)).map_or(0, |span| span.1),
        }
    }

    fn span_at(&self, position: u64) -> usize {
        self.spans.partition_point(|span| span.0 <= position).saturating_sub(1)
    }

    /// Hands over a passage's tokens, section by section. Only equal parts can end within a passage.
    pub fn divide(&self, passage: &Passage, mut tokens: &[Token], mut take: impl FnMut(usize, &[Token])) {
        let position = |token: &Token| passage.position + token.range().start as u64;
        while let Some(start) = tokens.first().map(position) {
            let end = self.spans.get(self.span_at(start) + 1).map_or(u64::MAX, |next| next.0);
            let within;
            (within, tokens) = tokens.split_at(tokens.partition_point(|token| position(token) < end).max(1));
            take(self.section_at(start, passage.place.group.as_deref()), within);
        }
    }
}
