//! Pictures as PNG, set in the fonts that are installed.

use std::collections::BTreeSet;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::Database;
use resvg::usvg::{FontdbResolver, Group, Node, Options, Resolvers, Tree, roxmltree};

use crate::error::{Error, Result};

/// Pixels per unit: sharp on a dense screen, and in print at the width of a page.
const SCALE: f32 = 2.0;
/// Marks a document whose size was asked for in pixels.
const IN_PIXELS: &str = "data-in-pixels";

/// Turns one of this module's SVG documents into a PNG file. Fails if no installed font has one of its characters.
pub fn png(svg: &str) -> Result<Vec<u8>> {
    draw(svg, installed_fonts())
}

pub(super) fn installed_fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
}

fn failure(cause: impl ToString) -> Error {
    Error::invalid("the picture", None, cause.to_string())
}

fn draw(svg: &str, fonts: Database) -> Result<Vec<u8>> {
    let (tree, missing) = typeset(svg, fonts)?;
    if !missing.is_empty() {
        let advice = "install a font that does, such as Noto Sans CJK (fonts-noto-cjk), or write SVG instead";
        return Err(failure(format!("no installed font has the characters {}; {advice}", lacking(&missing))));
    }
    let is_in_pixels = svg.split('>').next().is_some_and(|root| root.contains(IN_PIXELS));
    let scale = if is_in_pixels { 1.0 } else { SCALE };
    let [width, height] = [tree.size().width(), tree.size().height()].map(|length| (length * scale).ceil() as u32);
    let mut pixels = Pixmap::new(width, height).ok_or_else(|| failure("it is too large"))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(failure)
}

/// Sets a document's text in `fonts`, and also returns the characters that none of them has.
pub(super) fn typeset(svg: &str, mut fonts: Database) -> Result<(Tree, BTreeSet<char>)> {
    // When none of the style sheet's fonts is there, resvg starts from this family and looks on for each character.
    let any_family = fonts.faces().filter_map(|face| face.families.first()).map(|family| family.0.clone()).min();
    fonts.set_serif_family(any_family.unwrap_or_default());
    let resolver = FontdbResolver::new(move || fonts);
    let document = roxmltree::Document::parse(svg).map_err(failure)?;
    let resolvers = Resolvers { font: &resolver, ..Resolvers::default() };
    let tree = Tree::from_xmltree(&document, &Options::default(), &resolvers).map_err(failure)?;

    let texts = document.descendants().filter(|node| node.has_tag_name("text")).filter_map(|node| node.text());
    let mut missing: BTreeSet<_> = texts.flat_map(str::chars).filter(|c| !c.is_whitespace()).collect();
    strike_drawn(tree.root(), &mut missing);
    Ok((tree, missing))
}

/// A few of the `missing` characters, for a message.
pub(super) fn lacking(missing: &BTreeSet<char>) -> String {
    missing.iter().rev().take(5).collect()
}

/// Removes the characters that got a glyph. Glyph 0 is the box that a font shows for what it lacks.
fn strike_drawn(group: &Group, missing: &mut BTreeSet<char>) {
    for node in group.children() {
        match node {
            Node::Group(group) => strike_drawn(group, missing),
            Node::Text(text) => {
                let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
                for c in glyphs.filter(|glyph| glyph.id.0 != 0).flat_map(|glyph| glyph.text.chars()) {
                    missing.remove(&c);
                }
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_any_font_it_names_the_cause() {
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><text y="15">渡口</text></svg>"#;
        let error = draw(svg, Database::new()).unwrap_err().to_string();
        assert!(error.contains("no installed font has the characters 渡口"), "{error}");
    }
}
