//! Introductions, in which the text itself says who is who: 姓刘名备字玄德, 鲁肃，字子敬, 李四，绰号铁牛.

use std::collections::{BTreeMap, BTreeSet};

use super::link::{Link, Tie};
use super::roster::Roster;
use crate::fold::is_han;
use crate::learn::book::{PADDING, is_letter};
use crate::learn::gaps::{self, Gap};
use crate::learn::titles;

/// What announces another name of the person just named. Where one starts another, the longer comes first.
const CUES: &str = "表字 小字 字 道号 别号 绰号 外号 诨名 法名 法号 自号 号 小名 乳名 学名 又名 改名 更名 后改 人称 \
    人都叫他 大家都叫他 大家都叫她 大家叫他 大家叫她 原名 本名 化名";
/// What may stand between a cue and the name.
const LEAD_INS: &str = "叫做 叫作 唤做 唤作 叫 唤 曰 为 是 “ ‘";
/// What may follow the name within its phrase.
const ENDINGS: &str = "者 的 也 先生 便是";
/// What may stand before a name that is about to be explained.
const COPULAS: &str = "是乃名唤叫做作为";
/// What gives a name anywhere in a sentence. Unlike the cues, these often speak of someone else.
const NAMINGS: &str = "叫他 叫她 叫我 称他 称她 叫做 叫作 唤做 唤作 名叫 又叫 就叫 名唤 人称 又称 称为 称作 改名 改为 \
    更名 名为 名曰 号为 号曰 封为 是为 绰号 外号 小名 法名 化名 原名 本名 就是 便是 即是 正是 (";
const MOST_OTHER_NAMES: usize = 4;
const LONGEST_OTHER_NAME: usize = 5;

/// Finds the links, and adds the names that they bring.
pub(super) fn links(roster: &mut Roster) -> Vec<Link> {
    let chars = &roster.repeats.book.chars;
    let (mut places, mut seen) = (BTreeMap::<_, Vec<u32>>::new(), BTreeSet::new());
    for (full, end) in introduced(roster) {
        // A text that repeats itself introduces nobody anew.
        if !seen.insert((full.clone(), &chars[end..end + PADDING / 2])) {
            continue;
        }
        for other in other_names(chars, end) {
            if let (Some(form), Some(name)) = (entry(roster, other), entry(roster, &full)) {
                places.entry((form, name)).or_default().push(end as u32);
            }
        }
    }
    places.into_iter().map(|((form, name), places)| Link::new(form, name, Tie::Introduced).seen(&places)).collect()
}

/// Whether `text` ends in a verb of naming, perhaps with an opening quotation mark.
pub(super) fn ends_in_naming(text: &[char]) -> bool {
    let text = text.strip_suffix(&['“']).or(text.strip_suffix(&['‘'])).unwrap_or(text);
    let ends_text = |naming: &str| naming.chars().rev().eq(text.iter().rev().take(naming.chars().count()).copied());
    NAMINGS.split(' ').any(ends_text)
}

fn entry(roster: &mut Roster, text: &[char]) -> Option<usize> {
    let is_plausible = text.iter().all(|&c| is_han(c)) && titles::title(text).is_none();
    match roster.get(text) {
        None if is_plausible => Some(roster.add_tentative(roster.repeats.find(text)?)),
        known => known,
    }
}

/// The names after which a cue may follow, each with the place where it would.
fn introduced(roster: &Roster) -> Vec<(Vec<char>, usize)> {
    let (book, chars) = (roster.repeats.book, &roster.repeats.book.chars);
    let mut introduced = Vec::new();
    for &at in roster.repeats.starts_of('姓') {
        introduced.extend(surname_and_given_name(chars, at as usize + 1));
    }
    let first_characters: Vec<_> = CUES.split(' ').filter_map(|cue| cue.chars().next()).collect();
    for (_, name) in roster.chosen() {
        for start in name.starts.iter().map(|&start| start as usize) {
            let next = skip_comma(chars, start + name.text.len());
            let Some(cue_end) = first_characters.contains(&chars[next]).then(|| cue(chars, next)).flatten() else {
                continue;
            };
            // 字 follows a name only; the other cues follow descriptions too (有德行者，法名玄奘).
            let stands_as_name = !is_letter(chars[start - 1]) || COPULAS.contains(chars[start - 1]);
            if (stands_as_name || chars[cue_end - 1] == '字')
                && gaps::around(book, start, name.text.len())[0] == Gap::BetweenWords
            {
                introduced.push((name.text.to_vec(), start + name.text.len()));
            }
        }
    }
    introduced
}

/// Reads "刘名备" or "诸葛，单名一个亮字" at `at`, and returns the full name and where the phrase ends.
fn surname_and_given_name(chars: &[char], at: usize) -> Option<(Vec<char>, usize)> {
    let (surname, mut start) = [1, 2].into_iter().find_map(|len| {
        let start = after_any(chars, skip_comma(chars, at + len), "单名 双名 单讳 名 讳")?;
        Some((&chars[at..at + len], start))
    })?;
    start = after_any(chars, start, LEAD_INS).unwrap_or(start);
    let spelled_out = after_any(chars, start, "一个");
    start = spelled_out.unwrap_or(start);
    let len = [1, 2].into_iter().find(|len| !is_letter(chars[start + len]) || cue(chars, start + len).is_some())?;
    let full = [surname, &chars[start..start + len]].concat();
    let end = spelled_out.and_then(|_| after_any(chars, start + len, "字")).unwrap_or(start + len);
    full.iter().all(|&c| is_han(c)).then_some((full, end))
}

/// The names that follow their cues from `at` on: 字孔明，道号卧龙.
fn other_names(chars: &[char], mut at: usize) -> Vec<&[char]> {
    let mut names = Vec::new();
    for _ in 0..MOST_OTHER_NAMES {
        let Some(mut start) = cue(chars, skip_comma(chars, at)) else { break };
        // A verb, and then a quotation mark.
        for _ in 0..2 {
            start = after_any(chars, start, LEAD_INS).unwrap_or(start);
        }
        // The name must end the phrase: 号子龙为虎威将军 introduces nobody.
        let ends_phrase = |&len: &usize| {
            !is_letter(chars[start + len])
                || after_any(chars, start + len, ENDINGS).or(cue(chars, start + len)).is_some()
        };
        let Some(len) = (2..=LONGEST_OTHER_NAME).find(ends_phrase) else { break };
        names.push(&chars[start..start + len]);
        at = after_any(chars, start + len, "” ’").unwrap_or(start + len);
    }
    names
}

/// Where the cue at `at` ends. One of a single character may be the start of an ordinary word instead: 号令, 字迹.
fn cue(chars: &[char], at: usize) -> Option<usize> {
    const WORDS: &str = "号令 号召 号称 号啕 号哭 号码 号叫 字迹 字字 字条 字样 字画";
    after_any(chars, at, CUES).filter(|_| after_any(chars, at, WORDS).is_none())
}

fn skip_comma(chars: &[char], at: usize) -> usize {
    at + usize::from(matches!(chars[at], '，' | '、'))
}

/// Where the first of the space-separated `words` that stands at `at` ends.
fn after_any(chars: &[char], at: usize, words: &str) -> Option<usize> {
    let stands = |word: &&str| word.chars().zip(&chars[at..]).all(|(a, &b)| a == b);
    words.split(' ').find(stands).map(|word| at + word.chars().count())
}
