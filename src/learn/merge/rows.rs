//! Turns the merged names into rows: what each person is called, and why each other form is theirs.

use std::cmp::Reverse;

use super::link::Tie;
use super::reason::Reason;
use super::roster::Roster;
use super::shape;

/// A full name heads its row if it has one mention for this many of the commonest form, or else a fixed number. A barely
/// attested one may be a chance (白碧瑶), unless the text introduces it.
const MENTIONS_PER_FULL_NAME: usize = 25;
const ENOUGH_MENTIONS: usize = 12;
const ENOUGH_IF_INTRODUCED: usize = 5;
/// A word before a whole name is an epithet if the name is this many times as common without it: 老关羽.
const EPITHET_RATIO: usize = 10;

/// The name under which `person` is reported: a Chinese full name that is used often enough, or the commonest form. A
/// foreign full name is long and unfamiliar.
pub(super) fn heading(roster: &Roster, person: usize) -> usize {
    let mut forms = roster.group(person).to_vec();
    forms.sort_by_key(|&name| (Reverse(roster.names[name].starts.len()), roster.names[name].text));
    forms.iter().copied().find(|&full| is_best_known_by(roster, full, forms[0])).unwrap_or(forms[0])
}

fn is_best_known_by(roster: &Roster, full: usize, commonest: usize) -> bool {
    let (model, name, usual) = (roster.model, &roster.names[full], &roster.names[commonest]);
    let has = |tie: Tie| roster.merges.iter().any(|link| link.name == full && link.tie == tie);
    let is_part =
        roster.merges.iter().any(|link| link.form == full && matches!(link.tie, Tie::GivenName | Tie::Introduced));
    let is_full_name = (has(Tie::Introduced) && shape::titled(name.text, model).is_none())
        || (shape::chinese_surname_len(name.text, model).is_some()
            && (full == commonest || has(Tie::GivenName) || has(Tie::SurnameWithTitle)));
    let enough = if has(Tie::Introduced) { ENOUGH_IF_INTRODUCED } else { ENOUGH_MENTIONS };
    let is_epithet = usual.text == &name.text[1..]
        && model.odds(usual.text[0]).surname > model.odds(name.text[0]).surname
        && name.starts.len() * EPITHET_RATIO < usual.starts.len();
    is_full_name
        && !is_part
        && !is_epithet
        && name.starts.len() >= (usual.starts.len() / MENTIONS_PER_FULL_NAME).clamp(1, enough)
        && !name.text.contains(&'·')
        && !name.text.ends_with(&['儿'])
}

/// The other forms of the person reported as `heading`, each with the reason of the link that leads to it from there.
pub(super) fn other_forms(roster: &Roster, heading: usize) -> Vec<(usize, Reason)> {
    let own: Vec<_> = roster.merges.iter().filter(|link| roster.person(link.form) == roster.person(heading)).collect();
    let (mut forms, mut pending) = (Vec::new(), vec![(heading, heading)]);
    while let Some((name, came_from)) = pending.pop() {
        for link in &own {
            let is_other_name = link.tie == Tie::GivenName && name != heading;
            let (next, reason) = match (link.form == name, link.name == name) {
                (true, _) if is_other_name => (link.name, Reason::SurnameWithOtherName),
                (true, _) => (link.name, link.tie.reverse_reason()),
                (_, true) => (link.form, link.tie.reason()),
                _ => continue,
            };
            if next != came_from {
                forms.push((next, reason));
                pending.push((next, name));
            }
        }
    }
    forms.sort_by_key(|&(name, _)| (Reverse(roster.names[name].starts.len()), roster.names[name].text));
    forms
}
