//! Private temporary copies of pipes and of streamed strings.
//!
//! A spool has no name in any folder, so it is gone with the process, however that ends.

use std::env;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};

use tempfile::SpooledTempFile;

use crate::error::{Error, Result};

/// A smaller spool stays in memory, so that a call on a novel touches no disk.
const IN_MEMORY: usize = 8 * 1024 * 1024;
/// Makes the system calls rare, and still fits the cache.
pub(super) const BUFFER: usize = 64 * 1024;

pub(super) fn new() -> SpooledTempFile {
    tempfile::spooled_tempfile(IN_MEMORY)
}

/// Names the folder, as a full or read-only one is the usual cause.
pub(super) fn blame(error: io::Error) -> Error {
    Error::io(format!("a temporary file in {}", env::temp_dir().display()))(error)
}

pub(in crate::input) fn spool_bytes(name: &str, reader: impl Read) -> Result<SpooledTempFile> {
    let mut reader = BufReader::with_capacity(BUFFER, reader);
    let mut spool = new();
    loop {
        let chunk = match reader.fill_buf() {
            Ok([]) => return Ok(spool),
            Ok(chunk) => chunk,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => return Err(Error::io(name)(error)),
        };
        spool.write_all(chunk).map_err(blame)?;
        let copied = chunk.len();
        reader.consume(copied);
    }
}

pub(in crate::input) fn spool_texts(texts: impl Iterator<Item = Result<String>>) -> Result<SpooledTempFile> {
    let mut spool = BufWriter::with_capacity(BUFFER, new());
    for text in texts {
        write_text(&mut spool, &text?).map_err(blame)?;
    }
    spool.into_inner().map_err(|failure| blame(failure.into_error()))
}

/// The strings that [`spool_texts`] wrote.
pub(in crate::input) fn spooled_texts(spool: &mut SpooledTempFile) -> Result<impl Iterator<Item = Result<String>>> {
    spool.rewind().map_err(blame)?;
    let mut spool = BufReader::with_capacity(BUFFER, spool);
    let mut next = move || if spool.fill_buf()?.is_empty() { Ok(None) } else { read_text(&mut spool).map(Some) };
    Ok(std::iter::from_fn(move || next().map_err(blame).transpose()))
}

/// Seven bits a byte, so that a spool of short strings is little larger than they are.
pub(super) fn write_number(out: &mut impl Write, mut number: u64) -> io::Result<()> {
    while number >= 0x80 {
        out.write_all(&[number as u8 | 0x80])?;
        number >>= 7;
    }
    out.write_all(&[number as u8])
}

pub(super) fn read_number(from: &mut impl Read) -> io::Result<u64> {
    let mut number = 0;
    for shift in (0..u64::BITS).step_by(7) {
        let mut byte = [0];
        from.read_exact(&mut byte)?;
        number |= u64::from(byte[0] & 0x7F) << shift;
        if byte[0] < 0x80 {
            break;
        }
    }
    Ok(number)
}

pub(super) fn write_text(out: &mut impl Write, text: &str) -> io::Result<()> {
    write_number(out, text.len() as u64)?;
    out.write_all(text.as_bytes())
}

pub(super) fn read_text(from: &mut impl Read) -> io::Result<String> {
    let mut bytes = vec![0; read_number(from)? as usize];
    from.read_exact(&mut bytes)?;
    // Several times as fast on Chinese as the standard library's check.
    Ok(encoding_rs::UTF_8.decode_without_bom_handling(&bytes).0.into_owned())
}
