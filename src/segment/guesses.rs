//! Vets the words that jieba's HMM guesses, which often glue a function word to its neighbour (他说, 很难).

use super::{Folded, dictionary};
use crate::fold::{self, CharSet};

/// Characters that stand alone outside dictionary words, and that names hardly ever start or end with.
static FUNCTION_WORDS: CharSet = CharSet::of(
    "的了着是在有与及或也都就又还很更最不没未已被把将从对为以而但却则即便并且因虽\
    我你他她它吾汝这那此其该每各谁说曰问吗呢吧啊呀么们个后上下去到要会让给遂乃皆亦矣者所等只再",
);
/// Function words too, but common at the end of a name (周中和, 伯道), so only parted at the start of a guess.
static LEADING_FUNCTION_WORDS: CharSet = CharSet::of("和之中时来能可才若如太道");

/// What grammar puts between two words, so that a guess around one is a phrase: 攻而取, 汤不太.
static LINKS: CharSet = CharSet::of("而曰者于所乃则矣也与为不没很的了是");

/// Where to part `word`, if it is a guess that holds a function word, or a character that `is_name`.
pub(super) fn split_point(word: &str, is_name: impl Fn(char) -> bool) -> Option<usize> {
    let mut chars = fold::visible(word);
    let ((_, first), second) = (chars.next()?, chars.next()?);
    let last = chars.last().unwrap_or(second);
    let opener = fold::fold_fully(first);
    let at = if FUNCTION_WORDS.contains(opener) || LEADING_FUNCTION_WORDS.contains(opener) {
        second.0
    } else if FUNCTION_WORDS.contains(fold::fold_fully(last.1)) {
        last.0
    } else if let Some((at, _)) = fold::visible(word).find(|&(_, c)| is_name(c)) {
        at.max(second.0)
    } else {
        fold::visible(word).find(|&(at, c)| at < last.0 && LINKS.contains(fold::fold_fully(c)) && at > 0)?.0
    };
    let is_entry = if fold::classes_in(word) & Folded::CHANGES == 0 {
        dictionary::contains(word)
    } else {
        fold::both_keys(word).iter().any(|key| dictionary::contains(key))
    };
    (fold::is_han(first) && !is_entry).then_some(at)
}

/// Where `word` is best parted in two, by the dictionary.
pub(super) fn best_split(word: &str) -> Option<usize> {
    let reading = |part: &str| dictionary::log_probability(&fold::key(part, fold::fold));
    let splits = fold::visible(word).skip(1).map(|(at, _)| (reading(&word[..at]) + reading(&word[at..]), at));
    splits.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at)| at)
}

/// Whether the folded `word` starts or ends with a function word.
pub(crate) fn has_function_word_at_edge(word: &[char]) -> bool {
    [word.first(), word.last()].into_iter().flatten().any(|&c| FUNCTION_WORDS.contains(c))
}
