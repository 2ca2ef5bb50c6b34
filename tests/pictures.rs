//! Pictures and the report, as far as they can be checked without a browser; `tests/browser` does the rest.

mod common;

use common::{Folder, story};
use resvg::tiny_skia::{Color, Pixmap};
use resvg::usvg::roxmltree::Document;
use zhcount::render::{self, Chart, Cloud, CloudOptions, Size};
use zhcount::{Counter, Inputs, Rows};

const PICTURES: [&str; 7] = [
    "count",
    "count --chart cloud",
    "count --chart cloud --size 800x600",
    "ngrams",
    "trend",
    "trend --by file",
    "network --nodes top",
];

fn filled(colour: Color) -> Vec<u8> {
    let mut image = Pixmap::new(60, 40).unwrap();
    image.fill(colour);
    image.encode_png().unwrap()
}

fn texts_in(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text()).map(str::to_owned).collect()
}

fn terms_in(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    document.descendants().filter_map(|node| node.attribute("data-term")).map(str::to_owned).collect()
}

#[test]
fn a_picture_shows_the_rows_of_its_result_and_is_the_same_every_time() {
    let folder = Folder::new().with("a", story());
    for (command, rows) in PICTURES.into_iter().zip([20, 150, 150, 20, 6, 6, 30]) {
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
    assert_eq!(parts(&novel), "cloud cast places heat-map trends network keywords profile terms");
    assert!(novel.contains("Names were learned") && novel.contains("stop words such as"));
    assert!(!page("private/story.txt reviews.txt --by file").contains("private"), "folders stay on the user's machine");
    assert_eq!(parts(&page("reviews.txt")), "cloud top-words profile terms");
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
fn chapters_that_a_picture_adds_together_are_said_to_be() {
    let text: String = (1..=400).map(|number| format!("第{number}章\n渡口的船来了。\n")).collect();
    let folder = Folder::new().with("a", text);
    let notes = texts_in(&folder.run("trend a --format svg --lang en").output());
    assert!(notes.iter().any(|note| note == "Each column joins up to 2 chapters."), "{notes:?}");
    assert!(folder.run("report a -o - --lang en").output().contains("id=\"section-count\">400<"));
}

#[test]
fn a_trend_gives_each_group_a_row_and_a_label_of_its_own() {
    let shop = |number| format!("河畔家用电器与厨房卫浴用品官方旗舰专卖店铺（第{number}分店）");
    let rows: String = (1..=60).map(|number| format!("{},物流很快\n", shop(number))).collect();
    let folder = Folder::new().with("a.csv", format!("shop,text\n{rows}"));
    let labels = texts_in(&folder.run("trend a.csv --column text --by column:shop --format svg").output());
    for number in 1..=60 {
        assert_eq!(
            labels.iter().filter(|label| label.ends_with(&format!("第{number}分店）"))).count(),
            1,
            "{labels:?}"
        );
    }
}

#[test]
fn a_clouds_options_are_checked_before_any_counting() {
    let black = filled(Color::BLACK);
    // The first chunk claims 100,000 by 100,000 pixels.
    let huge = [&black[..16], &100_000_u32.to_be_bytes().repeat(2), &black[24..]].concat();
    let folder =
        Folder::new().with("white.png", filled(Color::WHITE)).with("cut.png", &black[..60]).with("huge.png", huge);
    let folder = folder.with("text.png", "渡口").with("text.ttf", "渡口").with("cut.jpg", b"\xFF\xD8\xFF\xE0\0");
    for (options, status, cause) in [
        ("--mask white.png", 1, "white.png: the mask is all white or transparent"),
        ("--mask cut.png", 1, "cut.png: the mask is damaged"),
        ("--mask cut.jpg", 1, "cut.jpg: the mask is damaged"),
        ("--mask huge.png", 1, "huge.png: the mask is 100000x100000"),
        ("--mask text.png", 1, "text.png: a mask is a PNG or JPEG picture"),
        ("--mask none.png", 1, "none.png"),
        ("--font text.ttf", 1, "text.ttf: this is no TrueType or OpenType font"),
        ("--font Nonesuch", 2, "no installed font is named"),
        ("--size 1920", 2, "such as 1920x1080"),
        ("--size 9000x9000", 2, "from 100 to 8000"),
        ("--palette red,\"/><script>", 2, "is no palette or colour"),
        ("--background nonesuch", 2, "is no background"),
    ] {
        folder.run(&format!("count missing.txt --chart cloud -o a.svg {options}")).assert_fails(status, cause);
    }
    folder.run("count missing.txt -o a.svg --size 800x600").assert_fails(2, "add --chart cloud");
}

#[test]
fn a_mask_is_never_replaced() {
    let mask = filled(Color::BLACK);
    let folder = Folder::new().with("a", story()).with("a.tsv", "渡口\t2\n").with("mask.png", &mask);
    for command in [
        "count a -o mask.png",
        "count a -o a.svg --save-learned mask.png",
        "names a -o a.svg --save mask.png",
        "discover a -o ./mask.png",
        "ngrams a -o mask.png",
        "reduce a.tsv -o mask.png",
    ] {
        folder.run(&format!("{command} --chart cloud --mask mask.png")).assert_fails(2, "is read by this run");
    }
    assert_eq!(std::fs::read(folder.path("mask.png")).unwrap(), mask);
}

#[test]
fn a_mask_with_no_room_says_so() {
    let mut speck = Pixmap::new(2000, 2000).unwrap();
    speck.data_mut()[3] = u8::MAX;
    let folder = Folder::new().with("a", story()).with("speck.png", speck.encode_png().unwrap());
    folder.run("count a --chart cloud --mask speck.png -o a.svg").assert_fails(2, "room for only 0 of the 300 words");
}

#[test]
fn the_library_draws_the_commands_clouds() {
    let ranking = Counter::default().count(Inputs::text(story()), &Rows::top(150)).unwrap();
    let plain = Cloud::new(&CloudOptions::default()).unwrap().svg(&ranking.terms).unwrap();
    assert_eq!(plain, render::ranking_svg(&ranking.terms, Chart::Cloud));

    let size = Some(Size { width: 800, height: 600 });
    let cloud = Cloud::new(&CloudOptions { size, palette: Some("warm".into()), ..CloudOptions::default() }).unwrap();
    let run = Folder::new().with("a", story()).run("count a --chart cloud --size 800x600 --palette warm --format svg");
    assert_eq!(cloud.svg(&ranking.terms).unwrap(), run.output());
    assert!(
        Cloud::new(&CloudOptions { size: Some(Size { width: 0, height: 600 }), ..CloudOptions::default() }).is_err()
    );
}
