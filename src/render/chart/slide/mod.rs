//! A word cloud for a slide or a poster, in a size, font, colours and shape of the user's choice.

mod colours;
mod font;
mod mask;
mod size;

use std::path::PathBuf;

use askama::Template;
use serde::{Deserialize, Serialize};

use self::colours::Colours;
use self::font::{Font, Lettering};
use self::mask::Mask;
pub use self::size::Size;
use super::cloud::{self, Canvas, Figure, Placed};
use super::scene::{BASELINE, Short, Width, tip};
use super::{Chart, ranking_svg};
use crate::analysis::count::TermCount;
use crate::error::{Error, Result};
use crate::render::markup::{self, abridged};

/// A shape shows only if there are small words enough to reach into its corners.
const WORDS_IN_A_SHAPE: usize = 300;
/// A shape that covers less of the picture than this is laid out as if it covered this much, which bounds the time.
const LEAST_SHARE: f64 = 0.2;
/// The space left around a cloud that has no mask, as a part of its shorter side.
const BORDER: f64 = 0.03;

/// How a [`Cloud`] looks. The default is the cloud of [`ranking_svg`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CloudOptions {
    /// The picture's size. Without it, that of the mask, or else 1920x1080.
    pub size: Option<Size>,
    /// The name of an installed font, or the path of a .ttf, .otf or .ttc file.
    pub font: Option<String>,
    /// `default`, `blues`, `greens`, `greys`, `warm` or `bright`, or CSS colours with commas between them.
    pub palette: Option<String>,
    /// A CSS colour, or `transparent`. Without it, white.
    pub background: Option<String>,
    /// A PNG or JPEG file. The words keep to the part that is neither white nor transparent.
    pub mask: Option<PathBuf>,
}

/// A look for word clouds, with its font and mask read and checked.
pub struct Cloud {
    options: CloudOptions,
    colours: Colours,
    font: Option<Font>,
    mask: Option<Mask>,
}

#[derive(Template)]
#[template(path = "cloud.svg")]
struct Svg<'a> {
    size: Size,
    canvas: [f64; 2],
    background: Option<&'a str>,
    words: Vec<Word<'a>>,
}

struct Word<'a> {
    term: String,
    tip: String,
    colour: &'a str,
    size: f64,
    /// The middle of its baseline.
    origin: [f64; 2],
    lettering: Lettering,
}

impl Cloud {
    /// Fails if an option or a file cannot be used, so that it is best called before any counting.
    pub fn new(options: &CloudOptions) -> Result<Self> {
        options.size.as_ref().map(Size::check).transpose()?;
        Ok(Self {
            options: options.clone(),
            colours: Colours::new(options.palette.as_deref(), options.background.as_deref())?,
            font: options.font.as_deref().map(Font::find).transpose()?,
            mask: options.mask.as_deref().map(Mask::read).transpose()?,
        })
    }

    /// The mask and any font file, which [`crate::render::check_targets`] can keep from being replaced.
    pub fn files_read(&self) -> Vec<PathBuf> {
        self.options.mask.iter().chain(self.font.as_ref().and_then(Font::file)).cloned().collect()
    }

    /// How many terms make a good picture.
    pub fn default_top(&self) -> usize {
        if self.mask.is_some() { WORDS_IN_A_SHAPE } else { Chart::Cloud.default_top() }
    }

    /// Draws up to 500 rows of a ranking as an SVG document, which [`crate::render::png`] renders at the same size.
    pub fn svg<'a>(&self, terms: impl IntoIterator<Item = &'a TermCount>) -> Result<String> {
        if self.options == CloudOptions::default() {
            return Ok(ranking_svg(terms, Chart::Cloud));
        }
        let (rows, texts): (Vec<_>, Vec<_>) = cloud::words_of(&Vec::from_iter(terms)).into_iter().unzip();
        let set = match &self.font {
            Some(font) => font.set(&texts)?,
            None => texts.into_iter().map(Lettering::in_any_font).collect(),
        };
        let size = self.options.size.or(self.mask.as_ref().map(Mask::picture_size)).unwrap_or(Size::SLIDE);
        // Any size is laid out in the area of a page's cloud, so that margins and time do not depend on it.
        let page = cloud::canvas(rows.len(), Width::Page);
        let area = page.size[0] * page.size[1];
        let (canvas, border) = match &self.mask {
            Some(mask) => (size.with_area(area / mask.share_of(size).max(LEAST_SHARE)), 0.0),
            None => (size.with_area(area), BORDER * size.with_area(area).into_iter().fold(f64::MAX, f64::min)),
        };
        let stencil = self.mask.as_ref().map(|mask| mask.stencil(canvas));
        let figure = stencil.as_ref().map(|stencil| stencil as &dyn Figure);
        let counted: Vec<_> = set.iter().zip(&rows).map(|((extent, _), row)| (*extent, row.count)).collect();
        let placed = Canvas { size: canvas.map(|side| side - 2.0 * border), figure, ..page }.lay_out(&counted);
        if placed.len() < rows.len() {
            let cause = format!("there is room for only {} of the {} words", placed.len(), rows.len());
            return Err(Error::usage(format!("{cause}; draw fewer, or choose a fuller shape")));
        }

        let mut words = Vec::new();
        for (at, ((row, (_, lettering)), Placed { size, middle, .. })) in rows.iter().zip(set).zip(placed).enumerate() {
            words.push(Word {
                term: abridged(&row.term).into_owned(),
                tip: tip(&row.term, row.count),
                colour: &self.colours.words[at % self.colours.words.len()],
                size,
                origin: [border + middle[0], border + middle[1] + size * BASELINE],
                lettering,
            });
        }
        Ok(markup::render(&Svg { size, canvas, background: self.colours.background.as_deref(), words }))
    }
}
