//! What a count learns from its text, and the words of today.

mod common;

use common::{Folder, counts, scenes};

/// A text in which `word` stands among ever different neighbours.
fn uses_of(word: &str) -> String {
    let sentences = [
        "#很有名。",
        "他们去了#。",
        "大家都说#不错。",
        "关于#的传说很多。",
        "据说#已经变了。",
        "谁也没见过#，只是听说。",
    ];
    sentences.map(|sentence| sentence.replace('#', word) + "\n").concat()
}

fn people() -> Folder {
    Folder::new().with("a.txt", scenes(&["孟亮平", "钱胜利", "葛先生"]))
}

#[test]
fn names_are_whole_and_nothing_is_merged() {
    let counted = Folder::new().with("a.txt", scenes(&["孟亮平", "钱胜利", "亮平"])).counts("a.txt");
    assert_eq!(["孟亮平", "钱胜利", "亮平"].map(|name| counted[name]), [10; 3]);
    assert!(!counted.contains_key("胜利"));
    assert_eq!(people().counts("a.txt --no-learn")["胜利"], 10);
}

#[test]
fn a_name_and_its_title_are_two_words() {
    let counted = Folder::new().with("a.txt", scenes(&["孟亮平", "孟亮平同志", "葛先生"])).counts("a.txt");
    assert_eq!(["孟亮平", "同志", "葛先生"].map(|term| counted[term]), [20, 10, 10]);
}

#[test]
fn a_style_is_part_of_a_name_that_seldom_lacks_it() {
    let counted = Folder::new().with("a.txt", scenes(&["玄清真人", "孟亮平"])).counts("a.txt");
    assert_eq!((counted["玄清真人"], counted.get("真人")), (10, None));
}

#[test]
fn a_learnt_list_can_retag_a_word_without_keeping_it_whole() {
    let folder = Folder::new().with("a.txt", "从北京大学去上海").with("learnt.txt", "北京\t0\tn\n上海\t0\tnt\n");
    assert_eq!(folder.counts("a.txt --learned learnt.txt --pos nt"), counts([("北京大学", 1), ("上海", 1)]));
    assert_eq!(folder.json("a.txt --learned learnt.txt")["learned"]["words"], 0);
}

#[test]
fn words_are_learnt_and_phrases_are_not() {
    let photos = ["一", "两", "几", "那", "三", "这"].map(|number| format!("他有{number}张照片。\n")).concat();
    let text = ["紫霄门", "玄冰鉴", "岚溪学院"].map(uses_of).concat() + &photos;
    let folder = Folder::new().with("a.txt", text + &common::story());
    let (counted, discovered) = (folder.counts("a.txt"), folder.counts("discover a.txt"));
    assert_eq!(["紫霄门", "玄冰鉴", "学院", "照片"].map(|term| counted[term]), [6; 4]);
    assert!(discovered.contains_key("紫霄门") && discovered.iter().all(|(term, count)| counted[term] == *count));
}

#[test]
fn the_users_lists_win_and_a_learnt_word_is_not_listed() {
    let folder = people().with("ext.dic", "胜利\n孟亮平 0\n");
    assert_eq!(folder.counts("a.txt --ext ext.dic --only-listed"), counts([("胜利", 10)]));
    assert!(!folder.counts("a.txt --ext ext.dic").contains_key("孟亮平"));
    assert_eq!(folder.json("kwic a.txt --term 胜利")["count"], 10);
}

#[test]
fn what_was_learnt_is_saved_and_serves_other_texts() {
    let folder = people().with("b.txt", "钱胜利来了");
    assert_eq!(folder.json("a.txt --save-learned learnt.txt")["learned"]["names"], 3);
    assert!(folder.read("learnt.txt").lines().any(|line| line.starts_with("钱胜利\t") && line.ends_with("\tnr")));
    assert_eq!(folder.counts("b.txt --learned learnt.txt")["钱胜利"], 1);
    assert!(folder.run("map b.txt --learned learnt.txt").output().contains("钱胜利\t1"));
    assert!(folder.run("a.txt --stats").stderr.contains("names learnt"));
    folder.run("b.txt --learned learnt.txt -o learnt.txt").assert_fails(2, "is read by this run");
    folder.run("a.txt --save-learned a.txt").assert_fails(2, "is read by this run");
}

#[test]
fn a_pipe_learns_what_a_file_does() {
    let folder = people();
    assert_eq!(folder.pipe(folder.read("a.txt"), "--format tsv").output(), folder.run("a.txt --format tsv").output());
}

#[test]
fn todays_words_are_weighed_and_not_forced() {
    let cut = |text: &str| Folder::new().pipe(text, "cut").output();
    assert_eq!(cut("区块链和大数据，T恤和A股"), "区块链 和 大数据 ， T恤 和 A股\n");
    assert_eq!(cut("最大数据量，室内卷起"), "最大 数据量 ， 室内 卷起\n");
}

#[test]
fn a_common_listed_word_is_not_carved_out_by_chance() {
    let folder = Folder::new().with("ext.dic", "创新\n个人").with("a.txt", "再创新高，股价创新低，技术创新，有一个人");
    assert_eq!(folder.counts("a.txt --ext ext.dic --only-listed"), counts([("创新", 1)]));
}

#[test]
fn a_stop_list_of_which_nothing_occurs_is_named() {
    let folder = Folder::new().with("a.txt", "学校很大").with("idle.dic", "，\n医院").with("used.dic", "醫院\n學校");
    let notices = folder.run("a.txt --stop idle.dic --stop used.dic").stderr;
    assert!(notices.contains("idle.dic") && notices.contains("医院") && !notices.contains("used.dic"), "{notices}");
}
