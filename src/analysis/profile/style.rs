//! What a table of terms cannot tell of a section: its characters, sentences and dialogue.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::analysis::terms::ends_sentence;
use crate::analysis::{Analysis, Workers};
use crate::error::Result;
use crate::fold;
use crate::sections::Outline;
use crate::segment::{Kind, Segmenter, Token, Vocabulary};
use crate::text::Passage;

/// What tells speech from a quoted term, which has none of them: 所谓“文化”.
const MARKS_OF_SPEECH: [char; 11] = ['，', '。', '！', '？', '…', '—', '；', ',', '.', '!', '?'];

pub(crate) struct MeasureStyle<'a>(pub &'a Outline);

#[derive(Clone, Default)]
pub(crate) struct Style {
    pub(super) characters: u64,
    pub(super) distinct: FxHashSet<char>,
    /// The characters in quoted speech.
    pub(super) spoken: u64,
    /// With stop words.
    pub(super) words: u64,
    pub(super) sentences: u64,
}

impl Analysis for MeasureStyle<'_> {
    type State = Vec<Style>;
    type Output = Vec<Style>;
    const NEEDS_RECORDS: bool = false;

    fn start(&self) -> Vec<Style> {
        vec![Style::default(); self.0.sections.len()]
    }

    fn observe(&self, styles: &mut Vec<Style>, passage: &Passage, tokens: &[Token], _: &Vocabulary) {
        let mut speeches = speeches(passage.text).into_iter().peekable();
        let mut in_sentence = false;
        self.0.divide(passage, tokens, |section, tokens| {
            let style = &mut styles[section];
            for token in tokens {
                if token.kind() == Kind::Break {
                    in_sentence &= !ends_sentence(token, passage.text);
                    continue;
                }
                style.words += 1;
                style.sentences += u64::from(!in_sentence);
                in_sentence = true;
                while speeches.next_if(|speech| speech.end <= token.range().start).is_some() {}
                let is_spoken = speeches.peek().is_some_and(|speech| speech.start <= token.range().start);
                for c in passage.text[token.range()].chars().filter(|&c| fold::is_han(c)) {
                    style.characters += 1;
                    style.spoken += u64::from(is_spoken);
                    style.distinct.insert(c);
                }
            }
        });
    }

    fn finish(self, workers: Workers<Vec<Style>>, _: &Segmenter) -> Result<Vec<Style>> {
        let mut sums = self.start();
        for (styles, _) in workers {
            for (sum, style) in sums.iter_mut().zip(styles) {
                sum.characters += style.characters;
                sum.distinct.extend(style.distinct);
                sum.spoken += style.spoken;
                sum.words += style.words;
                sum.sentences += style.sentences;
            }
        }
        Ok(sums)
    }
}

/// The outermost quotations that are speech. One that is left open runs to the paragraph's end, as a long speech does.
fn speeches(text: &str) -> Vec<Range<usize>> {
    let (mut quotations, mut open) = (Vec::new(), None);
    for (at, c) in text.char_indices() {
        match (open, c) {
            (Some((start, closer)), _) if c == closer => {
                quotations.push(start..at);
                open = None;
            }
            (None, '“') => open = Some((at, '”')),
            (None, '「') => open = Some((at, '」')),
            (None, '『') => open = Some((at, '』')),
            (None, '"' | '＂') => open = Some((at, c)),
            _ => {}
        }
    }
    quotations.extend(open.map(|(start, _)| start..text.len()));
    quotations.retain(|quotation| {
        text[..quotation.start].trim_end().ends_with(['：', ':']) || text[quotation.clone()].contains(MARKS_OF_SPEECH)
    });
    quotations
}
