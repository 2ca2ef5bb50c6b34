//! What kind of file this is, from its first bytes and its name.

use std::sync::LazyLock;

use encoding_rs::Encoding;
use regex::Regex;

use super::encoding;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    /// A `.txt`, which is a table only if a column is asked for.
    Text,
    /// Text whose name says nothing, such as standard input.
    Unnamed,
    Markdown,
    /// With the separator that its name suggests.
    Delimited(u8),
    Json,
    Html,
    Subtitles,
    /// EPUB, DOCX or xlsx, as its parts will tell.
    Zip,
    Unsupported(Unsupported),
}

/// A kind of file that is never counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unsupported {
    pub what: &'static str,
    pub advice: &'static str,
}

const fn kind(what: &'static str, advice: &'static str) -> Unsupported {
    Unsupported { what, advice }
}

pub(super) const ARCHIVE: Unsupported = kind("an archive", "unpack it, and name the files or their folder");
pub(super) const OFFICE: Unsupported = kind(
    "an old, password-protected or other office format",
    "save it as .docx, .xlsx or plain text, with no password",
);
const PDF: Unsupported = kind("a PDF", "export its text first, as with pdftotext");
const IMAGE: Unsupported = kind("an image", "turn it into text with OCR first");
const EBOOK: Unsupported = kind("an e-book other than EPUB", "convert it to EPUB or plain text first");
const MARKUP: Unsupported = kind("code or markup", "convert it to plain text, or rename it to .txt to count all of it");
const BINARY: Unsupported = kind("a binary file", "save its text as .txt, .csv, .xlsx, .docx or .epub");

const SIGNATURES: [(usize, &[u8], Unsupported); 12] = [
    (0, b"%PDF-", PDF),
    (0, b"\xD0\xCF\x11\xE0\xA1\xB1", OFFICE),
    (0, b"{\\rtf", OFFICE),
    (0, b"\x89PNG\r\n", IMAGE),
    (0, b"\xFF\xD8\xFF", IMAGE),
    (0, b"GIF89a", IMAGE),
    (0, b"Rar!\x1A", ARCHIVE),
    (0, b"7z\xBC\xAF\x27\x1C", ARCHIVE),
    (0, b"\xFD7zXZ\0", ARCHIVE),
    (4, b"1AY&SY", ARCHIVE),
    (257, b"ustar\0", ARCHIVE),
    (257, b"ustar  \0", ARCHIVE),
];

const COMPRESSED: [&str; 4] = ["gz", "gzip", "zst", "zstd"];

/// The bytes outrank the name, as files are often misnamed. `head` is already decompressed.
pub(super) fn of(name: &str, head: &[u8], named: Option<&'static Encoding>) -> Format {
    if head.starts_with(b"PK\x03\x04") {
        return Format::Zip;
    }
    let signed = SIGNATURES.iter().find(|(at, magic, _)| head.get(*at..).is_some_and(|head| head.starts_with(magic)));
    match (signed, of_name(name)) {
        (Some(&(.., kind)), _) => Format::Unsupported(kind),
        (None, format @ (Format::Zip | Format::Unsupported(_))) => format,
        (None, _) if encoding::is_binary(head, named) => Format::Unsupported(BINARY),
        (None, format) => format,
    }
}

/// Whether the name ends as a compressed file's does.
pub(super) fn is_named_compressed(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, last)| COMPRESSED.iter().any(|other| last.eq_ignore_ascii_case(other)))
}

pub(super) fn of_name(name: &str) -> Format {
    let name = name.rsplit(std::path::is_separator).next().unwrap_or(name).to_ascii_lowercase();
    let extensions = name.split_once('.').map_or("", |(_, extensions)| extensions);
    match extensions.rsplit('.').find(|extension| !COMPRESSED.contains(extension)).unwrap_or("") {
        "txt" => Format::Text,
        "md" | "markdown" => Format::Markdown,
        "csv" => Format::Delimited(b','),
        "tsv" | "tab" => Format::Delimited(b'\t'),
        "json" | "jsonl" | "ndjson" => Format::Json,
        "html" | "htm" | "xhtml" | "shtml" => Format::Html,
        "srt" | "vtt" => Format::Subtitles,
        "epub" | "docx" | "xlsx" | "xlsm" => Format::Zip,
        "pdf" => Format::Unsupported(PDF),
        "doc" | "xls" | "xlsb" | "ppt" | "pptx" | "rtf" | "wps" | "et" | "odt" | "ods" => Format::Unsupported(OFFICE),
        "png" | "jpg" | "jpeg" | "gif" | "webp" | "bmp" | "tif" | "tiff" | "svg" => Format::Unsupported(IMAGE),
        "mobi" | "azw" | "azw3" | "chm" | "caj" | "djvu" => Format::Unsupported(EBOOK),
        "zip" | "rar" | "7z" | "tar" | "tgz" | "xz" | "bz2" => Format::Unsupported(ARCHIVE),
        "xml" | "css" | "js" | "mht" | "mhtml" | "ass" | "ssa" => Format::Unsupported(MARKUP),
        "exe" | "mp3" | "mp4" | "wav" | "ttf" | "otf" | "parquet" | "sqlite" => Format::Unsupported(BINARY),
        _ => Format::Unnamed,
    }
}

/// The format of a text with no telling name, from how it opens.
pub(super) fn of_opening(text: &str) -> Format {
    static HTML: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i-u)\A(<\?xml[ -~]*\?>\s*)?<(!doctype html|html[\s>])"));
    static SUBTITLES: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?-u)\A(WEBVTT\b|\d+ *\n\d+:\d\d:\d\d[,.]\d+ *-->)"));
    let text = text.trim_start();
    match text.as_bytes() {
        [b'<', ..] if HTML.is_match(text) => Format::Html,
        [b'W' | b'0'..=b'9', ..] if SUBTITLES.is_match(text) => Format::Subtitles,
        _ => Format::Text,
    }
}

pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the patterns are valid")
}
