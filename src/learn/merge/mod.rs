//! Decides which names are one person. Each rule needs evidence from the text, and leaves a doubtful form apart.

mod full_names;
mod introductions;
mod parts;
mod reason;
mod roster;
mod scenes;
mod titled;

pub use self::reason::{Merge, Reason};
use self::roster::{Forms, Roster};
use super::model::Model;
use super::repeats::{Repeat, Repeats};

pub(super) fn people<'b>(names: Vec<Repeat<'b>>, repeats: &Repeats<'b>, model: &Model) -> Vec<Forms<'b>> {
    let mut roster = Roster::new(repeats, model);
    for name in names {
        roster.add(name);
    }
    full_names::add(&mut roster);
    introductions::merge(&mut roster);
    titled::merge_names(&mut roster);
    parts::merge(&mut roster);
    parts::merge_shortenings(&mut roster);
    titled::merge_surnames(&mut roster);
    roster.into_people()
}
