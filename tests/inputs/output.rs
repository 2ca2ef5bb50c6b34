use calamine::{Data, Reader, Xlsx};

use crate::common::Folder;
use crate::fixtures::gzip;

#[test]
fn a_workbook_keeps_terms_as_text_and_is_the_same_each_time() {
    let folder = Folder::new().with("a.txt", "=1+1 =1+1 =1+1 007 007 2024-05-01");
    for name in ["a.xlsx", "b.xlsx"] {
        folder.run(&format!("a.txt --split whitespace -o {name}")).output();
    }
    let mut workbook: Xlsx<_> = calamine::open_workbook(folder.path("a.xlsx")).unwrap();
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
    let rows: Vec<_> = sheet.rows().map(|row| (row[1].clone(), row[2].clone())).collect();
    let row = |term: &str, count| (Data::String(term.to_owned()), count);
    let counted = [("=1+1", 3.0), ("007", 2.0), ("2024-05-01", 1.0)].map(|(term, n)| row(term, Data::Float(n)));
    assert_eq!(rows[0], row("term", Data::String("count".to_owned())));
    assert_eq!(rows[1..], counted);
    assert_eq!(std::fs::read(folder.path("a.xlsx")).unwrap(), std::fs::read(folder.path("b.xlsx")).unwrap());
}

#[test]
fn a_run_that_fails_midway_leaves_the_earlier_output_whole() {
    let packed = gzip("学校\n".repeat(100_000));
    let folder = Folder::new().with("a.gz", &packed[..packed.len() - 4]).with("out.txt", "earlier");
    folder.run("cut a.gz -o out.txt").assert_fails(1, "truncated");
    assert_eq!(folder.read("out.txt"), "earlier");
}

#[test]
fn control_characters_in_cells_and_terms_are_spelled_out() {
    let folder = Folder::new().with("a.csv", "甲\u{1b}[2J,乙\n丙\u{1b}[2J,丁\n");
    for shown in [folder.run("a.csv").stderr, folder.run("a.csv --split whitespace").output()] {
        assert!(shown.contains("\\u001b[2J") && !shown.contains('\u{1b}'), "{shown}");
    }
}

#[test]
fn the_output_path_is_checked_before_any_reading() {
    let folder = Folder::new().with("bad.gz", &gzip("学校")[..15]).with("in/a.txt", "学校");
    folder.run("bad.gz -o nowhere/a.csv").assert_fails(1, "nowhere/a.csv: cannot write in its folder");
    folder.run("cut bad.gz -o in").assert_fails(1, "in: this is a folder");
    folder.run("bad.gz --out-dir bad.gz/counts").assert_fails(1, "cannot write in its folder");
    folder.run("in --out-dir new/counts/").output();
    assert_eq!(folder.read("new/counts/part-r-00000"), "1\t学校\n");
}

#[cfg(unix)]
#[test]
fn a_run_that_is_killed_leaves_nothing_behind() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    // One writes as it reads, and the other spools its input first.
    for arguments in [["cut", "--split", "chars"], ["trend", "--split", "chars"]] {
        let folder = Folder::new().with("out.tsv", "earlier");
        let mut command = Command::new(env!("CARGO_BIN_EXE_zhcount"));
        command.args(arguments).args(["-o", "out.tsv"]).current_dir(folder.path("")).env("TMPDIR", folder.path(""));
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        // Far more than a pipe holds, so the run is under way when this returns.
        child.stdin.as_mut().unwrap().write_all("学校\n".repeat(1_500_000).as_bytes()).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
        assert_eq!(folder.read("out.tsv"), "earlier");
    }
}
