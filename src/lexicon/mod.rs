//! The user's lists: plain data that serialises, so that it can travel to a cluster.

mod categories;
mod ik;
mod learned;
mod lists;

use std::ops::Range;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};

pub use self::categories::Category;
pub use self::learned::Learned;
pub(crate) use self::learned::{LearntWord, Measures};
use self::lists::Entry;
use crate::error::{Error, Result};
use crate::fold;
use crate::input::{files_under, read_list};

/// Extension words, stop words and aliases.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lexicon {
    pub(crate) words: Vec<Word>,
    pub(crate) stop_words: Vec<String>,
    /// The words that a list gives the frequency 0.
    #[serde(default)]
    pub(crate) parted: Vec<String>,
    pub(crate) aliases: Vec<Alias>,
    /// The name that each alias form counts toward, both folded.
    owners: FxHashMap<String, String>,
    #[serde(skip)]
    files: ListFiles,
    /// For each of `files.stop`, its entries among `stop_words`.
    #[serde(skip)]
    stop_ranges: Vec<Range<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Word {
    pub text: String,
    pub tag: Option<String>,
    /// Whether it is a term that a task asks about.
    #[serde(default)]
    pub is_asked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Alias {
    pub name: String,
    pub forms: Vec<String>,
    /// Whether zhcount found it, so that it is no typo of the user's if it matches nothing.
    pub guessed: bool,
}

/// The files from which a [`Lexicon`] was read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ListFiles {
    /// Extension lists.
    #[serde(serialize_with = "as_text")]
    pub ext: Vec<PathBuf>,
    /// Stop lists.
    #[serde(serialize_with = "as_text")]
    pub stop: Vec<PathBuf>,
    /// Alias lists.
    #[serde(serialize_with = "as_text")]
    pub alias: Vec<PathBuf>,
    /// IKAnalyzer configurations.
    #[serde(serialize_with = "as_text")]
    pub ik_config: Vec<PathBuf>,
}

impl ListFiles {
    /// Each kind of file, under the name of its option.
    pub fn by_kind(&self) -> [(&'static str, &[PathBuf]); 4] {
        [("ext", &self.ext), ("stop", &self.stop), ("alias", &self.alias), ("ik_config", &self.ik_config)]
    }

    /// The files of every kind.
    pub fn all(&self) -> impl Iterator<Item = &PathBuf> {
        self.by_kind().into_iter().flat_map(|(_, files)| files)
    }
}

/// serde refuses a path that is not UTF-8.
fn as_text<S: Serializer>(paths: &[PathBuf], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(paths.iter().map(|path| path.to_string_lossy()))
}

impl Lexicon {
    /// A lexicon with no entries.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads lists of every kind.
    pub fn load(files: &ListFiles) -> Result<Self> {
        let mut lexicon = Self::new();
        for path in &files.ik_config {
            lexicon.load_ik_config(path)?;
        }
        for path in &files.ext {
            lexicon.load_ext(path)?;
        }
        for path in &files.stop {
            lexicon.load_stop(path)?;
        }
        for path in &files.alias {
            lexicon.load_aliases(path)?;
        }
        Ok(lexicon)
    }

    /// Reads an extension list, or every file under a folder.
    pub fn load_ext(&mut self, path: impl AsRef<Path>) -> Result<&mut Self> {
        for file in files_under(path.as_ref())? {
            for Entry { text, frequency, tag } in
                lists::lines(&read_list(&file)?).flat_map(|(_, line)| lists::words(line))
            {
                if frequency == Some(0.0) {
                    self.parted.push(text);
                } else {
                    self.words.push(Word { text, tag, is_asked: false });
                }
            }
            self.files.ext.push(file);
        }
        Ok(self)
    }

    /// Reads a stop list, or every file under a folder.
    pub fn load_stop(&mut self, path: impl AsRef<Path>) -> Result<&mut Self> {
        for file in files_under(path.as_ref())? {
            let (text, first) = (read_list(&file)?, self.stop_words.len());
            self.stop_words.extend(lists::lines(&text).flat_map(|(_, line)| lists::words(line)).map(|word| word.text));
            self.stop_ranges.push(first..self.stop_words.len());
            self.files.stop.push(file);
        }
        Ok(self)
    }

    /// Reads an alias list, or every file under a folder.
    pub fn load_aliases(&mut self, path: impl AsRef<Path>) -> Result<&mut Self> {
        for file in files_under(path.as_ref())? {
            for (number, line) in lists::lines(&read_list(&file)?) {
                if let [name, forms @ ..] = &lists::alias_forms(line)[..] {
                    self.add_alias(name, forms)
                        .map_err(|conflict| Error::invalid(file.display(), number, conflict.to_string()))?;
                }
            }
            self.files.alias.push(file);
        }
        Ok(self)
    }

    /// Reads the extension and stop lists that an `IKAnalyzer.cfg.xml` names.
    pub fn load_ik_config(&mut self, path: impl AsRef<Path>) -> Result<&mut Self> {
        let config = ik::read(path.as_ref())?;
        self.files.ik_config.push(path.as_ref().to_owned());
        for list in &config.ext {
            self.load_ext(list)?;
        }
        for list in &config.stop {
            self.load_stop(list)?;
        }
        Ok(self)
    }

    /// Lists a word, with a part-of-speech tag if it has one.
    pub fn add_word(&mut self, word: &str, tag: Option<&str>) -> &mut Self {
        self.words.push(Word { text: word.trim().to_owned(), tag: tag.map(str::to_owned), is_asked: false });
        self
    }

    /// Lists a term that a task asks about.
    pub(crate) fn add_asked(&mut self, term: &str) {
        self.words.push(Word { text: term.trim().to_owned(), tag: None, is_asked: true });
    }

    /// Drops a word from every result.
    pub fn add_stop_word(&mut self, word: &str) -> &mut Self {
        self.stop_words.push(word.trim().to_owned());
        self
    }

    /// Lists `name` and `forms`, and counts them all toward `name`. Fails if one already belongs to another name.
    pub fn add_alias(&mut self, name: &str, forms: &[impl AsRef<str>]) -> Result<&mut Self> {
        let forms = forms.iter().map(|form| form.as_ref().trim().to_owned()).collect();
        let alias = Alias { name: name.trim().to_owned(), forms, guessed: false };
        let key = |form: &String| fold::key(form, fold::fold);
        let (all, owner) = (|| [&alias.name].into_iter().chain(&alias.forms), key(&alias.name));
        for form in all() {
            if let Some(other) = self.owners.get(&key(form)).filter(|&other| *other != owner) {
                let advice =
                    if *form == alias.name { "move this line's forms there" } else { "keep it under one name" };
                return Err(Error::usage(format!("{form} is already a form of {other}; {advice}")));
            }
        }
        self.owners.extend(all().map(|form| (key(form), owner.clone())));
        self.aliases.push(alias);
        Ok(self)
    }

    /// Like [`Lexicon::add_alias`], for a name or a word that was found in the text.
    pub(crate) fn add_guess(&mut self, name: &str, forms: &[&String]) -> Result<()> {
        if let Some(alias) = self.add_alias(name, forms)?.aliases.last_mut() {
            alias.guessed = true;
        }
        Ok(())
    }

    /// Whether an alias has `word` as its name or as one of its forms.
    pub(crate) fn is_aliased(&self, word: &str) -> bool {
        self.owners.contains_key(&fold::key(word, fold::fold))
    }

    /// Each stop list that was read from a file, with its entries.
    pub(crate) fn stop_lists(&self) -> impl Iterator<Item = (&PathBuf, &[String])> {
        self.files.stop.iter().zip(self.stop_ranges.iter().map(|range| &self.stop_words[range.clone()]))
    }

    /// The files that have been read.
    pub fn files(&self) -> &ListFiles {
        &self.files
    }
}

/// The built-in Chinese and English stop words.
pub(crate) fn common_stop_words() -> impl Iterator<Item = &'static str> {
    lists::lines(include_str!("common_stop_words.txt")).flat_map(|(_, line)| line.split(' '))
}
