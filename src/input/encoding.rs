//! Which encoding a file is in: its BOM, the one that the user named, or one chardetng call on a bounded sample.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, DecoderResult, Encoding, GB18030, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::{Misuse, Result};
use crate::fold::{self, class};

/// The bytes that chardetng sees, from the first that is not ASCII. More would only make it likelier to meet damage.
const SAMPLE: usize = 256;
/// The bytes kept of each ASCII run in the sample, so that markup and numbers do not crowd out the text.
const ASCII_RUN: usize = 12;
/// The bytes that are looked at for signs that a file is no text in an encoding of single bytes.
const OPENING: usize = 1024;

pub(super) fn named(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| Misuse::UnknownEncoding { label: label.to_owned() }.into())
}

pub(super) fn is_utf16(encoding: &Encoding) -> bool {
    encoding == UTF_16LE || encoding == UTF_16BE
}

/// The encoding of `bytes`, which are not all ASCII, unless the sample is damaged.
pub(super) fn detect(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = sample(bytes);
    if utf8(&sample).is_some() {
        return Some(UTF_8);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    // Singapore's domain expects both GBK and Big5. With no hint, a list of two names can pass for Korean.
    let guess = detector.guess(Some(b"sg"), Utf8Detection::Allow);
    // A damaged sample fits no Chinese encoding, and chardetng then answers with a default.
    let plausible = [GBK, BIG5].contains(&guess) || (guess == WINDOWS_1252 && non_ascii(&sample) * 4 < sample.len());
    (plausible && decoded(guess, &sample).is_some()).then_some(guess)
}

/// The encoding that `bytes` are plainly in, if that is not the `named` one, which would decode them to junk.
pub(super) fn contradiction(named: &'static Encoding, bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = sample(bytes);
    let named = if named == GB18030 { GBK } else { named };
    let evident = if is_chinese_utf8(&sample) {
        Some(UTF_8)
    } else if [GBK, BIG5].contains(&named) && sample.len() == SAMPLE {
        detect(bytes).filter(|guess| [GBK, BIG5].contains(guess))
    } else {
        None
    };
    evident.filter(|&evident| evident != named)
}

/// UTF-32, or UTF-16 without a BOM, if a file that starts with `head` is in one. chardetng knows neither.
pub(super) fn wide(head: &[u8]) -> Option<&'static str> {
    let head = &head[..head.len().min(OPENING)];
    let mostly_ordinary = |size: usize, big_endian: bool| {
        let push = |unit: u32, byte: &u8| unit << 8 | u32::from(*byte);
        let unit = |bytes: &[u8]| if big_endian { bytes.iter().fold(0, push) } else { bytes.iter().rfold(0, push) };
        let is_ordinary = |unit: &u32| {
            matches!(unit, 9 | 10 | 13 | 0x20..0x7F | 0xA0..=0xFF | 0x2010..=0x2027 | 0x3000..=0x301F)
                || matches!(unit, 0x4E00..=0x9FFF | 0xD800..=0xDFFF | 0xFEFF..=0xFF5E)
        };
        head.chunks(size).map(unit).filter(|unit| !is_ordinary(unit)).nth(head.len() / size / 16).is_none()
    };
    let fits = |size: usize, big_endian| head.len().is_multiple_of(size) && mostly_ordinary(size, big_endian);
    let has_utf32_bom = head.starts_with(b"\xFF\xFE\0\0") || head.starts_with(b"\0\0\xFE\xFF");
    if has_utf32_bom || (!head.is_empty() && (fits(4, false) || fits(4, true))) {
        return Some("UTF-32");
    }
    // Any two ASCII letters are also a Han character in UTF-16, so it takes more than a fit.
    let is_suspect =
        || controls(head) > 0 || (head.len() >= 12 && non_ascii(head) * 5 > head.len() && utf8(head).is_none());
    let encoding = [("UTF-16LE", false), ("UTF-16BE", true)].into_iter().find(|&(_, big_endian)| fits(2, big_endian));
    encoding
        .filter(|_| Encoding::for_bom(head).is_none() && is_suspect() && !is_chinese_utf8(head))
        .map(|(name, _)| name)
}

/// Whether a file that starts with `head` is no text at all. A stray NUL or escape does not make it so.
pub(super) fn is_binary(head: &[u8], named: Option<&'static Encoding>) -> bool {
    let head = &head[..head.len().min(OPENING)];
    controls(head) > (head.len() / 20).max(1)
        && Encoding::for_bom(head).is_none()
        && !is_chinese_utf8(head)
        && wide(head).is_none()
        && !named.is_some_and(is_utf16)
}

pub(super) fn non_ascii(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| !byte.is_ascii()).count()
}

fn controls(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| matches!(byte, 0..=8 | 0x0E..=0x19 | 0x1C..=0x1F)).count()
}

fn sample(bytes: &[u8]) -> Vec<u8> {
    let mut run = 0;
    let is_kept = |byte: &u8| {
        run = if byte.is_ascii() { run + 1 } else { 0 };
        run <= ASCII_RUN
    };
    let mut sample = Vec::with_capacity(SAMPLE);
    sample.extend(bytes[Encoding::ascii_valid_up_to(bytes)..].iter().copied().filter(is_kept).take(SAMPLE));
    sample
}

fn is_chinese_utf8(sample: &[u8]) -> bool {
    utf8(sample).is_some_and(|text| fold::classes_in(&text) & class::HAN != 0)
}

fn utf8(sample: &[u8]) -> Option<String> {
    decoded(UTF_8, sample)
}

/// The text of an undamaged sample, which may end in the middle of a character.
fn decoded(encoding: &'static Encoding, sample: &[u8]) -> Option<String> {
    let mut text = String::with_capacity(sample.len() * 3 + 8);
    let mut decoder = encoding.new_decoder_without_bom_handling();
    (decoder.decode_to_string_without_replacement(sample, &mut text, false).0 == DecoderResult::InputEmpty)
        .then_some(text)
}
