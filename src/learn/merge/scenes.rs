//! Where and how two names occur, as evidence of whether they are one person's.

use std::ops::Range;

use crate::learn::book::{Book, is_letter};

/// How near, in characters, two mentions are when they belong to one scene, one exchange of words, and one clause.
const SCENE: u32 = 400;
const EXCHANGE: usize = 150;
const CLAUSE: usize = 12;
const ENOUGH_MENTIONS: usize = 10;

/// The places at which someone is named, in order. There is at least one.
pub(super) struct Mentions<'b> {
    book: &'b Book,
    pub spans: Vec<Range<u32>>,
    /// How often a clause that the name opens is followed by one that 她 opens, and how often 他.
    pronouns: [usize; 2],
}

/// How the mentions of two names lie to each other.
pub(super) struct Encounters {
    /// The mentions of the first that are in a scene with the second.
    pub scenes: usize,
    /// The share of either's mentions that are in a scene with the other, whichever is greater.
    pub together: f32,
    /// Whether they are of different sexes, or meet in one clause (关公谓关平曰) or answer each other too often to be
    /// one person.
    pub are_two_people: bool,
}

impl<'b> Mentions<'b> {
    pub fn new(book: &'b Book, mut spans: Vec<Range<u32>>) -> Self {
        spans.sort_unstable_by_key(|span| span.start);
        let mut pronouns = [0; 2];
        let subjects = spans
            .iter()
            .step_by(spans.len().div_ceil(400))
            .filter(|span| !is_letter(book.chars[span.start as usize - 1]));
        for span in subjects {
            let mut next_clause =
                book.chars[span.end as usize..].iter().take(2 * CLAUSE).skip_while(|&&c| is_letter(c));
            match [(); 3].map(|()| next_clause.next()) {
                [_, _, Some('们')] => {}
                [Some('，' | '。'), Some('她'), _] => pronouns[0] += 1,
                [Some('，' | '。'), Some('他'), _] => pronouns[1] += 1,
                _ => {}
            }
        }
        Self { book, spans, pronouns }
    }

    /// Older books write 他 for everyone, so a woman shows only where the text has 她.
    pub fn is_woman(&self) -> bool {
        let [she, he] = self.pronouns;
        she >= 2 && she >= 3 * he
    }

    fn is_man(&self) -> bool {
        let [she, he] = self.pronouns;
        he >= 3 && he >= 4 * she
    }

    /// Whether the name is mostly spoken, rather than the narrator's.
    pub fn is_address(&self) -> bool {
        self.spans.iter().filter(|span| self.is_quoted(span)).count() * 2 >= self.spans.len()
    }

    pub fn meet(&self, other: &Self) -> Encounters {
        let share = |count: usize, of: &Self| count as f32 / of.spans.len() as f32;
        let scenes = self.in_scenes_of(other);
        // A handful of mentions is near anything frequent by chance.
        let of_other = if other.spans.len() >= ENOUGH_MENTIONS { share(other.in_scenes_of(self), other) } else { 0.0 };
        let clashes = self.spans.iter().filter(|span| self.clash(span, other.nearest(span))).count();
        let differ_in_sex = (self.is_woman() && other.is_man()) || (self.is_man() && other.is_woman());
        let are_two_people = differ_in_sex || clashes as f32 > 1.0 + 0.02 * scenes as f32;
        Encounters { scenes, together: share(scenes, self).max(of_other), are_two_people }
    }

    fn in_scenes_of(&self, other: &Self) -> usize {
        self.spans.iter().filter(|span| other.nearest(span).start.abs_diff(span.start) <= SCENE).count()
    }

    fn nearest(&self, to: &Range<u32>) -> &Range<u32> {
        let next = self.spans.partition_point(|span| span.start < to.start);
        let [before, after] = [next.saturating_sub(1), next.min(self.spans.len() - 1)].map(|at| &self.spans[at]);
        if before.start.abs_diff(to.start) <= after.start.abs_diff(to.start) { before } else { after }
    }

    /// Whether two mentions share a clause, or are the speakers of two turns in a row.
    fn clash(&self, a: &Range<u32>, b: &Range<u32>) -> bool {
        let chars = &self.book.chars;
        let between = chars.get(a.end.min(b.end) as usize..a.start.max(b.start) as usize).unwrap_or_default();
        let speaks = |span: &Range<u32>| {
            !self.is_quoted(span) && chars[span.end as usize..].iter().take(5).find(|&&c| !is_letter(c)) == Some(&'：')
        };
        let in_one_clause =
            (1..=CLAUSE).contains(&between.len()) && between.iter().all(|&c| (is_letter(c) && c != '·') || c == '、');
        in_one_clause
            || (between.len() <= EXCHANGE
                && speaks(a)
                && speaks(b)
                && between.iter().filter(|&&c| c == '：').count() == 1)
    }

    fn is_quoted(&self, span: &Range<u32>) -> bool {
        self.book.quoted[span.start as usize]
    }
}
