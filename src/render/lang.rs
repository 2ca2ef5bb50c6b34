//! The language of the labels in pictures and reports.

use serde::{Deserialize, Serialize};

use crate::analysis::sections::{By, FRONT_MATTER, Section};

/// A language for labels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Chinese, in Simplified characters.
    Zh,
}

impl Lang {
    /// Chinese if `LC_ALL`, `LC_MESSAGES` or `LANG`, the first that is set, says so; otherwise English.
    pub fn from_locale() -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        if locale.is_some_and(|locale| locale.starts_with("zh")) { Self::Zh } else { Self::En }
    }

    pub(super) fn pick<T>(self, english: T, chinese: T) -> T {
        if self == Self::En { english } else { chinese }
    }

    /// What the sections are called, in the plural.
    pub(super) fn sections(self, by: &By) -> &'static str {
        match by {
            By::Chapter => self.pick("chapters", "章节"),
            By::File => self.pick("files", "文件"),
            By::Parts(_) => self.pick("equal parts", "部分"),
            By::Column(_) => self.pick("groups of rows", "分组"),
            By::Day(_) => self.pick("days", "日期"),
            By::Month(_) => self.pick("months", "月份"),
            By::Year(_) => self.pick("years", "年份"),
        }
    }

    /// A section's title for a reader: translated if zhcount made it up, and without the folders of a path.
    pub(super) fn title(self, section: &Section, by: &By) -> String {
        let name = section.name();
        match (self, by, name.strip_prefix("part ")) {
            (Self::Zh, By::Parts(_), Some(number)) => format!("第{number}部分"),
            (Self::Zh, By::Chapter, _) if name == FRONT_MATTER => "卷首".to_owned(),
            _ => name,
        }
    }
}
