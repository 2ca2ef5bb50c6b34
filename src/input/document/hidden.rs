//! Which elements of a page a reader does not see, and where each of them ends.

use crate::input::limits::XML_DEPTH;

/// Follows the elements within a hidden one.
#[derive(Default)]
pub(super) struct Hidden {
    /// The hidden element, then those that are open inside it.
    open: Vec<Vec<u8>>,
}

impl Hidden {
    pub fn is_inside(&self) -> bool {
        !self.open.is_empty()
    }

    /// Notes a start tag before its attributes, as it may end a hidden element whose end tag is optional.
    pub fn meet(&mut self, name: &[u8], is_block: bool) {
        let Some((root, within)) = self.open.split_first() else { return };
        let is_sibling = match &root[..] {
            b"p" => is_block && name != b"br",
            b"li" | b"tr" | b"option" => name == root,
            b"td" | b"th" => matches!(name, b"td" | b"th" | b"tr"),
            b"dt" | b"dd" => matches!(name, b"dt" | b"dd"),
            _ => false,
        };
        if is_sibling && !within.iter().any(|open| matches!(&open[..], b"ul" | b"ol" | b"dl" | b"table")) {
            self.open.clear();
        }
    }

    pub fn enter(&mut self, name: &[u8], is_marked_hidden: bool) {
        // Many pages hide their body until a script has run.
        let hides = (is_marked_hidden && !matches!(name, b"html" | b"body")) || holds_no_text(name);
        if (hides || self.is_inside()) && !is_void(name) && self.open.len() < XML_DEPTH {
            self.open.push(name.to_vec());
        }
    }

    pub fn leave(&mut self, name: &[u8], is_block: bool) {
        match self.open.iter().rposition(|open| open == name) {
            Some(at) => self.open.truncate(at),
            // It ends something around the hidden element, which was left open. A stray `</p>` ends nothing.
            None if is_block && !is_void(name) && (name != b"p" || self.open.len() == 1) => self.open.clear(),
            None => {}
        }
    }
}

/// Whether an attribute hides its element, or makes it a book's apparatus: contents, page numbers and note marks.
/// `visibility: hidden` does not count, as WeChat's articles wear it until a script has run.
pub(super) fn hides(attribute: &[u8], value: &str) -> bool {
    const APPARATUS: [&str; 4] = ["pagebreak", "noteref", "page-list", "landmarks"];
    match attribute {
        b"hidden" => value != "until-found",
        b"style" => value.split(';').filter_map(|rule| rule.split_once(':')).any(|(property, setting)| {
            property.trim().eq_ignore_ascii_case("display") && setting.trim().to_ascii_lowercase().starts_with("none")
        }),
        b"epub:type" | b"role" => {
            value.split_whitespace().any(|kind| APPARATUS.contains(&kind.trim_start_matches("doc-")))
        }
        _ => false,
    }
}

/// Whether its contents are a fallback for old browsers, or meant for programs.
#[rustfmt::skip]
fn holds_no_text(name: &[u8]) -> bool {
    matches!(
        name,
        b"template" | b"video" | b"audio" | b"canvas" | b"object" | b"datalist" | b"desc" | b"metadata" | b"annotation"
            | b"annotation-xml"
    )
}

#[rustfmt::skip]
fn is_void(name: &[u8]) -> bool {
    matches!(
        name,
        b"area" | b"base" | b"br" | b"col" | b"embed" | b"hr" | b"img" | b"input" | b"link" | b"meta" | b"param"
            | b"source" | b"track" | b"wbr"
    )
}
