//! What has been learnt about names: tables of log odds, and a small network that weighs the evidence.
//!
//! `tools/names/` writes the data files, and `data/README.md` gives their sources.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// The model that ships.
pub(super) static MODEL: LazyLock<Model> = LazyLock::new(|| Model::new(include_str!("data/weights.tsv")));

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
    /// That the string it stands before, stands after, starts or ends is a name, against other repeated strings.
    pub before: f32,
    pub after: f32,
    pub first: f32,
    pub last: f32,
}

/// Log odds of two characters, as for [`Odds`].
#[derive(Clone, Copy, Default)]
pub(super) struct PairOdds {
    pub surname: f32,
    pub japanese_surname: f32,
    pub before: f32,
    pub after: f32,
}

pub(super) struct Model {
    /// By code point, for the Basic Multilingual Plane.
    characters: Vec<Odds>,
    pairs: FxHashMap<[char; 2], PairOdds>,
    /// For the strings that many books use: their occurrences per million characters in one that uses them a lot.
    usual_rates: FxHashMap<Vec<char>, f32>,
    /// A row for each feature and then the bias, with a weight for each hidden unit.
    inputs: Vec<Vec<f32>>,
    /// A weight for each hidden unit, then the bias.
    output: Vec<f32>,
}

impl Model {
    /// The sum of all surnames' odds, which turns them into probabilities.
    pub const ALL_SURNAMES: f32 = 55_000.0;

    /// Reads the character statistics and `weights`. Both are lines of table, key and numbers.
    pub fn new(weights: &str) -> Self {
        let (mut characters, mut pairs) = (vec![Odds::default(); 1 << 16], FxHashMap::<_, PairOdds>::default());
        let (mut usual_rates, mut inputs, mut output) = (FxHashMap::default(), Vec::new(), Vec::new());
        for line in include_str!("data/characters.tsv").lines().chain(weights.lines()) {
            let mut fields = line.split('\t');
            let (Some(table), Some(key)) = (fields.next(), fields.next()) else { continue };
            let mut numbers = fields.map(|number| number.parse::<f32>().expect("the data files hold numbers"));
            let mut chars = key.chars().map(|c| if c == '¶' { super::book::BREAK } else { c });
            let slot = match (table, chars.next(), chars.next()) {
                ("input", ..) => {
                    inputs.push(numbers.collect());
                    continue;
                }
                ("output", ..) => {
                    output = numbers.collect();
                    continue;
                }
                ("usual", ..) => usual_rates.entry(key.chars().collect()).or_default(),
                (_, Some(a), Some(b)) => pairs.entry([a, b]).or_default().slot(table),
                (_, Some(c), None) => characters[c as usize].slot(table),
                _ => continue,
            };
            *slot = numbers.next().unwrap_or(0.0);
        }
        Self { characters, pairs, usual_rates, inputs, output }
    }

    #[inline]
    pub fn odds(&self, c: char) -> Odds {
        self.characters.get(c as usize).copied().unwrap_or_default()
    }

    #[inline]
    pub fn pair(&self, a: char, b: char) -> PairOdds {
        self.pairs.get(&[a, b]).copied().unwrap_or_default()
    }

    /// How often per character an ordinary word or phrase occurs in a book that uses it a lot; 0 for anything else.
    pub fn usual_rate(&self, text: &[char]) -> f32 {
        self.usual_rates.get(text).map_or(0.0, |per_million| per_million / 1e6)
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

    /// Whether `text` is spelled like a transliterated name.
    pub fn is_foreign(&self, text: &[char]) -> bool {
        text.iter().map(|&c| if c == '·' { 3.0 } else { self.odds(c).foreign }).sum::<f32>() > text.len() as f32
    }

    /// The probability that the string with these features names a person.
    pub fn probability(&self, features: &[f32]) -> f32 {
        let Some((bias, weights)) = self.output.split_last() else { return 0.0 };
        let mut hidden = vec![0.0; weights.len()];
        for (value, row) in features.iter().chain(&[1.0]).zip(&self.inputs).filter(|(value, _)| **value != 0.0) {
            for (unit, weight) in hidden.iter_mut().zip(row) {
                *unit += value * weight;
            }
        }
        let log_odds = bias + hidden.iter().zip(weights).map(|(unit, weight)| unit.max(0.0) * weight).sum::<f32>();
        1.0 / (1.0 + (-log_odds).exp())
    }
}

impl Odds {
    fn slot(&mut self, table: &str) -> &mut f32 {
        match table {
            "surname" => &mut self.surname,
            "given_share" => &mut self.given_share,
            "given" => &mut self.given,
            "foreign" => &mut self.foreign,
            "japanese" => &mut self.japanese,
            "before" => &mut self.before,
            "after" => &mut self.after,
            "first" => &mut self.first,
            "last" => &mut self.last,
            _ => unreachable!("no table of characters is called {table}"),
        }
    }
}

impl PairOdds {
    fn slot(&mut self, table: &str) -> &mut f32 {
        match table {
            "surname" => &mut self.surname,
            "japanese_surname" => &mut self.japanese_surname,
            "before" => &mut self.before,
            "after" => &mut self.after,
            _ => unreachable!("no table of pairs is called {table}"),
        }
    }
}
