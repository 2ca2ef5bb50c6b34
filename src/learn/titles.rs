//! Titles and kin words: no names by themselves, but names after a surname.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Title {
    /// Follows the bearer's own name: 朱先生, 关公, 少安哥.
    Own,
    /// The same, of a woman. After a foreign family name it tells her from her father and brothers.
    Maiden,
    /// The same, of an old man, who is mostly the father of the surname's best-known bearer: 方老先生.
    Elder,
    /// May follow a husband's or a child's name, so says nothing of who the bearer is: 王夫人, 祥林嫂, 贾母.
    Relative,
    /// A word for people that follows no name: 父亲, 众人.
    Bare,
}

/// What stands before a surname in a familiar name: 老李, 小王, 阿朱.
pub(super) const FAMILIAR_PREFIXES: [char; 3] = ['老', '小', '阿'];
/// What ranks the bearers of a title within a family: 二爷, 大太太.
const RANKS: &str = "老小大二三四五六七八九十";

static TITLES: LazyLock<FxHashMap<Vec<char>, Title>> = LazyLock::new(|| {
    let lines = include_str!("data/titles.txt").lines().filter_map(|line| line.split_once('\t'));
    let titles = lines.flat_map(|(kind, words)| {
        let kind = match kind {
            "own" => Title::Own,
            "maiden" => Title::Maiden,
            "elder" => Title::Elder,
            "relative" => Title::Relative,
            _ => Title::Bare,
        };
        words.split(' ').map(move |word| (word.chars().collect(), kind))
    });
    titles.collect()
});

/// The kind of title that `text` is, with or without a rank before it.
pub(super) fn title(text: &[char]) -> Option<Title> {
    TITLES.get(text).copied().or_else(|| match text {
        ['老', rank] if RANKS.contains(*rank) => Some(Title::Bare),
        [rank, '公'] if RANKS.contains(*rank) => Some(Title::Elder),
        [rank, rest @ ..] if RANKS.contains(*rank) => TITLES.get(rest).copied(),
        ['这' | '那', rest @ ..] if rest.len() > 1 => TITLES.get(rest).map(|_| Title::Bare),
        _ => None,
    })
}

/// Whether `text` ends in a title that only men have.
pub(super) fn is_masculine(text: &[char]) -> bool {
    text.last().is_some_and(|&last| "生公子爷兄哥弟叔伯郎翁".contains(last))
}

/// What stands before the longest title that ends `text`, and that title's kind.
pub(super) fn split_title(text: &[char]) -> Option<(&[char], Title)> {
    let at = |len: usize| title(&text[len..]).filter(|&kind| kind != Title::Bare).map(|kind| (&text[..len], kind));
    (text.len().saturating_sub(4).max(1)..text.len()).find_map(at)
}
