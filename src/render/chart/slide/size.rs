//! A picture's size in pixels.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};

/// Less holds no legible word, and more is a poster at 300 dpi that takes 256 MB to draw.
pub(super) const SIDES: RangeInclusive<u32> = 100..=8000;

/// A width and a height in pixels, each from 100 to 8,000. It parses from, and serialises as, `1920x1080`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    /// The width.
    pub width: u32,
    /// The height.
    pub height: u32,
}

impl Size {
    pub(super) const SLIDE: Self = Self { width: 1920, height: 1080 };

    pub(super) fn check(&self) -> Result<()> {
        if SIDES.contains(&self.width) && SIDES.contains(&self.height) { Ok(()) } else { Err(no_size(self)) }
    }

    /// The sides of a rectangle of the same proportions.
    pub(super) fn with_area(self, area: f64) -> [f64; 2] {
        let [width, height] = [self.width, self.height].map(f64::from);
        [width, height].map(|side| side * (area / (width * height)).sqrt())
    }
}

fn no_size(given: impl fmt::Display) -> Error {
    let (least, most) = SIDES.into_inner();
    Error::usage(format!(
        "{given} is no size; give a width and a height from {least} to {most}, such as {}",
        Size::SLIDE
    ))
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let sides = text.split_once(['x', 'X', '×', '*']).map(|(a, b)| (a.trim().parse(), b.trim().parse()));
        let Some((Ok(width), Ok(height))) = sides else { return Err(no_size(text)) };
        let size = Self { width, height };
        size.check().map(|()| size)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

impl TryFrom<String> for Size {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}
