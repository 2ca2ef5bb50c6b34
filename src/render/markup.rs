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
        for (at, piece) in text.split(is_forbidden).enumerate() {
            if at > 0 {
                out.write_char(char::REPLACEMENT_CHARACTER)?;
            }
            askama::filters::Html.write_escaped_str(&mut out, piece)?;
        }
        Ok(())
    }
}

fn is_forbidden(c: char) -> bool {
    (c < ' ' && !c.is_ascii_whitespace()) || matches!(c, '\u{C}' | '\u{FFFE}' | '\u{FFFF}')
}

pub(super) fn render(template: &impl Template) -> String {
    template.render().expect("the templates only write to a string")
}

/// A term or a title as pages and pictures show it, which is also the key by which a page's script finds a term.
///
/// An overlong one is cut short and ends in a checksum, and a control character becomes its symbol, so that texts that
/// differ still do.
pub(super) fn abridged(text: &str) -> Cow<'_, str> {
    const CONTROL_SYMBOLS: u32 = 0x2400;
    let is_overlong = text.chars().nth(LONGEST_TEXT).is_some();
    if !is_overlong && !text.contains(is_forbidden) {
        return text.into();
    }
    let symbol = |c: char| char::from_u32(CONTROL_SYMBOLS + u32::from(c)).filter(|_| c < ' ');
    let visible = |c: char| if is_forbidden(c) { symbol(c).unwrap_or(char::REPLACEMENT_CHARACTER) } else { c };
    let mut shown: String = text.chars().take(LONGEST_TEXT).map(visible).collect();
    if is_overlong {
        let mut hasher = SipHasher13::new();
        hasher.write(text.as_bytes());
        shown += &format!("… #{:08x}", hasher.finish() as u32);
    }
    shown.into()
}
