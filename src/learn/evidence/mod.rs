//! The features by which a repeated string is judged to be a person's name.

use super::book::{DIGIT, is_letter, is_pause};
use super::gaps::Crossings;
use super::model::{Model, Odds};
use super::repeats::{Edge, Repeats, spread};
use super::titles::{self, FAMILIAR_PREFIXES};
use crate::segment::dictionary;

/// More occurrences than this add time, but no certainty.
pub(super) const SAMPLE: usize = 128;
/// About a paragraph, in characters.
const NEARBY: u32 = 200;
/// About the `excess` of a name that the dictionary has never seen, for each of its characters.
const EXCESS_PER_CHARACTER: f32 = 6.0;

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// Shares run from 0 to 1, odds and sizes are logarithms, and the rest are 0 or 1.
        #[derive(Clone, Default)]
        pub(super) struct Evidence { $($(#[$doc])* $name: f32,)* }

        impl Evidence {
            pub const NAMES: &[&str] = &[$(stringify!($name)),*];

            pub fn values(&self) -> [f32; Self::NAMES.len()] {
                [$(self.$name),*]
            }
        }
    };
}

features! {
    // How it is used.
    sample_size,
    /// The mean odds of its neighbours: one character, and two.
    before_odds, after_odds, before_pair_odds, after_pair_odds,
    opens_clause, closes_clause, speaks, quoted,
    /// After 这, 那, 个 and the like, or before 们, as a common noun is.
    counted,
    /// After 在 or 到, or before 里 or 中, as a place is.
    located,
    after_surname,
    /// The share of occurrences that closely follow another, as a scene's people do.
    recurs,

    // Whether it is a whole word.
    left_entropy, right_entropy, commonest_left, commonest_right,
    starts_in_word, ends_in_word, ends_in_common_word,
    /// Its share of the occurrences of itself without its last or its first character, and of its rarest such part.
    share_of_prefix, share_of_suffix, share_of_any_prefix, share_of_any_suffix,
    /// The odds of its own first and last characters as neighbours of a name: 但某某, 某某曰.
    first_as_neighbour, last_as_neighbour, first_pair_as_neighbour, last_pair_as_neighbour,

    // What the dictionary says.
    in_dictionary, dictionary_frequency, tagged_person, tagged_place, tagged_noun, tagged_other,
    /// How far its frequency here exceeds what the dictionary predicts.
    excess,
    /// The frequency of the dictionary word with which it starts or ends.
    starts_with_word, ends_with_word,

    // What other books say. The dictionary was made from novels too, so it takes 袭人 for a common word.
    usual_rate, excess_over_books,

    // How it is spelled.
    two_long, three_long, four_long, longer,
    surname, compound_surname, japanese_surname,
    given_odds, weakest_given_odds, first_given_odds, foreign_odds, weakest_foreign_odds, japanese_odds,
    first_odds, last_odds,
    has_dot, has_latin, doubled, familiar_prefix, familiar_surname, has_title, surname_and_title, foreign_and_title,
}

impl Evidence {
    /// The evidence on `text`, from its occurrences at `starts`.
    pub fn gather(text: &[char], starts: &[u32], repeats: &Repeats, model: &Model) -> Self {
        let mut evidence = Self::from_the_text(text, starts, SAMPLE, repeats, model);
        evidence.weigh_dictionary(text, starts.len(), repeats);
        evidence.weigh_crossings(Crossings::of(repeats.book, starts, text.len()));
        evidence
    }

    /// The evidence that needs no dictionary, with the rest as it would be for a string that the dictionary has never
    /// seen. It is gathered while the dictionary loads, from up to `sample` occurrences.
    pub fn from_the_text(text: &[char], starts: &[u32], sample: usize, repeats: &Repeats, model: &Model) -> Self {
        let mut evidence = Self { excess: EXCESS_PER_CHARACTER * text.len() as f32, ..Self::default() };
        evidence.weigh_use(text.len(), starts, sample, repeats, model);
        evidence.weigh_parts(text, starts.len(), repeats, model);
        let usual_rate = model.usual_rate(text);
        evidence.usual_rate = (usual_rate * 1e5).ln_1p();
        evidence.excess_over_books =
            (starts.len() as f32 / (usual_rate * repeats.book.chars.len() as f32 + 1.0)).ln().min(5.0);
        evidence.weigh_spelling(text, model);
        evidence
    }

    /// The probability that the string names a person.
    pub fn probability(&self, model: &Model) -> f32 {
        model.probability(&self.values())
    }

    /// Whether the string is used as people's names are, and much more often than the dictionary predicts.
    pub fn is_used_as_name(&self) -> bool {
        let neighbours = self.before_odds + self.before_pair_odds + self.after_odds + self.after_pair_odds;
        self.excess > 1.0 && neighbours > 0.3 && self.counted < 0.2 && self.sample_size > 1.0
    }

    /// Whether a string that the text introduces as someone's other name can be counted as that wherever it stands.
    pub fn may_be_introduced_name(&self) -> bool {
        let is_ordinary_word = self.in_dictionary > self.tagged_person;
        self.is_used_as_name() || (!is_ordinary_word && self.starts_in_word + self.ends_in_common_word < 0.5)
    }

    fn weigh_use(&mut self, len: usize, starts: &[u32], sample: usize, repeats: &Repeats, model: &Model) {
        let chars = &repeats.book.chars;
        let taken = spread(starts, sample);
        let each = 1.0 / taken.len() as f32;
        let share = |holds: bool| if holds { each } else { 0.0 };
        for start in taken.clone() {
            let end = start + len;
            let (before, after, second) = (chars[start - 1], chars[end], chars[end + 1]);
            self.before_odds += each * model.odds(before).before;
            self.after_odds += each * model.odds(after).after;
            self.before_pair_odds += each * model.pair(chars[start - 2], before).before;
            self.after_pair_odds += each * model.pair(after, second).after;
            self.opens_clause += share(is_pause(before));
            self.closes_clause += share(is_pause(after));
            let is_speech = |c| matches!(c, '说' | '道' | '曰' | '问' | '答' | '笑' | '想');
            self.speaks += share(is_speech(after) || (is_letter(after) && is_speech(second)));
            self.quoted += share(repeats.book.quoted[start]);
            self.counted += share(
                matches!(before, '这' | '那' | '个' | '位' | '些' | '众' | '名' | '一' | '的' | DIGIT) || after == '们',
            );
            self.located += share(
                matches!(before, '在' | '到' | '往' | '回' | '进' | '从')
                    || matches!(after, '里' | '中' | '上' | '内' | '城'),
            );
            self.after_surname += share(model.odds(before).surname > 4.0);
        }
        self.sample_size = (starts.len().min(SAMPLE) as f32).ln();
        self.recurs = starts.windows(2).filter(|pair| pair[1] - pair[0] < NEARBY).count() as f32 / starts.len() as f32;
        let left = Edge::of(taken.clone().map(|start| chars[start - 1]));
        let right = Edge::of(taken.map(|start| chars[start + len]));
        let most = -each.log2().min(-1.0);
        (self.left_entropy, self.commonest_left) = (left.entropy / most, left.commonest);
        (self.right_entropy, self.commonest_right) = (right.entropy / most, right.commonest);
    }

    fn weigh_parts(&mut self, text: &[char], count: usize, repeats: &Repeats, model: &Model) {
        let len = text.len();
        let share_of = |part: &[char]| (count as f32 / repeats.count(part).max(count) as f32).ln();
        self.share_of_prefix = share_of(&text[..len - 1]);
        self.share_of_suffix = share_of(&text[1..]);
        if len > 2 {
            self.share_of_any_prefix = share_of(&text[..2]);
            self.share_of_any_suffix = share_of(&text[len - 2..]);
            self.first_pair_as_neighbour = model.pair(text[0], text[1]).before;
            self.last_pair_as_neighbour = model.pair(text[len - 2], text[len - 1]).after;
        }
        self.first_as_neighbour = model.odds(text[0]).before;
        self.last_as_neighbour = model.odds(text[len - 1]).after;
    }

    pub fn weigh_crossings(&mut self, crossings: Crossings) {
        [self.starts_in_word, self.ends_in_word] = crossings.rare;
        self.ends_in_common_word = crossings.common[1];
    }

    pub fn weigh_dictionary(&mut self, text: &[char], count: usize, repeats: &Repeats) {
        let rate = count as f64 / repeats.book.chars.len() as f64;
        let frequency = |part: &[char]| (dictionary::frequency(&String::from_iter(part)) as f32).ln_1p();
        let word = String::from_iter(text);
        if dictionary::contains(&word) {
            (self.in_dictionary, self.dictionary_frequency) = (1.0, frequency(text));
            *match dictionary::tag(&word).as_str() {
                "nr" | "nrt" | "nrfg" => &mut self.tagged_person,
                "ns" | "nt" => &mut self.tagged_place,
                "n" | "nz" => &mut self.tagged_noun,
                _ => &mut self.tagged_other,
            } = 1.0;
        }
        self.excess = (rate.ln() - dictionary::log_probability(&word)).min(25.0) as f32;
        if text.len() > 2 {
            (self.starts_with_word, self.ends_with_word) = (frequency(&text[..2]), frequency(&text[text.len() - 2..]));
        }
    }

    fn weigh_spelling(&mut self, text: &[char], model: &Model) {
        let flag = |holds: bool| f32::from(u8::from(holds));
        let len = text.len();
        [self.two_long, self.three_long, self.four_long, self.longer] =
            [len == 2, len == 3, len == 4, len > 4].map(flag);
        let (surname_len, surname_odds) = model.surname(text).filter(|surname| surname.0 < len).unwrap_or((1, 0.0));
        (self.surname, self.compound_surname) = (surname_odds, flag(surname_len == 2));
        self.japanese_surname = model.pair(text[0], text[1]).japanese_surname;

        let mean_and_least = |part: &[char], of: fn(Odds) -> f32| {
            let odds = part.iter().filter(|&&c| c != '·').map(|&c| of(model.odds(c)));
            (odds.clone().sum::<f32>() / part.len() as f32, odds.fold(5.0, f32::min))
        };
        (self.given_odds, self.weakest_given_odds) = mean_and_least(&text[surname_len..], |odds| odds.given);
        (self.foreign_odds, self.weakest_foreign_odds) = mean_and_least(text, |odds| odds.foreign);
        self.japanese_odds = mean_and_least(text, |odds| odds.japanese).0;
        self.first_given_odds = model.odds(text[0]).given;
        (self.first_odds, self.last_odds) = (model.odds(text[0]).first, model.odds(text[len - 1]).last);

        self.has_dot = flag(text.contains(&'·'));
        self.has_latin = flag(text.iter().any(char::is_ascii));
        self.doubled = flag(text[len - 1] == text[len - 2]);
        self.familiar_prefix = flag(FAMILIAR_PREFIXES.contains(&text[0]));
        self.familiar_surname = self.familiar_prefix * flag(model.is_surname(&text[1..]));
        if let Some((stem, _)) = titles::split_title(text) {
            self.has_title = 1.0;
            self.surname_and_title = flag(model.is_surname(stem) || model.is_japanese_surname(stem));
            self.foreign_and_title = flag(stem.len() > 1 && model.is_foreign(stem));
        }
    }
}
