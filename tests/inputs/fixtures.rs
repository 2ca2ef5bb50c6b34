//! Builds containers, and reads back the passages that the library finds in them.

use std::io::{Cursor, Write};

use zhcount::analysis::{Analysis, Workers};
use zhcount::{Counter, Inputs, Lexicon, Passage, Place, Result, Segmenter, Settings, Token, Vocabulary};
use zip::write::SimpleFileOptions;

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

pub fn zstd(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    zstd::encode_all(bytes.as_ref(), 1).unwrap()
}

pub fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(contents).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A DOCX whose style `1` is the first heading, as in a Chinese Word.
pub fn docx(body: impl AsRef<[u8]>) -> Vec<u8> {
    let styles = br#"<w:styles><w:style w:styleId="1"><w:name w:val="heading 1"/></w:style>
        <w:style w:styleId="mine"><w:name w:val="Mine"/><w:basedOn w:val="1"/></w:style></w:styles>"#;
    let document = [b"<w:document><w:body>", body.as_ref(), b"</w:body></w:document>"].concat();
    zip(&[("word/document.xml", &document), ("word/styles.xml", styles)])
}

/// An EPUB whose pages are read in the order given, and stored in the opposite one.
pub fn epub(pages: &[(&str, &[u8])], nav_points: &str) -> Vec<u8> {
    let item = |name| format!(r#"<item id="{name}" href="{name}" media-type="application/xhtml+xml"/>"#);
    let items: String = pages.iter().rev().map(|(name, _)| item(name)).collect();
    let spine: String = pages.iter().map(|(name, _)| format!(r#"<itemref idref="{name}"/>"#)).collect();
    let package = format!(
        r#"<package version="2.0"><metadata/><manifest>{items}
        <item id="ncx" href="toc.ncx" media-type="application/x-dtbncx+xml"/></manifest>
        <spine toc="ncx">{spine}</spine></package>"#
    );
    let container = br#"<container><rootfiles>
        <rootfile full-path="book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>"#;
    let contents = format!("<ncx><navMap>{nav_points}</navMap></ncx>");
    let mut parts = vec![
        ("META-INF/container.xml", &container[..]),
        ("book.opf", package.as_bytes()),
        ("toc.ncx", contents.as_bytes()),
    ];
    parts.extend(pages.iter().rev());
    zip(&parts)
}

pub fn xlsx(sheets: &[&[&[&str]]]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for rows in sheets {
        workbook.add_worksheet().write_row_matrix(0, 0, rows.iter().map(|row| row.iter().copied())).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

/// `text` with its lines cut after `width` characters, and `end` after each piece.
pub fn wrap(text: &str, width: usize, end: &str) -> String {
    let pieces = |line: &str| -> String {
        line.chars().collect::<Vec<_>>().chunks(width).map(|piece| String::from_iter(piece) + end).collect()
    };
    text.lines().map(|line| if line.is_empty() { end.to_owned() } else { pieces(line) }).collect()
}

pub fn file(name: &str, bytes: impl AsRef<[u8]>) -> Inputs {
    Inputs::reader(name, Cursor::new(bytes.as_ref().to_vec()))
}

pub fn columns(names: &[&str]) -> Settings {
    Settings { columns: names.iter().map(|&name| name.to_owned()).collect(), ..Settings::default() }
}

/// The passages that are not blank.
pub fn read(inputs: Inputs, settings: Settings) -> Result<Vec<(String, Place)>> {
    Ok(Counter::new(Lexicon::new(), settings).with_threads(1).analyze(inputs, Collect)?.result)
}

#[track_caller]
pub fn texts(name: &str, bytes: impl AsRef<[u8]>, names: &[&str]) -> Vec<String> {
    read(file(name, bytes), columns(names)).unwrap().into_iter().map(|(text, _)| text).collect()
}

#[track_caller]
pub fn assert_refused(name: &str, bytes: impl AsRef<[u8]>, names: &[&str], causes: &[&str]) {
    let message = read(file(name, bytes), columns(names)).unwrap_err().to_string();
    assert!(message.starts_with(name) && causes.iter().all(|cause| message.contains(cause)), "{message}");
}

struct Collect;

impl Analysis for Collect {
    type State = Vec<(String, Place)>;
    type Output = Self::State;
    const NEEDS_TOKENS: bool = false;

    fn start(&self) -> Self::State {
        Vec::new()
    }

    fn observe(&self, all: &mut Self::State, passage: &Passage, _: &[Token], _: &Vocabulary) {
        assert!(!passage.text.contains(['\n', '\r']));
        assert!(passage.joins.iter().all(|&join| passage.text.is_char_boundary(join as usize)));
        if !passage.text.trim().is_empty() {
            all.push((passage.text.to_owned(), passage.place.clone()));
        }
    }

    fn finish(self, workers: Workers<Self::State>, _: &Segmenter) -> Result<Self::Output> {
        Ok(workers.into_iter().flat_map(|(all, _)| all).collect())
    }
}
