use crate::common::{Folder, counts, encode, story};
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
    let mut folder = Folder::new().with("in/a.txt", "学校").with("in/b.rar", "Rar!");
    for name in [".git/config", "_SUCCESS", "_temporary/0/part-00000", "~$a.docx", "desktop.ini", "__MACOSX/a.txt"] {
        folder = folder.with(&format!("in/{name}"), "图书馆");
    }
    assert_eq!(folder.counts("in"), counts([("学校", 1)]));
    assert_eq!(
        folder.run("in").stderr,
        format!("zhcount: in{}b.rar: skipped, an archive\n", std::path::MAIN_SEPARATOR)
    );
    let notices = (0..20).fold(folder, |folder, n| folder.with(&format!("in/{n}.jpg"), "")).run("in").stderr;
    assert!(notices.contains("21 files were skipped") && notices.lines().count() == 1, "{notices}");
}

#[test]
fn one_run_names_every_file_that_cannot_be_read() {
    let cut_off = &gzip("学校")[..15];
    let folder =
        Folder::new().with("in/a.txt", "学校").with("in/b.gz", cut_off).with("in/c.docx", "PK").with("d.gz", cut_off);
    for name in ["b.gz", "c.docx", "d.gz", "2 more files"] {
        folder.run("in d.gz").assert_fails(1, name);
    }
    folder.run("nowhere.txt in/a.txt missing.txt").assert_fails(1, "missing.txt");
}

#[test]
fn a_folder_with_nothing_to_read_is_an_error() {
    Folder::new().with("in/a.rar", "Rar!").run("in").assert_fails(1, "a.rar is an archive");
    Folder::new().with("in/.hidden", "学校").run("in").assert_fails(1, "nothing to read");
}

#[test]
fn a_table_is_skipped_beside_books_but_not_beside_a_readme() {
    let tables = || {
        Folder::new().with("in/a.json", r#"{"书名": "图书馆", "年": 1998}"#).with("in/b.csv", "书名,年\n图书馆,1998\n")
    };
    let folder = tables().with("in/book.txt", "学校");
    assert_eq!(folder.counts("in"), counts([("学校", 1)]));
    assert!(folder.run("in").stderr.contains("b.csv: skipped, a table; --column"));
    tables().with("in/README.md", "学校").run("in").assert_fails(1, "--column");
}

#[test]
fn earlier_results_in_a_folder_are_not_counted_and_may_be_replaced() {
    let folder = Folder::new().with("in/a.txt", story());
    let expected = folder.counts("in");
    folder.run("in -o in/counts.txt").output();
    for _ in 0..2 {
        for name in ["a.csv", "a.tsv", "a.json", "a.jsonl", "a.xlsx", "a.svg", "a.csv.gz"] {
            folder.run(&format!("in -o in/{name}")).output();
        }
        for command in ["in --out-dir in/counts", "report in -o in/a.html", "kwic in --term 渡口 -o in/hits.jsonl"] {
            folder.run(command).output();
        }
    }
    assert_eq!(folder.counts("in"), expected);
    folder.run("in/a.csv --column term -o in/a.csv").assert_fails(2, "is read by this run");
    let job =
        Folder::new().with("in/part-r-00000", "学校\n").with("in/_SUCCESS", "").with("in/labels.txt", "学校\t1\n");
    assert_eq!(job.counts("in")["学校"], 2);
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
