//! Notes what hayro would draw on a page: glyphs, the rules of tables, and how much is pictures.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use hayro_interpret::font::{Glyph as Shape, GlyphRun};
use hayro_interpret::hayro_cmap::{BfString, WritingMode};
use hayro_interpret::kurbo::{Affine, BezPath, PathSeg, Point, Rect, Vec2};
use hayro_interpret::{BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, SoftMask};
use unicode_normalization::UnicodeNormalization;

use crate::fold;
use crate::input::limits::PAGE_MARKS;

/// A font's measures are in thousandths of its size.
const UNITS: f64 = 1000.0;
/// A filled shape that is no thicker than this, in points, is a rule.
const THICKEST_RULE: f64 = 3.0;
/// A shorter stroke is a corner or a dash.
const SHORTEST_RULE: f64 = 4.0;
/// Fonts draw these radicals and the characters below them with one glyph, and some programs name it by the radical.
/// Unlike the Kangxi radicals, Unicode does not normalise them.
const RADICALS: &str = "⺠⻁⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳⼾";
const CHARACTERS: &str = "民虎西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟户";

/// A character on a page that is turned by `angle`, so that its text runs from left to right.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    /// U+FFFD if its font does not say.
    pub character: char,
    /// Its code in the font, if that is one byte.
    pub byte: Option<u8>,
    pub angle: i16,
    pub left: f32,
    pub right: f32,
    pub baseline: f32,
    pub size: f32,
    /// From the top of the page as it is shown.
    pub depth: f32,
}

pub(super) struct Canvas<'a> {
    pub area: Rect,
    pub glyphs: Vec<Glyph>,
    /// The level and upright strokes, on the page as it is shown.
    pub rules: Vec<Rect>,
    pub image_area: f64,
    /// Text that was turned into outlines has several for each character.
    pub curves: usize,
    marks: usize,
    is_abandoned: &'a AtomicBool,
}

/// Unwinds through hayro, which has no other way to be stopped.
struct Stop;

impl<'a> Canvas<'a> {
    pub fn new(area: Rect, is_abandoned: &'a AtomicBool) -> Self {
        Self { area, glyphs: Vec::new(), rules: Vec::new(), image_area: 0.0, curves: 0, marks: 0, is_abandoned }
    }

    /// Runs `interpret`, unless it draws too much, as forms that each draw the next one twice would.
    pub fn draw(&mut self, interpret: impl FnOnce(&mut Self)) -> Result<(), String> {
        match panic::catch_unwind(AssertUnwindSafe(|| interpret(self))) {
            Ok(()) => Ok(()),
            Err(payload) if payload.is::<Stop>() => Err(format!(
                "a page draws more than the limit of {PAGE_MARKS} shapes; export the text with another program"
            )),
            Err(payload) => panic::resume_unwind(payload),
        }
    }

    fn count_mark(&mut self) {
        self.marks += 1;
        if self.marks > PAGE_MARKS || self.is_abandoned.load(Ordering::Relaxed) {
            panic::resume_unwind(Box::new(Stop));
        }
    }

    fn add_glyph(&mut self, shape: &Shape, transform: Affine, is_vertical: bool) {
        let [a, b, c, d, ..] = transform.as_coeffs();
        let (across, up) = (Vec2::new(a, b), Vec2::new(c, d));
        // By the height alone, as hayro stretches a substitute font's glyphs, and slanting lengthens `up`.
        let size = across.cross(up).abs() / across.length() * UNITS;
        let origin = transform * if is_vertical { Point::new(0.0, UNITS) } else { Point::ZERO };
        if !size.is_normal() || !self.area.inflate(size / 2.0, size / 2.0).contains(origin) {
            return;
        }
        let width = match shape {
            Shape::Outline(glyph) => glyph.advance_width(),
            Shape::Type3(glyph) => glyph.advance_width(),
        };
        let advance = if is_vertical { size } else { f64::from(width.unwrap_or(0.0)) / UNITS * size };
        let angle = degrees(if is_vertical { -up } else { across });
        let start = turn(angle) * origin;
        let characters = characters(shape);
        let step = advance / characters.len() as f64;
        for (nth, &character) in characters.iter().enumerate() {
            self.count_mark();
            let left = start.x + step * nth as f64;
            self.glyphs.push(Glyph {
                character,
                byte: shape.char_code().try_into().ok(),
                angle,
                left: left as f32,
                right: (left + if step == 0.0 && fold::is_han(character) { size } else { step }) as f32,
                baseline: start.y as f32,
                size: size as f32,
                depth: origin.y as f32,
            });
        }
    }
}

/// Turns the page so that text at `angle` runs from left to right.
pub(super) fn turn(angle: i16) -> Affine {
    if angle == 0 { Affine::IDENTITY } else { Affine::rotate(-f64::from(angle).to_radians()) }
}

/// To the nearest five, so that the text of a slightly skewed scan is level.
fn degrees(direction: Vec2) -> i16 {
    ((direction.atan2().to_degrees() / 5.0).round() as i16 * 5).rem_euclid(360)
}

fn characters(shape: &Shape) -> Vec<char> {
    let mut characters = Vec::with_capacity(1);
    let mut add = |c: char| match c {
        _ if c.is_whitespace() => characters.push(' '),
        '\u{E000}'..='\u{F8FF}' | '\u{FFFE}' | '\u{FFFF}' | '\0'..='\u{1F}' => {
            characters.push(char::REPLACEMENT_CHARACTER)
        }
        '\u{2E80}'..='\u{2FD5}' | 'ﬀ'..='ﬆ' => {
            match RADICALS.chars().zip(CHARACTERS.chars()).find(|pair| pair.0 == c) {
                Some((_, character)) => characters.push(character),
                None => characters.extend([c].into_iter().nfkc()),
            }
        }
        _ => characters.push(c),
    };
    match shape.as_unicode() {
        Some(BfString::Char(c)) => add(c),
        Some(BfString::String(text)) => text.chars().for_each(add),
        None => add(char::REPLACEMENT_CHARACTER),
    }
    characters
}

impl<'p> Device<'p> for Canvas<'_> {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'p>, props: DrawProps<'p>, _: &DrawMode) {
        self.count_mark();
        for glyph in run.glyphs() {
            self.add_glyph(glyph, props.transform * glyph.transform(), run.writing_mode() == WritingMode::Vertical);
        }
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'p>, mode: &DrawMode) {
        self.count_mark();
        let mut sides = Vec::new();
        for segment in path.segments() {
            match props.transform * segment {
                PathSeg::Line(side) => sides.push(Rect::from_points(side.p0, side.p1)),
                _ => self.curves += 1,
            }
        }
        let is_thin = |side: &Rect| side.size().min_side() <= THICKEST_RULE;
        // Word fills a box behind each line of a shaded paragraph. Only thin ones, which have short ends, are rules.
        if matches!(mode, DrawMode::Fill(_))
            && !sides.iter().any(|side| (0.01..=THICKEST_RULE).contains(&side.size().max_side()))
        {
            return;
        }
        for side in sides.into_iter().filter(|side| is_thin(side) && side.size().max_side() >= SHORTEST_RULE) {
            self.count_mark();
            self.rules.push(side);
        }
    }

    fn draw_image(&mut self, image: Image<'p, '_>, props: ImageDrawProps<'p>) {
        self.count_mark();
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        let shown = props.transform.transform_rect_bbox(pixels);
        // Some programs draw a table's rules as images.
        if shown.size().min_side() <= THICKEST_RULE && shown.size().max_side() >= SHORTEST_RULE {
            self.rules.push(shown);
        }
        self.image_area += shown.intersect(self.area).area();
    }

    fn push_clip_path(&mut self, _: &ClipPath) {
        self.count_mark();
    }

    fn pop_clip(&mut self) {}

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'p>>, _: BlendMode, _: bool, _: bool) {}

    fn pop_transparency_group(&mut self) {}
}
