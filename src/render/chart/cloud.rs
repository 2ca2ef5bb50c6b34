//! A word cloud: the largest word first, each as near the middle as it fits. Nothing in it is random.

use super::packing::Packing;
use super::scene::{Scene, Shape, Width, clipped, ems, is_square};
use crate::analysis::count::TermCount;

const MOST_WORDS: usize = 500;
/// Fewer words than this are not blown up to fill the canvas.
const FEW_WORDS: usize = 30;
/// The share of the canvas that the words' boxes are first scaled to fill.
const FILL: f64 = 0.8;
/// The space around a word, in pixels and in ems. Without any, neighbouring Chinese words read as one.
const MARGIN: [(f64, f64); 2] = [(2.0, 0.07), (1.2, 0.03)];
/// The room for Latin letters that reach below a line of Han characters, in ems.
const DESCENDERS: f64 = 0.16;

/// `people` get a colour of their own. Without any, colour only tells neighbours apart.
pub(crate) fn cloud(terms: &[&TermCount], people: &[&str], width: Width) -> Scene {
    let mut terms = terms.to_vec();
    terms.sort_by_key(|row| row.rank);
    terms.truncate(width.pick(MOST_WORDS, 70));
    let canvas = [width.pixels(), width.pick(540.0, 440.0)];
    let words: Vec<_> = terms.iter().map(|row| clipped(&row.term, 12.0)).collect();
    let most = terms.iter().map(|row| row.count).max().unwrap_or(1);
    // A word's characters take up an area in proportion to its count, down to the smallest legible size.
    let smallest = width.pick(0.12, 0.18);
    let weights: Vec<_> = terms.iter().map(|row| (row.count as f64 / most as f64).sqrt().max(smallest)).collect();
    let halves = |scale: f64| words.iter().zip(&weights).map(move |(word, weight)| half_box(word, scale * weight));

    let mut scale = if terms.len() < FEW_WORDS { width.pick(88.0, 56.0) } else { width.pick(170.0, 90.0) };
    while halves(scale).map(|[x, y]| 4.0 * x * y).sum::<f64>() > FILL * canvas[0] * canvas[1] {
        scale *= 0.99;
    }
    // Between an ellipse, which wastes the corners, and a rectangle, which looks cropped.
    let from_middle = |point: [f64; 2]| (0..2).map(|at| (point[at] / canvas[at] - 0.5).abs().powi(3)).sum();
    let points = Packing::new(canvas).points(3.0, from_middle);
    let packing = loop {
        match pack(halves(scale), canvas, points.clone()) {
            Some(packing) => break packing,
            None => scale *= 0.96,
        }
    };

    let [top, bottom] = packing.extent(1);
    let mut scene = Scene::new("cloud", canvas[0], (bottom - top).max(1.0));
    for (at, rect) in packing.rects.iter().enumerate() {
        let (row, word, size) = (terms[at], &words[at], scale * weights[at]);
        let class = match people {
            [] => ["c1", "c2", "ink", "c1", "c3", "muted"][at % 6],
            _ if people.contains(&row.term.as_str()) => "c2",
            _ => ["c1", "muted", "ink"][at % 3],
        };
        let lift = if is_square(word) { 0.0 } else { size * DESCENDERS / 2.0 };
        let centre = [rect.centre[0], rect.centre[1] - top - lift];
        scene.add_term(&row.term, row.count, vec![Shape::fitted_text(&format!("word {class}"), word, centre, size)]);
    }
    scene
}

fn half_box(word: &str, size: f64) -> [f64; 2] {
    let extent = [ems(word), if is_square(word) { 1.0 } else { 1.0 + DESCENDERS }];
    [0, 1].map(|axis| size * (extent[axis] / 2.0 + MARGIN[axis].1) + MARGIN[axis].0)
}

fn pack(halves: impl Iterator<Item = [f64; 2]>, canvas: [f64; 2], mut points: Vec<[f64; 2]>) -> Option<Packing> {
    let mut packing = Packing::new(canvas);
    for half in halves {
        let rect = packing.place(half, points.iter().copied())?;
        points.retain(|point| (0..2).any(|axis| (point[axis] - rect.centre[axis]).abs() > half[axis] + 2.0));
    }
    Some(packing)
}
