//! EPUB: the pages in reading order, with the table of contents as their headings.

use std::io::{Read, Seek};

use rbook::Epub;
use rbook::epub::manifest::EpubManifestEntry;
use rustc_hash::{FxHashMap, FxHashSet};

use super::html::{self, Outline};
use crate::error::{Error, Result};
use crate::input::bytes::Bytes;
use crate::input::context::Context;
use crate::input::decode::Decoder;
use crate::input::format;
use crate::input::limits::{self, damaged};
use crate::input::prose::Prose;

/// Deeper entries share this level, which leaves room for a page's own headings below it.
const DEEPEST_LEVEL: usize = 64;
/// A picture's fallback may be another picture, or lead round in a circle.
const MOST_FALLBACKS: usize = 8;

pub(in crate::input) fn read(file: impl Read + Seek + 'static, context: &mut Context) -> Result<()> {
    let name = context.name();
    let broken = |cause: &dyn std::fmt::Display| Error::invalid(&name, None, damaged(cause));
    let book = Epub::options().strict(false).skip_metadata(true).read(file).map_err(|error| broken(&error))?;
    let mut contents = Contents::of(&book);
    let mut outline = Outline { depth: contents.depth, ..Outline::default() };
    let declared = context.declared_for_many();
    let (mut prose, mut seen) = (Prose::new(context.wrap, context.sink), FxHashSet::default());
    for entry in book.spine().iter() {
        let listed = entry.manifest_entry().ok_or_else(|| broken(&format_args!("{} is missing", entry.idref())))?;
        if !seen.insert(listed.href().decode()) {
            continue;
        }
        outline.anchors = contents.levels.remove(&listed.index()).unwrap_or_default();
        outline.reach("");
        outline.lists_contents = listed.properties().has_property("nav") || contents.page == Some(listed.index());
        let Some(page) = readable(listed) else { continue };
        let part = format!("{name}, {}", page.href().decode().trim_start_matches('/'));
        let packed = page.read_bytes().map_err(|error| broken(&error))?;
        if format::is_binary(&packed, None) {
            return Err(Error::invalid(part, None, "this page is encrypted, as by DRM; use a copy that is not"));
        }
        let mut text = Decoder::new(&part, Bytes::open(&part, &packed[..])?, declared);
        html::extract(&text.read_all(limits::DOCUMENT)?, &mut outline, &mut |text, level| prose.add(text, level))?;
        context.file.source.invalid_sequences += text.invalid_sequences();
        if text.encoding() != encoding_rs::UTF_8 {
            context.file.source.encoding = text.encoding().name();
        }
    }
    if seen.is_empty() {
        return Err(broken(&"it lists no pages"));
    }
    prose.finish()
}

/// The page itself, or the text that stands in for it if it is a picture. An SVG holds its text.
fn readable(page: EpubManifestEntry) -> Option<EpubManifestEntry> {
    let is_text =
        |page: &EpubManifestEntry| !page.media_type().starts_with("image/") || page.media_type().contains("svg");
    std::iter::successors(Some(page), EpubManifestEntry::fallback).take(MOST_FALLBACKS).find(is_text)
}

/// The table of contents. Pages are known by their index in the manifest.
#[derive(Default)]
struct Contents {
    /// The levels of its entries by page and anchor. The empty anchor is the top of the page.
    levels: FxHashMap<usize, FxHashMap<String, u8>>,
    depth: u8,
    /// The page that shows it, by the book's guide.
    page: Option<usize>,
}

impl Contents {
    fn of(book: &Epub) -> Self {
        let pages: FxHashMap<_, _> = book.manifest().iter().map(|page| (page.href().decode(), page.index())).collect();
        let mut contents = Self::default();
        for entry in book.toc().contents().iter().flat_map(|root| root.flatten()) {
            let Some(href) = entry.href() else { continue };
            let Some(&page) = pages.get(&href.path().decode()) else { continue };
            let anchor = href.decode().split_once('#').map_or(String::new(), |(_, anchor)| anchor.to_owned());
            let level = entry.depth().clamp(1, DEEPEST_LEVEL) as u8;
            contents.levels.entry(page).or_default().entry(anchor).or_insert(level);
            contents.depth = contents.depth.max(level);
        }
        let shown =
            book.toc().landmarks().and_then(|root| root.flatten().find(|it| it.kind_raw() == Some("toc"))?.href());
        contents.page = shown.and_then(|href| pages.get(&href.path().decode()).copied());
        contents
    }
}
