//! EPUB: the pages in reading order, with the table of contents as their headings.

use std::io::{Read, Seek};

use rbook::Epub;
use rustc_hash::{FxHashMap, FxHashSet};

use super::html::{self, Outline};
use super::package::damaged;
use crate::error::{Error, Result};
use crate::input::bytes::Bytes;
use crate::input::context::Context;
use crate::input::decode::Decoder;
use crate::input::prose::Prose;
use crate::input::{encoding, limits};

pub(in crate::input) fn read(file: impl Read + Seek + 'static, context: &mut Context) -> Result<()> {
    let name = context.source.path.clone();
    let broken = |cause: &dyn std::fmt::Display| Error::invalid(&name, None, damaged(cause));
    let book = Epub::options().strict(false).skip_metadata(true).read(file).map_err(|error| broken(&error))?;

    // The levels of the contents' entries by page and anchor. The empty anchor is the top of the page.
    let mut contents: FxHashMap<usize, FxHashMap<String, u8>> = FxHashMap::default();
    let mut outline = Outline::default();
    let pages: FxHashMap<_, _> = book.manifest().iter().map(|page| (page.href().decode(), page.index())).collect();
    for entry in book.toc().contents().iter().flat_map(|root| root.flatten()) {
        let Some(href) = entry.href() else { continue };
        let Some(&page) = pages.get(&href.path().decode()) else { continue };
        let anchor = href.decode().split_once('#').map_or(String::new(), |(_, anchor)| anchor.to_owned());
        let level = entry.depth().clamp(1, 64) as u8;
        contents.entry(page).or_default().entry(anchor).or_insert(level);
        outline.depth = outline.depth.max(level);
    }

    let declared = context.declared_for_many();
    let (mut prose, mut seen) = (Prose::new(context.wrap, context.sink), FxHashSet::default());
    for entry in book.spine().iter() {
        let page = entry.manifest_entry().ok_or_else(|| broken(&format_args!("{} is missing", entry.idref())))?;
        let path = page.href().decode();
        if !seen.insert(path.clone()) {
            continue;
        }
        outline.anchors = contents.remove(&page.index()).unwrap_or_default();
        outline.reach("");
        // The navigation page only repeats the headings.
        if page.media_type().starts_with("image/") || page.properties().has_property("nav") {
            continue;
        }
        let part = format!("{name}, {}", path.trim_start_matches('/'));
        let packed = page.read_bytes().map_err(|error| broken(&error))?;
        if encoding::is_binary(&packed, None) {
            return Err(Error::invalid(part, None, "this page is encrypted, as by DRM; use a copy that is not"));
        }
        let mut text = Decoder::new(&part, Bytes::open(&part, &packed[..])?, declared)?;
        html::extract(&text.read_all(limits::DOCUMENT)?, &mut outline, &mut |text, level| prose.add(text, level))?;
        context.source.invalid_sequences += text.invalid_sequences;
        if text.encoding() != "UTF-8" {
            context.source.encoding = text.encoding();
        }
    }
    if seen.is_empty() {
        return Err(broken(&"it lists no pages"));
    }
    prose.finish()
}
