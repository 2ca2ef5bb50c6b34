//! All of it at once, for one page.

use rustc_hash::FxHashSet;

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::count::{Count, Ranking};
use crate::analysis::keywords::{KeywordOptions, Keywords};
use crate::analysis::kwic::Found;
use crate::analysis::length::Measure;
use crate::analysis::network::{Link, NetworkOptions};
use crate::analysis::report::{Report, ReportOptions};
use crate::analysis::rows::Rows;
use crate::analysis::samples::{PickSamples, Sample};
use crate::analysis::tabulation::Tabulate;
use crate::analysis::trend::{Trend, TrendOptions};
use crate::error::Result;
use crate::input::Inputs;
use crate::sections::SectionKind;
use crate::settings::{Settings, Split};

/// More could not be told apart in a picture, and would swell the page.
const MOST_SECTIONS: usize = 150;
const MOST_PEOPLE: usize = 60;
const KEYWORDS_PER_SECTION: usize = 6;

impl Counter {
    /// Gathers what the one-page report shows. By default it learns names and leaves out the common stop words.
    pub fn report(&self, mut inputs: Inputs, options: &ReportOptions) -> Result<Outcome<Report>> {
        let learn_names = !options.no_names && self.settings().split == Split::Words;
        let counter = self.with_settings(Settings { learn_names, ..self.settings().clone() });
        let counter = counter.without_common_words(options.keep_common);
        let mut outline = counter.outline(&mut inputs, &options.sections)?;
        let section_count = outline.sections.len();
        let front_matter = outline.sections.iter().filter(|section| section.kind == SectionKind::FrontMatter).count();
        let pooled = outline.pool(MOST_SECTIONS);
        let (counter, people) =
            if learn_names { counter.with_cast(&mut inputs)? } else { (counter.prepared(&mut inputs)?, Vec::new()) };
        let segmenter = counter.segmenter();

        let counted = counter.pass(&mut inputs, (Count(Rows::all()), (Tabulate(&outline), Measure)))?;
        let (Ranking { terms: all, totals, matching, .. }, (matrix, length)) = &counted.result;
        let mut cast = counter.cast_among(all, &people, *length);
        let people = cast.len();
        cast.truncate(MOST_PEOPLE);
        let table = all[..all.len().min(options.top.max(1))].to_vec();
        // A single character or a single occurrence seldom says what a chapter is about.
        let min_len = if self.settings().split == Split::Words { 2 } else { 0 };
        let keyword_rows = Rows { min_len, min_count: 2, ..Rows::top(KEYWORDS_PER_SECTION) };
        let mut keywords = counter.in_pool(|| {
            Keywords::per_section(
                matrix,
                &KeywordOptions { rows: keyword_rows, ..KeywordOptions::default() },
                segmenter,
            )
        })?;
        keywords.terms.retain(|keyword| keyword.log_likelihood > 0.0);

        let mut seen = FxHashSet::default();
        let named = table.iter().chain(&cast).map(|row| &row.term).chain(keywords.terms.iter().map(|row| &row.term));
        let named: Vec<_> = named.filter(|&term| seen.insert(term)).cloned().collect();
        let trend = counter.in_pool(|| Trend::new(matrix, &named, &TrendOptions::default(), segmenter))?;
        let linking = NetworkOptions::default();
        let nodes: Vec<_> = cast.iter().take(linking.rows.top.unwrap_or(0)).map(|row| row.term.clone()).collect();
        let (network, drawn) =
            counter.pass(&mut inputs, (Link::new(&nodes, &linking), PickSamples::new(&named)))?.result;
        let sample = |hit: &Found| Sample::new(hit, outline.section_at(hit.position, hit.group.as_deref()));
        let report = Report {
            title: options.title.clone(),
            length: *length,
            ranking: Ranking::of_rows(table, *totals, *matching),
            samples: drawn.iter().map(|hits| hits.iter().map(sample).collect()).collect(),
            cast,
            people,
            section_count: section_count - front_matter,
            pooled,
            trend,
            network,
            keywords,
        };
        Ok(counted.map(|_| report).with_options("report", options))
    }
}
