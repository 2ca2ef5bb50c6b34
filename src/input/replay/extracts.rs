//! The documents and workbooks that an earlier pass has extracted.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::tape::{Entry, Tape};
use crate::error::Result;
use crate::input::source::Findings;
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

pub(in crate::input) struct Extracts {
    pub purpose: Purpose,
    /// `None` until a file needs it, and while the sink is writing to it.
    tape: Option<Tape>,
    /// Where the tape stood when it was lent.
    lent_at: u64,
    /// By the file's number among those that a pass meets: its stretch of the tape, and its findings.
    files: FxHashMap<usize, (Range<u64>, Findings)>,
}

impl Extracts {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, tape: None, lent_at: 0, files: FxHashMap::default() }
    }

    /// Plays a file back and gives its findings, if an earlier pass has extracted it.
    pub fn play(
        &mut self,
        number: usize,
        name: &str,
        take: impl FnMut(Entry) -> Result<()>,
    ) -> Result<Option<Findings>> {
        // By name too, as a file may have come into the folder since.
        let found = self.files.get(&number).filter(|(_, findings)| findings.source.path == name);
        let (Some(tape), Some((stretch, findings))) = (&mut self.tape, found) else { return Ok(None) };
        tape.play(stretch.clone(), take)?;
        Ok(Some(findings.clone()))
    }

    /// The tape, for the sink to write one file on.
    pub fn lend_tape(&mut self) -> Result<Tape> {
        self.lent_at = self.tape.get_or_insert_with(Tape::new).end()?;
        Ok(self.tape.take().expect("there is a tape now"))
    }

    /// `findings` are those of the file on the tape, if it was read to its end.
    pub fn take_back(&mut self, tape: Tape, number: usize, findings: Option<&Findings>) -> Result<()> {
        let tape = self.tape.insert(tape);
        if let Some(findings) = findings {
            self.files.insert(number, (self.lent_at..tape.end()?, findings.clone()));
        }
        Ok(())
    }
}
