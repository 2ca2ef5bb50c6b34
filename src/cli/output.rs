//! Where results go, and in which format.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use crate::analysis::count::TermCount;
use crate::render::{self, Chart, Cloud, CloudOptions, Format, Lang, Sheet, Size, TerminalSafe};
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

/// The output options of a command whose result is a ranking, which can be drawn.
#[derive(Args)]
pub(super) struct RankingOutputOptions {
    #[command(flatten)]
    output: OutputOptions,
    /// The picture that -o FILE.svg or FILE.png draws [default: bar]
    #[arg(long, value_enum, help_heading = "Output")]
    chart: Option<Chart>,
    #[command(flatten)]
    _lang: LangOption,
    #[command(flatten)]
    cloud: CloudFlags,
}

#[derive(Args)]
#[command(next_help_heading = "With --chart cloud")]
struct CloudFlags {
    /// The size in pixels, such as 1920x1080
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// An installed font's name, or a font file
    #[arg(long)]
    font: Option<String>,
    /// blues, greens, greys, warm, bright, or colours such as navy,#c00
    #[arg(long)]
    palette: Option<String>,
    /// A colour, or transparent
    #[arg(long, value_name = "COLOUR")]
    background: Option<String>,
    /// A PNG or JPEG picture whose dark part the words fill
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,
}

impl CloudFlags {
    fn options(&self) -> CloudOptions {
        let Self { size, font, palette, background, mask } = self;
        let (font, palette, background) = (font.clone(), palette.clone(), background.clone());
        CloudOptions { size: *size, font, palette, background, mask: mask.clone() }
    }
}

/// Every command that draws takes it, so that one script serves all, though some pictures have no labels to translate.
#[derive(Args)]
pub(super) struct LangOption {
    /// The language of a picture's or a report's labels [default: from the locale]
    #[arg(long, value_enum, help_heading = "Output")]
    lang: Option<Lang>,
}

impl LangOption {
    pub fn resolve(&self) -> Lang {
        self.lang.unwrap_or_else(Lang::from_locale)
    }
}

impl RankingOutputOptions {
    pub fn resolve(&self) -> Result<Output> {
        self.resolve_or(Format::Table)
    }

    /// `default` is the command's format on standard output.
    pub fn resolve_or(&self, default: Format) -> Result<Output> {
        let output = self.output.resolve_with(default, &[Format::Svg, Format::Png])?;
        if self.chart.is_some() && !output.is_picture() {
            return Err(Error::usage("--chart draws a picture; add -o FILE.svg or -o FILE.png"));
        }
        let (options, is_cloud) = (self.cloud.options(), self.chart == Some(Chart::Cloud));
        if options != CloudOptions::default() && !is_cloud {
            return Err(Error::usage(
                "--size, --font, --palette, --background and --mask style a cloud; add --chart cloud",
            ));
        }
        Ok(Output { cloud: is_cloud.then(|| Cloud::new(&options)).transpose()?, ..output })
    }
}

/// [`OutputOptions`], checked before any work is done.
pub(super) struct Output {
    pub format: Format,
    /// Without it, a ranking is drawn as bars.
    cloud: Option<Cloud>,
    file: Option<PathBuf>,
    success_marker: Option<PathBuf>,
}

impl OutputOptions {
    /// `default` is the command's format on standard output.
    pub fn resolve(&self, default: Format) -> Result<Output> {
        self.resolve_with(default, &[])
    }

    /// The same for a command that has `further` formats, beyond those of every sheet.
    pub fn resolve_with(&self, default: Format, further: &[Format]) -> Result<Output> {
        let file = self.output.clone().filter(|path| path != Path::new("-"));
        let format = match (self.json.then_some(Format::Json).or(self.format), &file) {
            (Some(format), _) => format,
            (None, Some(path)) => Format::of_path(path).ok_or_else(|| {
                let further: String = further.iter().map(|format| format!(".{}, ", name_of(*format))).collect();
                let advice = format!("end it in {further}.csv, .xlsx, .json, .jsonl or .tsv, or add --format");
                Error::usage(format!("cannot tell a format from the name {}; {advice}", path.display()))
            })?,
            (None, None) if self.out_dir.is_some() => Format::Hadoop,
            (None, None) => default,
        };
        if !format.is_for_sheets() && !further.contains(&format) {
            let able = if format == Format::Graphml {
                "network does"
            } else {
                "count, names, ngrams, reduce, trend and network do"
            };
            return Err(Error::usage(format!("this command does not write {}; {able}", name_of(format))));
        }
        let in_out_dir = |name| self.out_dir.as_ref().map(|folder| folder.join(name));
        let file = file.or(in_out_dir(PART));
        if matches!(format, Format::Xlsx | Format::Png) && file.is_none() && io::stdout().is_terminal() {
            return Err(Error::usage(format!("a terminal cannot show {0}; add -o FILE.{0}", name_of(format))));
        }
        Ok(Output { format, cloud: None, file, success_marker: in_out_dir(SUCCESS) })
    }
}

impl Output {
    /// The number of rows when the user names none.
    pub fn default_top(&self) -> Option<usize> {
        if self.is_picture() {
            Some(self.cloud.as_ref().map_or(Chart::Bar.default_top(), Cloud::default_top))
        } else {
            (self.format == Format::Table).then_some(TABLE_ROWS)
        }
    }

    pub fn is_picture(&self) -> bool {
        matches!(self.format, Format::Svg | Format::Png)
    }

    /// The files that a picture is made from, which no output may replace.
    pub fn files_read(&self) -> Vec<PathBuf> {
        self.cloud.iter().flat_map(Cloud::files_read).collect()
    }

    /// The files that will be replaced. The first folder that is yet to be made stands for all that it will hold.
    pub fn targets(&self) -> Vec<PathBuf> {
        let folders = self.success_marker.iter().flat_map(|marker| marker.ancestors().skip(1));
        if let Some(missing) = folders.take_while(|folder| !folder.as_os_str().is_empty() && !folder.exists()).last() {
            return vec![missing.components().collect()];
        }
        self.file.iter().chain(&self.success_marker).cloned().collect()
    }

    pub fn write(&self, outcome: &Outcome<impl Sheet>) -> Result<()> {
        if self.format == Format::Table {
            let advice = " (--top N or --all for more)";
            return self.write_with(|out| render::write_table(&outcome.result, advice, out));
        }
        let write = if self.file.is_some() { render::write_for_file } else { render::write };
        self.write_with(|out| write(outcome, self.format, out))
    }

    /// Writes a result whose rows each hold a [`TermCount`], or draws those.
    pub fn write_ranking<S: Sheet>(&self, outcome: &Outcome<S>, of: fn(&S::Row) -> &TermCount) -> Result<()> {
        let rows = outcome.rows().iter().map(of);
        match &self.cloud {
            Some(cloud) => self.draw(cloud.svg(rows)?),
            None => self.write_or_draw(outcome, || render::ranking_svg(rows, Chart::Bar)),
        }
    }

    pub fn write_or_draw(&self, outcome: &Outcome<impl Sheet>, svg: impl FnOnce() -> String) -> Result<()> {
        if self.is_picture() { self.draw(svg()) } else { self.write(outcome) }
    }

    fn draw(&self, svg: String) -> Result<()> {
        let picture = if self.format == Format::Png { render::png(&svg)? } else { svg.into_bytes() };
        self.write_with(|out| out.write_all(&picture))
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

pub(super) fn save_list(path: &Path, list: &str) -> Result<()> {
    render::write_file(path, |out| out.write_all(list.as_bytes()).map_err(Error::io(path.display())))
}

fn name_of(format: Format) -> String {
    format!("{format:?}").to_lowercase()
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
