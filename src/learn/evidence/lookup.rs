//! What the dictionary says of a string. It is asked last, as it is still loading while the rest is gathered.

use crate::learn::book::Book;
use crate::learn::features::{features, flag};
use crate::learn::gaps::Crossings;
use crate::segment::{Segmenter, dictionary};

/// The log excess of a long name that the dictionary has never seen. More says nothing new.
const MOST_EXCESS: f32 = 25.0;

features! {
    /// Shares run from 0 to 1, frequencies are logarithms, and the rest are 0 or 1.
    Lookup
    []
    {
        in_dictionary, dictionary_frequency,
        tagged_person, tagged_place, tagged_organization, tagged_noun, tagged_other,
        /// How far its frequency here exceeds what the dictionary predicts.
        excess,
        /// The frequency of the dictionary word with which it starts or ends.
        starts_with_word, ends_with_word,
        starts_with_place, ends_with_noun,
        /// The share of occurrences whose edge falls within a rare entry, and within a common word.
        starts_in_word, ends_in_word, starts_in_common_word, ends_in_common_word,
    }
}

impl Lookup {
    /// Everything but the crossings, which cost several times as much.
    pub fn of(text: &[char], count: usize, book: &Book) -> Self {
        let (mut lookup, word) = (Self::default(), String::from_iter(text));
        let log_probability = if let Some((frequency, tag)) = entry(&word) {
            (lookup.in_dictionary, lookup.dictionary_frequency) = (1.0, frequency.ln_1p());
            *match tag {
                "nr" | "nrt" | "nrfg" => &mut lookup.tagged_person,
                "ns" => &mut lookup.tagged_place,
                "nt" => &mut lookup.tagged_organization,
                "n" | "nz" => &mut lookup.tagged_noun,
                _ => &mut lookup.tagged_other,
            } = 1.0;
            (frequency / dictionary::TOTAL_FREQUENCY as f32).ln()
        } else {
            dictionary::log_probability(&word) as f32
        };
        lookup.excess = ((count as f32 / book.chars.len() as f32).ln() - log_probability).min(MOST_EXCESS);
        if text.len() > 2 {
            if let Some((frequency, tag)) = entry(&String::from_iter(&text[..2])) {
                (lookup.starts_with_word, lookup.starts_with_place) = (frequency.ln_1p(), flag(tag == "ns"));
            }
            if let Some((frequency, tag)) = entry(&String::from_iter(&text[text.len() - 2..])) {
                (lookup.ends_with_word, lookup.ends_with_noun) = (frequency.ln_1p(), flag(tag == "n"));
            }
        }
        lookup
    }

    pub fn weigh_crossings(&mut self, crossings: Crossings) {
        [self.starts_in_word, self.ends_in_word] = crossings.rare;
        [self.starts_in_common_word, self.ends_in_common_word] = crossings.common;
    }
}

/// The frequency and the tag of a dictionary entry.
fn entry(word: &str) -> Option<(f32, &str)> {
    let frequency = dictionary::frequency(word);
    (frequency > 0).then(|| (frequency as f32, Segmenter::entry_tag(word)))
}
