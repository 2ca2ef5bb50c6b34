use zhcount::{Inputs, Settings, Wrap};

use crate::common::{Folder, story};
use crate::fixtures::{docx, file, read, texts, wrap};

#[track_caller]
fn assert_not_joined(text: &str) {
    assert_eq!(texts("a.txt", text, &[]), text.lines().filter(|line| !line.trim().is_empty()).collect::<Vec<_>>());
}

/// The story's characters in pieces of the given lengths, which end anywhere.
fn pieces(lengths: impl Iterator<Item = usize>) -> Vec<String> {
    let story = story();
    let mut chars = story.chars().filter(|c| !c.is_whitespace()).cycle();
    lengths.map(|length| chars.by_ref().take(length).collect()).collect()
}

#[test]
fn a_wrapped_novel_counts_as_the_novel_does() {
    let story = story().repeat(3);
    let expected = Folder::new().with("a.txt", &story).counts("a.txt");
    for (width, end) in [(15, "\n"), (30, "\n"), (30, "\r\n\r\n"), (38, " \n"), (60, "\n")] {
        let counts = Folder::new().with("a.txt", wrap(&story, width, end)).counts("a.txt");
        let differing: Vec<_> = expected.iter().filter(|&(term, count)| counts.get(term) != Some(count)).collect();
        assert!(differing.is_empty(), "{width} {end:?}: {differing:?}");
    }
}

#[test]
fn a_string_and_a_document_are_rejoined_as_the_file_is() {
    let wrapped = wrap(&story(), 30, "\n");
    let expected = texts("a.txt", &wrapped, &[]);
    let body: String = wrapped.lines().map(|line| format!("<w:p><w:t>{line}</w:t></w:p>")).collect();
    assert_eq!(texts("a.docx", docx(body), &[]), expected);
    let strings = read(Inputs::texts(["", &wrapped.replace('\n', "\r\n")]), Settings::default()).unwrap();
    assert!(strings.iter().all(|(_, place)| place.line == 2));
    assert_eq!(strings.into_iter().map(|(text, _)| text).collect::<Vec<_>>(), expected);
}

#[test]
fn rows_and_strings_are_never_joined_to_each_other() {
    let wrapped = wrap(&story(), 30, "\n").replace(['"', ','], "");
    let rows = wrapped.lines().filter(|line| !line.trim().is_empty()).count();
    let join = || Settings { wrap: Wrap::Join, ..Settings::default() };
    assert_eq!(read(Inputs::texts(wrapped.lines()), join()).unwrap().len(), rows);
    assert_eq!(read(file("a.csv", format!("text\n{wrapped}")), join()).unwrap().len(), rows);
}

#[test]
fn cut_stays_line_for_line() {
    for end in ["\n", "\n\n", "\n\n\n\n\n\n"] {
        let wrapped = wrap(&story(), 30, end);
        let cut = Folder::new().with("a.txt", &wrapped).run("cut a.txt").output();
        let squeezed = |text: &str| text.replace(|c: char| c != '\n' && c.is_whitespace(), "");
        assert_eq!(squeezed(&cut), squeezed(&wrapped));
    }
}

#[test]
fn paragraphs_keep_the_lines_of_the_file() {
    let wrapped = wrap(&story(), 30, "\n\n");
    let lines: Vec<_> = wrapped.lines().collect();
    for (text, place) in read(file("a.txt", &wrapped), Settings::default()).unwrap() {
        assert!(text.starts_with(lines[place.line as usize - 1].trim_end()), "{text}");
    }
}

#[test]
fn headings_and_list_items_stay_apart_even_at_full_width() {
    let heading = format!("第九回 {}", "风".repeat(26));
    let full = format!("{}。", "雨".repeat(29));
    let item = format!("1. {}", "雪".repeat(27));
    let text = format!("{}{full}\n{heading}\n{full}\n{item}\n2. 霜\n", wrap(&story(), 30, "\n"));
    assert!(texts("a.txt", text, &[]).ends_with(&[heading, full, item, "2. 霜".to_owned()]));
}

#[test]
fn latin_words_get_their_space_back() {
    let opening = wrap(&story(), 30, "\n");
    let passages = texts("a.txt", format!("{opening}\n{}New\nYork{}20\n24。\n", "雨".repeat(27), "雪".repeat(24)), &[]);
    assert_eq!(*passages.last().unwrap(), format!("{}New York{}2024。", "雨".repeat(27), "雪".repeat(24)));
}

#[test]
fn novels_verse_lists_and_comments_are_left_alone() {
    assert_not_joined(&story());
    assert_not_joined(&"白日依山尽，黄河入海流\n欲穷千里目，更上一层楼。\n".repeat(40));
    assert_not_joined(&"风急天高猿啸哀。渚清沙白鸟飞回\n无边落木萧萧下。不尽长江滚滚来。\n".repeat(40));
    assert_not_joined(&"第一回 宴桃园豪杰三结义 斩黄巾英雄首立功\n".repeat(40));
    assert_not_joined(&"中华人民共和国劳动合同法\n".repeat(40));
    // Comments of any length, of much the same length, and cut off at a limit.
    for (least, spread, limit) in [(2, 61, 100), (18, 7, 100), (20, 5, 100), (5, 53, 30)] {
        for rows in [12, 100, 2000] {
            let lengths = (0..rows).map(|row| (least + row * 37 % spread).min(limit));
            assert_not_joined(&pieces(lengths).join("\n"));
        }
    }
}

#[test]
fn the_option_overrides_either_way() {
    let folder = Folder::new().with("short.txt", "去图书\n馆看\n图书\n\n馆").with("long.txt", wrap(&story(), 30, "\n"));
    assert_eq!(folder.counts("short.txt").get("图书馆"), None);
    assert_eq!(folder.counts("short.txt --wrap join")["图书馆"], 1);
    assert_ne!(folder.counts("long.txt --wrap keep"), folder.counts("long.txt"));
    assert_eq!(folder.counts("long.txt --split tab --wrap join"), folder.counts("long.txt --split tab --wrap keep"));
}
