//! Where and how someone is mentioned, and how two people's mentions lie to each other.

use std::ops::Range;

use crate::learn::book::{BREAK, Book, is_letter};
use crate::learn::titles::{self, Title};

/// How near, in characters, two mentions are when they belong to one episode, one scene, one exchange of words, and one
/// clause.
pub(super) const EPISODE: u32 = 3000;
pub(super) const SCENE: u32 = 400;
pub(super) const EXCHANGE: u32 = 100;
const CLAUSE: usize = 12;
/// More mentions than this add time, but no certainty.
const ENOUGH: usize = 300;
/// A pronoun may mean someone else, so a few say little.
const DOUBTFUL_SIGNS: f32 = 3.0;
/// A speaker's name is this near to the colon: 宝玉笑着说：.
const SPEAKER_TO_COLON: usize = 6;

pub(super) type Span = Range<u32>;

/// The places at which someone is named, in order. There is at least one.
pub(super) struct Mentions {
    pub spans: Vec<Span>,
    /// From -1 for a man to 1 for a woman, by the titles and the pronouns that follow.
    pub femininity: f32,
    /// The share that is spoken, rather than the narrator's.
    pub quoted: f32,
    /// The share of the text that is within a scene of them.
    pub presence: f32,
}

/// What stands between two mentions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meeting {
    /// They are listed together: 宝玉和黛玉.
    Coordinated,
    /// They share a clause in another way: 关公谓关平曰.
    InOneClause,
    /// They are the speakers of two turns in a row.
    Answering,
    /// One is the other's relative: 周文山的儿子.
    Related,
    Other,
}

impl Mentions {
    /// `has_she` says whether the book writes 她. Older ones write 他 for everyone.
    pub fn new(book: &Book, has_she: bool, mut spans: Vec<Span>) -> Self {
        spans.sort_unstable_by_key(|span| span.start);
        let gaps = spans.windows(2).map(|pair| (pair[1].start - pair[0].start).min(2 * SCENE));
        let presence = ((gaps.sum::<u32>() + 2 * SCENE) as f32 / book.chars.len() as f32).min(1.0);
        let mut mentions = Self { spans, femininity: 0.0, quoted: 0.0, presence };
        mentions.quoted = mentions.share(|span| book.is_quoted(span.start));
        let signs: Vec<_> = mentions.sample().filter_map(|span| shows_woman(book, has_she, span)).collect();
        let (women, all) = (signs.iter().filter(|&&is_woman| is_woman).count() as f32, signs.len() as f32);
        mentions.femininity = (2.0 * women - all) / (all + DOUBTFUL_SIGNS);
        mentions
    }

    /// Enough of the mentions, evenly spread.
    pub fn sample(&self) -> impl ExactSizeIterator<Item = &Span> + Clone {
        self.spans.iter().step_by(self.spans.len().div_ceil(ENOUGH))
    }

    pub fn share(&self, holds: impl Fn(&Span) -> bool) -> f32 {
        self.sample().filter(|span| holds(span)).count() as f32 / self.sample().len() as f32
    }

    pub fn nearest(&self, to: &Span) -> &Span {
        let next = self.spans.partition_point(|span| span.start < to.start);
        let [before, after] = [next.saturating_sub(1), next.min(self.spans.len() - 1)].map(|at| &self.spans[at]);
        if before.start.abs_diff(to.start) <= after.start.abs_diff(to.start) { before } else { after }
    }

    pub fn distance(&self, to: &Span) -> u32 {
        self.nearest(to).start.abs_diff(to.start)
    }
}

/// Whether a mention shows a woman or a man: by a title after it, or by the pronoun that opens the clause after its own.
fn shows_woman(book: &Book, has_she: bool, span: &Span) -> Option<bool> {
    let rest = &book.chars[span.end as usize..];
    if matches!(titles::title(&rest[..2]), Some(Title::Own | Title::Maiden | Title::Junior)) {
        return titles::is_feminine(&rest[..2]);
    }
    let mut next_clause = rest.iter().take(2 * CLAUSE).skip_while(|&&c| is_letter(c));
    let opens_clause = !is_letter(book.chars[span.start as usize - 1]);
    match [next_clause.next()?, next_clause.next()?, next_clause.next()?] {
        ['，' | '。', pronoun @ ('她' | '他'), after] if has_she && opens_clause && *after != '们' => {
            Some(*pronoun == '她')
        }
        _ => None,
    }
}

pub(super) fn meeting(book: &Book, a: &Span, b: &Span) -> Meeting {
    const KIN: &str = "儿女子父母爹娘妈爸哥弟兄姐妹妻夫太孙侄叔";
    let between = book.chars.get(a.end.min(b.end) as usize..a.start.max(b.start) as usize).unwrap_or_default();
    if between.len() > EXCHANGE as usize {
        return Meeting::Other;
    }
    let speaks = |span: &Span| {
        let mut rest = book.chars[span.end as usize..].iter().take(SPEAKER_TO_COLON);
        !book.is_quoted(span.start) && rest.find(|&&c| !is_letter(c)) == Some(&'：')
    };
    match between {
        [] | ['·'] => Meeting::Other,
        ['、' | '和' | '与' | '同' | '跟' | '及' | '并'] => Meeting::Coordinated,
        ['的' | '之', kin, ..] if KIN.contains(*kin) && !between.contains(&BREAK) => Meeting::Related,
        _ if between.len() <= CLAUSE && between.iter().all(|&c| is_letter(c) || c == '、') => Meeting::InOneClause,
        _ if speaks(a) && speaks(b) && between.iter().filter(|&&c| c == '：').count() == 1 => Meeting::Answering,
        _ => Meeting::Other,
    }
}
