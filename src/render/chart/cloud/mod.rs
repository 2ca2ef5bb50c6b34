//! A word cloud, in the report's colours and the viewer's fonts.

mod layout;

pub(super) use self::layout::{Canvas, Extent};
#[cfg(feature = "png")]
pub(super) use self::layout::{Figure, Placed};
use super::labels::clipped;
use super::packing::Rect;
use super::scene::{NOTE, Scene, Shape, Width};
use crate::analysis::count::TermCount;

const MOST_WORDS: usize = 500;
/// Fewer words than this are not blown up to fill the canvas.
const FEW_WORDS: usize = 30;
/// In ems. A longer term would leave no room for the others.
const LONGEST_WORD: f64 = 12.0;
/// A picture of its own can be enlarged, so it keeps all its words down to this size.
pub(super) const TINY: f64 = 2.0;

/// The rows that a cloud has room for, the most frequent first, each with the word that stands for it.
pub(super) fn words_of<'a>(terms: &[&'a TermCount]) -> Vec<(&'a TermCount, String)> {
    let mut terms = terms.to_vec();
    terms.sort_by_key(|row| (std::cmp::Reverse(row.count), row.rank));
    terms.into_iter().take(MOST_WORDS).map(|row| (row, clipped(&row.term, LONGEST_WORD))).collect()
}

pub(super) fn canvas(words: usize, width: Width) -> Canvas<'static> {
    Canvas {
        size: [width.pixels(), width.pick(540.0, 480.0, 440.0)],
        smallest: TINY,
        largest: if words < FEW_WORDS { width.pick(88.0, 72.0, 56.0) } else { width.pick(170.0, 130.0, 90.0) },
        least_weight: width.pick(0.12, 0.15, 0.18),
        figure: None,
    }
}

/// A picture of its own.
pub(super) fn cloud(terms: &[&TermCount]) -> Scene {
    draw(terms, &[], &canvas(terms.len(), Width::Page))
}

/// The report's cloud, in which `people` get a colour of their own and every word can be read.
pub(crate) fn legible_cloud(terms: &[&TermCount], people: &[&str], width: Width) -> Scene {
    let terms = &terms[..terms.len().min(width.pick(MOST_WORDS, 110, 70))];
    draw(terms, people, &Canvas { smallest: NOTE, ..canvas(terms.len(), width) })
}

fn draw(terms: &[&TermCount], people: &[&str], canvas: &Canvas) -> Scene {
    let words = words_of(terms);
    let placed = canvas.lay_out(&Vec::from_iter(words.iter().map(|(row, word)| (Extent::guessed(word), row.count))));
    let edges = |side: f64| placed.iter().map(move |word| word.rect.centre[1] + side * word.rect.half[1]);
    let (top, bottom) = (edges(-1.0).reduce(f64::min).unwrap_or(0.0), edges(1.0).fold(0.0, f64::max));
    let raised = |[x, y]: [f64; 2]| [x, y - top];

    let mut scene = Scene::new("cloud", canvas.size[0], (bottom - top).max(1.0));
    for (at, ((row, word), place)) in words.iter().zip(&placed).enumerate() {
        // Where it does not mark a person, colour only tells neighbours apart.
        let class = match people {
            [] => ["c1", "c2", "ink", "c1", "c3", "muted"][at % 6],
            _ if people.contains(&row.term.as_str()) => "c2",
            _ => ["c1", "muted", "ink"][at % 3],
        };
        let shapes = vec![
            Shape::Target(Rect { centre: raised(place.rect.centre), ..place.rect }.outline()),
            Shape::fitted_text(&format!("word {class}"), word, raised(place.middle), place.size),
        ];
        scene.add_term(&row.term, row.count, shapes);
    }
    scene
}
