//! Vets the words that jieba's HMM guesses, which often glue a function word to its neighbour (他说, 很难).

use super::dictionary;
use crate::fold;

/// Characters that stand alone outside dictionary words, and that names hardly ever start or end with.
const FUNCTION_WORDS: &str = "的了着是在有与及或也都就又还很更最不没未已被把将从对为以而但却则即便并且因虽\
    我你他她它吾汝这那此其该每各谁说曰问吗呢吧啊呀么们个后上下去到要会让给遂乃皆亦矣者所等只再";
/// Function words too, but common at the end of a name (周中和, 伯道), so only parted at the start of a guess.
const LEADING_FUNCTION_WORDS: &str = "和之中时来能可才若如太道";

/// Where to part `word`, if it is a guess that starts or ends with a function word.
pub(super) fn split_point(word: &str) -> Option<usize> {
    let mut chars = word.chars();
    let (first, last) = (chars.next()?, chars.next_back()?);
    let among = |words: &str, c| words.contains(fold::fold_fully(c));
    let at = if among(FUNCTION_WORDS, first) || among(LEADING_FUNCTION_WORDS, first) {
        first.len_utf8()
    } else if among(FUNCTION_WORDS, last) {
        word.len() - last.len_utf8()
    } else {
        return None;
    };
    let is_entry = [fold::fold, fold::fold_fully].iter().any(|fold| dictionary::contains(&fold::key(word, fold)));
    (fold::is_han(first) && !is_entry).then_some(at)
}

/// Whether `word`, which is folded, starts or ends with a function word.
pub(crate) fn has_function_word_at_edge(word: &[char]) -> bool {
    [word.first(), word.last()].into_iter().flatten().any(|&c| FUNCTION_WORDS.contains(c))
}
