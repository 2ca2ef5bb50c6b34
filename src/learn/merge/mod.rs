//! Decides which names are one person's. Rules propose links between names, and a network judges each by the text.

mod case;
mod caution;
mod company;
mod doubts;
mod full_names;
mod hearing;
mod introductions;
mod link;
mod neighbours;
mod parts;
mod reason;
mod roster;
mod rows;
mod scenes;
mod shape;
mod titled;

pub(super) use self::case::Case;
pub(super) use self::doubts::Doubt;
use self::hearing::Hearing;
pub(super) use self::hearing::{LinkNetwork, Observer};
pub use self::reason::{Merge, Reason, Suggestion};
use self::roster::{Entry, Roster};
use super::kind::NameKind;
use super::model::Model;
use super::repeats::Repeats;
use super::select::Name;

/// One person: the name to report, and the other forms with the reason for each.
pub(super) struct Forms<'b> {
    pub name: &'b [char],
    pub others: Vec<(&'b [char], Reason)>,
}

/// The people among `names`, and the merges that remain in doubt.
pub(super) fn people<'b, 'h>(
    names: &[Name<'b>],
    repeats: &Repeats<'b>,
    model: &Model,
    network: &'h LinkNetwork,
    observer: Option<Observer<'h>>,
) -> (Vec<Forms<'b>>, Vec<Doubt<'b>>) {
    let (mut roster, mut others) = (Roster::new(repeats, model), Vec::new());
    for Name { repeat, kind, chances } in names {
        if *kind == NameKind::Person {
            let (text, starts) = (repeat.text, repeat.starts.clone());
            roster.add(Entry { text, starts, chance: chances.person(), is_tentative: false });
        } else {
            others.push(repeat.clone());
        }
    }
    full_names::add_forms(&mut roster);
    let introductions = introductions::links(&mut roster);
    parts::add_forms(&mut roster);
    titled::add_forms(&mut roster);
    roster.share_out(&others);
    parts::merge_respellings(&mut roster);

    // From the closest ties to the loosest, so that a title is judged against whole people. Some are heard twice, as
    // a merge can remove a rival or show a person's sex.
    let mut hearing = Hearing::new(&roster, network, observer);
    hearing.hear(&mut roster, introductions);
    for links in [parts::links, close_links, titled::family_links, all_links] {
        let links = links(&roster);
        hearing.hear(&mut roster, links);
    }
    let links = neighbours::links(&mut roster);
    hearing.hear(&mut roster, links);

    let mut people = Vec::new();
    for person in (0..roster.names.len()).filter(|&name| roster.person(name) == name && roster.is_in_cast(name)) {
        let heading = rows::heading(&roster, person);
        let others = rows::other_forms(&roster, heading).into_iter().map(|(form, why)| (roster.names[form].text, why));
        people.push(Forms { name: roster.names[heading].text, others: others.collect() });
    }
    (people, doubts::doubts(&roster, hearing))
}

fn close_links(roster: &Roster) -> Vec<link::Link> {
    [parts::links(roster), titled::name_links(roster)].concat()
}

fn all_links(roster: &Roster) -> Vec<link::Link> {
    [parts::links(roster), titled::family_links(roster)].concat()
}
