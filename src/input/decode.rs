//! From bytes to text with LF line ends, a chunk at a time.

use std::io::Read;

use encoding_rs::{DecoderResult, Encoding, UTF_8};

use super::bytes::{Bytes, read_error};
use super::damage::Damage;
use super::encoding;
use super::limits::{self, Limit};
use crate::error::{Error, Fault, Result};
use crate::text::count_lines;

/// Makes the system calls rare, and still fits the cache.
const CHUNK: usize = 64 * 1024;

/// What is known of a file's encoding. Its BOM outranks all of these.
#[derive(Clone, Copy)]
pub(super) enum Declared {
    Nothing,
    /// It is a word list, which is likely Chinese and may be too short to show it.
    List,
    /// The file was named with this encoding.
    ForFile(&'static Encoding),
    /// The file is one of a folder's, some of which may have been converted to UTF-8.
    ForFolder(&'static Encoding),
}

/// Decodes one file.
pub(super) struct Decoder<'a> {
    name: &'a str,
    bytes: Bytes<'a>,
    declared: Declared,
    /// `None` while the file has been ASCII, which reads the same in every encoding that could follow.
    decoder: Option<encoding_rs::Decoder>,
    chunk: Vec<u8>,
    /// Text that [`Self::head`] has decoded and nobody has taken yet.
    ahead: String,
    /// The bytes and the lines before the chunk.
    offset: u64,
    lines: u64,
    after_cr: bool,
    more: bool,
    damage: Damage,
}

impl<'a> Decoder<'a> {
    pub fn new(name: &'a str, bytes: Bytes<'a>, declared: Declared) -> Self {
        // English in UTF-16 is all ASCII bytes, so that choice cannot wait for another.
        let known = match (Encoding::for_bom(bytes.head()), declared) {
            (Some((marked, _)), _) => Some(marked),
            (None, Declared::ForFile(named)) if encoding::is_utf16(named) => Some(named),
            (None, Declared::ForFolder(named)) if encoding::is_utf16(named) && bytes.head().contains(&0) => Some(named),
            _ => None,
        };
        Self {
            name,
            bytes,
            declared,
            decoder: known.map(Encoding::new_decoder),
            chunk: Vec::new(),
            ahead: String::new(),
            offset: 0,
            lines: 0,
            after_cr: false,
            more: true,
            damage: Damage::default(),
        }
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.decoder.as_ref().map_or(UTF_8, encoding_rs::Decoder::encoding)
    }

    pub fn invalid_sequences(&self) -> u64 {
        self.damage.sequences
    }

    /// The first 64 KB of text, which stay to be read.
    pub fn head(&mut self) -> Result<&str> {
        let mut ahead = std::mem::take(&mut self.ahead);
        while self.more && ahead.len() < CHUNK {
            self.decode_chunk(&mut ahead)?;
        }
        self.ahead = ahead;
        Ok(&self.ahead[..self.ahead.floor_char_boundary(CHUNK)])
    }

    /// Appends the next chunk to `text`, and says whether more may follow.
    pub fn read_into(&mut self, text: &mut String) -> Result<bool> {
        if !self.ahead.is_empty() {
            text.push_str(&std::mem::take(&mut self.ahead));
        } else if self.more {
            self.decode_chunk(text)?;
        }
        Ok(self.more)
    }

    pub fn read_all(&mut self, limit: Limit) -> Result<String> {
        let (mut text, mut more) = (String::new(), true);
        while more {
            more = self.read_into(&mut text)?;
            limit.check(text.len()).map_err(|refusal| Error::invalid(self.name, None, refusal))?;
        }
        Ok(text)
    }

    /// Calls `take` with each line's number and text, for formats whose lines must be held whole.
    pub fn for_each_line(&mut self, mut take: impl FnMut(u64, &str) -> Result<()>) -> Result<()> {
        let (mut pending, mut number, mut more) = (String::new(), 1, true);
        while more {
            let (searched, mut start) = (pending.len(), 0);
            more = self.read_into(&mut pending)?;
            if !more && !pending.is_empty() && !pending.ends_with('\n') {
                pending.push('\n');
            }
            for end in memchr::memchr_iter(b'\n', &pending.as_bytes()[searched..]) {
                take(number, &pending[start..searched + end])?;
                (start, number) = (searched + end + 1, number + 1);
            }
            pending.drain(..start);
            limits::RECORD.check(pending.len()).map_err(|refusal| Error::invalid(self.name, number, refusal))?;
        }
        Ok(())
    }

    fn decode_chunk(&mut self, text: &mut String) -> Result<()> {
        self.chunk.clear();
        self.fill()?;
        if self.decoder.is_none() && !self.chunk.is_ascii() {
            if self.more {
                // The first character that is not ASCII may be the chunk's last.
                self.fill()?;
            }
            self.decoder = Some(self.choose()?.new_decoder_without_bom_handling());
        }
        let start = text.len();
        if self.encoding() != UTF_8 && !encoding::is_utf16(self.encoding()) {
            self.damage.look_for_utf8(&self.chunk, self.lines + 1);
        }
        self.convert(text);
        let is_whole_file = self.offset == 0 && !self.more;
        if self.damage.is_dense() || (is_whole_file && self.damage.pervades(&self.chunk)) {
            let fault = Fault::Undecodable { encoding: Some(self.encoding().name()) };
            return Err(Error::invalid(self.name, self.damage.first_line, fault));
        }
        if memchr::memchr(b'\r', &text.as_bytes()[start..]).is_some() || self.after_cr {
            let decoded = text.split_off(start);
            push_with_lf(text, decoded.strip_prefix('\n').filter(|_| self.after_cr).unwrap_or(&decoded));
            self.after_cr = decoded.ends_with('\r');
        }
        self.offset += self.chunk.len() as u64;
        self.lines += count_lines(&text[start..]);
        Ok(())
    }

    /// Appends the chunk's text, up to any dense damage.
    fn convert(&mut self, text: &mut String) {
        let mut ascii = UTF_8.new_decoder_without_bom_handling();
        let decoder = self.decoder.as_mut().unwrap_or(&mut ascii);
        let (mut done, mut line) = (0, self.lines + 1);
        let mut counted = text.len();
        while !self.damage.is_dense() {
            let rest = &self.chunk[done..];
            // Chinese grows by half from GBK to UTF-8. Anything that grows more takes another round.
            text.reserve(rest.len() * 3 / 2 + 8);
            let (result, read) = decoder.decode_to_string_without_replacement(rest, text, !self.more);
            done += read;
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => {
                    line += count_lines(&text[counted..]);
                    counted = text.len();
                    self.damage.add(self.offset + done as u64, line);
                    text.push(char::REPLACEMENT_CHARACTER);
                }
            }
        }
    }

    fn fill(&mut self) -> Result<()> {
        self.chunk.reserve(if self.bytes.is_short() { self.bytes.head().len() + 1 } else { CHUNK });
        let read = self.bytes.by_ref().take(CHUNK as u64).read_to_end(&mut self.chunk).map_err(|error| {
            let lines = self.lines + memchr::memchr_iter(b'\n', &self.chunk).count() as u64;
            read_error(self.name, Some(lines + 1), error)
        })?;
        self.more = read == CHUNK;
        Ok(())
    }

    fn choose(&self) -> Result<&'static Encoding> {
        match self.declared {
            Declared::ForFolder(_) if encoding::opens_as_utf8(&self.chunk) => Ok(UTF_8),
            Declared::ForFile(named) | Declared::ForFolder(named) => Ok(named),
            Declared::Nothing | Declared::List => {
                encoding::detect(&self.chunk, matches!(self.declared, Declared::List))
                    .ok_or_else(|| Error::invalid(self.name, None, Fault::Undecodable { encoding: None }))
            }
        }
    }
}

/// Appends `text` with each CRLF and CR turned into LF.
pub(super) fn push_with_lf(out: &mut String, text: &str) {
    let mut start = 0;
    for at in memchr::memchr_iter(b'\r', text.as_bytes()) {
        out.push_str(&text[start..at]);
        if text.as_bytes().get(at + 1) != Some(&b'\n') {
            out.push('\n');
        }
        start = at + 1;
    }
    out.push_str(&text[start..]);
}
