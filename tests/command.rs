//! The `count` and `cut` commands: lists, encodings, output and failures.

mod common;

use std::io::Read;

use common::{Folder, counts, encode, sample};

const FRUIT: &str = "苹果，香蕉，苹果。";

fn fruit() -> Folder {
    Folder::new().with("a.txt", FRUIT)
}

#[test]
fn the_readme_example_finds_the_protagonist() {
    let [story, config, aliases] = ["corpus/story.txt", "dicts/IKAnalyzer.cfg.xml", "dicts/aliases.txt"].map(sample);
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_zhcount"));
    command
        .arg(story)
        .arg("--ik-config")
        .arg(config)
        .arg("--alias")
        .arg(aliases)
        .args(["--top", "1", "--format", "tsv"]);
    command.assert().success().stdout("沈知穗\t73\n").stderr("");
}

#[test]
fn hadoops_word_count() {
    let folder = Folder::new().with("in/1.txt", "Hello World Hello Hadoop\n").with("in/2.txt", "Hello Hadoop Bye");
    let printed = folder.run("in --split whitespace --format tsv --sort term").output();
    assert_eq!(printed, "Bye\t1\nHadoop\t2\nHello\t3\nWorld\t1\n");
}

#[test]
fn standard_input_is_read_with_or_without_a_dash() {
    assert_eq!(fruit().pipe(FRUIT, "--format hadoop").output(), "2\t苹果\n1\t香蕉\n");
    assert_eq!(fruit().pipe(FRUIT, "count - a.txt --format hadoop").output(), "4\t苹果\n2\t香蕉\n");
}

#[test]
fn the_table_lines_up_and_says_how_many_rows_there_are() {
    let table = Folder::new().with("a.txt", "图书馆 图书馆 ok 书").run("a.txt --top 2").output();
    let lines: Vec<_> = table.lines().collect();
    assert_eq!(lines[2], "    1  图书馆      2  50.00%  ████████████████████");
    assert_eq!(lines[3], "    2  ok          1  25.00%  ██████████");
    assert!(lines[5].starts_with("2 of 3 terms"), "{table}");
}

#[test]
fn a_long_table_keeps_its_columns() {
    let words: Vec<_> = (0..1200).map(|n| format!("w{n}")).chain(["z".repeat(30)]).collect();
    let table = Folder::new().pipe(words.join(" "), "--split whitespace --all").output();
    let places: Vec<_> = table.lines().filter_map(|line| line.find('%')).collect();
    assert_eq!(places, vec![places[0]; 1201]);
}

#[test]
fn json_has_rows_totals_sources_and_settings() {
    let folder = Folder::new().with("a.txt", encode("玄德，玄德，刘备，张飞。", "gbk")).with("alias.txt", "刘备 玄德");
    let json = folder.json("a.txt --alias alias.txt --top 1");
    let row =
        serde_json::json!({"rank": 1, "term": "刘备", "count": 3, "share": 0.75, "forms": {"玄德": 2, "刘备": 1}});
    assert_eq!(json["terms"], serde_json::json!([row]));
    assert_eq!(json["totals"], serde_json::json!({"tokens": 4, "distinct": 2}));
    assert_eq!(
        json["sources"],
        serde_json::json!([{"path": "a.txt", "encoding": "GBK", "bytes": 24, "invalid_sequences": 0}])
    );
    assert_eq!((&json["settings"]["alias"][0], &json["settings"]["rows"]["top"]), (&"alias.txt".into(), &1.into()));
}

#[test]
fn the_extension_picks_the_format() {
    let folder = fruit();
    for call in ["a.txt -o r.csv", "a.txt -o r.jsonl --top 1", "a.txt -o r.tsv.gz"] {
        assert_eq!(folder.run(call).output(), "");
    }
    assert!(folder.read("r.csv").starts_with("\u{FEFF}rank,term,count,share\n1,苹果,2,0.666"));
    assert!(folder.read("r.jsonl").starts_with(r#"{"rank":1,"term":"苹果","count":2,"#));
    let mut unpacked = String::new();
    flate2::read::GzDecoder::new(std::fs::File::open(folder.path("r.tsv.gz")).unwrap())
        .read_to_string(&mut unpacked)
        .unwrap();
    assert_eq!(unpacked, "苹果\t2\n香蕉\t1\n");
    folder.run("a.txt -o r.pdf").assert_fails(2, "--format");
}

#[test]
fn text_stays_text_in_spreadsheets_and_terminals() {
    let folder = Folder::new().with("a.txt", "=1+1 @a -b +c x\u{1b}[2J");
    let csv = folder.run("a.txt --split whitespace --format csv").output();
    assert!(["'=1+1", "'@a", "'-b", "'+c"].iter().all(|cell| csv.contains(cell)), "{csv}");
    assert!(!folder.run("a.txt --split whitespace").output().contains('\u{1b}'));
}

#[test]
fn out_dir_replaces_only_its_own_files() {
    let folder = fruit().with("out/part-r-00000", "old").with("out/notes.txt", "mine");
    folder.run("a.txt --out-dir out").output();
    let files = ["out/part-r-00000", "out/_SUCCESS", "out/notes.txt"].map(|name| folder.read(name));
    assert_eq!(files, ["2\t苹果\n1\t香蕉\n", "", "mine"]);
}

#[test]
fn inputs_and_lists_are_never_overwritten() {
    let folder = fruit().with("in/b.txt", FRUIT).with("stop.txt", "的");
    for call in ["a.txt -o ./a.txt", "in -o in/b.txt", "a.txt --stop stop.txt -o stop.txt", "cut a.txt -o a.txt"] {
        folder.run(call).assert_fails(2, "is read by this run");
    }
    assert_eq!([folder.read("a.txt"), folder.read("stop.txt")], [FRUIT, "的"]);
}

#[test]
fn a_failed_run_leaves_the_earlier_output() {
    let folder = fruit().with("r.csv", "earlier").with("bad.txt", encode(FRUIT, "gbk"));
    folder.run("a.txt bad.txt --encoding utf-8 -o r.csv").assert_fails(1, "--encoding");
    folder.run("cut a.txt bad.txt --encoding utf-8 -o r.csv").assert_fails(1, "bad.txt");
    assert_eq!(folder.read("r.csv"), "earlier");
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 3);
}

#[test]
fn texts_and_lists_in_any_encoding() {
    for label in ["utf-8", "gbk", "big5", "utf-16le", "utf-16be"] {
        let (text, ext) = (encode("錢勝利去了圖書館。", label), encode("錢勝利\r\n孫明天\r\n", label));
        let folder = Folder::new().with("a.txt", text).with("ext.dic", ext).with("stop.dic", "去\n了");
        assert_eq!(
            folder.counts("a.txt --ext ext.dic --stop stop.dic"),
            counts([("錢勝利", 1), ("圖書館", 1)]),
            "{label}"
        );
    }
}

#[test]
fn a_damaged_byte_is_reported_and_the_run_goes_on() {
    let run = Folder::new().pipe([FRUIT.repeat(50).as_bytes(), b"\xFF", FRUIT.as_bytes()].concat(), "--format tsv");
    assert!(run.stderr.contains("1 damaged"), "{}", run.stderr);
    assert_eq!(run.output(), "苹果\t102\n香蕉\t51\n");
}

#[test]
fn a_list_as_people_type_it() {
    let list = "\u{FEFF}钱胜利\u{3000}\r\n\r\n# 人物\r\n孙明天 1 nr\r\n周可以\tnr\r\n郑学问、冯道理\r\n";
    let folder = Folder::new().with("a.txt", "钱胜利、孙明天、周可以、郑学问和冯道理。").with("lists/ext.dic", list);
    assert_eq!(folder.counts("a.txt --ext lists --only-listed").len(), 5);
}

#[test]
fn listed_words_that_match_nothing_are_named_in_one_line() {
    let folder = fruit().with("ext.dic", "苹果\n平果\n香焦\n");
    assert_eq!(folder.run("a.txt --ext ext.dic").stderr, "zhcount: 2 listed words matched nothing: 平果, 香焦\n");
    assert_eq!(folder.run("a.txt --ext ext.dic --quiet").stderr, "");
}

#[test]
fn an_ik_configuration_is_read_unchanged() {
    let config = |entries: &str| {
        let doctype = r#"<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">"#;
        format!("<?xml version=\"1.0\"?>\n{doctype}\n<properties>\n<comment>配置</comment>\n{entries}\n</properties>")
    };
    let folder = Folder::new()
        .with("a.txt", "钱胜利的孙明天")
        .with("ik/a.dic", "钱胜利")
        .with("ik/more/b.dic", "孙明天")
        .with("ik/s.dic", "的")
        .with("ik/ok.xml", config(r#"<entry key="ext_dict">a.dic; more;</entry><entry key="ext_stopwords">s.dic</entry><entry key="remote_ext_dict"/>"#))
        .with("ik/remote.xml", config(r#"<entry key="remote_ext_dict">http://example.com/a.dic</entry>"#))
        .with("ik/missing.xml", config(r#"<entry key="ext_dict">gone.dic</entry>"#));
    assert_eq!(folder.counts("a.txt --ik-config ik/ok.xml"), counts([("钱胜利", 1), ("孙明天", 1)]));
    folder.run("a.txt --ik-config ik/remote.xml").assert_fails(1, "remote.xml:5: remote_ext_dict is set");
    folder.run("a.txt --ik-config ik/missing.xml").assert_fails(1, "gone.dic");
}

#[test]
fn failures_name_their_cause() {
    let folder = fruit().with("alias.txt", "曹操 丞相\n\n诸葛亮 丞相\n");
    folder.run("nowhere.txt").assert_fails(1, "nowhere.txt");
    folder.run("a.txt --stop nowhere.dic").assert_fails(1, "nowhere.dic");
    folder.run("a.txt --alias alias.txt").assert_fails(1, "alias.txt:3: 丞相");
    folder.run("a.txt --encoding klingon").assert_fails(2, "klingon");
    folder.run("--top 3 names a.txt").assert_fails(1, "a command goes first");
    folder.run("a.txt --top many").assert_fails(2, "--top");
}

#[test]
fn stats_give_the_jobs_counters() {
    let run = Folder::new().pipe("a b a\nc\n", "--split whitespace --stats --top 2 --threads 1");
    let counters = run.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
    let expected = "files 1 bytes 8 map input records 2 map output records 4 combine output records 3 \
        reduce input groups 3 output records 2 learn time";
    assert!(counters.starts_with(expected) && counters.ends_with("threads 1"), "{counters}");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    use std::process::{Command, Stdio};
    let folder = Folder::new().with("a.txt", format!("{FRUIT}\n").repeat(50_000));
    let mut command = Command::new(env!("CARGO_BIN_EXE_zhcount"));
    let mut child =
        command.arg("cut").arg(folder.path("a.txt")).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn completions_and_man_pages_know_every_command() {
    let folder = Folder::new();
    assert!(folder.run("completions bash").output().contains("--learn-names"));
    folder.run("man --out-dir man").output();
    assert!(folder.read("man/zhcount-names.1").contains("save"));
}

#[test]
fn two_outputs_cannot_be_one_file_under_two_spellings() {
    let folder = Folder::new().with("a.txt", "你好");
    folder.run("names a.txt --save c.tsv -o ./c.tsv").assert_fails(2, "the same file");
    assert!(!folder.path("c.tsv").exists());
}

#[test]
fn the_library_advises_without_flags() {
    let settings = zhcount::Settings { encoding: Some("gbkk".into()), ..Default::default() };
    let counter = zhcount::Counter::new(Default::default(), settings);
    let error = counter.count(zhcount::Inputs::texts(["你好"]), &Default::default()).unwrap_err();
    assert!(matches!(&error, zhcount::Error::Usage(zhcount::Misuse::UnknownEncoding { label }) if label == "gbkk"));
    assert!(error.to_string().starts_with("unknown `encoding`"), "{error}");
    Folder::new().pipe("你好", "--encoding gbkk").assert_fails(2, "unknown --encoding");
}
