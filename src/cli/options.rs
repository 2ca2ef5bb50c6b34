//! The options that commands share, as inert data.

use std::path::PathBuf;

use clap::Args;

use crate::sections::{By, Sectioning};
use crate::{Counter, Learned, Lexicon, ListFiles, Result, Rows, Script, Settings, Sort, Split, Wrap};

/// With 20, a novel's chapters would fill thousands of lines.
pub(super) const TABLE_ROWS_PER_SECTION: usize = 5;

/// What to read, and how to make terms of it.
#[derive(Args)]
pub(super) struct TextOptions {
    /// Files, folders, or - for standard input
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    #[command(flatten)]
    pub lists: ListOptions,
    #[command(flatten)]
    pub terms: TermOptions,
    #[command(flatten)]
    pub learning: LearnOptions,
    #[command(flatten)]
    pub reading: ReadOptions,
    #[command(flatten)]
    pub running: RunOptions,
    #[arg(skip)]
    anywhere: bool,
}

/// The same for the commands whose terms may overlap, as they do not need one word after another.
#[derive(Args)]
pub(super) struct SearchOptions {
    #[command(flatten)]
    pub text: TextOptions,
    /// Count listed words and --term wherever their characters stand, also inside longer words
    #[arg(long, help_heading = "Terms")]
    anywhere: bool,
}

impl SearchOptions {
    pub fn resolve(self) -> TextOptions {
        TextOptions { anywhere: self.anywhere, ..self.text }
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Lists (repeatable; a folder means every file in it)")]
pub(super) struct ListOptions {
    /// Words to keep whole, one per line
    #[arg(long, value_name = "FILE")]
    pub ext: Vec<PathBuf>,
    /// Words to leave out, one per line
    #[arg(long, value_name = "FILE")]
    pub stop: Vec<PathBuf>,
    /// A name and its other forms per line, counted as one
    #[arg(long, value_name = "FILE")]
    pub alias: Vec<PathBuf>,
    /// Take the lists from an IKAnalyzer.cfg.xml
    #[arg(long, value_name = "FILE")]
    pub ik_config: Vec<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Terms")]
pub(super) struct TermOptions {
    /// Leave out common stop words, links, mentions, stickers and bare numbers
    #[arg(long)]
    pub stop_common: bool,
    /// Count 不好吃 as one term, and as no use of 好吃
    #[arg(long)]
    pub join_negation: bool,
    /// What a term is; whitespace and tab are Hadoop's WordCount
    #[arg(long, value_enum, default_value_t)]
    pub split: Split,
    /// The script in which terms are reported
    #[arg(long, value_enum, default_value_t)]
    pub script: Script,
    /// Count Apple and apple apart
    #[arg(long)]
    pub keep_case: bool,
    /// Count emoji
    #[arg(long)]
    pub emoji: bool,
    /// Do not guess words that the dictionary lacks
    #[arg(long)]
    pub no_hmm: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Learning (a text's names and new words are learnt first, and kept whole)")]
pub(super) struct LearnOptions {
    /// Also merge each person's forms into one row
    #[arg(long)]
    pub learn_names: bool,
    /// Go by the dictionary and the lists alone, in one pass
    #[arg(long)]
    pub no_learn: bool,
    /// Save what was learnt, as a list
    #[arg(long, value_name = "FILE", conflicts_with = "no_learn")]
    pub save_learned: Option<PathBuf>,
    /// Go by such a list and learn nothing, so that separate runs add up
    #[arg(long, value_name = "FILE")]
    pub learned: Option<PathBuf>,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Reading")]
pub(super) struct ReadOptions {
    /// The texts' encoding, such as gbk or big5 [default: detected]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
    /// The column of a table or JSON Lines to read, by name or number; repeatable
    #[arg(long, value_name = "NAME")]
    pub column: Vec<String>,
    /// Only rows that meet this, such as '评分<=2', '店=东' or '评论~物流'; repeatable
    #[arg(long = "where", value_name = "CONDITION")]
    pub conditions: Vec<String>,
    /// Count rows or lines with the same text once
    #[arg(long)]
    pub dedupe: bool,
    /// The offset from UTC in which timestamps are dated [default: +08:00]
    #[arg(long, value_name = "OFFSET", allow_hyphen_values = true)]
    pub timezone: Option<String>,
    /// Whether to rejoin hard-wrapped lines
    #[arg(long, value_enum, default_value_t)]
    pub wrap: Wrap,
}

#[derive(Args)]
#[command(next_help_heading = "Running")]
pub(super) struct RunOptions {
    /// Threads to use [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    pub threads: Option<u16>,
    /// Print the job's counters on standard error
    #[arg(long)]
    pub stats: bool,
    /// Print no notices and no progress bar
    #[arg(long, short)]
    pub quiet: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Rows")]
pub(super) struct RowOptions {
    /// The N highest rows [default: 20 in a table, otherwise all]
    #[arg(long, value_name = "N", conflicts_with = "all")]
    pub top: Option<usize>,
    /// Every row
    #[arg(long)]
    pub all: bool,
    /// Only terms that occur at least N times
    #[arg(long, value_name = "N")]
    pub min_count: Option<u64>,
    /// Only terms of at least N characters
    #[arg(long, value_name = "N")]
    pub min_len: Option<usize>,
    /// Only these parts of speech, such as n,v; n covers nr, ns and nz
    #[arg(long, value_name = "TAGS")]
    pub pos: Vec<String>,
    /// Only listed words
    #[arg(long)]
    pub only_listed: bool,
    /// The order of the rows
    #[arg(long, value_enum, default_value_t)]
    pub sort: Sort,
}

#[derive(Args)]
#[command(next_help_heading = "Sections")]
pub(super) struct SectionOptions {
    /// What a section is: chapter, chapters:N for blocks of them, file, N equal parts, column:NAME, or day:NAME,
    /// month:NAME or year:NAME for a column of dates. Without chapters, it is a file, or else one of 10 parts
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

impl TextOptions {
    /// Reads the lists.
    pub fn counter(&self) -> Result<Counter> {
        let counter = Counter::new(self.lists.load()?, self.settings());
        Ok(match &self.learning.learned {
            Some(path) => counter.with_learned(Learned::load(path)?),
            None => counter,
        })
    }

    fn settings(&self) -> Settings {
        let TermOptions { stop_common, join_negation, split, script, keep_case, emoji, no_hmm } = self.terms;
        let LearnOptions { learn_names, no_learn, .. } = self.learning;
        let ReadOptions { encoding, column: columns, conditions, dedupe, timezone, wrap } = self.reading.clone();
        Settings {
            split,
            script,
            keep_case,
            emoji,
            no_hmm,
            stop_common,
            join_negation,
            anywhere: self.anywhere,
            no_learn,
            learn_names,
            encoding,
            columns,
            wrap,
            conditions,
            dedupe,
            timezone,
        }
    }
}

impl ListOptions {
    pub fn load(&self) -> Result<Lexicon> {
        let Self { ext, stop, alias, ik_config } = self.clone();
        Lexicon::load(&ListFiles { ext, stop, alias, ik_config })
    }
}

impl RowOptions {
    /// `default_top` applies when neither `--top` nor `--all` is given.
    pub fn rows(&self, default_top: Option<usize>) -> Rows {
        Rows {
            top: self.top.or(default_top.filter(|_| !self.all)),
            min_count: self.min_count.unwrap_or(0),
            min_len: self.min_len.unwrap_or(0),
            pos: self.pos.clone(),
            only_listed: self.only_listed,
            sort: self.sort,
        }
    }
}
