//! The order in which people number files: 第2章 before 第10章, 第九回 before 第十回, 上 before 中 before 下.

use std::path::is_separator;

use crate::fold;

/// Bytes that sort as `path` should.
pub(super) fn natural_key(path: &str) -> Vec<u8> {
    let mut key = Vec::with_capacity(path.len() + 16);
    let mut chars = path.chars().map(fold::fold).peekable();
    while let Some(c) = chars.next() {
        if let Some(first) = numeral(c) {
            let rest = std::iter::from_fn(|| chars.next_if(|&c| numeral(c).is_some()).and_then(numeral));
            key.push(b'0');
            key.extend(value_of([first].into_iter().chain(rest)).to_be_bytes());
            continue;
        }
        match c {
            '中' => key.extend("上".bytes().chain([u8::MAX])),
            c if is_separator(c) => key.push(0),
            c => key.extend(c.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    key
}

/// The value of a digit, or of 十, 百 or 千.
pub(super) fn numeral(c: char) -> Option<u64> {
    match c {
        '0'..='9' => c.to_digit(10).map(u64::from),
        '\0'..='\u{3006}' => None,
        '零' => Some(0),
        '两' => Some(2),
        '百' => Some(100),
        '千' => Some(1000),
        _ => "〇一二三四五六七八九十".chars().position(|digit| digit == c).map(|value| value as u64),
    }
}

/// Reads 120, 一二〇 and 一百二十 alike.
fn value_of(numerals: impl Iterator<Item = u64>) -> u64 {
    let (total, digits) = numerals.fold((0_u64, 0_u64), |(total, digits), value| match value {
        0..=9 => (total, digits.saturating_mul(10).saturating_add(value)),
        unit => (total.saturating_add(digits.max(1).saturating_mul(unit)), 0),
    });
    total.saturating_add(digits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_as_a_reader_would_shelve_them() {
        for names in [
            &["第2章", "第０９章", "第10章", "第100章"][..],
            &["第二回", "第九回", "第十回", "第十一回", "第二十回", "第一百零一回", "第一百一十回", "第一二〇回"],
            &["a/9", "a/10", "a b/1", "B/1", "c"],
            &["卷上", "卷中", "卷下"],
        ] {
            assert!(names.is_sorted_by(|a, b| natural_key(a) < natural_key(b)), "{names:?}");
        }
    }
}
