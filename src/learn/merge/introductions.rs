//! Introductions, in which the text itself says who is who: 姓刘名备字玄德, 鲁肃，字子敬, 李四，绰号铁牛.

use std::collections::{BTreeMap, BTreeSet};

use super::reason::Reason;
use super::roster::Roster;
use crate::fold::is_han;
use crate::learn::book::{PADDING, is_letter};
use crate::learn::evidence::Evidence;
use crate::learn::gaps::{self, Gap};
use crate::learn::repeats::Repeat;
use crate::learn::titles;

/// What announces another name of the person just named. Where one starts another, the longer comes first.
const CUES: &[&str] = &[
    "表字",
    "小字",
    "字",
    "道号",
    "别号",
    "绰号",
    "外号",
    "诨名",
    "法名",
    "法号",
    "自号",
    "号",
    "小名",
    "乳名",
    "学名",
    "又名",
    "后改",
    "人称",
    "人都叫他",
    "大家都叫他",
    "大家都叫她",
    "大家叫他",
    "大家叫她",
    "原名",
    "本名",
    "化名",
];
/// What may stand between a cue and the name.
const LEAD_INS: &[&str] = &["叫做", "叫作", "唤做", "唤作", "叫", "唤", "曰", "为", "是", "“", "‘"];
const MOST_OTHER_NAMES: usize = 4;
/// What may follow the name within its phrase.
const ENDINGS: &[&str] = &["者", "的", "也", "先生", "便是"];

pub(super) fn merge(roster: &mut Roster) {
    let (book, chars) = (roster.repeats.book, &roster.repeats.book.chars);
    let mut introduced: Vec<(Vec<char>, usize)> = Vec::new();
    for &at in roster.repeats.starts_of('姓') {
        introduced.extend(surname_and_given_name(chars, at as usize + 1));
    }
    for name in &roster.names {
        let starts = name.starts.iter().map(|&start| start as usize);
        // 字 follows a name only; the other cues follow descriptions too (有德行者，法名玄奘).
        let is_introduced = |&start: &usize| {
            let stands_as_name = !is_letter(chars[start - 1]) || "是乃名唤叫做作为".contains(chars[start - 1]);
            cue(chars, skip_comma(chars, start + name.text.len()))
                .is_some_and(|end| stands_as_name || chars[end - 1] == '字')
                && gaps::around(book, start, name.text.len())[0] == Gap::BetweenWords
        };
        introduced.extend(starts.filter(is_introduced).map(|start| (name.text.to_vec(), start + name.text.len())));
    }

    let mut claims = BTreeMap::<usize, BTreeSet<usize>>::new();
    let mut seen = BTreeSet::new();
    introduced.retain(|(full, end)| seen.insert((full.clone(), &chars[*end..*end + PADDING / 2])));
    for (full, end) in introduced {
        for other in other_names(roster, end) {
            let full = roster.get(&full).or_else(|| roster.repeats.find(&full).map(|found| roster.add(found)));
            // A bearer whose full name is never written out still contests the other name.
            claims.entry(other).or_default().insert(full.unwrap_or(other));
        }
    }
    for (other, full_names) in claims {
        let claims = full_names.iter().map(|&full| (full, roster.names[full].starts.len()));
        if let Some(owner) = roster.clear_owner(claims) {
            roster.merge(other, owner, Reason::Introduction);
        }
    }
}

/// Reads "刘名备" or "诸葛，单名一个亮字" at `at`, and returns the full name and where the phrase ends.
fn surname_and_given_name(chars: &[char], at: usize) -> Option<(Vec<char>, usize)> {
    let (surname, mut start) = [1, 2].into_iter().find_map(|len| {
        let start = after_any(chars, skip_comma(chars, at + len), &["单名", "双名", "单讳", "名", "讳"])?;
        Some((&chars[at..at + len], start))
    })?;
    start = after_any(chars, start, LEAD_INS).unwrap_or(start);
    let spelled_out = after_any(chars, start, &["一个"]);
    start = spelled_out.unwrap_or(start);
    let len = [1, 2].into_iter().find(|len| !is_letter(chars[start + len]) || cue(chars, start + len).is_some())?;
    let full = [surname, &chars[start..start + len]].concat();
    let end = spelled_out.and_then(|_| after_any(chars, start + len, &["字"])).unwrap_or(start + len);
    full.iter().all(|&c| is_han(c)).then_some((full, end))
}

/// The names in use that follow their cues from `at` on: 字孔明，道号卧龙.
fn other_names(roster: &mut Roster, mut at: usize) -> Vec<usize> {
    let chars = &roster.repeats.book.chars;
    let mut names = Vec::new();
    for _ in 0..MOST_OTHER_NAMES {
        let Some(mut start) = cue(chars, skip_comma(chars, at)) else { break };
        for _ in 0..2 {
            start = after_any(chars, start, LEAD_INS).unwrap_or(start);
        }
        // The name must end the phrase: 号子龙为虎威将军 introduces nobody.
        let ends_phrase = |&len: &usize| {
            !is_letter(chars[start + len])
                || after_any(chars, start + len, ENDINGS).or(cue(chars, start + len)).is_some()
        };
        let Some(len) = (2..=5).find(ends_phrase) else { break };
        let name = &chars[start..start + len];
        names.extend(roster.get(name).or_else(|| in_use(roster, name).map(|found| roster.add(found))));
        at = after_any(chars, start + len, &["”", "’"]).unwrap_or(start + len);
    }
    names
}

/// The occurrences of a name that was not found by itself, if the book goes on to use it as one.
fn in_use<'b>(roster: &Roster<'_, 'b>, name: &[char]) -> Option<Repeat<'b>> {
    let is_plausible = name.iter().all(|&c| is_han(c)) && titles::title(name).is_none();
    let found = roster.repeats.find(name).filter(|found| is_plausible && found.starts.len() > 1)?;
    Evidence::gather(found.text, &found.starts, roster.repeats, roster.model).may_be_introduced_name().then_some(found)
}

fn cue(chars: &[char], at: usize) -> Option<usize> {
    after_any(chars, at, CUES)
}

fn skip_comma(chars: &[char], at: usize) -> usize {
    at + usize::from(matches!(chars[at], '，' | '、'))
}

/// Where the first of `words` that stands at `at` ends.
fn after_any(chars: &[char], at: usize, words: &[&str]) -> Option<usize> {
    let stands = |word: &&&str| word.chars().zip(&chars[at..]).all(|(a, &b)| a == b);
    words.iter().find(stands).map(|word| at + word.chars().count())
}
