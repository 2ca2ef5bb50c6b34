//! Whether a reader knows a word.

use std::path::Path;

use rustc_hash::FxHashSet;

use crate::error::{Error, Result};
use crate::fold::{self, CharSet};
use crate::glossary;
use crate::input::read_list;
use crate::segment::{Segmenter, dictionary};

/// What joins any word without changing it: adverbs, pronouns and numerals before it (很多, 这个, 两个), and particles,
/// places and complements after it (看着, 桌上, 吃完).
static PREFIXES: CharSet =
    CharSet::of("很不没太最更挺真也都就还又再才只别我你他她谁这那哪每各有第一二两三四五六七八九十百千万几半");
static SUFFIXES: CharSet = CharSet::of("着了过们的地得儿上下里中内外前后边面旁到完好见住出起来去进回开给在成是些个");
/// In characters. A longer term is no plain combination, and would take long to part in every way.
const LONGEST_COMBINATION: usize = 8;

/// What a term is to a reader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    /// Known, from this HSK level on; 0 if the reader's own list has it.
    Known(u8),
    Unknown,
    /// A person, a place or an organisation, which no one studies.
    Name,
    /// A number, a foreign word or markup.
    Foreign,
}

pub(crate) struct Reader {
    level: u8,
    words: FxHashSet<String>,
}

impl Reader {
    pub fn of_level(level: u8) -> Self {
        Self { level, words: FxHashSet::default() }
    }

    pub fn add_file(&mut self, path: &Path) -> Result<()> {
        let list = read_list(path)?;
        if !list.contains(fold::is_han) {
            return Err(Error::invalid(path.display(), None, "this list has no Chinese words"));
        }
        for line in list.lines().filter(|line| !line.trim_start().starts_with(['#', '/'])) {
            self.add_line(line);
        }
        Ok(())
    }

    /// A flashcard has its word in the first field with any Chinese, perhaps in both scripts: 银行[銀行].
    pub fn add_line(&mut self, line: &str) {
        let field = line.split('\t').find(|field| field.contains(fold::is_han)).unwrap_or_default();
        let folded = fold::key(field, fold::fold);
        for word in folded.split(|c| !fold::is_han(c)).filter(|word| !word.is_empty()) {
            self.words.extend(fold::both_keys(word));
        }
    }

    pub fn standing(&self, term: &str, segmenter: &Segmenter) -> Standing {
        if !term.chars().all(fold::is_han) {
            let is_foreign_name = term.contains('·') && term.starts_with(fold::is_han);
            return if is_foreign_name { Standing::Name } else { Standing::Foreign };
        }
        let keys = fold::both_keys(term);
        if let Some(level) = keys.iter().filter_map(|key| self.level_of_entry(key)).min() {
            return Standing::Known(level);
        }
        if keys.iter().any(|key| is_taught_whole(key)) {
            return Standing::Unknown;
        }
        if matches!(segmenter.tag(term).get(..2), Some("nr" | "ns" | "nt")) {
            return Standing::Name;
        }
        let is_chance = !dictionary::contains(&keys[0]) && segmenter.learnt_index(term).is_none();
        let levels = keys.iter().filter_map(|key| self.level_of_combination(key, is_chance));
        levels.min().map_or(Standing::Unknown, Standing::Known)
    }

    fn level_of_entry(&self, word: &str) -> Option<u8> {
        if self.words.contains(word) { Some(0) } else { glossary::hsk_level(word).filter(|&level| level <= self.level) }
    }

    /// The lowest level at which `word` is a plain combination of known words. `is_chance` says that it is no word at
    /// all, but neighbours that the segmenter has joined.
    fn level_of_combination(&self, word: &str, is_chance: bool) -> Option<u8> {
        if word.chars().nth(LONGEST_COMBINATION).is_some() {
            return None;
        }
        let level_of_part = |part: &str| {
            let combined = || self.level_of_combination(part, is_chance).filter(|_| !is_taught_whole(part));
            self.level_of_entry(part).or_else(combined)
        };
        let splits = word.char_indices().skip(1).map(|(at, _)| word.split_at(at));
        let plain = splits.filter(|&(first, second)| is_chance || joins_plainly(first, second));
        let levels = plain.filter_map(|(first, second)| Some(level_of_part(first)?.max(level_of_part(second)?)));
        levels.chain(stem(word).and_then(|stem| self.level_of_entry(&stem))).min()
    }
}

/// Whether a word must be learnt as such, whatever its parts: 马上, 不过.
fn is_taught_whole(word: &str) -> bool {
    glossary::hsk_level(word).is_some() || glossary::is_idiom(word)
}

/// Two lone characters mostly make a word with a meaning of its own, unless one is grammar. Longer words keep theirs.
fn joins_plainly(first: &str, second: &str) -> bool {
    match (lone(first), lone(second)) {
        (Some(first), Some(second)) => first == second || PREFIXES.contains(first) || SUFFIXES.contains(second),
        _ => true,
    }
}

fn lone(word: &str) -> Option<char> {
    word.chars().next().filter(|c| c.len_utf8() == word.len())
}

/// The word of which this is a grammatical form: 高兴 for 高高兴兴, and 看见 for 看不见.
fn stem(word: &str) -> Option<String> {
    match word.chars().collect::<Vec<_>>()[..] {
        [a, b, c, d] if a == b && c == d => Some(String::from_iter([a, c])),
        [verb, '不' | '得', result] => Some(String::from_iter([verb, result])),
        _ => None,
    }
}
