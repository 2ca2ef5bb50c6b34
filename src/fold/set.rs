//! A fixed set of characters, which is built at compile time and tested with one load.

/// Characters of the Basic Multilingual Plane.
pub(crate) struct CharSet([u64; 1024]);

impl CharSet {
    /// `characters` must all have three bytes in UTF-8, as common Han characters do.
    pub const fn of(characters: &str) -> Self {
        let (mut set, mut rest) = ([0; 1024], characters.as_bytes());
        while let [a @ 0xE0..=0xEF, b, c, after @ ..] = rest {
            let code = (*a as usize & 0x0F) << 12 | (*b as usize & 0x3F) << 6 | *c as usize & 0x3F;
            set[code / 64] |= 1 << (code % 64);
            rest = after;
        }
        assert!(rest.is_empty());
        Self(set)
    }

    #[inline]
    pub fn contains(&self, c: char) -> bool {
        self.0.get(c as usize / 64).is_some_and(|bits| bits >> (c as usize % 64) & 1 != 0)
    }
}
