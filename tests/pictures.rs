//! Pictures and the report, as far as they can be checked without a browser; `tests/browser` does the rest.

mod common;

use common::{Folder, story};
use resvg::usvg::roxmltree::Document;

const PICTURES: [&str; 5] = ["count", "count --chart cloud", "ngrams", "trend", "network --nodes top"];

fn terms_in(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    document.descendants().filter_map(|node| node.attribute("data-term")).map(str::to_owned).collect()
}

#[test]
fn a_picture_shows_the_rows_of_its_result_and_is_the_same_every_time() {
    let folder = Folder::new().with("a", story());
    for (command, rows) in PICTURES.into_iter().zip([20, 150, 20, 6, 30]) {
        folder.run(&format!("{command} a -o a.svg --threads 1")).output();
        assert_eq!(terms_in(&folder.read("a.svg")).len(), rows, "{command}");
        assert_eq!(folder.read("a.svg"), folder.run(&format!("{command} a --format svg --threads 3")).output());
    }
    let top = &folder.json("count a --top 1")["terms"][0];
    let tip = format!("<title>{}: {}</title>", top["term"].as_str().unwrap(), top["count"]);
    assert!(folder.run("count a --format svg").output().contains(&tip));
}

#[test]
fn any_text_makes_a_well_formed_picture() {
    let (markup, long) = ("</text><img/src=\"x\">&", "长".repeat(300));
    let folder = Folder::new().with("odd", format!("{markup} a\u{1}b {long}")).with("one", "x").with("empty", "");
    for command in PICTURES {
        let draw = |file: &str| folder.run(&format!("{command} {file} --split whitespace --format svg")).output();
        assert!(terms_in(&draw("odd")).iter().any(|term| term.contains(markup)), "{command}");
        for svg in [draw("one"), draw("empty")] {
            assert!(terms_in(&svg).len() <= 1 && !svg.contains("NaN") && !svg.contains("inf"), "{command}: {svg}");
        }
    }
}

#[test]
fn a_png_is_refused_if_no_font_has_a_character() {
    let folder = Folder::new().with("a", "\u{10FFFD}");
    folder.run("count a --split tab -o a.png").assert_fails(1, "no installed font has");
    assert!(!folder.path("a.png").exists());
}

#[test]
fn a_format_that_a_command_lacks_is_a_wrong_call() {
    let folder = Folder::new().with("a", "渡口");
    folder.run("kwic a -t 渡口 -o a.svg").assert_fails(2, "does not write svg");
    folder.run("count a -o a.graphml").assert_fails(2, "network does");
    folder.run("count a --chart cloud").assert_fails(2, "add -o FILE.svg");
    folder.run("report a -o a.csv").assert_fails(2, "a report is a web page");
    folder.run("report a -o a").assert_fails(2, "is read by this run");
}

#[test]
fn a_report_has_the_parts_that_its_text_can_fill() {
    let reviews = "物流很快，包装完好。\n价格实惠，质量不错。\n".repeat(50);
    let folder = Folder::new().with("private/story.txt", story()).with("reviews.txt", reviews).with("empty.txt", "");
    let page = |file: &str| folder.run(&format!("report {file} -o - --lang en")).output();
    let parts = |page: &str| {
        page.split("<section id=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect::<Vec<_>>().join(" ")
    };
    let novel = page("private/story.txt");
    assert_eq!(parts(&novel), "cloud cast heat-map trends network keywords terms");
    assert!(novel.contains("Names were learned") && novel.contains("stop words such as"));
    assert!(!page("private/story.txt reviews.txt --by file").contains("private"), "folders stay on the user's machine");
    assert_eq!(parts(&page("reviews.txt")), "cloud top-words terms");
    assert_eq!(parts(&page("empty.txt")), "");
}

#[test]
fn labels_follow_the_locale_unless_a_language_is_named() {
    let folder = Folder::new().with("a", "渡口");
    for (locale, options, label) in
        [("zh_CN.UTF-8", "", "词云"), ("C", "", "Word cloud"), ("zh_TW", "--lang=en", "Word cloud")]
    {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_zhcount"));
        command
            .env("LC_ALL", locale)
            .args(["report", "-o", "-"])
            .arg(folder.path("a"))
            .args(options.split_whitespace());
        assert!(String::from_utf8(command.output().unwrap().stdout).unwrap().contains(&format!("<h2>{label}</h2>")));
    }
}

#[test]
fn very_many_chapters_are_pooled() {
    let text: String = (1..=400).map(|number| format!("第{number}章\n渡口的船来了。\n")).collect();
    let page = Folder::new().with("a", text).run("report a -o - --lang en").output();
    assert!(
        page.contains("id=\"section-count\">400<") && page.contains("in runs of 3") && page.contains("第1章 – 第3章")
    );
}
