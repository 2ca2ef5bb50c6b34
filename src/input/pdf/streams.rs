//! Unpacks a PDF's streams once before hayro does, as it neither bounds them nor says when one is damaged.

use std::io::{self, Read};

use flate2::read::ZlibDecoder;
use hayro_interpret::hayro_syntax::object::{Array, Name, Object, ObjectIdentifier, Stream};
use hayro_interpret::hayro_syntax::page::Page;
use hayro_interpret::hayro_syntax::{Filter, Pdf};
use rustc_hash::FxHashSet;

use crate::input::limits;

/// The streams that are damaged, or a refusal.
pub(super) fn check(pdf: &Pdf) -> Result<FxHashSet<ObjectIdentifier>, String> {
    let (mut damaged, mut total) = (FxHashSet::default(), 0);
    for object in pdf.objects() {
        let Object::Stream(stream) = object else { continue };
        let is_a = |key: &str, kind: &str| stream.dict().get::<Name>(key).is_some_and(|name| name.as_str() == kind);
        // These are never unpacked.
        if is_a("Subtype", "Image") || is_a("Type", "EmbeddedFile") {
            continue;
        }
        match unpacked_size(&stream) {
            Ok(size) => {
                total += size;
                limits::DOCUMENT.check(size).and(limits::ARCHIVE.check(total))?;
            }
            Err(_) => drop(damaged.insert(stream.obj_id())),
        }
    }
    Ok(damaged)
}

/// Whether some of a page's contents are missing or among the `damaged` streams.
pub(super) fn is_damaged(page: &Page, damaged: &FxHashSet<ObjectIdentifier>) -> bool {
    let is_bad = |stream: Stream| damaged.contains(&stream.obj_id());
    match page.raw().get::<Object>("Contents") {
        Some(Object::Stream(stream)) => is_bad(stream),
        Some(Object::Array(parts)) => has_missing_part(&parts) || parts.filter_iter::<Stream>().any(is_bad),
        _ => page.raw().get_ref("Contents").is_some(),
    }
}

fn has_missing_part(parts: &Array) -> bool {
    parts.filter_iter::<Stream>().count() < parts.raw_iter().count()
}

/// Stops just past the limit.
fn unpacked_size(stream: &Stream) -> io::Result<usize> {
    let packed = stream.raw_data();
    let mut reader: Box<dyn Read> = Box::new(&packed[..]);
    let layers = stream.filters().into_iter().take_while(|filter| *filter == Filter::FlateDecode);
    for _ in layers.take(limits::COMPRESSION_LAYERS) {
        reader = Box::new(ZlibDecoder::new(reader));
    }
    let mut reader = reader.take(limits::DOCUMENT.bytes as u64 + 1);
    match io::copy(&mut reader, &mut io::sink()) {
        // Some programs leave the checksum off.
        Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => Err(error),
        _ => Ok(limits::DOCUMENT.bytes + 1 - reader.limit() as usize),
    }
}
