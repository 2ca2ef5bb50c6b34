//! jieba, as zhcount uses it.
//!
//! Its dictionary is never modified: the first `add_word` would rebuild it in a form that cuts at half the speed.

use std::ops::Range;
use std::sync::LazyLock;

use jieba_rs::Jieba;

static JIEBA: LazyLock<Jieba> = LazyLock::new(Jieba::new);

/// The sum of the dictionary's frequencies.
pub(crate) const TOTAL_FREQUENCY: f64 = 60_101_964.0;

/// Loads the dictionary, or waits for the thread that is loading it.
pub(crate) fn load() {
    LazyLock::force(&JIEBA);
}

/// Appends the end of each word of `text`, plus `base`, to `ends`.
#[inline]
pub(super) fn cut(text: &str, hmm: bool, base: usize, ends: &mut Vec<u32>) {
    ends.extend(JIEBA.cut(text, hmm).iter().map(|token| (base + token.byte_end) as u32));
}

pub(crate) fn contains(word: &str) -> bool {
    JIEBA.has_word(word)
}

/// How often the dictionary's corpus has `word`; 0 if it is no entry.
pub(crate) fn frequency(word: &str) -> usize {
    if contains(word) { JIEBA.suggest_freq(word) } else { 0 }
}

/// The log probability of the best way to read `text` as dictionary words.
pub(crate) fn log_probability(text: &str) -> f64 {
    JIEBA.cut(text, false).iter().map(|token| (frequency(token.word).max(1) as f64 / TOTAL_FREQUENCY).ln()).sum()
}

/// `text` as dictionary words, each with its place in characters.
pub(crate) fn words(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    JIEBA.cut(text, false).into_iter().map(|token| (token.word, token.start..token.end))
}

/// Whether the dictionary takes an entry for a person's name.
pub(crate) fn is_name(entry: &str) -> bool {
    tagged_words(entry).all(|(_, tag)| tag.starts_with("nr"))
}

/// `text` as dictionary words, each with its part of speech.
pub(crate) fn tagged_words(text: &str) -> impl Iterator<Item = (&str, &str)> {
    JIEBA.tag(text, false).into_iter().map(|tagged| (tagged.word, tagged.tag))
}

/// The part of speech of a folded word. jieba's tags do not depend on the sentence.
pub(crate) fn tag(word: &str) -> String {
    // Alone, a guessed word may be guessed differently; then its last part, the head, speaks for it.
    JIEBA.tag(word, !contains(word)).last().map_or("x", |tagged| tagged.tag).to_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_total_is_that_of_the_locked_dictionary() {
        let described = format!("{:?}", *super::JIEBA);
        assert!(described.contains(&format!("total_freq: {}", super::TOTAL_FREQUENCY)), "{described}");
    }
}
