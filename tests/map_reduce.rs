//! `map` and `reduce` as Unix filters, and what `hadoop` decides before it needs a cluster.

mod common;

use common::{Folder, encode, sample, seeded, story};
use proptest::prelude::*;

const LISTS: &str = "--ext myext.dic --stop mystopword.dic --alias aliases.txt";

fn with_lists() -> Folder {
    let copy = |folder: Folder, name| folder.with(name, std::fs::read(sample("dicts").join(name)).unwrap());
    ["myext.dic", "mystopword.dic", "aliases.txt"].into_iter().fold(Folder::new(), copy).with("story.txt", story())
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn any_split_of_the_lines_sums_to_the_count(owners in prop::collection::vec(0..3usize, 1..40)) {
        let (folder, mut splits) = (with_lists(), [const { String::new() }; 3]);
        story().split_inclusive('\n').zip(owners.iter().cycle()).for_each(|(line, &owner)| splits[owner] += line);
        let whole = folder.run(&format!("story.txt {LISTS} --save-learned learned.txt --format tsv")).output();
        let map = format!("map {LISTS} --learned learned.txt");
        let mapped: String = splits.map(|split| folder.pipe(split, &map).output()).concat();
        prop_assert_eq!(folder.pipe(mapped, "reduce").output(), whole);
    }
}

#[test]
fn map_combines_and_reports_counters() {
    let run = Folder::new().pipe("Hello World Hello Hadoop\nHello Hadoop Bye\n", "map --split whitespace");
    assert!(run.stderr.contains("reporter:counter:zhcount,Lines,2\nreporter:counter:zhcount,Tokens,7\n"));
    assert_eq!(run.output(), "Bye\t1\nHadoop\t2\nHello\t3\nWorld\t1\n");
}

#[test]
fn map_gives_the_same_bytes_with_any_threads() {
    let folder = Folder::new().with("long.txt", story().repeat(20));
    assert_eq!(folder.run("map long.txt --threads 1").output(), folder.run("map long.txt --threads 4").output());
}

#[test]
fn a_split_is_plain_lines_whatever_it_looks_like() {
    for line in ["{\"a\":1}", "<html>", "<!DOCTYPE", "PK", "WEBVTT", "%PDF-1.4"] {
        assert_eq!(Folder::new().pipe(format!("{line}\n"), "map --split whitespace").output(), format!("{line}\t1\n"));
    }
}

#[test]
fn a_mapper_rejoins_wrapped_lines_as_the_command_does() {
    let wrapped: Vec<String> =
        story().replace('\n', "").chars().collect::<Vec<_>>().chunks(35).map(String::from_iter).collect();
    let folder = Folder::new().with("wrapped.txt", wrapped.join("\n"));
    for wrap in ["auto", "join", "keep"] {
        let counted = folder.run(&format!("wrapped.txt --no-learn --wrap {wrap} --sort term --format tsv")).output();
        assert_eq!(folder.run(&format!("map wrapped.txt --wrap {wrap}")).output(), counted);
    }
    assert_ne!(folder.run("map wrapped.txt").output(), folder.run("map wrapped.txt --wrap keep").output());
}

#[test]
fn what_needs_the_whole_text_is_refused_with_a_reason() {
    for command in ["map", "hadoop in --out-dir out"] {
        for (option, reason) in [
            ("--learn-names", "names --save"),
            ("--dedupe", "repeats"),
            ("--where 1=2", "header"),
            ("--column 1", "header"),
            ("--encoding utf-16le", "iconv"),
            ("--encoding nonsense", "unknown --encoding"),
        ] {
            Folder::new().pipe("甲\n", &format!("{command} {option}")).assert_fails(2, reason);
        }
    }
}

#[test]
fn other_encodings_are_named_or_refused() {
    let (folder, text) = (Folder::new(), "今天天气很好\n");
    folder.pipe(encode(text, "gbk"), "map").assert_fails(1, "--encoding");
    folder.pipe(encode(text, "utf-16le"), "map").assert_fails(1, "iconv");
    assert_eq!(folder.pipe(encode(text, "gbk"), "map --encoding gbk").output(), folder.pipe(text, "map").output());
}

#[test]
fn reduce_sums_in_any_order_and_keeps_spaces() {
    let run = Folder::new().pipe("New York\t2\r\n 甲 \t1\n\n2024\t5\nNew York\t4294967296\n无\t0\n2024\t5", "reduce");
    assert_eq!(run.stderr, "");
    assert_eq!(run.output(), "New York\t4294967298\n2024\t10\n 甲 \t1\n");
    assert_eq!(Folder::new().pipe("", "reduce").output(), "");
}

#[test]
fn reduce_takes_the_ranking_and_output_options() {
    let folder = Folder::new().with("a.tsv", "曹操\t3\n的\t9\n刘备\t5\n跑步\t4\n").with("names.dic", "曹操");
    assert_eq!(folder.run("reduce a.tsv --min-len 2 --top 2 --format hadoop").output(), "5\t刘备\n4\t跑步\n");
    assert_eq!(folder.run("reduce a.tsv --only-listed --ext names.dic").output(), "曹操\t3\n");
    assert_eq!(folder.run("reduce a.tsv --pos nr").output(), "刘备\t5\n曹操\t3\n");
    assert_eq!(folder.json("reduce a.tsv a.tsv --top 1")["totals"]["tokens"], 42);
    folder.run("reduce a.tsv -o a.tsv").assert_fails(2, "is read by this run");
}

#[test]
fn saved_counts_merge_in_either_layout() {
    let folder = Folder::new().with("a.txt", "甲 甲 7 7 7").with("b.txt", "7 乙");
    folder.run("a.txt --split whitespace --out-dir first").output();
    folder.run("b.txt --split whitespace -o second.tsv.gz").output();
    assert_eq!(folder.run("reduce first second.tsv.gz").output(), "7\t4\n甲\t2\n乙\t1\n");
    // As PowerShell's `>` saves them.
    assert_eq!(folder.pipe(encode("甲\t1\r\n", "utf-16le"), "reduce").output(), "甲\t1\n");
}

#[test]
fn a_part_file_of_numbers_alone_needs_its_layout_named() {
    let folder = Folder::new().with("out/part-r-00000", "3\t7\n");
    folder.run("reduce out").assert_fails(1, "--from");
    assert_eq!(folder.run("reduce out --from hadoop").output(), "7\t3\n");
    assert_eq!(folder.pipe("3\t7\n", "reduce").output(), "3\t7\n");
}

#[test]
fn a_malformed_line_is_an_error_with_its_place() {
    for line in ["乙", "乙\tx", "乙\t-1", "乙\t1.5", "\t1", "乙\t1\t2", "3\t乙", "乙\t18446744073709551616"] {
        Folder::new().with("a.tsv", format!("甲\t1\n{line}\n丙\n")).run("reduce a.tsv").assert_fails(1, "a.tsv:2:");
    }
    Folder::new().pipe(b"a\xff\t1\n".to_vec(), "reduce --encoding utf-8").assert_fails(1, "not valid UTF-8");
    for twice in ["甲\t18446744073709551615\n", "1\t18446744073709551615\n"] {
        Folder::new().pipe(twice.repeat(2), "reduce").assert_fails(1, "64 bits");
    }
}
