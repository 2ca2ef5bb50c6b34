//! Who is named around a mention: the speaker before it, the one who replies, and the usual company.

use std::cmp::Reverse;

use super::roster::Roster;
use super::scenes::{EXCHANGE, Span};

/// The company of a name is measured by this many of the most mentioned names.
const LEADS: usize = 32;
/// The mentions on each side that count as company.
const NEIGHBOURS: usize = 4;

/// How often each of the leads is near.
pub(super) type Company = [f32; LEADS];

/// The mentions of all the chosen names, in order.
pub(super) struct Timeline {
    /// Each with its name's rank, if that is among the leads.
    all: Vec<(u32, Option<usize>)>,
    /// Those outside quotation marks, each with its name.
    narrated: Vec<(u32, usize)>,
    leads: Vec<usize>,
}

impl Timeline {
    pub fn of(roster: &Roster) -> Self {
        let mut names: Vec<_> = roster.chosen().collect();
        names.sort_by_key(|(_, name)| (Reverse(name.starts.len()), name.text));
        let (mut all, mut narrated) = (Vec::new(), Vec::new());
        for (rank, &(index, name)) in names.iter().enumerate() {
            for &start in &name.starts {
                all.push((start, (rank < LEADS).then_some(rank)));
                if !roster.repeats.book.is_quoted(start) {
                    narrated.push((start, index));
                }
            }
        }
        all.sort_unstable();
        narrated.sort_unstable();
        Self { all, narrated, leads: names.iter().take(LEADS).map(|&(index, _)| index).collect() }
    }

    /// The names that the narrator last used before `span` and first uses after it, if they are within an exchange.
    pub fn narrated_around(&self, span: &Span) -> [Option<usize>; 2] {
        let before = self.narrated[..self.narrated.partition_point(|&(at, _)| at < span.start)].last();
        let after = self.narrated.get(self.narrated.partition_point(|&(at, _)| at < span.end));
        [before, after]
            .map(|found| found.filter(|(at, _)| at.abs_diff(span.start) <= 2 * EXCHANGE).map(|&(_, name)| name))
    }

    /// How often each of the leads is named near `spans`.
    pub fn company<'s>(&self, spans: impl Iterator<Item = &'s Span>) -> Company {
        let mut company = [0.0; LEADS];
        for span in spans {
            let at = self.all.partition_point(|&(at, _)| at < span.start);
            for rank in
                self.all[at.saturating_sub(NEIGHBOURS)..].iter().take(2 * NEIGHBOURS + 1).filter_map(|near| near.1)
            {
                company[rank] += 1.0;
            }
        }
        company
    }

    /// From 0 to 1: how alike two companies are, leaving out the leads for which `is_left_out` holds.
    pub fn likeness(&self, a: &Company, b: &Company, is_left_out: impl Fn(usize) -> bool) -> f32 {
        let ranks = || (0..self.leads.len()).filter(|&rank| !is_left_out(self.leads[rank]));
        let total = |company: &Company| ranks().map(|rank| company[rank]).sum::<f32>().max(1.0);
        ranks().map(|rank| (a[rank] * b[rank]).sqrt()).sum::<f32>() / (total(a) * total(b)).sqrt()
    }
}
