//! The containers of EPUB, DOCX and workbooks. A zip is checked whole before any parser sees it.

use std::io::{self, BufRead, BufReader, Read, Seek, Write};

use quick_xml::events::Event;
use tempfile::SpooledTempFile;
use zip::ZipArchive;

use crate::error::{Error, Result};
use crate::input::bytes::{Bytes, read_error};
use crate::input::format::{self, Format, Unsupported};
use crate::input::limits::{self, damaged};
use crate::input::spreadsheet::{Kind, Workbook};

/// A larger package is copied to a temporary file rather than to memory.
const IN_MEMORY: usize = 16 * 1024 * 1024;
const ODS_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

pub(super) type Archive = ZipArchive<SpooledTempFile>;

pub(in crate::input) enum Package {
    Workbook(Workbook),
    Epub(SpooledTempFile),
    Docx(Archive),
}

impl Package {
    /// The package, or what the file is instead.
    pub fn open(name: &str, bytes: Bytes) -> Result<Result<Self, Unsupported>> {
        let refuse = |message: String| Error::invalid(name, None, message);
        let by_name = format::of_name(name);
        if by_name == Format::Unsupported(format::ARCHIVE) && !name.to_lowercase().ends_with(".epub.zip") {
            return Ok(Err(format::ARCHIVE));
        }
        let is_compound = bytes.head().starts_with(format::COMPOUND_SIGNATURE);
        let mut file = seekable(name, bytes)?;
        if is_compound {
            return Self::open_compound(name, by_name, file);
        }
        mend_count(&mut file).map_err(Error::io(name))?;
        let mut archive = ZipArchive::new(file).map_err(|error| refuse(damaged(error)))?;
        let workbook = workbook_kind(&mut archive);
        let (is_epub, is_docx) = (has_part(&archive, "META-INF/container.xml"), has_part(&archive, "word/document"));
        if !is_epub && !is_docx && workbook.is_none() {
            return match by_name {
                Format::Zip | Format::Workbook => Err(refuse(damaged("its main part is missing"))),
                Format::Unsupported(kind) => Ok(Err(kind)),
                _ => Ok(Err(format::ARCHIVE)),
            };
        }
        check_parts(&mut archive, is_epub).map_err(refuse)?;
        if is_docx {
            return Ok(Ok(Self::Docx(archive)));
        }
        file = archive.into_inner();
        file.rewind().map_err(Error::io(name))?;
        Ok(Ok(match workbook.filter(|_| !is_epub) {
            Some(kind) => Self::Workbook(Workbook::open(name, kind, file)?),
            None => Self::Epub(file),
        }))
    }

    fn open_compound(name: &str, by_name: Format, file: SpooledTempFile) -> Result<Result<Self, Unsupported>> {
        let compound = match cfb::CompoundFile::open(file) {
            Ok(compound) => compound,
            Err(error) if by_name == Format::Workbook => return Err(Error::invalid(name, None, damaged(error))),
            Err(_) => return Ok(Err(format::OFFICE)),
        };
        if !compound.is_stream("Workbook") && !compound.is_stream("Book") {
            return Ok(Err(format::OFFICE));
        }
        let mut file = compound.into_inner();
        let size = file.seek(io::SeekFrom::End(0)).map_err(Error::io(name))?;
        limits::DOCUMENT.check(size as usize).map_err(|refusal| Error::invalid(name, None, refusal))?;
        file.rewind().map_err(Error::io(name))?;
        Ok(Ok(Self::Workbook(Workbook::open(name, Kind::Xls, file)?)))
    }
}

/// A package is read from its end, which a pipe does not allow.
fn seekable(name: &str, bytes: Bytes) -> Result<SpooledTempFile> {
    let mut file = tempfile::spooled_tempfile(IN_MEMORY);
    let size = io::copy(&mut bytes.take(limits::ARCHIVE.bytes as u64 + 1), &mut file);
    let size = size.map_err(|error| read_error(name, None, error))?;
    limits::ARCHIVE.check(size as usize).map_err(|refusal| Error::invalid(name, None, refusal))?;
    Ok(file)
}

/// Some EPUB makers write twice the number of parts into the zip's last record, in the field that is meant for an
/// archive on several disks. Readers ignore it, and the zip crate would refuse the book.
fn mend_count(file: &mut SpooledTempFile) -> io::Result<()> {
    let mut record = [0; 22];
    let Ok(start) = file.seek(io::SeekFrom::End(-(record.len() as i64))) else { return Ok(()) };
    file.read_exact(&mut record)?;
    if record.starts_with(b"PK\x05\x06\0\0\0\0") {
        record.copy_within(10..12, 8);
        file.seek(io::SeekFrom::Start(start))?;
        file.write_all(&record)?;
    }
    Ok(())
}

fn has_part(archive: &Archive, prefix: &str) -> bool {
    archive.file_names_raw().any(|part| part.starts_with(prefix.as_bytes()))
}

fn workbook_kind(archive: &mut Archive) -> Option<Kind> {
    if has_part(archive, "xl/workbook.xml") {
        return Some(Kind::Xlsx);
    }
    if has_part(archive, "xl/workbook.bin") {
        return Some(Kind::Xlsb);
    }
    let mut media_type = [0; ODS_TYPE.len()];
    archive.by_name("mimetype").ok()?.read_exact(&mut media_type).ok()?;
    (media_type == ODS_TYPE).then_some(Kind::Ods)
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
