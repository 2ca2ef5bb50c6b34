//! All of it at once, for one page.

use rustc_hash::{FxHashMap, FxHashSet};

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::count::{Count, Ranking, TermCount};
use crate::analysis::course::Course;
use crate::analysis::keywords::{KeywordOptions, Keywords};
use crate::analysis::length::Measure;
use crate::analysis::network::{Link, Network, NetworkOptions};
use crate::analysis::profile::{MeasureStyle, Profiles};
use crate::analysis::report::{
    CountLeftOut, Entry, FindNeighbours, LONGEST_TEXT, MOST_TERMS, Report, ReportOptions, Spread, by_step,
    featured_first, indices_of, telling_terms,
};
use crate::analysis::rows::Rows;
use crate::analysis::samples::{PickSamples, Sample};
use crate::analysis::tabulation::{Tabulate, Tabulation};
use crate::analysis::trend::{Trend, TrendOptions};
use crate::error::Result;
use crate::input::Inputs;
use crate::learn::{Guesses, NameKind, Suggestion};
use crate::sections::{Outline, SectionKind};
use crate::settings::{Settings, Split};

/// What a term may take on average, in characters, so that a text of links or long tokens has fewer terms on its page.
const CHARACTERS_PER_TERM: usize = 3;
/// The largest casts have several hundred people, of whom the later ones are named a handful of times.
const MOST_PEOPLE: usize = 300;
/// Further down, a place is mentioned in passing.
const MOST_PLACES: usize = 36;
/// They come with the most mentions at stake first, and a reader checks no more.
const MOST_SUGGESTIONS: usize = 20;
/// A line or two of the panel.
const COMPANIONS: usize = 8;
/// The rows of a heat map that fit a screen.
const LEADS: usize = 20;
const KEYWORDS_PER_SECTION: usize = 6;
/// The rows that a reader may page through, rather than search for.
const BROWSED_ROWS: usize = 1000;
/// No page has room for the sample lines of more terms,
const MOST_QUOTED: usize = 8000;
/// or for more counts by section.
const MOST_CELLS: usize = 500_000;
/// Sections are kept apart while the browsed rows have at most this many counts by section, a quarter of a page,
const MOST_BROWSED_CELLS: usize = 200_000;
/// and while their titles take a small part of it. This is four years of days.
const MOST_STEPS: usize = 1500;
/// Otherwise they are joined into so many runs, which still fill a picture's width.
const RUNS: usize = 140;
/// Groups are never joined, so beyond this many the smaller ones are left out.
const MOST_GROUPS: usize = 500;

impl Counter {
    /// Gathers what the one-page report shows. By default it learns names and leaves out the common stop words.
    pub fn report(&self, mut inputs: Inputs, options: &ReportOptions) -> Result<Outcome<Report>> {
        let learn_names = !options.no_names && self.settings().split == Split::Words;
        let counter = self.with_settings(Settings { learn_names, ..self.settings().clone() });
        let outline = counter.outline(&mut inputs, &options.sections)?;
        let (with_common_words, guesses) = if learn_names {
            counter.with_guesses(&mut inputs)?
        } else {
            (counter.prepared(&mut inputs)?, Guesses::default())
        };
        let counter = with_common_words.without_common_words(options.keep_common);

        let most_terms = options.top.max(MOST_TERMS);
        let counting = ((Count(Rows::top(most_terms)), Tabulate(&outline)), (Measure, CountLeftOut));
        let (((mut ranking, table), (length, left_out)), run) = counter.pass(&mut inputs, counting)?.split();
        keep_what_fits(&mut ranking, most_terms.saturating_mul(CHARACTERS_PER_TERM));
        let table_rows = options.top.max(1).min(ranking.terms.len());
        let mut cast = counter.cast_among(&ranking.terms, &guesses, length);
        let people = cast.len();
        cast.truncate(MOST_PEOPLE);
        let suggestions = suggestions_among(&cast, guesses.suggestions);
        let mut places = if learn_names { counter.named_among(&ranking, NameKind::Place) } else { Vec::new() };
        places.truncate(MOST_PLACES);

        let telling = telling_terms(&ranking.terms[..table_rows]);
        let leads = if cast.is_empty() { terms_of(telling.iter().copied(), LEADS) } else { terms_of(&cast, LEADS) };
        let trend = counter.in_pool(|| Trend::new(&table, &leads, &TrendOptions::default(), counter.segmenter()))?;
        let course = course_of(&table, &ranking);
        let front_matter = table.sections.iter().filter(|section| section.kind == SectionKind::FrontMatter).count();
        let section_count = table.sections.len() - front_matter - usize::from(course.undated.is_some());

        let (steps, indices) = (by_step(&table, &course), indices_of(&ranking.terms));
        let keywords = counter.keywords_of_steps(&steps, &course, &indices)?;
        let shown = telling.into_iter().chain(&cast).chain(&places).chain(ranking.terms.iter().take(BROWSED_ROWS));
        let shown = leads.iter().chain(shown.map(|row| &row.term)).chain(keywords.terms.iter().map(|row| &row.term));
        let mut seen = FxHashSet::default();
        let featured: Vec<_> = shown.map(|term| indices[term.as_str()]).filter(|&index| seen.insert(index)).collect();
        let mut entries = vec![Entry::default(); ranking.terms.len()];
        let (followed, terms) = terms_to_follow(&ranking, &featured, &steps);
        for (index, spread) in followed.into_iter().zip(Spread::of_terms(&terms, &table, &steps, &course)) {
            entries[index].spread = Some(spread);
        }
        drop((table, steps));

        let context = Context { ranking: &ranking, cast: &cast, featured: &featured, outline: &outline };
        let (network, profile) = with_common_words.read_context(&mut inputs, &context, &mut entries)?;
        let report = Report {
            title: options.title.clone(),
            length,
            ranking,
            table_rows,
            entries,
            left_out,
            cast,
            people,
            suggestions,
            places,
            section_count,
            trend,
            network,
            keywords,
            profile,
            course,
            featured,
        };
        Ok(run.map(|()| report).with_options("report", options))
    }

    /// Those that can be opened, of the steps and of any undated rows.
    fn keywords_of_steps(
        &self,
        steps: &Tabulation,
        course: &Course,
        indices: &FxHashMap<&str, usize>,
    ) -> Result<Keywords> {
        // A single character or a single occurrence seldom says what a chapter is about.
        let min_len = if self.settings().split == Split::Words { 2 } else { 0 };
        let rows = Rows { min_len, min_count: 2, ..Rows::top(KEYWORDS_PER_SECTION) };
        let options = KeywordOptions { rows, ..KeywordOptions::default() };
        let mut keywords = self.in_pool(|| Keywords::per_section(steps, &options, self.segmenter()))?;
        let sections = course.steps.len() + usize::from(course.undated.is_some());
        keywords.terms.retain(|row| {
            row.log_likelihood > 0.0 && row.section_index < Some(sections) && indices.contains_key(row.term.as_str())
        });
        Ok(keywords)
    }

    /// The second pass, for what can be gathered only once the terms are known. It may count the common stop words,
    /// which the profile needs, as all else looks for terms of the ranking alone.
    fn read_context(&self, inputs: &mut Inputs, of: &Context, entries: &mut [Entry]) -> Result<(Network, Profiles)> {
        let (linking, whole) = (NetworkOptions::default(), Outline::whole());
        let (nodes, everyone) = (terms_of(of.cast, linking.rows.top.unwrap_or(0)), terms_of(of.cast, MOST_PEOPLE));
        let quoted = featured_first(of.featured, entries.len());
        let quoted_terms = terms_of(quoted.iter().map(|&index| &of.ranking.terms[index]), MOST_QUOTED);
        let links = (Link::new(&nodes, &linking), Link::new(&everyone, &linking));
        let words = (FindNeighbours::new(of.ranking, of.featured), PickSamples::new(&quoted_terms));
        let style = (Tabulate(&whole), MeasureStyle(&whole));
        let ((network, ties), ((neighbours, drawn), (table, styles))) =
            self.pass(inputs, (links, (words, style)))?.result;

        for (entry, neighbours) in entries.iter_mut().zip(neighbours) {
            entry.neighbours = neighbours;
        }
        for (index, hits) in quoted.into_iter().zip(drawn) {
            entries[index].samples = Sample::of_hits(&hits, of.outline);
        }
        add_companions(entries, of.cast, &ties);
        Ok((network, self.in_pool(|| Profiles::new(&table, &styles, true, self.segmenter()))?))
    }
}

/// What the first pass has settled.
struct Context<'a> {
    ranking: &'a Ranking,
    cast: &'a [TermCount],
    featured: &'a [usize],
    outline: &'a Outline,
}

fn terms_of<'a>(rows: impl IntoIterator<Item = &'a TermCount>, most: usize) -> Vec<String> {
    rows.into_iter().take(most).map(|row| row.term.clone()).collect()
}

/// Those whose two rows are both in `cast`.
fn suggestions_among(cast: &[TermCount], mut suggestions: Vec<Suggestion>) -> Vec<Suggestion> {
    let rows = indices_of(cast);
    suggestions.retain(|one| rows.contains_key(one.form.as_str()) && rows.contains_key(one.name.as_str()));
    suggestions.truncate(MOST_SUGGESTIONS);
    suggestions
}

fn keep_what_fits(ranking: &mut Ranking, most_characters: usize) {
    let mut characters = 0;
    for (at, row) in ranking.terms.iter().enumerate() {
        characters += row.term.chars().take(LONGEST_TEXT).count();
        if characters > most_characters {
            return ranking.terms.truncate(at);
        }
    }
}

fn sections_with(term: &str, table: &Tabulation) -> usize {
    table.number(term).map_or(0, |number| table.ranges[number] as usize)
}

/// The finest course that a page has room for.
fn course_of(table: &Tabulation, ranking: &Ranking) -> Course {
    let course = Course::new(&table.sections, &table.by);
    let cells: usize = ranking.terms.iter().take(BROWSED_ROWS).map(|row| sections_with(&row.term, table)).sum();
    let is_too_fine = cells > MOST_BROWSED_CELLS || course.steps.len() > MOST_STEPS;
    course.narrowed(match (course.is_sequence, is_too_fine) {
        (true, false) => MOST_STEPS,
        (true, true) => RUNS,
        (false, _) => MOST_GROUPS,
    })
}

/// The terms whose spread a page may have room for, with their indices.
fn terms_to_follow(ranking: &Ranking, featured: &[usize], steps: &Tabulation) -> (Vec<usize>, Vec<String>) {
    let (mut indices, mut terms, mut cells) = (Vec::new(), Vec::new(), 0);
    for index in featured_first(featured, ranking.terms.len()) {
        let term = &ranking.terms[index].term;
        cells += sections_with(term, steps);
        if cells > MOST_CELLS {
            break;
        }
        indices.push(index);
        terms.push(term.clone());
    }
    (indices, terms)
}

fn add_companions(entries: &mut [Entry], cast: &[TermCount], ties: &Network) {
    let indices = indices_of(cast);
    for edge in &ties.edges {
        let [source, target] = [&edge.source, &edge.target].map(|term| indices[term.as_str()]);
        for (person, companion) in [(source, target), (target, source)] {
            if entries[person].companions.len() < COMPANIONS {
                entries[person].companions.push((companion, edge.weight));
            }
        }
    }
}
