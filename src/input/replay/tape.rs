//! What a format's reader has pushed into the sink, written down so that it can be pushed again.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use tempfile::SpooledTempFile;

use super::spool::{self, BUFFER, blame, read_number, read_text, write_number, write_text};
use crate::error::Result;
use crate::text::{Locator, Place};

/// One call on the sink.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::input) enum Step {
    Line,
    /// The start of an overlong line.
    Piece,
    /// A run of whole lines.
    Lines,
    Row,
}

/// In the order of their discriminants.
const STEPS: [Step; 4] = [Step::Line, Step::Piece, Step::Lines, Step::Row];

/// A step with its arguments.
pub(in crate::input) struct Entry {
    pub step: Step,
    pub texts: Vec<String>,
    pub place: Place,
    pub joins: Vec<u32>,
}

/// The steps of any number of files, one after another in a single spool.
pub(in crate::input) struct Tape(BufWriter<SpooledTempFile>);

impl Tape {
    pub fn new() -> Self {
        Self(BufWriter::with_capacity(BUFFER, spool::new()))
    }

    /// Winds to the end, and says where that is.
    pub fn end(&mut self) -> Result<u64> {
        self.0.seek(SeekFrom::End(0)).map_err(blame)
    }

    pub fn write(&mut self, step: Step, texts: &[&str], place: &Place, joins: &[u32]) -> Result<()> {
        write_entry(&mut self.0, step, texts, place, joins).map_err(blame)
    }

    pub fn play(&mut self, stretch: Range<u64>, mut take: impl FnMut(Entry) -> Result<()>) -> Result<()> {
        self.0.seek(SeekFrom::Start(stretch.start)).map_err(blame)?;
        let mut steps = BufReader::with_capacity(BUFFER, self.0.get_mut().take(stretch.end - stretch.start));
        while !steps.fill_buf().map_err(blame)?.is_empty() {
            take(read_entry(&mut steps).map_err(blame)?)?;
        }
        Ok(())
    }
}

fn write_entry(out: &mut impl Write, step: Step, texts: &[&str], place: &Place, joins: &[u32]) -> io::Result<()> {
    write_number(out, step as u64)?;
    write_place(out, place)?;
    write_number(out, texts.len() as u64)?;
    for text in texts {
        write_text(out, text)?;
    }
    write_number(out, joins.len() as u64)?;
    for &join in joins {
        write_number(out, join.into())?;
    }
    Ok(())
}

fn read_entry(from: &mut impl Read) -> io::Result<Entry> {
    let step = STEPS[read_number(from)? as usize];
    let place = read_place(from)?;
    let texts = (0..read_number(from)?).map(|_| read_text(from)).collect::<io::Result<_>>()?;
    let joins = (0..read_number(from)?).map(|_| Ok(read_number(from)? as u32)).collect::<io::Result<_>>()?;
    Ok(Entry { step, texts, place, joins })
}

fn write_place(out: &mut impl Write, place: &Place) -> io::Result<()> {
    // The sink fills in the source.
    let Place { source: _, line, heading, group, locator } = place;
    write_number(out, *line)?;
    write_number(out, heading.map_or(0, u64::from))?;
    let (kind, value) = match *locator {
        None => (0, 0),
        Some(Locator::Page(page)) => (1, page),
        Some(Locator::Time(milliseconds)) => (2, milliseconds),
    };
    write_number(out, kind)?;
    write_number(out, value.into())?;
    write_number(out, group.is_some().into())?;
    group.as_ref().map_or(Ok(()), |group| write_text(out, group))
}

fn read_place(from: &mut impl Read) -> io::Result<Place> {
    let line = read_number(from)?;
    let heading = Some(read_number(from)? as u8).filter(|&level| level > 0);
    let locator = match (read_number(from)?, read_number(from)? as u32) {
        (0, _) => None,
        (1, page) => Some(Locator::Page(page)),
        (_, milliseconds) => Some(Locator::Time(milliseconds)),
    };
    let group = if read_number(from)? == 0 { None } else { Some(read_text(from)?.into()) };
    Ok(Place { source: 0, line, heading, group, locator })
}
