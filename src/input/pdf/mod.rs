//! PDF: the paragraphs that a reader sees, without running heads and page numbers.
//!
//! A PDF holds only glyphs and their places. They become lines, and the lines paragraphs, by their geometry.

mod bookmarks;
mod canvas;
mod furniture;
mod lines;
mod margins;
mod page;
mod paired_bytes;
mod paragraphs;
mod parse;
mod streams;

use std::io::Read;

use self::page::Page;
use super::bytes::{Bytes, read_error};
use super::context::Context;
use super::limits;
use crate::error::Result;
use crate::notice::Remark;
use crate::text::{Locator, Place};

/// With fewer than one page of text to so many pictures, the text is a cover or an advertisement in a scanned book.
const SCANS_PER_PAGE: usize = 10;

pub(super) fn read(bytes: Bytes, context: &mut Context) -> Result<()> {
    let mut file = Vec::new();
    let size = bytes.take(limits::ARCHIVE.bytes as u64 + 1).read_to_end(&mut file);
    let size = size.map_err(|error| read_error(&context.name(), None, error))?;
    limits::ARCHIVE.check(size).map_err(|refusal| context.invalid(None, refusal))?;

    let parse::Document { mut pages, bookmarks } = parse::run(file, context)?;
    bookmarks::mark_headings(&bookmarks, &mut pages);
    furniture::remove(&mut pages);
    check_pages(&pages, context)?;
    let mut line = 1;
    for paragraph in paragraphs::of(&pages) {
        let locator = Some(Locator::Page(paragraph.page));
        let place = Place { line, heading: paragraph.heading, locator, ..Place::default() };
        context.sink.push(&paragraph.text, place, &paragraph.page_ends)?;
        line += 1 + paragraph.page_ends.len() as u64;
    }
    Ok(())
}

/// Refuses a file that is mostly unreadable, and remarks on such pages in any other.
fn check_pages(pages: &[Page], context: &mut Context) -> Result<()> {
    let numbers = |wanted: fn(&Page) -> bool| -> Vec<u32> {
        (1..).zip(pages).filter(|(_, page)| wanted(page)).map(|(number, _)| number).collect()
    };
    let (scanned, undecodable) = (numbers(Page::is_scanned), numbers(Page::is_undecodable));
    let sound = numbers(|page| !page.lines.is_empty() && !page.is_mostly_undecodable()).len();
    if numbers(Page::is_mostly_undecodable).len() > sound {
        let cause = "its fonts do not say which characters they draw, or its pages are damaged";
        return Err(context.invalid(None, format!("this PDF cannot be decoded, as {cause}; run it through OCR")));
    }
    if scanned.len() > sound * SCANS_PER_PAGE {
        return Err(context.invalid(None, "this PDF is scanned, so its pages are pictures; run it through OCR"));
    }
    if !scanned.is_empty() {
        context.remark(Remark::ScannedPages { pages: scanned });
    }
    if !undecodable.is_empty() {
        context.remark(Remark::UndecodablePages { pages: undecodable });
    }
    Ok(())
}
