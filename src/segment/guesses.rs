//! Vets the words that jieba's HMM guesses, which often glue a function word to its neighbour (他说, 很难).

use std::sync::LazyLock;

use super::{Folded, dictionary};
use crate::fold;

/// Characters that stand alone outside dictionary words, and that names hardly ever start or end with.
const FUNCTION_WORDS: &str = "的了着是在有与及或也都就又还很更最不没未已被把将从对为以而但却则即便并且因虽\
    我你他她它吾汝这那此其该每各谁说曰问吗呢吧啊呀么们个后上下去到要会让给遂乃皆亦矣者所等只再";
/// Function words too, but common at the end of a name (周中和, 伯道), so only parted at the start of a guess.
const LEADING_FUNCTION_WORDS: &str = "和之中时来能可才若如太道";

/// By character, after folding: whether it is parted from the start of a guess, and whether from the end.
static PARTED: LazyLock<Vec<[bool; 2]>> = LazyLock::new(|| {
    let mut parted = vec![[false; 2]; 1 << 16];
    FUNCTION_WORDS.chars().for_each(|c| parted[c as usize] = [true, true]);
    LEADING_FUNCTION_WORDS.chars().for_each(|c| parted[c as usize] = [true, false]);
    parted
});

fn parted(c: char) -> [bool; 2] {
    PARTED.get(fold::fold_fully(c) as usize).copied().unwrap_or_default()
}

/// Where to part `word`, if it is a guess that starts or ends with a function word.
pub(super) fn split_point(word: &str) -> Option<usize> {
    let mut chars = fold::visible(word);
    let ((_, first), second) = (chars.next()?, chars.next()?);
    let last = chars.last().unwrap_or(second);
    let at = if parted(first)[0] { second.0 } else { parted(last.1)[1].then_some(last.0)? };
    let is_entry = if fold::classes_in(word) & Folded::CHANGES == 0 {
        dictionary::contains(word)
    } else {
        fold::both_keys(word).iter().any(|key| dictionary::contains(key))
    };
    (fold::is_han(first) && !is_entry).then_some(at)
}

/// Whether `word` starts or ends with a function word.
pub(crate) fn has_function_word_at_edge(word: &[char]) -> bool {
    [word.first(), word.last()].into_iter().flatten().any(|&c| parted(c)[1])
}
