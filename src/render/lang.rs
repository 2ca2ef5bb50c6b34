//! The language of the labels in pictures and reports.

use serde::{Deserialize, Serialize};

use super::markup::abridged;
use crate::analysis::course::{Course, Step};
use crate::sections::{By, Section, SectionKind};
use crate::sheet::grouped;

/// A language for labels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Chinese, in Simplified characters.
    Zh,
}

impl Lang {
    /// Chinese if `LC_ALL`, `LC_MESSAGES` or `LANG`, the first that is set, says so, or without them the system's
    /// language; otherwise English.
    pub fn from_locale() -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale);
        if locale.is_some_and(|locale| locale.starts_with("zh")) { Self::Zh } else { Self::En }
    }

    pub(super) fn pick<T>(self, english: T, chinese: T) -> T {
        if self == Self::En { english } else { chinese }
    }

    /// What the sections are called, in the plural.
    pub(super) fn sections(self, by: &By) -> &'static str {
        let chinese = match by {
            By::Chapter | By::Chapters(_) => "章节",
            By::File => "文件",
            By::Parts(_) => "部分",
            By::Column(_) => "分组",
            By::Day(_) => "日期",
            By::Month(_) => "月份",
            By::Year(_) => "年份",
        };
        self.pick(if matches!(by, By::Column(_)) { "groups" } else { by.noun() }, chinese)
    }

    /// A section's title for a reader.
    pub(super) fn title(self, section: &Section) -> String {
        self.translated(section).unwrap_or_else(|| abridged(&section.name()).into_owned())
    }

    /// The same where there is little room.
    pub(super) fn short_title(self, section: &Section) -> String {
        self.translated(section).unwrap_or_else(|| section.short_name())
    }

    /// The titles that zhcount has made up, unless they are in this language already.
    fn translated(self, section: &Section) -> Option<String> {
        match (self, section.kind) {
            (Self::Zh, SectionKind::Part) => Some(format!("第{}部分", section.title.trim_start_matches("part "))),
            (Self::Zh, SectionKind::FrontMatter) => Some("卷首".to_owned()),
            (Self::Zh, SectionKind::Blank) => Some("（空白）".to_owned()),
            _ => None,
        }
    }

    pub(super) fn step_title(self, course: &Course, step: &Step) -> String {
        course.title(step, |section| self.title(section), |section| self.short_title(section))
    }

    /// Whatever keeps the steps of `course` from being the text's sections, one for one.
    pub(super) fn caveats(self, course: &Course) -> Vec<String> {
        let (mut caveats, noun) = (Vec::new(), self.sections(&course.by));
        if course.run > 1 {
            let run = course.run;
            caveats.push(
                self.pick(format!("Each column joins up to {run} {noun}."), format!("每列合并至多 {run} 个{noun}。")),
            );
        }
        if course.groups_left_out > 0 {
            let (shown, all) = (course.steps.len(), grouped(course.steps.len() + course.groups_left_out));
            caveats.push(self.pick(
                format!("Only the {shown} largest of {all} {noun} are shown."),
                format!("共 {all} 个{noun}，只显示最大的 {shown} 个。"),
            ));
        }
        if course.has_shortened_gaps {
            caveats.push(self.pick("Long gaps are drawn shorter.", "过长的空档已缩短。").to_owned());
        }
        if course.undated.is_some() {
            caveats.push(self.pick("Rows without a date are not drawn.", "没有日期的行未画出。").to_owned());
        }
        caveats
    }

    /// What a rate is. The summary's "words" has the stop words too, so this must not be called that.
    pub(super) fn rate_unit(self) -> &'static str {
        self.pick("per 10,000 words counted", "每万个计入词中的次数")
    }

    /// What is said of a thin step.
    pub(super) fn too_little(self) -> &'static str {
        self.pick("too little text to compare", "文字太少，不作比较")
    }
}
