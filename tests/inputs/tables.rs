use crate::common::{Folder, counts, encode};
use crate::fixtures::{assert_refused, columns, file, gzip, read, texts, xlsx};

const COMMENTS: [&str; 2] = ["味道不错", "送货很快"];

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    for table in [
        "编号,评论\n1,味道不错\n2,送货很快\n",
        "\u{FEFF}编号;评论\r\n1;味道不错\r\n;\r\n2;送货很快",
        "编号\t评论\r1\t味道不错\r\r2\t送货很快\r",
        "sep=|\n编号|评论\n1|味道不错\n2|送货很快\n",
        "评论\n\n导出时间,昨天\n编号, 评论 ,店铺\n1,味道不错,老店\n2,送货很快,新店\n3\n4,,老店\n",
        "\"编号\",\"評論\"\n\"1\",\"味道不错\n送货很快\"\n",
        ",评论\n0,味道不错\n1,送货很快\n",
        "编号,评论\n1,味道不错\n\u{FEFF}编号,评论\n2,送货很快\n",
        "编号,评论\n1,味道不错,多余\n2,送货很快,多余\n",
        "```csv\n编号,评论\n1,味道不错\n2,送货很快\n```\n",
    ] {
        for (name, column) in [("a.csv", "评论"), ("a.CSV", "2"), ("a.txt", " 评论"), ("-", "２")] {
            assert_eq!(texts(name, table, &[column]), COMMENTS, "{table:?} as {name}");
        }
    }
    assert_eq!(texts("a.csv.gz", gzip(encode("ID\tText\n1\t味道不错\n", "utf-16le")), &["text"]), ["味道不错"]);
}

#[test]
fn several_columns_are_read_once_each() {
    assert_eq!(texts("a.csv", "标题,分,正文\n图书,5,馆子\n", &["正文", "标题", "1"]), ["图书", "馆子"]);
}

#[test]
fn a_table_without_a_header_keeps_its_first_row() {
    assert_eq!(texts("a.tsv", "1\t味道不错\n0\t送货很快\n", &["2"]), COMMENTS);
    assert_eq!(texts("a.csv", "味道不错。\n送货很快\n", &[]), ["味道不错。", "送货很快"]);
}

#[test]
fn a_single_column_needs_no_choice_and_keeps_its_commas() {
    for names in [&[][..], &["评论"], &["1"]] {
        assert_eq!(texts("a.csv", "评论\n好\n便宜,好吃\n快\n", names), ["好", "便宜,好吃", "快"]);
    }
    assert_eq!(texts("a.jsonl", r#"{"text": "好"}"#, &[]), ["好"]);
}

#[test]
fn a_choice_that_does_not_fit_lists_the_columns() {
    let listed = r#"1 "店铺", 2 "评论""#;
    for (name, table) in [
        ("a.csv", "标题\n店铺,评论\n老店,好吃\n".into()),
        ("a.jsonl", r#"{"店铺": "老店", "评论": "好吃"}"#.into()),
        ("a.xlsx", xlsx(&[&[&["店铺", "评论"], &["老店", "好吃"]]])),
    ] {
        assert_refused(name, &table, &[], &["`column`", listed]);
        assert_refused(name, &table, &["内容"], &["内容", listed]);
        assert_refused(name, &table, &["3"], &[listed]);
    }
    assert_refused("a.csv", "评论,评论\n好,坏\n", &["评论"], &["by number"]);
    assert_refused("a.html", "<p>好", &["评论"], &["not a table"]);
    assert_refused("a.txt", "只是一句话。\n", &["评论"], &["no column"]);
}

#[test]
fn a_quote_never_swallows_rows() {
    assert_refused("a.csv", "n,t\n1,好\n2,\"坏\n3,差\n", &["t"], &["a.csv:3:", "quote"]);
    assert_refused("a.csv", "n,t\n\"1,好\n2,\"坏\"\n", &["t"], &["a.csv:2:", "quote"]);
    assert_refused("a.csv", "n,t\n1,\"好", &["t"], &["a.csv:2:", "truncated"]);
    assert_refused("a.csv", "n, t\n1, \"好, 快\"\n", &["t"], &["a.csv:2:", "space"]);
    assert_eq!(texts("a.csv", "n,t\n1,27\"屏\n2,\"说\"\"好\"\"\n的\"\n", &["t"]), ["27\"屏", "说\"好\"", "的"]);
    assert_eq!(texts("a.tsv", "n\tt\n1\t\"好\n2\t坏\"啊\n3\t差\n", &["t"]), ["\"好", "坏\"啊", "差"]);
}

#[test]
fn rows_keep_the_lines_of_the_file() {
    let passages = read(file("a.csv", "标题\r\n\r\nn,t\r\n1,\"甲\r\n乙\"\r\n\r\n2,丙"), columns(&["t"])).unwrap();
    assert_eq!(passages.iter().map(|(_, place)| place.line).collect::<Vec<_>>(), [4, 4, 7]);
}

#[test]
fn json_records_come_as_lines_arrays_or_printed_objects() {
    for json in [
        "{\"id\":1,\"Text\":\"味道不错\"}\r\n\r\n{\"text\":null}\n{}\n{\"text\":\"\\u9001货很快\",\"id\":2}",
        "[\n {\"text\": \"味道不错\"},\n {\"text\": \"送货很快\"}\n]",
        "{\n \"text\": \"味道不错\"\n}\n{\n \"text\": \"送货很快\"\n}\n",
        r#"{"text": ["味道不错", "送货很快"], "reply": {"text": "谢谢"}}"#,
    ] {
        for name in ["a.jsonl", "a.json", "-"] {
            assert_eq!(texts(name, json, &["text"]), COMMENTS, "{json} as {name}");
        }
    }
    let nested = r#"{"code": 0, "data": [{"id": 1, "text": "味道不错"}, {"id": 2, "text": "送货很快"}]}"#;
    assert_eq!(texts("a.json", nested, &["data.text"]), COMMENTS);
    assert_refused("a.json", nested, &["text"], &["data.text"]);
    assert_refused("a.jsonl", "{\"t\":\"好\"}\n\n{\"t\":\"坏", &["t"], &["a.jsonl:3:", "JSON"]);
    assert_refused("a.json", "[\n{\"t\":\"好\"},\n{\"t\":", &["t"], &["a.json:3:", "JSON"]);
}

#[test]
fn every_sheet_with_the_column_is_read() {
    let first: &[&[&str]] = &[&["三月评论"], &[], &["", "编号", "评论"], &["", "1", "味道"], &["", "2"]];
    let book = xlsx(&[&[&["说明"], &["内部资料"]], first, &[&["评论"], &["味道"]]]);
    let folder = Folder::new().with("a.xlsx", &book);
    assert_eq!(folder.counts("a.xlsx --column 评论"), counts([("味道", 2)]));
    assert!(folder.pipe(book, "--column 评论").stderr.contains("skipped the sheet \"Sheet1\""));
}

#[test]
fn dates_in_a_workbook_are_iso_dates() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let format = rust_xlsxwriter::Format::new().set_num_format("m/d/yy");
    let sheet = book.add_worksheet().write(0, 0, "日期").unwrap();
    sheet.write_with_format(1, 0, 45413, &format).unwrap().write_with_format(2, 0, 45413.5, &format).unwrap();
    assert_eq!(texts("a.xlsx", book.save_to_buffer().unwrap(), &["日期"]), ["2024-05-01", "2024-05-01 12:00:00"]);
}

#[test]
fn a_column_applies_to_the_tables_among_other_files() {
    let folder =
        Folder::new().with("in/a.csv", "n,t\n1,学校\n").with("in/b.txt", "学校").with("c.txt", "n\tt\n1\t学校");
    assert_eq!(folder.counts("in c.txt --column t"), counts([("学校", 3)]));
    folder.run("in/b.txt in/b.txt --column t").assert_fails(1, "not a table");
}

#[test]
fn a_verbatim_split_reads_a_table_as_lines() {
    let folder = Folder::new().with("a.tsv", "甲\t乙\n甲\t\"丙\"\n");
    assert_eq!(folder.counts("a.tsv --split tab"), counts([("甲", 2), ("乙", 1), ("\"丙\"", 1)]));
}
