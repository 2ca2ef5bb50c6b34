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
