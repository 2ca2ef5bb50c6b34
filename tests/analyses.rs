//! Each statistic against an example worked out from its formula, and each command against `count`.

mod common;

use common::{Folder, counts, story};
use serde_json::{Value, json};
use zhcount::analysis::collocates::CollocateOptions;
use zhcount::analysis::keywords::KeywordOptions;
use zhcount::analysis::kwic::KwicOptions;
use zhcount::analysis::network::NetworkOptions;
use zhcount::analysis::ngrams::NgramOptions;
use zhcount::analysis::report::ReportOptions;
use zhcount::analysis::trend::TrendOptions;
use zhcount::{Counter, Inputs};

fn row<'a>(result: &'a Value, term: &str) -> &'a Value {
    result["terms"].as_array().unwrap().iter().find(|row| row["term"] == term).unwrap_or(&Value::Null)
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() < 1e-4, "{value} is not {expected}");
}

/// `hits` times x, in a line of `tokens` words.
fn line(hits: usize, tokens: usize) -> String {
    "x ".repeat(hits) + &"y ".repeat(tokens - hits)
}

#[test]
fn trend_gives_rates_range_and_gries_dp() {
    // The parts are 10%, 40% and 50% of the text and have 0%, 75% and 25% of x: DP = (0.1 + 0.35 + 0.25) / 2.
    let folder = Folder::new().with("a", line(0, 10)).with("b", line(3, 40)).with("c", line(1, 50));
    let trend = folder.json("trend a b c --term x --term z");
    let x = row(&trend, "x");
    assert_near(&x["dp"], 0.35);
    assert_eq!([&x["counts"], &x["rates"]], [&json!([0, 3, 1]), &json!([0.0, 750.0, 200.0])]);
    assert_eq!(json!([x["first"], x["last"], x["range"]]), json!(["b", "c", 2]));
    assert_eq!(json!([row(&trend, "z")["count"], row(&trend, "z")["dp"]]), json!([0, null]));
    assert!(folder.run("trend a b c --term x").output().contains("·█▃"));
    assert_eq!(column(&folder.json("trend a b c")["terms"], "term"), json!(["y", "x"]));
}

#[test]
fn collocates_give_log_dice_and_mi() {
    // 16 tokens. tea occurs 4 times and green 3, twice beside it: logDice = 14 + log2(4/7), MI = log2(2·16/12).
    let folder = Folder::new().with("a", "green tea hot\ntea, green leaf\ngreen. tea cup\ntea the pot\nq q q q\n");
    let found = folder.json("collocates a --term tea --window 1");
    let green = row(&found, "green");
    assert_eq!(json!([green["count"], green["left"], green["right"], green["frequency"]]), json!([2, 1, 1, 3]));
    assert_near(&green["log_dice"], 13.1926);
    assert_near(&green["mi"], 1.4150);
    assert_eq!(found["terms"][0]["term"], "green");
    assert_eq!(folder.json("collocates a --term tea --window 1 --rank-by mi")["terms"][0]["term"], "cup");
    let stopped = folder.counts("collocates a --term tea --window 1 --stop-common");
    assert_eq!(stopped, counts([("green", 2), ("hot", 1), ("cup", 1)]), "a stop word brings pot no nearer");
}

#[test]
fn keywords_give_tf_idf() {
    let folder = Folder::new().with("a", "boat boat river town\n\n").with("b", "river town\n").with("c", "hill town\n");
    // Of 8 tokens in 3 paragraphs, boat has 2 in 1: 2/8 · ln 3. river has 2 in 2: 2/8 · ln 1.5.
    let whole = folder.json("keywords a b c --rank-by tf_idf");
    assert_eq!(column(&whole["terms"], "term"), json!(["boat", "hill", "river", "town"]));
    assert_near(&row(&whole, "boat")["tf_idf"], 0.27465);
    assert_near(&row(&whole, "river")["tf_idf"], 0.10137);
    assert_near(&row(&whole, "town")["tf_idf"], 0.0);
    // Within a, boat has 2 of 4: 2/4 · ln 3.
    let each = folder.json("keywords a b c --by file --top 1 --rank-by tf_idf");
    assert_eq!(column(&each["terms"], "term"), json!(["boat", "river", "hill"]));
    assert_eq!(column(&each["terms"], "section"), json!(["a", "b", "c"]));
    assert_near(&each["terms"][0]["tf_idf"], 0.54931);
}

#[test]
fn keywords_set_a_section_against_the_rest() {
    let folder = Folder::new().with("a", line(30, 1000)).with("b", line(10, 2000));
    // Expected are 40/3 and 80/3: 2 · (30 · ln 2.25 + 10 · ln 0.375). Every section has x, so its TF-IDF is 0.
    let best = &folder.json("keywords a b --by file --keep-common")["terms"][0];
    assert_eq!((&best["term"], &best["section"]), (&json!("x"), &json!("a")));
    assert_near(&best["log_likelihood"], 29.03923);
    assert_near(&best["tf_idf"], 0.0);
}

#[test]
fn keywords_set_a_text_against_general_chinese() {
    let folder = Folder::new().with("a", "中国，中国，中国，蝈蝈，蝈蝈");
    assert_eq!(column(&folder.json("keywords a")["terms"], "term"), json!(["蝈蝈", "中国"]));
}

#[test]
fn compare_gives_log_likelihood_and_log_ratio_both_ways() {
    let folder = Folder::new().with("a", line(20, 100)).with("b", line(10, 196) + "z z z z").with("empty", "。");
    let compared = folder.json("compare a --against b");
    // x is expected 10 and 20 times: G² = 2 (20 ln 2 + 10 ln 0.5). Its rates are 20% and 5%.
    assert_near(&row(&compared, "x")["log_likelihood"], 13.8629);
    assert_near(&row(&compared, "x")["log_ratio"], 2.0);
    // z is expected 8/3 times in b: G² = 2 · 4 ln 1.5. Its ratio is (0.5/100) / (4/200).
    assert_near(&row(&compared, "z")["log_likelihood"], 3.2437);
    assert_near(&row(&compared, "z")["log_ratio"], -2.0);
    assert_eq!(column(&compared["terms"], "direction"), json!(["more", "less", "less"]));
    assert_eq!(column(&folder.json("compare b --against a --top 1")["terms"], "term"), json!(["z", "x"]));
    folder.run("compare a --against empty").assert_fails(1, "empty: has no terms");
    folder.run("compare --against -").assert_fails(2, "only one of the two");
    let folder = folder.with("b.csv", "x");
    folder.run("compare a --against b.csv -o b.csv").assert_fails(2, "is read by this run");
}

#[test]
fn sections_of_one_text_compare_as_separate_files_do() {
    let story = story();
    let (start, end) = story.split_at(story.find("第五章").unwrap());
    let folder = Folder::new().with("story", &story).with("start", start).with("end", end);
    let expected = folder.json("compare start --against end")["terms"].take();
    assert_eq!(folder.json("compare story --sections 1-4")["terms"], expected);
    assert_eq!(folder.json("compare story --sections 1-4 --against-sections 5-")["terms"], expected);
    folder.run("compare story --sections 1-9").assert_fails(2, "a text that has 8");
    folder.run("compare story --sections 1-8").assert_fails(2, "nothing to compare");
    folder.run("compare story --sections 4-1").assert_fails(2, "no range");
}

#[test]
fn a_difference_of_script_is_no_difference_of_words() {
    let folder = Folder::new().with("a", "學生們讀書。").with("b", "学生们读书。");
    let compared = folder.json("compare a --against b");
    assert_eq!(column(&compared["terms"], "count"), column(&compared["terms"], "against_count"));
}

#[test]
fn ngrams_stop_at_punctuation_stop_words_and_line_ends() {
    let folder =
        Folder::new().with("a", "河水上涨，河水的颜色 渡口\n河水上涨\nmachine learning, fast").with("stop", "的");
    assert_eq!(folder.counts("ngrams a --stop stop"), counts([("河水 上涨", 2), ("machine learning", 1)]));
    assert_eq!(folder.counts("ngrams a -n 3"), counts([("河水 的 颜色", 1)]));
    let folder = folder.with("b", "河水涨，河水");
    assert_eq!(folder.counts("ngrams b --split chars"), counts([("河水", 2), ("水涨", 1)]));
    folder.run("ngrams a -n 0").assert_fails(2, "from 1 to 8");
    let folder = folder.with("story", story());
    assert_eq!(folder.json("ngrams story -n 1")["terms"], folder.json("count story")["terms"]);
}

#[test]
fn kwic_shows_every_form_as_written() {
    let folder =
        Folder::new().with("a", "第一回\n却说劉備回营。\n第二回\n　　玄德大喜，问刘备。\n").with("alias", "刘备 玄德");
    let found = folder.json("kwic a --term 玄德 --alias alias --width 3");
    let hit = json!({
        "term": "刘备", "source": "a", "section": "第一回", "line": 2, "left": "却说", "match": "劉備", "right": "回营。"
    });
    assert_eq!(found["hits"][0], hit);
    assert_eq!(column(&found["hits"], "left"), json!(["却说", "", "喜，问"]));
    let sorted =
        |side| column(&folder.json(&format!("kwic a --term 刘备 --alias alias --sort {side}"))["hits"], "match");
    assert_eq!(sorted("left"), json!(["玄德", "劉備", "刘备"]));
    assert_eq!(sorted("right"), json!(["刘备", "劉備", "玄德"]));

    let table = folder.run("kwic a --term 刘备 --alias alias").output();
    let indent = |line: &str| {
        let at = ["劉備", "玄德  ", "刘备  "].iter().find_map(|form| line.find(form))?;
        Some(unicode_width::UnicodeWidthStr::width(&line[..at]))
    };
    let indents: Vec<_> = table.lines().filter_map(indent).collect();
    assert_eq!(indents, [indents[0]; 3], "{table}");
    let folder = folder.with("stop", "大喜");
    assert!(folder.run("kwic a --term 大喜 --stop stop").stderr.contains("大喜 is in a stop list"));
}

#[test]
fn kwic_and_trend_agree_with_count() {
    for (term, options) in [("知穗", "--learn-names"), ("水路谱", ""), ("的", "--stop-common"), ("河", "--split chars")]
    {
        let folder = Folder::new().with("a", story()).with("ext", term);
        let trend = &folder.json(&format!("trend a --term {term} {options}"))["terms"][0];
        let count = folder.counts(&format!("count a --ext ext {options}"))[trend["term"].as_str().unwrap()];
        let hits =
            folder.pipe(story(), &format!("kwic --term {term} {options} --format jsonl")).output().lines().count();
        let sum: u64 = trend["counts"].as_array().unwrap().iter().map(|count| count.as_u64().unwrap()).sum();
        assert_eq!([hits as u64, sum], [count; 2], "{term}");
    }
}

#[test]
fn network_counts_shared_paragraphs_or_sentences() {
    let folder = Folder::new()
        .with("a", "刘备见关羽，玄德大喜。张飞来了。\n关羽见刘备。\n曹操。\n")
        .with("alias", "刘备 玄德\n关羽\n张飞\n曹操");
    let edges = |options: &str| folder.run(&format!("network a --alias alias --format tsv {options}")).output();
    assert_eq!(edges("--nodes listed"), "刘备\t关羽\t2\n刘备\t张飞\t1\n关羽\t张飞\t1\n");
    assert_eq!(edges("--nodes listed --per sentence"), "刘备\t关羽\t2\n");
    assert_eq!(edges("--min-weight 2"), "刘备\t关羽\t2\n");
    assert_eq!(edges("--term 玄德 --term 张飞"), "刘备\t张飞\t1\n");
    let nodes = &folder.json("network a --alias alias --nodes listed")["nodes"];
    assert_eq!(nodes[0], json!({"term": "刘备", "count": 3, "degree": 2, "weighted_degree": 3, "group": 1}));
    assert_eq!(column(nodes, "degree"), json!([2, 2, 2, 0]));
    folder.run("network a --nodes listed").assert_fails(2, "no words are listed");
}

#[test]
fn network_finds_groups_and_is_of_the_cast_by_default() {
    let folder = Folder::new().with("a", "a b c\na b c\nx y z\nx y z\nc x\n").with("story", story());
    let nodes = &folder.json("network a --nodes top")["nodes"];
    assert_eq!(
        json!([column(nodes, "term"), column(nodes, "group")]),
        json!([["c", "x", "a", "b", "y", "z"], [1, 2, 1, 1, 2, 2]])
    );
    let (nodes, cast) = (&folder.json("network story")["nodes"], &folder.json("names story --top 30")["terms"]);
    assert_eq!([column(nodes, "term"), column(nodes, "count")], [column(cast, "term"), column(cast, "count")]);
    assert!(folder.run("network a").stderr.contains("found no cast"));
}

#[test]
fn every_command_writes_every_format_even_of_nothing() {
    let folder = Folder::new().with("a", "渡口的船来了。\n船到了渡口。").with("empty", "");
    for command in ["trend", "kwic -t 船", "ngrams", "collocates -t 船", "network --nodes top", "keywords --by 2"] {
        for format in ["table", "json", "jsonl", "csv", "tsv", "hadoop", "xlsx"] {
            assert!(!folder.run(&format!("{command} a --format {format}")).output().is_empty(), "{command} {format}");
        }
        folder.run(&format!("{command} empty")).output();
    }
}

#[test]
fn results_do_not_depend_on_threads_or_batches() {
    let results = |threads, batch_size| {
        let counter = Counter::default().with_threads(threads).with_batch_size(batch_size);
        let (story, terms) = (|| Inputs::texts([story()]), vec!["知穗".to_owned()]);
        let collocates = CollocateOptions { term: terms[0].clone(), ..Default::default() };
        json!([
            counter.trend(story(), &TrendOptions::default()).unwrap(),
            counter.kwic(story(), &KwicOptions { terms, ..Default::default() }).unwrap(),
            counter.ngrams(story(), &NgramOptions::default()).unwrap(),
            counter.collocates(story(), &collocates).unwrap(),
            counter.network(story(), &NetworkOptions::default()).unwrap(),
            counter.keywords(story(), &KeywordOptions::default()).unwrap(),
            counter.report(story(), &ReportOptions::default()).unwrap(),
        ])
    };
    assert!(results(1, 1 << 20) == results(4, 100));
}
