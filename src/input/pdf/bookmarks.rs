//! A PDF's bookmarks, and the lines that they make headings.

use hayro_interpret::TransformExt;
use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::hayro_syntax::object::{self, Array, Dict, MaybeRef, Object, ObjectIdentifier};
use hayro_interpret::kurbo::Point;
use rustc_hash::{FxHashMap, FxHashSet};

use super::page::{Heading, Line, Page};
use crate::fold;

/// More than any book has. It also ends a walk through a tree that leads back into itself.
const MOST_NODES: usize = 100_000;
/// A title is looked for in so many lines of its page.
const MOST_LINES: usize = 300;

pub(super) struct Bookmark {
    title: String,
    level: u8,
    /// From 0.
    page: usize,
    /// How far down the page it points.
    depth: f32,
}

pub(super) fn read(pdf: &Pdf) -> Vec<Bookmark> {
    let catalog = pdf.xref().get::<Dict>(pdf.xref().root_id()).unwrap_or_default();
    let targets = Targets::new(pdf, &catalog);
    let first = catalog.get::<Dict>("Outlines").and_then(|root| root.get::<Dict>("First"));
    let mut pending: Vec<_> = first.map(|item| (item, 1_u8)).into_iter().collect();
    let (mut bookmarks, mut seen) = (Vec::new(), FxHashSet::default());
    while let Some((item, level)) = pending.pop() {
        if seen.len() == MOST_NODES || !seen.insert(item.obj_id()) {
            continue;
        }
        pending.extend(item.get::<Dict>("Next").map(|next| (next, level)));
        pending.extend(item.get::<Dict>("First").map(|child| (child, level.saturating_add(1))));
        if let Some((page, depth)) = targets.of(&item) {
            let title = item.get::<object::String>("Title");
            let title = title.as_ref().map(object::String::as_bytes).unwrap_or_default();
            // A title is in UTF-16 or UTF-8 after a BOM, and otherwise in about this.
            let title = encoding_rs::WINDOWS_1252.decode(title).0.into_owned();
            bookmarks.push(Bookmark { title, level, page, depth });
        }
    }
    bookmarks
}

/// What it takes to follow a bookmark.
struct Targets<'a> {
    pdf: &'a Pdf,
    pages: FxHashMap<ObjectIdentifier, usize>,
    named: FxHashMap<Vec<u8>, Object<'a>>,
    /// Where files before PDF 1.2 keep their named targets.
    old_names: Dict<'a>,
}

impl<'a> Targets<'a> {
    fn new(pdf: &'a Pdf, catalog: &Dict<'a>) -> Self {
        let pages = pdf.pages().iter().enumerate().filter_map(|(index, page)| Some((page.raw().obj_id()?, index)));
        let mut named = FxHashMap::default();
        let mut nodes: Vec<Dict> =
            catalog.get::<Dict>("Names").and_then(|names| names.get("Dests")).into_iter().collect();
        let mut seen = FxHashSet::default();
        while let Some(node) = nodes.pop() {
            if seen.len() == MOST_NODES || !seen.insert(node.obj_id()) {
                continue;
            }
            nodes.extend(node.get::<Array>("Kids").unwrap_or_default().filter_iter::<Dict>());
            let mut pairs = node.get::<Array>("Names").unwrap_or_default().flex_iter();
            while let (Some(name), Some(target)) = (pairs.next::<object::String>(), pairs.next::<Object>()) {
                named.insert(name.as_bytes().to_vec(), target);
            }
        }
        Self { pdf, pages: pages.collect(), named, old_names: catalog.get("Dests").unwrap_or_default() }
    }

    /// The page that `item` points to, and how far down.
    fn of(&self, item: &Dict<'a>) -> Option<(usize, f32)> {
        let target = match item.get::<Object>("Dest").or_else(|| item.get::<Dict>("A")?.get("D"))? {
            Object::String(name) => self.named.get(name.as_bytes())?.clone(),
            Object::Name(name) => self.old_names.get(name)?,
            direct => direct,
        };
        let target = match target {
            Object::Dict(wrapped) => wrapped.get::<Array>("D")?,
            direct => direct.into_array()?,
        };
        let fields: Vec<_> = target.raw_iter().take(4).collect();
        let MaybeRef::Ref(page) = fields.first()? else { return None };
        let index = *self.pages.get(&(*page).into())?;
        // The top comes last in [page /FitH top], and after the left in [page /XYZ left top zoom].
        let depth = match &fields[1..] {
            [.., MaybeRef::NotRef(Object::Number(top))] => {
                (self.pdf.pages()[index].initial_transform(true).to_kurbo() * Point::new(0.0, top.as_f64())).y as f32
            }
            _ => 0.0,
        };
        Some((index, depth))
    }
}

pub(super) fn mark_headings(bookmarks: &[Bookmark], pages: &mut [Page]) {
    for bookmark in bookmarks {
        let Some(page) = pages.get_mut(bookmark.page) else { continue };
        let shown = page.lines.len().min(MOST_LINES);
        let lines = &mut page.lines[..shown];
        let title = key(&bookmark.title);
        // Some programs make a bookmark of each page's number, and Word of its anchors, such as OLE_LINK3.
        let is_anchor = bookmark.title.is_ascii() && bookmark.title.contains('_');
        let is_named = title.contains(|c: char| c.is_alphabetic()) && !is_anchor;
        let Some(first) = titled(lines, &title, bookmark).or_else(|| pointed(lines, bookmark).filter(|_| is_named))
        else {
            continue;
        };
        lines[first].heading.get_or_insert(Heading::Starts(bookmark.level));
        let mut rest = title.strip_prefix(&key(&lines[first].text)).unwrap_or_default();
        for line in &mut lines[first + 1..] {
            match rest.strip_prefix(&key(&line.text)) {
                Some(after) if after.len() < rest.len() && line.heading.is_none() => rest = after,
                _ => break,
            }
            line.heading = Some(Heading::Continues);
        }
    }
}

/// The line that spells the title or its start. A running head may too, so the largest wins, and then the nearest.
fn titled(lines: &[Line], title: &str, bookmark: &Bookmark) -> Option<usize> {
    let spells_title = |line: &Line| {
        let text = key(&line.text);
        let (shorter, longer) = (text.len().min(title.len()), text.len().max(title.len()));
        // Either may have a number that the other lacks.
        let overlaps = title.contains(&text) || text.contains(title);
        shorter > 0 && ((overlaps && shorter * 2 >= longer) || (title.starts_with(&text) && !text.is_ascii()))
    };
    let distance = |line: &Line| (line.depth - bookmark.depth).abs();
    let matching = lines.iter().enumerate().filter(|(_, line)| spells_title(line));
    let best = matching.min_by(|(_, a), (_, b)| b.size.total_cmp(&a.size).then(distance(a).total_cmp(&distance(b))));
    best.map(|(index, _)| index)
}

/// The largest of the first lines from where the bookmark points, as the very first may be a running head.
fn pointed(lines: &[Line], bookmark: &Bookmark) -> Option<usize> {
    let mut below: Vec<_> = (0..lines.len()).filter(|&index| lines[index].depth >= bookmark.depth).collect();
    below.sort_by(|&a, &b| lines[a].depth.total_cmp(&lines[b].depth));
    below.into_iter().take(3).min_by(|&a, &b| lines[b].size.total_cmp(&lines[a].size))
}

fn key(text: &str) -> String {
    text.chars().filter(|&c| fold::is_wordlike(c)).map(fold::fold).collect()
}
