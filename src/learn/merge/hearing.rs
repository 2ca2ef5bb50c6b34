//! Weighs each form's links against each other, and merges the form with an owner who is beyond doubt.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::case::{self, Case, Owner};
use super::caution;
use super::company::{Company, Timeline};
use super::link::Link;
use super::roster::Roster;
use super::scenes::Mentions;
use super::shape;
use crate::learn::network::Network;
use crate::learn::titles;

/// A book that tells 她 from 他 has one for this many of the other.
const HE_PER_SHE: usize = 40;
/// In a collection, a surname has hundreds of bearers. Only the most mentioned could own a form beyond doubt.
const MOST_OWNERS: usize = 24;

pub(in crate::learn) type LinkNetwork = Network<64>;

/// Is shown each case: the form, the names of its possible owner, and the features.
pub(in crate::learn) type Observer<'o> = &'o mut dyn FnMut(&[char], Vec<&[char]>, &[f32]);

#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub link: Link,
    pub probability: f32,
    is_beyond_doubt: bool,
}

pub(super) struct Hearing<'h> {
    network: &'h LinkNetwork,
    observer: Option<Observer<'h>>,
    /// By the name that stands for a person.
    mentions: FxHashMap<usize, (Mentions, Company)>,
    timeline: Timeline,
    /// By family name: whether it occurs with a woman's title, and with a man's.
    sexes: FxHashMap<Vec<char>, [bool; 2]>,
    /// The best link of each form that was left apart.
    pub doubts: Vec<Verdict>,
}

impl<'h> Hearing<'h> {
    pub fn new(roster: &Roster, network: &'h LinkNetwork, observer: Option<Observer<'h>>) -> Self {
        let mut sexes = FxHashMap::<_, [bool; 2]>::default();
        for titled in roster.chosen().filter_map(|(_, name)| shape::titled(name.text, roster.model)) {
            if let Some(is_woman) = titles::is_feminine(titled.title) {
                sexes.entry(titled.stem.to_vec()).or_default()[usize::from(is_woman)] = true;
            }
        }
        Self {
            network,
            observer,
            mentions: FxHashMap::default(),
            timeline: Timeline::of(roster),
            sexes,
            doubts: Vec::new(),
        }
    }

    /// Judges the forms of `links`, the most mentioned first. Each takes one owner at most, so that it is no bridge
    /// between two.
    pub fn hear(&mut self, roster: &mut Roster, links: Vec<Link>) {
        let mut by_form = BTreeMap::<_, Vec<Link>>::new();
        for link in links {
            let form = &roster.names[link.form];
            by_form.entry((Reverse(form.starts.len()), form.text)).or_default().push(link);
        }
        for links in by_form.into_values() {
            match self.best(roster, links) {
                Some(Verdict { link, is_beyond_doubt: true, .. }) => {
                    self.mentions.remove(&roster.person(link.form));
                    self.mentions.remove(&roster.person(link.name));
                    roster.merge(link);
                }
                doubt => self.doubts.extend(doubt),
            }
        }
    }

    pub fn mentions(&mut self, roster: &Roster, name: usize) -> &Mentions {
        let (mentions, _) = self.mentions.entry(roster.person(name)).or_insert_with(|| {
            let names = roster.group(name).iter().map(|&name| &roster.names[name]);
            let spans = names.flat_map(|name| name.starts.iter().map(|&at| at..at + name.text.len() as u32));
            let has_she = roster.repeats.count(&['她']) * HE_PER_SHE >= roster.repeats.count(&['他']);
            let mentions = Mentions::new(roster.repeats.book, has_she, spans.collect());
            let company = self.timeline.company(mentions.sample());
            (mentions, company)
        });
        mentions
    }

    /// The likeliest of one form's `links`, of those that are beyond doubt if there are any.
    fn best(&mut self, roster: &Roster, links: Vec<Link>) -> Option<Verdict> {
        let form = links[0].form;
        let owners = by_owner(roster, links);
        if owners.is_empty() || roster.mention_count(form) == 0 {
            return None;
        }
        for name in owners.iter().map(|links| links[0].name).chain([form]) {
            self.mentions(roster, name);
        }
        let mentions_of = |name: usize| &self.mentions[&roster.person(name)];
        let owner = |links: Vec<Link>| {
            let (mentions, company) = mentions_of(links[0].name);
            Owner { links, mentions, company }
        };
        let owners: Vec<_> = owners.into_iter().map(owner).collect();
        let family = shape::family(roster.names[form].text, roster.model);
        let is_family = family.and_then(|family| self.sexes.get(family)) == Some(&[true; 2]);

        let mut verdicts = Vec::new();
        for (owner, case) in
            owners.iter().zip(case::cases(roster, &self.timeline, mentions_of(form), &owners, is_family))
        {
            let (link, features) = (owner.links[0], Case::values(&case));
            if let Some(observe) = &mut self.observer {
                let names = roster.group(link.name).iter().map(|&name| roster.names[name].text);
                observe(roster.names[form].text, names.collect(), &features);
            }
            let [probability] = self.network.chances(&[&features]);
            let probability = if caution::is_impossible(&case) { 0.0 } else { probability };
            verdicts.push(Verdict { link, probability, is_beyond_doubt: caution::is_beyond_doubt(&case, probability) });
        }
        verdicts
            .into_iter()
            .max_by(|a, b| a.is_beyond_doubt.cmp(&b.is_beyond_doubt).then(a.probability.total_cmp(&b.probability)))
    }
}

/// One form's links to each other person who is mentioned, with the closest tie first.
fn by_owner(roster: &Roster, mut links: Vec<Link>) -> Vec<Vec<Link>> {
    links.retain(|link| roster.person(link.form) != roster.person(link.name) && roster.mention_count(link.name) > 0);
    links.sort_by_key(|link| {
        let (person, name) = (roster.person(link.name), &roster.names[link.name]);
        (Reverse(roster.mention_count(person)), person, link.tie as u8, Reverse(name.starts.len()))
    });
    let owners = links.chunk_by(|a, b| roster.person(a.name) == roster.person(b.name));
    owners.take(MOST_OWNERS).map(<[Link]>::to_vec).collect()
}
