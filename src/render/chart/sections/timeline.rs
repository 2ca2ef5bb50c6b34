//! Pictures with a row for each term, and a sequence of sections from left to right.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::legend::Legend;
use super::rates::{Rates, highest};
use crate::analysis::course::{Course, Step};
use crate::analysis::trend::{RATE_BASE, TermTrend};
use crate::render::chart::bar::row_labels;
use crate::render::chart::labels::{clipped, ems};
use crate::render::chart::scene::{GAP, LABEL, NOTE, Scene, Shape, Width, polyline, rectangle};
use crate::render::lang::Lang;
use crate::sections::SectionKind;
use crate::sheet::grouped;

/// The height of the line of section titles.
const AXIS: f64 = 28.0;
/// The height of a heat map's row, which a finger must be able to hit.
const ROW: f64 = 24.0;
/// The space between cells, unless they are narrower than `NARROW`, where it would only shimmer.
const SEAM: f64 = 2.0;
const NARROW: f64 = 5.0;
/// The height of the mark that says that a term occurs in a thin step, without saying at what rate.
const STUB: f64 = 6.0;

/// What both pictures share: the rows' labels and rates, and the columns between the margins.
struct Frame {
    course: Course,
    labels: Vec<String>,
    rates: Vec<Rates>,
    width: f64,
    left: f64,
    column: f64,
}

impl Frame {
    fn new(course: &Course, terms: &[TermTrend], width: Width) -> Self {
        // A column needs three pixels on a desktop, and fewer on a phone's denser screen.
        let course = course.narrowed(width.pick(280, 200, 125));
        let (labels, left) = row_labels(terms.iter().map(|row| &row.term), width);
        let right = terms.iter().map(|row| ems(&grouped(row.count))).fold(ems("1,000"), f64::max) * NOTE + GAP;
        Self {
            labels,
            rates: terms.iter().map(|term| Rates::new(term, &course)).collect(),
            width: width.pixels(),
            left: left + GAP,
            column: (width.pixels() - left - GAP - right) / course.steps.len().max(1) as f64,
            course,
        }
    }

    fn x(&self, column: f64) -> f64 {
        self.left + column * self.column
    }

    fn right(&self) -> f64 {
        self.x(self.course.steps.len() as f64)
    }

    /// Path data for the columns that `is_chosen`, between two heights.
    fn bands(&self, [top, bottom]: [f64; 2], is_chosen: impl Fn(usize) -> bool) -> String {
        let chosen: Vec<_> = (0..self.course.steps.len()).filter(|&column| is_chosen(column)).collect();
        let band =
            |run: &[usize]| rectangle([self.x(run[0] as f64), top], run.len() as f64 * self.column, bottom - top);
        chosen.chunk_by(|a, b| a + 1 == *b).map(band).collect()
    }

    fn gaps(&self, heights: [f64; 2]) -> Shape {
        Shape::path("gap", self.bands(heights, |column| self.course.steps[column].is_gap()))
    }

    /// The term's label, which opens it, and the track along which it is read.
    fn add_row(&self, scene: &mut Scene, term: &TermTrend, [top, bottom]: [f64; 2], mut label: Vec<Shape>) {
        label.insert(0, Shape::Target(rectangle([0.0, top], self.left - GAP, bottom - top)));
        scene.add_term(&term.term, term.count, label);
        scene.add(vec![Shape::track(&term.term, [self.left, top], self.right() - self.left, bottom - top)]);
    }

    /// Titles for the axis, each with its place in columns.
    fn ticks(&self, lang: Lang) -> Vec<(f64, String)> {
        let steps = &self.course.steps;
        let titles: Vec<_> =
            steps.iter().map(|step| clipped(&lang.short_title(self.course.ends(step)[0]), 9.0)).collect();
        // Where the numbers start again in each volume, they do not say how far into the book a column is.
        if titles.iter().collect::<FxHashSet<_>>().len() < titles.len() {
            return [0, 25, 50, 75, 100].map(|part| ((steps.len() * part) as f64 / 100.0, format!("{part}%"))).into();
        }
        // Neighbours share the room between them, so one long title need not thin out the rest.
        let mut widths: Vec<_> = titles.iter().map(|title| ems(title) * NOTE).collect();
        widths.sort_by(|a, b| b.total_cmp(a));
        let room = widths.iter().take(2).sum::<f64>() / 2.0 + GAP;
        let strides = [1, 2, 3, 5, 10, 20, 30, 40, 50, 100];
        let stride = strides.into_iter().find(|&stride| stride as f64 * self.column >= room).unwrap_or(titles.len());
        // A run is marked where its first section starts, so that the title is not taken for that of all of it.
        let is_pooled = self.course.run > 1;
        let within_column = if is_pooled { 0.0 } else { 0.5 };
        // The first chapter, and then round numbers: 1, 10, 20 rather than 1, 11, 21.
        let first =
            usize::from(steps.first().is_some_and(|it| self.course.ends(it)[0].kind == SectionKind::FrontMatter));
        let shift = usize::from(stride >= 5 && !is_pooled);
        let is_round = |at: usize| at == first || (at > first && (at - first + shift).is_multiple_of(stride));
        let chosen = titles.into_iter().enumerate().filter(|&(at, _)| stride == 1 || is_round(at));
        chosen.map(|(at, title)| (at as f64 + within_column, title)).collect()
    }

    /// As many titles as fit, below `y`.
    fn axis(&self, y: f64, lang: Lang) -> Vec<Shape> {
        let (mut shapes, mut taken) = (Vec::new(), f64::MIN);
        for (column, title) in self.ticks(lang) {
            let (x, half) = (self.x(column), ems(&title) * NOTE / 2.0);
            let within = x.max(half).min(self.width - half);
            if within - half >= taken + GAP / 2.0 {
                shapes.push(Shape::path("rule", polyline([[x, y + 2.0], [x, y + 6.0]])));
                shapes.push(Shape::fitted_text("note", &title, [within, y + 15.0], NOTE));
                taken = within + half;
            }
        }
        shapes
    }

    /// One row of a heat map, as a stroke for each shade.
    fn cells(&self, rates: &Rates, middle: f64) -> Shape {
        let shade = |(column, step): (usize, &Step)| (!step.is_gap()).then(|| rates.shade(column));
        let shades: Vec<_> = self.course.steps.iter().enumerate().map(shade).collect();
        let seam = if self.column < NARROW { 0.0 } else { (SEAM / self.column).min(0.1) };
        let (mut paths, mut column) = (BTreeMap::<_, String>::new(), 0);
        for run in shades.chunk_by(|a, b| seam == 0.0 && a == b) {
            if let Some(shade) = &run[0] {
                let length = ((run.len() as f64 - seam) * 100.0).round() / 100.0;
                *paths.entry(shade.clone()).or_default() += &format!("M{column} {middle}h{length}");
            }
            column += run.len();
        }
        Shape::Columns { left: self.left, column: self.column, paths: paths.into_iter().collect(), stroke: ROW - 2.0 }
    }

    /// A line that breaks at each gap, and passes over the thin steps.
    fn lines(&self, rates: &Rates, base: f64, per_rate: f64, colour: usize) -> Vec<Shape> {
        let (mut line, mut area, mut dots) = (String::new(), String::new(), Vec::new());
        let columns: Vec<_> = (0..self.course.steps.len()).collect();
        for stretch in columns.split(|&column| self.course.steps[column].is_gap()) {
            let point = |&column: &usize| Some([self.x(column as f64 + 0.5), base - rates.rates[column]? * per_rate]);
            match stretch.iter().filter_map(point).collect::<Vec<_>>()[..] {
                [] => {}
                [[x, y]] => dots.push(Shape::Circle { class: format!("c{colour}"), x, y, radius: 2.0 }),
                ref points @ [[start, _], .., [end, _]] => {
                    line += &polyline(points.iter().copied());
                    area += &polyline(points.iter().copied().chain([[end, base], [start, base]]));
                }
            }
        }
        dots.extend([Shape::path(&format!("area c{colour}"), area), Shape::path(&format!("line s{colour}"), line)]);
        dots
    }
}

pub(crate) fn heat_map(course: &Course, terms: &[TermTrend], lang: Lang, width: Width) -> Scene {
    let frame = Frame::new(course, terms, width);
    let bottom = ROW * terms.len() as f64;
    let mut scene = Scene::new("heat", frame.width, bottom + AXIS);
    scene.add(vec![frame.gaps([1.0, bottom - 1.0])]);
    for (at, term) in terms.iter().enumerate() {
        let (top, middle) = (ROW * at as f64, ROW * (at as f64 + 0.5));
        let total = Shape::note(&grouped(term.count), [frame.width - 1.0, middle], "end");
        scene.add(vec![frame.cells(&frame.rates[at], middle), total]);
        let label = Shape::text("label", &frame.labels[at], [frame.left - GAP, middle], LABEL, "end");
        frame.add_row(&mut scene, term, [top, top + ROW], vec![label]);
    }
    scene.add(frame.axis(bottom, lang));
    Legend::below(&mut scene).shades(lang).explain(&frame.course, lang);
    scene.course = Some(frame.course);
    scene
}

/// A small chart for each term: laid over each other, a novel's lines are a tangle.
pub(super) fn trend_lines(course: &Course, terms: &[TermTrend], lang: Lang, width: Width) -> Scene {
    let frame = Frame::new(course, terms, width);
    let height = if terms.len() <= 2 { 150.0 } else { width.pick(84.0, 72.0, 66.0) };
    let (rise, ceiling) = (height - 22.0, round_up(highest(&frame.rates)));
    let bottom = NOTE + height * terms.len() as f64;
    let mut scene = Scene::new("trend", frame.width, bottom + AXIS);
    scene.add(vec![Shape::note(lang.rate_unit(), [frame.width - 1.0, NOTE], "end")]);
    for (at, (term, rates)) in terms.iter().zip(&frame.rates).enumerate() {
        let base = NOTE + height * (at + 1) as f64;
        let level = |y: f64| polyline([[frame.left, y], [frame.right(), y]]);
        let occurs_thinly = |column: usize| rates.rates[column].is_none() && rates.counts[column] > 0;
        let mut shapes = vec![
            frame.gaps([base - rise, base]),
            Shape::path("grid", level(base - rise)),
            Shape::path("rule", level(base)),
            Shape::path("swatch thin", frame.bands([base - STUB, base], occurs_thinly)),
            Shape::note(&grouped(ceiling), [frame.right() + GAP / 2.0, base - rise], "start"),
            Shape::note("0", [frame.right() + GAP / 2.0, base], "start"),
        ];
        shapes.extend(frame.lines(rates, base, rise / ceiling, at % 6 + 1));
        scene.add(shapes);
        let [x, y] = [frame.left - GAP, base - rise / 2.0];
        let label = vec![
            Shape::text("label", &frame.labels[at], [x, y - 7.0], LABEL, "end"),
            Shape::note(&grouped(term.count), [x, y + 12.0], "end"),
        ];
        frame.add_row(&mut scene, term, [base - rise, base], label);
    }
    scene.add(frame.axis(bottom, lang));
    Legend::below(&mut scene).explain(&frame.course, lang);
    scene.course = Some(frame.course);
    scene
}

/// The least round number that is no less than `rate`.
fn round_up(rate: f64) -> f64 {
    let multiples = |unit: f64| [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0].map(|multiple| multiple * unit);
    [1.0, 10.0, 100.0, 1000.0].into_iter().flat_map(multiples).find(|&round| round >= rate).unwrap_or(RATE_BASE)
}
