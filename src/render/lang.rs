//! The language of the labels in pictures and reports.

use serde::{Deserialize, Serialize};

use crate::sections::{By, Section, SectionKind};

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
        self.pick(by.noun(), chinese)
    }

    /// The titles of `sections` for a reader, as `name` gives them, but translated where zhcount made them up.
    pub(super) fn titles(self, sections: &[Section], name: fn(&Section) -> String) -> Vec<String> {
        let title = |(number, section): (usize, &Section)| match (self, section.kind) {
            (Self::Zh, SectionKind::Part) => format!("第{number}部分"),
            (Self::Zh, SectionKind::FrontMatter) => "卷首".to_owned(),
            (Self::Zh, SectionKind::Blank) => "（空白）".to_owned(),
            _ => name(section),
        };
        (1..).zip(sections).map(title).collect()
    }
}
