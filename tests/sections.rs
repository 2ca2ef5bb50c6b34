//! Chapters are found as people write them, and the sections always add up.

mod common;

use common::{Folder, story};
use serde_json::{Value, json};

const PROSE: &str = "渡口的船来了，人们上岸。";

fn titles(trend: &Value) -> Vec<&str> {
    trend["sections"].as_array().unwrap().iter().map(|section| section["title"].as_str().unwrap()).collect()
}

/// Follows 渡口, and checks that nothing is lost or counted twice.
#[track_caller]
fn trend(folder: &Folder, inputs: &str, options: &str) -> Value {
    let trend = folder.json(&format!("trend {inputs} --term 渡口 {options}"));
    let tokens: u64 = trend["sections"].as_array().unwrap().iter().map(|it| it["tokens"].as_u64().unwrap()).sum();
    assert_eq!(tokens, folder.json(&format!("count {inputs}"))["totals"]["tokens"]);
    trend
}

/// A book with a paragraph under each heading.
fn book(headings: &[&str]) -> String {
    headings.iter().map(|heading| format!("{heading}\n\n{}\n", PROSE.repeat(20))).collect()
}

#[track_caller]
fn assert_chapters(text: &str, expected: &[&str]) {
    assert_eq!(titles(&trend(&Folder::new().with("a.txt", text), "a.txt", "")), expected);
}

#[test]
fn each_style_of_heading_is_found() {
    let styles: [&[&str]; 19] = [
        &["1河边", "2旧信", "3远行", "12尾声", "4归来"],
        &["第一回 起风", "二回 落雨", "三回 涨水"],
        &["第一讲 起风", "第二讲 落雨", "第三讲"],
        &["第一封信", "第二封信", "第三封信"],
        &["第一部分第1节 起风", "第一部分第2节 落雨", "第二部分第3节 涨水"],
        &["上卷", "下卷"],
        &["第一回 起风", "第二回：落雨，涨水", "第三回"],
        &["第1章 起风", "第 2 章", "第３章 落雨"],
        &["第九十九回", "第一○○回", "第一百零一回"],
        &["第一章起风", "第二章落雨"],
        &["第一節 起風", "第二節 落雨"],
        &["第一卷", "第二卷"],
        &["卷一", "卷二 落雨"],
        &["楔子", "第一章", "第二章", "尾 声"],
        &["序", "一", "二", "三"],
        &["1", "2", "3"],
        &["一、起风", "二、落雨", "三、涨水"],
        &["正文 第一章 起风", "正文 第二章 落雨"],
        &["Chapter 1", "CHAPTER 2: Rain"],
    ];
    for headings in styles {
        assert_chapters(&book(headings), headings);
    }
}

#[test]
fn markdown_is_divided_at_the_level_that_has_the_chapters() {
    assert_chapters(&format!("# 书名\n{}", book(&["## 起风", "### 早晨", "## 落雨"])), &["起风", "落雨"]);
    let parts = format!("# 上部\n{}# 下部\n{}", book(&["## 第一章", "## 第二章"]), book(&["## 第三章"]));
    assert_chapters(&parts, &["第一章", "第二章", "第三章"]);
}

#[test]
fn a_comment_in_markdown_code_is_no_heading() {
    let folder = Folder::new().with("a.md", book(&["## 起风", "```\n# 一条\nls\n# 又一条\n```", "## 落雨"]));
    assert_eq!(titles(&trend(&folder, "a.md", "")), ["起风", "落雨"]);
}

#[test]
fn a_contents_list_is_no_run_of_chapters() {
    let headings = ["第一回 起风", "第二回 落雨", "第三回 涨水"];
    let (contents, text) = (headings.join("\n\n"), book(&headings));
    assert_chapters(&format!("书名\n目录\n{contents}\n{text}"), &headings);
    assert_chapters(&format!("{text}{contents}\n"), &headings);
    assert_chapters(&format!("{contents}\n写在前面的话。\n{text}"), &headings);
    assert_chapters(&format!("{}\n（4）\n{text}", headings.join("\n甲乙著\n")), &headings);
}

#[test]
fn a_contents_entry_counts_with_its_chapter() {
    let text = "第一回 风\n第二回 雨\n第三回 渡口\n第一回 风\n起风\n第二回 雨\n落雨\n第三回 渡口\n渡口\n";
    assert_eq!(trend(&Folder::new().with("a.txt", text), "a.txt", "")["terms"][0]["counts"], json!([0, 0, 3]));
}

#[test]
fn prose_and_lists_start_no_chapter() {
    let strays = ["第一章", "第一回见他是在春天", "一、带伞\n二、带米\n三、带钱", "第二章", "第二章完", "第三章"];
    assert_chapters(&book(&strays), &["第一章", "第二章", "第三章"]);
    assert_chapters(
        &book(&["第一章讲起风", "第二章讲落雨", "第一章", "第二章"]),
        &["front matter", "第一章", "第二章"],
    );
    assert_chapters(&book(&["第一回", "第二回见他是在秋天", "第二回"]), &["第一回", "第二回"]);
    let list = format!("{0}1. 带伞\n{PROSE}\n2. 带米\n{PROSE}\n3. 带钱\n{0}", book(&[""]));
    assert_eq!(trend(&Folder::new().with("a.txt", list), "a.txt", "")["by"], "10");
}

#[test]
fn numbers_may_start_again_in_each_volume() {
    let text = format!("第一卷\n{0}第二卷\n{0}", book(&["第一章", "第二章"]));
    assert_chapters(&text, &["第一卷 第一章", "第一卷 第二章", "第二卷 第一章", "第二卷 第二章"]);
    let marked = format!("# 春\n{0}# 秋\n{0}", book(&["## 第一章", "## 第二章"]));
    assert_chapters(&marked, &["春 第一章", "春 第二章", "秋 第一章", "秋 第二章"]);
    let prefixed = ["第一节", "第二节", "第二卷 落雨 第一节", "第二卷 落雨 第二节"];
    assert_chapters(&book(&prefixed), &prefixed);
    let csv =
        Folder::new().with("a.txt", book(&["第一章", "第二章"]).repeat(2)).run("trend a.txt --format csv").output();
    assert!(csv.starts_with("term,count,first,last,range,dp,第一章,第二章,第一章 (2),第二章 (2)\n"), "{csv}");
}

#[test]
fn a_heading_may_run_on_into_its_text() {
    let text: String = ["一", "二", "三"].map(|number| format!("第{number}回 {}\n", PROSE.repeat(20))).concat();
    assert_eq!(trend(&Folder::new().with("a.txt", text), "a.txt", "")["terms"][0]["counts"], json!([20, 20, 20]));
}

#[test]
fn only_a_long_text_before_the_first_chapter_is_a_section() {
    let chapters = book(&["第一章", "第二章"]);
    assert_chapters(&format!("书名\n作者\n{chapters}"), &["第一章", "第二章"]);
    assert_chapters(&format!("{}\n{chapters}", PROSE.repeat(30)), &["front matter", "第一章", "第二章"]);
    assert_eq!(titles(&trend(&Folder::new().with("a.txt", story()), "a.txt", "")).len(), 8);
}

#[test]
fn without_chapters_it_falls_back_to_files_and_then_parts() {
    let folder = Folder::new()
        .with("a.txt", "渡口，".repeat(20))
        .with("b.txt", PROSE)
        .with("c.txt", book(&["第一章", "第二章"]));
    assert_eq!(titles(&trend(&folder, "a.txt b.txt", "")), ["a.txt", "b.txt"]);
    assert_eq!(titles(&trend(&folder, "b.txt c.txt", "")), ["b.txt", "第一章", "第二章"]);
    assert_eq!(titles(&trend(&folder, "b.txt c.txt", "--by file")), ["b.txt", "c.txt"]);
    assert_eq!(titles(&trend(&folder, "a.txt", "")).len(), 10);
    assert!(folder.run("trend a.txt").stderr.contains("found no chapters"));
    let halves = trend(&folder, "a.txt", "--by 2");
    assert_eq!(halves["terms"][0]["counts"], json!([11, 9]), "one line is divided too, and its end has a length");
}

#[test]
fn a_pattern_replaces_the_rules() {
    let folder = Folder::new().with("a.txt", book(&["【春】", "第一章", "【夏】", "第二章"]));
    assert_eq!(titles(&trend(&folder, "a.txt", "--chapter-pattern ^【.】$")), ["【春】", "【夏】"]);
    folder.run("trend a.txt --chapter-pattern (").assert_fails(2, "not a regular expression");
    folder.run("trend a.txt --chapter-pattern 秋").assert_fails(2, "finds no chapter");
    folder.run("trend a.txt --by 0").assert_fails(2, "cannot divide by 0");
}

#[test]
fn rows_are_grouped_by_a_column_or_by_its_dates() {
    let rows =
        "date,shop,text\n2024/10/2 8:30,西店,渡口\n2024-09-30,东店,渡口，渡口\n,西店,船\n2024年10月15日,东店,渡口\n";
    let folder = Folder::new().with("a.csv", rows);
    let by = |by: &str| trend(&folder, "a.csv --column text", &format!("--by {by}"));
    assert_eq!(titles(&by("column:shop")), ["西店", "东店"]);
    assert_eq!(by("column:shop")["terms"][0]["counts"], json!([1, 3]));
    assert_eq!(titles(&by("month:date")), ["2024-09", "2024-10", "(blank)"]);
    assert_eq!(by("month:date")["terms"][0]["counts"], json!([2, 2, 0]));
    assert_eq!(titles(&by("year:date")), ["2024", "(blank)"]);
    assert_eq!(titles(&by("day:date"))[..2], ["2024-09-30", "2024-10-02"]);
    folder.run("trend a.csv --column text --by month:shop").assert_fails(1, "a.csv:2: \"西店\" is not a date");
}

#[test]
fn instalments_and_a_chapter_s_own_preface_start_no_section() {
    let headings = ["《书》第一章(1)", "《书》第一章(2)", "结语", "《书》第二章(1)", "《书》第二章(2)", "后记"];
    assert_chapters(&book(&headings), &["《书》第一章(1)", "《书》第二章(1)", "后记"]);
}

#[test]
fn a_contents_list_may_name_sections_under_its_chapters() {
    let entry = |heading: &str| format!("{heading}\n{}", "河边的一节\n".repeat(30));
    let chapter = |heading: &str| format!("{heading}\n{}", format!("{PROSE}\n").repeat(300));
    let headings = ["第一章", "第二章", "第三章"];
    let text = headings.map(entry).concat() + &headings.map(chapter).concat();
    assert_chapters(&text, &headings);
}

#[test]
fn a_split_that_is_plainly_wrong_falls_back_to_parts() {
    let text = book(&["第一章 起风", "第二章 落雨", "第三章 涨水"]) + &format!("{PROSE}\n").repeat(2000);
    let folder = Folder::new().with("a.txt", text);
    assert_eq!(trend(&folder, "a.txt", "")["by"], "10");
    assert_eq!(titles(&trend(&folder, "a.txt", "--chapter-pattern ^第.章")).len(), 3);
}

#[test]
fn an_empty_file_is_a_section() {
    let folder =
        Folder::new().with("in/a.txt", "").with("in/b.txt", PROSE).with("in/c.csv", "").with("in/d.txt", PROSE);
    assert_eq!(trend(&folder, "in", "--by file")["terms"][0]["counts"], json!([0, 1, 0, 1]));
}

#[test]
fn what_people_say_of_a_film_s_parts_starts_no_chapter() {
    let comments = ["第一部最好看", PROSE, "第二部也不错", PROSE, "第三部一般", PROSE];
    let lyrics = comments.map(|comment| format!("[00:01.00]{comment}\n")).concat();
    let folder = Folder::new().with("a.csv", format!("评论\n{}", comments.join("\n"))).with("a.lrc", lyrics);
    for name in ["a.csv", "a.lrc"] {
        assert_eq!(trend(&folder, name, "")["by"], "10", "{name}");
    }
}

#[test]
fn a_report_s_long_last_chapter_is_not_given_up_for_its_numbered_points() {
    let points =
        |count: usize| (1..=count).map(|point| format!("（{point}）要点\n{}\n", PROSE.repeat(30))).collect::<String>();
    let headings = ["第一节 概要", "第二节 经营", "第三节 治理", "第四节 股东", "第五节 财务"];
    let text = headings.map(|heading| format!("{heading}\n{}", points(5))).concat() + &points(9).repeat(5);
    assert_chapters(&text, &headings);
}
