//! The features by which a repeated string is judged to be a name, in three groups of rising cost.

mod glance;
mod lookup;
mod usage;

pub(super) use self::glance::Glance;
pub(super) use self::lookup::Lookup;
pub(super) use self::usage::Usage;
use super::gaps::Crossings;
use super::kind::NameKind;
use super::model::Model;
use super::repeats::Repeats;

#[derive(Clone)]
pub(super) struct Evidence {
    pub glance: Glance,
    pub usage: Usage,
    pub lookup: Lookup,
}

/// The probabilities that a string names a person, a place and an organisation.
#[derive(Clone, Copy, Default)]
pub(super) struct Chances([f32; 3]);

impl Evidence {
    /// The features of each group. A network weighs one, two or all of the groups.
    pub const NAMES: [&[&str]; 3] = [Glance::NAMES, Usage::NAMES, Lookup::NAMES];

    /// All the evidence on `text`, from its occurrences at `starts`.
    pub fn gather(text: &[char], starts: &[u32], repeats: &Repeats, model: &Model) -> Self {
        let mut lookup = Lookup::of(text, starts.len(), repeats.book);
        lookup.weigh_crossings(Crossings::of(repeats.book, starts, text.len()));
        Self {
            glance: Glance::of(text, starts, repeats, model),
            usage: Usage::of(text, starts, repeats, model),
            lookup,
        }
    }

    pub fn values(&self) -> Vec<f32> {
        [&self.glance.values()[..], &self.usage.values(), &self.lookup.values()].concat()
    }

    pub fn chances(&self, model: &Model) -> Chances {
        Chances(model.verdict.chances(&[&self.glance.values(), &self.usage.values(), &self.lookup.values()]))
    }

    /// The probability of what the dictionary takes it for, if that is a name. A house is no person for having a
    /// surname (贾府), but places and organisations shade into each other.
    pub fn chance_of_tag(&self, chances: Chances) -> Option<f32> {
        let Lookup { tagged_person, tagged_place, tagged_organization, .. } = self.lookup;
        if tagged_person > 0.0 {
            Some(chances.person())
        } else {
            (tagged_place + tagged_organization > 0.0).then(|| chances.name())
        }
    }

    /// Whether the string is used as people's names are, and much more often than the dictionary predicts.
    pub fn is_used_as_name(&self) -> bool {
        /// The sum of the neighbours' mean log odds. Ordinary nouns stay below 0.
        const LEAST_ODDS: f32 = 0.3;
        const LEAST_EXCESS: f32 = 1.0;
        const MOST_COUNTED: f32 = 0.2;
        /// The log of three occurrences is just above this.
        const LEAST_LOG_COUNT: f32 = 1.0;
        let Usage { before, before_pair, after, after_pair, counted, .. } = self.usage;
        before[0] + before_pair[0] + after[0] + after_pair[0] > LEAST_ODDS
            && self.lookup.excess > LEAST_EXCESS
            && counted < MOST_COUNTED
            && self.glance.count > LEAST_LOG_COUNT
    }
}

impl Chances {
    pub fn person(self) -> f32 {
        self.0[0]
    }

    /// The probability that it is a name of any kind.
    pub fn name(self) -> f32 {
        self.0.iter().sum()
    }

    /// What it names, if it is a name. Many are both a place and an organisation, so those two stand together.
    pub fn kind(self) -> NameKind {
        let [person, place, organization] = self.0;
        if person >= place + organization {
            NameKind::Person
        } else if place >= organization {
            NameKind::Place
        } else {
            NameKind::Organization
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::book::Book;
    use crate::learn::model::WEIGHTS;
    use crate::learn::network;
    use crate::learn::repeats::Depth;

    /// The features that are not 0. The tables are made up, so that a refit changes nothing here.
    fn features_of(text: &str) -> String {
        let book =
            Book::of(&["赵先生笑道：“到青石镇去。”", "他问赵先生，青石镇里有3家店。", "赵先生、李四住在青石镇。"]);
        let model =
            Model::new("after person\t2\t笑 笑道\nbefore place\t1.5\t到 在\nlast place\t3\t镇\nusual\t900\t先生", "");
        let repeats = Repeats::gather(&book, &model, Depth::WalkOns);
        let repeat = repeats.find(&Vec::from_iter(text.chars())).unwrap();
        let values = Evidence::gather(repeat.text, &repeat.starts, &repeats, &model).values();
        let named = Evidence::NAMES.concat().into_iter().zip(values).filter(|(_, value)| *value != 0.0);
        named.map(|(name, value)| format!("{name} {value:.2}")).collect::<Vec<_>>().join(", ")
    }

    /// The weights are fitted to these. After changing a feature, refit the model, and then renew them.
    #[test]
    fn the_features_are_those_that_were_fitted() {
        assert_eq!(
            features_of("赵先生"),
            "glimpsed_after_person 0.67, count 1.10, glimpsed_opening 0.67, glimpsed_closing 0.67, \
             excess_over_books 1.10, three_long 1.00, surname 6.90, given_odds -0.15, weakest_given_odds -0.30, \
             first_given_odds -1.60, foreign_odds -2.40, weakest_foreign_odds -3.10, japanese_odds -3.07, \
             after_person 0.67, after_pair_person 0.67, telling_person 0.33, opens_clause 0.67, closes_clause 0.67, \
             speaks 0.33, enumerated 0.33, among_speech 0.33, among_pronouns 0.33, among_digits 0.33, \
             left_entropy 1.00, right_entropy 1.00, last_pair_is_usual 1.00, has_title 1.00, surname_and_title 1.00, \
             in_dictionary 1.00, dictionary_frequency 3.71, tagged_person 1.00, excess 10.80, ends_with_word 9.58, \
             ends_with_noun 1.00"
        );
        assert_eq!(
            features_of("青石镇"),
            "glimpsed_before_place 1.00, last_place 3.00, count 1.10, glimpsed_opening 0.33, \
             glimpsed_closing 0.33, excess_over_books 1.10, three_long 1.00, surname 3.20, given_odds 0.35, \
             weakest_given_odds -0.30, foreign_odds -3.50, weakest_foreign_odds -4.40, japanese_odds 0.77, \
             before_place 1.00, opens_clause 0.33, closes_clause 0.33, quoted 0.33, located 1.00, \
             among_speech 0.33, among_pronouns 0.33, among_digits 0.33, left_entropy 1.00, right_entropy 1.00, \
             excess 17.65, starts_with_word 5.45, ends_with_word 1.39, ends_with_noun 1.00, ends_in_word 0.33"
        );
    }

    #[test]
    fn each_network_has_a_row_for_each_feature_that_it_weighs() {
        for (name, groups, outputs) in [
            ("glance", 1, &["name"][..]),
            ("closer_look", 2, &["name"]),
            ("verdict", 3, &["person", "place", "organization"]),
        ] {
            let rows: Vec<_> = network::rows(name, WEIGHTS).map(|(_, row, _)| row).collect();
            assert_eq!(rows, [&Evidence::NAMES[..groups].concat()[..], &["bias"], outputs].concat(), "{name}");
        }
    }
}
