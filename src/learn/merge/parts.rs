//! A full name and its parts: 孙少安 and 少安, 卡尔·马克思 and 马克思, 渡边彻 and 渡边.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::reason::Reason;
use super::roster::Roster;
use crate::learn::select::parts_of;
use crate::learn::titles::{self, Title};

/// Foreign families reuse their names, so a full name that is mentioned this often must share scenes with its last part.
const WELL_ATTESTED: usize = 20;
const TOGETHER: f32 = 0.4;

pub(super) fn merge(roster: &mut Roster) {
    // Longest first, so that the variants of one foreign name are one claimant by the time its parts are judged.
    let mut claims = BTreeMap::<(Reverse<usize>, usize), Vec<usize>>::new();
    for (full, name) in roster.names.iter().enumerate() {
        let mut parts = parts_of(name.text, roster.model);
        let dots = (0..name.text.len()).filter(|&at| name.text[at] == '·');
        parts.extend(dots.flat_map(|at| [&name.text[..at], &name.text[at + 1..]]).filter(|part| part.contains(&'·')));
        for part in parts.into_iter().filter_map(|part| roster.get(part)) {
            claims.entry((Reverse(roster.names[part].text.len()), part)).or_default().push(full);
        }
    }
    let families = families(roster);
    for ((_, part), mut full_names) in claims {
        let claims = full_names.iter().map(|&full| (full, roster.names[full].starts.len()));
        let Some(owner) = roster.clear_owner(claims) else { continue };
        full_names.retain(|&full| roster.person(full) == owner);
        let full = full_names[0];
        let (text, full_text) = (roster.names[part].text, roster.names[full].text);
        if !full_text.contains(&'·') && !full_text.starts_with(text) {
            merge_given_name(roster, part, full);
        } else if !families.contains(text) && is_same_person(roster, part, full) {
            roster.merge(
                part,
                full,
                if full_text.contains(&'·') { Reason::PartOfForeignName } else { Reason::Surname },
            );
        }
    }
}

/// Merges a name into the one longer name that starts or ends with it, if they keep the same company: 团圆媳妇 and
/// 小团圆媳妇, 惠子 and 山杉惠子.
pub(super) fn merge_shortenings(roster: &mut Roster) {
    let model = roster.model;
    let mut claims = BTreeMap::<usize, Vec<usize>>::new();
    for (long, name) in roster.names.iter().enumerate().filter(|(_, name)| !name.text.contains(&'·')) {
        let text = name.text;
        // Not 祥林 of 祥林嫂, nor 张三 of 张三丰, nor a foreign name within another (安娜, 乔治安娜).
        let prefixes = (2..text.len() - 1).map(|len| &text[..len]).filter(|_| titles::split_title(text).is_none());
        let suffixes =
            (1..text.len() - 1).map(|at| &text[at..]).filter(|_| text.len() > 3 || !model.is_surname(&text[..1]));
        let shortenings = prefixes.chain(suffixes).filter(|part| !model.is_surname(part) && !model.is_foreign(part));
        shortenings.filter_map(|part| roster.get(part)).for_each(|short| claims.entry(short).or_default().push(long));
    }
    for (short, long_names) in claims {
        let [long] = long_names[..] else { continue };
        let encounters = roster.encounters(short, long);
        if encounters.together >= TOGETHER && !encounters.are_two_people {
            let (form, name) = if roster.names[short].starts.len() < roster.names[long].starts.len() {
                (short, long)
            } else {
                (long, short)
            };
            roster.merge(form, name, Reason::Shortening);
        }
    }
}

fn merge_given_name(roster: &mut Roster, given: usize, full: usize) {
    let full_text = roster.names[full].text;
    let surname = &full_text[..full_text.len() - roster.names[given].text.len()];
    if roster.model.is_surname(roster.names[given].text) {
        return;
    }
    if roster.person(given) == given {
        roster.merge(given, full, Reason::GivenName);
    } else if roster.names[roster.person(given)].text.starts_with(surname) {
        // 玄德 was introduced as 刘备, so 刘玄德 is he too.
        roster.merge(full, given, Reason::SurnameWithOtherName);
    }
}

/// Whether nothing says that `part` is someone other than `full`.
fn is_same_person(roster: &Roster, part: usize, full: usize) -> bool {
    let (text, full_text) = (roster.names[part].text, roster.names[full].text);
    // Someone named after two others (阿玛兰塔·乌苏娜) is neither.
    let mut other_parts = parts_of(full_text, roster.model).into_iter().filter_map(|other| roster.get(other));
    let is_named_after_two = other_parts.any(|other| other != part && roster.encounters(part, other).are_two_people);
    let encounters = roster.encounters(part, full);
    let are_attested = [part, full].iter().all(|&name| roster.names[name].starts.len() >= WELL_ATTESTED);
    let is_elsewhere = are_attested && !full_text.starts_with(text) && encounters.together < TOGETHER;
    !is_named_after_two && !is_elsewhere && !encounters.are_two_people
}

/// The surnames that the book gives to a man and to a woman, which therefore point to nobody: 班纳特先生, 班纳特太太.
fn families<'b>(roster: &Roster<'_, 'b>) -> FxHashSet<&'b [char]> {
    let titled = || roster.names.iter().filter_map(|name| titles::split_title(name.text));
    let of_women: FxHashSet<_> = titled().filter(|&(_, title)| title != Title::Own).map(|(stem, _)| stem).collect();
    titled().filter(|&(stem, title)| title == Title::Own && of_women.contains(stem)).map(|(stem, _)| stem).collect()
}
