//! What one line says for itself: whether it looks like a heading, and of which kind.

use crate::fold;
use crate::numeral::{self, Unit};

/// The longest heading, in characters: a couplet of two long lines, with its number.
const LONGEST: usize = 60;
/// The longest title after a bare numeral or a name such as 序, where a list item or prose is the likelier reading.
const LONGEST_SHORT_TITLE: usize = 24;
/// A heading has its number or its name within so many characters, after any name of the book.
const LONGEST_LEAD: usize = 20;
/// A larger bare number is a year.
const LARGEST_NUMERAL: u64 = 999;
const NAMES: [&str; 19] = [
    "楔子", "序言", "序章", "序幕", "序曲", "自序", "原序", "序", "引子", "引言", "前言", "尾声", "终章", "后记",
    "结语", "跋", "番外", "prologue", "epilogue",
];
/// What makes the digits before it a date or an amount.
const MEASURES: &str = "年月日号时点岁个万亿元世倍";

/// A way of writing headings. A file's chapters share one; earlier ones are preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Style {
    /// 第N回, 第N章 or Chapter N.
    Chapter,
    /// 第N节.
    Subchapter,
    /// 第N with a unit of the author's choosing: 第三讲, 第三课, 第三封信.
    Counted(char),
    /// 第N卷, 卷N, 上卷 and the like.
    Volume(char),
    /// A numeral, with the mark between it and its title if it has one.
    Numeral { mark: Option<char>, arabic: bool },
    /// 楔子, 序, 尾声 and the like, which go with any other style.
    Named,
    /// Nothing but the file's markup makes it a heading.
    Unnumbered,
    /// The user's pattern matches it.
    Matched,
}

#[derive(Clone, Debug)]
pub(super) struct Heading {
    pub title: String,
    pub style: Style,
    pub number: Option<u64>,
    /// Its level in the file's markup.
    pub level: Option<u8>,
    /// Whether only its `#` says so, and not the file's format.
    pub is_hash_guess: bool,
    /// Whether it could as well be prose (第一回见他), so that only its neighbours' numbers can vouch for it.
    pub doubtful: bool,
}

/// What the words of a line say. The least is the likeliest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Wording {
    style: Style,
    number: Option<u64>,
    doubtful: bool,
}

impl Heading {
    /// Reads a trimmed line, which `level` says is a heading if the file's markup does.
    pub fn parse(line: &str, level: Option<u8>) -> Option<Self> {
        let text = line.trim_start_matches('#');
        let hashes = line.len() - text.len();
        let is_markdown = (1..=6).contains(&hashes) && text.starts_with(' ');
        let is_hash_guess = is_markdown && level.is_none();
        let level = level.or(is_markdown.then_some(hashes as u8));
        let text = if is_markdown { text.trim_end_matches('#').trim() } else { line };
        let unnumbered = Wording { style: Style::Unnumbered, number: None, doubtful: false };
        let marked_up = (level.is_some() && !text.is_empty()).then_some(unnumbered);
        let Wording { style, number, doubtful } = classify(text).or_else(|| run_on(text)).or(marked_up)?;
        Some(Self { title: tidy(text), style, number, level, is_hash_guess, doubtful: doubtful && level.is_none() })
    }

    /// A line that the user's pattern matched.
    pub fn matched(line: &str) -> Self {
        let number = classify(line).and_then(|wording| wording.number);
        Self { title: tidy(line), style: Style::Matched, number, level: None, is_hash_guess: false, doubtful: false }
    }
}

/// Whether a line that is a heading holds text of the chapter too.
pub(super) fn is_overlong(line: &str) -> bool {
    line.chars().nth(2 * LONGEST).is_some()
}

fn tidy(text: &str) -> String {
    let spaced = text.split_whitespace().flat_map(|word| " ".chars().chain(word.chars())).skip(1);
    let mut title: String = spaced.take(LONGEST + 1).collect();
    if title.chars().count() > LONGEST {
        title = title.chars().take(LONGEST / 2).chain(['…']).collect();
    }
    title
}

/// A 第N回 or 第N章 that has lost the line end before its text.
fn run_on(line: &str) -> Option<Wording> {
    let (number, unit, rest) = numeral::ordinal(line)?;
    let wording = Wording { style: Style::Chapter, number: Some(number), doubtful: true };
    (unit == Unit::Chapter && rest.starts_with(char::is_whitespace)).then_some(wording)
}

fn classify(line: &str) -> Option<Wording> {
    // Most lines are turned away before anything is allocated.
    let hints = |c: char| numeral::is_numeral(c) || "第卷楔序引前尾终終后後结結跋番cCpPeE".contains(c);
    let may_be = line.starts_with(['上', '中', '下']) || line.chars().take(LONGEST_LEAD).any(hints);
    if line.len() > LONGEST * 4 || !may_be {
        return None;
    }
    let folded = fold::key(line, fold::fold);
    let text = folded.trim_start_matches(|c: char| c.is_whitespace() || "#*=-_☆★◆◇●■□§【[(（".contains(c));
    if text.chars().filter(|c| !c.is_whitespace()).count() > LONGEST {
        return None;
    }
    let ordinals = text.match_indices('第').filter_map(|(at, _)| by_ordinal(&text[..at], &text[at..]));
    ordinals.min().or_else(|| by_word(text)).or_else(|| by_name(text)).or_else(|| by_numeral(text))
}

/// 第三章 and the like, at the start of `text`. A book's or a volume's name may stand `before` it.
fn by_ordinal(before: &str, text: &str) -> Option<Wording> {
    let (style, number, rest) = match numeral::ordinal(text) {
        Some((number, Unit::Chapter, rest)) => (Style::Chapter, number, rest),
        Some((number, Unit::Subchapter, rest)) => (Style::Subchapter, number, rest),
        Some((number, Unit::Volume(unit), rest)) => {
            (Style::Volume(unit), number, rest.strip_prefix('分').unwrap_or(rest))
        }
        Some((_, Unit::Article, _)) => return None,
        None => {
            let (number, rest) = numeral::leading(text.strip_prefix('第')?.trim_start())?;
            let unit = rest.chars().next().filter(|&unit| fold::is_han(unit))?;
            let rest = rest[unit.len_utf8()..].trim_start_matches('信');
            (is_set_off(rest) && !is_prose(rest)).then_some((Style::Counted(unit), number, rest))?
        }
    };
    // （《福音》第十二章） has lost its first bracket by now.
    let is_citation =
        before.starts_with('—') || (before.contains('《') && rest.matches(')').count() > rest.matches('(').count());
    let follows_name = before.ends_with(|c: char| c.is_whitespace() || "卷部篇》】".contains(c)) || before == "正文";
    let is_clear = is_set_off(rest) && !is_prose(rest);
    let may_follow = !is_citation && !before.contains(['，', ',', '。', '“', '：', '"']) && (follows_name || is_clear);
    let may_be = if is_set_off(rest) { !rest.trim_end_matches('。').contains('。') } else { !is_prose(rest) };
    let doubtful = !is_clear || !before.is_empty() || matches!(style, Style::Counted(_));
    (may_be && (before.is_empty() || may_follow)).then_some(Wording { style, number: Some(number), doubtful })
}

/// Chapter 3, 卷三, 上卷, and 三回 without its 第.
fn by_word(text: &str) -> Option<Wording> {
    let titled = |style, number, rest: &str, doubtful| {
        (is_set_off(rest) && !is_prose(rest)).then_some(Wording { style, number: Some(number), doubtful })
    };
    for (word, style) in [("chapter", Style::Chapter), ("卷之", Style::Volume('卷')), ("卷", Style::Volume('卷'))]
    {
        if let Some((number, rest)) = text.strip_prefix(word).and_then(|rest| numeral::leading(rest.trim_start())) {
            return titled(style, number, rest, false);
        }
    }
    for (number, place) in (1..).zip(['上', '中', '下']) {
        if let Some(rest) = text.strip_prefix(place).and_then(|rest| rest.strip_prefix(['卷', '部', '篇', '编', '册']))
        {
            return titled(Style::Volume('上'), number, rest, false);
        }
    }
    let (number, rest) = numeral::leading(text)?;
    titled(
        Style::Chapter,
        number,
        rest.strip_prefix('回').filter(|title| title.starts_with(char::is_whitespace))?,
        true,
    )
}

fn by_name(text: &str) -> Option<Wording> {
    let spaceless = text.replace(char::is_whitespace, "");
    let is_named = |name: &&str| {
        let title = text.strip_prefix(name).map(|rest| numeral::leading(rest).map_or(rest, |(_, rest)| rest));
        spaceless == *name || title.is_some_and(|title| is_set_off(title) && is_short_title(title))
    };
    // 序 号 heads a table's first column.
    (NAMES.iter().any(is_named) && !spaceless.starts_with("序号")).then_some(Wording {
        style: Style::Named,
        number: None,
        doubtful: false,
    })
}

/// A numeral alone, or before a short title.
fn by_numeral(text: &str) -> Option<Wording> {
    let (number, rest) = numeral::leading(text).filter(|&(number, _)| number <= LARGEST_NUMERAL)?;
    let arabic = text.starts_with(|c: char| c.is_ascii_digit());
    let title = rest.trim_start_matches(|c: char| c.is_whitespace() || "、.:)）】]*=-_".contains(c));
    let mark = match rest.chars().next() {
        _ if title.is_empty() => None,
        _ if !is_short_title(title) || !title.contains(char::is_alphabetic) => return None,
        Some(mark) if title.len() < rest.len() => Some(if mark.is_whitespace() { ' ' } else { mark }),
        // Digits stand apart from Chinese without a space, as in 1河边.
        Some(first) if arabic && !first.is_ascii() && !MEASURES.contains(first) => Some(' '),
        _ => return None,
    };
    Some(Wording { style: Style::Numeral { mark, arabic }, number: Some(number), doubtful: true })
}

/// Whether what follows a heading's number or name is nothing, or starts with a separator.
fn is_set_off(rest: &str) -> bool {
    rest.chars().next().is_none_or(|c| c.is_whitespace() || ":：、.·—-_(（【】[]《*".contains(c))
}

fn is_prose(rest: &str) -> bool {
    rest.ends_with(['。', '，', ',', '；', ';', '：']) || rest.contains('。')
}

fn is_short_title(title: &str) -> bool {
    title.chars().count() <= LONGEST_SHORT_TITLE && !is_prose(title)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_that_names_a_chapter_is_no_heading() {
        for line in [
            "此开卷第一回也。",
            "第一回见他，是在春天。",
            "一个人",
            "3.5",
            "12月",
            "序幕拉开了",
            "（《福音》第十二章）",
        ] {
            assert!(Heading::parse(line, None).is_none(), "{line}");
        }
    }
}
