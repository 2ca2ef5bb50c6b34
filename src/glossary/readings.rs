//! Pinyin by the word, as a character's reading depends on it: 银行 and 行走.

use std::sync::LazyLock;

use pinyin::ToPinyin;
use rustc_hash::FxHashMap;

use crate::fold;

/// In characters. It bounds the search in a term of any length.
const LONGEST_WORD: usize = 10;

/// The words whose characters, read one by one, would be misread.
static EXCEPTIONS: LazyLock<FxHashMap<&str, &str>> =
    LazyLock::new(|| include_str!("data/readings.txt").lines().filter_map(|line| line.split_once('\t')).collect());

/// The reading of a term in either script, with tone marks and a space between syllables. What is not Han stays as it
/// is, and a term without Han has no reading.
pub(crate) fn pinyin(term: &str) -> String {
    let written: Vec<_> = fold::visible(term).map(|(_, c)| c).collect();
    if !written.iter().any(|&c| fold::is_han(c)) {
        return String::new();
    }
    let (mut reading, mut at) = (String::new(), 0);
    while at < written.len() {
        let found = exception_at(&written[at..]).or_else(|| Some((written[at].to_pinyin()?.with_tone(), 1)));
        if at > 0 && (found.is_some() || fold::is_han(written[at - 1])) {
            reading.push(' ');
        }
        match found {
            Some((syllables, _)) => reading.push_str(syllables),
            None => reading.push(written[at]),
        }
        at += found.map_or(1, |(_, len)| len);
    }
    reading
}

/// The reading and the length of the longest exception with which `text` starts.
fn exception_at(text: &[char]) -> Option<(&'static str, usize)> {
    (1..=text.len().min(LONGEST_WORD)).rev().find_map(|len| {
        let key = |fold: fn(char) -> char| text[..len].iter().map(|&c| fold(c)).collect::<String>();
        // 著 may be the Traditional 着, but alone it is itself.
        let fully_folded = || EXCEPTIONS.get(&*key(fold::fold_fully)).filter(|_| len > 1);
        EXCEPTIONS.get(&*key(fold::fold)).or_else(fully_folded).map(|&syllables| (syllables, len))
    })
}

#[cfg(test)]
mod tests {
    use super::pinyin;

    #[test]
    fn a_character_is_read_as_its_word_has_it() {
        for (term, reading) in [
            ("银行", "yín háng"),
            ("銀行", "yín háng"),
            ("行走", "xíng zǒu"),
            ("长大", "zhǎng dà"),
            ("长城", "cháng chéng"),
            ("某银行卡", "mǒu yín háng kǎ"),
            ("卡拉ok厅", "kǎ lā ok tīng"),
            ("app", ""),
        ] {
            assert_eq!(pinyin(term), reading);
        }
    }
}
