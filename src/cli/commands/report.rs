//! `zhcount report`

use std::path::PathBuf;

use clap::Args;

use crate::analysis::report::ReportOptions;
use crate::cli::job::Job;
use crate::cli::options::{SectionOptions, TextOptions};
use crate::cli::output::{LangOption, send};
use crate::render::{self, Format};
use crate::{Error, Result};

#[derive(Args)]
pub(super) struct Report {
    /// The page to write, such as novel.html
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: PathBuf,
    /// The page's title [default: the file's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The most rows of the term table, from which the cloud also draws
    #[arg(long, value_name = "N", default_value_t = ReportOptions::default().top)]
    top: usize,
    /// Keep the common stop words, which are otherwise left out
    #[arg(long, conflicts_with = "stop_common")]
    keep_common: bool,
    /// Do not look for a cast
    #[arg(long, conflicts_with = "learn_names")]
    no_names: bool,
    #[command(flatten)]
    lang: LangOption,
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    sections: SectionOptions,
}

impl Report {
    pub fn run(self) -> Result<()> {
        let Self { output, title, top, keep_common, no_names, .. } = self;
        if Format::of_path(&output).is_some() {
            return Err(Error::usage(format!("a report is a web page; end {} in .html instead", output.display())));
        }
        let Job { counter, inputs, log } = Job::new(&self.text, std::slice::from_ref(&output))?;
        let sections = self.sections.sectioning().unwrap_or_default();
        let report = counter.report(inputs, &ReportOptions { title, sections, top, keep_common, no_names })?;
        log.record(&report, &[("sections", report.section_count as u64), ("people", report.people as u64)])?;
        let page = render::report_html(&report, self.lang.resolve());
        send(Some(&output), |out| out.write_all(page.as_bytes()).map_err(Error::io(output.display())))
    }
}
