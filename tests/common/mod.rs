//! Runs the command in a folder of its own.

// Each test crate uses only some of these.
#![allow(dead_code)]

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;

pub struct Folder(tempfile::TempDir);

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs zhcount with arguments separated by spaces.
    pub fn run(&self, arguments: &str) -> Run {
        self.pipe("", arguments)
    }

    pub fn pipe(&self, stdin: impl Into<Vec<u8>>, arguments: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_zhcount"));
        let output =
            command.current_dir(&self.0).args(arguments.split_whitespace()).write_stdin(stdin).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run { status: output.status.code().unwrap(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    /// The `--json` output of a run that must succeed.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{arguments} --json")).output()).unwrap()
    }

    /// The terms and counts of a run that must succeed.
    #[track_caller]
    pub fn counts(&self, arguments: &str) -> BTreeMap<String, u64> {
        let row = |row: &Value| (row["term"].as_str().unwrap().to_owned(), row["count"].as_u64().unwrap());
        self.json(arguments)["terms"].as_array().unwrap().iter().map(row).collect()
    }
}

impl Run {
    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn output(self) -> String {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self.stdout
    }

    /// Asserts that the run ended with `status`, printed no result, and named `cause`.
    #[track_caller]
    pub fn assert_fails(&self, status: i32, cause: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (status, ""), "{}", self.stderr);
        assert!(self.stderr.contains(cause), "{cause:?} is not in {:?}", self.stderr);
    }
}

pub fn counts<const N: usize>(pairs: [(&str, u64); N]) -> BTreeMap<String, u64> {
    pairs.map(|(term, count)| (term.to_owned(), count)).into()
}

/// A file of the repository.
pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

pub fn story() -> String {
    fs::read_to_string(sample("corpus/story.txt")).unwrap()
}

/// `text` in an encoding: `gbk`, `gb18030`, `big5`, `utf-8`, or `utf-16le` or `utf-16be` with a BOM.
pub fn encode(text: &str, label: &str) -> Vec<u8> {
    let units = || "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
    match label {
        "utf-16le" => units().flat_map(u16::to_le_bytes).collect(),
        "utf-16be" => units().flat_map(u16::to_be_bytes).collect(),
        _ => encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text).0.into_owned(),
    }
}

/// A property test that runs the same cases every time.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2027);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// A text in which each of `people` is mentioned as people are, and alone in each sentence.
pub fn scenes(people: &[&str]) -> String {
    const SENTENCES: &[&str] = &[
        "#笑道：“你来得正好。”",
        "天色已晚，#便回家去了。",
        "#听了，半天没有说话。",
        "大家都看着#，等一个回答。",
        "#说：“明天再去罢。”",
        "过了几天，#又来了。",
        "邻居问#为什么不吃饭。",
        "#想了想，摇摇头。",
        "这时候#已经走到门口。",
        "他对#说了实话。",
    ];
    let sentence = |round: usize, at: usize| SENTENCES[(round + 3 * at) % SENTENCES.len()].replace('#', people[at]);
    (0..SENTENCES.len())
        .map(|round| (0..people.len()).map(|at| sentence(round, at)).collect::<String>() + "\n")
        .collect()
}
