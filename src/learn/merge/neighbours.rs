//! Names that the text sets side by side, or of which it calls one by the other: 黑旋风李逵; 鲁达，法名智深.

use std::collections::BTreeMap;

use super::introductions;
use super::link::{Link, Tie};
use super::roster::Roster;
use super::shape;
use crate::learn::book::BREAK;
use crate::learn::kind::is_known_place;
use crate::learn::model::Model;
use crate::learn::repeats::Repeat;
use crate::learn::titles;

/// How far, in characters, a name may stand before a sentence's verb of naming.
const SENTENCE: usize = 30;
/// Any two names meet by chance, so a compound must be repeated, and have one in this many of the mentions of the rarer.
const MENTIONS_PER_COMPOUND: usize = 25;

/// Finds the links, and adds the compounds that they make.
pub(super) fn links(roster: &mut Roster) -> Vec<Link> {
    let chars = &roster.repeats.book.chars;
    let mut mentions = Vec::new();
    for (name, entry) in roster.chosen() {
        mentions.extend(entry.starts.iter().map(|&start| (start as usize, name)));
    }
    mentions.sort_unstable();

    let (mut adjacent, mut called) = (BTreeMap::<_, Vec<u32>>::new(), BTreeMap::<_, Vec<u32>>::new());
    for pair in mentions.windows(2) {
        let [(start, first), (next_start, second)] = [pair[0], pair[1]];
        let Some(between) = chars.get(start + roster.names[first].text.len()..next_start) else { continue };
        if first == second || between.len() > SENTENCE {
            continue;
        }
        if between.is_empty() {
            adjacent.entry((first, second)).or_default().push(start as u32);
        } else if introductions::ends_in_naming(between) && !between.iter().any(|&c| c == BREAK || c == '。') {
            called.entry((first, second)).or_default().push(start as u32);
        }
    }

    let is_rarer = |roster: &Roster, a: usize, b: usize| roster.names[a].starts.len() < roster.names[b].starts.len();
    let mut links = Vec::new();
    for ((first, second), starts) in called {
        let (form, name) = if is_rarer(roster, first, second) { (first, second) } else { (second, first) };
        links.push(Link::new(form, name, Tie::Called).seen(&starts));
    }
    for ((first, second), starts) in adjacent {
        let rarer_count = roster.names[first].starts.len().min(roster.names[second].starts.len());
        if starts.len() < 2 || starts.len() * MENTIONS_PER_COMPOUND < rarer_count {
            continue;
        }
        if !may_be_one_person(roster.names[first].text, roster.names[second].text, roster.model) {
            continue;
        }
        let link = if is_rarer(roster, first, second) {
            Link::new(first, second, Tie::Before)
        } else {
            Link::new(second, first, Tie::After)
        };
        let text = &chars[starts[0] as usize..][..roster.names[first].text.len() + roster.names[second].text.len()];
        // Its occurrences stay with the two names, which are judged by them.
        let compound = roster.add_tentative(Repeat { text, starts: Vec::new() });
        links.push(Link { compound: Some(compound), ..link.seen(&starts) });
    }
    links
}

/// Whether two names that stand together could be an epithet and a name. A place says where someone rules (益州刘璋),
/// an office has many holders (司令员吴法宪), and two surnames with titles are a list (老兰老罗).
fn may_be_one_person(first: &[char], second: &[char], model: &Model) -> bool {
    let has_office = [first, second].iter().any(|name| titles::title(name).is_some());
    let stems = [first, second].map(|name| shape::titled(name, model).map(|titled| titled.stem));
    let is_list = matches!(stems, [Some(a), Some(b)] if a != b && model.is_surname(a) && model.is_surname(b));
    !(is_known_place(first) || has_office || is_list)
}
