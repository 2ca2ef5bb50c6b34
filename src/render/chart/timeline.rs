//! Pictures with a row for each term and the sections from left to right.

use rustc_hash::FxHashSet;

use super::scene::{LABEL, Scene, Shape, Width, clipped, ems, polyline, rectangle, row_labels};
use crate::analysis::trend::{TermTrend, Trend};
use crate::render::lang::Lang;
use crate::sections::{By, Section};
use crate::sheet::grouped;

const MOST_ROWS: usize = 50;
const NOTE: f64 = 11.5;
const SHADES: usize = 6;
const GAP: f64 = 8.0;
/// The height of the line of section titles, and of the legend.
const AXIS: f64 = 26.0;

/// What both pictures share: the rows' labels and rates, and the columns between the margins.
struct Frame<'a> {
    trend: &'a Trend,
    rows: Vec<(&'a TermTrend, String, Vec<f64>)>,
    left: f64,
    column: f64,
    columns: usize,
}

impl<'a> Frame<'a> {
    fn new(trend: &'a Trend, terms: &[&'a TermTrend], width: Width) -> Self {
        let (terms, most) = (&terms[..terms.len().min(MOST_ROWS)], width.pick(200, 40));
        let (labels, left) = row_labels(terms.iter().map(|row| &row.term), width);
        let rows: Vec<_> = terms
            .iter()
            .zip(labels)
            .map(|(&row, label)| (row, label, row.pooled_rates(&trend.sections, most)))
            .collect();
        let columns = rows.first().map_or(1, |row| row.2.len().max(1));
        let right = terms.iter().map(|row| ems(&grouped(row.count)) * NOTE).fold(3.0 * NOTE, f64::max) + GAP;
        Self { trend, rows, left: left + GAP, column: (width.pixels() - left - GAP - right) / columns as f64, columns }
    }

    fn x(&self, column: f64) -> f64 {
        self.left + column * self.column
    }

    fn right(&self) -> f64 {
        self.x(self.columns as f64)
    }

    /// As many section titles as fit, below `y`.
    fn axis(&self, y: f64, lang: Lang) -> Vec<Shape> {
        let Trend { sections, by, .. } = self.trend;
        let pooled = sections.len().div_ceil(self.columns).max(1);
        let titles = lang.titles(sections, Section::short_name);
        let mut titles: Vec<_> = titles.iter().step_by(pooled).map(|title| clipped(title, 9.0)).collect();
        // Where the numbers start again in each volume, they do not say how far into the book a column is.
        if titles.iter().collect::<FxHashSet<_>>().len() < titles.len() && *by == By::Chapter {
            titles = (1..=self.columns).map(|column| format!("{}%", column * 100 / self.columns)).collect();
        }
        // Neighbours share the room between them, so one long title need not thin out the rest.
        let mut widths: Vec<_> = titles.iter().map(|title| ems(title) * NOTE).collect();
        widths.sort_by(|a, b| b.total_cmp(a));
        let room = widths.iter().take(2).sum::<f64>() / 2.0 + 10.0;
        let steps = [1, 2, 3, 5, 10, 20, 30, 50, 100];
        let step = steps.into_iter().find(|&step| step as f64 * self.column >= room).unwrap_or(self.columns);
        let mut shapes = Vec::new();
        // The first title, and then round numbers: chapters 1, 10, 20 rather than 1, 11, 21.
        let is_round = |at: usize| {
            if step < 5 || pooled > 1 { at.is_multiple_of(step) } else { at == 0 || (at + 1).is_multiple_of(step) }
        };
        for (at, title) in titles.iter().enumerate().filter(|&(at, _)| is_round(at)) {
            let (x, half) = (self.x(at as f64 + 0.5), ems(title) * NOTE / 2.0);
            shapes.push(Shape::path("rule", polyline([[x, y + 2.0], [x, y + 6.0]])));
            let within = x.max(half).min(self.right() + 3.0 * NOTE - half);
            shapes.push(Shape::text("note", title, [within, y + 15.0], NOTE, "middle"));
        }
        shapes
    }
}

/// Each row is shaded against its own peak: on a shared scale, all but the leads would be blank.
pub(crate) fn heat_map(trend: &Trend, terms: &[&TermTrend], lang: Lang, width: Width) -> Scene {
    const ROW: f64 = 22.0;
    let frame = Frame::new(trend, terms, width);
    let bottom = ROW * frame.rows.len() as f64;
    let mut scene = Scene::new("heat", width.pixels(), bottom + 2.0 * AXIS);
    let seam = (frame.column * 0.12).min(2.0);
    for (at, (row, label, rates)) in frame.rows.iter().enumerate() {
        let (top, peak) = (ROW * at as f64, rates.iter().copied().fold(f64::MIN_POSITIVE, f64::max));
        let mut cells = vec![String::new(); SHADES + 1];
        for (column, rate) in rates.iter().enumerate() {
            let shade = ((rate / peak).powf(0.7) * SHADES as f64).ceil() as usize;
            cells[shade] += &rectangle([frame.x(column as f64), top + 1.0], frame.column - seam, ROW - 2.0);
        }
        let cells = cells.into_iter().enumerate().filter(|(_, data)| !data.is_empty());
        let mut shapes: Vec<_> = cells.map(|(shade, data)| Shape::path(&format!("h{shade}"), data)).collect();
        shapes.push(Shape::text("label", label, [frame.left - GAP, top + ROW / 2.0], LABEL, "end"));
        shapes.push(Shape::text("note", &grouped(row.count), [width.pixels() - 1.0, top + ROW / 2.0], NOTE, "end"));
        scene.add_term(&row.term, row.count, shapes);
    }
    scene.add(frame.axis(bottom, lang));

    let (y, swatch) = (bottom + 1.6 * AXIS, 18.0);
    let (absent, peak) = lang.pick(("absent", "the row's peak"), ("未出现", "该行峰值"));
    let start = frame.left + ems(absent) * NOTE + GAP;
    let key =
        |shade| Shape::path(&format!("h{shade}"), rectangle([start + swatch * shade as f64, y - 5.0], 17.0, 10.0));
    scene.add((0..=SHADES).map(key).collect());
    scene.add(vec![
        Shape::text("note", absent, [frame.left, y], NOTE, "start"),
        Shape::text("note", peak, [start + swatch * (SHADES + 1) as f64 + GAP, y], NOTE, "start"),
    ]);
    scene
}

/// A small chart for each term, all on one scale: laid over each other, a novel's lines are a tangle.
pub(crate) fn trend_lines(trend: &Trend, terms: &[&TermTrend], lang: Lang, width: Width) -> Scene {
    let frame = Frame::new(trend, terms, width);
    let height = if frame.rows.len() <= 2 { 150.0 } else { width.pick(84.0, 66.0) };
    let bottom = AXIS + height * frame.rows.len() as f64;
    let mut scene = Scene::new("trend", width.pixels(), bottom + AXIS);
    let ceiling = round_up(frame.rows.iter().flat_map(|row| &row.2).copied().fold(0.0, f64::max));
    let unit = lang.pick("per 10,000 words", "每万词出现次数");
    scene.add(vec![Shape::text("note", unit, [width.pixels() - 1.0, AXIS / 2.0], NOTE, "end")]);
    // A line would suggest that one shop or file leads on to the next.
    let is_sequence = frame.columns > 1 && !matches!(trend.by, By::Column(_) | By::File);
    for (at, (row, label, rates)) in frame.rows.iter().enumerate() {
        let (base, rise, colour) = (AXIS + height * (at + 1) as f64, height - 22.0, at % 6 + 1);
        let point = |(column, rate): (usize, &f64)| [frame.x(column as f64 + 0.5), base - rise * rate / ceiling];
        let points: Vec<_> = rates.iter().enumerate().map(point).collect();
        let level = |y: f64| polyline([[frame.left, y], [frame.right(), y]]);
        let mut shapes = vec![Shape::path("grid", level(base - rise)), Shape::path("rule", level(base))];
        if is_sequence {
            let corners = [[frame.x(frame.columns as f64 - 0.5), base], [frame.x(0.5), base]];
            shapes.push(Shape::path(&format!("area c{colour}"), polyline(points.iter().copied().chain(corners))));
            shapes.push(Shape::path(&format!("line s{colour}"), polyline(points)));
        } else {
            let thickness = (frame.column * 0.7).min(48.0);
            let bar = |[x, y]: [f64; 2]| rectangle([x - thickness / 2.0, y], thickness, base - y);
            shapes.push(Shape::path(&format!("c{colour}"), points.into_iter().map(bar).collect()));
        }
        let [left, right] = [frame.left - GAP, frame.right() + GAP / 2.0];
        shapes.extend([
            Shape::text("label", label, [left, base - rise / 2.0 - 6.0], LABEL, "end"),
            Shape::text("note", &grouped(row.count), [left, base - rise / 2.0 + 11.0], NOTE, "end"),
            Shape::text("note", &ceiling.to_string(), [right, base - rise], NOTE, "start"),
            Shape::text("note", "0", [right, base], NOTE, "start"),
        ]);
        scene.add_term(&row.term, row.count, shapes);
    }
    scene.add(frame.axis(bottom, lang));
    scene
}

/// The least round number that is no less than `value`.
fn round_up(value: f64) -> f64 {
    let round =
        [1.0, 10.0, 100.0, 1000.0].into_iter().flat_map(|unit| [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0].map(|it| it * unit));
    round.into_iter().find(|&round| round >= value).unwrap_or(crate::analysis::trend::RATE_BASE)
}
