//! A section, and its names for places with little room.

use std::path::Path;

use serde::Serialize;

use crate::numeral::{self, Unit};

/// The characters of a title that fit a table's column or a chart's axis.
const SHORT_TITLE: usize = 14;

/// A chapter, file, part or group of rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Section {
    /// Its heading, path, number or value.
    pub title: String,
    /// What it is.
    pub kind: SectionKind,
    /// Its occurrences of terms.
    pub tokens: u64,
    /// The file that it is in, if it is a chapter or a file.
    pub source: Option<String>,
    /// The line on which it starts, if it is a chapter or a file.
    pub line: Option<u64>,
}

/// What a [`Section`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SectionKind {
    /// A chapter, titled by its heading.
    Chapter,
    /// A long text before a file's first chapter.
    FrontMatter,
    /// A whole file, titled by its path.
    File,
    /// One of some equal parts.
    Part,
    /// The rows that share a value.
    Group,
    /// The rows of a day, month or year.
    Period,
    /// The rows that have no value.
    Blank,
    /// Several neighbouring sections, taken as one.
    Run,
}

impl Section {
    /// A section with no tokens counted yet, and no place in a file.
    pub(crate) fn new(kind: SectionKind, title: impl Into<String>) -> Self {
        Self { title: title.into(), kind, tokens: 0, source: None, line: None }
    }

    /// Its title, without the folders if it is a file.
    pub(crate) fn name(&self) -> String {
        if self.kind == SectionKind::File { file_name(&self.title) } else { self.title.clone() }
    }

    /// Its name where there is little room: of a chapter, only the number.
    pub(crate) fn short_name(&self) -> String {
        let number = chapter_number(&self.title).filter(|_| self.kind == SectionKind::Chapter);
        let name = number.unwrap_or_else(|| self.name());
        // A run's title is two short names already.
        if self.kind == SectionKind::Run || name.chars().count() <= SHORT_TITLE {
            return name;
        }
        name.chars().take(SHORT_TITLE - 1).chain(['…']).collect()
    }
}

/// A heading's number, after that of any volume: 第二卷 第三章.
fn chapter_number(heading: &str) -> Option<String> {
    let mut volume = heading
        .split(' ')
        .next()
        .filter(|word| word.starts_with(['上', '中', '下', '卷']) && word.chars().count() <= 3);
    for (at, _) in heading.match_indices('第') {
        let Some((_, unit, title)) = numeral::ordinal(&heading[at..]) else { continue };
        let ordinal = &heading[at..heading.len() - title.len()];
        match unit {
            Unit::Chapter | Unit::Subchapter => {
                return Some(volume.map_or(ordinal.to_owned(), |it| format!("{it} {ordinal}")));
            }
            Unit::Volume(_) => volume = Some(ordinal),
            Unit::Article => {}
        }
    }
    None
}

/// Pictures and reports get passed around, and a path would give away the user's name and folders.
pub(crate) fn file_name(path: &str) -> String {
    Path::new(path).file_name().map_or(path.into(), |name| name.to_string_lossy()).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_shortened_by_its_kind_and_not_by_its_looks() {
        let short = |kind, title: &str| Section::new(kind, title).short_name();
        assert_eq!(short(SectionKind::Group, "蓝牙 4.2/5.0"), "蓝牙 4.2/5.0");
        assert_eq!(short(SectionKind::Group, "促销 第三回 专场"), "促销 第三回 专场");
        assert_eq!(short(SectionKind::File, "books/第三回.txt"), "第三回.txt");
        assert_eq!(short(SectionKind::Chapter, "第三回 渡口/码头.上"), "第三回");
        assert_eq!(short(SectionKind::Chapter, "第二卷 很长很长的一个卷名 第三回 渡口"), "第二卷 第三回");
    }
}
