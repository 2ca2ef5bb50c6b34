//! From bytes to text: chardetng names the encoding, and encoding_rs decodes.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, DecoderResult, Encoding, GBK, UTF_8, WINDOWS_1252};

use super::Source;
use crate::error::{Error, Result};

const CHUNK: u64 = 64 * 1024;
/// The bytes that chardetng sees, from the first that is not ASCII. More would only make it likelier to meet damage.
const SAMPLE: usize = 256;

/// Decodes one file, a chunk at a time.
pub(super) struct Decoder<'a> {
    reader: &'a mut dyn Read,
    /// `None` while the file has been ASCII, which reads the same in every encoding that could follow.
    decoder: Option<encoding_rs::Decoder>,
    chunk: Vec<u8>,
    source: Source,
}

impl<'a> Decoder<'a> {
    pub fn new(name: &str, reader: &'a mut dyn Read, label: Option<&str>) -> Result<Self> {
        let named = |label: &str| {
            Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::new_decoder).ok_or_else(|| {
                Error::Usage(format!("unknown --encoding {label:?}; try utf-8, gbk, gb18030, big5 or utf-16le"))
            })
        };
        let source = Source { path: name.to_owned(), encoding: UTF_8.name(), ..Source::default() };
        Ok(Self { reader, decoder: label.map(named).transpose()?, chunk: Vec::with_capacity(CHUNK as usize), source })
    }

    /// Appends the next chunk to `text`, and says whether more may follow.
    pub fn read_into(&mut self, text: &mut String) -> Result<bool> {
        self.chunk.clear();
        let mut more = self.fill(CHUNK)?;
        if self.decoder.is_none() && !self.chunk.is_ascii() {
            more = more && self.fill(SAMPLE as u64)?;
            self.decoder = Some(self.detect()?.new_decoder());
        }
        let mut ascii = UTF_8.new_decoder_without_bom_handling();
        let decoder = self.decoder.as_mut().unwrap_or(&mut ascii);
        let (mut rest, mut damaged) = (&self.chunk[..], 0);
        loop {
            text.reserve(rest.len() * 3 / 2 + 8);
            let (result, read) = decoder.decode_to_string_without_replacement(rest, text, !more);
            rest = &rest[read..];
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => {
                    damaged += 1;
                    text.push(char::REPLACEMENT_CHARACTER);
                }
            }
        }
        self.source.encoding = decoder.encoding().name();
        self.source.invalid_sequences += damaged as u64;
        // The last chunk of a long file may hold little but a cut-off character.
        let whole_file = self.source.bytes == self.chunk.len() as u64;
        if damaged > if whole_file { 1 } else { 64 } && damaged * 16 > non_ascii(&self.chunk) {
            return Err(self.undecodable(&format!("much of this is not valid {}", self.source.encoding)));
        }
        Ok(more)
    }

    pub fn into_source(self) -> Source {
        self.source
    }

    /// Reads up to `wanted` more bytes into the chunk, and says whether there were that many.
    fn fill(&mut self, wanted: u64) -> Result<bool> {
        let read = self.reader.take(wanted).read_to_end(&mut self.chunk).map_err(Error::io(&self.source.path))?;
        self.source.bytes += read as u64;
        Ok(read as u64 == wanted)
    }

    fn detect(&self) -> Result<&'static Encoding> {
        if let Some((encoding, _)) = Encoding::for_bom(&self.chunk) {
            return Ok(encoding);
        }
        let sample = &self.chunk[Encoding::ascii_valid_up_to(&self.chunk)..];
        let sample = &sample[..sample.len().min(SAMPLE)];
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, false);
        // Singapore's domain expects both GBK and Big5. With no hint, a list of two names can pass for Korean.
        let guess = detector.guess(Some(b"sg"), Utf8Detection::Allow);
        // A damaged sample fits no Chinese encoding, and chardetng then answers with a default.
        let mut scratch = String::with_capacity(SAMPLE * 3);
        let (fit, _) = guess.new_decoder().decode_to_string_without_replacement(sample, &mut scratch, false);
        let plausible =
            [UTF_8, GBK, BIG5].contains(&guess) || (guess == WINDOWS_1252 && non_ascii(sample) * 4 < sample.len());
        if plausible && fit == DecoderResult::InputEmpty {
            return Ok(guess);
        }
        Err(self.undecodable("cannot tell the encoding, perhaps because the first lines are damaged"))
    }

    fn undecodable(&self, cause: &str) -> Error {
        let advice = "name the text's encoding with --encoding (utf-8, gbk, big5, ...), or save the file as UTF-8";
        Error::invalid(&self.source.path, None, format!("{cause}; {advice}"))
    }
}

fn non_ascii(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| !byte.is_ascii()).count()
}
