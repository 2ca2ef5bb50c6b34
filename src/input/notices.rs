//! What the user should hear of, kept short however many files there are.

use std::collections::BTreeMap;
use std::fmt::Display;

/// More notices on one topic than this become one line.
const SHOWN: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    SkippedFile,
    EmptyFolder,
    SkippedSheet,
    AssumedHeader,
    ExtraCells,
    Damage,
}

#[derive(Default)]
pub(super) struct Notices(BTreeMap<Topic, Vec<String>>);

impl Notices {
    pub fn add(&mut self, topic: Topic, path: impl Display, message: impl Display) {
        self.0.entry(topic).or_default().push(format!("{path}: {message}"));
    }

    pub fn into_lines(self) -> Vec<String> {
        let fold = |(topic, lines): (Topic, Vec<String>)| {
            if lines.len() <= SHOWN {
                return lines;
            }
            let what = match topic {
                Topic::SkippedFile => "files were skipped",
                Topic::EmptyFolder => "folders hold nothing to read",
                Topic::SkippedSheet => "sheets were skipped",
                Topic::AssumedHeader => "tables were taken to have a header",
                Topic::ExtraCells => "tables have rows longer than their header",
                Topic::Damage => "files have damaged bytes",
            };
            vec![format!("{} {what}, among them {}", lines.len(), lines[..SHOWN].join("; "))]
        };
        self.0.into_iter().flat_map(fold).collect()
    }
}
