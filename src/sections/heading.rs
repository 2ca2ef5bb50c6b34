//! What one line says for itself: whether it looks like a heading, and of which kind.

use crate::fold;
use crate::numeral::{self, Unit};

/// The longest heading, in characters: a couplet of two long lines, with its number.
const LONGEST: usize = 60;
/// The longest title after a bare numeral, where a list item is the likelier reading.
const LONGEST_AFTER_NUMERAL: usize = 24;
const NAMES: [&str; 19] = [
    "楔子", "序言", "序章", "序幕", "序曲", "自序", "原序", "序", "引子", "引言", "前言", "尾声", "终章", "后记",
    "结语", "跋", "番外", "prologue", "epilogue",
];

/// A way of writing headings. A file's chapters share one; earlier ones are preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Style {
    /// 第N回, 第N章 or Chapter N; also whatever the user's pattern matches.
    Chapter,
    /// 第N节.
    Subchapter,
    /// 第N卷, 卷N and the like.
    Volume(char),
    /// A numeral, with the mark between it and its title if it has one.
    Numeral { mark: Option<char>, arabic: bool },
    /// 楔子, 序, 尾声 and the like, which go with any other style.
    Named,
    /// Nothing but the file's markup makes it a heading.
    Unnumbered,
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

impl Heading {
    /// Reads a trimmed line, which `level` says is a heading if the file's markup does.
    pub fn parse(line: &str, level: Option<u8>) -> Option<Self> {
        let text = line.trim_start_matches('#');
        let hashes = line.len() - text.len();
        let is_markdown = (1..=6).contains(&hashes) && text.starts_with(' ');
        let is_hash_guess = is_markdown && level.is_none();
        let level = level.or(is_markdown.then_some(hashes as u8));
        let text = if is_markdown { text.trim_end_matches('#').trim() } else { line };
        let unnumbered = (level.is_some() && !text.is_empty()).then_some((Style::Unnumbered, None, false));
        let (style, number, doubtful) = classify(text).or_else(|| run_on(text)).or(unnumbered)?;
        Some(Self { title: tidy(text), style, number, level, is_hash_guess, doubtful: doubtful && level.is_none() })
    }

    /// A line that the user's pattern matched.
    pub fn matched(line: &str) -> Self {
        let number = classify(line).and_then(|(_, number, _)| number);
        Self { title: tidy(line), style: Style::Chapter, number, level: None, is_hash_guess: false, doubtful: false }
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
fn run_on(line: &str) -> Option<(Style, Option<u64>, bool)> {
    let (number, unit, rest) = numeral::ordinal(line)?;
    (unit == Unit::Chapter && rest.starts_with(char::is_whitespace)).then_some((Style::Chapter, Some(number), true))
}

fn classify(line: &str) -> Option<(Style, Option<u64>, bool)> {
    // Most lines are turned away before anything is allocated: a heading has a numeral or a name near its start.
    let hints = |c: char| numeral::is_numeral(c) || "第卷楔序引前尾终終后後结結跋番cCpPeE".contains(c);
    if line.len() > LONGEST * 4 || !line.chars().take(16).any(hints) {
        return None;
    }
    let folded = fold::key(line, fold::fold);
    let text = folded.trim_start_matches(|c: char| c.is_whitespace() || "#*=-_☆★◆◇●■□§【[(（".contains(c));
    if text.chars().filter(|c| !c.is_whitespace()).count() > LONGEST {
        return None;
    }
    let is_prose = |rest: &str| rest.ends_with(['。', '，', ',', '；', ';', '：']) || rest.contains('。');
    // A book's or a volume's name may stand first: 正文 第一章, 第一卷 风起 第三章.
    let starts = text.match_indices('第').map(|(at, _)| at).filter(|&at| {
        let before = &text[..at];
        let is_set_off = before.ends_with(|c: char| c.is_whitespace() || "卷部篇》】".contains(c)) || before == "正文";
        // A book's title in brackets with the chapter is a citation: （《福音》第十二章）.
        let is_citation = before.contains('《') && text.ends_with(')');
        at == 0 || (is_set_off && !is_citation && !before.contains(['，', ',', '。', '“', '：', '"']))
    });
    let ordinals = starts.filter_map(|at| {
        let (number, unit, rest) = numeral::ordinal(&text[at..])?;
        let style = match unit {
            Unit::Chapter => Style::Chapter,
            Unit::Subchapter => Style::Subchapter,
            Unit::Volume(unit) => Style::Volume(unit),
            Unit::Article => return None,
        };
        let is_clear = is_set_off(rest) && !is_prose(rest);
        let may_be = if is_set_off(rest) { !rest.trim_end_matches('。').contains('。') } else { !is_prose(rest) };
        may_be.then_some((style, Some(number), !is_clear || at > 0))
    });
    if let Some(found) = ordinals.min() {
        return Some(found);
    }
    for (prefix, style) in [("chapter", Style::Chapter), ("卷之", Style::Volume('卷')), ("卷", Style::Volume('卷'))]
    {
        if let Some((number, rest)) = text.strip_prefix(prefix).and_then(|rest| numeral::leading(rest.trim_start())) {
            return (is_set_off(rest) && !is_prose(rest)).then_some((style, Some(number), false));
        }
    }
    let spaceless = text.replace(char::is_whitespace, "");
    for name in NAMES {
        let title = text.strip_prefix(name).map(|rest| numeral::leading(rest).map_or(rest, |(_, rest)| rest));
        let is_titled = title.is_some_and(|rest| is_set_off(rest) && !is_prose(rest) && rest.chars().count() < 24);
        if is_titled || spaceless == name {
            return Some((Style::Named, None, false));
        }
    }
    let (number, rest) = numeral::leading(text).filter(|&(number, _)| number < 1000)?;
    let arabic = text.starts_with(|c: char| c.is_ascii_digit());
    let title = rest.trim_start_matches(|c: char| c.is_whitespace() || "、.)）】]*=-_".contains(c));
    let mark = rest.chars().next().map(|c| if c.is_whitespace() { ' ' } else { c }).filter(|_| !title.is_empty());
    let is_title = title.len() < rest.len()
        && title.chars().count() <= LONGEST_AFTER_NUMERAL
        && !is_prose(title)
        && title.contains(|c: char| c.is_alphabetic());
    (title.is_empty() || is_title).then_some((Style::Numeral { mark, arabic }, Some(number), true))
}

/// Whether what follows a heading's number or name is nothing, or starts with a separator.
fn is_set_off(rest: &str) -> bool {
    rest.chars().next().is_none_or(|c| c.is_whitespace() || ":：、.·—-_(（【】[]《*".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_that_names_a_chapter_is_no_heading() {
        for line in
            ["此开卷第一回也。", "第一回见他，是在春天。", "一个人", "3.5", "序幕拉开了", "（《福音》第十二章）"]
        {
            assert!(Heading::parse(line, None).is_none(), "{line}");
        }
    }
}
