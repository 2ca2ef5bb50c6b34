//! A file's bytes, decompressed, with the first of them at hand for telling its format.

use std::io::{self, Cursor, ErrorKind, Read};

use flate2::read::MultiGzDecoder;

use super::format::is_named_compressed;
use super::limits::COMPRESSION_LAYERS;
use crate::error::{Error, Result};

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
                [0x1F, 0x8B, ..] => Self::peek(Decompressed("gzip", MultiGzDecoder::new(bytes))),
                [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => {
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
