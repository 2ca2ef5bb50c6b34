//! Chinese programs of the 1990s drew a GBK character as two bytes of a font that claims to be Western.

use encoding_rs::GBK;

use super::canvas::Glyph;

/// A page with fewer is too short to tell from a few accented letters.
const LEAST_BYTES: usize = 4;

/// Makes one character of each pair, if most of a page's glyphs are such bytes. No Western language is mostly accents.
pub(super) fn decode(glyphs: &mut Vec<Glyph>) {
    let is_lead = |glyph: &Glyph| glyph.byte.is_some_and(|byte| byte > 0x80);
    let leads = glyphs.iter().filter(|glyph| is_lead(glyph) && ('¡'..='ÿ').contains(&glyph.character)).count();
    if leads < LEAST_BYTES || leads * 2 <= glyphs.iter().filter(|glyph| glyph.character != ' ').count() {
        return;
    }
    let mut bytes = std::mem::take(glyphs).into_iter();
    while let Some(mut glyph) = bytes.next() {
        if is_lead(&glyph)
            && let Some(trail) = bytes.next()
        {
            let pair = [glyph.byte, trail.byte].map(Option::unwrap_or_default);
            let character = GBK.decode_without_bom_handling(&pair).0.chars().next();
            glyph.character = character.filter(|c| !c.is_whitespace()).unwrap_or(' ');
            glyph.right = trail.right.max(glyph.left + glyph.size);
        }
        glyphs.push(glyph);
    }
}
