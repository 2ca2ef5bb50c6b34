use crate::common::{Folder, counts, encode};
use crate::fixtures::{docx, gzip};

#[test]
fn a_folder_is_read_in_natural_order_whatever_its_formats() {
    let folder = Folder::new()
        .with("in/第10章.html", "<p>three")
        .with("in/第2章/第十节.docx", docx("<w:p><w:t>two</w:t></w:p>"))
        .with("in/第2章/第九节.txt.gz", gzip(encode("图书馆", "gbk")))
        .with("in/第1章.txt", "zero");
    assert_eq!(folder.run("cut in").output(), "zero\n图书馆\ntwo\nthree\n");
}

#[test]
fn hidden_files_are_passed_over_and_unsupported_ones_reported() {
    let mut folder = Folder::new().with("in/a.txt", "学校").with("in/b.pdf", "%PDF-1.4");
    for name in [".git/config", "_SUCCESS", "~$a.docx", "desktop.ini", "__MACOSX/a.txt"] {
        folder = folder.with(&format!("in/{name}"), "图书馆");
    }
    assert_eq!(folder.counts("in"), counts([("学校", 1)]));
    assert_eq!(folder.run("in").stderr, format!("zhcount: in{}b.pdf: skipped, a PDF\n", std::path::MAIN_SEPARATOR));
    let notices = (0..20).fold(folder, |folder, n| folder.with(&format!("in/{n}.jpg"), "")).run("in").stderr;
    assert!(notices.contains("21 files were skipped") && notices.lines().count() == 1, "{notices}");
}

#[test]
fn a_damaged_file_in_a_folder_fails_the_run() {
    let folder = Folder::new().with("in/a.txt", "学校").with("in/b.txt.gz", &gzip("学校")[..15]);
    folder.run("in").assert_fails(1, "b.txt.gz");
}

#[cfg(target_os = "linux")]
#[test]
fn links_count_each_file_once_and_names_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;

    let folder = Folder::new().with("in/sub/a.txt", "学校").with("other/b.txt", "学校").with("beside.txt", "图书馆");
    let links = [("..", "sub/loop"), ("..", "up"), ("sub", "latest"), ("../other", "x"), ("../other", "y")];
    for (target, link) in links.into_iter().chain([("nowhere", "broken"), ("itself", "itself")]) {
        std::os::unix::fs::symlink(target, folder.path("in").join(link)).unwrap();
    }
    std::fs::write(folder.path("in").join(std::ffi::OsStr::from_bytes(b"\xB5\xDA1.txt")), "学校").unwrap();
    assert_eq!(folder.counts("in"), counts([("学校", 3)]));
    assert!(folder.run("in").stderr.contains("broken: skipped, a link that leads nowhere"));
}
