//! What the templates under `templates/report` ask of a report.

use std::fmt::Display;

use askama::Template;

use super::group_map::GroupMap;
use crate::analysis::count::TermCount;
use crate::analysis::profile::Profile;
use crate::analysis::report::{Report, telling_terms};
use crate::render::Lang;
use crate::render::chart::{self, Scene, Width};
use crate::render::markup::abridged;
use crate::sections::By;
use crate::sheet::grouped;
use crate::tasks::Outcome;

const BARS: usize = 15;
/// The names that show before the reader asks for the rest.
const UNFOLDED: usize = 12;
/// In fewer words, equal parts are a few lines each.
const SHORTEST_STORY: u64 = 1000;
const HSK_LEVELS: [&str; 7] = ["1", "2", "3", "4", "5", "6", "7–9"];

#[derive(Template)]
#[template(path = "report/body.html")]
pub(super) struct Body<'a> {
    pub report: &'a Outcome<Report>,
    pub lang: Lang,
}

/// One picture in each of its layouts, with the class that shows it.
type Figure = [(&'static str, String); 3];

fn figure(draw: impl Fn(Width) -> Scene) -> Figure {
    [("for-page", Width::Page), ("for-tablet", Width::Tablet), ("for-phone", Width::Phone)]
        .map(|(class, width)| (class, draw(width).inline()))
}

fn percent(share: &f64) -> String {
    format!("{:.0}%", share * 100.0)
}

impl Body<'_> {
    pub(super) fn t(&self, english: &'static str, chinese: &'static str) -> &'static str {
        self.lang.pick(english, chinese)
    }

    /// The same with a `value` in place of `{}`.
    fn with(&self, english: &'static str, chinese: &'static str, value: impl Display) -> String {
        self.t(english, chinese).replace("{}", &value.to_string())
    }

    /// What the sections are called.
    pub(super) fn unit(&self) -> &'static str {
        self.lang.sections(&self.report.course.by)
    }

    /// Whether the sections are the text's own, not merely equal parts.
    pub(super) fn has_sections(&self) -> bool {
        self.report.section_count > 1 && !matches!(self.report.course.by, By::Parts(_))
    }

    pub(super) fn has_cast(&self) -> bool {
        !self.report.cast.is_empty()
    }

    /// Equal parts say something of a story, but not of a few lines or of rows in no order.
    pub(super) fn has_course(&self) -> bool {
        self.has_sections()
            || (self.has_cast() && self.report.section_count > 1 && self.report.length.words >= SHORTEST_STORY)
    }

    fn has_network(&self) -> bool {
        !self.report.network.edges.is_empty()
    }

    fn has_keywords(&self) -> bool {
        self.has_course() && !self.report.keywords.terms.is_empty()
    }

    /// A row's count as a percentage of the first's.
    fn meter(&self, row: &TermCount, rows: &[TermCount]) -> u64 {
        (row.count * 100).div_ceil(rows[0].count)
    }

    fn pictured(&self) -> Vec<&TermCount> {
        telling_terms(&self.report.ranking.terms[..self.report.table_rows])
    }

    fn omits_single_characters(&self) -> bool {
        self.pictured().iter().enumerate().any(|(at, row)| row.rank != at + 1)
    }

    fn cloud(&self) -> Figure {
        let people: Vec<_> = self.report.cast.iter().map(|row| row.term.as_str()).collect();
        figure(|width| chart::legible_cloud(&self.pictured(), &people, width))
    }

    fn bars(&self) -> Figure {
        figure(|width| chart::bars(&Vec::from_iter(self.pictured().into_iter().take(BARS)), width))
    }

    fn heat_map(&self) -> Figure {
        figure(|width| chart::heat_map(&self.report.course, &self.report.trend.terms, self.lang, width))
    }

    fn group_map(&self) -> GroupMap {
        GroupMap::new(&self.report.course, &self.report.trend.terms, self.lang)
    }

    fn trends_name(&self) -> &'static str {
        if self.report.course.is_sequence { self.t("Trends", "走势") } else { self.t("Rates", "对比") }
    }

    fn trends(&self) -> Figure {
        let Report { course, trend, .. } = &self.report.result;
        figure(|width| {
            // Groups have their terms side by side, and a phone has room for three.
            let most = if course.is_sequence { 5 } else { width.pick(5, 5, 3) };
            chart::trends(course, &trend.terms[..trend.terms.len().min(most)], self.lang, width)
        })
    }

    fn network(&self) -> Figure {
        figure(|width| chart::network(&self.report.network, width))
    }

    fn profile(&self) -> &Profile {
        &self.report.profile.profiles[0]
    }

    /// Each figure with its name, unless the text gives nothing to work it out from.
    fn profile_figures(&self) -> Vec<(String, &'static str)> {
        let profile = self.profile();
        let decimals = |value: Option<f64>, digits: usize| value.map(|value| format!("{value:.digits$}"));
        let characters = (profile.characters > 0).then(|| grouped(profile.distinct_characters));
        let figures = [
            (characters, self.t("different Han characters", "不同的汉字")),
            (Some(grouped(profile.hapax)), self.t("words that occur once", "只出现一次的词")),
            (Some(grouped(profile.sentences)), self.t("sentences", "句数")),
            (decimals(profile.sentence_length, 1), self.t("words per sentence", "平均每句词数")),
            (decimals(profile.word_length, 2), self.t("characters per word", "平均每词字数")),
            (profile.dialogue.as_ref().map(percent), self.t("is dialogue", "对话占比")),
            (decimals(profile.hdd, 2), self.t("variety (HD-D, 0 to 1)", "词汇多样性（HD-D）")),
        ];
        figures.into_iter().filter_map(|(figure, name)| Some((figure?, name))).collect()
    }

    fn coverage(&self) -> Figure {
        figure(|width| chart::coverage_curves(&self.report.profile, self.lang, width))
    }
}
