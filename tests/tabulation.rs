//! Counts by section: the matrix, a ranking for each section, and listed words in a trend.

mod common;

use calamine::{Data, Reader, Xlsx};
use common::{Folder, counts, story};
use serde_json::json;

const BY_FIRM: &str = "a.csv --column 正文 --by column:公司";

fn reports() -> Folder {
    Folder::new()
        .with("a.csv", "公司,正文\n甲,技术，物流，算法\n=乙,味道\n丙,\n甲,算法，义务教育\n")
        .with("list", "算法\n芯片\n物流\n")
        .with("categories", "技术：算法、芯片\n运营：物流、算法\n")
}

fn matrix(options: &str) -> String {
    reports().run(&format!("matrix {BY_FIRM} --format csv {options}")).output()
}

#[test]
fn listed_words_keep_their_order_and_their_zeros() {
    assert_eq!(
        matrix("--ext list --only-listed"),
        "section,tokens,算法,芯片,物流\n甲,5,2,0,1\n'=乙,1,0,0,0\n丙,0,0,0,0\n"
    );
    assert!(matrix("--top 2").starts_with("section,tokens,算法,义务教育\n甲,5,2,1\n"));
}

#[test]
fn a_category_sums_its_words_and_not_its_label() {
    assert!(matrix("--categories categories").starts_with("section,tokens,技术,运营\n甲,5,2,3\n"));
    let folder = reports().with("bare", "技术：算法\n运营\n");
    folder.run(&format!("matrix {BY_FIRM} --categories bare")).assert_fails(1, "bare:2");
    assert_ne!(folder.run(&format!("matrix {BY_FIRM} --categories categories --format csv -o categories")).status, 0);
}

#[test]
fn a_categorys_words_may_share_a_cell() {
    let folder = Folder::new().with("a", "算法和芯片").with("list", "技术\t算法 芯片\n");
    assert_eq!(folder.run("matrix a --by file --categories list --format csv").output().lines().last(), Some("a,3,2"));
}

#[test]
fn terms_can_count_inside_longer_words() {
    assert!(matrix("--term 教育").contains("甲,5,0\n"));
    assert!(matrix("--term 教育 --anywhere").contains("甲,6,1\n"));
    let folder = Folder::new().with("a", "重视教育，普及義務教育。").with("list", "教育\n义务教育\n");
    assert_eq!(folder.counts("a --ext list --only-listed --anywhere"), counts([("教育", 2), ("义务教育", 1)]));
    assert_eq!(folder.json("trend a --term 教育 --anywhere")["terms"][0]["count"], 2);
    assert_eq!(folder.run("ngrams a --anywhere").status, 2);
}

#[test]
fn a_workbook_holds_numbers_as_numbers_and_text_as_text() {
    let folder = reports();
    folder.run(&format!("matrix {BY_FIRM} --term 算法 -o a.xlsx")).output();
    let mut workbook: Xlsx<_> = calamine::open_workbook(folder.path("a.xlsx")).unwrap();
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
    assert_eq!(sheet.rows().nth(2).unwrap(), [Data::String("=乙".into()), Data::Float(1.0), Data::Float(0.0)]);
}

#[test]
fn top_applies_to_each_section() {
    assert_eq!(reports().run(&format!("{BY_FIRM} --top 1 --format tsv")).output(), "甲\t算法\t2\n=乙\t味道\t1\n");
}

#[test]
fn the_sections_rankings_and_the_matrix_sum_to_the_count() {
    let folder = Folder::new().with("a", story());
    let (whole, mut summed) = (folder.counts("a"), counts([]));
    for row in folder.json("a --by chapter")["terms"].as_array().unwrap() {
        *summed.entry(row["term"].as_str().unwrap().to_owned()).or_default() += row["count"].as_u64().unwrap();
    }
    assert_eq!(summed, whole);
    let matrix = folder.json("matrix a");
    for (at, term) in matrix["columns"].as_array().unwrap().iter().enumerate() {
        let cells = matrix["rows"].as_array().unwrap().iter().map(|row| row["counts"][at].as_u64().unwrap());
        assert_eq!(cells.sum::<u64>(), whole[term.as_str().unwrap()]);
    }
}

#[test]
fn a_trend_follows_every_listed_word_and_can_give_rates() {
    let words: String = (0..30).map(|number| format!("w{number}\n")).collect();
    let folder = reports().with("many", words + "算法\n");
    let trend = folder.json(&format!("trend {BY_FIRM} --ext many --only-listed"));
    assert_eq!((&trend["terms"][0]["counts"], &trend["terms"][30]["counts"]), (&json!([0, 0, 0]), &json!([2, 0, 0])));
    assert!(folder.run(&format!("trend {BY_FIRM} --term 算法 --rates --format csv")).output().contains(",4000"));
}
