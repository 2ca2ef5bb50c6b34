//! From bytes to text with LF line ends, a chunk at a time.

use std::io::Read;

use encoding_rs::{DecoderResult, Encoding, UTF_8};

use super::bytes::{Bytes, read_error};
use super::encoding;
use super::limits::{self, Limit};
use crate::error::{Error, Fault, Result};
use crate::text::count_lines;

const CHUNK: usize = 64 * 1024;

/// What the named encoding says of a file.
#[derive(Clone, Copy)]
pub(super) enum Declared {
    Nothing,
    /// The file was named with it, so a contradiction is a mistake.
    ForFile(&'static Encoding),
    /// The file is one of a folder's, and may well be in another.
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
    chunks: u64,
    lines: u64,
    after_cr: bool,
    more: bool,
    pub invalid_sequences: u64,
}

impl<'a> Decoder<'a> {
    pub fn new(name: &'a str, bytes: Bytes<'a>, declared: Declared) -> Result<Self> {
        let named = match declared {
            Declared::ForFile(encoding) | Declared::ForFolder(encoding) => Some(encoding),
            Declared::Nothing => None,
        };
        let refuse = |fault: Fault| Err(Error::invalid(name, None, fault));
        let wide = encoding::wide(bytes.head());
        let known = match (wide, Encoding::for_bom(bytes.head())) {
            (Some("UTF-32"), _) => return refuse("this is UTF-32, which is not read; save it as UTF-8".into()),
            (Some(wide), _) if !named.is_some_and(encoding::is_utf16) => {
                return refuse(Fault::Unmarked { encoding: wide });
            }
            (Some(_), _) => named,
            // `utf-16` names either byte order.
            (None, Some((marked, _))) if encoding::is_utf16(marked) && named.is_some_and(encoding::is_utf16) => {
                Some(marked)
            }
            (None, Some((marked, _))) => Some(settle(name, declared, marked)?),
            (None, None) => None,
        };
        Ok(Self {
            name,
            bytes,
            declared,
            decoder: known.map(Encoding::new_decoder),
            chunk: Vec::new(),
            ahead: String::new(),
            chunks: 0,
            lines: 0,
            after_cr: false,
            more: true,
            invalid_sequences: 0,
        })
    }

    pub fn encoding(&self) -> &'static str {
        self.decoder.as_ref().map_or(UTF_8, encoding_rs::Decoder::encoding).name()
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
        let is_utf16 = matches!(self.declared, Declared::ForFile(named) if encoding::is_utf16(named));
        if self.decoder.is_none() && (is_utf16 || !self.chunk.is_ascii()) {
            if self.more {
                // The first character that is not ASCII may be the chunk's last.
                self.fill()?;
            }
            self.decoder = Some(self.choose()?.new_decoder());
        }
        let mut ascii = UTF_8.new_decoder_without_bom_handling();
        let decoder = self.decoder.as_mut().unwrap_or(&mut ascii);
        let (start, mut rest, mut damaged) = (text.len(), &self.chunk[..], 0);
        loop {
            text.reserve(rest.len() * 3 / 2 + 8);
            let (result, read) = decoder.decode_to_string_without_replacement(rest, text, !self.more);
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
        if memchr::memchr(b'\r', &text.as_bytes()[start..]).is_some() || self.after_cr {
            let decoded = text.split_off(start);
            push_with_lf(text, decoded.strip_prefix('\n').filter(|_| self.after_cr).unwrap_or(&decoded));
            self.after_cr = decoded.ends_with('\r');
        }
        self.chunks += 1;
        self.invalid_sequences += damaged as u64;
        // The last chunk of a long file may hold little but a cut-off character.
        if damaged > if self.chunks == 1 { 1 } else { 64 } && damaged * 16 > encoding::non_ascii(&self.chunk) {
            let sound = text[start..].split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
            let fault = Fault::Undecodable { encoding: Some(self.encoding()) };
            return Err(Error::invalid(self.name, self.lines + count_lines(sound) + 1, fault));
        }
        self.lines += count_lines(&text[start..]);
        Ok(())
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
        let (Declared::ForFile(named) | Declared::ForFolder(named)) = self.declared else {
            return encoding::detect(&self.chunk)
                .ok_or_else(|| Error::invalid(self.name, None, Fault::Undecodable { encoding: None }));
        };
        settle(self.name, self.declared, encoding::contradiction(named, &self.chunk).unwrap_or(named))
    }
}

/// `evident`, unless the user named this very file with another encoding.
fn settle(name: &str, declared: Declared, evident: &'static Encoding) -> Result<&'static Encoding> {
    match declared {
        Declared::ForFile(named) if named != evident => {
            Err(Error::invalid(name, None, Fault::OtherEncoding { named: named.name(), found: evident.name() }))
        }
        _ => Ok(evident),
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
