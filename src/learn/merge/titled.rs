//! Names with titles: 少安哥 and 达西先生; and 关公 or 老葛, where one bearer of the surname clearly owns the form.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::full_names::chance_of_given_name;
use super::reason::Reason;
use super::roster::Roster;
use super::scenes::{Encounters, Mentions};
use crate::learn::book::Book;
use crate::learn::model::Model;
use crate::learn::titles::{self, Title};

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
            && (roster.names[form].text.ends_with(&['儿']) || !roster.encounters(form, name).are_two_people)
        {
            roster.merge(form, name, Reason::NameWithTitle);
        }
    }
}

pub(super) fn merge_surnames(roster: &mut Roster) {
    let model = roster.model;
    let mut titled = Vec::new();
    let mut bearers = FxHashMap::<&[char], Vec<(usize, Mentions)>>::default();
    for (person, group) in roster.groups().iter().enumerate().filter(|(_, group)| !group.is_empty()) {
        let text = roster.names[person].text;
        let titled_surname = match text {
            ['老' | '小' | '大', surname @ ..] | surname if model.is_surname(surname) => Some((surname, Title::Own)),
            _ => titles::split_title(text).filter(|&(stem, _)| is_family(stem, model) && group.len() == 1),
        };
        if let Some((surname, title)) = titled_surname {
            titled.push((person, surname, title, roster.mentions(group)));
        } else if let Some(surname) = surname_of(text, group.len(), model) {
            bearers.entry(surname).or_default().push((person, roster.mentions(group)));
        }
    }
    let mut owned = Vec::new();
    for (form, surname, title, mentions) in titled {
        let written = roster.names[form].text.strip_prefix(surname).unwrap_or_default();
        let claim =
            |(person, theirs): &(usize, Mentions)| Claim::new(*person, theirs, &mentions, written, roster.repeats.book);
        if let Some(owner) =
            owner(roster, title, &mentions, bearers.get(surname).into_iter().flatten().map(claim).collect())
        {
            let is_woman = (title == Title::Maiden).then_some(true).or(titles::is_masculine(written).then_some(false));
            owned.push((form, owner, is_woman));
        }
    }
    // A father and his daughter are in the same scenes, so someone who seems to be both 先生 and 小姐 is made neither.
    let sexes: FxHashSet<_> = owned.iter().filter_map(|&(_, owner, is_woman)| Some((owner, is_woman?))).collect();
    for (form, owner, is_woman) in owned {
        if is_woman.is_none_or(|is_woman| !sexes.contains(&(owner, !is_woman))) {
            roster.merge(form, owner, Reason::SurnameWithTitle);
        }
    }
}

/// The bearer who is in the scenes in which the titled `form` is, and never beside it.
fn owner(roster: &Roster, title: Title, form: &Mentions, mut claims: Vec<Claim>) -> Option<usize> {
    claims.retain(|claim| !claim.encounters.are_two_people);
    if claims.iter().any(Claim::is_stated) {
        claims.retain(Claim::is_stated);
    }
    let is_daughter =
        |claim: &Claim| title == Title::Maiden && claim.is_woman && claim.encounters.together >= TOGETHER / 4.0;
    if claims.iter().any(is_daughter) {
        claims.retain(is_daughter);
    }
    let owner = roster.clear_owner(claims.iter().map(|claim| (claim.person, claim.encounters.scenes)))?;
    claims.retain(|claim| claim.is_stated() || is_daughter(claim) || claim.encounters.together >= TOGETHER);
    let claim = claims.iter().find(|claim| claim.person == owner)?;
    // People address someone by a title whom the narrator calls by name. A title that the narrator uses is often the
    // only name of somebody else: a daughter, or a father.
    let is_clear = match title {
        Title::Own | Title::Maiden if form.is_address() => true,
        Title::Own => claims.len() == 1,
        Title::Maiden => {
            claims.len() == 1 && (claim.is_stated() || claim.is_woman || claim.mentions < 3 * form.spans.len())
        }
        Title::Elder | Title::Relative | Title::Bare => false,
    };
    is_clear.then_some(owner)
}

/// The case for one bearer of a surname as the owner of a titled form.
struct Claim {
    person: usize,
    mentions: usize,
    is_woman: bool,
    /// Whether the title stands beside the person's name somewhere: 团长李云龙, 孙柔嘉小姐.
    is_called_so: bool,
    encounters: Encounters,
}

impl Claim {
    fn new(person: usize, theirs: &Mentions, form: &Mentions, title: &[char], book: &Book) -> Self {
        let bears_title = |span: &Range<u32>| {
            book.chars[..span.start as usize].ends_with(title) || book.chars[span.end as usize..].starts_with(title)
        };
        let is_called_so = title.len() > 1 && theirs.spans.iter().any(bears_title);
        Self {
            person,
            mentions: theirs.spans.len(),
            is_woman: theirs.is_woman(),
            is_called_so,
            encounters: form.meet(theirs),
        }
    }

    fn is_stated(&self) -> bool {
        self.is_called_so && self.encounters.together >= TOGETHER / 2.0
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
