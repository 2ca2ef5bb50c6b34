//! What has been learnt about names: tables of log odds, and the networks that weigh the evidence.
//!
//! `tools/names/` writes the data files, and `data/README.md` gives their sources.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::book::BREAK;
use super::features::ByClass;
use super::network::Network;

pub(super) const WEIGHTS: &str = include_str!("data/weights.tsv");

/// The model that ships.
pub(super) static MODEL: LazyLock<Model> = LazyLock::new(|| Model::new(include_str!("data/contexts.tsv"), WEIGHTS));

/// How the data files write a line break.
pub(super) const WRITTEN_BREAK: char = '¶';

/// Log odds of one character, each 0 where nothing is known.
#[derive(Clone, Copy, Default)]
pub(super) struct Odds {
    /// That a person has it as surname, against the rarest of surnames.
    pub surname: f32,
    /// That a given name starts with it, on the same scale.
    pub given_share: f32,
    /// That it is in a Chinese given name, a transliterated name or a Japanese one, against running text.
    pub given: f32,
    pub foreign: f32,
    pub japanese: f32,
    /// That the string it stands before, stands after, starts or ends is of a class, against other repeated strings.
    pub before: ByClass,
    pub after: ByClass,
    pub first: ByClass,
    pub last: ByClass,
    /// The same, one character further away.
    pub far_before: ByClass,
    pub far_after: ByClass,
}

/// Log odds of two characters, as for [`Odds`].
#[derive(Clone, Copy, Default)]
pub(super) struct PairOdds {
    pub surname: f32,
    pub japanese_surname: f32,
    pub before: ByClass,
    pub after: ByClass,
    /// Of a longer string only: 公司, 夫斯基.
    pub last: ByClass,
}

pub(super) struct Model {
    /// By code point, for the Basic Multilingual Plane: an index into `characters`, whose first is all zeros.
    character_index: Vec<u16>,
    characters: Vec<Odds>,
    pair_index: FxHashMap<[char; 2], u32>,
    pairs: Vec<PairOdds>,
    /// By the hash of each string that many books use: its occurrences per character in one that uses it a lot.
    usual_rates: FxHashMap<u64, f32>,
    /// Each network sees more evidence than the one before, on the few strings that that one lets through.
    pub glance: Network<16>,
    pub closer_look: Network<32>,
    pub verdict: Network<64>,
}

impl Model {
    /// The sum of all surnames' odds, which turns them into probabilities.
    pub const ALL_SURNAMES: f32 = 55_000.0;

    /// Reads the character statistics and `contexts`, which are lines of a table, a value and the keys that have it.
    pub fn new(contexts: &str, weights: &str) -> Self {
        let mut model = Self {
            character_index: vec![0; 1 << 16],
            characters: vec![Odds::default()],
            pair_index: FxHashMap::default(),
            pairs: vec![PairOdds::default()],
            usual_rates: FxHashMap::default(),
            glance: Network::read("glance", weights),
            closer_look: Network::read("closer_look", weights),
            verdict: Network::read("verdict", weights),
        };
        let mut key = Vec::new();
        for line in include_str!("data/characters.tsv").lines().chain(contexts.lines()) {
            let [table, value, keys] = line.splitn(3, '\t').collect::<Vec<_>>()[..] else { unreachable!("{line}") };
            let (table, value) = (Table::named(table), value.parse().expect("the data files hold numbers"));
            for c in keys.chars().chain([' ']) {
                if c == ' ' {
                    model.set(table, &key, value);
                    key.clear();
                } else {
                    key.push(if c == WRITTEN_BREAK { BREAK } else { c });
                }
            }
        }
        model
    }

    fn set(&mut self, table: Table, key: &[char], value: f32) {
        match (table, key) {
            (Table::UsualPerMillion, _) => _ = self.usual_rates.insert(FxBuildHasher.hash_one(key), value / 1e6),
            (_, &[c]) => {
                let index = &mut self.character_index[c as usize];
                if *index == 0 {
                    *index = self.characters.len() as u16;
                    self.characters.push(Odds::default());
                }
                *self.characters[usize::from(*index)].slot(table) = value;
            }
            _ => {
                let index = *self.pair_index.entry([key[0], key[1]]).or_insert(self.pairs.len() as u32) as usize;
                if index == self.pairs.len() {
                    self.pairs.push(PairOdds::default());
                }
                *self.pairs[index].slot(table) = value;
            }
        }
    }

    #[inline]
    pub fn odds(&self, c: char) -> &Odds {
        &self.characters[self.character_index.get(c as usize).map_or(0, |&index| usize::from(index))]
    }

    #[inline]
    pub fn pair(&self, a: char, b: char) -> &PairOdds {
        &self.pairs[self.pair_index.get(&[a, b]).map_or(0, |&index| index as usize)]
    }

    /// How often per character an ordinary word or phrase occurs in a book that uses it a lot; 0 for anything else.
    pub fn usual_rate(&self, text: &[char]) -> f32 {
        self.usual_rates.get(&FxBuildHasher.hash_one(text)).copied().unwrap_or(0.0)
    }

    /// The length and the log odds of the Chinese surname with which `text` starts.
    pub fn surname(&self, text: &[char]) -> Option<(usize, f32)> {
        let compound = text.get(..2).map(|pair| (2, self.pair(pair[0], pair[1]).surname));
        compound.into_iter().chain(text.first().map(|&c| (1, self.odds(c).surname))).find(|&(_, odds)| odds > 0.0)
    }

    pub fn is_surname(&self, text: &[char]) -> bool {
        self.surname(text).is_some_and(|(len, _)| len == text.len())
    }

    pub fn is_japanese_surname(&self, text: &[char]) -> bool {
        matches!(*text, [a, b] if self.pair(a, b).japanese_surname > 0.0)
    }

    /// Whether `text` is spelled like a transliterated name: its characters' mean log odds are above 1.
    pub fn is_foreign(&self, text: &[char]) -> bool {
        /// As telling as the most typical characters.
        const ODDS_OF_DOT: f32 = 3.0;
        let odds = |&c: &char| if c == '·' { ODDS_OF_DOT } else { self.odds(c).foreign };
        text.iter().map(odds).sum::<f32>() > text.len() as f32
    }
}

/// A table of the data files. The number is an index into a [`ByClass`].
#[derive(Clone, Copy)]
enum Table {
    UsualPerMillion,
    Surname,
    JapaneseSurname,
    GivenShare,
    Given,
    Foreign,
    Japanese,
    Before(usize),
    After(usize),
    FarBefore(usize),
    FarAfter(usize),
    First(usize),
    Last(usize),
}

impl Table {
    fn named(name: &str) -> Self {
        let (table, class) = name.split_once(' ').unwrap_or((name, ""));
        let class = ["person", "place", "organization", "noun"].iter().position(|&known| known == class);
        match (table, class) {
            ("usual", None) => Self::UsualPerMillion,
            ("surname", None) => Self::Surname,
            ("japanese_surname", None) => Self::JapaneseSurname,
            ("given_share", None) => Self::GivenShare,
            ("given", None) => Self::Given,
            ("foreign", None) => Self::Foreign,
            ("japanese", None) => Self::Japanese,
            ("before", Some(class)) => Self::Before(class),
            ("after", Some(class)) => Self::After(class),
            ("far_before", Some(class)) => Self::FarBefore(class),
            ("far_after", Some(class)) => Self::FarAfter(class),
            ("first", Some(class)) => Self::First(class),
            ("last", Some(class)) => Self::Last(class),
            _ => unreachable!("no table is called {name}"),
        }
    }
}

impl Odds {
    fn slot(&mut self, table: Table) -> &mut f32 {
        match table {
            Table::Surname => &mut self.surname,
            Table::GivenShare => &mut self.given_share,
            Table::Given => &mut self.given,
            Table::Foreign => &mut self.foreign,
            Table::Japanese => &mut self.japanese,
            Table::Before(class) => &mut self.before[class],
            Table::After(class) => &mut self.after[class],
            Table::FarBefore(class) => &mut self.far_before[class],
            Table::FarAfter(class) => &mut self.far_after[class],
            Table::First(class) => &mut self.first[class],
            Table::Last(class) => &mut self.last[class],
            Table::UsualPerMillion | Table::JapaneseSurname => unreachable!("this table has no single characters"),
        }
    }
}

impl PairOdds {
    fn slot(&mut self, table: Table) -> &mut f32 {
        match table {
            Table::Surname => &mut self.surname,
            Table::JapaneseSurname => &mut self.japanese_surname,
            Table::Before(class) => &mut self.before[class],
            Table::After(class) => &mut self.after[class],
            Table::Last(class) => &mut self.last[class],
            _ => unreachable!("this table has no pairs"),
        }
    }
}
