//! A file's bytes, decompressed, with the first of them at hand for telling its format.

use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};

use flate2::bufread::GzDecoder;

use super::format::is_named_compressed;
use super::limits::{COMPRESSION_LAYERS, ZSTD_WINDOW};
use crate::error::{Error, Result};

/// Enough for any signature, and the whole of most small files.
const HEAD: usize = 8 * 1024;

pub(super) struct Bytes<'a> {
    head: Cursor<Vec<u8>>,
    /// `None` if the head is all there is, which spares each small file a system call.
    rest: Option<Box<dyn Read + 'a>>,
}

impl<'a> Bytes<'a> {
    /// Takes off any gzip and zstd, whatever the file's name.
    pub fn open(name: &str, reader: impl Read + 'a) -> Result<Self> {
        let blame = |error| read_error(name, None, error);
        let mut bytes = Self::peek(reader).map_err(blame)?;
        if bytes.head().len() < 4 && is_named_compressed(name) {
            return Err(Error::invalid(name, None, "the compressed data is truncated; copy the file again"));
        }
        for _ in 0..=COMPRESSION_LAYERS {
            bytes = match bytes.head() {
                [0x1F, 0x8B, ..] => Self::peek(Decompressed("gzip", Members::new(bytes))),
                [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => {
                    ZSTD_WINDOW
                        .check(zstd_window(bytes.head()))
                        .map_err(|refusal| Error::invalid(name, None, refusal))?;
                    zstd::Decoder::new(bytes).and_then(|decoder| Self::peek(Decompressed("zstd", decoder)))
                }
                _ => return Ok(bytes),
            }
            .map_err(blame)?;
        }
        let message = format!("compressed more often than the limit of {COMPRESSION_LAYERS} times; unpack it first");
        Err(Error::invalid(name, None, message))
    }

    pub fn head(&self) -> &[u8] {
        self.head.get_ref()
    }

    /// Whether the head is all there is.
    pub fn is_short(&self) -> bool {
        self.rest.is_none()
    }

    fn peek(mut reader: impl Read + 'a) -> io::Result<Self> {
        let mut head = Vec::with_capacity(HEAD);
        let more = reader.by_ref().take(HEAD as u64).read_to_end(&mut head)? == HEAD;
        Ok(Self { head: Cursor::new(head), rest: more.then(|| Box::new(reader) as _) })
    }
}

impl Read for Bytes<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match (self.head.read(buffer)?, &mut self.rest) {
            (0, Some(rest)) => rest.read(buffer),
            (read, _) => Ok(read),
        }
    }
}

/// The memory that a zstd frame asks for, by its header (RFC 8878, 3.1.1.1).
fn zstd_window(head: &[u8]) -> usize {
    const SINGLE_SEGMENT: u8 = 0x20;
    let size = match *head {
        [0x28, _, _, _, flags, window, ..] if flags & SINGLE_SEGMENT == 0 => {
            (1_u64 << (7 + (window >> 3))) * (8 + u64::from(window & 7))
        }
        _ => zstd::zstd_safe::get_frame_content_size(head).ok().flatten().unwrap_or(0),
    };
    size.try_into().unwrap_or(usize::MAX)
}

/// Every member of a gzip file. Unlike flate2's own, it passes over the zeros with which tapes and disks pad a file.
struct Members<R>(Option<GzDecoder<BufReader<R>>>);

impl<R: Read> Members<R> {
    fn new(compressed: R) -> Self {
        Self(Some(GzDecoder::new(BufReader::with_capacity(4 * HEAD, compressed))))
    }
}

impl<R: Read> Read for Members<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let read = member.read(buffer)?;
            if read > 0 || buffer.is_empty() {
                return Ok(read);
            }
            let has_more = skip_zeros(member.get_mut())?;
            self.0 = self.0.take().filter(|_| has_more).map(|ended| GzDecoder::new(ended.into_inner()));
        }
        Ok(0)
    }
}

/// Says whether anything follows them.
fn skip_zeros(bytes: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let ahead = bytes.fill_buf()?;
        match ahead.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!ahead.is_empty()),
            zeros => bytes.consume(zeros),
        }
    }
}

/// Adds the bytes that pass to a total.
pub(super) struct Counted<'a, R>(pub R, pub &'a mut u64);

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&read| *self.1 += read as u64)
    }
}

/// Words a decompressor's errors for the user.
struct Decompressed<R>(&'static str, R);

impl<R: Read> Read for Decompressed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.read(buffer).map_err(|error| {
            if error.raw_os_error().is_some() {
                return error;
            }
            let message = format!("the {} data is truncated or damaged ({error}); copy the file again", self.0);
            io::Error::new(ErrorKind::InvalidData, message)
        })
    }
}

/// Blames the file's contents for damaged data, and the system for anything else.
pub(super) fn read_error(name: &str, line: Option<u64>, error: io::Error) -> Error {
    if error.kind() == ErrorKind::InvalidData {
        Error::invalid(name, line, error.to_string())
    } else {
        Error::io(name)(error)
    }
}
