//! The counting rules, through the library.

use zhcount::{Counter, Inputs, Lexicon, Rows, Script, Settings, Sort, Split};

/// The ranking as `term count` pairs.
fn ranking(text: &str, lexicon: &Lexicon, settings: Settings, rows: &Rows) -> String {
    let ranking = Counter::new(lexicon.clone(), settings).count(Inputs::texts([text]), rows).unwrap();
    ranking.terms.iter().map(|row| format!("{} {}", row.term, row.count)).collect::<Vec<_>>().join(", ")
}

fn count(text: &str, settings: Settings) -> String {
    ranking(text, &Lexicon::new(), settings, &Rows::all())
}

fn listing(words: &[&str]) -> Lexicon {
    let mut lexicon = Lexicon::new();
    words.iter().for_each(|word| _ = lexicon.add_word(word, None));
    lexicon
}

fn listed(text: &str, words: &[&str]) -> String {
    ranking(text, &listing(words), Settings::default(), &Rows { only_listed: true, ..Rows::all() })
}

fn cut(text: &str, lexicon: &Lexicon) -> String {
    let mut cut = Vec::new();
    Counter::new(lexicon.clone(), Settings::default()).cut(Inputs::texts([text]), &mut cut).unwrap();
    String::from_utf8(cut).unwrap().trim_end().to_owned()
}

#[test]
fn rows_go_by_count_and_then_by_code_point() {
    assert_eq!(count("香蕉，苹果，橘子，苹果……“！”", Settings::default()), "苹果 2, 橘子 1, 香蕉 1");
    assert_eq!(count("", Settings::default()), "");
}

#[test]
fn numbers_and_latin_words_stay_whole() {
    for (text, expected) in [
        ("涨3.5%共12,800元", "涨 3.5% 共 12,800 元"),
        ("1,2,3和12，800", "1 , 2 , 3 和 12 ， 800"),
        ("2024-05-01 08:30", "2024-05-01 08:30"),
        ("用C++和C#写", "用 C++ 和 C# 写"),
        ("#iPhone#好", "# iPhone # 好"),
        ("I don't like café.", "I don't like café ."),
        ("1.Introduction", "1 . Introduction"),
        ("看node.js，写信a@b.cn", "看 node.js ， 写信 a@b.cn"),
        ("Привет мир", "Привет мир"),
        ("他叫阿Q。", "他 叫 阿Q 。"),
    ] {
        assert_eq!(cut(text, &Lexicon::new()), expected);
    }
}

#[test]
fn width_case_and_composition_are_folded() {
    assert_eq!(count("ＣＰＵ，CPU，cpu，２０２４，Cafe\u{301}，café", Settings::default()), "cpu 3, café 2, 2024 1");
    assert_eq!(count("ＣＰＵ，CPU，cpu", Settings { keep_case: true, ..Settings::default() }), "CPU 2, cpu 1");
}

#[test]
fn invisible_characters_split_nothing_and_are_kept_by_cut() {
    assert_eq!(count("图\u{200B}书\u{AD}馆，\u{FEFF}图书馆\u{200D}，\u{200B}", Settings::default()), "图书馆 2");
    assert_eq!(cut("去图\u{200B}书馆", &Lexicon::new()), "去 图\u{200B}书馆");
}

#[test]
fn emoji_count_whole_and_only_on_request() {
    let text = "好评👍🏻👍🏻👨‍👩‍👧🇨🇳";
    assert_eq!(count(text, Settings::default()), "好评 1");
    assert_eq!(count(text, Settings { emoji: true, ..Settings::default() }), "👍🏻 2, 好评 1, 🇨🇳 1, 👨‍👩‍👧 1");
    assert_eq!(listed(text, &["🇨🇳"]), "🇨🇳 1");
}

#[test]
fn traditional_is_cut_as_simplified_and_reported_as_written() {
    assert_eq!(cut("後來他們看著乾淨的圖書館", &Lexicon::new()), "後來 他們 看著 乾淨 的 圖書館");
    let simplified = || Settings { script: Script::Simplified, ..Settings::default() };
    assert_eq!(count("圖書館，乾淨，著名，乾隆\n图书馆", simplified()), "图书馆 2, 乾隆 1, 干净 1, 著名 1");
    assert_eq!(count("孙乾，显著，这样", simplified()), "孙乾 1, 显著 1, 这样 1");
}

#[test]
fn lists_match_any_spelling_and_give_their_own() {
    assert_eq!(listed("吴发展和吳發展", &["吳發展"]), "吳發展 2");
    assert_eq!(listed("卡尔•马克思，卡爾．馬克思，卡尔·马克思", &["卡尔·马克思"]), "卡尔·马克思 3");
    assert_eq!(listed("ＷＩＮＤＯＷＳ 11，windows 11，Windows 110", &["Windows 11"]), "Windows 11 2");
    assert_eq!(listed("孫乾說話了\n孙干活了", &["孙乾"]), "孙乾 1");
    assert_eq!(listed("[旺柴]［旺柴］，刘䶮见王𬎆", &["[旺柴]", "王𬎆"]), "[旺柴] 2, 王𬎆 1");
}

#[test]
fn a_listed_word_beats_rare_entries_and_words_whose_rest_still_reads() {
    assert_eq!(listed("孔明笑曰：玄德大喜。", &["玄德", "孔明"]), "孔明 1, 玄德 1");
    assert_eq!(cut("顾海上前握手", &listing(&["顾海"])), "顾海 上前 握手");
}

#[test]
fn a_listed_word_is_not_carved_out_of_what_the_text_means() {
    assert_eq!(listed("提供产品和服务。穿着和服出门。", &["和服"]), "和服 1");
    assert_eq!(listed("大学生考上大学", &["大学"]), "大学 1");
    assert_eq!(listed("said email AI，3.14，14，c++", &["ai", "14", "c"]), "14 1, ai 1");
}

#[test]
fn the_longest_listed_word_wins_wherever_it_starts() {
    assert_eq!(listed("孔明放孔明灯", &["孔明", "孔明灯"]), "孔明 1, 孔明灯 1");
    assert_eq!(listed("老张三丰来了", &["老张", "张三丰"]), "张三丰 1");
}

#[test]
fn aliases_merge_and_show_their_forms() {
    let mut lexicon = Lexicon::new();
    lexicon.add_alias("曹操", &["孟德", "操"]).unwrap();
    let counter = Counter::new(lexicon, Settings::default());
    let ranking = counter.count(Inputs::texts(["曹操操练水军。操，大笑。孟德，孟德。"]), &Rows::all()).unwrap();
    let forms = [("孟德", 2), ("操", 1), ("曹操", 1)].map(|(form, count)| (form.to_owned(), count));
    assert_eq!((ranking.terms[0].count, &ranking.terms[0].forms[..]), (4, &forms[..]));
    assert_eq!(ranking.get("操练"), Some(1));
}

#[test]
fn stop_words_leave_the_cuts_alone() {
    let text = "他说这个问题很难，她說不難。";
    let mut lexicon = Lexicon::new();
    lexicon.add_stop_word("他").add_stop_word("她").add_stop_word("说").add_stop_word("很").add_stop_word("這個");
    assert_eq!(cut(text, &Lexicon::new()), "他 说 这个 问题 很 难 ， 她 說 不難 。");
    assert_eq!(cut(text, &lexicon), "问题 难 ， 不難 。");
    assert_eq!(ranking(text, &lexicon, Settings::default(), &Rows::all()), "不難 1, 问题 1, 难 1");
}

#[test]
fn the_built_in_stop_words_spare_listed_ones() {
    let settings = || Settings { stop_common: true, ..Settings::default() };
    assert_eq!(count("我們的书 the book", settings()), "book 1, 书 1");
    assert_eq!(ranking("我们的书", &listing(&["我们"]), settings(), &Rows::all()), "书 1, 我们 1");
}

#[test]
fn the_other_splits() {
    let split = |split| Settings { split, ..Settings::default() };
    assert_eq!(count("天天向上，Ａa。", split(Split::Chars)), "a 2, 天 2, 上 1, 向 1");
    assert_eq!(count("Hello  hello, Hello\tＡ", split(Split::Whitespace)), "Hello 2, hello, 1, Ａ 1");
    assert_eq!(count("New York\t\tNew York\t北京", split(Split::Tab)), "New York 2, 北京 1");
}

#[test]
fn without_the_hmm_nothing_is_guessed() {
    assert_eq!(count("杭研", Settings::default()), "杭研 1");
    assert_eq!(count("杭研", Settings { no_hmm: true, ..Settings::default() }), "杭 1, 研 1");
}

#[test]
fn row_filters_leave_totals_alone() {
    let text = "苹果，苹果，北京，跑，跑，跑，云算";
    let mut lexicon = Lexicon::new();
    lexicon.add_word("云算", Some("nz"));
    let rows = |rows: Rows| ranking(text, &lexicon, Settings::default(), &rows);
    assert_eq!(rows(Rows { pos: vec!["n".into()], ..Rows::all() }), "苹果 2, 云算 1, 北京 1");
    assert_eq!(rows(Rows { pos: vec!["nz".into(), "v".into()], ..Rows::all() }), "跑 3, 云算 1");
    assert_eq!(rows(Rows { min_len: 2, min_count: 2, ..Rows::all() }), "苹果 2");
    assert_eq!(rows(Rows { sort: Sort::Term, ..Rows::top(2) }), "苹果 2, 跑 3");
    let top = Counter::new(lexicon, Settings::default()).count(Inputs::texts([text]), &Rows::top(1)).unwrap();
    assert_eq!((top.totals.tokens, top.totals.distinct, top.terms[0].share), (7, 4, 3.0 / 7.0));
}

#[test]
fn the_progress_callback_can_cancel() {
    let counter = Counter::default().with_progress(|_| std::ops::ControlFlow::Break(()));
    assert!(matches!(counter.count(Inputs::texts(["你好"]), &Rows::all()), Err(zhcount::Error::Cancelled)));
}
