//! What the user should hear of, though the run succeeded.

mod remark;

use std::fmt::{self, Display};
use std::mem::discriminant;

pub use self::remark::Remark;
use crate::error::{Dialect, Library};

/// More remarks of one kind than this become one notice, however many files there are.
const FILES_SHOWN: usize = 3;
/// More words than this would not fit a line.
const WORDS_SHOWN: usize = 10;

/// Something that the user should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum Notice {
    /// A `remark` on the file at `path`.
    File { path: String, remark: Remark },
    /// Remarks of one kind on many files, each with its path.
    Files { remarks: Vec<(String, Remark)> },
    /// These listed `words` do not occur.
    Unmatched { words: Vec<String> },
    /// Nothing occurs of the stop list at `path`, whose `first` word shows how it was read.
    IdleList { path: String, first: String },
    /// A `term` that was asked about is a stop word.
    Stopped { term: String },
    /// The terms' characters also stand in these `words`, so many times each, where they are no hits. A bar marks a cut.
    Hidden { words: Vec<(String, u64)> },
    /// The text has no chapters, so the sections are equal `parts`, or else the files.
    NoChapters { parts: Option<usize> },
    /// The text has no cast, so a network links its top terms.
    NoCast,
    /// There is one document, so TF-IDF says nothing.
    OneDocument,
    /// The text reads as classical Chinese, whose words are mostly single characters.
    Classical,
    /// Two texts differ in script, so both are counted in Simplified.
    ScriptsMerged,
    /// The first and last of the sections that are compared, and of those `against` which, unless that is the rest.
    SectionsCompared { range: [String; 2], against: Option<[String; 2]> },
}

impl Notice {
    /// The notice as one line, with options spelled in `dialect`.
    pub fn worded(&self, dialect: &dyn Dialect) -> String {
        let option = |name| dialect.option(name);
        match self {
            Self::File { path, remark } => format!("{path}: {}", remark.worded(dialect)),
            Self::Files { remarks } => {
                let line = |(path, remark): &(String, Remark)| format!("{path}: {}", remark.worded(dialect));
                let examples: Vec<_> = remarks.iter().take(FILES_SHOWN).map(line).collect();
                let what = remarks.first().map_or("files", |(_, remark)| remark.of_many());
                format!("{} {what}, among them {}", remarks.len(), examples.join("; "))
            }
            Self::Unmatched { words } => {
                let noun = if words.len() == 1 { "word" } else { "words" };
                format!("{} listed {noun} matched nothing: {}", words.len(), first_few(words))
            }
            Self::IdleList { path, first } => {
                format!("{path}: nothing in this list matched; if it does not start with {first}, save it as UTF-8")
            }
            Self::Stopped { term } => format!("{term} is in a stop list, so it is not counted"),
            Self::Hidden { words } => {
                let count: u64 = words.iter().map(|(_, count)| count).sum();
                let shown = words.iter().take(WORDS_SHOWN + 1).map(|(word, count)| format!("{word} {count}"));
                let (words, advice) = (first_few(&Vec::from_iter(shown)), option("anywhere"));
                format!("{count} more inside or across other words, which {advice} includes: {words}")
            }
            Self::NoChapters { parts } => {
                let used = parts.map_or("the files".to_owned(), |parts| format!("{parts} equal parts"));
                let advice = format!("see {} and {}", option("by"), option("chapter_pattern"));
                format!("found no chapters, so the sections are {used}; {advice}")
            }
            Self::NoCast => "found no cast, so the nodes are the top terms, without common stop words".to_owned(),
            Self::OneDocument => "with one document every TF-IDF is 0, so the terms are ranked by count".to_owned(),
            Self::Classical => {
                let advice = dialect.option_with("split", "chars");
                format!(
                    "this reads as classical Chinese, whose words are mostly single characters; {advice} may serve better"
                )
            }
            Self::ScriptsMerged => "the texts differ in script, so both are counted in Simplified".to_owned(),
            Self::SectionsCompared { range, against } => {
                let against = against.as_ref().map_or("the rest".to_owned(), |ends| ends.join(" to "));
                format!("comparing {} against {against}", range.join(" to "))
            }
        }
    }

    /// The notices for remarks on files, kind by kind.
    pub(crate) fn of_files(remarks: Vec<(String, Remark)>) -> Vec<Self> {
        let mut kinds: Vec<Vec<(String, Remark)>> = Vec::new();
        for (path, remark) in remarks {
            match kinds.iter_mut().find(|kind| discriminant(&kind[0].1) == discriminant(&remark)) {
                Some(kind) => kind.push((path, remark)),
                None => kinds.push(vec![(path, remark)]),
            }
        }
        let mut notices = Vec::new();
        for remarks in kinds {
            if remarks.len() > FILES_SHOWN {
                notices.push(Self::Files { remarks });
            } else {
                notices.extend(remarks.into_iter().map(|(path, remark)| Self::File { path, remark }));
            }
        }
        notices
    }
}

fn first_few(words: &[String]) -> String {
    let more = if words.len() > WORDS_SHOWN { ", ..." } else { "" };
    words[..words.len().min(WORDS_SHOWN)].join(", ") + more
}

impl Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.worded(&Library))
    }
}
