//! Figures that describe a text, or each of its sections.

mod diversity;
mod style;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

pub(crate) use self::style::MeasureStyle;
use self::style::Style;
use super::study::{Reader, Standing};
use super::tabulation::Tabulation;
use crate::glossary::HIGHEST_HSK_LEVEL;
use crate::sections::{By, Sectioning};
use crate::segment::Segmenter;
use crate::sheet::{Cell, Column, Sheet, grouped};

const HSK_LEVELS: usize = HIGHEST_HSK_LEVEL as usize;

/// What to describe.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ProfileOptions {
    /// With this, each section. Without it, the whole text.
    pub sections: Option<Sectioning>,
}

/// The profile of a text, or those of its sections.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Profiles {
    /// One for each section, or one in all.
    pub profiles: Vec<Profile>,
    /// What the sections are, if there are any.
    pub by: Option<By>,
}

/// Figures that describe a text. A ratio is `None` where there is nothing to divide by.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Profile {
    /// The title of its section.
    pub section: Option<String>,
    /// Han characters.
    pub characters: u64,
    /// Different Han characters.
    pub distinct_characters: usize,
    /// Occurrences of terms.
    pub tokens: u64,
    /// Different terms.
    pub terms: usize,
    /// Terms that occur once.
    pub hapax: usize,
    /// HD-D: the type-token ratio that 42 tokens drawn at random are expected to have.
    pub hdd: Option<f64>,
    /// Characters per token.
    pub word_length: Option<f64>,
    /// Sentences, and paragraphs that end without a full stop.
    pub sentences: u64,
    /// Words per sentence, with stop words.
    pub sentence_length: Option<f64>,
    /// The part of the Han characters that is quoted speech.
    pub dialogue: Option<f64>,
    /// For HSK levels 1 to 6 and 7 to 9, the part of the Chinese tokens, without names, that a reader there knows.
    pub hsk: Option<[f64; HSK_LEVELS]>,
    /// The coverage curve: some numbers of most frequent terms, each with the part of the tokens that they make up.
    pub curve: Vec<(usize, f64)>,
    #[serde(skip)]
    pub(crate) short_section: String,
}

impl Profiles {
    pub(crate) fn new(table: &Tabulation, styles: &[Style], is_whole: bool, segmenter: &Segmenter) -> Self {
        let reader = Reader::of_level(HIGHEST_HSK_LEVEL);
        let standings = table.for_each_term(|term| reader.standing(term, segmenter));
        let profile = |(index, style): (usize, &Style)| {
            let mut profile = Profile::new(table, index, style, &standings);
            if !is_whole {
                let section = &table.sections[index];
                (profile.section, profile.short_section) = (Some(section.title.clone()), section.short_name());
            }
            profile
        };
        Self {
            profiles: styles.par_iter().enumerate().map(profile).collect(),
            by: (!is_whole).then(|| table.by.clone()),
        }
    }
}

impl Profile {
    fn new(table: &Tabulation, section: usize, style: &Style, standings: &[Standing]) -> Self {
        let (mut counts, mut letters) = (Vec::new(), 0);
        let (mut known, mut chinese) = ([0; HSK_LEVELS], 0);
        for (term, count) in table.cells(section) {
            counts.push(count);
            letters += count * table.term(term).chars().count() as u64;
            if let Standing::Known(level) = standings[term] {
                known[usize::from(level) - 1..].iter_mut().for_each(|known| *known += count);
            }
            if matches!(standings[term], Standing::Known(_) | Standing::Unknown) {
                chinese += count;
            }
        }
        counts.sort_unstable_by(|a, b| b.cmp(a));
        let tokens = table.sections[section].tokens;
        let ratio = |part: u64, whole: u64| (whole > 0).then(|| part as f64 / whole as f64);
        Self {
            section: None,
            characters: style.characters,
            distinct_characters: style.distinct.len(),
            tokens,
            terms: counts.len(),
            hapax: counts.iter().filter(|&&count| count == 1).count(),
            hdd: diversity::hdd(&counts, tokens),
            word_length: ratio(letters, tokens),
            sentences: style.sentences,
            sentence_length: ratio(style.words, style.sentences),
            dialogue: ratio(style.spoken, style.characters),
            hsk: (chinese > 0).then(|| known.map(|known| known as f64 / chinese as f64)),
            curve: diversity::curve(&counts, tokens),
            short_section: String::new(),
        }
    }
}

impl Sheet for Profiles {
    type Row = Profile;

    fn rows(&self) -> &[Profile] {
        &self.profiles
    }

    fn columns(&self) -> Vec<Column<'_, Profile>> {
        let count = |name, of: fn(&Profile) -> u64| Column::new(name, move |row| Cell::Count(of(row)));
        let number = |name, of: fn(&Profile) -> Option<f64>| {
            Column::new(name, move |row| of(row).map_or(Cell::Empty, Cell::Number))
        };
        let mut columns = Vec::new();
        if self.by.is_some() {
            let title = Column::new("section", |row: &Profile| row.section.as_ref().map_or(Cell::Empty, Cell::from));
            columns.push(title.data_only());
            columns.push(Column::new("section", |row: &Profile| (&row.short_section).into()).terminal_only());
        }
        columns.extend([
            count("characters", |row| row.characters),
            count("distinct_characters", |row| row.distinct_characters as u64).data_only(),
            count("tokens", |row| row.tokens),
            count("terms", |row| row.terms as u64),
            count("hapax", |row| row.hapax as u64),
            number("hdd", |row| row.hdd),
            number("word_length", |row| row.word_length),
            count("sentences", |row| row.sentences).data_only(),
            number("sentence_length", |row| row.sentence_length),
            Column::new("dialogue", |row: &Profile| row.dialogue.map_or(Cell::Empty, Cell::Share)),
        ]);
        for level in 1..=HSK_LEVELS {
            let share = move |row: &Profile| row.hsk.map_or(Cell::Empty, |shares| Cell::Share(shares[level - 1]));
            let column = Column::new(format!("hsk{level}"), move |row| share(row));
            // A terminal has room for one, and the middle level tells texts apart best.
            columns.push(if level == HSK_LEVELS.div_ceil(2) { column } else { column.data_only() });
        }
        columns
    }

    fn needs_header(&self) -> bool {
        true
    }

    fn is_one_record(&self) -> bool {
        self.by.is_none()
    }

    fn footer(&self) -> String {
        let note = "hskN is what a reader at that level knows of the Chinese words, without names";
        match &self.by {
            Some(by) => format!("{} {}; {note}", grouped(self.profiles.len()), by.noun()),
            None => note.to_owned(),
        }
    }
}
