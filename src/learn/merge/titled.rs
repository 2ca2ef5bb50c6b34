//! Names with titles, and pet names: 少安哥, 达西先生; 关公, 老葛; 琏二爷, 蓉儿.

use rustc_hash::{FxHashMap, FxHashSet};

use super::link::{Link, Tie};
use super::roster::Roster;
use super::shape;
use crate::learn::book::is_joint;
use crate::learn::model::Model;

/// Nobody with fewer mentions is known by a pet name, or by a second name with the same surname.
const LEAST_MENTIONS: usize = 10;

/// Adds the repeats that are a title with one of the cast's family names or given characters.
pub(super) fn add_forms(roster: &mut Roster) {
    let (model, mut stems) = (roster.model, FxHashSet::default());
    for (_, name) in roster.chosen() {
        stems.extend(shape::family(name.text, model));
        if name.starts.len() >= LEAST_MENTIONS {
            stems.extend(given_characters(name.text, model));
        }
    }
    for repeat in &roster.repeats.free {
        // After a whole name, a title adds no mention.
        if stem_of(repeat.text, model)
            .is_some_and(|stem| stems.contains(stem) && (stem.len() == 1 || roster.get(stem).is_none()))
        {
            roster.add_tentative(repeat.clone());
        }
    }
}

/// 少安哥 may be 少安, and 达西先生 may be 达西.
pub(super) fn name_links(roster: &Roster) -> Vec<Link> {
    let mut links = Vec::new();
    for (form, entry) in roster.names.iter().enumerate() {
        let without_diminutive = entry.text.strip_suffix(&['儿']).and_then(|stem| roster.get(stem));
        if let Some(name) = without_diminutive.or_else(|| roster.get(stem_of(entry.text, roster.model)?)) {
            links.push(Link::new(form, name, Tie::NameWithTitle));
        }
    }
    links
}

/// Links each name to the commoner people with whom it shares a family name or a given character.
pub(super) fn family_links(roster: &Roster) -> Vec<Link> {
    let model = roster.model;
    let mut families = FxHashMap::<&[char], Vec<usize>>::default();
    let mut namesakes = FxHashMap::<&[char], Vec<usize>>::default();
    for (name, entry) in roster.names.iter().enumerate().filter(|&(name, _)| roster.is_in_cast(name)) {
        if let Some(family) = shape::family(entry.text, model) {
            families.entry(family).or_default().push(name);
        }
        for character in given_characters(entry.text, model) {
            namesakes.entry(character).or_default().push(name);
        }
    }

    let mut links = name_links(roster);
    let is_titled = |name: usize| shape::titled(roster.names[name].text, model).is_some();
    // Someone's lesser forms speak for nobody else: 乔大哥 is no reason to ask whether 乔峰 is 乔三槐.
    let is_commonest = |form: usize| {
        roster.group(form).iter().all(|&name| roster.names[name].starts.len() <= roster.names[form].starts.len())
    };
    for (form, entry) in roster.names.iter().enumerate().filter(|&(form, _)| is_commonest(form)) {
        let is_commoner = |name: usize| roster.mention_count(name) >= roster.mention_count(form);
        let family = shape::family(entry.text, model);
        let stem = stem_of(entry.text, model);
        for &name in family.and_then(|family| families.get(family)).into_iter().flatten() {
            if stem.is_some() && stem == family {
                if !is_titled(name) || is_commoner(name) {
                    links.push(Link::new(form, name, Tie::SurnameWithTitle));
                }
            } else if !entry.is_tentative && is_commoner(name) && roster.mention_count(form) >= LEAST_MENTIONS {
                links.push(Link::new(form, name, Tie::SameSurname));
            }
        }
        for &name in stem.and_then(|stem| namesakes.get(stem)).into_iter().flatten() {
            if roster.mention_count(name) >= LEAST_MENTIONS && (!is_titled(name) || is_commoner(name)) {
                links.push(Link::new(form, name, Tie::PetName));
            }
        }
    }
    links
}

/// What is left without a title, a familiar prefix or a doubling.
fn stem_of<'t>(name: &'t [char], model: &Model) -> Option<&'t [char]> {
    match name {
        [first, second] if first == second => Some(&name[..1]),
        _ => shape::titled(name, model).map(|titled| titled.stem),
    }
}

/// The characters from which a pet name could be made: those of a Chinese given name.
fn given_characters<'t>(name: &'t [char], model: &Model) -> impl Iterator<Item = &'t [char]> {
    let given = match (stem_of(name, model), shape::chinese_surname_len(name, model)) {
        _ if name.len() > 4 || name.iter().copied().any(is_joint) => &[],
        (Some(stem), _) if stem.len() == 1 && !model.is_surname(stem) => stem,
        (Some(_), _) => &[],
        (None, Some(len)) if name.len() > 2 => &name[len..],
        (None, _) if name.len() <= 2 => name,
        (None, _) => &[],
    };
    given.chunks(1)
}
