//! Titles and kin words: no names by themselves, but names after a surname.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Title {
    /// Follows the bearer's own name: 朱先生, 关公, 少安哥.
    Own,
    /// The same, but part of the name where the text seldom leaves it off: 道玄真人, 麦其土司.
    Style,
    /// The same, of a son of the house, who is seldom the surname's best-known bearer: 周公子.
    Junior,
    /// The same, of a woman. After a foreign family name it tells her from her father and brothers.
    Maiden,
    /// The same, of an old man, who is mostly the father of the surname's best-known bearer: 方老先生.
    Elder,
    /// May follow a husband's or a child's name, so says nothing of who the bearer is: 王夫人, 祥林嫂, 贾母.
    Relative,
    /// Tells someone from the others of the name: 奥雷连诺第二.
    Ordinal,
    /// A word for people that follows no name: 父亲, 众人.
    Bare,
}

/// What stands before a surname in a familiar name: 老李, 小王, 阿朱.
pub(super) const FAMILIAR_PREFIXES: [char; 3] = ['老', '小', '阿'];
/// The longest title, with its rank.
const LONGEST: usize = 5;
/// What ranks the bearers of a title within a family: 二爷, 大太太.
const RANKS: &str = "老小大二三四五六七八九十";
/// The last characters of kin terms.
const OF_MEN: &str = "公爷兄哥弟叔伯舅郎翁父爸爹";
const OF_WOMEN: &str = "姐妹姑姨婶嫂婆娘妈奶太";

static TITLES: LazyLock<FxHashMap<Vec<char>, Title>> = LazyLock::new(|| {
    let lines = include_str!("data/titles.txt").lines().filter_map(|line| line.split_once('\t'));
    let titles = lines.flat_map(|(kind, words)| {
        let kind = match kind {
            "own" => Title::Own,
            "style" => Title::Style,
            "junior" => Title::Junior,
            "ordinal" => Title::Ordinal,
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
    if text.len() > LONGEST {
        return None;
    }
    TITLES.get(text).copied().or_else(|| match text {
        ['老', rank] if RANKS.contains(*rank) => Some(Title::Bare),
        [rank, '公'] if RANKS.contains(*rank) => Some(Title::Elder),
        [rank, rest @ ..] if RANKS.contains(*rank) || *rank == '副' => TITLES.get(rest).copied(),
        ['男' | '女' | '本' | '好' | '那', rest @ ..] if rest.len() > 1 => TITLES.get(rest).map(|_| Title::Bare),
        [office @ .., '先', '生'] | [office @ .., '大', '人'] if office.len() > 1 => {
            TITLES.get(office).map(|_| Title::Bare)
        }
        _ => None,
    })
}

/// Whether a book may use the title `text` as one person's name. Parents' are left out, as every family has them.
pub(super) fn may_be_name(text: &[char]) -> bool {
    const KIN: &str = "祖父 祖母 爷爷 奶奶 外公 外婆 姥姥 姑妈 姑母 姑姑 姨妈 姨母 舅舅 舅妈 叔叔 婶婶 伯父 伯母 嬷嬷";
    let is_ranked_son = RANKS.contains(text[0]) && title(text) == Some(Title::Junior);
    is_ranked_son
        || title(text) == Some(Title::Elder)
        || is_ranked_kin(text)
        || KIN.split(' ').any(|kin| kin.chars().eq(text.iter().copied()))
}

/// Whether `text` is a kin term with its rank, which in one family can be as good as a name: 三叔, 二太太.
pub(super) fn is_ranked_kin(text: &[char]) -> bool {
    let is_rank = |c: char| RANKS.contains(c) && !FAMILIAR_PREFIXES.contains(&c);
    matches!(text, &[rank, .., last] if is_rank(rank) && (OF_MEN.contains(last) || OF_WOMEN.contains(last)))
}

/// Whether the bearer of `title` is a woman, if it tells.
pub(super) fn is_feminine(title: &[char]) -> Option<bool> {
    match (self::title(title)?, title) {
        (Title::Relative, [.., last]) if OF_MEN.contains(*last) => Some(false),
        (Title::Maiden | Title::Relative, _) | (_, ['师', '太']) => Some(true),
        (Title::Junior | Title::Elder, _) | (_, ['先', '生'] | [_, '爵'] | ['爵', '士']) => Some(false),
        (_, [.., last]) if OF_MEN.contains(*last) => Some(false),
        _ => None,
    }
}

/// What stands before the longest title that ends `text`, and that title's kind.
pub(super) fn split_title(text: &[char]) -> Option<(&[char], Title)> {
    let at = |len: usize| title(&text[len..]).filter(|&kind| kind != Title::Bare).map(|kind| (&text[..len], kind));
    (text.len().saturating_sub(LONGEST).max(1)..text.len()).find_map(at)
}
