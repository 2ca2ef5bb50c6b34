//! What a text has taught, as plain data and as a list to read and edit.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::lists;
use crate::error::Result;
use crate::input::read_list;

/// The frequency of a word that someone has added to the list without one: that of a fairly common word.
const ASSUMED_FREQUENCY: u64 = 1000;
const HEADER: &str = "\
# What zhcount learnt from a text. A line has a word, how often the text has it in 60 million words, and perhaps a tag:
# nr for a person, ns for a place and nt for an organisation. With the frequency 0, a word is only given its tag.
# Lines may be added and removed.
";

/// A text's names, and its other words that the dictionary lacks. They are kept whole, but are not listed words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Learned {
    entries: Vec<LearntWord>,
    #[serde(skip)]
    file: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LearntWord {
    pub text: String,
    /// On the scale of jieba's dictionary.
    pub frequency: u64,
    pub tag: Option<String>,
    /// Why it was taken for a word, if it is no person's name and was not read from a list.
    #[serde(skip)]
    pub measures: Option<Measures>,
}

impl LearntWord {
    /// The frequency of a dictionary word that this text only gives another tag.
    pub const TAG_ONLY: u64 = 0;

    fn is_kept_whole(&self) -> bool {
        self.frequency != Self::TAG_ONLY
    }
}

/// How tightly a word holds together, and how freely its neighbours vary, in bits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Measures {
    pub cohesion: f32,
    pub entropy: f32,
}

impl Learned {
    pub(crate) fn new(mut entries: Vec<LearntWord>) -> Self {
        entries.sort_unstable_by(|a, b| b.frequency.cmp(&a.frequency).then_with(|| a.text.cmp(&b.text)));
        Self { entries, file: None }
    }

    /// Reads what [`Learned::list`] wrote.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let text = read_list(path.as_ref())?;
        let entries = lists::lines(&text).flat_map(|(_, line)| lists::words(line)).map(|entry| LearntWord {
            text: entry.text,
            frequency: entry.frequency.map_or(ASSUMED_FREQUENCY, |frequency| frequency as u64),
            tag: entry.tag,
            measures: None,
        });
        let entries = entries.filter(|word| word.is_kept_whole() || word.tag.is_some());
        Ok(Self { entries: entries.collect(), file: Some(path.as_ref().to_owned()) })
    }

    /// The words as a list, the most frequent first.
    pub fn list(&self) -> String {
        let mut list = HEADER.to_owned();
        for LearntWord { text, frequency, tag, .. } in &self.entries {
            let tag = tag.as_ref().map(|tag| format!("\t{tag}")).unwrap_or_default();
            writeln!(list, "{text}\t{frequency}{tag}").expect("writing to a string succeeds");
        }
        list
    }

    /// How many people's names it has.
    pub fn names(&self) -> usize {
        self.entries.iter().filter(|word| word.is_kept_whole() && word.tag.as_deref() == Some("nr")).count()
    }

    /// How many other words it keeps whole.
    pub fn words(&self) -> usize {
        self.entries.iter().filter(|word| word.is_kept_whole()).count() - self.names()
    }

    /// The file from which it was read.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub(crate) fn entries(&self) -> &[LearntWord] {
        &self.entries
    }
}
