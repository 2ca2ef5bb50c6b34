//! Finding the cast, and counting with it.

use rustc_hash::FxHashMap;

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::count::{self, Count, Ranking, TermCount};
use crate::analysis::names::{Cast, NamesOptions, Person};
use crate::analysis::rows::Rows;
use crate::analysis::sampling::{DrawSample, DrawStretches};
use crate::error::{Misuse, Result};
use crate::input::Inputs;
use crate::learn::{self, Guess, Guesses, Merge, NameKind, Reason};
use crate::lexicon::Lexicon;
use crate::segment::is_known_word;
use crate::settings::{Script, Split};

/// A place or an organisation is shown if it has one mention in this many tokens, or else enough to be judged by.
const TOKENS_PER_MENTION: u64 = 5000;
const ENOUGH_MENTIONS: u64 = 4;

impl Counter {
    /// Finds the people of a text, merges their forms and ranks them by mentions.
    ///
    /// The lexicon has the last word: each alias is a person with exactly its forms, a word tagged `nr` is a person,
    /// and a stop word is none.
    pub fn names(&self, inputs: Inputs, rows: &Rows) -> Result<Outcome<Cast>> {
        self.names_with(inputs, &NamesOptions { rows: rows.clone(), ..NamesOptions::default() })
    }

    /// Ranks the people of a text as [`Counter::names`] does, or its places or organisations. Those are the terms that
    /// are tagged so, with the names of several words that the text repeats.
    pub fn names_with(&self, mut inputs: Inputs, options: &NamesOptions) -> Result<Outcome<Cast>> {
        let (counter, guesses) = self.with_guesses(&mut inputs)?;
        let (counter, mut cast) = match options.kind {
            NameKind::Person => {
                let listed = counter.pass(&mut inputs, Count(Rows { only_listed: true, ..Rows::all() }))?;
                let cast = listed.map(|ranking| counter.people_among(ranking, guesses));
                (counter, cast)
            }
            kind => {
                let counter = counter.with_phrases(&guesses, kind)?;
                let all = counter.pass(&mut inputs, Count(Rows::all()))?;
                let cast = all.map(|all| Cast::of_things(kind, counter.named_among(&all, kind), all.totals));
                (counter, cast)
            }
        };
        let Cast { terms, matching, suggestions, .. } = &mut cast.result;
        *matching = count::select(terms, |person| &mut person.row, &options.rows, counter.segmenter());
        suggestions.retain(|suggestion| terms.iter().any(|person| person.row.term == suggestion.name));
        Ok(cast.with_options("rows", &options.rows).with_options("kind", &options.kind))
    }

    /// A counter that has the cast of `inputs` listed and merged, with the people and the merges that are only suggested.
    /// The places are [among its rows](Counter::named_among).
    pub(crate) fn with_guesses(&self, inputs: &mut Inputs) -> Result<(Self, Guesses)> {
        self.with_casts(&mut [inputs])
    }

    /// The rows that are tagged as names of one kind, and are frequent enough for the text to have had its say.
    pub(crate) fn named_among(&self, ranking: &Ranking, kind: NameKind) -> Vec<TermCount> {
        let is_of_kind = |row: &&TermCount| NameKind::of_tag(&self.segmenter().tag(&row.term)) == Some(kind);
        let least = (ranking.totals.tokens / TOKENS_PER_MENTION).min(ENOUGH_MENTIONS);
        ranking.terms.iter().filter(|row| row.count >= least).filter(is_of_kind).cloned().collect()
    }

    /// A counter that has learnt from `texts` and has the cast of each listed and merged, and all that was found.
    pub(super) fn with_casts(&self, texts: &mut [&mut Inputs]) -> Result<(Self, Guesses)> {
        self.require_words("finding names")?;
        let draw = || (DrawSample::default(), DrawStretches::default());
        let (learner, mut drawn) = self.sample_and_learn(texts, draw, |(sample, _)| sample)?;
        // A form belongs to the first cast that has it, so the texts take an order of their own.
        drawn.sort_by(|(_, a), (_, b)| a.lines().cmp(&b.lines()));
        let (mut lexicon, mut all) = (self.lexicon().clone(), Guesses::default());
        let simplified = self.settings().script == Script::Simplified;
        for (_, text) in drawn {
            let known_kind = |name: &str| NameKind::of_tag(learner.segmenter().learnt_tag(name)?);
            let mut guesses = learner.in_pool(|| learn::guess_cast(&text, simplified, known_kind))?;
            guesses.leave_out(|form| lexicon.is_aliased(form) || self.segmenter().is_stopped(form));
            list(&guesses, &mut lexicon)?;
            all.append(guesses);
        }
        all.people.extend(self.listed_people(&all));
        let counter = learner.with_lexicon(|own| {
            *own = lexicon;
            Ok(())
        })?;
        Ok((counter, all))
    }

    /// The people whom the user's lists name. A saved cast also lists the namesakes, which are none.
    fn listed_people(&self, guesses: &Guesses) -> Vec<Guess> {
        let (lexicon, mut people) = (self.lexicon(), Vec::new());
        for alias in &lexicon.aliases {
            if !(alias.forms.is_empty() && guesses.namesakes.contains(&alias.name)) {
                let merges = alias.forms.iter().map(|form| Merge { form: form.clone(), reason: Reason::Listed });
                people.push(Guess { name: alias.name.clone(), merges: merges.collect() });
            }
        }
        for word in &lexicon.words {
            if word.tag.as_deref().and_then(NameKind::of_tag) == Some(NameKind::Person) {
                people.push(Guess { name: word.text.clone(), merges: Vec::new() });
            }
        }
        people
    }

    /// A copy that lists the names of one kind that a count takes for several words: 岚溪学院.
    fn with_phrases(&self, guesses: &Guesses, kind: NameKind) -> Result<Self> {
        let is_term = |name: &str| is_known_word(name) || self.segmenter().learnt_index(name).is_some();
        self.with_lexicon(|lexicon| {
            for (name, _) in guesses.others.iter().filter(|(name, of)| *of == kind && !is_term(name)) {
                if !lexicon.is_aliased(name) {
                    lexicon.add_guess(name, &[])?;
                    lexicon.add_word(name, Some(kind.tag()));
                }
            }
            Ok(())
        })
    }

    /// Everyone who has a row in `listed`, in its order.
    fn people_among(&self, listed: Ranking, guesses: Guesses) -> Cast {
        let mut merges = FxHashMap::<_, Vec<Merge>>::default();
        for Guess { name, merges: more } in guesses.people {
            merges.entry(self.segmenter().listed_term(&name)).or_default().extend(more);
        }
        let (mut people, mut namesakes) = (Vec::new(), Vec::new());
        for row in listed.terms {
            if let Some(merges) = merges.remove(&self.segmenter().listed_term(&row.term)) {
                people.push(Person { row, merges });
            } else if guesses.namesakes.contains(&row.term) {
                namesakes.push(row.term);
            }
        }
        Cast::of_people(people, guesses.suggestions, &namesakes, listed.totals)
    }

    pub(super) fn require_words(&self, task: &'static str) -> Result<()> {
        match self.settings().split {
            Split::Words => Ok(()),
            _ => Err(Misuse::NeedsWords { task }.into()),
        }
    }
}

/// Lists the people, and the namesakes, so that those are not counted as people.
fn list(guesses: &Guesses, lexicon: &mut Lexicon) -> Result<()> {
    for Guess { name, merges } in &guesses.people {
        lexicon.add_guess(name, &merges.iter().map(|merge| &merge.form).collect::<Vec<_>>())?;
        lexicon.add_word(name, Some(NameKind::Person.tag()));
    }
    for (name, kind) in guesses.others.iter().filter(|(name, _)| guesses.namesakes.contains(name)) {
        lexicon.add_guess(name, &[])?;
        lexicon.add_word(name, Some(kind.tag()));
    }
    Ok(())
}
