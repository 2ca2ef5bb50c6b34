//! `zhcount trend`

use clap::Args;

use crate::Result;
use crate::analysis::trend::TrendOptions;
use crate::cli::job::Job;
use crate::cli::options::{RowOptions, SearchOptions, SectionOptions};
use crate::cli::output::{LangOption, OutputOptions};
use crate::render::{self, Format};

/// A picture of more would be taller than a page.
const TREND_PICTURE_ROWS: usize = 6;

#[derive(Args)]
pub(super) struct Trend {
    /// A term to follow; repeatable [default: the top 20, or 6 in a picture]
    #[arg(long, short, value_name = "TERM")]
    term: Vec<String>,
    /// Give each section's rate per 10,000 tokens instead of its count; JSON always has both
    #[arg(long)]
    rates: bool,
    #[command(flatten)]
    lang: LangOption,
    #[command(flatten)]
    text: SearchOptions,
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
        let Job { counter, inputs, log } = Job::new(&self.text.resolve(), &output.targets())?;
        let top = if output.is_picture() { Some(TREND_PICTURE_ROWS) } else { TrendOptions::default().rows.top };
        let sections = self.sections.sectioning().unwrap_or_default();
        let trend = counter.trend(
            inputs,
            &TrendOptions {
                terms: self.term,
                rows: self.rows.rows(top.filter(|_| !self.rows.only_listed)),
                sections,
                rates: self.rates,
            },
        )?;
        log.record(&trend, &[("sections", trend.sections.len() as u64)])?;
        output.write_or_draw(&trend, || render::trend_svg(&trend, self.lang.resolve()))
    }
}
