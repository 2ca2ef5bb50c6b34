//! The merges that are suggested rather than made, each with the passage that supports it.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::hearing::{Hearing, Verdict};
use super::link::Link;
use super::reason::Reason;
use super::roster::Roster;
use super::rows;
use crate::learn::book::{BREAK, Book};

/// A merge that is likelier wrong than right is not worth the reader's time.
const WORTH_SUGGESTING: f32 = 0.5;
/// The characters that are shown on each side of a mention, and the most between two mentions that are both shown.
const CONTEXT: usize = 20;
const MOST_BETWEEN: u32 = 60;

/// Two rows that may be one person. `form` heads the one with fewer mentions.
pub(in crate::learn) struct Doubt<'b> {
    pub form: &'b [char],
    pub name: &'b [char],
    pub reason: Reason,
    pub probability: f32,
    pub passage: Range<usize>,
}

/// The doubts that matter most, in that order, such that any of them can be accepted together: no row is suggested for two others, and none
/// that is suggested for another has suggestions of its own.
pub(super) fn doubts<'b>(roster: &Roster<'_, 'b>, mut hearing: Hearing) -> Vec<Doubt<'b>> {
    let mut open = std::mem::take(&mut hearing.doubts);
    open.retain(|&Verdict { link, probability, .. }| {
        probability >= WORTH_SUGGESTING
            && roster.person(link.form) != roster.person(link.name)
            && roster.is_in_cast(link.form)
            && roster.is_in_cast(link.name)
    });
    let mentions_at_stake = |verdict: &Verdict| {
        verdict.probability
            * roster.mention_count(verdict.link.form).min(roster.mention_count(verdict.link.name)) as f32
    };
    open.sort_by(|a, b| mentions_at_stake(b).total_cmp(&mentions_at_stake(a)));
    let (mut doubts, mut lesser_rows, mut greater_rows) = (Vec::new(), FxHashSet::default(), FxHashSet::default());
    for Verdict { link, probability, .. } in open {
        let [mut form, mut name] = [link.form, link.name].map(|name| rows::heading(roster, name));
        let mut reason = link.tie.reason();
        if roster.mention_count(form) > roster.mention_count(name) {
            (form, name, reason) = (name, form, link.tie.reverse_reason());
        }
        if lesser_rows.contains(&form) || greater_rows.contains(&form) || lesser_rows.contains(&name) {
            continue;
        }
        lesser_rows.insert(form);
        greater_rows.insert(name);
        let passage = passage(roster, &mut hearing, link);
        doubts.push(Doubt {
            form: roster.names[form].text,
            name: roster.names[name].text,
            reason,
            probability,
            passage,
        });
    }
    doubts
}

/// Where the text ties the two, or else where it mentions them closest together.
fn passage(roster: &Roster, hearing: &mut Hearing, link: Link) -> Range<usize> {
    let book = roster.repeats.book;
    if let Some(place) = link.place {
        return within_line(book, place, place..place + CONTEXT as u32);
    }
    let own: Vec<_> = hearing.mentions(roster, link.form).sample().cloned().collect();
    let theirs = hearing.mentions(roster, link.name);
    let is_on_another_line = |span: &Range<u32>| {
        let other = theirs.nearest(span);
        theirs.distance(span) > MOST_BETWEEN
            || book.chars[span.start.min(other.start) as usize..span.start.max(other.start) as usize].contains(&BREAK)
    };
    let Some(span) = own.iter().min_by_key(|span| (is_on_another_line(span), theirs.distance(span))) else {
        return 0..0;
    };
    let other = if is_on_another_line(span) { span } else { theirs.nearest(span) };
    within_line(book, span.start, span.start.min(other.start)..span.end.max(other.end))
}

/// `core` with some context, but no more than the line that has `anchor`.
fn within_line(book: &Book, anchor: u32, core: Range<u32>) -> Range<usize> {
    let (anchor, is_on_line) = (anchor as usize, |c: &&char| **c != BREAK);
    let before = book.chars[..anchor].iter().rev().take(anchor - core.start as usize + CONTEXT).take_while(is_on_line);
    let after = book.chars[anchor..].iter().take(core.end as usize - anchor + CONTEXT).take_while(is_on_line);
    anchor - before.count()..anchor + after.count()
}
