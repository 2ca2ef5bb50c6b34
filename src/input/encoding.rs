//! Which encoding a file without a BOM is in, unless the user has named it: chardetng's answer on a bounded sample.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::{Misuse, Result};

/// The bytes that chardetng sees. With 256, it takes GBK books that open with a ruler line for Big5.
const SAMPLE: usize = 4096;
/// With fewer bytes of text than this, Chinese can pass for Korean or Cyrillic, so it gets the benefit of the doubt.
const SHORT_SAMPLE: usize = 32;
/// The ASCII that a sample keeps before a word's first other byte: enough for a Western word, and not for a long tag.
const LEADING_LETTERS: usize = 16;

pub(super) fn named(label: &str) -> Result<&'static Encoding> {
    // The names that Windows and Python use, where the web has others.
    let standard = match label.to_ascii_lowercase().replace('_', "-").as_str() {
        "cp936" | "ms936" | "windows-936" => "gbk",
        "cp950" | "ms950" | "windows-950" | "big5hkscs" => "big5",
        "utf-8-sig" | "utf8-sig" | "utf-8" => "utf-8",
        "cp932" => "shift_jis",
        "cp949" => "euc-kr",
        "latin-1" => "latin1",
        _ => label,
    };
    Encoding::for_label_no_replacement(standard.as_bytes())
        .ok_or_else(|| Misuse::UnknownEncoding { label: label.to_owned() }.into())
}

pub(super) fn is_utf16(encoding: &Encoding) -> bool {
    encoding == UTF_16LE || encoding == UTF_16BE
}

/// The encoding of `bytes`, by the first sample that is not damaged.
pub(super) fn detect(bytes: &[u8], expects_chinese: bool) -> Option<&'static Encoding> {
    samples(bytes).find_map(|sample| {
        if is_utf8(&sample) || is_valid_utf8(&sample) {
            return Some(UTF_8);
        }
        // In Western text, a byte that is not ASCII mostly stands alone.
        let is_wide = sample.windows(2).filter(|pair| non_ascii(pair) == 2).count() * 3 >= non_ascii(&sample);
        // Singapore's domain expects both GBK and Big5, so firmly that it would turn longer Japanese into GBK.
        let hint = (is_wide && (expects_chinese || non_ascii(&sample) < SHORT_SAMPLE)).then_some(&b"sg"[..]);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, false);
        // One bad byte rules out the true encoding, and chardetng then answers with one in which every byte is valid.
        Some(detector.guess(hint, Utf8Detection::Deny)).filter(|guess| !(is_wide && guess.is_single_byte()))
    })
}

/// Whether the first text in `bytes` is evidently UTF-8.
pub(super) fn opens_as_utf8(bytes: &[u8]) -> bool {
    samples(bytes).next().is_some_and(|sample| is_utf8(&sample))
}

/// Whether `bytes` are Chinese in UTF-8, though perhaps damaged or cut off. Characters of two bytes are no evidence:
/// 学校 in GBK is two of them.
pub(super) fn is_utf8(bytes: &[u8]) -> bool {
    let (mut long_characters, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        long_characters += chunk.valid().bytes().filter(|&byte| byte >= 0xE0).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    long_characters > 0 && long_characters >= damaged * 2
}

/// A full sample may end in the middle of a character.
fn is_valid_utf8(sample: &[u8]) -> bool {
    Encoding::utf8_valid_up_to(sample) >= sample.len().min(SAMPLE - 3)
}

pub(super) fn non_ascii(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| !byte.is_ascii()).count()
}

/// Successive samples, without the ASCII words, so that markup and numbers do not crowd out the text.
fn samples(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    // No character of several bytes holds a byte below the digits.
    let mut words = bytes.split_inclusive(|&byte| byte < b'0').filter(|word| !word.is_ascii());
    std::iter::from_fn(move || {
        let mut sample = Vec::new();
        for word in words.by_ref() {
            sample.extend_from_slice(&word[Encoding::ascii_valid_up_to(word).saturating_sub(LEADING_LETTERS)..]);
            if sample.len() >= SAMPLE {
                break;
            }
        }
        sample.truncate(SAMPLE);
        (!sample.is_empty()).then_some(sample)
    })
}
