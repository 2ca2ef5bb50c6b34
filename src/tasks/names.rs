//! Finding the cast, and counting with it.

use rustc_hash::FxHashMap;

use super::counter::Counter;
use super::outcome::Outcome;
use crate::analysis::count::{self, Count, Ranking, TermCount};
use crate::analysis::names::{Cast, Person};
use crate::analysis::rows::Rows;
use crate::error::{Misuse, Result};
use crate::input::Inputs;
use crate::learn::{self, Guess, Merge, Reason, Sample};
use crate::settings::{Script, Split};

impl Counter {
    /// Finds the people of a text, merges their forms and ranks them by mentions.
    ///
    /// The lexicon has the last word: each alias is a person with exactly its forms, a word tagged `nr` is a person,
    /// and a stop word is none.
    pub fn names(&self, mut inputs: Inputs, rows: &Rows) -> Result<Outcome<Cast>> {
        let (counter, people) = self.with_casts(&mut [&mut inputs])?;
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
            let matching = count::select(&mut terms, |person| &mut person.row, rows, counter.segmenter());
            Cast { terms, totals, matching, everyone }
        });
        Ok(cast.with_options("rows", rows))
    }

    /// A counter that has the cast of `inputs` listed and merged, and the people's names.
    pub(crate) fn with_cast(&self, inputs: &mut Inputs) -> Result<(Self, Vec<String>)> {
        let (counter, people) = self.with_casts(&mut [inputs])?;
        Ok((counter, people.into_iter().map(|person| person.name).collect()))
    }

    /// A counter that has learnt from `texts` and has the cast of each listed and merged, and all those people.
    pub(super) fn with_casts(&self, texts: &mut [&mut Inputs]) -> Result<(Self, Vec<Guess>)> {
        self.require_words("finding names")?;
        let (mut counter, mut samples) = self.sample_and_learn(texts, Sample::FOR_A_CAST)?;
        // A form belongs to the first cast that has it, so the texts take an order of their own.
        samples.sort_by(|a, b| a.shuffled().cmp(&b.shuffled()));
        let (mut people, simplified) = (Vec::new(), self.settings().script == Script::Simplified);
        for sample in &samples {
            let is_settled = |form: &str| counter.lexicon().is_aliased(form) || self.segmenter().is_stopped(form);
            let cast = counter.in_pool(|| learn::guess_cast(sample, simplified, is_settled))?;
            counter = counter.with_lexicon(|lexicon| {
                cast.iter().try_for_each(|Guess { name, merges }| {
                    lexicon.add_guess(name, &merges.iter().map(|merge| &merge.form).collect::<Vec<_>>())
                })
            })?;
            people.extend(cast);
        }

        let lexicon = self.lexicon();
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
