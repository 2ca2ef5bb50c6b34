//! Joins a negation to the word that it denies, so that 不好吃 is no use of 好吃.

use super::dictionary;
use super::token::{Kind, Token};
use super::vocabulary::Vocabulary;
use crate::fold;

const NEGATIONS: [&str; 14] =
    ["不", "没", "没有", "未", "别", "不太", "不够", "不怎么", "没什么", "不是", "不算", "不大", "并不", "毫不"];
/// What may stand between a negation and its word: 不是很新鲜.
const DEGREES: [&str; 13] =
    ["太", "很", "够", "怎么", "那么", "这么", "特别", "十分", "非常", "咋", "是", "算", "什么"];
const MOST_DEGREES: usize = 2;
/// The first letters of the tags of words that are not denied but only follow: particles, pronouns, numbers and links.
const GRAMMAR: [char; 8] = ['u', 'y', 'r', 'm', 'q', 'p', 'c', 'f'];

/// Replaces each negation among the `tokens` of `text`, and the word that it denies, with one token.
pub(super) fn join(text: &str, tokens: &mut Vec<Token>, vocabulary: &mut Vocabulary) {
    let (mut kept, mut at) = (0, 0);
    while at < tokens.len() {
        let mut token = tokens[at];
        let last = denied_word(text, tokens, at, vocabulary).unwrap_or(at);
        if last > at {
            token.end = tokens[last].end;
            token.label = vocabulary.label(text, token.range());
        }
        tokens[kept] = token;
        (kept, at) = (kept + 1, last + 1);
    }
    tokens.truncate(kept);
}

/// The index of the word that the token at `at` denies, if that is a negation.
fn denied_word(text: &str, tokens: &[Token], at: usize, vocabulary: &Vocabulary) -> Option<usize> {
    text[tokens[at].range()].chars().take(2).find(|&c| matches!(fold::fold(c), '不' | '没' | '未' | '别'))?;
    let word = |at: usize| {
        let token = tokens.get(at).filter(|token| token.kind() != Kind::Break)?;
        Some(fold::key(&text[token.range()], fold::fold))
    };
    let negation = word(at)?;
    if !NEGATIONS.contains(&&*negation) {
        // The dictionary may have drawn the line elsewhere: 不好|吃.
        let rest = negation.strip_prefix('不').filter(|rest| rest.chars().count() == 1)?;
        return dictionary::contains(&(rest.to_owned() + &word(at + 1)?)).then_some(at + 1);
    }
    let is_degree = |at: &usize| word(*at).is_some_and(|word| DEGREES.contains(&&*word));
    let last = at + 1 + (at + 1..).take(MOST_DEGREES).take_while(is_degree).count();
    let denied = word(last).filter(|word| word.starts_with(fold::is_han))?;
    // 好不好吃 asks, and denies nothing.
    let asks = denied.chars().next() == text[..tokens[at].range().start].chars().next_back().map(fold::fold);
    (!asks && !vocabulary.segmenter().tag(&denied).starts_with(GRAMMAR)).then_some(last)
}
