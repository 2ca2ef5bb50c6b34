//! The bits of a character's class. The build script that fills the table shares this file.

/// The tables end after the last Han extension block.
pub const TABLE_LEN: usize = 0x33480;

/// A Han character.
pub const HAN: u8 = 1;
/// A letter or digit of any other script.
pub const LETTER: u8 = 1 << 1;
/// An emoji, or part of one.
pub const EMOJI: u8 = 1 << 2;
/// Takes no room on the page: zero-width spaces, joiners, soft hyphens, variation selectors.
pub const INVISIBLE: u8 = 1 << 3;
/// Differs from its plain form in width, case or typography.
pub const VARIANT: u8 = 1 << 4;
/// Occurs in Traditional text only.
pub const TRADITIONAL: u8 = 1 << 5;
/// Occurs in Simplified text only.
pub const SIMPLIFIED: u8 = 1 << 6;
/// A Simplified character that is also the Traditional form of another (乾, 著).
pub const AMBIGUOUS: u8 = 1 << 7;
