//! Choosing nodes, and linking them.

use rustc_hash::FxHashSet;

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::count::{Count, Ranking, TermCount};
use crate::analysis::length::{Length, Measure};
use crate::analysis::network::{Link, Network, NetworkOptions, Nodes};
use crate::analysis::rows::{Rows, Sort};
use crate::error::{Misuse, Result};
use crate::input::Inputs;
use crate::learn::Guesses;
use crate::notice::Notice;
use crate::{fold, lexicon};

/// Edges grow with the square of the nodes, so a network of any terms at all needs a limit.
const MOST_TOP_NODES: usize = 2000;
/// Even a novel told in the first person names someone once in a hundred words; reviews and news do so less often.
const LEAST_CAST_SHARE: f64 = 0.0075;
/// A story's people together outnumber its this many commonest nouns, most by far. A few staff in reviews do not.
const TOPICS: usize = 5;
/// The nodes when there is no cast and no limit was set.
const FALLBACK_NODES: usize = 30;

impl Counter {
    /// Links the people, or other terms, that share a paragraph or a sentence.
    pub fn network(&self, mut inputs: Inputs, options: &NetworkOptions) -> Result<Outcome<Network>> {
        let (counter, terms, notices) = if options.terms.is_empty() {
            inputs.make_replayable()?;
            self.choose_nodes(&mut inputs, options)?
        } else {
            let counter = self.listing(&options.terms)?.prepared(&mut inputs)?;
            let terms = counter.rows_of(&options.terms);
            let notices = counter.stopped_notices(&terms);
            (counter, terms, notices)
        };
        let mut network = counter.pass(&mut inputs, Link::new(&terms, options))?;
        network.notices.extend(notices);
        Ok(network.with_options("network", options))
    }

    /// The rows of the guessed people among all of a text's ranked `rows`, or none if they are no cast but a few names in a text
    /// about something else.
    pub(super) fn cast_among(&self, rows: &[TermCount], guesses: &Guesses, length: Length) -> Vec<TermCount> {
        let names: Vec<_> = guesses.people.iter().map(|person| person.name.clone()).collect();
        let people: FxHashSet<_> = self.rows_of(&names).into_iter().collect();
        let cast: Vec<_> = rows.iter().filter(|row| people.contains(&row.term)).cloned().collect();
        let mentions: u64 = cast.iter().map(|row| row.count).sum();
        let topics = rows.iter().filter(|row| !people.contains(&row.term) && self.is_topic(&row.term)).take(TOPICS);
        let is_cast = cast.len() >= 2
            && mentions as f64 >= LEAST_CAST_SHARE * length.words as f64
            && mentions >= topics.map(|row| row.count).sum();
        if is_cast { cast } else { Vec::new() }
    }

    /// Whether `term` could be what a text is about. Common words are left out, whether or not the rows have them.
    fn is_topic(&self, term: &str) -> bool {
        let is_common = || {
            let key = fold::key(term, fold::fold);
            lexicon::common_stop_words().any(|word| word == key)
        };
        let is_noun = |tag: &str| tag.starts_with('n') || tag == "vn";
        term.chars().count() > 1 && is_noun(&self.segmenter().tag(term)) && !is_common()
    }

    /// The counter to link with, the nodes, and what to tell the user about the choice.
    fn choose_nodes(&self, inputs: &mut Inputs, options: &NetworkOptions) -> Result<(Self, Vec<String>, Vec<Notice>)> {
        let (mut rows, mut notices) = (Rows { sort: Sort::Count, ..options.rows.clone() }, Vec::new());
        rows.only_listed |= options.nodes == Nodes::Listed;
        let lexicon = self.lexicon();
        if rows.only_listed && lexicon.words.is_empty() && lexicon.aliases.is_empty() && !self.settings().learn_names {
            return Err(Misuse::NothingListed.into());
        }
        let counter = if options.nodes == Nodes::Cast && !rows.only_listed {
            let (counter, guesses) = self.with_guesses(inputs)?;
            let counted = counter.pass(inputs, (Count(Rows::all()), Measure))?;
            let people = counter.cast_among(&counted.0.terms, &guesses, counted.1);
            if !people.is_empty() {
                let counts = people.iter().map(|row| (row.term.as_str(), row.count)).collect();
                let chosen = counter.in_pool(|| Ranking::new(counts, &rows, counter.segmenter()))?;
                return Ok((counter, chosen.terms.into_iter().map(|row| row.term).collect(), notices));
            }
            notices.push(Notice::NoCast);
            rows.top = rows.top.or(Some(FALLBACK_NODES));
            counter.without_common_words(false)
        } else {
            self.prepared(inputs)?
        };
        let terms: Vec<_> = counter.pass(inputs, Count(rows))?.result.terms.into_iter().map(|row| row.term).collect();
        if terms.len() > MOST_TOP_NODES {
            return Err(Misuse::TooManyNodes { nodes: terms.len(), limit: MOST_TOP_NODES }.into());
        }
        Ok((counter, terms, notices))
    }
}
