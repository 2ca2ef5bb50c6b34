//! Character classes, and one-to-one folding of width, case and script.

pub(crate) mod class;
mod set;

use class::{AMBIGUOUS, EMOJI, HAN, INVISIBLE, LETTER, TABLE_LEN, TRADITIONAL, VARIANT};
use unicode_normalization::UnicodeNormalization;

pub(crate) use self::set::CharSet;

static CLASSES: &[u8; TABLE_LEN] = include_bytes!(concat!(env!("OUT_DIR"), "/classes.bin"));
static TARGETS: &[u8; TABLE_LEN * 4] = include_bytes!(concat!(env!("OUT_DIR"), "/targets.bin"));

/// The bits of [`class`] that `c` has.
#[inline]
pub(crate) fn class_of(c: char) -> u8 {
    // Past the table lie only tags, variation selectors and private use.
    let beyond = || if matches!(c, '\u{E0000}'..='\u{E01EF}') { INVISIBLE } else { 0 };
    CLASSES.get(c as usize).copied().unwrap_or_else(beyond)
}

/// The bits that any character of `text` has.
#[inline]
pub(crate) fn classes_in(text: &str) -> u8 {
    text.chars().fold(0, |bits, c| bits | class_of(c))
}

#[inline]
pub(crate) fn is_han(c: char) -> bool {
    class_of(c) & HAN != 0
}

/// Whether `c` is a letter, a digit or a Han character.
#[inline]
pub(crate) fn is_wordlike(c: char) -> bool {
    class_of(c) & (HAN | LETTER) != 0
}

/// Folds width, case and script, and takes an ambiguous character for Traditional.
#[inline]
pub(crate) fn fold_fully(c: char) -> char {
    let target = TARGETS.as_chunks().0.get(c as usize);
    target.and_then(|bytes| char::from_u32(u32::from_le_bytes(*bytes))).unwrap_or(c)
}

/// Folds width, case and script, and leaves an ambiguous character alone.
#[inline]
pub(crate) fn fold(c: char) -> char {
    if class_of(c) & AMBIGUOUS == 0 { fold_fully(c) } else { c }
}

/// The characters of `text` with their offsets, without the invisible ones. Those that hold an emoji together stay.
#[inline]
pub(crate) fn visible(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut in_emoji = false;
    text.char_indices().filter(move |&(_, c)| {
        let class = class_of(c);
        let joins_emoji = in_emoji && matches!(c, '\u{200D}' | '\u{FE0F}' | '\u{E0020}'..='\u{E007F}');
        in_emoji = joins_emoji || class & EMOJI != 0;
        joins_emoji || class & INVISIBLE == 0
    })
}

/// The visible characters of `text` under one of the folds above: the form in which lists and text are compared.
pub(crate) fn key(text: &str, fold: impl Fn(char) -> char) -> String {
    visible(text).map(|(_, c)| fold(c)).collect()
}

/// The keys of `word` under either reading of its ambiguous characters.
pub(crate) fn both_keys(word: &str) -> [String; 2] {
    [key(word, fold), key(word, fold_fully)]
}

/// How a word is reported: half-width, composed and in its own script.
pub(crate) fn spelling(word: &str, keep_case: bool) -> String {
    let plain = |c: char| match class_of(c) {
        class if class & VARIANT == 0 => c,
        // A radical that stands for a Traditional character, which folding would also simplify.
        class if class & TRADITIONAL != 0 => {
            [c].into_iter().nfkc().find(|&plain| plain != c).unwrap_or_else(|| fold(c))
        }
        _ if keep_case && c.is_uppercase() => fold(c).to_uppercase().next().unwrap_or(c),
        _ => fold(c),
    };
    visible(word).map(|(_, c)| plain(c)).nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_is_idempotent_for_every_character() {
        for c in '\0'..=char::MAX {
            assert_eq!(fold(fold(c)), fold(c), "{c}");
            assert_eq!(fold_fully(fold_fully(c)), fold_fully(c), "{c}");
        }
    }

    #[test]
    fn keys_ignore_width_case_script_and_dots() {
        assert_eq!(key("ＣＰＵ卡爾•馬克思\u{200B}É⼈", fold), "cpu卡尔·马克思é人");
    }

    #[test]
    fn characters_of_both_scripts_fold_only_on_request() {
        assert_eq!(key("乾著於什么", fold), "乾著於什么");
        assert_eq!(key("乾著於什么", fold_fully), "干着于什么");
    }

    #[test]
    fn spelling_keeps_the_script() {
        assert_eq!(spelling("Ｃafe\u{301}館", false), "café館");
        assert_eq!(spelling("Ｃafe\u{301}館", true), "Café館");
        assert_eq!(spelling("\u{2FA8}\u{2ED4}", false), "門门");
    }
}
