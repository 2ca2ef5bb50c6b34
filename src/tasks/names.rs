//! Finding the cast, and counting with it.

use rustc_hash::FxHashMap;

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::book::AskBook;
use crate::analysis::count::{self, Count, Ranking, TermCount};
use crate::analysis::names::{Cast, Person};
use crate::analysis::rows::Rows;
use crate::error::{Misuse, Result};
use crate::input::Inputs;
use crate::learn::{self, Guess, Merge, Reason};
use crate::settings::{Script, Split};

impl Counter {
    /// Finds the people of a text, merges their forms and ranks them by mentions.
    ///
    /// The lexicon has the last word: each alias is a person with exactly its forms, a word tagged `nr` is a person,
    /// and a stop word is none.
    pub fn names(&self, mut inputs: Inputs, rows: &Rows) -> Result<Outcome<Cast>> {
        let (counter, people) = self.learn_cast(&mut inputs)?;
        let listed = counter.pass(&mut inputs, Count(Rows { only_listed: true, ..Rows::all() }))?;
        let cast = listed.map(|Ranking { terms, totals, .. }| {
            let mut merges = FxHashMap::<_, Vec<Merge>>::default();
            for Guess { name, merges: more } in people {
                merges.entry(counter.segmenter().listed_term(&name)).or_default().extend(more);
            }
            let person = |row: TermCount| {
                Some(Person { merges: merges.remove(&counter.segmenter().listed_term(&row.term))?, row })
            };
            let mut terms: Vec<_> = terms.into_iter().filter_map(person).collect();
            let forms = |person: &Person| {
                [&person.row.term].into_iter().chain(person.merges.iter().map(|merge| &merge.form)).cloned().collect()
            };
            let everyone = terms.iter().map(forms).collect();
            for Person { row, merges } in &mut terms {
                merges.retain(|merge| row.forms.iter().any(|(form, _)| *form == merge.form));
            }
            let matching = count::select(&mut terms, |person| &mut person.row, rows, self.segmenter());
            Cast { terms, totals, matching, everyone }
        });
        Ok(cast.with_options("rows", rows))
    }

    /// The counter that a task works with: with `learn_names`, one that has the cast of `inputs` listed and merged.
    pub(crate) fn prepared(&self, inputs: &mut Inputs) -> Result<Self> {
        Ok(if self.settings().learn_names { self.learn_cast(inputs)?.0 } else { self.clone() })
    }

    /// A counter that has the cast of `inputs` listed and merged, and the people's names.
    pub(crate) fn with_cast(&self, inputs: &mut Inputs) -> Result<(Self, Vec<String>)> {
        let (counter, people) = self.learn_cast(inputs)?;
        Ok((counter, people.into_iter().map(|person| person.name).collect()))
    }

    fn learn_cast(&self, inputs: &mut Inputs) -> Result<(Self, Vec<Guess>)> {
        self.require_words("finding names")?;
        inputs.make_replayable()?;
        let (lexicon, segmenter) = (self.lexicon(), self.segmenter());
        let is_settled = |form: &str| lexicon.is_aliased(form) || segmenter.is_stopped(form);
        let guessing = learn::guess_cast(self.settings().script == Script::Simplified, is_settled);
        let mut people = self.bare().pass(inputs, AskBook(guessing))?.result;
        let counter = self.with_lexicon(|lexicon| {
            people.iter().try_for_each(|Guess { name, merges }| {
                lexicon.add_guess(name, &merges.iter().map(|merge| &merge.form).collect::<Vec<_>>())
            })
        })?;

        let listed = |form: &String| Merge { form: form.clone(), reason: Reason::Listed };
        let aliased = lexicon.aliases.iter().map(|alias| (&alias.name, &alias.forms[..]));
        let tagged = lexicon.words.iter().filter(|word| word.tag.as_ref().is_some_and(|tag| tag.starts_with("nr")));
        let tagged = tagged.filter(|word| !counter.lexicon().is_aliased(&word.text)).map(|word| (&word.text, &[][..]));
        people.extend(
            aliased
                .chain(tagged)
                .map(|(name, forms)| Guess { name: name.clone(), merges: forms.iter().map(listed).collect() }),
        );
        Ok((counter, people))
    }

    pub(super) fn require_words(&self, task: &'static str) -> Result<()> {
        match self.settings().split {
            Split::Words => Ok(()),
            _ => Err(Misuse::NeedsWords { task }.into()),
        }
    }
}
