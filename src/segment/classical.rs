//! Classical Chinese, in which 之 and 其 are words by themselves, whatever modern words they seem to make (其后, 与其).

use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::dictionary;
use crate::fold::CharSet;

const PRONOUNS: [char; 2] = ['之', '其'];
/// What modern prose has no use for. A statute is full of 之 and 其 too, but has none of these.
static HALLMARKS: CharSet = CharSet::of("曰矣乃焉哉兮遂皆弗");
/// Longer entries are idioms and titles: 自圆其说.
const LONGEST_PARTED: usize = 3;

/// Whether a folded line is classical. It depends on the line alone, so that counts still add up.
pub(super) fn is_classical(line: &str) -> bool {
    static MODERN: LazyLock<[Finder; 2]> = LazyLock::new(|| ["的", "了"].map(Finder::new));
    MODERN.iter().all(|word| word.find(line.as_bytes()).is_none())
        && (line.chars().any(|c| HALLMARKS.contains(c)) || line.ends_with("也。") || line.contains("也，"))
}

/// Like [`dictionary::cut`], but with 之 and 其 set apart, except within a full name.
pub(super) fn cut(text: &str, hmm: bool, base: usize, ends: &mut Vec<u32>) {
    let first = ends.len();
    dictionary::cut(text, hmm, base, ends);
    let (mut token, mut inner_ends) = (first, Vec::new());
    for (at, pronoun) in text.match_indices(PRONOUNS) {
        token += ends[token..].partition_point(|&end| end as usize <= base + at);
        let (start, end) =
            (if token == first { 0 } else { ends[token - 1] as usize - base }, ends[token] as usize - base);
        let word = &text[start..end];
        let len = word.chars().count();
        let stays =
            len >= LONGEST_PARTED && dictionary::contains(word) && (len > LONGEST_PARTED || dictionary::is_name(word));
        if !stays {
            let edges = [at, at + pronoun.len()].into_iter().filter(|&edge| start < edge && edge < end);
            inner_ends.extend(edges.map(|edge| (base + edge) as u32));
        }
    }
    if !inner_ends.is_empty() {
        inner_ends.dedup();
        ends.append(&mut inner_ends);
        ends[first..].sort();
    }
}
