//! Bounds on what is held in memory or unpacked, and the refusals that formats share. Text that streams has no bound.

use std::fmt::Display;

const MB: usize = 1024 * 1024;

/// A bound in bytes.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub bytes: usize,
    subject: &'static str,
    advice: &'static str,
}

pub(super) const RECORD: Limit = Limit {
    bytes: 32 * MB,
    subject: "a row, record or paragraph",
    advice: "check that the file is what its name says",
};
pub(super) const DOCUMENT: Limit = Limit {
    bytes: 128 * MB,
    subject: "a page, JSON document or part of a document",
    advice: "split it, or save it as plain text, CSV or JSON Lines",
};
pub(super) const ARCHIVE: Limit =
    Limit { bytes: 1024 * MB, subject: "the unpacked document", advice: "split it, or save it as plain text or CSV" };
pub(super) const LIST: Limit =
    Limit { bytes: 64 * MB, subject: "the list", advice: "is it a text rather than a list?" };
pub(super) const FIELD_NAME: Limit =
    Limit { bytes: 4096, subject: "a field's name", advice: "keep texts in values, not in keys" };
/// As much as zstd itself grants by default.
pub(super) const ZSTD_WINDOW: Limit =
    Limit { bytes: 128 * MB, subject: "its zstd window", advice: "unpack it with zstd first, which will say how" };

/// In an xls or OpenDocument workbook, which is held whole, at 32 bytes or more a cell, blank or not.
pub(super) const HELD_CELLS: usize = 20_000_000;
/// The glyphs, paths and images on a page of a PDF. A page of text has a few thousand, and a map far more.
#[cfg(feature = "pdf")]
pub(super) const PAGE_MARKS: usize = 2_000_000;
pub(super) const LIST_ENTRIES: usize = 5_000_000;
/// As many as a worksheet has.
pub(super) const COLUMNS: usize = 16_384;
/// In a part of a workbook that is held whole, where the five bytes of an empty element cost many more in memory.
pub(super) const TAGS: usize = 10_000_000;
/// The same for its styles and its indexes, whose elements cost more still.
pub(super) const INDEX_TAGS: usize = 1_000_000;
pub(super) const XML_DEPTH: usize = 1000;
pub(super) const COMPRESSION_LAYERS: usize = 4;

impl Limit {
    /// The refusal, if `size` is past the bound.
    #[inline]
    pub fn check(self, size: usize) -> Result<(), String> {
        if size <= self.bytes { Ok(()) } else { Err(self.refusal()) }
    }

    fn refusal(self) -> String {
        let size = if self.bytes < MB { format!("{} bytes", self.bytes) } else { format!("{} MB", self.bytes / MB) };
        format!("{} is larger than the limit of {size}; {}", self.subject, self.advice)
    }
}

pub(super) fn check_depth(depth: usize) -> Result<(), String> {
    if depth <= XML_DEPTH {
        return Ok(());
    }
    Err(format!("elements are nested deeper than the limit of {XML_DEPTH}; save the document again"))
}

pub(super) const LOCKED: &str = "the file is locked; open it with its password, and save a copy without one";

pub(super) fn too_many_cells() -> String {
    format!("the sheets span more than the limit of {HELD_CELLS} cells; save the workbook as .xlsx or CSV")
}

/// The refusal of a document whose parser has failed.
pub(super) fn damaged(cause: impl Display) -> String {
    format!("the document is truncated or damaged ({cause}); copy or save it again")
}
