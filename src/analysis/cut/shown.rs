//! Which tokens a cut shows, and as what.

use serde::{Deserialize, Serialize};

use crate::analysis::rows::Rows;
use crate::analysis::terms::Wanted;
use crate::segment::{Kind, Token, Vocabulary};

/// What a cut shows. By default that is the text's own characters, without spaces and stop words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CutOptions {
    /// Only the counted terms, spelled as they are counted.
    pub terms: bool,
    /// Only the terms that a ranking with these rows would have. Any filter implies `terms`.
    pub rows: Rows,
    /// Each token with its part of speech: `银行/n`.
    pub tags: bool,
}

pub(crate) struct Selection<'a> {
    options: &'a CutOptions,
    is_of_terms: bool,
    /// The terms that an earlier count has chosen, where the rows depend on counts.
    chosen: Option<Wanted<'a>>,
}

/// One worker's decisions, by form.
#[derive(Default)]
pub(crate) struct Decisions(Vec<Option<Decision>>);

#[derive(Clone)]
struct Decision {
    is_admitted: bool,
    /// With its slash; empty if tags are not wanted.
    tag: Box<str>,
}

impl<'a> Selection<'a> {
    pub fn new(options: &'a CutOptions, chosen: Option<Wanted<'a>>) -> Self {
        Self { options, is_of_terms: options.terms || options.rows != Rows::all(), chosen }
    }

    pub fn is_of_terms(&self) -> bool {
        self.is_of_terms
    }

    /// Whether it shows the text's own characters, with nothing added.
    pub fn is_verbatim(&self) -> bool {
        !self.is_of_terms && !self.options.tags
    }

    /// What is shown of `token`, which the text writes as `written`: the word, and what follows it.
    #[inline]
    pub fn show<'t>(
        &self,
        token: &Token,
        written: &'t str,
        vocabulary: &'t Vocabulary,
        decisions: &'t mut Decisions,
    ) -> Option<[&'t str; 2]> {
        match token.kind() {
            Kind::Stop => return None,
            Kind::Break if self.is_of_terms || written.chars().all(char::is_whitespace) => return None,
            _ if self.is_verbatim() => return Some([written, ""]),
            _ => {}
        }
        let term = vocabulary.spelling(vocabulary.term(token.form()));
        decisions.0.resize(vocabulary.id_limit(), None);
        let decision = decisions.0[token.form() as usize].get_or_insert_with(|| self.decide(term, vocabulary));
        decision.is_admitted.then_some([if self.is_of_terms { term } else { written }, &decision.tag])
    }

    fn decide(&self, term: &str, vocabulary: &Vocabulary) -> Decision {
        let is_admitted = match &self.chosen {
            Some(chosen) => chosen.contains(term),
            None => self.options.rows.admits(term, u64::MAX, vocabulary.segmenter()),
        };
        let tag = if self.options.tags { format!("/{}", vocabulary.segmenter().tag(term)) } else { String::new() };
        Decision { is_admitted, tag: tag.into() }
    }
}
