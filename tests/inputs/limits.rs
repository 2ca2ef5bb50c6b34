use crate::common::Folder;
use crate::fixtures::{assert_refused, docx, epub, gzip, texts, zip, zstd};

/// `megabytes` of `filler` after `opening`, in a few kilobytes.
fn bomb(opening: &str, filler: &str, megabytes: usize) -> Vec<u8> {
    [zstd(opening), zstd(filler.repeat((1 << 20) / filler.len())).repeat(megabytes)].concat()
}

/// A DOCX whose parts claim `size` bytes each.
fn claiming(size: u32) -> Vec<u8> {
    let mut document = docx("<w:p/>".repeat(100));
    for at in memchr::memmem::find_iter(&document.clone(), b"PK\x01\x02") {
        document[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
    }
    document
}

#[test]
fn records_are_bounded() {
    assert_refused("a.csv", bomb("t\n好\n", "a", 4000), &[], &["a.csv:3:", "limit of 32 MB"]);
    assert_refused("a.csv", bomb("t\n\"", "aaaaaaa\n", 4000), &[], &["a.csv:2:", "limit of 32 MB"]);
    assert_refused("a.csv", ",".repeat(20_000), &[], &["limit of 16384 cells"]);
    assert_refused("a.jsonl", bomb("{\"t\":\"", "a", 4000), &[], &["a.jsonl:1:", "limit of 32 MB"]);
    assert_refused("a.srt", bomb("", "a", 4000), &[], &["limit of 32 MB"]);
}

#[test]
fn documents_are_bounded() {
    assert_refused("a.html", bomb("<p>", "a", 4000), &[], &["limit of 128 MB"]);
    assert_refused("a.json", bomb("[", " ", 4000), &[], &["limit of 128 MB"]);
    assert_refused("a.docx", claiming(1 << 30), &[], &["limit of 1024 MB"]);
    let strings = zip(&[("xl/workbook.xml", b""), ("xl/sharedStrings.xml", &b"<si/>".repeat(10_000_001))]);
    assert_refused("a.xlsx", strings, &[], &["limit of 10000000 tags"]);
    assert_refused("a.docx", claiming(10), &[], &["damaged"]);
}

#[test]
fn nesting_is_bounded() {
    assert_refused("a.jsonl", "{\"t\":".repeat(100_000), &["t"], &["nested"]);
    assert_refused("a.docx", docx("<w:p>".repeat(100_000)), &[], &["nested"]);
    assert_refused("a.epub", epub(&[("a.xhtml", b"a")], &"<navPoint>".repeat(100_000)), &[], &["nested"]);
    assert_refused("a.gz", gzip(gzip(gzip(gzip(gzip("a"))))), &[], &["limit of 4 times"]);
    assert_eq!(texts("a.html", "<div>".repeat(100_000) + "好", &[]), ["好"]);
}

#[test]
fn lists_are_bounded() {
    let folder = Folder::new().with("a.txt", "好").with("big", bomb("", "a", 4000)).with("many", bomb("", "a\n", 12));
    folder.run("a.txt --ext big").assert_fails(1, "limit of 64 MB");
    folder.run("a.txt --stop many").assert_fails(1, "limit of 5000000 entries");
}

#[test]
fn an_overlong_line_is_cut_between_sentences_and_an_overlong_token_refused() {
    let line = "我们去图书馆。".repeat(50_000);
    let pieces = texts("a.txt", &line, &[]);
    assert!(pieces.len() > 1 && pieces.iter().all(|piece| piece.ends_with('。')) && pieces.concat() == line);
    Folder::new().with("a.txt", format!("\n{line}")).run("a.txt --split tab").assert_fails(1, "a.txt:2:");
}

#[test]
fn a_zstd_window_beyond_the_limit_is_named_as_such() {
    let mut packer = zstd::Encoder::new(Vec::new(), 1).unwrap();
    std::io::Write::write_all(&mut packer, "好".as_bytes()).unwrap();
    let mut frame = packer.finish().unwrap();
    // The window's exponent, less 10.
    frame[5] = 17 << 3;
    assert_eq!(texts("a.zst", &frame, &[]), ["好"]);
    frame[5] = 18 << 3;
    assert_refused("a.zst", &frame, &[], &["zstd window", "limit of 128 MB"]);
}
