use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Workbook};
use serde_json::json;

use crate::common::{Folder, counts};
use crate::fixtures::{assert_refused, texts, xlsx, zip};

/// The first column's second and third rows are merged.
const ROWS: [[&str; 2]; 4] = [["店铺", "评论"], ["东", "物流"], ["", "物流"], ["西", "物流"]];

fn cells() -> impl Iterator<Item = (u16, u16, &'static str)> {
    let all = (0..).zip(ROWS).flat_map(|(row, cells)| (0..).zip(cells).map(move |(column, text)| (row, column, text)));
    all.filter(|(.., text)| !text.is_empty())
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn merged_xlsx() -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().merge_range(1, 0, 2, 0, "", &Format::new()).unwrap();
    for (row, column, text) in cells() {
        sheet.write(row.into(), column, text).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

fn compound(stream: &str, contents: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(stream).unwrap().write_all(contents).unwrap();
    file.into_inner().into_inner()
}

fn xls(cells: impl Iterator<Item = (u16, u16, &'static str)>) -> Vec<u8> {
    let words = |words: &[u16]| -> Vec<u8> { words.iter().flat_map(|word| word.to_le_bytes()).collect() };
    let record = |kind: u16, data: &[u8]| [&words(&[kind, data.len() as u16]), data].concat();
    let begin = |part: u16| record(0x809, &words(&[0x600, part, 0, 0, 0, 0, 0, 0]));
    let globals = |offset: u16| {
        let sheet = record(0x85, &[&words(&[offset, 0, 0])[..], b"\x01\0S"].concat());
        [begin(5), record(0x42, &words(&[1200])), sheet, record(0xA, &[])].concat()
    };
    let mut stream = [globals(globals(0).len() as u16), begin(0x10)].concat();
    for (row, column, text) in cells {
        let label = [words(&[row, column, 0, text.chars().count() as u16]), vec![1], utf16(text)].concat();
        stream.extend(record(0x204, &label));
    }
    stream.extend([record(0xE5, &words(&[1, 1, 2, 0, 0])), record(0xA, &[])].concat());
    compound("Workbook", &stream)
}

fn xlsb() -> Vec<u8> {
    let words = |words: &[u32]| -> Vec<u8> { words.iter().flat_map(|word| word.to_le_bytes()).collect() };
    let text = |text: &str| [words(&[text.chars().count() as u32]), utf16(text)].concat();
    let record = |kind: u16, data: &[u8]| {
        let kind = if kind < 0x80 { vec![kind as u8] } else { vec![kind as u8 | 0x80, (kind >> 7) as u8] };
        [&kind[..], &[data.len() as u8], data].concat()
    };
    let listed = record(0x9C, &[words(&[0, 1]), text("rId1"), text("S")].concat());
    let book = [listed, record(0x90, &[]), record(0x84, &[])].concat();
    let mut sheet = [record(0x81, &[]), record(0x94, &words(&[0, 3, 0, 1])), record(0x91, &[])].concat();
    for (row, column, value) in cells() {
        sheet.extend(record(0, &words(&[row.into(), 0, 0, 0, 0])));
        sheet.extend(record(6, &[words(&[column.into(), 0]), text(value)].concat()));
    }
    let merges = [record(0xB1, &words(&[1])), record(0xB0, &words(&[1, 2, 0, 0])), record(0xB2, &[])].concat();
    sheet.extend([record(0x92, &[]), merges, record(0x82, &[])].concat());
    let links = br#"<Relationships><Relationship Id="rId1" Target="worksheets/s.bin"
        Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>"#;
    zip(&[("xl/workbook.bin", &book), ("xl/_rels/workbook.bin.rels", links), ("xl/worksheets/s.bin", &sheet)])
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="S">{rows}</table:table></office:document-content>"#
    );
    zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content.as_bytes()),
    ])
}

fn ods_cell(text: &str, attributes: &str) -> String {
    format!(r#"<table:table-cell office:value-type="string" {attributes}><text:p>{text}</text:p></table:table-cell>"#)
}

fn merged_ods() -> Vec<u8> {
    let cell = |text| match text {
        "" => "<table:covered-table-cell/>".to_owned(),
        "东" => ods_cell(text, r#"table:number-rows-spanned="2""#),
        _ => ods_cell(text, ""),
    };
    ods(&ROWS.map(|row| format!("<table:table-row>{}</table:table-row>", row.map(cell).concat())).concat())
}

#[test]
fn every_kind_of_workbook_is_read_and_merged_cells_keep_their_group() {
    for (name, bytes) in
        [("a.xlsx", merged_xlsx()), ("a.xls", xls(cells())), ("a.xlsb", xlsb()), ("a.ods", merged_ods())]
    {
        assert_eq!(texts("-", &bytes, &["店铺"]), ["东", "西"], "a merged text counts once in {name}");
        let folder = Folder::new().with(name, bytes);
        let trend = folder.json(&format!("trend {name} --column 评论 --by column:店铺"));
        assert_eq!(trend["terms"][0]["counts"], json!([2, 1]), "{name}");
        assert_eq!(folder.counts(&format!("{name} --column 评论 --where 店铺=东")), counts([("物流", 2)]), "{name}");
    }
}

#[test]
fn a_workbook_that_is_held_whole_is_bounded() {
    let row = ods_cell("好", r#"table:number-columns-repeated="16000""#);
    let repeated = ods(&format!(r#"<table:table-row table:number-rows-repeated="6000">{row}</table:table-row>"#));
    assert_refused("a.ods", repeated, &[], &["limit of 20000000 cells"]);
    assert_refused("a.xls", xls([(0, 0, "甲"), (65_000, 400, "乙")].into_iter()), &[], &["limit of 20000000 cells"]);
}

#[test]
fn what_only_looks_like_a_workbook_is_read_or_named() {
    assert_eq!(texts("a.xls", "编号\t评论\n1\t物流\n", &["评论"]), ["物流"]);
    assert_refused("a.xls", "<html><table><td>评论", &["评论"], &["web page", ".xlsx"]);
    assert_refused("a.xlsx", compound("EncryptedPackage", b"a"), &[], &["password"]);
    let whole = xls(cells());
    assert_refused("a.xls", &whole[..whole.len() / 2], &[], &["truncated"]);
}

#[test]
fn a_formula_without_a_value_is_reported_if_its_column_is_read() {
    let sheet = r#"<worksheet><sheetData>
        <row><c t="inlineStr"><is><t>甲</t></is></c><c t="inlineStr"><is><t>乙</t></is></c></row>
        <row><c t="inlineStr"><is><t>物流</t></is></c><c><f>A2</f><v></v></c></row></sheetData></worksheet>"#;
    let mut template = ::zip::ZipArchive::new(Cursor::new(xlsx(&[&[]]))).unwrap();
    let mut part = |name: &'static str| (name, std::io::read_to_string(template.by_name(name).unwrap()).unwrap());
    let kept = ["_rels/.rels", "xl/workbook.xml", "xl/_rels/workbook.xml.rels"].map(&mut part);
    let mut parts: Vec<_> = kept.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
    parts.push(("xl/worksheets/sheet1.xml", sheet.as_bytes()));
    let folder = Folder::new().with("a.xlsx", zip(&parts));
    assert!(folder.run("a.xlsx --column 乙").stderr.contains("1 formula(s)"));
    assert_eq!(folder.run("a.xlsx --column 甲").stderr, "");
}

#[test]
fn lists_may_be_kept_in_a_workbook() {
    let folder = Folder::new()
        .with("a.txt", "云长和关公在鸦背滩")
        .with("ext.xlsx", xlsx(&[&[&["鸦背滩", "5"]]]))
        .with("alias.xlsx", xlsx(&[&[&[], &["关羽", "云长", "", "关公"]]]))
        .with("stop.xls", xls([(0, 0, "和"), (3, 0, "在")].into_iter()));
    let found = folder.counts("a.txt --ext ext.xlsx --alias alias.xlsx --stop stop.xls");
    assert_eq!(found, counts([("关羽", 2), ("鸦背滩", 1)]));
}

#[test]
fn reduce_reads_back_the_tables_that_count_writes_and_draws_them() {
    let folder = Folder::new().with("a.txt", "=1+1 =1+1 007 a,\"b term count");
    let expected = folder.counts("a.txt --split whitespace");
    for name in ["out.csv", "out.xlsx", "out.csv.gz"] {
        folder.run(&format!("a.txt --split whitespace -o {name}")).output();
        assert_eq!(folder.counts(&format!("reduce {name}")), expected, "{name}");
    }
    let folder =
        folder.with("edited.csv", "count;note;term\n\"1,200\";;葡萄\n;;\n3;;葡萄\n").with("more.tsv", "葡萄\t4\n");
    assert_eq!(folder.counts("reduce edited.csv more.tsv"), counts([("葡萄", 1207)]));
    folder.run("reduce edited.csv --chart cloud -o cloud.svg").output();
    assert!(folder.read("cloud.svg").contains("葡萄"));
    folder.with("bad.csv", "term,count\n葡萄,1\n苹果,很多\n").run("reduce bad.csv").assert_fails(1, "bad.csv:3:");
}
