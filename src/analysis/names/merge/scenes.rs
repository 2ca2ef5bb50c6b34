//! Where two names occur, as evidence of whether they are one person's.

use crate::analysis::names::book::{Book, is_letter};

/// How near, in characters, two mentions are when they belong to one scene.
const SCENE: u32 = 400;
const CLAUSE: usize = 12;
const ENOUGH_MENTIONS: usize = 10;

/// How the mentions of two names lie to each other.
pub(super) struct Meetings {
    /// The mentions of the first that are in a scene with the second.
    pub scenes: usize,
    /// The share of either's mentions that are in a scene with the other, whichever is greater.
    pub together: f32,
    /// The mentions of the first that share a clause with the second.
    clauses: usize,
}

impl Meetings {
    /// `these` and `those` are the sorted starts of the mentions, and not empty.
    pub fn of(these: &[u32], those: &[u32], book: &Book) -> Self {
        let in_scenes =
            |these: &[u32], those| these.iter().filter(|&&at| nearest(those, at).abs_diff(at) <= SCENE).count();
        let in_one_clause = |&&at: &&u32| {
            let other = nearest(those, at);
            let between = &book.chars[at.min(other) as usize..at.max(other) as usize];
            between.len() <= CLAUSE && between.iter().all(|&c| (is_letter(c) && c != '·') || c == '、')
        };
        let share = |count: usize, of: &[u32]| count as f32 / of.len() as f32;
        let scenes = in_scenes(these, those);
        // A handful of mentions is near anything frequent by chance.
        let of_those = if those.len() >= ENOUGH_MENTIONS { share(in_scenes(those, these), those) } else { 0.0 };
        Self {
            scenes,
            together: share(scenes, these).max(of_those),
            clauses: these.iter().filter(in_one_clause).count(),
        }
    }

    /// A clause seldom calls one person by two names, but often has two people: 关公谓关平曰.
    pub fn are_two_people(&self) -> bool {
        self.clauses as f32 > 1.0 + 0.02 * self.scenes as f32
    }
}

fn nearest(starts: &[u32], at: u32) -> u32 {
    let next = starts.partition_point(|&start| start < at);
    let (before, after) = (starts[next.saturating_sub(1)], starts[next.min(starts.len() - 1)]);
    if before.abs_diff(at) <= after.abs_diff(at) { before } else { after }
}
