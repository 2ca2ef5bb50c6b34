//! Setting one text, or some of its sections, against another.

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::compare::{Comparison, SectionComparison};
use crate::analysis::count::{Count, Ranking};
use crate::analysis::rows::Rows;
use crate::analysis::tabulation::Tabulate;
use crate::error::{Error, Result};
use crate::fold::{self, class};
use crate::input::Inputs;
use crate::notice::Notice;
use crate::sections::SectionRange;
use crate::settings::{Script, Settings};

impl Counter {
    /// Ranks the terms that `inputs` use more, and those that they use less, than `against` does. `rows.top` applies
    /// to each direction, and `rows.min_count` to the higher of a term's two counts.
    pub fn compare(&self, mut inputs: Inputs, mut against: Inputs, rows: &Rows) -> Result<Outcome<Comparison>> {
        inputs.make_replayable()?;
        against.make_replayable()?;
        // Both texts are counted with what both teach, or the cuts alone would differ.
        let mut counter = self.prepared_for_all(&mut [&mut inputs, &mut against])?;
        let mut count_both = |counter: &Self| {
            let text = counter.engine.run(&mut inputs, Count(Rows::all()))?;
            Ok::<_, Error>((text, counter.engine.run(&mut against, Count(Rows::all()))?))
        };
        let (mut text, mut other) = count_both(&counter)?;
        let settings = counter.settings().clone();
        let scripts = [is_traditional(&text.result), is_traditional(&other.result)];
        if scripts.contains(&Some(true)) && scripts.contains(&Some(false)) && !settings.split.is_verbatim() {
            counter = counter.with_settings(Settings { script: Script::Simplified, ..settings });
            (text, other) = count_both(&counter)?;
            text.reading.notices.push(Notice::ScriptsMerged);
        }
        if let Some(empty) = [&text, &other].into_iter().find(|pass| pass.result.totals.tokens == 0) {
            let name = empty.reading.sources.first().map_or("the input", |source| &source.path);
            return Err(Error::invalid(name, None, "has no terms, so there is nothing to compare"));
        }
        let unmatched: rustc_hash::FxHashSet<_> = other.unmatched.iter().collect();
        text.unmatched.retain(|word| unmatched.contains(word));
        text.idle_lists.retain(|list| other.idle_lists.contains(list));
        text.reading.notices.append(&mut other.reading.notices);
        let segmenter = counter.segmenter();
        let comparison = counter.in_pool(|| Comparison::new(&text.result, &other.result, rows, segmenter))?;
        let comparison = Comparison { against_sources: other.reading.sources, ..comparison };
        let mut outcome = counter.outcome(text);
        outcome.also_read(comparison.against_sources.iter().map(|source| &source.path));
        Ok(outcome.map(|_| comparison).with_options("rows", rows))
    }

    /// Like [`Counter::compare`], for some sections of a text against others, such as chapters 1-80 against 81-120.
    pub fn compare_sections(&self, mut inputs: Inputs, options: &SectionComparison) -> Result<Outcome<Comparison>> {
        let outline = self.outline(&mut inputs, &options.sections)?;
        let these = options.range.indices(&outline.sections)?;
        let mut those = options.against.unwrap_or(SectionRange::ALL).indices(&outline.sections)?;
        if options.against.is_none() {
            those.retain(|section| these.binary_search(section).is_err());
        }
        let counter = self.prepared(&mut inputs)?;
        let mut matrix = counter.pass(&mut inputs, Tabulate(&outline))?.noting_fallback(&options.sections, &outline);
        let (segmenter, sides) = (counter.segmenter(), [these, those]);
        if sides.iter().any(|side| side.iter().all(|&at| matrix.sections[at].tokens == 0)) {
            return Err(Error::usage("one side has no terms, so there is nothing to compare; choose other sections"));
        }
        // A preface is a section too, and shifts the numbers, so say what they came to.
        let ends = |side: &[usize]| [side[0], side[side.len() - 1]].map(|at| outline.sections[at].short_name());
        let against = options.against.map(|_| ends(&sides[1]));
        matrix.notices.push(Notice::SectionsCompared { range: ends(&sides[0]), against });
        let comparison = counter.in_pool(|| {
            let [text, other] = sides.map(|side| Ranking::new(matrix.counts_in(&side), &Rows::all(), segmenter));
            Comparison::new(&text, &other, &options.rows, segmenter)
        })?;
        let comparison = Comparison { against_sources: matrix.sources.clone(), ..comparison };
        Ok(matrix.map(|_| comparison).with_options("compare", options))
    }
}

/// Whether more of a text's tokens are Traditional than Simplified, if any are either.
fn is_traditional(ranking: &Ranking) -> Option<bool> {
    let tokens = |script: u8| -> u64 {
        ranking.terms.iter().filter(|row| fold::classes_in(&row.term) & script != 0).map(|row| row.count).sum()
    };
    let (traditional, simplified) = (tokens(class::TRADITIONAL), tokens(class::SIMPLIFIED));
    (traditional + simplified > 0).then_some(traditional > simplified)
}
