//! Names with titles: 少安哥 and 达西先生; and 关公 or 老葛, where one bearer of the surname clearly owns the form.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::full_names::chance_of_given_name;
use super::scenes::Meetings;
use super::{Reason, Roster};
use crate::analysis::names::book::QUOTED;
use crate::analysis::names::model::Model;
use crate::analysis::names::titles::{self, Title};

/// The share of one form's mentions that must be in a scene with the other.
const TOGETHER: f32 = 0.5;

/// 少安哥 is 少安, and 达西先生 is 达西; but 达西小姐 is his sister, and 祥林嫂 is not 祥林.
pub(super) fn merge_names(roster: &mut Roster) {
    for form in 0..roster.names.len() {
        let (stem, title) = match roster.names[form].text {
            [stem @ .., '儿'] => (stem, Title::Own),
            text => titles::split_title(text).unwrap_or((text, Title::Bare)),
        };
        let may_be_family = is_family(stem, roster.model) || roster.model.is_foreign(stem);
        let is_own = title == Title::Own || (matches!(title, Title::Maiden | Title::Elder) && !may_be_family);
        if let Some(name) = roster.get(stem).filter(|_| is_own && !roster.model.is_surname(stem))
            && !roster.meetings(form, name).are_two_people()
        {
            roster.merge(form, name, Reason::NameWithTitle);
        }
    }
}

pub(super) fn merge_surnames(roster: &mut Roster) {
    let (book, model) = (roster.repeats.book, roster.model);
    let mut titled = Vec::new();
    let mut bearers = FxHashMap::<&[char], Vec<(usize, Vec<Range<u32>>)>>::default();
    for (person, group) in roster.groups().iter().enumerate().filter(|(_, group)| !group.is_empty()) {
        let text = roster.names[person].text;
        let names = group.iter().map(|&name| &roster.names[name]);
        let mut mentions: Vec<_> =
            names.flat_map(|name| name.starts.iter().map(|&at| at..at + name.text.len() as u32)).collect();
        mentions.sort_unstable_by_key(|mention| mention.start);
        let titled_surname = match text {
            ['老' | '小' | '大', surname @ ..] | surname if model.is_surname(surname) => Some((surname, Title::Own)),
            _ => titles::split_title(text).filter(|&(stem, _)| is_family(stem, model) && group.len() == 1),
        };
        if let Some((surname, title)) = titled_surname {
            titled.push((person, surname, title, mentions.iter().map(|mention| mention.start).collect::<Vec<_>>()));
        } else if let Some(surname) = surname_of(text, group.len(), model) {
            bearers.entry(surname).or_default().push((person, mentions));
        }
    }

    for (form, surname, title, starts) in titled {
        // People address someone by a title whom the narrator calls by name. A title that the narrator uses is often
        // the only name of somebody else: a daughter, or a father.
        let is_address = starts.iter().filter(|&&at| book.marks[at as usize] & QUOTED != 0).count() * 2 >= starts.len();
        let written = roster.names[form].text.strip_prefix(surname).unwrap_or_default();
        let claim = |(person, mentions): &(usize, Vec<Range<u32>>)| {
            let theirs: Vec<_> = mentions.iter().map(|mention| mention.start).collect();
            let bears_title = |mention: &Range<u32>| {
                book.chars[..mention.start as usize].ends_with(written)
                    || book.chars[mention.end as usize..].starts_with(written)
            };
            let is_called_so = written.len() > 1 && mentions.iter().any(bears_title);
            Claim {
                person: *person,
                mentions: mentions.len(),
                is_called_so,
                meetings: Meetings::of(&starts, &theirs, book),
            }
        };
        let mut claims: Vec<_> = bearers.get(surname).into_iter().flatten().map(claim).collect();
        claims.retain(|claim| !claim.meetings.are_two_people());
        if claims.iter().any(Claim::is_stated) {
            claims.retain(Claim::is_stated);
        }
        let owner = roster.clear_owner(claims.iter().map(|claim| (claim.person, claim.meetings.scenes)));
        claims.retain(|claim| claim.is_stated() || claim.meetings.together >= TOGETHER);
        let Some(owner) = claims.iter().find(|claim| Some(claim.person) == owner) else { continue };
        let is_clear = match title {
            Title::Own => is_address || claims.len() == 1,
            Title::Maiden => {
                is_address || (claims.len() == 1 && (owner.is_stated() || owner.mentions < 3 * starts.len()))
            }
            Title::Elder | Title::Relative | Title::Bare => false,
        };
        if is_clear {
            roster.merge(form, owner.person, Reason::SurnameWithTitle);
        }
    }
}

/// The case for one bearer of a surname as the owner of a titled form.
struct Claim {
    person: usize,
    mentions: usize,
    /// Whether the title stands beside the person's name somewhere: 团长李云龙, 孙柔嘉小姐.
    is_called_so: bool,
    meetings: Meetings,
}

impl Claim {
    fn is_stated(&self) -> bool {
        self.is_called_so && self.meetings.together >= TOGETHER / 2.0
    }
}

fn is_family(stem: &[char], model: &Model) -> bool {
    model.is_surname(stem) || model.is_japanese_surname(stem)
}

/// The surname of a person with `forms` forms, if `name` is a full name: 宝玉 is no Mr 宝.
fn surname_of<'t>(name: &'t [char], forms: usize, model: &Model) -> Option<&'t [char]> {
    match model.surname(name) {
        Some((1, _)) if name.len() == 2 => (forms > 1 && titles::split_title(name).is_none()
            || chance_of_given_name(name, model) < 0.5)
            .then(|| &name[..1]),
        Some((len, _)) if name.len() - len <= 2 => Some(&name[..len]),
        _ => model.is_japanese_surname(&name[..2]).then(|| &name[..2]),
    }
}
