//! Trends and concordances as sheets.

use rustc_hash::FxHashMap;

use super::sheet::shown_of;
use super::table::grouped;
use super::{Cell, Column, Lang, Sheet};
use crate::analysis::kwic::{Concordance, Hit};
use crate::analysis::sections::{By, short_title};
use crate::analysis::trend::{TermTrend, Trend};

const SPARKLINE_WIDTH: usize = 40;
/// Shops or files have no order that would tell a sparkline's blocks apart, so this many get a column each.
const MOST_GROUP_COLUMNS: usize = 12;

impl Sheet for Trend {
    type Row = TermTrend;

    fn rows(&self) -> &[TermTrend] {
        &self.terms
    }

    fn columns(&self) -> Vec<Column<'_, TermTrend>> {
        let spark = |row: &TermTrend| sparkline(&row.pooled_rates(&self.sections, SPARKLINE_WIDTH));
        let mut columns: Vec<Column<TermTrend>> = vec![
            Column::new("term", |row: &TermTrend| (&row.term).into()),
            Column::new("count", |row: &TermTrend| Cell::Count(row.count)),
            Column::new("rate", move |row| Cell::Text(spark(row).into())).terminal_only(),
            Column::new("first", |row: &TermTrend| title(&row.first)).headed_only().brief(short_title),
            Column::new("last", |row: &TermTrend| title(&row.last)).headed_only().brief(short_title),
            Column::new("range", |row: &TermTrend| Cell::Count(row.range as u64)).headed_only(),
            Column::new("dp", |row: &TermTrend| Cell::Number(row.dp.unwrap_or(f64::NAN))).headed_only(),
        ];
        let shows_groups = !matches!(self.by, By::Chapter | By::Parts(_)) && self.sections.len() <= MOST_GROUP_COLUMNS;
        // Headers must differ, though each volume may have its 第一章.
        let mut uses: FxHashMap<_, _> = columns.iter().map(|column| (column.name.to_string(), 1)).collect();
        for (at, section) in self.sections.iter().enumerate() {
            let nth = uses.entry(section.title.clone()).and_modify(|uses| *uses += 1).or_insert(1);
            let name = if *nth == 1 { section.title.clone() } else { format!("{} ({nth})", section.title) };
            let count = move |row: &TermTrend| Cell::Count(row.counts[at]);
            if shows_groups {
                columns.push(Column::new(short_title(&section.name()), move |row| count(row)).terminal_only());
            }
            columns.push(Column::new(name, move |row| count(row)).data_only());
        }
        columns
    }

    fn footer(&self) -> String {
        let noun = Lang::En.sections(&self.by);
        let terms = shown_of(self.terms.len(), self.matching, "terms");
        format!("{terms}; {} {noun}; {} tokens", grouped(self.sections.len()), grouped(self.totals.tokens))
    }
}

impl Sheet for Concordance {
    type Row = Hit;

    fn rows(&self) -> &[Hit] {
        &self.hits
    }

    fn columns(&self) -> Vec<Column<'_, Hit>> {
        let source = Column::new("source", |hit: &Hit| Cell::Text((*hit.source).into()));
        let section = Column::new("section", |hit: &Hit| Cell::Text((*hit.section).into())).brief(short_title);
        let one_source = self.hits.windows(2).all(|pair| pair[0].source == pair[1].source);
        vec![
            // A terminal has no room for what every row would repeat, so the footer names a lone file.
            if one_source { source.data_only() } else { source },
            if matches!(self.by, By::File | By::Parts(_)) { section.data_only() } else { section },
            Column::new("line", |hit: &Hit| Cell::Count(hit.line)),
            Column::new("left", |hit: &Hit| (&hit.left).into()).right_aligned(),
            Column::new("match", |hit: &Hit| (&hit.matched).into()),
            Column::new("right", |hit: &Hit| (&hit.right).into()),
            Column::new("term", |hit: &Hit| Cell::Text((*hit.term).into())).data_only(),
        ]
    }

    fn footer(&self) -> String {
        let hits = shown_of(self.hits.len(), self.count, "hits");
        match self.hits.first().filter(|first| self.hits.iter().all(|hit| hit.source == first.source)) {
            Some(hit) => format!("{hits}; these are in {}", hit.source),
            None => hits,
        }
    }
}

fn title(title: &Option<String>) -> Cell<'_> {
    Cell::Text(title.as_deref().unwrap_or_default().into())
}

/// A block for each value, as high as its share of the highest. A zero is a dot.
fn sparkline(values: &[f64]) -> String {
    let highest = values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let blocks = ['·', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    values.iter().map(|value| blocks[(value / highest * 8.0).ceil() as usize]).collect()
}
