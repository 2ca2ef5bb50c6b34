//! What a DOCX's styles say of the text that wears them.

use quick_xml::events::BytesStart;
use rustc_hash::FxHashMap;

use super::walk::{Node, attribute, is_on};

/// The `outlineLvl` of body text. Those of headings count from 0.
const BODY_LEVEL: u8 = 9;

#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    /// As a heading.
    pub level: Option<u8>,
    pub is_hidden: bool,
}

/// The styles by id. A heading's id depends on Word's language (`Heading1`, `1`), but its name does not.
#[derive(Default)]
pub(super) struct Styles {
    by_id: FxHashMap<String, Style>,
    current: String,
}

impl Styles {
    pub fn on(&mut self, node: Node) {
        let Node::Start(tag) = node else { return };
        let mut style = self.by_id.get(&self.current).copied().unwrap_or_default();
        match tag.local_name().as_ref() {
            "style" => return self.current = attribute(tag, "styleId"),
            "name" => style.level = level_in_name(&attribute(tag, "val")),
            "basedOn" => {
                let base = self.get(&attribute(tag, "val"));
                style = Style { level: style.level.or(base.level), ..base };
            }
            "outlineLvl" => style.level = outline_level(tag),
            "vanish" => style.is_hidden = is_on(tag),
            _ => return,
        }
        self.by_id.insert(self.current.clone(), style);
    }

    pub fn get(&self, id: &str) -> Style {
        let style = self.by_id.get(id).copied().unwrap_or_default();
        Style { level: style.level.or_else(|| level_in_name(id)), ..style }
    }
}

pub(super) fn outline_level(tag: &BytesStart) -> Option<u8> {
    attribute(tag, "val").parse::<u8>().ok().filter(|&level| level < BODY_LEVEL).map(|level| level + 1)
}

fn level_in_name(name: &str) -> Option<u8> {
    name.to_lowercase().strip_prefix("heading")?.trim().parse().ok().filter(|&level| level > 0)
}
