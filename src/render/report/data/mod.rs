//! What the page's script reads. Terms are known by their index in the ranking.

mod details;
mod packing;

use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use self::details::{Details, Quote, Titles};
use self::packing::{Alphabet, DIGITS, FINAL_DIGITS, Packed, Records};
use crate::analysis::count::TermCount;
use crate::analysis::report::{Entry, Report, indices_of};
use crate::fold::{self, class};
use crate::render::Lang;
use crate::render::markup::abridged;
use crate::tasks::Outcome;

/// The room that the panels get even if the terms and pictures have taken the page's: enough for the cloud's words.
const LEAST_ROOM: usize = 150_000;

/// JSON of about `room` bytes at most.
pub(super) fn json(report: &Outcome<Report>, lang: Lang, room: usize) -> String {
    let Report { ranking, entries, left_out, cast, course, .. } = &report.result;
    let terms: Vec<_> = ranking.terms.iter().map(|row| abridged(&row.term)).collect();
    let quote = |(entry, row): (&Entry, &TermCount)| {
        entry.samples.iter().map(|sample| Quote::new(sample, &row.term, report, lang)).collect()
    };
    let quotes: Vec<Vec<_>> = entries.iter().zip(&ranking.terms).map(quote).collect();
    let quoted = quotes.iter().flatten().flat_map(|quote| &quote.texts).map(String::as_str);
    let alphabet = Alphabet::of(terms.iter().map(AsRef::as_ref).chain(quoted));
    let mut spellings = Packed::default();
    terms.iter().for_each(|term| spellings.text(term, &alphabet));

    let merged = ranking.terms.iter().filter(|row| !row.forms.is_empty());
    let others = merged.clone().flat_map(|row| &row.forms).chain(&left_out.words).map(|(word, _)| word.as_str());
    let mut titles: Vec<_> = course.steps.iter().map(|step| lang.step_title(course, step)).collect();
    titles.extend(course.undated.map(|_| lang.pick("Rows without a date", "没有日期的行").to_owned()));
    let mut data = json!({
        "digits": DIGITS,
        "finalDigits": FINAL_DIGITS,
        "alphabet": alphabet.characters,
        "folds": folds(others.chain([alphabet.characters.as_str()])),
        "tokens": ranking.totals.tokens,
        "distinct": ranking.totals.distinct,
        "tableRows": report.table_rows,
        "terms": spellings.0,
        "counts": counts(&ranking.terms),
        "forms": merged.map(|row| json!([row.rank - 1, counted(&row.forms)])).collect::<Value>(),
        "leftOut": counted(&left_out.words),
        "leftOutInAll": left_out.distinct,
        "companions": companions(cast, entries),
        "keywords": keywords(report),
        "course": course_of(report, lang),
        "titles": titles,
    });

    let room = room.saturating_sub(written(&data).len()).max(LEAST_ROOM);
    let mut details = Details { report, lang, alphabet: &alphabet, quotes: &quotes, titles: Titles::new(titles) };
    for (name, records) in ["spreads", "neighbours", "lines"].into_iter().zip(details.fill(room)) {
        data[name] = records.written().into();
    }
    data["titles"] = details.titles.all.into();
    written(&data)
}

/// Without a `<`, which alone could end its element.
fn written(data: &Value) -> String {
    data.to_string().replace('<', "\\u003c")
}

fn counted(words: &[(String, u64)]) -> Value {
    words.iter().map(|(word, count)| json!([abridged(word), count])).collect()
}

/// Each count once, with how many more rows have it.
fn counts(rows: &[TermCount]) -> String {
    let mut packed = Packed::default();
    for equal in rows.chunk_by(|a, b| a.count == b.count) {
        packed.pair(equal[0].count, equal.len() as u64 - 1);
    }
    packed.0
}

/// Each character that folds to what one of the `searched` does, followed by what that is.
fn folds<'a>(searched: impl Iterator<Item = &'a str>) -> String {
    let targets: FxHashSet<_> = searched.flat_map(str::chars).map(fold::fold_fully).collect();
    let pairs = (0..class::TABLE_LEN as u32).filter_map(char::from_u32).map(|c| [c, fold::fold_fully(c)]);
    pairs.filter(|[c, target]| c != target && targets.contains(target)).flatten().collect()
}

fn companions(cast: &[TermCount], entries: &[Entry]) -> String {
    let mut records = Records::default();
    for person in cast.iter().map(|row| row.rank - 1) {
        records.extend(person, Packed::counted(&entries[person].companions));
    }
    records.written()
}

/// By step, and after those for the undated rows.
fn keywords(report: &Report) -> String {
    let (mut records, indices) = (Records::default(), indices_of(&report.ranking.terms));
    for keyword in &report.keywords.terms {
        let term = (indices[keyword.term.as_str()], keyword.count);
        records.extend(keyword.section_index.unwrap_or_default(), Packed::counted(&[term]));
    }
    records.written()
}

fn course_of(report: &Report, lang: Lang) -> Value {
    let course = &report.course;
    let first = course.steps.first().map(|step| lang.short_title(course.ends(step)[0]));
    let last = course.steps.last().map(|step| lang.short_title(course.ends(step)[1]));
    json!({
        "unit": lang.sections(&course.by),
        "sections": report.trend.sections.len(),
        "isSequence": course.is_sequence,
        "isPooled": course.run > 1,
        "tokens": course.steps.iter().map(|step| (!step.is_gap()).then_some(step.tokens)).collect::<Vec<_>>(),
        "thin": Vec::from_iter((0..course.steps.len()).filter(|&at| course.steps[at].is_thin)),
        "ends": [first, last],
        "caveats": lang.caveats(course),
        "rateUnit": lang.rate_unit(),
        "tooLittle": lang.too_little(),
    })
}
