//! The zip container of EPUB, DOCX and xlsx, checked whole before any parser sees it.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Seek};

use quick_xml::events::Event;
use tempfile::SpooledTempFile;
use zip::ZipArchive;

use crate::error::{Error, Result};
use crate::input::bytes::{Bytes, read_error};
use crate::input::format::{self, Format, Unsupported};
use crate::input::limits;

/// A larger package is copied to a temporary file rather than to memory.
const IN_MEMORY: usize = 16 * 1024 * 1024;

pub(super) type Archive = ZipArchive<SpooledTempFile>;

pub(in crate::input) enum Package {
    Workbook(SpooledTempFile),
    Epub(SpooledTempFile),
    Docx(Archive),
}

impl Package {
    /// The package, or what the file is instead.
    pub fn open(name: &str, bytes: Bytes) -> Result<Result<Self, Unsupported>> {
        let refuse = |message: String| Error::invalid(name, None, message);
        let by_name = format::of_name(name);
        if let (Format::Unsupported(format::ARCHIVE), false) = (by_name, name.to_lowercase().ends_with(".epub.zip")) {
            return Ok(Err(format::ARCHIVE));
        }
        // A zip is read from its end, which a pipe does not allow.
        let mut file = tempfile::spooled_tempfile(IN_MEMORY);
        let size = io::copy(&mut bytes.take(limits::ARCHIVE.bytes as u64 + 1), &mut file);
        limits::ARCHIVE.check(size.map_err(|error| read_error(name, None, error))? as usize).map_err(refuse)?;
        let mut archive = ZipArchive::new(file).map_err(|error| refuse(damaged(error)))?;

        let has = |prefix: &str| archive.file_names_raw().any(|part| part.starts_with(prefix.as_bytes()));
        let (is_epub, is_docx) = (has("META-INF/container.xml"), has("word/document"));
        if !is_epub && !is_docx && !has("xl/workbook.xml") {
            return match by_name {
                Format::Zip => Err(refuse(damaged("its main part is missing"))),
                Format::Unsupported(kind) => Ok(Err(kind)),
                _ => Ok(Err(format::ARCHIVE)),
            };
        }
        check_parts(&mut archive, is_epub).map_err(refuse)?;
        if is_docx {
            return Ok(Ok(Self::Docx(archive)));
        }
        let mut file = archive.into_inner();
        file.rewind().map_err(Error::io(name))?;
        Ok(Ok(if is_epub { Self::Epub(file) } else { Self::Workbook(file) }))
    }
}

pub(in crate::input) fn damaged(cause: impl Display) -> String {
    format!("the document is truncated or damaged ({cause}); copy or save it again")
}

/// Unpacks every part once, as the parsers neither bound what they hold nor read on to the checksums.
fn check_parts(archive: &mut Archive, is_epub: bool) -> Result<(), String> {
    limits::ARCHIVE.check(archive.decompressed_size().map_or(0, |size| size.try_into().unwrap_or(usize::MAX)))?;
    let mut total = 0_usize;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let (name, size) = (part.name_raw(), part.size());
        let streams = !is_epub && (name.starts_with(b"xl/worksheets/") || name.starts_with(b"word/document"));
        total = total.saturating_add(size.try_into().unwrap_or(usize::MAX));
        limits::ARCHIVE.check(total)?;
        if !streams {
            limits::DOCUMENT.check(size as usize)?;
        }
        let is_index = [&b"styles.xml"[..], b"workbook.xml", b".rels"].iter().any(|end| name.ends_with(end));
        let most_tags = if is_index { limits::INDEX_TAGS } else { limits::TAGS };
        let mut part = BufReader::with_capacity(64 * 1024, part.take(size + 1));
        if is_epub {
            check_nesting(&mut part)?;
        }
        if count_tags(&mut part, streams)? > most_tags && !streams {
            return Err(format!("a part has more than the limit of {most_tags} tags; save it as plain text or CSV"));
        }
        if part.get_ref().limit() == 0 {
            return Err(damaged("a part is larger than it claims"));
        }
    }
    Ok(())
}

/// Reads `part` to its end. If it `streams`, its parser holds whatever stands between two tags.
fn count_tags(part: &mut impl BufRead, streams: bool) -> Result<usize, String> {
    let (mut run, mut tags) = (0, 0);
    while let chunk @ [_, ..] = part.fill_buf().map_err(damaged)? {
        let read = chunk.len();
        run = memchr::memrchr(b'<', chunk).map_or(run + read, |at| read - at);
        limits::RECORD.check(if streams { run } else { 0 })?;
        tags += memchr::memchr_iter(b'<', chunk).count();
        part.consume(read);
    }
    Ok(tags)
}

/// rbook follows a table of contents by recursion, which one that is deep enough would overflow.
fn check_nesting(part: &mut impl BufRead) -> Result<(), String> {
    let (mut parser, mut buffer, mut depth) = (quick_xml::Reader::from_reader(part), Vec::new(), 0_usize);
    (parser.config_mut().check_end_names, parser.config_mut().allow_unmatched_ends) = (false, true);
    parser.config_mut().allow_dangling_amp = true;
    let nests = |name: &str| matches!(name, "navPoint" | "pageTarget" | "li");
    loop {
        buffer.clear();
        match parser.read_event_into(&mut buffer) {
            Ok(Event::Start(tag)) if nests(tag.local_name().as_ref()) => depth += 1,
            Ok(Event::End(tag)) if nests(tag.local_name().as_ref()) => depth = depth.saturating_sub(1),
            Err(quick_xml::Error::Io(error)) => return Err(damaged(error)),
            // Pictures and fonts are no XML.
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
        limits::check_depth(depth)?;
    }
}
