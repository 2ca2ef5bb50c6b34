//! The rows of xlsx, xlsb, xls and OpenDocument workbooks, as text.

mod ods;
mod rows;
mod value;

use std::fmt::Display;
use std::io::BufReader;

use calamine::{Data, Ods, Range, Reader as _, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsb, Xlsx};
use rustc_hash::FxHashMap;
use tempfile::SpooledTempFile;

use self::rows::Rows;
use super::limits::{self, damaged};
use super::merges::Merge;
use super::row::Row;
use super::shield::shielded;
use crate::error::{Error, Result};

type File = BufReader<SpooledTempFile>;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Xlsx,
    Xlsb,
    Xls,
    Ods,
}

pub(super) struct Workbook {
    name: String,
    parser: Parser,
    /// The text of all cells so far, as one shared string can stand for any amount of it.
    size: usize,
}

enum Parser {
    Xlsx(Box<Xlsx<File>>),
    Xlsb(Box<Xlsb<File>>),
    Xls(Box<Xls<File>>),
    /// With each sheet's merged cells, which calamine does not read.
    Ods(Box<Ods<File>>, FxHashMap<String, Vec<Merge>>),
}

pub(super) struct Sheet {
    pub name: String,
    pub is_visible: bool,
}

impl Workbook {
    pub fn open(name: &str, kind: Kind, mut file: SpooledTempFile) -> Result<Self> {
        let parser = match kind {
            Kind::Xlsx => Parser::Xlsx(Box::new(parse(name, || Xlsx::new(BufReader::new(file)))?)),
            Kind::Xlsb => Parser::Xlsb(Box::new(parse(name, || Xlsb::new(BufReader::new(file)))?)),
            Kind::Xls => Parser::Xls(Box::new(open_xls(name, file)?)),
            Kind::Ods => {
                let merges = ods::survey(&mut file).map_err(|refusal| Error::invalid(name, None, refusal))?;
                Parser::Ods(Box::new(parse(name, || Ods::new(BufReader::new(file)))?), merges)
            }
        };
        Ok(Self { name: name.to_owned(), parser, size: 0 })
    }

    pub fn sheets(&self) -> Vec<Sheet> {
        let all = match &self.parser {
            Parser::Xlsx(parser) => parser.sheets_metadata(),
            Parser::Xlsb(parser) => parser.sheets_metadata(),
            Parser::Xls(parser) => parser.sheets_metadata(),
            Parser::Ods(parser, _) => parser.sheets_metadata(),
        };
        let worksheets = all.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        worksheets.map(|it| Sheet { name: it.name.clone(), is_visible: it.visible == SheetVisible::Visible }).collect()
    }

    pub fn merges(&mut self, sheet: &str) -> Result<Vec<Merge>> {
        let areas = match &mut self.parser {
            Parser::Xlsx(parser) => parse(&self.name, || parser.merge_cells_by_sheet_name(sheet))?,
            Parser::Xlsb(parser) => parse(&self.name, || parser.merge_cells_by_sheet_name(sheet))?,
            Parser::Xls(parser) => parse(&self.name, || parser.merge_cells_by_sheet_name(sheet))?,
            Parser::Ods(_, merges) => return Ok(merges.remove(sheet).unwrap_or_default()),
        };
        let merge = |area: calamine::Dimensions| Merge {
            lines: u64::from(area.start.0) + 1..=u64::from(area.end.0) + 1,
            columns: area.start.1 as usize..=area.end.1 as usize,
        };
        Ok(areas.into_iter().map(merge).collect())
    }

    /// Hands over a sheet's rows for as long as `take` wants more. Returns, by column, how many formulas have no value.
    pub fn read_rows(&mut self, sheet: &str, take: impl FnMut(&Row) -> Result<bool>) -> Result<FxHashMap<usize, u64>> {
        let name = &self.name;
        let mut rows = Rows::new(name, &mut self.size, take);
        let mut uncomputed = FxHashMap::default();
        // Cell by cell where calamine can: a whole range is as large as its farthest corner, however empty.
        match &mut self.parser {
            Parser::Xlsx(parser) => {
                let mut cells = parse(name, || parser.worksheet_cells_reader(sheet))?;
                while rows.are_wanted()
                    && let Some(cell) = parse(name, || cells.next_cell_with_formula_metadata())?
                {
                    if cell.formula.is_some() && cell.value == calamine::DataRef::Empty {
                        *uncomputed.entry(cell.pos.1 as usize).or_default() += 1;
                    }
                    rows.add(cell.pos, &value::borrowed_text(&cell.value))?;
                }
            }
            Parser::Xlsb(parser) => {
                let mut cells = parse(name, || parser.worksheet_cells_reader(sheet))?;
                while rows.are_wanted()
                    && let Some(cell) = parse(name, || cells.next_cell())?
                {
                    rows.add(cell.get_position(), &value::borrowed_text(cell.get_value()))?;
                }
            }
            Parser::Xls(parser) => add_range(&parse(name, || parser.worksheet_range(sheet))?, &mut rows)?,
            Parser::Ods(parser, _) => add_range(&parse(name, || parser.worksheet_range(sheet))?, &mut rows)?,
        }
        rows.finish()?;
        Ok(uncomputed)
    }
}

fn open_xls(name: &str, file: SpooledTempFile) -> Result<Xls<File>> {
    let mut options = XlsOptions::default();
    options.max_cells = limits::HELD_CELLS;
    let refusal = match shielded(|| Xls::new_with_options(BufReader::new(file), options)) {
        Ok(Ok(parser)) => return Ok(parser),
        Ok(Err(XlsError::Password)) => limits::LOCKED.to_owned(),
        Ok(Err(XlsError::CellLimitExceeded { .. })) => limits::too_many_cells(),
        Ok(Err(error)) => damaged(error),
        Err(cause) => damaged(cause),
    };
    Err(Error::invalid(name, None, refusal))
}

fn add_range(range: &Range<Data>, rows: &mut Rows<impl FnMut(&Row) -> Result<bool>>) -> Result<()> {
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        if !rows.are_wanted() {
            break;
        }
        rows.add((top + row as u32, left + column as u32), &value::text(value))?;
    }
    Ok(())
}

/// Blames the file for an error or a panic in calamine.
fn parse<T, E: Display>(name: &str, step: impl FnOnce() -> Result<T, E>) -> Result<T> {
    let outcome = shielded(step).and_then(|outcome| outcome.map_err(|error| error.to_string()));
    outcome.map_err(|cause| Error::invalid(name, None, damaged(cause)))
}
