use zhcount::{Inputs, Settings};

use crate::common::{Folder, counts, encode, story};
use crate::fixtures::{assert_refused, docx, file, read, texts};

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
            assert_refused("a.txt", unmarked, &[], &["UTF-16", "`encoding`"]);
            assert_eq!(read(file("a.txt", unmarked), named(label)).unwrap()[0].0, text.lines().next().unwrap());
        }
        for order in [u32::to_le_bytes, u32::to_be_bytes] {
            let bytes: Vec<u8> = "\u{FEFF}".chars().chain(text.chars()).flat_map(|c| order(c.into())).collect();
            assert_refused("a.txt", &bytes, &[], &["UTF-32"]);
            assert_refused("a.txt", &bytes[4..], &[], &["cannot tell the encoding"]);
        }
    }
    assert_eq!(texts("a.txt", "МОСКВА", &[]), ["МОСКВА"]);
    assert_eq!(texts("a.txt", "图书馆\0\0\0\0\n", &[]), ["图书馆\0\0\0\0"]);
}

#[test]
fn a_named_encoding_is_obeyed_however_short_the_text_and_yields_only_to_a_bom() {
    for (text, actual, label) in [
        ("学校", "gbk", "gbk"),
        ("瑕", "gbk", "cp936"),
        ("圖", "big5", "CP950"),
        ("学校", "utf-8", "utf_8_sig"),
        (SENTENCE, "gbk", "gb18030"),
        (SENTENCE, "utf-16be", "utf-16"),
        (SENTENCE, "utf-16le", "gbk"),
    ] {
        assert_eq!(read(file("-", encode(text, actual)), named(label)).unwrap()[0].0, text, "{label}");
    }
    for (actual, label) in [("utf-8", "gbk"), ("gbk", "utf-8")] {
        let message = read(file("a.txt", encode(&story(), actual)), named(label)).unwrap_err().to_string();
        assert!(message.contains("not valid"), "{message}");
    }
}

#[test]
fn a_text_is_read_as_what_it_is_however_it_opens() {
    let japanese = "今日は天気がとても良いので、公園へ散歩に行きました。桜の花が満開でした。";
    let ruled = format!("{}\n{}", "━".repeat(200), story());
    for (text, label) in
        [(&*ruled, "gbk"), ("It’s John’s café.", "windows-1252"), (japanese, "shift_jis"), ("瑕疵", "gbk")]
    {
        assert_eq!(texts("a.txt", encode(text, label), &[]), texts("a.txt", text, &[]), "{label}");
    }
}

#[test]
fn a_few_damaged_bytes_are_a_notice_even_in_the_first_lines() {
    for label in ["utf-8", "gbk"] {
        let damaged = [encode("学校", label), b"\xFF\n".to_vec(), encode(&story(), label)].concat();
        let folder = Folder::new().with("a.txt", damaged).with("b.txt", format!("学校\n{}", story()));
        assert_eq!(folder.counts("a.txt"), folder.counts("b.txt"));
        assert!(folder.run("a.txt").stderr.contains("skipped 1 damaged"));
    }
}

#[test]
fn a_stretch_in_another_encoding_is_an_error_at_its_line() {
    let (book, tail) = (story().repeat(10), format!("{}尾\n", SENTENCE.repeat(3)).repeat(2));
    let place = format!("a.txt:{}:", book.lines().count() + 1);
    for (first, second) in [("gbk", "utf-8"), ("utf-8", "gbk")] {
        assert_refused(
            "a.txt",
            [encode(&book, first), encode(&tail, second)].concat(),
            &[],
            &[&place, "mix encodings"],
        );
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
    let folder = Folder::new().with("a.txt", "学校").with("list.docx", docx("<w:p/>"));
    folder.run("a.txt --ext list.docx").assert_fails(1, "save it as plain text");
    let folder = folder.with("list.dic", &encode("学校\n", "utf-16le")[2..]);
    folder.run("a.txt --stop list.dic").assert_fails(1, "save it as plain text");
}
