//! The report as one HTML page that needs nothing else.

use askama::Template;
use serde_json::{Value, json};

use super::chart::{self, Scene, Width};
use super::{Lang, markup};
use crate::analysis::count::TermCount;
use crate::analysis::keywords::Keyword;
use crate::analysis::report::{Report, Sample};
use crate::analysis::trend::TermTrend;
use crate::lexicon::ListFiles;
use crate::sections::{By, Section, file_name};
use crate::sheet::grouped;
use crate::tasks::Outcome;

const CLOUD_WORDS: usize = 150;
const BARS: usize = 15;
const HEAT_MAP_ROWS: usize = 20;
const TREND_LINES: usize = 5;
/// The people and the sections' keywords that show before the reader asks for the rest.
const UNFOLDED: usize = 12;

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    report: &'a Outcome<Report>,
    lang: Lang,
}

/// One picture, laid out for a page and for a phone.
struct Figure {
    page: String,
    phone: String,
}

/// Lays a report out as a web page.
pub fn report_html(report: &Outcome<Report>, lang: Lang) -> String {
    markup::render(&Page { report, lang })
}

fn figure(draw: impl Fn(Width) -> Scene) -> Figure {
    Figure { page: draw(Width::Page).inline(), phone: draw(Width::Phone).inline() }
}

impl Page<'_> {
    fn t(&self, english: &'static str, chinese: &'static str) -> &'static str {
        self.lang.pick(english, chinese)
    }

    /// A person's mentions as a percentage of the lead's.
    fn meter(&self, person: &TermCount) -> u64 {
        (person.count * 100).div_ceil(self.report.cast[0].count)
    }

    fn title(&self) -> String {
        let name = if let [source] = &self.report.sources[..] { file_name(&source.path) } else { String::new() };
        let name = name.trim_end_matches(".gz");
        let stem =
            Some(name.rsplit_once('.').map_or(name, |it| it.0)).filter(|stem| !["", "-", "<texts>"].contains(stem));
        self.report.title.as_deref().or(stem).unwrap_or(self.t("Word frequencies", "词频报告")).to_owned()
    }

    fn files(&self) -> String {
        self.listed(self.report.sources.iter().map(|source| file_name(&source.path)).collect())
    }

    fn encodings(&self) -> String {
        let names: std::collections::BTreeSet<_> = self.report.sources.iter().map(|source| source.encoding).collect();
        self.listed(names.into_iter().map(str::to_owned).collect())
    }

    fn lists(&self) -> String {
        let ListFiles { ext, stop, alias, .. } = &self.report.settings.lists;
        self.listed(ext.iter().chain(stop).chain(alias).map(|path| file_name(&path.to_string_lossy())).collect())
    }

    fn listed(&self, mut names: Vec<String>) -> String {
        const MOST: usize = 6;
        if names.len() > MOST {
            let more = format!("+{}", names.len() - MOST);
            names.splice(MOST.., [more]);
        }
        if names.is_empty() { self.t("none", "无").to_owned() } else { names.join(self.t(", ", "、")) }
    }

    /// Whether the sections are the text's own, not merely equal parts.
    fn has_sections(&self) -> bool {
        self.report.section_count > 1 && !matches!(self.report.trend.by, By::Parts(_))
    }

    fn has_cast(&self) -> bool {
        !self.report.cast.is_empty()
    }

    /// Equal parts say something of a story, but not of a few lines or of rows in no order.
    fn has_course(&self) -> bool {
        const SHORTEST_STORY: u64 = 1000;
        self.has_sections()
            || (self.has_cast() && self.report.section_count > 1 && self.report.length.words >= SHORTEST_STORY)
    }

    /// The top terms for pictures. Single characters are mostly verbs and measure words, so they come in only where
    /// there is little else.
    fn telling_terms(&self, most: usize) -> Vec<&TermCount> {
        let all = || self.report.ranking.terms.iter();
        let longer: Vec<_> = all().filter(|row| row.term.chars().count() > 1).take(most).collect();
        if self.omits_single_characters() { longer } else { all().take(most).collect() }
    }

    fn omits_single_characters(&self) -> bool {
        self.report.ranking.terms.iter().filter(|row| row.term.chars().count() > 1).count() >= 2 * BARS
    }

    fn cloud(&self) -> Figure {
        let people: Vec<_> = self.report.cast.iter().map(|row| row.term.as_str()).collect();
        figure(|width| chart::cloud(&self.telling_terms(CLOUD_WORDS), &people, width))
    }

    fn bars(&self) -> Figure {
        figure(|width| chart::bars(&self.telling_terms(BARS), width))
    }

    /// The trends of the leading people or, without a cast, terms.
    fn leads(&self, most: usize) -> Vec<&TermTrend> {
        let rows =
            if self.has_cast() { self.report.cast.iter().take(most).collect() } else { self.telling_terms(most) };
        rows.iter().filter_map(|row| self.report.trend.terms.iter().find(|trend| trend.term == row.term)).collect()
    }

    fn heat_map(&self) -> Figure {
        figure(|width| chart::heat_map(&self.report.trend, &self.leads(HEAT_MAP_ROWS), self.lang, width))
    }

    fn trend_lines(&self) -> Figure {
        figure(|width| chart::trend_lines(&self.report.trend, &self.leads(TREND_LINES), self.lang, width))
    }

    fn network(&self) -> Figure {
        figure(|width| chart::network(&self.report.network, width))
    }

    fn titles(&self) -> Vec<String> {
        self.lang.titles(&self.report.trend.sections, Section::name)
    }

    /// Each section's title, with its keywords.
    fn keywords(&self) -> Vec<(String, &[Keyword])> {
        let (titles, rows) =
            (self.titles(), self.report.keywords.terms.chunk_by(|a, b| a.section_index == b.section_index));
        rows.filter_map(|rows| Some((titles[rows[0].section_index?].clone(), rows))).collect()
    }

    /// What `templates/report.js` reads, as JSON without a `<`, which alone could end its element.
    fn data(&self) -> String {
        let Report { trend, samples, ranking, cast, .. } = &self.report.result;
        let term = |(row, samples): (&TermTrend, &Vec<Sample>)| {
            let samples: Vec<_> = samples.iter().map(|it| json!([it.section, it.line, it.parts])).collect();
            json!([
                row.term,
                without_zero_runs(&row.counts.to_vec()),
                row.dp.map(|dp| (dp * 1e3).round() / 1e3),
                samples
            ])
        };
        let merged = ranking.terms.iter().chain(cast).filter(|row| !row.forms.is_empty());
        let titles =
            self.lang.titles(&trend.sections, Section::short_name).into_iter().zip(self.titles()).zip(&trend.sections);
        let data = json!({
            "sections": titles.map(|((short, title), section)| json!([short, title, section.tokens])).collect::<Value>(),
            "terms": trend.terms.iter().zip(samples).map(term).collect::<Value>(),
            "forms": merged.map(|row| json!([row.term, row.forms])).collect::<Value>(),
            "tableRows": ranking.terms.len(),
            "tokens": ranking.totals.tokens,
        });
        data.to_string().replace('<', "\\u003c")
    }
}

/// Writes a run of n zeros as -n. Most terms are absent from most chapters.
fn without_zero_runs(counts: &[u64]) -> Vec<i64> {
    let number = |run: &[u64]| if run[0] == 0 { -(run.len() as i64) } else { run[0] as i64 };
    counts.chunk_by(|&a, &b| a == 0 && b == 0).map(number).collect()
}
