//! Further columns, a reader's coverage and the profile, on texts small enough to count by hand.

mod common;

use common::{Folder, counts};
use serde_json::{Value, json};

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() < 1e-9, "{value} is not {expected}");
}

#[test]
fn further_columns_are_in_every_format() {
    let folder = Folder::new().with("a", "银行，银行，葡萄").with("b", "银行");
    let run =
        |options: &str| folder.run(&format!("a b --show pinyin,hsk,pos --show cumulative,range {options}")).output();
    assert_eq!(run("--format tsv"), "银行\t3\tyín háng\t2\tn\t0.75\t2\n葡萄\t1\tpú táo\t5\tn\t1.0\t1\n");
    assert!(run("--format csv").starts_with("rank,term,count,share,pinyin,hsk,pos,cumulative,range\n"));
    assert!(run("").contains("yín háng"));
    assert!(run("--format jsonl").contains(r#""pos":"n","pinyin":"yín háng","hsk":2,"cumulative":0.75,"range":2"#));
    assert!(run("--format tsv --sort term").starts_with("葡萄\t1\tpú táo\t5\tn\t1.0\t1\n"), "cumulative goes by rank");
    assert!(run("--format tsv --by file").ends_with("b\t银行\t1\tyín háng\t2\tn\t1.0\t2\n"));
}

#[test]
fn coverage_sets_names_and_foreign_words_apart() {
    let text =
        ["银行，".repeat(90), "葡萄，".repeat(5), "苹果，".repeat(3), "香蕉，橘子，刘备，app，12".to_owned()].concat();
    let folder = Folder::new().with("a", text).with("known", "// cards\n銀行[銀行]\tyín háng\t存钱的地方\n");
    let result = folder.json("a --known known --unknown");
    let expected = json!({
        "by_tokens": 0.9, "by_words": 0.2, "words_to_95": 1, "words_to_98": 2,
        "known": {"tokens": 90, "words": 1}, "unknown": {"tokens": 10, "words": 4},
        "names": {"tokens": 1, "words": 1}, "foreign": {"tokens": 2, "words": 2},
    });
    assert_eq!(result["coverage"], expected);
    assert_eq!(result["terms"].as_array().unwrap().len(), 4);
    assert_near(&result["terms"][0]["share"], 5.0 / 103.0);
    assert_eq!(folder.json("a --known known --unknown --by 2")["coverage"], expected);
    assert!(folder.run("a --known known --format tsv").stderr.contains("known: 90.0% of 100 tokens"));
    folder.run("a --unknown").assert_fails(2, "--known");
    folder.run("a --known-hsk 10").assert_fails(2, "from 1 to 9");
}

#[test]
fn a_plain_combination_of_known_words_is_known() {
    let folder = Folder::new().with("a", "看着，两个，很多，高高兴兴，看不见，玩，我家，火车站，不过，小说");
    assert_eq!(folder.counts("a --known-hsk 1 --unknown"), counts([("不过", 1), ("小说", 1)]));
}

#[test]
fn a_study_list_can_have_a_sentence_for_each_word() {
    let folder = Folder::new()
        .with("a", "葡萄\n葡萄！他说：\"今年的\t葡萄比去年的甜多了。\"好。\n这些葡萄也都是从山上摘下来的。");
    let cards = folder.run("a --known-hsk 4 --unknown --top 1 --show example --format tsv").output();
    assert_eq!(cards, "葡萄\t4\t他说：今年的 葡萄比去年的甜多了。\n");
}

#[test]
fn a_profile_counts_characters_words_sentences_and_speech() {
    let folder = Folder::new().with("a", "老师说：“学生，你好！”\n学生说“葡萄”。");
    let profile = &folder.json("profile a")["profiles"][0];
    // 老师 说 学生 你好 | 学生 说 葡萄. Only 葡萄 is beyond HSK 1, and its quotation is no speech.
    for (figure, expected) in [
        ("characters", 12.0),
        ("distinct_characters", 9.0),
        ("tokens", 7.0),
        ("terms", 5.0),
        ("hapax", 3.0),
        ("word_length", 12.0 / 7.0),
        ("sentences", 2.0),
        ("sentence_length", 3.5),
        ("dialogue", 4.0 / 12.0),
    ] {
        assert_near(&profile[figure], expected);
    }
    assert_near(&profile["hsk"][0], 6.0 / 7.0);
    assert_near(&profile["hsk"][4], 1.0);
    assert_eq!(profile["curve"][1], json!([2, 4.0 / 7.0]));
    assert!(profile["hdd"].is_null());
}

#[test]
fn hdd_is_the_expected_ratio_of_a_sample_of_42() {
    // Of 84 tokens, a sample of 42 always has a, and has b half of the time.
    let folder = Folder::new().with("a", "a ".repeat(83) + "b").with("b", "");
    let profiles = &folder.json("profile a b --by file")["profiles"];
    assert_near(&profiles[0]["hdd"], 1.5 / 42.0);
    assert_eq!((&profiles[1]["section"], &profiles[1]["word_length"]), (&json!("b"), &Value::Null));
    folder.run("profile a b --by file -o a.svg").output();
    assert!(folder.read("a.svg").contains("line s2"));
}

#[test]
fn a_classical_text_is_said_to_be_one() {
    let folder = Folder::new().with("old", "子曰：学而时习之，不亦说乎？\n".repeat(20)).with("new", common::story());
    assert!(folder.run("old").stderr.contains("--split chars"));
    for quiet in ["new", "old --split chars"] {
        assert_eq!(folder.run(quiet).stderr, "");
    }
}

#[test]
fn idioms_are_those_of_the_list_and_not_all_that_the_dictionary_tags_so() {
    let folder = Folder::new().with("a", "王熙凤，不好意思，画蛇添足，一心一意，理所当然，自言自语，下回分解。");
    let idioms = folder.counts("a --pos i");
    for idiom in ["画蛇添足", "一心一意", "理所当然", "自言自语"] {
        assert!(idioms.contains_key(idiom), "{idioms:?}");
    }
    assert!(!idioms.contains_key("王熙凤") && !idioms.contains_key("下回分解"), "{idioms:?}");
}
