//! The order in which people number files: 第2章 before 第10章, 第九回 before 第十回, 上 before 中 before 下.

use std::path::is_separator;

use crate::{fold, numeral};

/// Bytes that sort as `path` should.
pub(super) fn natural_key(path: &str) -> Vec<u8> {
    let mut key = Vec::with_capacity(path.len() + 16);
    let folded = fold::key(path, fold::fold);
    let mut rest = folded.as_str();
    while let Some(c) = rest.chars().next() {
        if let Some((number, after)) = numeral::leading(rest) {
            key.push(b'0');
            key.extend(number.to_be_bytes());
            rest = after;
            continue;
        }
        rest = &rest[c.len_utf8()..];
        match c {
            '中' => key.extend("上".bytes().chain([u8::MAX])),
            c if is_separator(c) => key.push(0),
            c => key.extend(c.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_as_a_reader_would_shelve_them() {
        for names in [
            &["第2章", "第０９章", "第10章", "第100章"][..],
            &[
                "第二回",
                "第九回",
                "第十回",
                "第十一回",
                "第十九回",
                "第廿回",
                "第廿一回",
                "第三十回",
                "第卅一回",
                "第一百零一回",
                "第一百一十回",
                "第一二〇回",
            ],
            &["a/9", "a/10", "a b/1", "B/1", "c"],
            &["卷上", "卷中", "卷下"],
        ] {
            assert!(names.is_sorted_by(|a, b| natural_key(a) < natural_key(b)), "{names:?}");
        }
    }
}
