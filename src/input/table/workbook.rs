//! Every visible sheet of a workbook that has the chosen columns.

use super::grid::Grid;
use crate::error::{Fault, Result};
use crate::input::context::Context;
use crate::input::spreadsheet::Workbook;
use crate::notice::Remark;

pub(in crate::input) fn read(mut workbook: Workbook, context: &mut Context) -> Result<()> {
    let (mut was_read, mut first_misfit) = (false, None);
    for sheet in workbook.sheets() {
        if !sheet.is_visible {
            context.remark(Remark::SkippedSheet { sheet: sheet.name, fault: None });
            continue;
        }
        // Merges are listed after the cells, so finding them takes a pass of its own.
        let merges = if context.choice.needs_rows() { workbook.merges(&sheet.name)? } else { Vec::new() };
        let mut grid = Grid::worksheet(merges);
        let uncomputed =
            workbook.read_rows(&sheet.name, |row| grid.take(row, context).map(|()| grid.misfit.is_none()))?;
        if let Some(header) = grid.finish(context)? {
            was_read = true;
            let cells = header.columns().filter_map(|column| uncomputed.get(&column)).sum();
            if cells > 0 {
                context.remark(Remark::UncomputedFormulas { sheet: sheet.name.clone(), cells });
            }
        }
        if let Some(misfit) = grid.misfit {
            let in_sheet = Fault::InSheet { sheet: sheet.name.clone(), fault: Box::new(misfit.fault.clone()) };
            let error = context.invalid(misfit.line, in_sheet);
            // The other sheets of a workbook may well lack the column.
            if !matches!(misfit.fault, Fault::NoSuchColumn { .. }) {
                return Err(error);
            }
            context.remark(Remark::SkippedSheet { sheet: sheet.name, fault: Some(misfit.fault) });
            first_misfit.get_or_insert(error);
        }
    }
    first_misfit.filter(|_| !was_read).map_or(Ok(()), Err)
}
