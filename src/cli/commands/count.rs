//! `zhcount count`

use std::path::{Path, PathBuf};

use clap::Args;

use crate::analysis::count::CountOptions;
use crate::analysis::count_by::CountByOptions;
use crate::analysis::study::{Detail, Study};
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
    study: StudyOptions,
    #[command(flatten)]
    output: RankingOutputOptions,
}

#[derive(Args)]
#[command(next_help_heading = "For teachers and learners")]
struct StudyOptions {
    /// Further columns, such as pinyin,hsk
    #[arg(long, value_enum, value_name = "COLUMNS", value_delimiter = ',')]
    show: Vec<Detail>,
    /// Say how much of the text a reader of these words knows; repeatable
    #[arg(long, value_name = "FILE")]
    known: Vec<PathBuf>,
    /// The same for the words of the 2021 HSK up to this level
    #[arg(long, value_name = "N")]
    known_hsk: Option<u8>,
    /// Only the words that this reader does not know, without names
    #[arg(long)]
    unknown: bool,
}

impl Count {
    pub fn first_input(&self) -> Option<&Path> {
        self.search.text.inputs.first().map(PathBuf::as_path)
    }

    pub fn run(self) -> Result<()> {
        let output = self.output.resolve()?;
        let StudyOptions { show, known, known_hsk, unknown } = self.study;
        let also_read = [known.clone(), output.files_read()].concat();
        let Job { counter, inputs, log } = Job::also_reading(&self.search.resolve(), &also_read, &output.targets())?;
        let study = Study { show, known: Vec::new(), known_files: known, known_hsk, unknown };
        if let Some(sections) = self.sections.sectioning() {
            if output.is_picture() {
                return Err(Error::usage("--by gives a ranking for each section; `zhcount trend` draws those"));
            }
            let rows = self.rows.rows(output.default_top().and(Some(TABLE_ROWS_PER_SECTION)));
            let rankings = counter.count_by(inputs, &CountByOptions { sections, rows, study })?;
            log.record(&rankings, &[("sections", rankings.sections.len() as u64)])?;
            log.summarize(&rankings.result, output.format);
            return output.write(&rankings);
        }
        let ranking =
            counter.count_with(inputs, &CountOptions { rows: self.rows.rows(output.default_top()), study })?;
        let counters = [
            ("map output records", ranking.totals.tokens),
            ("combine output records", ranking.stats.combine_output_records),
            ("reduce input groups", ranking.totals.distinct as u64),
            ("output records", ranking.terms.len() as u64),
        ];
        log.record(&ranking, &counters)?;
        log.summarize(&ranking.result, output.format);
        output.write_ranking(&ranking, |row| row)
    }
}
