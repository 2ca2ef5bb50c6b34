//! Passes on the rows that meet the user's conditions.

use std::collections::VecDeque;

use crate::error::{Fault, Result};
use crate::input::context::Context;
use crate::input::date::{Orders, Readings};
use crate::input::limits;
use crate::text::Place;

/// So many rows may be left out before the run gets a chance to be cancelled.
const ROWS_BETWEEN_CHECKS: u64 = 10_000;

/// The rows of one table.
#[derive(Default)]
pub(super) struct Selection {
    orders: Orders,
    /// Rows that wait until some date shows whether the day or the month comes first, and those behind them.
    held: VecDeque<Held>,
    held_bytes: usize,
    /// The first date whose verdict has rested on that order, with its line.
    first_doubt: Option<(u64, String)>,
}

struct Held {
    cells: Vec<String>,
    place: Place,
    verdict: Readings<bool>,
}

impl Selection {
    /// `tested` has the row's value for each condition.
    pub fn take(&mut self, cells: &[&str], tested: &[&str], place: Place, context: &mut Context) -> Result<()> {
        if tested.is_empty() {
            return context.sink.push_row(cells, &place);
        }
        let verdict = self.judge(tested, place.line, context)?;
        self.release(context)?;
        match self.orders.settle(&verdict) {
            Some(false) => leave_out(context),
            Some(true) if self.held.is_empty() => context.sink.push_row(cells, &place),
            _ => {
                self.held_bytes += size_of::<Held>() + cells.iter().map(|cell| cell.len()).sum::<usize>();
                self.held.push_back(Held {
                    cells: cells.iter().map(|&cell| cell.to_owned()).collect(),
                    place,
                    verdict,
                });
                if self.held_bytes > limits::DOCUMENT.bytes { self.refuse_doubt(context) } else { Ok(()) }
            }
        }
    }

    pub fn finish(&self, context: &Context) -> Result<()> {
        if self.held.is_empty() && !self.orders.is_mixed() { Ok(()) } else { self.refuse_doubt(context) }
    }

    /// Whether the row meets all conditions, in each order in which its dates can be read.
    fn judge(&mut self, tested: &[&str], line: u64, context: &Context) -> Result<Readings<bool>> {
        let mut all = Readings([Some(true); 3]);
        let (mut incomparable, mut doubtful) = (None, None);
        for ((_, condition), &cell) in context.choice.conditions.iter().zip(tested) {
            match condition.test(cell) {
                Ok(verdict) => {
                    self.orders.learn(&verdict);
                    if Orders::default().settle(&verdict).is_none() {
                        doubtful = Some(cell);
                    }
                    for (all, this) in all.0.iter_mut().zip(verdict.0) {
                        *all = all.zip(this).map(|(all, this)| all && this);
                    }
                }
                Err(fault) => incomparable = Some(fault),
            }
        }
        if !all.0.contains(&Some(true)) {
            return Ok(Readings([Some(false); 3]));
        }
        if let (None, Some(cell)) = (&self.first_doubt, doubtful) {
            self.first_doubt = Some((line, cell.trim().to_owned()));
        }
        // Only now, so that another condition can leave out the rows with odd values.
        incomparable.map_or(Ok(all), |fault| Err(context.invalid(line, fault)))
    }

    fn release(&mut self, context: &mut Context) -> Result<()> {
        while let Some(is_met) = self.held.front().and_then(|held| self.orders.settle(&held.verdict))
            && let Some(Held { cells, place, .. }) = self.held.pop_front()
        {
            self.held_bytes -= size_of::<Held>() + cells.iter().map(String::len).sum::<usize>();
            if is_met {
                context.sink.push_row(&cells.iter().map(String::as_str).collect::<Vec<_>>(), &place)?;
            } else {
                leave_out(context)?;
            }
        }
        Ok(())
    }

    fn refuse_doubt(&self, context: &Context) -> Result<()> {
        match &self.first_doubt {
            Some((line, value)) => Err(context.invalid(*line, Fault::AmbiguousDate { value: value.clone() })),
            None => Ok(()),
        }
    }
}

fn leave_out(context: &mut Context) -> Result<()> {
    context.file.unmet += 1;
    if context.file.unmet.is_multiple_of(ROWS_BETWEEN_CHECKS) { context.sink.check_in() } else { Ok(()) }
}
