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
    /// Leave out the built-in Chinese and English stop words, links, mentions, stickers and bare numbers.
    pub stop_common: bool,
    /// Make one term of a negation and the word that it denies: 不好吃.
    pub join_negation: bool,
    /// Count listed words wherever their characters stand, also inside longer words and each other. It applies to
    /// rankings, concordances, trends and matrices.
    pub anywhere: bool,
    /// Go by the dictionary and the lists alone, in one pass, rather than first learn the text's names and new words.
    pub no_learn: bool,
    /// Find the cast first, and count with it listed and merged.
    pub learn_names: bool,
    /// The texts' encoding, such as `gbk`. Without it, each file's is detected.
    pub encoding: Option<String>,
    /// The columns to read from tables and records, by name or by number from 1.
    pub columns: Vec<String>,
    /// Whether the lines of hard-wrapped text are rejoined.
    pub wrap: Wrap,
    /// Conditions that a table's row must all meet to be read, such as `评分<=2` or `评论~物流`.
    #[serde(rename = "where")]
    pub conditions: Vec<String>,
    /// Read records with the same text once.
    pub dedupe: bool,
    /// The offset from UTC in which timestamps are dated, such as `+09:00`. Without it, China's.
    pub timezone: Option<String>,
}

/// The part of [`Settings`] that decides how files become passages. It is all that `input` sees.
#[derive(Clone, Copy)]
pub(crate) struct ReadSettings<'a> {
    pub encoding: Option<&'a str>,
    pub columns: &'a [String],
    pub wrap: Wrap,
    pub conditions: &'a [String],
    pub dedupe: bool,
    pub timezone: Option<&'a str>,
    /// Tokens that count as written also leave tables and wrapped lines as they stand.
    pub split: Split,
}

/// The part of [`Settings`] that decides how passages become terms. It is all that `segment` sees.
#[derive(Clone, Copy, Default)]
pub(crate) struct TermSettings {
    pub split: Split,
    pub script: Script,
    pub keep_case: bool,
    pub emoji: bool,
    pub no_hmm: bool,
    pub stop_common: bool,
    pub join_negation: bool,
}

impl Settings {
    /// Names every field, so that a new one does not compile until it has been given its side.
    pub(crate) fn parts(&self) -> (ReadSettings<'_>, TermSettings) {
        let Self {
            split,
            script,
            keep_case,
            emoji,
            no_hmm,
            stop_common,
            join_negation,
            anywhere: _,
            wrap,
            ref encoding,
            ref columns,
            ref conditions,
            dedupe,
            ref timezone,
            no_learn: _,
            learn_names: _,
        } = *self;
        let reading = ReadSettings {
            encoding: encoding.as_deref(),
            columns,
            wrap,
            conditions,
            dedupe,
            timezone: timezone.as_deref(),
            split,
        };
        (reading, TermSettings { split, script, keep_case, emoji, no_hmm, stop_common, join_negation })
    }
}

/// What a term is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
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
#[non_exhaustive]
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
#[non_exhaustive]
pub enum Wrap {
    /// In files that are seen to be wrapped.
    #[default]
    Auto,
    /// In every text file.
    Join,
    /// Never.
    Keep,
}
