//! The syntax of list files.

use std::borrow::Cow;

use super::Word;
use crate::fold::{self, class};

/// The lines that are neither blank nor comments, trimmed, with their numbers.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (u64, &str)> {
    let is_comment =
        |line: &str| line.strip_prefix(['#', '＃']).is_some_and(|rest| rest.starts_with(char::is_whitespace));
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines).filter(move |(_, line)| !trim(line).is_empty() && !is_comment(trim(line)))
}

/// The entries on a line of an extension or stop list.
pub(super) fn words(line: &str) -> Vec<Word> {
    let line = csv_as_tabs(trim(line));
    let (text, tag) = without_columns(trim(&line));
    let word = |text: &str| Word { text: trim(text).to_owned(), tag: tag.map(str::to_owned) };
    let mut words = Vec::new();
    for cell in text.split('\t').filter(|cell| !trim(cell).is_empty()) {
        let parts = || cell.split(|c: char| c.is_whitespace() || c == '、').filter(|part| !part.is_empty());
        if parts().next().is_some() && parts().all(|part| fold::classes_in(part) & class::HAN != 0) {
            words.extend(parts().map(word));
        } else {
            words.push(word(cell));
        }
    }
    words
}

/// The name and the other forms on a line of an alias list.
pub(super) fn alias_forms(line: &str) -> Vec<&str> {
    // Before trimming: a tab at the end is how a name with a space stands alone.
    let tabs_only = line.contains('\t') && (trim(line).contains('\t') || fold::classes_in(line) & class::HAN == 0);
    let separates =
        |c: char| if tabs_only { c == '\t' } else { c.is_whitespace() || ",，、;；=＝:：".contains(c) };
    line.split(separates).map(unquoted).filter(|form| !form.is_empty()).collect()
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

/// Takes jieba's frequency and tag off a line, unless they could be part of the word, as in `Windows 11`.
fn without_columns(line: &str) -> (&str, Option<&str>) {
    let (mut word, mut has_frequency, mut tag) = (line, false, None);
    let mut certain = (line, None);
    while let Some((before, column)) = word.rsplit_once(char::is_whitespace) {
        if !has_frequency && column.starts_with(|c: char| c.is_numeric()) && is_number(column) {
            has_frequency = true;
        } else if tag.is_none() && column.starts_with(|c: char| c.is_ascii_lowercase()) && column.is_ascii() {
            tag = Some(column);
        } else {
            break;
        }
        let after_tab = word[before.trim_end().len()..].contains('\t');
        word = before.trim_end();
        if after_tab || word.ends_with(fold::is_han) || (has_frequency && tag.is_some()) {
            certain = (word, tag);
        }
    }
    certain
}

fn is_number(column: &str) -> bool {
    fold::key(column, fold::fold).parse::<f64>().is_ok()
}

fn trim(text: &str) -> &str {
    // Lists joined with `cat` have a BOM in the middle, and fixed-width exports pad with NUL.
    text.trim_matches(|c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{FEFF}' | '\u{200B}'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entries(line: &str) -> String {
        let show = |word: Word| word.tag.map_or(word.text.clone(), |tag| format!("{}/{tag}", word.text));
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
