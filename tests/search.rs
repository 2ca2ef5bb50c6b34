//! A search omits nothing silently.

mod common;

use common::{Folder, story};
use serde_json::{Value, json};

fn matches(text: &str, options: &str) -> Value {
    let found = Folder::new().with("a", text).json(&format!("kwic a {options}"));
    found["hits"].as_array().unwrap().iter().map(|hit| hit["match"].clone()).collect()
}

#[test]
fn occurrences_inside_other_words_are_reported() {
    let folder = Folder::new()
        .with("a", "重视教育，普及义务教育，义务教育，高等教育。刘玄德，玄德。")
        .with("alias", "刘备 玄德 刘玄德");
    let notice = folder.run("kwic a --term 教育").stderr;
    assert!(notice.contains("3 more") && notice.contains("义务教育 2, 高等教育 1"), "{notice}");
    assert_eq!(folder.json("kwic a --term 教育 --anywhere")["count"], 4);
    for quiet in ["kwic a --term 教育 --anywhere", "kwic a --term 玄德 --alias alias"] {
        assert!(!folder.run(quiet).stderr.contains("more"));
    }
}

#[test]
fn anywhere_and_a_pattern_agree_with_a_plain_search() {
    let folder = Folder::new().with("a", story());
    for term in ["子", "先生", "了一"] {
        for search in [format!("--term {term} --anywhere"), format!("--pattern {term}")] {
            assert_eq!(folder.json(&format!("kwic a {search} --top 1"))["count"], story().matches(term).count());
        }
    }
}

#[test]
fn a_term_is_found_among_characters() {
    assert_eq!(matches("明月照在山上，月色很好。", "--term 明月 --split chars"), json!(["明月"]));
}

#[test]
fn a_pattern_matches_across_script_width_and_case() {
    assert_eq!(matches("他們說話，他们说话", "--pattern 們说"), json!(["們說", "们说"]));
    assert_eq!(matches("ＡＢ１２，ab3\u{200B}4", "--pattern [A-Z]+[０-９]{2}"), json!(["ＡＢ１２", "ab3\u{200B}4"]));
    assert_eq!(matches("ＡＢ，ab，AB", "--pattern AB --keep-case"), json!(["ＡＢ", "AB"]));
    assert_eq!(matches("他們看著書\n这是名著", "--pattern .着"), json!(["看著"]));
    assert_eq!(matches("看着名著", "--pattern .著"), json!(["名著"]));
    assert_eq!(matches("a漢字b", "--pattern [一-龜]*"), json!(["漢字"]));
}

#[test]
fn a_pattern_s_matches_are_summed_up() {
    let folder = Folder::new().with("a", "越来越大，越下越大，越來越小");
    assert_eq!(folder.json("kwic a --pattern 越.越 --top 1")["matches"], json!({"越来越": 2, "越下越": 1}));
    assert!(folder.run("kwic a --pattern 越.越").output().ends_with("commonest: 越来越 2, 越下越 1\n"));
    folder.run("kwic a --pattern 越(").assert_fails(2, "--pattern");
}

#[test]
fn the_first_hits_are_those_of_the_whole_concordance() {
    let folder = Folder::new().with("a", story().repeat(30));
    for sort in ["position", "left", "right"] {
        let hits = |options| folder.json(&format!("kwic a --term 了 --sort {sort} {options}"))["hits"].take();
        let all = hits("--all");
        assert!(all.as_array().unwrap().len() > 5000);
        assert_eq!(hits("--top 40").as_array().unwrap()[..], all.as_array().unwrap()[..40]);
    }
}

#[test]
fn chapters_can_be_taken_in_blocks() {
    let folder = Folder::new().with("a", story());
    let tokens = |by| {
        let sections = folder.json(&format!("trend a --by {by}"))["sections"].take();
        sections.as_array().unwrap().iter().map(|section| section["tokens"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    let blocks: Vec<u64> = tokens("chapter").chunks(3).map(|block| block.iter().sum()).collect();
    assert_eq!(tokens("chapters:3"), blocks);
    assert_eq!(folder.json("profile a --by chapters:3")["profiles"][0]["section"], "第一章 – 第三章");
}
