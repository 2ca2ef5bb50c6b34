//! JSON Lines, and JSON arrays of records. A nested field is the column `user.name`.
//!
//! Records are walked rather than built, which keeps memory flat and allocates nothing for the other fields.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use rustc_hash::FxHashMap;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::selection::Selection;
use crate::error::{Error, Result};
use crate::input::choice::{self, Choice, Column, Group};
use crate::input::context::Context;
use crate::input::decode::Decoder;
use crate::input::format::pattern;
use crate::input::limits;
use crate::text::Place;

pub(super) fn opens_like_json(head: &str) -> bool {
    let head = head.trim_start();
    let inside = head.strip_prefix('[').map_or(head, str::trim_start);
    inside.strip_prefix('{').is_some_and(|fields| fields.trim_start().starts_with(['"', '}']))
}

pub(in crate::input) fn read(text: &mut Decoder, context: &mut Context) -> Result<()> {
    let first_line = text.head()?.trim_start().lines().next().unwrap_or_default().trim_end();
    let is_document = first_line.starts_with('[') || first_line == "{" || first_line.ends_with('[');
    let mut records = Records::new(context);
    if is_document {
        records.parse(&without_half_characters(&text.read_all(limits::DOCUMENT)?), None)?;
    } else {
        text.for_each_line(|number, line| {
            let line = line.trim_start_matches('\u{FEFF}').trim();
            if line.is_empty() || line.starts_with("```") {
                return Ok(());
            }
            records.parse(&without_half_characters(line), Some(number))
        })?;
    }
    records.finish()
}

/// Puts U+FFFD for each half of an emoji, which is left where a program has cut a text to length.
fn without_half_characters(json: &str) -> Cow<'_, str> {
    static ESCAPE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i-u)\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(\\ud[89a-f][0-9a-f]{2})"));
    if !json.contains("\\ud") && !json.contains("\\uD") {
        return json.into();
    }
    ESCAPE.replace_all(json, |found: &Captures| if found.get(1).is_some() { "\\ufffd" } else { &found[0] }.to_owned())
}

/// What a column is read for.
#[derive(Clone, Copy)]
struct Use {
    as_text: bool,
    /// Whether it gives the group, or the value for a condition.
    as_label: bool,
}

struct Records<'r, 'a, 's> {
    context: &'r mut Context<'a, 's>,
    choice: &'a Choice,
    /// The columns in the order in which they first came, and what each is for.
    names: Vec<String>,
    uses: FxHashMap<String, Use>,
    /// Whether each of the choice's columns has come. Any record may lack one.
    found: Vec<bool>,
    /// The line of the record, or its number in a document.
    line: u64,
    path: String,
    /// The record's chosen values, a line each.
    text: String,
    /// The record's group, if there is to be one, and then its value for each condition.
    labels: Vec<Option<String>>,
    /// The labels that each column gives.
    label_places: FxHashMap<String, Vec<usize>>,
    selection: Selection,
    group: Group,
    /// An error of ours, kept while serde unwinds with one of its own.
    failure: Option<Error>,
}

impl<'r, 'a, 's> Records<'r, 'a, 's> {
    fn new(context: &'r mut Context<'a, 's>) -> Self {
        let (choice, found) = (context.choice, vec![false; context.choice.all().count()]);
        Self {
            context,
            choice,
            found,
            names: Vec::new(),
            uses: FxHashMap::default(),
            line: 0,
            path: String::new(),
            text: String::new(),
            labels: vec![None; choice.group.iter().chain(choice.tested()).count()],
            label_places: FxHashMap::default(),
            selection: Selection::default(),
            group: Group::default(),
            failure: None,
        }
    }

    /// Reads the records of one `line`, or of a whole document.
    fn parse(&mut self, json: &str, line: Option<u64>) -> Result<()> {
        let mut parser = serde_json::Deserializer::from_str(json);
        self.line = line.unwrap_or(self.line + 1);
        let level = if line.is_some() { Level::Record } else { Level::Document };
        if let Err(error) = Walk(self, level).deserialize(&mut parser) {
            return Err(self.failure.take().unwrap_or_else(|| self.malformed(&error, json, line)));
        }
        parser.end().or_else(|error| {
            if line.is_some() { Err(self.malformed(&error, json, line)) } else { self.parse_rest(json) }
        })
    }

    /// Reads the documents that follow the first, as jq prints them.
    fn parse_rest(&mut self, json: &str) -> Result<()> {
        let mut values = serde_json::Deserializer::from_str(json).into_iter::<de::IgnoredAny>();
        values.next();
        let mut start = values.byte_offset();
        while let Some(value) = values.next() {
            value.map_err(|error| self.malformed(&error, json, None))?;
            self.parse(&json[start..values.byte_offset()], None)?;
            start = values.byte_offset();
        }
        Ok(())
    }

    fn malformed(&self, error: &serde_json::Error, json: &str, line: Option<u64>) -> Error {
        let blamed_line = json.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let blamed = blamed_line.get(error.column().saturating_sub(1)..).unwrap_or_default();
        // serde_json has no kinds for its errors, and adds their place to the message.
        let cause = error.to_string();
        let cause = cause.split(" at line ").next().unwrap_or_default();
        let message = if let Some(word) = ["NaN", "Infinity"].into_iter().find(|word| blamed.starts_with(word)) {
            format!("{word} is not valid JSON, though Python writes it; replace it with null")
        } else if cause == "recursion limit exceeded" {
            "JSON is nested deeper than the limit of 127; flatten the record".to_owned()
        } else {
            format!("not valid JSON ({cause}, at byte {}); repair or remove the record", error.column())
        };
        self.context.invalid(line.unwrap_or(error.line() as u64), message)
    }

    fn value(&mut self, value: impl fmt::Display) -> Result<()> {
        let Use { as_text, as_label } = self.uses.get(&self.path).copied().unwrap_or_else(|| self.meet_column());
        if as_text {
            fmt::write(&mut self.text, format_args!("{value}\n")).expect("writing to a string succeeds");
        }
        if !as_label {
            return Ok(());
        }
        for &place in self.label_places.get(&self.path).into_iter().flatten() {
            if self.labels[place].is_some() {
                let message = format!("{:?} has several values in one record; save a record per line", self.path);
                return Err(self.context.invalid(self.line, message));
            }
            self.labels[place] = Some(value.to_string());
        }
        Ok(())
    }

    fn meet_column(&mut self) -> Use {
        let (key, index) = (choice::key(&self.path), self.names.len());
        let is_chosen = |column: &Column| {
            let within = key.strip_prefix(&column.key).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
            within || column.index == Some(index)
        };
        for (found, column) in self.found.iter_mut().zip(self.choice.all()) {
            *found |= is_chosen(column);
        }
        let label_columns = self.choice.group.iter().chain(self.choice.tested()).enumerate();
        let places: Vec<_> = label_columns.filter(|(_, column)| is_chosen(column)).map(|(place, _)| place).collect();
        let as_text = match &self.choice.texts[..] {
            [] => !self.choice.group.iter().any(is_chosen),
            texts => texts.iter().any(is_chosen),
        };
        let usage = Use { as_text, as_label: !places.is_empty() };
        if usage.as_label {
            self.label_places.insert(self.path.clone(), places);
        }
        if index < limits::COLUMNS {
            self.names.push(self.path.clone());
            self.uses.insert(self.path.clone(), usage);
        }
        usage
    }

    fn end_record(&mut self) -> Result<()> {
        if self.choice.texts.is_empty() && self.uses.values().filter(|usage| usage.as_text).count() > 1 {
            return Err(self.context.invalid(self.line, choice::needs_a_choice(self.names.iter().map(String::as_str))));
        }
        let labels: Vec<_> = self.labels.iter().map(|label| label.as_deref().unwrap_or_default()).collect();
        let (group, tested) = labels.split_at(usize::from(self.choice.group.is_some()));
        let place =
            Place { line: self.line, group: group.first().map(|value| self.group.of(value)), ..Place::default() };
        self.selection.take(&[&self.text], tested, place, self.context)?;
        self.text.clear();
        self.labels.fill(None);
        Ok(())
    }

    fn finish(self) -> Result<()> {
        match self.choice.all().zip(&self.found).find(|(_, found)| !**found && !self.names.is_empty()) {
            Some((column, _)) => {
                Err(self.context.invalid(None, column.is_missing_from(self.names.iter().map(String::as_str))))
            }
            None => self.selection.finish(self.context),
        }
    }

    fn through_serde<E: de::Error>(&mut self, result: Result<()>) -> Result<(), E> {
        result.map_err(|error| {
            self.failure = Some(error);
            E::custom("")
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    /// A record, or an array of them.
    Document,
    Record,
    Field,
    /// A field's name, which extends the path.
    Key,
}

struct Walk<'w, 'r, 'a, 's>(&'w mut Records<'r, 'a, 's>, Level);

impl Walk<'_, '_, '_, '_> {
    fn leaf<E: de::Error>(self, value: impl fmt::Display) -> Result<(), E> {
        let result = self.0.value(value);
        self.0.through_serde(result).and_then(|()| self.leave())
    }

    fn leave<E: de::Error>(self) -> Result<(), E> {
        let result = if self.1 == Level::Field { Ok(()) } else { self.0.end_record() };
        self.0.through_serde(result)
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_, '_, '_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Walk<'_, '_, '_, '_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        if self.1 != Level::Key {
            return self.leaf(text);
        }
        let Records { path, context, line, .. } = self.0;
        path.extend([if path.is_empty() { "" } else { "." }, text]);
        let result = limits::FIELD_NAME.check(path.len()).map_err(|refusal| context.invalid(*line, refusal));
        self.0.through_serde(result)
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.leaf("")
    }

    fn visit_bool<E: de::Error>(self, truth: bool) -> Result<(), E> {
        self.leaf(truth)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<(), E> {
        self.leaf(number)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        self.leaf(number)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<(), E> {
        // Written out, 1e308 would be 309 digits.
        if number.abs() < 1e21 && (number == 0.0 || number.abs() > 1e-9) {
            self.leaf(number)
        } else {
            self.leaf(format_args!("{number:e}"))
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if self.1 == Level::Document {
            while items.next_element_seed(Walk(self.0, Level::Record))?.is_some() {
                self.0.line += 1;
            }
            self.0.line -= 1;
            return Ok(());
        }
        while items.next_element_seed(Walk(self.0, Level::Field))?.is_some() {}
        self.leave()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let parent = self.0.path.len();
        while fields.next_key_seed(Walk(self.0, Level::Key))?.is_some() {
            fields.next_value_seed(Walk(self.0, Level::Field))?;
            self.0.path.truncate(parent);
        }
        self.leave()
    }
}
