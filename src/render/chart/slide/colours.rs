//! A cloud's palette and background.

use svgtypes::Color;

use crate::error::{Error, Result};

/// `default` has the report's colours, and `bright` those of its dark mode.
const PALETTES: [(&str, &str); 6] = [
    ("default", "#0a66a3,#c44e00,#22272e,#0a66a3,#008561,#646c76"),
    ("blues", "#0a3a68,#125f9c,#3884bd,#1b4f8a,#5b9bcb"),
    ("greens", "#0b4a33,#008561,#4c9a3c,#1f6b4d,#6d9b52"),
    ("greys", "#15181d,#4a515a,#2f353d,#767e88"),
    ("warm", "#9c1c1c,#c44e00,#b57d00,#7a2e12,#cf3b3b"),
    ("bright", "#56a8e6,#f0853c,#e4e7eb,#2fbf94,#eedb55,#dd8fba"),
];

/// Each as `#rrggbb`.
pub(super) struct Colours {
    pub words: Vec<String>,
    /// `None` if it is transparent.
    pub background: Option<String>,
}

impl Colours {
    pub fn new(palette: Option<&str>, background: Option<&str>) -> Result<Self> {
        let background = match background.unwrap_or("white") {
            "none" | "transparent" => None,
            given => Some(parse(given).ok_or_else(|| {
                Error::usage(format!("{given:?} is no background; give a colour such as #102030, or transparent"))
            })?),
        };
        let palette = palette.unwrap_or(if background.is_some_and(is_dark) { "bright" } else { "default" });
        let list = PALETTES.iter().find(|(name, _)| name.eq_ignore_ascii_case(palette)).map_or(palette, |it| it.1);
        let mut words = Vec::new();
        for given in split(list) {
            words.push(hex(parse(given).ok_or_else(|| {
                let names = PALETTES.map(|(name, _)| name).join(", ");
                Error::usage(format!("{given:?} is no palette or colour; use {names}, or colours such as #c00,navy"))
            })?));
        }
        Ok(Self { words, background: background.map(hex) })
    }
}

/// At the commas that are not those of `rgb(1, 2, 3)`.
fn split(list: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut is_in_brackets) = (Vec::new(), 0, false);
    for (at, c) in list.char_indices() {
        match c {
            '(' | ')' => is_in_brackets = c == '(',
            ',' | '，' if !is_in_brackets => {
                pieces.push(&list[start..at]);
                start = at + c.len_utf8();
            }
            _ => {}
        }
    }
    pieces.push(&list[start..]);
    pieces
}

/// A shell takes # for the start of a comment, so it may be left off.
fn parse(given: &str) -> Option<Color> {
    let colour = given.trim().parse().or_else(|_| format!("#{}", given.trim()).parse::<Color>());
    colour.ok().filter(|colour| colour.alpha == u8::MAX)
}

fn hex(Color { red, green, blue, .. }: Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// By the luma of Rec. 601.
fn is_dark(Color { red, green, blue, .. }: Color) -> bool {
    0.299 * f64::from(red) + 0.587 * f64::from(green) + 0.114 * f64::from(blue) < 128.0
}
