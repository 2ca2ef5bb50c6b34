//! Whatever the bytes, a parser answers with passages or an error.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use zhcount::{Error, Lexicon, Settings, Wrap};

use crate::common::{Folder, seeded};
use crate::fixtures::{columns, docx, epub, file, gzip, read, texts, xlsx, zip};

/// Pieces of every syntax, which get further into a parser than noise does.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\r", "\r\n", " ", "\t", "\u{3000}", "\u{FEFF}", ",", ";", "\"", "t", "1", "好", "。", "𠮷", "、", "=", "# ", "```",
    "sep=", "{", "}", "[", "]", "{\"t\":", "null", ":", "\\", "<", ">", "&", "&#x", "<p>", "<h1>", "<pre>", "<rt>",
    "<script>", "<![CDATA[", "<w:p>", "</w:p>", "<w:t>", "</w:t>", "<w:br/>", "WEBVTT", "00:00:01,000", " --> ", "{\\",
    "Dialogue: 0,", "[00:01.5]", "<i>", "<d p=\"1,7\">", "</d>", "<p hidden>", "\\ud83d",
    "<properties>", "<entry key=\"ext_dict\">", "</entry>", "第一章", "这一行写得很长。一直写到了页边",
];

fn bytes() -> impl Strategy<Value = Vec<u8>> {
    let pieces = || vec(select(PIECES), 0..60).prop_map(|pieces| pieces.concat().into_bytes());
    let damaged = (pieces(), any::<u8>(), pieces()).prop_map(|(start, byte, end)| [start, vec![byte], end].concat());
    prop_oneof![vec(any::<u8>(), 0..200), pieces(), pieces(), damaged]
}

fn settings() -> impl Strategy<Value = Settings> {
    (select(vec![vec![], vec!["t"], vec!["2"]]), select(&[Wrap::Auto, Wrap::Join][..]))
        .prop_map(|(names, wrap)| Settings { wrap, ..columns(&names) })
}

#[track_caller]
fn assert_answers(name: &str, bytes: &[u8], settings: &Settings) {
    if let Err(error) = read(file(name, bytes), settings.clone()) {
        assert!(matches!(&error, Error::Invalid { path, .. } if path.starts_with(name)), "{error:?}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn text_formats(bytes in bytes(), settings in settings()) {
        for name in ["-", "a.txt", "a.md", "a.csv", "a.tsv", "a.jsonl", "a.html", "a.srt", "a.ass", "a.lrc", "a.xls"] {
            assert_answers(name, &bytes, &settings);
        }
    }

    #[test]
    fn the_parts_of_packages(bytes in bytes()) {
        let contents = String::from_utf8_lossy(&bytes);
        for package in [docx(&bytes), epub(&[("a.xhtml", &bytes)], &contents), zip(&[("xl/workbook.xml", &bytes)])] {
            assert_answers("-", &package, &Settings::default());
        }
    }

    #[test]
    fn damaged_containers(at in any::<prop::sample::Index>(), byte in any::<u8>()) {
        for mut container in [gzip("学校"), docx("<w:p/>"), epub(&[("a.xhtml", b"a")], ""), xlsx(&[&[&["t"], &["好"]]])] {
            *at.get_mut(&mut container) = byte;
            assert_answers("-", &container, &Settings::default());
        }
    }

    #[test]
    fn lists_and_configurations(bytes in bytes()) {
        let folder = Folder::new().with("list", bytes);
        let (mut lexicon, path) = (Lexicon::new(), folder.path("list"));
        let results = [
            lexicon.load_ext(&path).map(drop),
            lexicon.load_aliases(&path).map(drop),
            lexicon.load_ik_config(&path).map(drop),
        ];
        for error in results.into_iter().filter_map(Result::err) {
            prop_assert!(matches!(error, Error::Invalid { .. }), "{error:?}");
        }
    }

    #[test]
    fn rejoining_loses_no_character(pieces in vec(select(PIECES), 0..200)) {
        let text = format!("好{}", pieces.concat());
        let passages = read(file("a.txt", &text), Settings { wrap: Wrap::Join, ..Settings::default() }).unwrap();
        let joined: String = passages.into_iter().map(|(text, _)| text).collect();
        prop_assert_eq!(joined.replace(char::is_whitespace, ""), text.replace(char::is_whitespace, ""));
    }

    #[test]
    fn cells_that_a_csv_writer_wrote_are_read_back(
        rows in vec((vec(select(&PIECES[..16]), 0..6), vec(select(&PIECES[..16]), 0..6)), 1..8),
        separator in select(&b",;\t"[..]),
    ) {
        // Tabs and line breaks within one row of a TSV can read as whole rows between stray quotes.
        let mut rows = rows;
        for (other, text) in &mut rows {
            if separator == b'\t' && [&*other, &*text].iter().any(|cell| cell.concat().contains(['\n', '\r'])) {
                other.retain(|&piece| piece != "\t");
                text.retain(|&piece| piece != "\t");
            }
        }
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        writer.write_record(["编号", "评论"]).unwrap();
        rows.iter().for_each(|(other, text)| writer.write_record([other.concat(), text.concat()]).unwrap());
        let cells: Vec<_> = rows.iter().map(|(_, text)| text.concat()).collect();
        let lines = cells.iter().flat_map(|cell| cell.split(['\n', '\r'])).filter(|line| !line.trim().is_empty());
        prop_assert_eq!(texts("a.csv", writer.into_inner().unwrap(), &["评论"]), lines.collect::<Vec<_>>());
    }
}
