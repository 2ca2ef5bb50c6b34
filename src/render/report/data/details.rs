//! What the panel shows of each term, for as many terms as the page has room for.

use rustc_hash::FxHashMap;

use super::packing::{Alphabet, Packed, Records};
use crate::analysis::report::{Report, Sample, Spread, featured_first};
use crate::render::Lang;
use crate::render::markup::abridged;
use crate::sections::{By, SectionKind, file_name};
use crate::tasks::Outcome;
use crate::text::Locator;

/// The most of the room that the counts by section may take. They come first, as they also give a term's first and
/// last appearance.
const SPREADS_SHARE: f64 = 0.7;
/// The most of what is then left that the neighbours may take. The sample lines get the rest.
const NEIGHBOURS_SHARE: f64 = 0.62;
/// The terms that are opened most, the cloud's and the leading people, get all their lines before others get any.
const FIRST_QUOTED: usize = 200;

/// The titles that the page names, each once. Those of the steps come first, in their order.
pub(super) struct Titles {
    pub all: Vec<String>,
    numbers: FxHashMap<String, u64>,
    /// What has been added to those of the steps, as JSON.
    bytes: usize,
}

impl Titles {
    pub fn new(all: Vec<String>) -> Self {
        Self { numbers: all.iter().cloned().zip(0..).collect(), all, bytes: 0 }
    }

    fn number(&mut self, title: String) -> u64 {
        *self.numbers.entry(title).or_insert_with_key(|title| {
            self.bytes += title.len() + r#""","#.len();
            self.all.push(title.clone());
            self.all.len() as u64 - 1
        })
    }
}

/// A sample line as the page words it.
pub(super) struct Quote {
    /// Its file and section, as far as those say anything.
    section: String,
    /// Its line, row, page or time; the text before the term; the term, unless it is written as its row is; the rest.
    pub texts: [String; 4],
}

impl Quote {
    pub fn new(sample: &Sample, term: &str, report: &Outcome<Report>, lang: Lang) -> Self {
        let (section, source) = (&report.trend.sections[sample.section], &report.sources[sample.source]);
        let names_file = report.sources.len() > 1 && section.kind != SectionKind::File;
        let file = names_file.then(|| abridged(&file_name(&source.path)).into_owned());
        let title = (!matches!(report.trend.by, By::Parts(_))).then(|| lang.title(section));
        let line = crate::sheet::grouped(sample.line);
        let position = match sample.locator {
            Some(Locator::Page(page)) if lang == Lang::Zh => format!("第 {page} 页"),
            Some(locator) => locator.to_string(),
            None if source.rows.is_some() => lang.pick(format!("row {line}"), format!("第 {line} 行")),
            None => lang.pick(format!("line {line}"), format!("第 {line} 行")),
        };
        let [left, written, right] = &sample.parts;
        let written = if written == term { String::new() } else { abridged(written).into_owned() };
        let section = Vec::from_iter(file.into_iter().chain(title)).join(" · ");
        Self { section, texts: [position, left.clone(), written, right.clone()] }
    }
}

pub(super) struct Details<'a> {
    pub report: &'a Report,
    pub lang: Lang,
    pub alphabet: &'a Alphabet,
    /// By term.
    pub quotes: &'a [Vec<Quote>],
    pub titles: Titles,
}

impl Details<'_> {
    /// The spreads, the neighbours and the sample lines, in about `room` bytes with the titles that they add.
    pub fn fill(&mut self, room: usize) -> [Records; 3] {
        let order = featured_first(&self.report.featured, self.report.entries.len());
        let part = |room: usize, share: f64| (room as f64 * share) as usize;
        let spreads = self.spreads(&order, part(room, SPREADS_SHARE));
        let room = room.saturating_sub(spreads.bytes);
        let neighbours = self.neighbours(&order, part(room.saturating_sub(self.titles.bytes), NEIGHBOURS_SHARE));
        let lines = self.lines(&order, room.saturating_sub(neighbours.bytes));
        [spreads, neighbours, lines]
    }

    fn spreads(&mut self, order: &[usize], room: usize) -> Records {
        let mut records = Records::default();
        for &index in order {
            if let Some(spread) = &self.report.entries[index].spread
                && records.bytes + self.titles.bytes < room
            {
                records.extend(index, self.spread(spread));
            }
        }
        records
    }

    fn spread(&mut self, spread: &Spread) -> Packed {
        let Report { course, trend, .. } = self.report;
        let cells: Vec<_> = spread.counts.nonzero().filter(|&(step, _)| step < course.steps.len()).collect();
        let mut packed = Packed::default();
        // Most terms are rare, so their DP is near 1, and most steps are one section.
        packed.pair(((1.0 - spread.dp) * 100.0).round() as u64, (spread.range - cells.len()) as u64);
        if course.run > 1 {
            for end in spread.ends.map_or([None; 2], |ends| ends.map(Some)) {
                let title = end.map(|section| self.lang.title(&trend.sections[section]));
                packed.number(self.titles.number(title.unwrap_or_default()));
            }
        }
        let mut next = 0;
        for (step, count) in cells {
            packed.pair((step - next) as u64, count - 1);
            next = step + 1;
        }
        packed
    }

    fn neighbours(&self, order: &[usize], room: usize) -> Records {
        let mut records = Records::default();
        for &index in order {
            if let Some(neighbours) = &self.report.entries[index].neighbours
                && records.bytes < room
            {
                records.extend(index, Packed::counted(neighbours));
            }
        }
        records
    }

    /// One line for many terms is worth more than several for a few, so they are dealt out in rounds.
    fn lines(&mut self, order: &[usize], room: usize) -> Records {
        let (featured, all) = (self.report.featured.len(), order.len());
        let rounds = [(FIRST_QUOTED, usize::MAX), (featured, 1), (featured, 2), (all, 1), (all, usize::MAX)];
        let (mut records, mut dealt) = (Records::default(), vec![0; all]);
        for (terms, lines) in rounds {
            for &index in order.iter().take(terms) {
                for Quote { section, texts } in self.quotes[index].iter().take(lines).skip(dealt[index]) {
                    if records.bytes + self.titles.bytes >= room {
                        return records;
                    }
                    let mut packed = Packed::default();
                    packed.number(self.titles.number(section.clone()));
                    texts.iter().for_each(|text| packed.text(text, self.alphabet));
                    records.extend(index, packed);
                    dealt[index] += 1;
                }
            }
        }
        records
    }
}
