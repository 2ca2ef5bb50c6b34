//! `zhcount count`

use std::path::{Path, PathBuf};

use clap::Args;

use crate::analysis::count_by::CountByOptions;
use crate::cli::job::Job;
use crate::cli::options::{RowOptions, SearchOptions, SectionOptions, TABLE_ROWS_PER_SECTION};
use crate::cli::output::RankingOutputOptions;
use crate::{Error, Result};

#[derive(Args)]
pub(super) struct Count {
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    sections: SectionOptions,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    output: RankingOutputOptions,
}

impl Count {
    pub fn first_input(&self) -> Option<&Path> {
        self.search.text.inputs.first().map(PathBuf::as_path)
    }

    pub fn run(self) -> Result<()> {
        let output = self.output.resolve()?;
        let Job { counter, inputs, log } = Job::new(&self.search.resolve(), &output.targets())?;
        if let Some(sections) = self.sections.sectioning() {
            if output.is_picture() {
                return Err(Error::usage("--by gives a ranking for each section; `zhcount trend` draws those"));
            }
            let rows = self.rows.rows(output.default_top().and(Some(TABLE_ROWS_PER_SECTION)));
            let rankings = counter.count_by(inputs, &CountByOptions { sections, rows })?;
            log.record(&rankings, &[("sections", rankings.sections.len() as u64)])?;
            return output.write(&rankings);
        }
        let ranking = counter.count(inputs, &self.rows.rows(output.default_top()))?;
        let counters = [
            ("map output records", ranking.totals.tokens),
            ("combine output records", ranking.stats.combine_output_records),
            ("reduce input groups", ranking.totals.distinct as u64),
            ("output records", ranking.terms.len() as u64),
        ];
        log.record(&ranking, &counters)?;
        output.write_ranking(&ranking, |row| row)
    }
}
