//! The sections as a picture shows them: a sequence with its gaps, or groups that each stand alone.

mod calendar;

use std::ops::Range;
use std::sync::Arc;

use super::tabulation::Sparse;
use crate::sections::{By, Section, SectionKind};

/// A section is thin if it is this many times shorter than a typical one: a mention there would outweigh several.
const THIN_RATIO: u64 = 4;
/// A chapter of so many tokens is never thin, however long the others are.
const ENOUGH_IN_A_CHAPTER: u64 = 1000;
/// The same for rows, whose groups differ far more in size. It is a dozen reviews or so.
const ENOUGH_IN_ROWS: u64 = 200;
/// A preface dwells on the leads, so it is thin unless it is as long as a typical chapter, or has this many.
const ENOUGH_IN_FRONT_MATTER: u64 = 2000;

/// The columns of a sequence, or the rows of some groups.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Course {
    pub by: By,
    /// Whether one step leads on to the next. Only then may neighbours be added together.
    pub is_sequence: bool,
    pub steps: Vec<Step>,
    /// The most chapters or periods that are added together in a step.
    pub run: usize,
    /// The section of the rows that have no date, and so no place in the sequence.
    pub undated: Option<usize>,
    /// The groups that have no step, as they are smaller than those that have.
    pub groups_left_out: usize,
    /// Whether a long gap has fewer steps than periods.
    pub has_shortened_gaps: bool,
    /// The sections, and after them the missing periods that a step is named by.
    names: Arc<[Section]>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    /// The sections that it stands for: none, if it is a gap.
    pub sections: Range<usize>,
    /// The steps that it stands for in the course that it was narrowed from.
    pub parts: Range<usize>,
    pub tokens: u64,
    /// Whether it has so little text that its rates are mostly chance. It then sets no scale, and is no peak.
    pub is_thin: bool,
    /// Its first and last name.
    ends: [usize; 2],
}

impl Step {
    fn of_section(index: usize, section: &Section) -> Self {
        Self { sections: index..index + 1, parts: 0..0, tokens: section.tokens, is_thin: false, ends: [index; 2] }
    }

    pub fn is_gap(&self) -> bool {
        self.sections.is_empty()
    }
}

impl Course {
    pub fn new(sections: &[Section], by: &By) -> Self {
        let mut course = Self {
            by: by.clone(),
            is_sequence: true,
            steps: sections.iter().enumerate().map(|(index, section)| Step::of_section(index, section)).collect(),
            run: 1,
            undated: None,
            groups_left_out: 0,
            has_shortened_gaps: false,
            names: sections.into(),
        };
        if matches!(by, By::Day(_) | By::Month(_) | By::Year(_)) {
            course.follow_the_calendar();
        } else {
            // A folder of articles is no sequence, even if a few of them have chapters.
            let files = sections.iter().filter(|section| section.kind == SectionKind::File).count();
            course.is_sequence = !matches!(by, By::Column(_)) && files * 2 <= sections.len();
        }
        course.mark_thin_steps();
        course
    }

    /// Takes the undated rows out, and puts the missing periods in.
    fn follow_the_calendar(&mut self) {
        let mut names = self.names.to_vec();
        self.undated = names.iter().position(|section| section.kind == SectionKind::Blank);
        self.steps.retain(|step| Some(step.sections.start) != self.undated);
        let titles: Vec<_> = self.steps.iter().map(|step| names[step.sections.start].title.as_str()).collect();
        let gaps = calendar::gaps(&titles, &self.by);
        for (step, gap) in std::mem::take(&mut self.steps).into_iter().zip(gaps) {
            for [first, last] in gap {
                let start = names.len();
                if first != last {
                    self.has_shortened_gaps = true;
                    names.push(Section::new(SectionKind::Period, first));
                }
                names.push(Section::new(SectionKind::Period, last));
                let sections = step.sections.start..step.sections.start;
                self.steps.push(Step {
                    sections,
                    parts: 0..0,
                    tokens: 0,
                    is_thin: false,
                    ends: [start, names.len() - 1],
                });
            }
            self.steps.push(step);
        }
        self.names = names.into();
    }

    /// The typical step is the one that holds the median token. The median step may itself be a day with one review.
    fn mark_thin_steps(&mut self) {
        let mut sizes: Vec<_> = self.steps.iter().map(|step| step.tokens).collect();
        sizes.sort_unstable();
        let (half, mut passed, mut typical) = (sizes.iter().sum::<u64>().div_ceil(2), 0, 0);
        for size in sizes {
            if passed >= half {
                break;
            }
            (passed, typical) = (passed + size, size);
        }
        let enough = if self.by.column().is_some() { ENOUGH_IN_ROWS } else { ENOUGH_IN_A_CHAPTER };
        for step in &mut self.steps {
            let least = match self.names[step.ends[1]].kind {
                SectionKind::FrontMatter => typical.min(ENOUGH_IN_FRONT_MATTER),
                _ => (typical / THIN_RATIO).min(enough),
            };
            step.is_thin = !step.is_gap() && step.tokens < least;
        }
    }

    /// The same course in at most `most` steps: runs of a sequence, or the largest groups.
    pub fn narrowed(&self, most: usize) -> Self {
        let parts = if self.is_sequence { self.runs(most) } else { self.largest(most) };
        let run = self.run * parts.iter().map(Range::len).max().unwrap_or(1);
        let groups_left_out = if self.is_sequence { 0 } else { self.groups_left_out + self.steps.len() - parts.len() };
        let join = |parts: Range<usize>| {
            let (first, last) = (&self.steps[parts.start], &self.steps[parts.end - 1]);
            Step {
                sections: first.sections.start..last.sections.end,
                tokens: self.steps[parts.clone()].iter().map(|step| step.tokens).sum(),
                is_thin: first.is_thin,
                ends: [first.ends[0], last.ends[1]],
                parts,
            }
        };
        let steps = parts.into_iter().map(join).collect();
        let mut course = Self { steps, run, groups_left_out, by: self.by.clone(), names: self.names.clone(), ..*self };
        if run > self.run {
            course.mark_thin_steps();
        }
        course
    }

    /// Runs start afresh in each book and after its front matter, unless the books are too many for that.
    fn runs(&self, most: usize) -> Vec<Range<usize>> {
        let book = |step: &Step| {
            let [section, _] = self.ends(step);
            (section.kind, &section.source)
        };
        let mut books: Vec<_> = self.steps.chunk_by(|a, b| book(a) == book(b)).map(<[_]>::len).collect();
        if books.len() > most / 2 {
            books = vec![self.steps.len()];
        }
        let mut size = self.steps.len().div_ceil(most).max(1);
        while books.iter().map(|length| length.div_ceil(size)).sum::<usize>() > most {
            size += 1;
        }
        let (mut runs, mut start) = (Vec::new(), 0);
        for length in books {
            let end = start + length;
            runs.extend((start..end).step_by(size).map(|first| first..end.min(first + size)));
            start = end;
        }
        runs
    }

    fn largest(&self, most: usize) -> Vec<Range<usize>> {
        let mut kept: Vec<_> = (0..self.steps.len()).collect();
        kept.sort_by_key(|&at| std::cmp::Reverse(self.steps[at].tokens));
        kept.truncate(most);
        kept.sort_unstable();
        kept.into_iter().map(|at| at..at + 1).collect()
    }

    /// The first and last section or period of a step.
    pub fn ends(&self, step: &Step) -> [&Section; 2] {
        step.ends.map(|end| &self.names[end])
    }

    /// A step's title, from `name` if it is one section and otherwise from the `short_name` of its ends.
    pub fn title(
        &self,
        step: &Step,
        name: impl Fn(&Section) -> String,
        short_name: impl Fn(&Section) -> String,
    ) -> String {
        let [first, last] = self.ends(step);
        if step.ends[0] == step.ends[1] {
            name(first)
        } else {
            format!("{} – {}", short_name(first), short_name(last))
        }
    }

    pub fn has_thin_steps(&self) -> bool {
        self.steps.iter().any(|step| step.is_thin)
    }

    /// A term's count in each step, from its counts by section.
    pub fn counts(&self, by_section: &Sparse<u64>) -> Vec<u64> {
        let by_section = by_section.to_vec();
        self.steps.iter().map(|step| by_section[step.sections.clone()].iter().sum()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn course(by: &str, kind: SectionKind, sections: &[(&str, u64)]) -> Course {
        let section = |&(title, tokens): &(&str, u64)| Section {
            tokens,
            ..Section::new(if title.is_empty() { SectionKind::Blank } else { kind }, title)
        };
        Course::new(&sections.iter().map(section).collect::<Vec<_>>(), &by.parse().unwrap())
    }

    fn titles(course: &Course) -> Vec<String> {
        course.steps.iter().map(|step| course.title(step, Section::name, Section::name)).collect()
    }

    #[test]
    fn missing_periods_are_steps_and_undated_rows_are_not() {
        let months = course("month:a", SectionKind::Period, &[("2023-11", 9), ("2024-02", 9), ("", 9)]);
        assert_eq!(titles(&months), ["2023-11", "2023-12", "2024-01", "2024-02"]);
        assert_eq!(months.steps.iter().map(Step::is_gap).collect::<Vec<_>>(), [false, true, true, false]);
        assert_eq!(months.undated, Some(2));
        let days = course("day:a", SectionKind::Period, &[("2024-02-28", 9), ("2024-03-01", 9)]);
        assert_eq!(titles(&days), ["2024-02-28", "2024-02-29", "2024-03-01"]);
    }

    #[test]
    fn a_stray_date_does_not_crowd_out_the_others() {
        let days = course("day:a", SectionKind::Period, &[("1970-01-01", 9), ("2024-05-01", 9), ("2024-05-03", 9)]);
        let titles = titles(&days);
        assert!(days.has_shortened_gaps && titles.len() < 20);
        assert!(titles[titles.len() - 4].ends_with(" – 2024-04-30") && titles[titles.len() - 2] == "2024-05-02");
    }

    #[test]
    fn chapters_are_joined_under_both_names_and_groups_never() {
        let sections = [("甲", 5), ("乙", 1), ("丙", 7), ("丁", 2)];
        assert_eq!(titles(&course("chapter", SectionKind::Chapter, &sections).narrowed(2)), ["甲 – 乙", "丙 – 丁"]);
        let groups = course("column:a", SectionKind::Group, &sections).narrowed(2);
        assert_eq!((titles(&groups), groups.groups_left_out), (vec!["甲".to_owned(), "丙".to_owned()], 2));
    }

    #[test]
    fn a_group_is_thin_if_it_is_small_beside_the_others_and_in_itself() {
        let thin = |sizes: &[u64]| {
            let groups = course("column:a", SectionKind::Group, &Vec::from_iter(sizes.iter().map(|&it| ("甲", it))));
            groups.steps.iter().filter(|step| step.is_thin).count()
        };
        assert_eq!([thin(&[5, 5, 5, 900]), thin(&[5, 6, 7]), thin(&[500, 90_000]), thin(&[])], [3, 0, 0, 0]);
    }
}
