//! A name and its parts: 孙少安 and 少安, 卡尔·马克思 and 马克思, 渡边彻 and 渡边, 洪七公 and 七公.

use rustc_hash::FxHashMap;

use super::link::{Link, Tie};
use super::roster::Roster;
use super::shape;
use crate::learn::book::is_joint;
use crate::learn::model::Model;
use crate::learn::select::parts_of;

/// Adds the parts that the book uses by themselves, however unlike names they look, and dotted names without their dots.
pub(super) fn add_forms(roster: &mut Roster) {
    let mut found = Vec::new();
    for name in &roster.names {
        let ending = (name.text.len() > 2 && roster.model.is_surname(&name.text[..1])).then(|| &name.text[1..]);
        for part in parts_of(name.text, roster.model).into_iter().chain(ending) {
            found.extend(roster.repeats.free_repeat(part).cloned());
        }
    }
    for name in roster.names.iter().filter(|name| name.text.iter().copied().any(is_joint)) {
        found.extend(roster.repeats.free_repeat(&without_joints(name.text)).cloned());
    }
    for part in found {
        roster.add_tentative(part);
    }
}

/// Merges the names that differ only in their joints.
pub(super) fn merge_respellings(roster: &mut Roster) {
    let mut first_spellings = FxHashMap::default();
    for form in 0..roster.names.len() {
        let name = *first_spellings.entry(without_joints(roster.names[form].text)).or_insert(form);
        roster.merge(Link::new(form, name, Tie::Respelling));
    }
}

fn without_joints(name: &[char]) -> Vec<char> {
    name.iter().copied().filter(|&c| !is_joint(c)).collect()
}

/// Links each name to all the longer ones that start or end with it.
pub(super) fn links(roster: &Roster) -> Vec<Link> {
    let mut links = Vec::new();
    for (name, entry) in roster.names.iter().enumerate() {
        let (text, mut parts) = (entry.text, Vec::new());
        if text.iter().copied().any(is_joint) {
            foreign_parts(text, roster.model, &mut parts);
        } else {
            plain_parts(text, roster.model, &mut parts);
        }
        for (part, tie) in parts {
            if let Some(form) = roster.get(part).filter(|&form| form != name) {
                links.push(Link { place: entry.starts.first().copied(), ..Link::new(form, name, tie) });
            }
        }
    }
    links
}

/// Every run of the parts between the dots, and the last with its title and without.
fn foreign_parts<'t>(name: &'t [char], model: &Model, parts: &mut Vec<(&'t [char], Tie)>) {
    let joints = || (0..name.len()).filter(|&at| is_joint(name[at]));
    let stem_end = shape::titled(name, model).map(|titled| titled.stem.len());
    for start in [0].into_iter().chain(joints().map(|at| at + 1)) {
        for end in joints().chain(stem_end).chain([name.len()]).filter(|&end| end > start) {
            parts.push((&name[start..end], if start == 0 { Tie::FirstPart } else { Tie::LaterPart }));
        }
    }
}

fn plain_parts<'t>(name: &'t [char], model: &Model, parts: &mut Vec<(&'t [char], Tie)>) {
    let stem = shape::titled(name, model).map(|titled| titled.stem);
    for at in 1..name.len() {
        let (start, end) = name.split_at(at);
        let is_japanese = model.is_japanese_surname(start) && stem != Some(start);
        let is_given_name = is_japanese || (model.is_surname(start) && end.len() <= 2);
        if Some(end) != stem {
            parts.push((end, if is_given_name { Tie::GivenName } else { Tie::End }));
        }
        if Some(start) != stem && start.len() > 1 {
            parts.push((start, if is_japanese { Tie::Surname } else { Tie::Start }));
        }
    }
}
