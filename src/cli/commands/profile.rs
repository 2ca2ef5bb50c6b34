//! `zhcount profile`

use clap::Args;

use crate::Result;
use crate::analysis::profile::ProfileOptions;
use crate::cli::job::Job;
use crate::cli::options::{SectionOptions, TextOptions};
use crate::cli::output::{LangOption, OutputOptions};
use crate::render::{self, Format};

#[derive(Args)]
pub(super) struct Profile {
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    sections: SectionOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    lang: LangOption,
}

impl Profile {
    pub fn run(self) -> Result<()> {
        let output = self.output.resolve_with(Format::Table, &[Format::Svg, Format::Png])?;
        let Job { counter, inputs, log } = Job::new(&self.text, &output.targets())?;
        let profiles = counter.profile(inputs, &ProfileOptions { sections: self.sections.sectioning() })?;
        log.record(&profiles, &[("sections", profiles.profiles.len() as u64)])?;
        output.write_or_draw(&profiles, || render::coverage_svg(&profiles, self.lang.resolve()))
    }
}
