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
    /// SRT or WebVTT.
    Cues,
    Ass,
    Lyrics,
    Danmaku,
    /// EPUB, DOCX or a workbook, as its parts will tell.
    Zip,
    /// What a workbook's name promises. Its bytes tell the kind.
    Workbook,
    /// The container of xls, of old Word, and of any Office file with a password.
    Compound,
    #[cfg(feature = "pdf")]
    Pdf,
    /// It is named as a text, and its bytes are none.
    Undecodable,
    Unsupported(Unsupported),
}

impl Format {
    /// Whether extracting its text again would take much longer than reading a copy of that.
    pub fn is_costly(self) -> bool {
        matches!(self, Self::Zip | Self::Workbook | Self::Compound) || (cfg!(feature = "pdf") && self == PDF)
    }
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
pub(super) const IMAGE: Unsupported = kind("an image", "turn it into text with OCR first");
const EBOOK: Unsupported = kind("an e-book other than EPUB", "convert it to EPUB or plain text first");
const MARKUP: Unsupported = kind("code or markup", "convert it to plain text, or rename it to .txt to count all of it");
const BINARY: Unsupported = kind("a binary file", "save its text as .txt, .csv, .xlsx, .docx or .epub");
const UTF_32: Unsupported = kind("UTF-32", "save it as UTF-8");
const MISNAMED: Unsupported = kind("a web page or XML under a workbook's name", "open it and save it as .xlsx");

#[cfg(feature = "pdf")]
const PDF: Format = Format::Pdf;
#[cfg(not(feature = "pdf"))]
const PDF: Format = Format::Unsupported(kind("a PDF", "build zhcount with its pdf feature, or export the text"));

pub(super) const COMPOUND_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1";
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// The bytes that give a format away, each with its offset.
const SIGNATURES: [(usize, &[u8], Format); 15] = [
    (0, ZIP_SIGNATURE, Format::Zip),
    (0, COMPOUND_SIGNATURE, Format::Compound),
    (0, b"%PDF-", PDF),
    (0, b"\xFF\xFE\0\0", Format::Unsupported(UTF_32)),
    (0, b"\0\0\xFE\xFF", Format::Unsupported(UTF_32)),
    (0, b"{\\rtf", Format::Unsupported(OFFICE)),
    (0, b"\x89PNG\r\n", Format::Unsupported(IMAGE)),
    (0, b"\xFF\xD8\xFF", Format::Unsupported(IMAGE)),
    (0, b"GIF89a", Format::Unsupported(IMAGE)),
    (0, b"Rar!\x1A", Format::Unsupported(ARCHIVE)),
    (0, b"7z\xBC\xAF\x27\x1C", Format::Unsupported(ARCHIVE)),
    (0, b"\xFD7zXZ\0", Format::Unsupported(ARCHIVE)),
    (4, b"1AY&SY", Format::Unsupported(ARCHIVE)),
    (257, b"ustar\0", Format::Unsupported(ARCHIVE)),
    (257, b"ustar  \0", Format::Unsupported(ARCHIVE)),
];

/// The bytes that are searched for signs that a file is no text.
const OPENING: usize = 1024;
/// In random bytes, one in ten is a control character. A text is allowed half as many.
const BYTES_PER_CONTROL: usize = 20;
/// Chinese in UTF-16 has about that half, and would pass for GBK, so a text of unknown encoding is allowed fewer.
const BYTES_PER_CONTROL_UNKNOWN: usize = 60;

const COMPRESSED: [&str; 4] = ["gz", "gzip", "zst", "zstd"];

/// The bytes outrank the name, as files are often misnamed. `head` is already decompressed.
pub(super) fn of(name: &str, head: &[u8], named: Option<&'static Encoding>) -> Format {
    let signed = SIGNATURES.iter().find(|(at, magic, _)| head.get(*at..).is_some_and(|head| head.starts_with(magic)));
    if let Some(&(.., format)) = signed {
        return format;
    }
    let is_binary = is_binary(head, named);
    match of_name(name) {
        Format::Unsupported(MARKUP) | Format::Unnamed if is_danmaku(head) => Format::Danmaku,
        // Many sites export a table as text or as a page, and name it so that Excel opens it.
        Format::Workbook if !is_binary && !ZIP_SIGNATURE.starts_with(head) => {
            if is_markup(head) {
                Format::Unsupported(MISNAMED)
            } else {
                Format::Delimited(b'\t')
            }
        }
        format if format.is_costly() || matches!(format, Format::Unsupported(_)) || !is_binary => format,
        Format::Unnamed => Format::Unsupported(BINARY),
        _ => Format::Undecodable,
    }
}

/// Whether a file that starts with `head` is no text at all. A stray NUL or escape does not make it so.
pub(super) fn is_binary(head: &[u8], named: Option<&'static Encoding>) -> bool {
    let head = &head[..head.len().min(OPENING)];
    let controls = head.iter().filter(|byte| matches!(byte, 0..=8 | 0x0E..=0x19 | 0x1C..=0x1F)).count();
    let allowed = match named {
        Some(_) => (head.len() / BYTES_PER_CONTROL).max(1),
        None if head.is_ascii() => head.len() / BYTES_PER_CONTROL,
        None => head.len() / BYTES_PER_CONTROL_UNKNOWN,
    };
    controls > allowed
        && Encoding::for_bom(head).is_none()
        && !encoding::is_utf8(head)
        && !named.is_some_and(encoding::is_utf16)
}

fn is_markup(head: &[u8]) -> bool {
    head.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(head).trim_ascii_start().starts_with(b"<")
}

fn is_danmaku(head: &[u8]) -> bool {
    let has = |tag: &[u8]| memchr::memmem::find(head, tag).is_some();
    is_markup(head) && has(b"<i>") && (has(b"<chatserver>") || has(b"<d p="))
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
        "srt" | "vtt" => Format::Cues,
        "ass" | "ssa" => Format::Ass,
        "lrc" => Format::Lyrics,
        "epub" | "docx" => Format::Zip,
        "xlsx" | "xlsm" | "xlsb" | "xls" | "ods" => Format::Workbook,
        "pdf" => PDF,
        "doc" | "ppt" | "pptx" | "rtf" | "wps" | "et" | "odt" => Format::Unsupported(OFFICE),
        "png" | "jpg" | "jpeg" | "gif" | "webp" | "bmp" | "tif" | "tiff" | "svg" => Format::Unsupported(IMAGE),
        "mobi" | "azw" | "azw3" | "chm" | "caj" | "djvu" => Format::Unsupported(EBOOK),
        "zip" | "rar" | "7z" | "tar" | "tgz" | "xz" | "bz2" => Format::Unsupported(ARCHIVE),
        "xml" | "css" | "js" | "mht" | "mhtml" | "graphml" => Format::Unsupported(MARKUP),
        "exe" | "mp3" | "mp4" | "wav" | "ttf" | "otf" | "parquet" | "sqlite" => Format::Unsupported(BINARY),
        _ => Format::Unnamed,
    }
}

/// The format of a text with no telling name, from how it opens.
pub(super) fn of_opening(text: &str) -> Format {
    static HTML: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i-u)\A(<\?xml[ -~]*\?>\s*)?<(!doctype html|html[\s>])"));
    static CUES: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u)\A(WEBVTT\b|\d+ *\n\d+:\d\d:\d\d[,.]\d+ *-->)"));
    // With hundredths, or a chat's `[12:30]` would pass for lyrics.
    static LYRICS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u)\A\[(ti:|ar:|\d\d:\d\d\.\d+\])"));
    let text = text.trim_start();
    match text.as_bytes() {
        [b'<', ..] if HTML.is_match(text) => Format::Html,
        [b'W' | b'0'..=b'9', ..] if CUES.is_match(text) => Format::Cues,
        [b'[', ..] if text.starts_with("[Script Info]") => Format::Ass,
        [b'[', ..] if LYRICS.is_match(text) => Format::Lyrics,
        _ => Format::Text,
    }
}

pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the patterns are valid")
}
