//! Keeps users' text from being read as markup.

use std::fmt::{self, Write};

use askama::Template;
use askama::filters::Escaper;

/// The escaper of every template, set in `askama.toml`. It also replaces the control characters that XML forbids.
#[derive(Clone, Copy)]
pub(crate) struct Text;

impl Escaper for Text {
    fn write_escaped_str<W: Write>(&self, mut out: W, text: &str) -> fmt::Result {
        let is_forbidden =
            |c: char| (c < ' ' && !c.is_ascii_whitespace()) || matches!(c, '\u{C}' | '\u{FFFE}' | '\u{FFFF}');
        for (at, piece) in text.split(is_forbidden).enumerate() {
            if at > 0 {
                out.write_char(char::REPLACEMENT_CHARACTER)?;
            }
            askama::filters::Html.write_escaped_str(&mut out, piece)?;
        }
        Ok(())
    }
}

pub(super) fn render(template: &impl Template) -> String {
    template.render().expect("the templates only write to a string")
}
