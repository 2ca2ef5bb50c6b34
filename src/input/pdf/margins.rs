//! Whether a line ends because it has reached the margin, which only the lines around it can show.

use super::page::{Line, Page};
use crate::input::prose::is_spaced;

// Distances are in character widths.
/// Narrower lines that end together are the items of a list as likely as a column.
const NARROWEST_COLUMN: f32 = 10.0;
/// The lines of a column start within this of each other, whatever their indents.
const DEEPEST_INDENT: f32 = 4.5;
/// Lines that end within this of each other end together.
const RAGGEDNESS: f32 = 0.6;
/// What a full line may leave unused: hanging punctuation on others, and a character that a comma has dragged down.
const SLACK: f32 = 2.2;
/// What a cell keeps free inside its rule.
const PADDING: f32 = 0.8;
/// A Latin letter's width.
const LETTER: f32 = 0.55;

/// So many lines that end together show a margin.
const LEAST_LINES: usize = 3;
/// So many lines of a page are enough to show its margins.
const MOST_LINES: usize = 300;

/// Whether the start of `next` would not have fitted on the line at `index` of the page `at`.
pub(super) fn is_full(pages: &[Page], at: usize, index: usize, next: &Line) -> bool {
    let line = &pages[at].lines[index];
    let letters = next.text.chars().take_while(|&c| is_spaced(c) || c.is_ascii_punctuation()).count();
    let first_word = (letters as f32 * LETTER).max(1.0);
    if let Some(cell) = &line.cell {
        // A centred or right-aligned line has its room on the left too.
        let room = if line.width() < line.size * NARROWEST_COLUMN {
            cell.end - cell.start - line.width() - PADDING * line.size
        } else {
            cell.end - line.right
        };
        if room < (first_word + PADDING + 1.0) * line.size {
            return true;
        }
    }
    if !is_wide(line) {
        return false;
    }
    let reach = line.right + (SLACK + first_word - 1.0) * line.size;
    is_justified(&pages[at].lines, index) || margin(pages, at, line).is_some_and(|margin| reach >= margin)
}

fn is_wide(line: &Line) -> bool {
    line.width() >= line.size * NARROWEST_COLUMN
}

/// Whether a neighbour ends just where it does, as in a quotation that is narrower than the page.
fn is_justified(lines: &[Line], index: usize) -> bool {
    let line = &lines[index];
    let neighbours = [index.checked_sub(1), Some(index + 1)].into_iter().filter_map(|other| lines.get(other?));
    neighbours
        .filter(|other| is_in_column(line, other))
        .any(|other| (other.right - line.right).abs() < RAGGEDNESS * line.size)
}

fn is_in_column(line: &Line, other: &Line) -> bool {
    other.is_like(line)
        && is_wide(other)
        && !other.is_tabular
        && (other.left - line.left).abs() < DEEPEST_INDENT * line.size
}

/// The farthest that several lines of its column reach, on its page or else on the next ones with the same gutter.
fn margin(pages: &[Page], at: usize, line: &Line) -> Option<f32> {
    let mut ends = Vec::new();
    for page in [Some(at), at.checked_sub(2), Some(at + 2)].into_iter().filter_map(|at| pages.get(at?)) {
        let column = page.lines.iter().take(MOST_LINES).filter(|other| is_in_column(line, other));
        ends.extend(column.map(|other| other.right));
        ends.sort_unstable_by(|a, b| b.total_cmp(a));
        let together =
            ends.windows(LEAST_LINES).find(|run| run[0] - run[LEAST_LINES - 1] < 2.0 * RAGGEDNESS * line.size);
        if let Some(run) = together {
            return Some(run[LEAST_LINES - 1]);
        }
    }
    // A short document has too few lines, and then the longest is the best guess, unless it may be a title.
    ends.first().copied().filter(|_| line.width() >= line.size * NARROWEST_COLUMN * 2.0)
}
