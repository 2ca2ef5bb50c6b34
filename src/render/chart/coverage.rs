//! The coverage curve: how much of a text its N most frequent terms make up.

use super::labels::{told_apart, widest};
use super::scene::{NOTE, Scene, Shape, Width, polyline};
use crate::analysis::profile::{Profile, Profiles};
use crate::render::lang::Lang;
use crate::sheet::grouped;

/// As many as there are colours. More curves are all drawn in grey, to show their spread.
const MOST_NAMED: usize = 6;
const MOST_CURVES: usize = 200;
const LEFT: f64 = 42.0;
const TOP: f64 = 30.0;
/// The height of the ticks' labels and the axis's title.
const BELOW: f64 = 48.0;
/// The room that the label 100,000 needs.
const WIDEST_TICK: f64 = 52.0;

/// The plotting area, with a logarithmic axis of terms.
struct Plot {
    right: f64,
    bottom: f64,
    decades: u32,
}

impl Plot {
    fn place(&self, (terms, share): (usize, f64)) -> [f64; 2] {
        let along = (terms as f64).log10() / f64::from(self.decades);
        [LEFT + along * (self.right - LEFT), self.bottom - share * (self.bottom - TOP)]
    }

    fn axes(&self, lang: Lang) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for percent in [0, 20, 40, 60, 80, 95, 100] {
            let [_, y] = self.place((1, f64::from(percent) / 100.0));
            shapes
                .push(Shape::path(if percent == 0 { "rule" } else { "grid" }, polyline([[LEFT, y], [self.right, y]])));
            shapes.push(Shape::note(&format!("{percent}%"), [LEFT - 6.0, y], "end"));
        }
        for terms in (0..=self.decades).map(|decade| 10_usize.pow(decade)) {
            let [x, _] = self.place((terms, 0.0));
            shapes.push(Shape::path("grid", polyline([[x, TOP], [x, self.bottom + 4.0]])));
            // Where they are crowded, every other label is left out.
            if (self.decades - terms.ilog10()).is_multiple_of(2)
                || (self.right - LEFT) / f64::from(self.decades) > WIDEST_TICK
            {
                shapes.push(Shape::note(&grouped(terms), [x, self.bottom + 15.0], "middle"));
            }
        }
        let (up, along) = lang.pick(("share of the words", "most frequent terms"), ("覆盖率", "最高频的词数"));
        shapes.push(Shape::note(up, [0.0, NOTE / 2.0], "start"));
        shapes.push(Shape::note(along, [(LEFT + self.right) / 2.0, self.bottom + 36.0], "middle"));
        shapes
    }

    /// In the lower right corner, which a coverage curve never crosses.
    fn legend(&self, profiles: &[Profile]) -> Vec<Shape> {
        let labels = told_apart(&Vec::from_iter(profiles.iter().map(|profile| &profile.short_section)), 14.0);
        let left = self.right - 12.0 - widest(&labels) * NOTE;
        let mut shapes = Vec::new();
        for (at, label) in labels.iter().enumerate() {
            let y = self.bottom - 20.0 * (labels.len() - at) as f64;
            shapes.push(Shape::path(&format!("line s{}", at + 1), polyline([[left - 26.0, y], [left - 6.0, y]])));
            shapes.push(Shape::text("label", label, [left, y], NOTE, "start"));
        }
        shapes
    }
}

pub(crate) fn coverage_curves(profiles: &Profiles, lang: Lang, width: Width) -> Scene {
    let shown = &profiles.profiles[..profiles.profiles.len().min(MOST_CURVES)];
    let most_terms = shown.iter().map(|profile| profile.terms).max().unwrap_or(0).max(10);
    let plot = Plot {
        right: width.pixels() - 30.0,
        bottom: width.pick(360.0, 300.0, 300.0),
        decades: (most_terms - 1).ilog10() + 1,
    };
    let mut scene = Scene::new("coverage", width.pixels(), plot.bottom + BELOW);
    scene.add(plot.axes(lang));
    let are_named = shown.len() <= MOST_NAMED;
    for (nth, profile) in (1..).zip(shown) {
        let class = if are_named { format!("line s{nth}") } else { "edge".to_owned() };
        scene.add(vec![Shape::path(&class, polyline(profile.curve.iter().map(|&point| plot.place(point))))]);
    }
    match &profiles.by {
        Some(_) if are_named => scene.add(plot.legend(shown)),
        Some(by) => {
            let (drawn, all, noun) = (shown.len(), grouped(profiles.profiles.len()), lang.sections(by));
            let note = lang.pick(
                format!("a line for each of {drawn} of {all} {noun}"),
                format!("{all}个{noun}中的{drawn}个，各一条线"),
            );
            scene.add(vec![Shape::note(&note, [plot.right - 6.0, plot.bottom - 16.0], "end")]);
        }
        None => {}
    }
    scene
}
