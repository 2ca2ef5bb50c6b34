//! Where results go, and in which format.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use crate::render::{self, Format, Sheet, TerminalSafe};
use crate::{Error, Outcome, Result};

const TABLE_ROWS: usize = 20;
const PART: &str = "part-r-00000";
const SUCCESS: &str = "_SUCCESS";

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(super) struct OutputOptions {
    /// The output format [default: table, or as the extension of -o says]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Write to a file; .gz compresses it
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write DIR/part-r-00000 and DIR/_SUCCESS, as the Hadoop job does
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    out_dir: Option<PathBuf>,
}

/// [`OutputOptions`], checked before any work is done.
pub(super) struct Output {
    pub format: Format,
    file: Option<PathBuf>,
    success_marker: Option<PathBuf>,
}

impl OutputOptions {
    /// `default` is the command's format on standard output.
    pub fn resolve(&self, default: Format) -> Result<Output> {
        let file = self.output.clone().filter(|path| path != Path::new("-"));
        let format = match (self.json.then_some(Format::Json).or(self.format), &file) {
            (Some(format), _) => format,
            (None, Some(path)) => Format::of_path(path).ok_or_else(|| {
                let advice = "end it in .csv, .xlsx, .json, .jsonl or .tsv, or add --format";
                Error::Usage(format!("cannot tell a format from the name {}; {advice}", path.display()))
            })?,
            (None, None) if self.out_dir.is_some() => Format::Hadoop,
            (None, None) => default,
        };
        let in_out_dir = |name| self.out_dir.as_ref().map(|folder| folder.join(name));
        let file = file.or(in_out_dir(PART));
        if format == Format::Xlsx && file.is_none() && io::stdout().is_terminal() {
            return Err(Error::Usage("a workbook cannot be shown in a terminal; add -o FILE.xlsx".to_owned()));
        }
        Ok(Output { format, file, success_marker: in_out_dir(SUCCESS) })
    }
}

impl Output {
    /// The number of rows when the user names none.
    pub fn default_top(&self) -> Option<usize> {
        (self.format == Format::Table).then_some(TABLE_ROWS)
    }

    /// The files that will be replaced.
    pub fn targets(&self) -> Vec<PathBuf> {
        self.file.iter().chain(&self.success_marker).cloned().collect()
    }

    pub fn write(&self, outcome: &Outcome<impl Sheet>) -> Result<()> {
        self.write_with(|out| {
            if self.format == Format::Csv && self.file.is_some() {
                // Without a BOM, Excel reads UTF-8 as the system's code page.
                out.write_all("\u{FEFF}".as_bytes())?;
            }
            render::write(outcome, self.format, out)
        })
    }

    pub fn write_with(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        if let Some(folder) = self.success_marker.as_ref().and_then(|marker| marker.parent()) {
            fs::create_dir_all(folder).map_err(Error::io(folder.display()))?;
        }
        let name = self.file.as_deref().unwrap_or(Path::new("standard output")).display();
        send(self.file.as_deref(), |out| fill(out).map_err(Error::io(name)))?;
        self.success_marker.iter().try_for_each(|marker| render::write_file(marker, |_| Ok(())))
    }
}

/// Lets `fill` write to a file, atomically, or to standard output.
pub(super) fn send<T>(file: Option<&Path>, fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<T>) -> Result<T> {
    if let Some(path) = file.filter(|&path| path != Path::new("-")) {
        return render::write_file(path, fill);
    }
    let mut out: Box<dyn Write + Send> =
        if io::stdout().is_terminal() { Box::new(TerminalSafe::new(io::stdout())) } else { Box::new(io::stdout()) };
    let value = fill(&mut out)?;
    out.flush().map_err(Error::io("standard output"))?;
    Ok(value)
}
