//! Recognises zhcount's own results, so that a second run over a folder does not count the first one's.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::bytes::Bytes;
use super::format::{self, Format};

/// How the CSV, JSON and JSON Lines of each command open.
const OPENINGS: &str = concat!(
    r#"(?-u)\A(\xEF\xBB\xBF)?((direction,|section,)?rank,term,count\b|section,tokens,"#,
    r#"|(section,)?characters,distinct_characters,|\{"columns":\[.*\],"rows":\[\{"section":"#,
    r#"|(\{"(terms|profiles)":\[)?\{"section":("[^"]*"|null),"(section_index|tokens|characters)":\d+,"(rank|counts|distinct_)"#,
    r#"|term,count,first,last,|source,section,line,|source,target,weight,source_degree"#,
    r#"|(\{"(terms|hits|nodes)":\[)?\{"(rank":1,"term""#,
    r#"|term":"[^"]*","(count":\d+,"(counts|degree)"|source":"[^"]*","section"))"#,
    r#"|\{"source":"[^"]*","target":"[^"]*","weight":)"#,
);
/// No other program dates its workbooks so.
const WORKBOOK_MARK: &[u8] = b">2000-01-01T00:00:00Z</dcterms:created>";
/// The report's content security policy.
const REPORT_MARK: &[u8] = b"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
/// Lines of counts show at least so many different ones, where labelled comments show two or a few in no order.
const LEAST_COUNTS: usize = 6;

/// Whether the file at `path`, which opens with `head`, is a result.
pub(super) fn is_result(path: &Path, head: &[u8]) -> bool {
    static OPENING: LazyLock<Regex> = LazyLock::new(|| Regex::new(OPENINGS).expect("the pattern is valid"));
    match format::of_name(&path.to_string_lossy()) {
        Format::Delimited(b',') | Format::Json => OPENING.is_match(head),
        Format::Delimited(_) | Format::Text => different_counts(head, false) >= LEAST_COUNTS,
        Format::Html => memchr::memmem::find(head, REPORT_MARK).is_some(),
        Format::Workbook => properties(path).is_some_and(|part| memchr::memmem::find(&part, WORKBOOK_MARK).is_some()),
        _ => path.ends_with("part-r-00000") && different_counts(head, true) + different_counts(head, false) > 0,
    }
}

/// Whether a run over its folder will not read the file. Plain text is not opened, as there may be a million files.
pub(super) fn is_passed_over(path: &Path) -> bool {
    match format::of_name(&path.to_string_lossy()) {
        Format::Unsupported(format::IMAGE) => true,
        Format::Text => false,
        _ => {
            let bytes = File::open(path).ok().and_then(|file| Bytes::open("", file).ok());
            bytes.is_some_and(|bytes| is_result(path, bytes.head()))
        }
    }
}

fn properties(workbook: &Path) -> Option<Vec<u8>> {
    /// Several times what zhcount writes there.
    const LONGEST: u64 = 4096;
    let mut archive = zip::ZipArchive::new(File::open(workbook).ok()?).ok()?;
    let mut part = Vec::new();
    archive.by_name("docProps/core.xml").ok()?.take(LONGEST).read_to_end(&mut part).ok()?;
    Some(part)
}

/// How many different counts there are if each line is a term and a count, in falling order, and otherwise 0.
fn different_counts(head: &[u8], count_is_first: bool) -> usize {
    let (mut different, mut previous) = (0, u64::MAX);
    for line in head.split_inclusive(|&byte| byte == b'\n').filter_map(|line| line.strip_suffix(b"\n")) {
        let fields = std::str::from_utf8(line).ok().and_then(|line| line.split_once('\t'));
        let Some((first, second)) = fields else { return 0 };
        let (count, term) = if count_is_first { (first, second) } else { (second, first) };
        match count.parse::<u64>() {
            Ok(count @ 1..) if count <= previous && !term.contains(['\t', '，', '。']) => {
                different += usize::from(count < previous);
                previous = count;
            }
            _ => return 0,
        }
    }
    different
}
