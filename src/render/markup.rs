//! Keeps users' text from being read as markup, or from swamping a page.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::hash::Hasher;

use askama::Template;
use askama::filters::Escaper;
use siphasher::sip::SipHasher13;

use crate::analysis::report::LONGEST_TEXT;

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

/// A term or a title, cut short if it is overlong. It then ends in a checksum, so that two that start alike still differ.
pub(super) fn abridged(text: &str) -> Cow<'_, str> {
    let Some((end, _)) = text.char_indices().nth(LONGEST_TEXT) else { return text.into() };
    let mut hasher = SipHasher13::new();
    hasher.write(text.as_bytes());
    format!("{}… #{:08x}", &text[..end], hasher.finish() as u32).into()
}
