//! How texts are read and terms are formed: plain data that serialises, so that it can travel to a cluster.

use serde::{Deserialize, Serialize};

/// Everything but the lists that decides a run's counts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// What a term is.
    pub split: Split,
    /// The script in which terms are reported.
    pub script: Script,
    /// Count `Apple` and `apple` apart.
    pub keep_case: bool,
    /// Count emoji.
    pub emoji: bool,
    /// Do not guess words that the dictionary lacks.
    pub no_hmm: bool,
    /// Add the built-in Chinese and English stop words.
    pub stop_common: bool,
    /// Find the cast first, and count with it listed and merged.
    pub learn_names: bool,
    /// The texts' encoding, such as `gbk`. Without it, each file's is detected.
    pub encoding: Option<String>,
    /// The columns to read from tables and records, by name or by number from 1.
    pub columns: Vec<String>,
    /// Whether the lines of hard-wrapped text are rejoined.
    pub wrap: Wrap,
}

/// What a term is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Split {
    /// Words, as jieba and the lists cut them.
    #[default]
    Words,
    /// Single letters, digits and Han characters.
    Chars,
    /// Whatever stands between spaces, exactly as written.
    Whitespace,
    /// Whatever stands between tabs, exactly as written.
    Tab,
}

impl Split {
    /// Whether tokens count exactly as written, with no folding, unwrapping or punctuation rule.
    pub(crate) fn is_verbatim(self) -> bool {
        matches!(self, Self::Whitespace | Self::Tab)
    }

    /// Whether `c` stands between the tokens of a verbatim split.
    pub(crate) fn separates(self, c: char) -> bool {
        if self == Self::Tab { c == '\t' } else { c.is_whitespace() }
    }
}

/// The script in which terms are reported.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Script {
    /// As the text writes them.
    #[default]
    Original,
    /// In Simplified characters, which merges the two scripts.
    Simplified,
}

/// Whether the lines of hard-wrapped text are rejoined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Wrap {
    /// In files that are seen to be wrapped.
    #[default]
    Auto,
    /// In every text file.
    Join,
    /// Never.
    Keep,
}
