use zhcount::{Inputs, Settings};

use crate::common::{Folder, counts, encode, story};
use crate::fixtures::{assert_refused, file, read, texts, xlsx};

const SENTENCE: &str = "今天我们去图书馆看书，图书馆里的人很多。";

fn named(label: &str) -> Settings {
    Settings { encoding: Some(label.to_owned()), ..Settings::default() }
}

#[test]
fn a_megabyte_of_ascii_may_come_before_the_first_gbk_character() {
    for ascii in [1 << 20, (1 << 20) - 2] {
        let text = format!("{}\n{SENTENCE}", "a".repeat(ascii));
        assert_eq!(texts("a.txt", encode(&text, "gbk"), &[]).last().unwrap(), SENTENCE);
    }
}

#[test]
fn markup_does_not_crowd_the_text_out_of_the_sample() {
    // In GBK, this title happens to be valid UTF-8.
    let page = format!("<title>学校</title><style>{}</style><p>{SENTENCE}", "p{}".repeat(500));
    assert_eq!(texts("a.html", encode(&page, "gbk"), &[]), [SENTENCE]);
}

#[test]
fn a_crlf_is_one_line_end_wherever_a_chunk_ends() {
    for padding in ["", "a", "aa"] {
        let passages = read(file("a.txt", format!("{padding}{}end", "a\r\n".repeat(50_000))), Settings::default());
        assert_eq!(passages.unwrap().last().unwrap().1.line, 50_001);
    }
}

#[test]
fn wide_encodings_are_named_rather_than_read_as_junk() {
    for text in [SENTENCE, "图书馆\n", "plain words\n", &story()] {
        for label in ["utf-16le", "utf-16be"] {
            let unmarked = &encode(text, label)[2..];
            assert_refused("a.txt", unmarked, &[], &[&format!("`encoding` = {label}")]);
            assert_eq!(read(file("a.txt", unmarked), named(label)).unwrap()[0].0, text.lines().next().unwrap());
        }
        for bom in ["", "\u{FEFF}"] {
            for order in [u32::to_le_bytes, u32::to_be_bytes] {
                let bytes: Vec<u8> = bom.chars().chain(text.chars()).flat_map(|c| order(c.into())).collect();
                assert_refused("a.txt", bytes, &[], &["UTF-32"]);
            }
        }
    }
    assert_eq!(texts("a.txt", "МОСКВА", &[]), ["МОСКВА"]);
    assert_eq!(texts("a.txt", "图书馆\0\0\0\0\n", &[]), ["图书馆\0\0\0\0"]);
}

#[test]
fn an_encoding_that_contradicts_a_named_file_is_an_error() {
    let text = SENTENCE.repeat(10);
    for (actual, label, cause) in [
        ("utf-8", "gbk", "this file is UTF-8"),
        ("utf-8", "utf-16le", "this file is UTF-8"),
        ("utf-16be", "gbk", "this file is UTF-16BE"),
        ("gbk", "big5", "this file is GBK"),
        ("gbk", "utf-8", "not valid UTF-8"),
    ] {
        let message = read(file("a.txt", encode(&text, actual)), named(label)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    for (actual, label) in [("gbk", "gb18030"), ("gbk", "gb2312"), ("utf-16be", "utf-16")] {
        assert_eq!(read(file("a.txt", encode(&text, actual)), named(label)).unwrap()[0].0, text);
    }
}

#[test]
fn a_folder_may_hold_utf8_beside_the_named_encoding() {
    let folder = Folder::new().with("in/a.txt", encode("学校", "gbk")).with("in/b.txt", "学校");
    assert_eq!(folder.counts("in --encoding gbk"), counts([("学校", 2)]));
}

#[test]
fn a_leading_bom_in_a_string_is_no_text() {
    assert_eq!(read(Inputs::texts(["\u{FEFF}学校"]), Settings::default()).unwrap()[0].0, "学校");
}

#[test]
fn a_list_that_cannot_be_read_says_how_to_save_it() {
    let folder = Folder::new().with("a.txt", "学校").with("list.xlsx", xlsx(&[&[&["学校"]]]));
    folder.run("a.txt --ext list.xlsx").assert_fails(1, "save it as plain text");
    let folder = folder.with("list.dic", &encode("学校\n", "utf-16le")[2..]);
    folder.run("a.txt --stop list.dic").assert_fails(1, "encoding; save the list as UTF-8");
}
