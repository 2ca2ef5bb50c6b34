//! The lines below a picture that say what its marks mean, and what it has added together or left out.

use super::rates::SHADES;
use crate::analysis::course::{Course, Step};
use crate::render::chart::labels::ems;
use crate::render::chart::scene::{GAP, NOTE, Scene, Shape, rectangle};
use crate::render::lang::Lang;

const LINE: f64 = 20.0;
const SWATCH: [f64; 2] = [16.0, 10.0];

/// Writes entries from left to right, and makes the scene taller for each line that they need.
pub(super) struct Legend<'a> {
    scene: &'a mut Scene,
    x: f64,
}

impl<'a> Legend<'a> {
    pub fn below(scene: &'a mut Scene) -> Self {
        Self { x: scene.width, scene }
    }

    /// Takes room for an entry, and returns the middle of its left edge.
    fn take(&mut self, width: f64) -> [f64; 2] {
        if self.x + width > self.scene.width {
            self.x = 0.0;
            self.scene.height += LINE;
        }
        let start = [self.x, self.scene.height - LINE / 2.0];
        // With room for a font that is wider than the usual ones.
        self.x += width * 1.1 + 2.0 * GAP;
        start
    }

    /// An entry of some swatches between two texts.
    fn add(&mut self, before: &str, classes: &[String], after: &str) {
        let room = |text: &str| if text.is_empty() { 0.0 } else { ems(text) * NOTE };
        let (lead, swatches) = (room(before), (SWATCH[0] + 1.0) * classes.len() as f64);
        let [lead_gap, gap] = [lead, swatches].map(|width| if width > 0.0 { GAP } else { 0.0 });
        let [x, y] = self.take(lead + lead_gap + swatches + gap + room(after));
        let mut shapes = Vec::from_iter((lead > 0.0).then(|| Shape::note(before, [x, y], "start")));
        let left = x + lead + lead_gap;
        for (at, class) in classes.iter().enumerate() {
            let corner = [left + (SWATCH[0] + 1.0) * at as f64, y - SWATCH[1] / 2.0];
            shapes.push(Shape::path(&format!("swatch {class}"), rectangle(corner, SWATCH[0], SWATCH[1])));
        }
        shapes.push(Shape::note(after, [left + swatches + gap, y], "start"));
        self.scene.add(shapes);
    }

    pub fn shades(mut self, lang: Lang) -> Self {
        let (absent, peak) = lang.pick(("absent", "the row's peak"), ("未出现", "该行峰值"));
        self.add(absent, &Vec::from_iter((0..=SHADES).map(|shade| format!("h{shade}"))), peak);
        self
    }

    pub fn explain(mut self, course: &Course, lang: Lang) {
        if course.has_thin_steps() {
            self.add("", &["thin".to_owned()], lang.too_little());
        }
        if course.steps.iter().any(Step::is_gap) {
            self.add("", &["gap".to_owned()], lang.pick("no rows", "没有数据"));
        }
        for caveat in lang.caveats(course) {
            self.add("", &[], &caveat);
        }
    }
}
