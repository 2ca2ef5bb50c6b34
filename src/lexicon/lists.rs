//! The syntax of list files.

use std::borrow::Cow;

use crate::fold::{self, class};

/// The tags of jieba and of the Peking University corpus. Another Latin word after a word is likelier its rest: 小米 pro.
const TAGS: &str = "a ad ag an b bg c d df dg e eng f g h i j k l m mg mq n ng nr nrf nrfg nrj nrt ns nsf nt nw nx nz o p q \
    r rg rr rz s t tg u ud ug uj ul uv uz v vd vg vi vn vq w x xc y z zg per loc org time person place name user userword";
/// What follows a number in a product's name, and so is no tag even after a frequency: 小米 14 ultra.
const MODEL_WORDS: [&str; 8] = ["pro", "max", "plus", "mini", "ultra", "air", "lite", "se"];
/// The halves of a saying have at least this many characters: 不忘初心，牢记使命.
const SHORTEST_CLAUSE: usize = 4;

/// An entry of a list.
pub(super) struct Entry {
    pub text: String,
    pub frequency: Option<f64>,
    pub tag: Option<String>,
}

/// The lines that are neither blank nor comments, trimmed, with their numbers.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (u64, &str)> {
    let is_comment =
        |line: &str| line.strip_prefix(['#', '＃']).is_some_and(|rest| rest.starts_with(char::is_whitespace));
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines).filter(move |(_, line)| !trim(line).is_empty() && !is_comment(trim(line)))
}

/// The entries on a line of an extension or stop list.
pub(super) fn words(line: &str) -> Vec<Entry> {
    let line = csv_as_tabs(trim(line));
    let columns = without_columns(trim(&line));
    let mut words = Vec::new();
    for text in columns.word.split('\t').flat_map(words_in_cell) {
        let (text, tag) = without_slashed_tag(text);
        words.push(Entry {
            text: text.to_owned(),
            frequency: columns.frequency,
            tag: tag.or(columns.tag).map(str::to_owned),
        });
    }
    words
}

/// Parts a list that was typed on one line.
fn words_in_cell(cell: &str) -> Vec<&str> {
    let parts = |text, separates: fn(char) -> bool| -> Vec<&str> {
        str::split(text, separates).map(trim).filter(|part| !part.is_empty()).collect()
    };
    let is_han = |part: &&str| fold::classes_in(part) & class::HAN != 0;
    let mut items = parts(cell, |c| matches!(c, '、' | '，' | '；'));
    let is_clause = |part: &&str| part.chars().count() >= SHORTEST_CLAUSE && part.chars().all(fold::is_han);
    let is_saying = items.len() == 2 && !cell.contains('、') && items.iter().all(is_clause);
    if is_saying || !items.iter().any(|item| item.contains(fold::is_wordlike)) {
        items = parts(cell, |_| false);
    }
    let by_spaces = |item| {
        let words = parts(item, char::is_whitespace);
        // 小米 Air 笔记本 is one name, but a row of Han words stays a list though a Latin one stands in it.
        let han = words.iter().copied().filter(is_han).count();
        if han == words.len() || han > 2 { words } else { vec![item] }
    };
    items.into_iter().flat_map(by_spaces).collect()
}

/// Takes the tag off a word that was copied from tagged text: 直播带货/n.
fn without_slashed_tag(text: &str) -> (&str, Option<&str>) {
    match text.rsplit_once('/') {
        Some((word, tag)) if word.ends_with(fold::is_han) && is_known_tag(tag) => (word, Some(tag)),
        _ => (text, None),
    }
}

/// The name and the other forms on a line of an alias list.
pub(super) fn alias_forms(line: &str) -> Vec<&str> {
    // Before trimming: a tab at the end is how a name with a space stands alone.
    let tabs_only = line.contains('\t') && (trim(line).contains('\t') || fold::classes_in(line) & class::HAN == 0);
    let separates =
        |c: char| if tabs_only { c == '\t' } else { c.is_whitespace() || ",，、;；=＝:：".contains(c) };
    line.split(separates).map(unquoted).filter(|form| !form.is_empty()).collect()
}

/// The label and the words on a line of categories. Among words that other marks separate, a Latin phrase stays whole.
pub(super) fn category_fields(line: &str) -> Vec<&str> {
    let marks = ['\t', ',', '，', '、', ';', '；', '=', '＝', ':', '：'];
    if line.matches(marks).count() < 2 && !line.contains('\t') {
        return alias_forms(line);
    }
    line.split(marks).map(unquoted).flat_map(words_in_cell).collect()
}

/// A row of a list that a spreadsheet saved as CSV, with tabs between its cells. A comma belongs to the word in
/// `12,800`, in Latin text, and in its Chinese form, as sayings have it.
fn csv_as_tabs(line: &str) -> Cow<'_, str> {
    if memchr::memchr3(b',', b';', b'"', line.as_bytes()).is_none() {
        return line.into();
    }
    let cells = || line.split([',', ';', '\t']).map(unquoted);
    let (first, is_alone) = (cells().next().unwrap_or_default(), cells().skip(1).all(str::is_empty));
    if first.ends_with(fold::is_han) || (is_alone && first.contains(fold::is_wordlike) && !line.ends_with(';')) {
        return cells().collect::<Vec<_>>().join("\t").into();
    }
    line.into()
}

fn unquoted(cell: &str) -> &str {
    let inside = trim(cell).strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    trim(inside.unwrap_or(cell))
}

#[derive(Clone, Copy)]
struct Columns<'a> {
    word: &'a str,
    frequency: Option<f64>,
    tag: Option<&'a str>,
}

/// Takes jieba's frequency and tag off a line, unless they could be part of the word, as in `Windows 11`.
fn without_columns(line: &str) -> Columns<'_> {
    let mut taken = Columns { word: line, frequency: None, tag: None };
    let mut certain = taken;
    while let Some((before, column)) = taken.word.rsplit_once(char::is_whitespace) {
        if let (None, Some(number)) = (taken.frequency, number(column)) {
            taken.frequency = Some(number);
        } else if taken.tag.is_none() && column.starts_with(|c: char| c.is_ascii_lowercase()) && column.is_ascii() {
            taken.tag = Some(column);
        } else {
            break;
        }
        let after_tab = taken.word[before.trim_end().len()..].contains('\t');
        taken.word = before.trim_end();
        let after_han = taken.word.ends_with(fold::is_han);
        let are_columns = match (taken.frequency, taken.tag) {
            (_, None) => after_han,
            (None, Some(tag)) => after_han && is_known_tag(tag),
            (Some(_), Some(tag)) => is_known_tag(tag) || (after_han && !MODEL_WORDS.contains(&tag)),
        };
        if after_tab || are_columns {
            certain = taken;
        }
    }
    certain
}

fn is_known_tag(tag: &str) -> bool {
    TAGS.split(' ').any(|known| known == tag)
}

fn number(column: &str) -> Option<f64> {
    column.starts_with(char::is_numeric).then(|| fold::key(column, fold::fold).parse().ok())?
}

fn trim(text: &str) -> &str {
    // Lists joined with `cat` have a BOM in the middle, and fixed-width exports pad with NUL.
    text.trim_matches(|c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{FEFF}' | '\u{200B}'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entries(line: &str) -> String {
        let show = |word: Entry| word.tag.map_or(word.text.clone(), |tag| format!("{}/{tag}", word.text));
        words(line).into_iter().map(show).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn columns_come_off_only_where_they_cannot_be_the_word() {
        for (line, expected) in [
            ("云计算 5", "云计算"),
            ("云计算 5 n", "云计算/n"),
            ("云计算\u{3000}n 5", "云计算/n"),
            ("云计算\tn", "云计算/n"),
            ("Windows 11", "Windows 11"),
            ("Windows 11\t3", "Windows 11"),
            ("Windows 11 3 nz", "Windows 11/nz"),
            ("machine learning", "machine learning"),
            ("小米 Air", "小米 Air"),
            ("甲方 乙方、丙方", "甲方|乙方|丙方"),
            ("小米 pro", "小米 pro"),
            ("小米 14 ultra", "小米 14 ultra"),
            ("iphone 15 pro", "iphone 15 pro"),
            ("云计算 5 tech", "云计算/tech"),
            ("甲方/n 乙方/nz", "甲方/n|乙方/nz"),
            ("公里/h2", "公里/h2"),
            ("人工智能、5G、Visual Studio、", "人工智能|5G|Visual Studio"),
            ("量子点，数字孪生；AIGC", "量子点|数字孪生|AIGC"),
            ("苹果，香蕉", "苹果|香蕉"),
            ("苹果 香蕉 5G 橘子", "苹果|香蕉|5G|橘子"),
            ("小米 Air 笔记本", "小米 Air 笔记本"),
            ("，", "，"),
            ("、", "、"),
            ("云计算,5,n", "云计算/n"),
            ("\"云计算\";\"5\"", "云计算"),
            ("甲方,乙方,,", "甲方|乙方"),
            ("Windows 11,,", "Windows 11"),
            ("云计算\0\0", "云计算"),
            ("12,800元", "12,800元"),
            ("Hello, world", "Hello, world"),
            ("己所不欲，勿施于人", "己所不欲，勿施于人"),
            (",", ","),
            ("\"", "\""),
        ] {
            assert_eq!(entries(line), expected, "{line}");
        }
    }

    #[test]
    fn a_tab_makes_tabs_the_only_alias_separator() {
        assert_eq!(alias_forms("关羽＝云长，关公 关某"), ["关羽", "云长", "关公", "关某"]);
        assert_eq!(alias_forms("New York\tNYC, NY"), ["New York", "NYC, NY"]);
        assert_eq!(alias_forms("\"关羽\";\"云长\";\"\""), ["关羽", "云长"]);
        assert_eq!(alias_forms("New York\t"), ["New York"]);
        assert_eq!(alias_forms("关羽 云长\t"), ["关羽", "云长"]);
    }

    #[test]
    fn lines_keep_their_numbers_under_any_line_end() {
        assert_eq!(lines("甲\r\n\r\n# 注\r#1\n").collect::<Vec<_>>(), [(1, "甲"), (4, "#1")]);
    }
}
