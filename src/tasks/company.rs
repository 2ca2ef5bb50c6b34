//! What occurs together.

use std::slice;

use rustc_hash::FxHashSet;

use super::{Counter, Outcome};
use crate::analysis::collocates::{CollocateOptions, Collocates, Neighbours};
use crate::analysis::count::{Count, Ranking, TermCount};
use crate::analysis::network::{Link, Network, NetworkOptions, Nodes};
use crate::analysis::ngrams::{NgramOptions, Ngrams};
use crate::analysis::report::{Length, Measure};
use crate::analysis::rows::{Rows, Sort};
use crate::error::{Error, Result};
use crate::input::Inputs;

/// Edges grow with the square of the nodes, so a network of any terms at all needs a limit.
const MOST_TOP_NODES: usize = 2000;
/// Even a novel told in the first person names someone once in a hundred words; reviews and news do so less often.
const LEAST_CAST_SHARE: f64 = 0.0075;
/// The nodes when there is no cast and no limit was set.
const FALLBACK_NODES: usize = 30;

impl Counter {
    /// Ranks runs of words or characters. None reaches across punctuation or a stop word.
    pub fn ngrams(&self, inputs: Inputs, options: &NgramOptions) -> Result<Outcome<Ranking>> {
        let (rows, split) = (&options.rows, self.settings().split);
        let ranking = match options.n {
            1 => self.analyze(inputs, Ngrams::<1> { rows, split }),
            2 => self.analyze(inputs, Ngrams::<2> { rows, split }),
            3 => self.analyze(inputs, Ngrams::<3> { rows, split }),
            4 => self.analyze(inputs, Ngrams::<4> { rows, split }),
            5 => self.analyze(inputs, Ngrams::<5> { rows, split }),
            6 => self.analyze(inputs, Ngrams::<6> { rows, split }),
            7 => self.analyze(inputs, Ngrams::<7> { rows, split }),
            8 => self.analyze(inputs, Ngrams::<8> { rows, split }),
            n => Err(Error::Usage(format!("n must be from 1 to 8, not {n}"))),
        };
        Ok(ranking?.with_options("ngrams", options))
    }

    /// Ranks the words that stand near a term.
    pub fn collocates(&self, mut inputs: Inputs, options: &CollocateOptions) -> Result<Outcome<Collocates>> {
        if options.window == 0 {
            return Err(Error::Usage("the window must be at least 1 word".to_owned()));
        }
        let asked = slice::from_ref(&options.term);
        let counter = self.listing(asked)?.prepared(&mut inputs)?;
        let node = counter.rows_of(asked);
        let neighbours = Neighbours::new(node.first().unwrap_or(&options.term), options);
        let mut collocates = counter.pass(&mut inputs, neighbours)?;
        collocates.notices.extend(counter.stopped_notices(&node));
        Ok(collocates.with_options("collocates", options))
    }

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

    /// The rows of `people`, or none if they are no cast but a few names in a text about something else.
    pub(super) fn cast_among(&self, rows: &[TermCount], people: &[String], length: Length) -> Vec<TermCount> {
        let people: FxHashSet<_> = self.rows_of(people).into_iter().collect();
        let cast: Vec<_> = rows.iter().filter(|row| people.contains(&row.term)).cloned().collect();
        let mentions: u64 = cast.iter().map(|row| row.count).sum();
        if cast.len() >= 2 && mentions as f64 >= LEAST_CAST_SHARE * length.words as f64 { cast } else { Vec::new() }
    }

    /// The counter to link with, the nodes, and what to tell the user about the choice.
    fn choose_nodes(&self, inputs: &mut Inputs, options: &NetworkOptions) -> Result<(Self, Vec<String>, Vec<String>)> {
        let (mut rows, mut notices) = (Rows { sort: Sort::Count, ..options.rows.clone() }, Vec::new());
        rows.only_listed |= options.nodes == Nodes::Listed;
        let lexicon = self.lexicon();
        if rows.only_listed && lexicon.words.is_empty() && lexicon.aliases.is_empty() && !self.settings().learn_names {
            return Err(Error::Usage("no words are listed; add --ext, --alias or --term".to_owned()));
        }
        let counter = if options.nodes == Nodes::Cast && !rows.only_listed {
            let (counter, cast) = self.with_cast(inputs)?;
            let counted = counter.pass(inputs, (Count(Rows { only_listed: true, ..Rows::all() }), Measure))?;
            let people = counter.cast_among(&counted.0.terms, &cast, counted.1);
            if !people.is_empty() {
                let counts = people.iter().map(|row| (row.term.as_str(), row.count)).collect();
                let chosen = counter.in_pool(|| Ranking::new(counts, &rows, counter.segmenter()))?;
                return Ok((counter, chosen.terms.into_iter().map(|row| row.term).collect(), notices));
            }
            notices.push("found no cast, so the nodes are the top terms, without common stop words".to_owned());
            rows.top = rows.top.or(Some(FALLBACK_NODES));
            counter.without_common_words(false)
        } else {
            self.prepared(inputs)?
        };
        let terms: Vec<_> = counter.pass(inputs, Count(rows))?.result.terms.into_iter().map(|row| row.term).collect();
        if terms.len() > MOST_TOP_NODES {
            let message = format!("{} terms are too many to link; use --top {MOST_TOP_NODES} or less", terms.len());
            return Err(Error::Usage(message));
        }
        Ok((counter, terms, notices))
    }
}
