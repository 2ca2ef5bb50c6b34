//! Sizes a cloud's words and places them: the largest first, each as near the middle as it fits. Nothing is random.

use crate::render::chart::labels::{ems, is_square};
use crate::render::chart::packing::{self, Rect};

/// The share of the room that the words' boxes are first scaled to fill. They never pack tighter.
const FILL: f64 = 0.8;
/// The space around a word, in pixels and in ems. Without any, neighbouring Chinese words read as one.
const MARGIN: [(f64, f64); 2] = [(2.0, 0.07), (1.2, 0.03)];
/// The room for Latin letters that reach below a line of Han characters, in ems.
const DESCENDERS: f64 = 0.16;
/// The room on either side for the accents and stacked marks of other scripts, and for emoji.
const ACCENTS: f64 = 0.2;
/// How much smaller each try is than the last. Finer steps would not show.
const SHRINK: f64 = 0.96;
/// The distance between the places that are tried.
const STEP: f64 = 3.0;

/// The room that a word's ink needs.
#[derive(Clone, Copy)]
pub(in crate::render::chart) struct Extent {
    /// Its width and height, in ems.
    pub size: [f64; 2],
    /// How far its middle lies right of and below that of a line of Han characters as long, in ems.
    pub offset: [f64; 2],
}

impl Extent {
    /// Enough in any ordinary font.
    pub fn guessed(word: &str) -> Self {
        let is_plain = word.chars().all(|c| c.is_ascii() || c == '·' || crate::fold::is_han(c));
        let (below, around) = (if is_square(word) { 0.0 } else { DESCENDERS }, if is_plain { 0.0 } else { ACCENTS });
        Self { size: [ems(word), 1.0 + below + 2.0 * around], offset: [0.0, below / 2.0] }
    }

    fn half_box(&self, size: f64) -> [f64; 2] {
        [0, 1].map(|axis| size * (self.size[axis] / 2.0 + MARGIN[axis].1) + MARGIN[axis].0)
    }
}

/// A part of the canvas that the words must keep within.
pub(in crate::render::chart) trait Figure {
    fn area(&self) -> f64;
    fn contains(&self, rect: &Rect) -> bool;
}

pub(in crate::render::chart) struct Canvas<'a> {
    pub size: [f64; 2],
    /// The font sizes that words keep between.
    pub smallest: f64,
    pub largest: f64,
    /// No word is smaller than this part of the largest, however rare it is.
    pub least_weight: f64,
    pub figure: Option<&'a dyn Figure>,
}

pub(in crate::render::chart) struct Placed {
    pub rect: Rect,
    /// Its font size.
    pub size: f64,
    /// Where the middle of its line of text goes.
    pub middle: [f64; 2],
}

impl Canvas<'_> {
    /// Places words, given by their extents and falling counts. The last are left out if even the smallest size fails.
    pub fn lay_out(&self, words: &[(Extent, u64)]) -> Vec<Placed> {
        let most = words.first().map_or(1, |&(_, count)| count);
        // A word's characters take up an area in proportion to its count.
        let weigh =
            |&(extent, count): &(Extent, u64)| (extent, (count as f64 / most as f64).sqrt().max(self.least_weight));
        let words: Vec<_> = words.iter().map(weigh).collect();
        let room = FILL * self.figure.map_or(self.size[0] * self.size[1], Figure::area);
        let mut scale = self.largest;
        while scale * SHRINK > self.smallest && self.area_at(scale, &words) > room {
            scale *= SHRINK.sqrt();
        }
        // Between an ellipse, which wastes the corners, and a rectangle, which looks cropped.
        let from_middle = |point: [f64; 2]| (0..2).map(|at| (point[at] / self.size[at] - 0.5).abs().powi(3)).sum();
        let mut points = packing::points(self.size, STEP, from_middle);
        points.retain(|&centre| self.holds(&Rect { centre, half: [self.smallest / 2.0; 2] }));
        loop {
            let placed = self.pack(scale, &words, points.clone());
            if placed.len() == words.len() || scale * SHRINK < self.smallest {
                return placed;
            }
            scale *= SHRINK;
        }
    }

    fn area_at(&self, scale: f64, words: &[(Extent, f64)]) -> f64 {
        let halves = words.iter().map(|(extent, weight)| extent.half_box((scale * weight).max(self.smallest)));
        halves.map(|[x, y]| 4.0 * x * y).sum()
    }

    fn holds(&self, rect: &Rect) -> bool {
        rect.is_on(self.size) && self.figure.is_none_or(|figure| figure.contains(rect))
    }

    /// Places the words until one does not fit.
    fn pack(&self, scale: f64, words: &[(Extent, f64)], mut points: Vec<[f64; 2]>) -> Vec<Placed> {
        let size_of = |weight: f64| (scale * weight).max(self.smallest);
        let (mut placed, mut rects, mut size) = (Vec::new(), Vec::new(), scale);
        for (extent, weight) in words {
            // A word is never larger than a more frequent one.
            size = size_of(*weight).min(size);
            let rect = loop {
                let half = extent.half_box(size);
                let candidates = points.iter().map(|&centre| Rect { centre, half }).filter(|rect| self.holds(rect));
                match packing::first_free(candidates, &rects) {
                    Some(rect) => break rect,
                    // A ring or a star has no room for large words. Scaling all the others down would leave it empty.
                    None if self.figure.is_some() && size * SHRINK >= size_of(words[words.len() - 1].1) => {
                        size *= SHRINK;
                    }
                    None => return placed,
                }
            };
            let taken = rect.padded(self.smallest / 2.0);
            points.retain(|&centre| !taken.overlaps(&Rect { centre, half: [0.0; 2] }));
            rects.push(rect);
            placed.push(Placed { rect, size, middle: [0, 1].map(|at| rect.centre[at] - size * extent.offset[at]) });
        }
        placed
    }
}
