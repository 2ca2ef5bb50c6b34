//! What the top of the page says of the text, and of how it was counted. No folder is named.

use super::body::Body;
use crate::lexicon::ListFiles;
use crate::render::markup::abridged;
use crate::sections::file_name;

/// The names that a line has room for.
const MOST_NAMES: usize = 6;

impl Body<'_> {
    pub(super) fn title(&self) -> String {
        let name = if let [source] = &self.report.sources[..] { file_name(&source.path) } else { String::new() };
        let name = name.trim_end_matches(".gz");
        let stem =
            Some(name.rsplit_once('.').map_or(name, |it| it.0)).filter(|stem| !["", "-", "<texts>"].contains(stem));
        abridged(self.report.title.as_deref().or(stem).unwrap_or(self.t("Word frequencies", "词频报告"))).into_owned()
    }

    /// The rows that were read, if there is a table.
    pub(super) fn rows(&self) -> Option<u64> {
        self.report.sources.iter().filter_map(|source| source.rows).reduce(|a, b| a + b)
    }

    /// Each fact that applies, with its name.
    pub(super) fn facts(&self) -> Vec<(&'static str, String)> {
        let (sources, settings) = (&self.report.sources, &self.report.settings);
        let mut columns = each_once(sources.iter().flat_map(|source| source.columns.clone()));
        if columns.is_empty() {
            columns.clone_from(&settings.columns);
        }
        let ListFiles { ext, stop, alias, .. } = &settings.lists;
        let lists = ext.iter().chain(stop).chain(alias).map(|path| file_name(&path.to_string_lossy()));
        let facts = [
            (self.t("Text", "文本"), sources.iter().map(|source| file_name(&source.path)).collect()),
            (self.t("Column", "列"), columns),
            (self.t("Divided by", "分组依据"), Vec::from_iter(self.report.course.by.column().cloned())),
            (self.t("Rows where", "筛选条件"), settings.conditions.clone()),
            (self.t("Encoding", "编码"), each_once(sources.iter().map(|source| source.encoding.to_owned()))),
            (self.t("Word lists", "自定义词表"), lists.collect()),
        ];
        facts
            .into_iter()
            .filter(|(_, names)| !names.is_empty())
            .map(|(fact, names)| (fact, self.listed(&names)))
            .collect()
    }

    fn listed(&self, names: &[String]) -> String {
        let mut shown: Vec<_> = names.iter().take(MOST_NAMES).map(|name| abridged(name)).collect();
        if names.len() > MOST_NAMES {
            shown.push(format!("+{}", names.len() - MOST_NAMES).into());
        }
        shown.join(self.t(", ", "、"))
    }

    /// A sentence for each way in which the numbers differ from those of a plain count.
    pub(super) fn method(&self) -> String {
        let settings = &self.report.settings;
        let sentences = [
            (
                settings.learn_names && self.has_cast(),
                "Names were learned from the text, and each person's forms are counted together.",
                "人名从文本中自动识别，同一人物的不同称呼合并计数。",
            ),
            (
                settings.learn_names && !self.has_cast(),
                "Names were looked for, and no cast was found.",
                "已自动识别人名，未发现成组的人物。",
            ),
            (
                settings.stop_common,
                "Common stop words such as 的 and 了 are left out of the words counted.",
                "“的”“了”等常见停用词不算在计入词内。",
            ),
            (settings.dedupe, "Records with the same text count once.", "内容相同的记录只计一次。"),
            (
                self.has_course() && !self.has_sections(),
                "The text is divided into equal parts.",
                "全文按长度等分为若干部分。",
            ),
            (self.report.ranking.terms.is_empty(), "No words were left to count.", "没有可统计的词。"),
        ];
        let said = sentences.into_iter().filter(|&(applies, ..)| applies).map(|(_, en, zh)| self.t(en, zh));
        said.collect::<Vec<_>>().join(self.t(" ", ""))
    }
}

fn each_once(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = rustc_hash::FxHashSet::default();
    names.filter(|name| seen.insert(name.clone())).collect()
}
