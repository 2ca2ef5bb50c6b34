//! Takes off running heads, page numbers and watermarks: what recurs in one place from page to page.

use std::sync::LazyLock;

use regex::Regex;

use super::page::{Line, Page};
use crate::input::format::pattern;

/// Heads and feet stand within this share of the page's height from its edge, and have at most so many lines.
const MARGIN: f32 = 0.2;
const MOST_LINES: usize = 6;
/// A head recurs within so many pages, even one that names a short chapter on every other page.
const NEARBY_PAGES: usize = 6;
/// A line that happens to open two pages is text.
const LEAST_RECURRENCES: usize = 2;
/// A line that is so much larger than the text is a title, such as 第3章, unless it recurs word for word.
const TITLE_SIZE: f32 = 1.15;

static PAGE_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[-—–·第\s]*([0-9０-９]{1,4}|[ivxIVX]{1,6})([\s页頁/,，共]+[0-9]{1,4})?[-—–·页頁\s]*$"));
/// A number, which is a page's only if it is short and stands alone.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9０-９]+([,.][0-9]+)*"));

/// A line that may be furniture.
struct Candidate<'a> {
    index: usize,
    line: &'a Line,
    /// Its text without spaces and page numbers.
    key: String,
}

/// A page's candidates. Those of the head and the foot are in order from the edge inward.
struct Edges<'a> {
    head: Vec<Candidate<'a>>,
    foot: Vec<Candidate<'a>>,
    slanted: Vec<Candidate<'a>>,
}

pub(super) fn remove(pages: &mut [Page]) {
    let edges: Vec<_> = pages.iter().map(Edges::of).collect();
    let found: Vec<_> = (0..pages.len()).map(|at| find(&edges, at, usual_size(&pages[at]))).collect();
    for (page, mut indices) in pages.iter_mut().zip(found) {
        indices.sort_unstable();
        let lines = std::mem::take(&mut page.lines).into_iter().enumerate();
        page.lines = lines.filter(|(index, _)| indices.binary_search(index).is_err()).map(|(_, line)| line).collect();
    }
}

/// The indices of the furniture on the page `at`.
fn find(edges: &[Edges], at: usize, usual_size: f32) -> Vec<usize> {
    let nearby = at.saturating_sub(NEARBY_PAGES)..edges.len().min(at + NEARBY_PAGES + 1);
    let needed = LEAST_RECURRENCES.min(edges.len() - 1).max(1);
    let recurs = |it: &Candidate| {
        let is_title = it.line.size > usual_size * TITLE_SIZE;
        let is_twin = |other: &Candidate| {
            let is_level = (other.line.depth - it.line.depth).abs() < it.line.size;
            other.key == it.key
                && is_level
                && other.line.is_like(it.line)
                && (!is_title || other.line.text == it.line.text)
        };
        nearby.clone().filter(|&other| other != at && edges[other].all().any(is_twin)).count() >= needed
    };
    let is_number = |it: &Candidate| it.line.size <= usual_size * TITLE_SIZE && PAGE_NUMBER.is_match(&it.line.text);
    let mut found: Vec<_> = edges[at].slanted.iter().filter(|it| recurs(it)).map(|it| it.index).collect();
    for (side, is_foot) in [(&edges[at].head, false), (&edges[at].foot, true)] {
        // The first line of text ends the search, except beside it.
        let mut text_depth = None;
        for (nth, it) in side.iter().enumerate() {
            if text_depth.is_some_and(|depth: f32| (depth - it.line.depth).abs() > it.line.size) {
                break;
            }
            // A table's header recurs too.
            let may_be = it.line.cell.is_none() && it.line.heading.is_none();
            if may_be && (recurs(it) || (nth == 0 && is_foot && is_number(it))) {
                found.push(it.index);
            } else {
                text_depth.get_or_insert(it.line.depth);
            }
        }
    }
    found
}

/// The size of the line that holds the page's middle character, by size.
fn usual_size(page: &Page) -> f32 {
    let mut lines: Vec<_> = page.lines.iter().collect();
    lines.sort_unstable_by(|a, b| a.size.total_cmp(&b.size));
    let mut ahead = lines.iter().map(|line| line.text.len()).sum::<usize>() / 2;
    for line in lines {
        if line.text.len() > ahead {
            return line.size;
        }
        ahead -= line.text.len();
    }
    0.0
}

impl<'a> Edges<'a> {
    fn of(page: &'a Page) -> Self {
        let candidate = |(index, line): (usize, &'a Line)| Candidate { index, line, key: key(&line.text) };
        let slanted = page.lines.iter().enumerate().filter(|(_, line)| line.angle % 90 != 0);
        let mut level: Vec<_> = page.lines.iter().enumerate().filter(|(_, line)| line.angle == 0).collect();
        level.sort_by(|a, b| a.1.depth.total_cmp(&b.1.depth));
        let head = level.iter().take(MOST_LINES).filter(|(_, line)| line.depth < page.height * MARGIN);
        let foot = level.iter().rev().take(MOST_LINES).filter(|(_, line)| line.depth > page.height * (1.0 - MARGIN));
        Self {
            head: head.copied().map(candidate).collect(),
            foot: foot.copied().map(candidate).collect(),
            // A watermark may be tiled over the page.
            slanted: slanted.take(MOST_LINES * MOST_LINES).map(candidate).collect(),
        }
    }

    fn all(&self) -> impl Iterator<Item = &Candidate<'a>> {
        self.head.iter().chain(&self.foot).chain(&self.slanted)
    }
}

fn key(text: &str) -> String {
    if PAGE_NUMBER.is_match(text) {
        return "#".to_owned();
    }
    let masked = NUMBER.replace_all(text, |found: &regex::Captures| {
        let is_page = found.get(1).is_none() && found[0].chars().count() <= 4;
        if is_page { "#" } else { &found[0] }.to_owned()
    });
    masked.replace(char::is_whitespace, "")
}
