//! The evidence that is cheap enough to gather on every repeated string.

use crate::learn::book::{is_letter, is_pause};
use crate::learn::features::{add_share, features, flag};
use crate::learn::model::Model;
use crate::learn::repeats::{Repeats, spread};

/// The occurrences that show whether a string is worth a closer look.
const OCCURRENCES: usize = 10;
/// More occurrences than this add no certainty.
const CERTAIN_COUNT: usize = 128;
/// Beyond these log odds, a character says no more for or against a spelling.
const STRONGEST_ODDS: f32 = 5.0;
/// The log of a count beyond which it no longer matters that no other book uses the string.
const MOST_EXCESS: f32 = 5.0;

features! {
    /// Shares run from 0 to 1, odds and sizes are logarithms, and the rest are 0 or 1.
    Glance
    [
        /// The mean odds of its neighbours.
        glimpsed_before, glimpsed_after,
        /// The odds of its own first and last character.
        first, last,
    ]
    {
        count, text_size,
        glimpsed_opening, glimpsed_closing,
        /// The share of neighbours that are the same letter as the last time.
        steady_left, steady_right,
        /// Its share of the occurrences of itself without its last or its first character.
        share_of_prefix, share_of_suffix,
        /// The odds of its first and last character as neighbours of a person: 但某某, 某某曰.
        first_as_neighbour, last_as_neighbour,
        /// What other books say. The dictionary was made from novels too, so it takes 袭人 for a common word.
        usual_rate, excess_over_books,
        one_long, two_long, three_long, four_long, longer,
        surname, compound_surname, japanese_surname,
        given_odds, weakest_given_odds, first_given_odds, foreign_odds, weakest_foreign_odds, japanese_odds,
        has_dot, has_latin, doubled,
    }
}

impl Glance {
    pub fn of(text: &[char], starts: &[u32], repeats: &Repeats, model: &Model) -> Self {
        let mut glance = Self::default();
        glance.weigh_neighbours(text.len(), starts, &repeats.book.chars, model);
        glance.weigh_count(text, starts.len(), repeats, model);
        glance.weigh_spelling(text, model);
        glance
    }

    fn weigh_neighbours(&mut self, len: usize, starts: &[u32], chars: &[char], model: &Model) {
        let taken = spread(starts, OCCURRENCES);
        let (each, mut previous) = (1.0 / taken.len() as f32, None);
        for start in taken {
            let (before, after) = (chars[start - 1], chars[start + len]);
            add_share(&mut self.glimpsed_before, model.odds(before).before, each);
            add_share(&mut self.glimpsed_after, model.odds(after).after, each);
            self.glimpsed_opening += each * flag(is_pause(before));
            self.glimpsed_closing += each * flag(is_pause(after));
            if let Some((last_before, last_after)) = previous.replace((before, after)) {
                self.steady_left += each * flag(before == last_before && is_letter(before));
                self.steady_right += each * flag(after == last_after && is_letter(after));
            }
        }
    }

    fn weigh_count(&mut self, text: &[char], count: usize, repeats: &Repeats, model: &Model) {
        let (size, usual_rate) = (repeats.book.chars.len() as f32, model.usual_rate(text));
        self.count = (count.min(CERTAIN_COUNT) as f32).ln();
        self.text_size = repeats.book.log_size();
        if text.len() > 1 {
            self.share_of_prefix = repeats.log_share(count, &text[..text.len() - 1]);
            self.share_of_suffix = repeats.log_share(count, &text[1..]);
        }
        self.excess_over_books = self.count.min(MOST_EXCESS);
        if usual_rate > 0.0 {
            const PER_HUNDRED_THOUSAND: f32 = 1e5;
            self.usual_rate = (usual_rate * PER_HUNDRED_THOUSAND).ln_1p();
            self.excess_over_books = (count as f32 / (usual_rate * size + 1.0)).ln().min(MOST_EXCESS);
        }
    }

    fn weigh_spelling(&mut self, text: &[char], model: &Model) {
        let len = text.len();
        let (first, last) = (model.odds(text[0]), model.odds(text[len - 1]));
        (self.first, self.last, self.first_given_odds) = (first.first, last.last, first.given);
        (self.first_as_neighbour, self.last_as_neighbour) = (first.before[0], last.after[0]);
        [self.one_long, self.two_long, self.three_long, self.four_long, self.longer] =
            [len == 1, len == 2, len == 3, len == 4, len > 4].map(flag);

        let mut surname_len = usize::from(len > 1);
        self.surname = first.surname;
        if len > 1 {
            let pair = model.pair(text[0], text[1]);
            (self.japanese_surname, self.doubled) = (pair.japanese_surname, flag(text[len - 1] == text[len - 2]));
            if pair.surname > 0.0 && len > 2 {
                (surname_len, self.surname, self.compound_surname) = (2, pair.surname, 1.0);
            }
        }

        (self.weakest_given_odds, self.weakest_foreign_odds) = (STRONGEST_ODDS, STRONGEST_ODDS);
        for (at, &c) in text.iter().enumerate().filter(|(_, c)| **c != '·') {
            let odds = model.odds(c);
            self.foreign_odds += odds.foreign / len as f32;
            self.japanese_odds += odds.japanese / len as f32;
            self.weakest_foreign_odds = self.weakest_foreign_odds.min(odds.foreign);
            if at >= surname_len {
                self.given_odds += odds.given / (len - surname_len) as f32;
                self.weakest_given_odds = self.weakest_given_odds.min(odds.given);
            }
        }
        self.has_dot = flag(text.contains(&'·'));
        self.has_latin = flag(text.iter().any(char::is_ascii));
    }
}
