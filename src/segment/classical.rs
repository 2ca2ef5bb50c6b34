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
/// A shorter text may be a quotation or a greeting.
const LEAST_BYTES: u64 = 300;

/// How much of what a worker has cut was classical, in bytes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Register {
    classical: u64,
    modern: u64,
}

impl Register {
    /// Whether a folded line is classical. It depends on the line alone, so that counts still add up.
    #[inline]
    pub(super) fn judge(&mut self, line: &str) -> bool {
        let is_classical = is_classical(line);
        *if is_classical { &mut self.classical } else { &mut self.modern } += line.len() as u64;
        is_classical
    }

    /// Whether most of all the workers' text was classical.
    pub fn is_mostly_classical(shares: impl Iterator<Item = Self>) -> bool {
        let (classical, modern) = shares.fold((0, 0), |sum, share| (sum.0 + share.classical, sum.1 + share.modern));
        classical > modern.max(LEAST_BYTES)
    }
}

fn is_classical(line: &str) -> bool {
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
