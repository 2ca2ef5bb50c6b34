//! No command takes quadratic time, or panics, on a long run of one class of character.

mod common;

use std::time::Duration;

use assert_cmd::Command;
use common::Folder;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

/// What is repeated: spaces, marks, openers of markup and quotations, digits, letters, Han, and what is invisible.
const UNITS: [&str; 36] = [
    " ",
    "\u{3000}",
    "\t",
    "\r",
    "，",
    "。",
    ".",
    "…",
    "-",
    "·",
    "“",
    "\"",
    "[",
    "](",
    "<",
    "<a ",
    "&",
    "@",
    "/",
    "\\",
    "#",
    "0",
    "1,",
    "一",
    "第一章",
    "a",
    "a ",
    "Ａ",
    "哈",
    "不",
    "之",
    "著",
    "龘",
    "\u{200B}",
    "\u{301}",
    "👍\u{200D}",
];
/// Linear work on this much takes a moment, and quadratic work takes minutes.
const RUN_BYTES: usize = 200_000;
/// A guard against a hang, and no measure of speed.
const PATIENCE: Duration = Duration::from_secs(120);

const COMMANDS: [&str; 17] = [
    "count --join-negation --emoji --script simplified",
    "count --split chars",
    "count --show pinyin,pos,example --known-hsk 3",
    "cut --tags",
    "names",
    "discover",
    "kwic --term 学生",
    "kwic --term 哈哈 --anywhere --sort left --top 9",
    "kwic --pattern .{3} --top 9",
    "trend",
    "matrix",
    "ngrams",
    "collocates --term 学生",
    "network",
    "keywords",
    "profile",
    "report -o report.html",
];

#[test]
fn every_command_finishes_on_long_runs() {
    let mut runner = TestRunner::new(common::seeded(1));
    let mut text = String::new();
    for unit in UNITS {
        let ends = prop::sample::select(&["", "学生", "word", "\n"][..]);
        let [before, after] = [ends.clone(), ends].new_tree(&mut runner).unwrap().current();
        text += &format!("学生{before}{}{after}学生。\n", unit.repeat(RUN_BYTES / unit.len()));
    }
    let folder = Folder::new().with("runs.txt", text);
    for command in COMMANDS {
        let mut run = Command::new(env!("CARGO_BIN_EXE_zhcount"));
        run.current_dir(folder.path("")).args(command.split(' ')).arg("runs.txt").timeout(PATIENCE);
        let output = run.output().unwrap();
        assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    }
}
