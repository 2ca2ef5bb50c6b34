//! What comments hold beside words, and the other rules for text as people type it.

mod common;

use common::{Folder, counts};

#[track_caller]
fn assert_counts<const N: usize>(text: &str, options: &str, expected: [(&str, u64); N]) {
    assert_eq!(Folder::new().with("a.txt", text).counts(&format!("a.txt {options}")), counts(expected), "{text}");
}

#[test]
fn links_mentions_and_stickers_are_terms_of_their_own() {
    let text = "流泪[流泪][流泪] @小鹿_07：同意 http://t.cn/A6x?from=%E5";
    assert_counts(
        text,
        "",
        [("[流泪]", 2), ("流泪", 1), ("@小鹿_07", 1), ("同意", 1), ("http://t.cn/A6x?from=%E5", 1)],
    );
    assert_counts(&format!("回复@早睡：{text} 2023 3.5%"), "--stop-common", [("流泪", 1), ("同意", 1)]);
}

#[test]
fn a_sticker_can_be_stopped_or_listed() {
    let folder = Folder::new().with("a.txt", "流泪[流泪][赞R]").with("list", "[流泪]\n");
    assert_eq!(folder.counts("a.txt --stop list"), counts([("流泪", 1), ("[赞R]", 1)]));
    assert_eq!(folder.counts("a.txt --ext list --only-listed"), counts([("[流泪]", 1)]));
}

#[test]
fn the_remains_of_html_and_markdown_give_no_terms() {
    let text = "说：质量&hellip;<br/><span class=\"icon\">包装</span>[首页](https://example.com/a)";
    assert_counts(text, "", [("说", 1), ("质量", 1), ("包装", 1), ("首页", 1)]);
}

#[test]
fn escapes_and_ornaments_give_no_terms() {
    assert_counts("好\u{F7C}吃\\\\n便宜\\u200b", "", [("好", 1), ("吃", 1), ("便宜", 1)]);
}

#[test]
fn laughter_of_any_length_is_one_row() {
    assert_counts("哈哈哈哈哈哈哈\n好哈哈哈\n哈哈哈哈！hhhhh HHH", "", [("哈哈哈", 3), ("hhh", 2), ("好", 1)]);
}

#[test]
fn a_negation_can_be_joined_to_its_word() {
    let text = "不好吃，不太好喝，不是很新鲜，好吃，没有辣椒";
    let joined = [("不好吃", 1), ("不太好喝", 1), ("不是很新鲜", 1), ("好吃", 1), ("没有辣椒", 1)];
    assert_counts(text, "--join-negation", joined);
    assert_counts("不好吃，好吃", "--join-negation --stop-common", [("不好吃", 1), ("好吃", 1)]);
}

#[test]
fn classical_pronouns_are_words_by_themselves() {
    let folder =
        Folder::new().with("old", "王曰：“与其弟杀之，其后遂亡。”").with("new", "与其等待，不如之后再来的好。");
    let (old, new) = (folder.counts("old"), folder.counts("new"));
    assert_eq!((old["其"], old["之"]), (2, 1));
    assert_eq!((new["与其"], new["之后"]), (1, 1));
}

#[test]
fn cut_can_give_the_counted_terms_line_for_line() {
    let folder = Folder::new()
        .with("a", "物流的速度，玄德很满意！\n的！\nＡＰＰ，物流\n")
        .with("stop", "的")
        .with("alias", "刘备 玄德");
    let cut = |options| folder.run(&format!("cut a --stop stop --alias alias {options}")).output();
    assert_eq!(cut(""), "物流 速度 ， 玄德 很 满意 ！\n！\nＡＰＰ ， 物流\n");
    assert_eq!(cut("--terms"), "物流 速度 刘备 很 满意\n\napp 物流\n");
    assert_eq!(cut("--terms --min-len 2 --min-count 2"), "物流\n\n物流\n");
    assert!(cut("--tags").starts_with("物流/n 速度/n ，/x"));
}
