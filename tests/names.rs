//! Finding the cast and new words.

mod common;

use std::collections::BTreeSet;

use common::{Folder, scenes, story};
use zhcount::{Counter, Inputs, Rows};

/// Each person's forms, sorted and joined by `=`.
fn cast(text: &str) -> BTreeSet<String> {
    let cast = Counter::default().names(Inputs::texts([text]), &Rows::all()).unwrap();
    let forms = |line: &str| line.split('\t').collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>().join("=");
    cast.alias_list().lines().skip(1).map(forms).collect()
}

fn set(people: &[&str]) -> BTreeSet<String> {
    people.iter().map(|&person| person.to_owned()).collect()
}

#[test]
fn names_of_every_kind_are_found() {
    let people = ["钱胜利", "欧阳晓月", "黑娃", "阿Q", "老李", "王夫人", "朱先生", "伊丽莎白", "渡边"];
    assert_eq!(cast(&scenes(&people)), set(&people));
}

#[test]
fn titles_kin_words_and_places_are_no_people() {
    let text = scenes(&["赵明远", "父亲", "老太太", "将军", "众人", "乐华公司"])
        + &"他从北京来，在青石镇住下。青石镇的人都去北京。".repeat(5);
    assert_eq!(cast(&text), set(&["赵明远"]));
    assert_eq!(cast(&"用人单位应当依法建立规章制度，保障劳动者享有劳动权利。\n".repeat(20)), set(&[]));
    assert_eq!(cast(""), set(&[]));
}

#[test]
fn parts_of_a_name_are_merged() {
    let text = scenes(&["钱胜利", "胜利", "约翰·史密斯", "史密斯", "山田惠子", "山田"]);
    assert_eq!(cast(&text), set(&["胜利=钱胜利", "史密斯=约翰·史密斯", "山田=山田惠子"]));
}

#[test]
fn an_introduction_merges_a_courtesy_name() {
    let text = "此人姓沈名括，字存中。\n".to_owned() + &scenes(&["沈括", "存中"]);
    assert_eq!(cast(&text), set(&["存中=沈括"]));
}

#[test]
fn a_form_that_two_people_could_own_stays_apart() {
    let people = ["贾文轩", "甄文轩", "文轩", "周建国", "周建军", "周先生"];
    assert_eq!(cast(&scenes(&people)), set(&people));
}

#[test]
fn a_wife_is_not_her_husband() {
    let people = ["周建国", "周太太", "祥林", "祥林嫂"];
    assert_eq!(cast(&scenes(&people)), set(&people));
}

#[test]
fn a_father_is_not_his_daughter() {
    let people = ["周丽娟", "周小姐", "周先生", "周九公"];
    assert_eq!(cast(&scenes(&people)), set(&people));
}

#[test]
fn a_title_with_one_owner_is_merged() {
    assert_eq!(cast(&scenes(&["周建国", "周经理", "孙明远"])), set(&["周建国=周经理", "孙明远"]));
}

#[test]
fn a_verb_that_is_also_a_surname_makes_no_full_name() {
    assert_eq!(cast(&(scenes(&["武松", "孙明远"]).repeat(3) + "众人都来谢武松。")), set(&["孙明远", "武松"]));
}

#[test]
fn someone_who_only_ever_speaks_is_found() {
    assert_eq!(cast(&"赵明远说：“走吧。”李秀兰说：“好。”\n".repeat(6)), set(&["李秀兰", "赵明远"]));
}

#[test]
fn endless_introductions_end() {
    assert!(cast(&"姓刘名备字玄德，字".repeat(20_000)).len() <= 2);
}

#[test]
fn traditional_names_are_reported_as_written() {
    assert_eq!(cast(&scenes(&["錢勝利", "歐陽曉月", "曉月"])), set(&["錢勝利", "曉月=歐陽曉月"]));
}

#[test]
fn the_story_has_its_protagonist_with_reasons() {
    let folder = Folder::new().with("story.txt", story());
    let json = folder.json("names story.txt");
    assert_eq!((&json["terms"][0]["term"], &json["terms"][0]["count"]), (&"沈知穗".into(), &73.into()));
    assert_eq!(json["terms"][0]["merges"], serde_json::json!([{"form": "知穗", "reason": "given_name"}]));
    assert_eq!(
        folder.run("names story.txt --json --threads 1").output(),
        folder.run("names story.txt --json --threads 4").output()
    );
}

#[test]
fn a_saved_cast_and_learn_names_give_the_same_counts() {
    let folder = Folder::new().with("story.txt", story());
    let cast = folder.counts("names story.txt --top 3 --save cast.txt");
    let aliased = folder.counts("story.txt --alias cast.txt");
    assert!(cast.iter().all(|(name, count)| aliased[name] == *count));
    assert_eq!(folder.counts("names story.txt --alias cast.txt"), folder.counts("names story.txt"));
    assert_eq!(
        folder.pipe(story(), "--learn-names --format tsv").output(),
        folder.run("story.txt --alias cast.txt --format tsv").output()
    );
    folder.run("names story.txt --alias cast.txt --save cast.txt").assert_fails(2, "is read by this run");
}

#[test]
fn the_users_lists_have_the_last_word() {
    let folder =
        Folder::new().with("story.txt", story()).with("cast.txt", "知穗\n葛水生 泥鳅\n").with("stop.txt", "霍尔特");
    let cast = folder.counts("names story.txt --alias cast.txt --stop stop.txt");
    assert_eq!((cast["知穗"], cast["葛水生"], cast.get("霍尔特")), (71, 20, None));
}

#[test]
fn discover_finds_coinages_and_saves_them_as_a_list() {
    let folder = Folder::new().with("story.txt", story());
    let words = folder.counts("discover story.txt --save new.dic");
    assert_eq!((words["鸦背滩"], words["嵌榫"], words.get("知穗")), (11, 7, None));
    assert_eq!(folder.counts("story.txt --ext new.dic --only-listed"), words);
    assert!(!folder.counts("discover story.txt --ext new.dic").contains_key("鸦背滩"));
}
