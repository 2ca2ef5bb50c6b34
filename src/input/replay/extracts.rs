//! The documents and workbooks that an earlier pass has extracted.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::tape::Tape;
use crate::input::source::Source;
use crate::notice::Remark;
use crate::settings::{ReadSettings, Split, Wrap};

/// Everything but a file's bytes that decides what is extracted from it.
#[derive(PartialEq, Eq)]
pub(in crate::input) struct Purpose {
    encoding: Option<String>,
    columns: Vec<String>,
    group_column: Option<String>,
    conditions: Vec<String>,
    timezone: Option<String>,
    wrap: Wrap,
    verbatim_split: Option<Split>,
}

impl Purpose {
    pub fn new(settings: ReadSettings, group_column: Option<&str>) -> Self {
        // The sink drops repeats after it has taped them.
        let ReadSettings { encoding, columns, wrap, conditions, timezone, split, dedupe: _ } = settings;
        Self {
            encoding: encoding.map(str::to_owned),
            columns: columns.to_vec(),
            group_column: group_column.map(str::to_owned),
            conditions: conditions.to_vec(),
            timezone: timezone.map(str::to_owned),
            wrap,
            verbatim_split: split.is_verbatim().then_some(split),
        }
    }
}

/// What reading a file has shown, apart from its text.
#[derive(Clone)]
pub(in crate::input) struct Findings {
    pub source: Source,
    pub remarks: Vec<Remark>,
    pub is_table: bool,
}

pub(in crate::input) struct Extracts {
    pub purpose: Purpose,
    /// `None` until a file needs it, and while the sink is writing to it.
    pub tape: Option<Tape>,
    /// By the file's number among those that a pass meets: its stretch of the tape, and its findings.
    pub files: FxHashMap<usize, (Range<u64>, Findings)>,
}

impl Extracts {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, tape: None, files: FxHashMap::default() }
    }
}
