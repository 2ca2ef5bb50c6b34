//! The main job.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::count::{Count, CountOptions, Ranking, select};
use crate::analysis::count_by::{CountByOptions, Rankings};
use crate::analysis::rows::Rows;
use crate::analysis::study::{Coverage, Describer, Detail, FindExamples, Reader, Standing, Study};
use crate::analysis::tabulation::{Tabulate, Tabulation};
use crate::error::Result;
use crate::input::Inputs;
use crate::sections::Sectioning;
use crate::segment::Segmenter;

impl Counter {
    /// Ranks the terms by frequency.
    pub fn count(&self, inputs: Inputs, rows: &Rows) -> Result<Outcome<Ranking>> {
        Ok(self.analyze(inputs, Count(rows.clone()))?.noting_classical().with_options("rows", rows))
    }

    /// Like [`Counter::count`], with further columns or for a reader who knows some of the words.
    pub fn count_with(&self, mut inputs: Inputs, options: &CountOptions) -> Result<Outcome<Ranking>> {
        let CountOptions { rows, study } = options;
        if *study == Study::default() {
            return self.count(inputs, rows);
        }
        let reader = study.reader()?;
        inputs.make_replayable()?;
        let counter = self.prepared(&mut inputs)?;
        let mut ranking = match &reader {
            None => counter.pass(&mut inputs, Count(rows.clone()))?,
            Some(reader) => counter.finish(counter.pass(&mut inputs, Count(Rows::all()))?, |ranking, segmenter| {
                for_reader(ranking, reader, options, segmenter)
            })?,
        };
        let mut table = None;
        if study.show.contains(&Detail::Range) {
            let outline = counter.outline(&mut inputs, &Sectioning::default())?;
            table = Some(counter.pass(&mut inputs, Tabulate(&outline))?.result);
            ranking = ranking.noting_fallback(&Sectioning::default(), &outline);
        }
        let describer =
            counter.describer(&mut inputs, study, ranking.terms.iter().map(|row| &*row.term), table.as_ref())?;
        counter.in_pool(|| ranking.result.describe(&describer))?;
        ranking.also_read(study.known_files.iter().cloned());
        Ok(ranking.noting_classical().with_options("rows", rows).with_options("study", study))
    }

    /// Ranks the terms of each section.
    pub fn count_by(&self, mut inputs: Inputs, options: &CountByOptions) -> Result<Outcome<Rankings>> {
        let (study, reader) = (&options.study, options.study.reader()?);
        let (counter, table) = self.tabulate(&mut inputs, &options.sections)?;
        let segmenter = counter.segmenter();
        let mut rankings = counter.in_pool(|| by_section(&table, reader.as_ref(), options, segmenter))?;
        let describer =
            counter.describer(&mut inputs, study, rankings.terms.iter().map(|row| row.term.as_str()), Some(&table))?;
        counter.in_pool(|| rankings.describe(&describer))?;
        let mut rankings = table.map(|_| rankings);
        rankings.also_read(study.known_files.iter().cloned());
        Ok(rankings.noting_classical().with_options("count_by", options))
    }

    /// Examples take a pass of their own, once it is known which `terms` need one.
    fn describer<'a, 't>(
        &'a self,
        inputs: &mut Inputs,
        study: &'a Study,
        terms: impl Iterator<Item = &'t str>,
        table: Option<&Tabulation>,
    ) -> Result<Describer<'a>> {
        let mut describer = Describer::new(&study.show, self.segmenter());
        if !study.show.iter().any(|detail| matches!(detail, Detail::Range | Detail::Example)) {
            return Ok(describer);
        }
        let terms: Vec<_> = terms.collect::<FxHashSet<_>>().into_iter().map(str::to_owned).collect();
        if let Some(table) = table.filter(|_| study.show.contains(&Detail::Range)) {
            let range = |term: &String| Some((term.clone(), table.ranges[table.number(term)?]));
            describer.ranges = terms.iter().filter_map(range).collect();
        }
        if study.show.contains(&Detail::Example) {
            describer.examples = self.pass(inputs, FindExamples::new(&terms))?.result;
        }
        Ok(describer)
    }
}

/// Measures the coverage on a ranking of every term, and then keeps the rows that were asked for.
fn for_reader(mut ranking: Ranking, reader: &Reader, options: &CountOptions, segmenter: &Segmenter) -> Ranking {
    let standings: Vec<_> = ranking.terms.par_iter().map(|row| reader.standing(&row.term, segmenter)).collect();
    ranking.coverage = Some(Coverage::new(standings.iter().copied().zip(ranking.terms.iter().map(|row| row.count))));
    if options.study.unknown {
        let rows = ranking.terms.into_iter().zip(standings);
        ranking.terms = rows.filter(|&(_, standing)| standing == Standing::Unknown).map(|(row, _)| row).collect();
    }
    ranking.matching = select(&mut ranking.terms, |row| row, &options.rows, segmenter);
    ranking
}

fn by_section(
    table: &Tabulation,
    reader: Option<&Reader>,
    options: &CountByOptions,
    segmenter: &Segmenter,
) -> Rankings {
    let (mut admitted, mut coverage) = (table.admitted(&options.rows, segmenter), None);
    if let Some(reader) = reader {
        let standings = table.for_each_term(|term| reader.standing(term, segmenter));
        coverage = Some(Coverage::new(standings.iter().copied().zip(table.counts.iter().copied())));
        for (admitted, standing) in admitted.iter_mut().zip(standings) {
            *admitted &= !options.study.unknown || standing == Standing::Unknown;
        }
    }
    let mut rankings = Rankings::new(table, admitted, &options.rows);
    rankings.coverage = coverage;
    rankings
}
