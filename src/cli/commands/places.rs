//! `zhcount trend` and `zhcount kwic`

use clap::Args;

use crate::Result;
use crate::analysis::kwic::{HitOrder, KwicOptions};
use crate::analysis::sections::{By, Sectioning};
use crate::analysis::trend::TrendOptions;
use crate::cli::job::Job;
use crate::cli::options::{RowOptions, TextOptions};
use crate::cli::output::{LangOption, OutputOptions};
use crate::render::{self, Format};

/// A picture of more would be taller than a page.
const TREND_PICTURE_ROWS: usize = 6;

#[derive(Args)]
#[command(next_help_heading = "Sections")]
pub(super) struct SectionOptions {
    /// What a section is: chapter, file, N equal parts, column:NAME, or day:NAME, month:NAME or year:NAME for a
    /// column of dates. Without chapters, it is a file, or else one of 10 parts
    #[arg(long, value_name = "UNIT")]
    by: Option<By>,
    /// A regular expression that finds the chapters' first lines
    #[arg(long, value_name = "REGEX")]
    chapter_pattern: Option<String>,
}

impl SectionOptions {
    /// `None` if neither option is given.
    pub fn sectioning(self) -> Option<Sectioning> {
        let Self { by, chapter_pattern } = self;
        (by.is_some() || chapter_pattern.is_some()).then(|| Sectioning { by: by.unwrap_or_default(), chapter_pattern })
    }
}

#[derive(Args)]
pub(super) struct Trend {
    /// A term to follow; repeatable [default: the top 20, or 6 in a picture]
    #[arg(long, short, value_name = "TERM")]
    term: Vec<String>,
    #[command(flatten)]
    lang: LangOption,
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    sections: SectionOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Trend {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve_with(Format::Table, &[Format::Svg, Format::Png])?;
        let Job { counter, inputs, console } = Job::new(&self.text, &output.targets())?;
        let top = if output.is_picture() { Some(TREND_PICTURE_ROWS) } else { TrendOptions::default().rows.top };
        let sections = self.sections.sectioning().unwrap_or_default();
        let trend = counter.trend(inputs, &TrendOptions { terms: self.term, rows: self.rows.rows(top), sections })?;
        console.report(&trend, &[("sections", trend.sections.len() as u64)]);
        output.write_or_draw(&trend, || render::trend_svg(&trend, self.lang.resolve()))
    }
}

#[derive(Args)]
pub(super) struct Kwic {
    /// The term to find; repeatable. Any form of an alias finds all its forms
    #[arg(long, short, value_name = "TERM", required = true)]
    term: Vec<String>,
    /// Characters of context on each side
    #[arg(long, value_name = "N", default_value_t = KwicOptions::default().width)]
    width: usize,
    /// The order of the hits
    #[arg(long, value_enum, default_value_t)]
    sort: HitOrder,
    /// The first N hits [default: 20 in a table, otherwise all]
    #[arg(long, value_name = "N", conflicts_with = "all")]
    top: Option<usize>,
    /// Every hit
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    sections: SectionOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Kwic {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve(Format::Table)?;
        let Job { counter, inputs, console } = Job::new(&self.text, &output.targets())?;
        let top = self.top.or(output.default_top().filter(|_| !self.all));
        let sections = self.sections.sectioning().unwrap_or_default();
        let options = KwicOptions { terms: self.term, width: self.width, sort: self.sort, top, sections };
        let concordance = counter.kwic(inputs, &options)?;
        console.report(&concordance, &[("hits", concordance.count as u64)]);
        output.write(&concordance)
    }
}
