//! How the text uses a string, and what it is made of: the rest of the evidence that needs no dictionary.

use crate::learn::book::{Book, DIGIT, is_letter, is_pause, mark};
use crate::learn::features::{add_share, features, flag};
use crate::learn::model::Model;
use crate::learn::repeats::{Edge, Repeats, spread};
use crate::learn::titles::{self, FAMILIAR_PREFIXES, Title};

/// More occurrences than this add time, but little certainty.
const OCCURRENCES: usize = 64;
/// The log odds of a neighbour that all but settles the matter, and of a common surname.
const TELLING_ODDS: f32 = 1.5;
const COMMON_SURNAME: f32 = 4.0;

features! {
    /// Shares run from 0 to 1, odds are logarithms, and the rest are 0 or 1.
    Usage
    [
        /// The mean odds of its neighbours: the next character, the next but one, and both.
        before, after, far_before, far_after, before_pair, after_pair,
        /// The share of occurrences whose neighbours speak strongly for a class.
        telling,
        /// The odds of its last two characters, if it has more.
        ending,
    ]
    {
        opens_clause, closes_clause, speaks, quoted,
        /// Alone at the start of a speech, as one who is called is.
        addressed,
        /// After 这, 那, 个 and the like, or before 们, as a common noun is.
        counted,
        /// After 在 or 到, or before 里 or 中, as a place is.
        located,
        /// Before 人 or 队, as a people or a team is.
        has_members,
        after_surname, enumerated, bracketed,
        /// The share of occurrences in a line with speech, with 他 or 她, and with digits: a story, or a report.
        among_speech, among_pronouns, among_digits,
        left_entropy, right_entropy, commonest_left, commonest_right,
        /// Its share of the occurrences of its first and its last two characters.
        share_of_first_pair, share_of_last_pair,
        /// The odds of those as neighbours of a person.
        first_pair_as_neighbour, last_pair_as_neighbour,
        /// Whether other books use those: 大怒 in 操大怒.
        first_pair_is_usual, last_pair_is_usual,
        familiar_prefix, familiar_surname, is_title, has_title, has_style, surname_and_title, foreign_and_title,
    }
}

impl Usage {
    pub fn of(text: &[char], starts: &[u32], repeats: &Repeats, model: &Model) -> Self {
        let mut usage = Self::default();
        let taken = spread(starts, OCCURRENCES);
        let each = 1.0 / taken.len() as f32;
        for start in taken {
            usage.weigh_odds(&repeats.book.chars, start, start + text.len(), each, model);
            usage.weigh_grammar(repeats.book, start, start + text.len(), each);
        }
        usage.weigh_edges(text.len(), starts, &repeats.book.chars);
        usage.weigh_parts(text, starts.len(), repeats, model);
        usage.weigh_titles(text, model);
        usage
    }

    #[inline]
    fn weigh_odds(&mut self, chars: &[char], start: usize, end: usize, each: f32, model: &Model) {
        let (before, after) = (model.odds(chars[start - 1]), model.odds(chars[end]));
        let before_pair = model.pair(chars[start - 2], chars[start - 1]).before;
        let after_pair = model.pair(chars[end], chars[end + 1]).after;
        add_share(&mut self.before, before.before, each);
        add_share(&mut self.after, after.after, each);
        add_share(&mut self.far_before, model.odds(chars[start - 2]).far_before, each);
        add_share(&mut self.far_after, model.odds(chars[end + 1]).far_after, each);
        add_share(&mut self.before_pair, before_pair, each);
        add_share(&mut self.after_pair, after_pair, each);
        let is_telling = |class: usize| flag(before_pair[class].max(after_pair[class]) > TELLING_ODDS);
        add_share(&mut self.telling, std::array::from_fn(is_telling), each);
        self.after_surname += each * flag(before.surname > COMMON_SURNAME);
    }

    #[inline]
    fn weigh_grammar(&mut self, book: &Book, start: usize, end: usize, each: f32) {
        let (before, after, second) = (book.chars[start - 1], book.chars[end], book.chars[end + 1]);
        let share = |holds: bool| each * flag(holds);
        let is_speech = |c| matches!(c, '说' | '道' | '曰' | '问' | '答' | '笑' | '想');
        self.opens_clause += share(is_pause(before));
        self.closes_clause += share(is_pause(after));
        self.speaks += share(is_speech(after) || (is_letter(after) && is_speech(second)));
        self.addressed += share(before == '“' && matches!(after, '，' | '！'));
        self.counted += share(
            matches!(before, '这' | '那' | '个' | '位' | '些' | '众' | '名' | '一' | '的' | DIGIT) || after == '们',
        );
        self.located += share(
            matches!(before, '在' | '到' | '往' | '回' | '进' | '从')
                || matches!(after, '里' | '中' | '上' | '内' | '城'),
        );
        self.has_members += share(matches!(after, '人' | '队' | '军' | '战'));
        self.enumerated += share(before == '、' || after == '、');
        self.bracketed += share(matches!([before, after], ['《', '》'] | ['“', '”'] | ['‘', '’'] | ['(', ')']));
        let marks = book.marks[start];
        self.quoted += share(marks & mark::QUOTED != 0);
        self.among_speech += share(marks & mark::LINE_WITH_SPEECH != 0);
        self.among_pronouns += share(marks & mark::LINE_WITH_PRONOUN != 0);
        self.among_digits += share(marks & mark::LINE_WITH_DIGIT != 0);
    }

    fn weigh_edges(&mut self, len: usize, starts: &[u32], chars: &[char]) {
        let taken = spread(starts, OCCURRENCES);
        let most_entropy = (taken.len() as f32).log2().max(1.0);
        let left = Edge::of(taken.clone().map(|start| chars[start - 1]));
        let right = Edge::of(taken.map(|start| chars[start + len]));
        (self.left_entropy, self.commonest_left) = (left.entropy / most_entropy, left.commonest);
        (self.right_entropy, self.commonest_right) = (right.entropy / most_entropy, right.commonest);
    }

    fn weigh_parts(&mut self, text: &[char], count: usize, repeats: &Repeats, model: &Model) {
        if text.len() > 2 {
            let (first, last) = (&text[..2], &text[text.len() - 2..]);
            self.share_of_first_pair = repeats.log_share(count, first);
            self.share_of_last_pair = repeats.log_share(count, last);
            self.first_pair_as_neighbour = model.pair(first[0], first[1]).before[0];
            self.last_pair_as_neighbour = model.pair(last[0], last[1]).after[0];
            [self.first_pair_is_usual, self.last_pair_is_usual] =
                [first, last].map(|pair| flag(model.usual_rate(pair) > 0.0));
            self.ending = model.pair(last[0], last[1]).last;
        }
    }

    fn weigh_titles(&mut self, text: &[char], model: &Model) {
        self.familiar_prefix = flag(FAMILIAR_PREFIXES.contains(&text[0]));
        self.familiar_surname = self.familiar_prefix * flag(model.is_surname(&text[1..]));
        if titles::title(text).is_some() {
            self.is_title = 1.0;
        } else if let Some((stem, title)) = titles::split_title(text) {
            (self.has_title, self.has_style) = (1.0, flag(title == Title::Style));
            self.surname_and_title = flag(model.is_surname(stem) || model.is_japanese_surname(stem));
            self.foreign_and_title = flag(stem.len() > 1 && model.is_foreign(stem));
        }
    }
}
