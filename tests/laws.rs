//! What holds for every text.

mod common;

use std::collections::BTreeMap;
use std::io::Cursor;

use proptest::prelude::*;
use zhcount::analysis::{Analysis, Workers};
use zhcount::{Counter, Inputs, Kind, Lexicon, Passage, Rows, Script, Segmenter, Settings, Split, Token, Vocabulary};

const PIECES: &[&str] = &[
    "玄德",
    "曰",
    "孔明灯",
    "和服",
    "务",
    "圖書館",
    "乾",
    "著",
    "他说",
    "很难",
    "海上",
    "顾",
    "刘",
    "备",
    "㼆",
    "𬎆",
    "ＣＰＵ",
    "ai",
    "İ",
    "3.5",
    "%",
    ",",
    ".",
    "·",
    "+",
    "，",
    "。",
    " ",
    "\t",
    "\n",
    "\r\n",
    "\u{200B}",
    "\u{200D}",
    "\u{301}",
    "👍",
    "🏻",
    "🇨",
];

fn text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![9 => prop::sample::select(PIECES).prop_map(str::to_owned), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

fn counter() -> impl Strategy<Value = Counter> {
    let split = prop::sample::select(&[Split::Words, Split::Words, Split::Chars, Split::Whitespace, Split::Tab][..]);
    let words = prop::collection::vec(prop::collection::vec(prop::sample::select(PIECES), 1..3), 0..6);
    (split, any::<[bool; 4]>(), words).prop_map(|(split, [simplified, keep_case, emoji, no_hmm], words)| {
        let mut lexicon = Lexicon::new();
        lexicon.add_alias("刘备", &["玄德", "备"]).unwrap().add_stop_word("曰");
        words.iter().for_each(|word| _ = lexicon.add_word(&word.concat(), None));
        let script = if simplified { Script::Simplified } else { Script::Original };
        Counter::new(lexicon, Settings { split, script, keep_case, emoji, no_hmm, ..Settings::default() })
    })
}

fn counts(counter: &Counter, inputs: Inputs) -> BTreeMap<String, u64> {
    counter.count(inputs, &Rows::all()).unwrap().result.terms.into_iter().map(|row| (row.term, row.count)).collect()
}

/// Counts token by token into one map, and checks on the way that tokens tile their passage.
struct Naive;

impl Analysis for Naive {
    type State = BTreeMap<String, u64>;
    type Output = Self::State;

    fn start(&self) -> Self::State {
        BTreeMap::new()
    }

    fn observe(&self, counts: &mut Self::State, passage: &Passage, tokens: &[Token], vocabulary: &Vocabulary) {
        assert_eq!(tokens.iter().map(|token| &passage.text[token.range()]).collect::<String>(), passage.text);
        assert!(tokens.windows(2).all(|pair| pair[0].range().end == pair[1].range().start));
        for token in tokens.iter().filter(|token| token.kind() == Kind::Word) {
            *counts.entry(vocabulary.spelling(vocabulary.term(token.form())).to_owned()).or_default() += 1;
        }
    }

    fn finish(self, mut workers: Workers<Self::State>, _: &Segmenter) -> zhcount::Result<Self::State> {
        Ok(workers.remove(0).0)
    }
}

proptest! {
    #![proptest_config(common::seeded(400))]

    #[test]
    fn any_threads_and_batches_give_the_naive_count(text in text(), counter in counter(), threads in 1..5usize, batch in 1..80usize) {
        let naive = counter.clone().with_threads(1).analyze(Inputs::texts([&text]), Naive).unwrap().result;
        prop_assert_eq!(counts(&counter.with_threads(threads).with_batch_size(batch), Inputs::texts([&text])), naive);
    }

    #[test]
    fn counts_add_up_over_the_lines(text in text(), counter in counter()) {
        let mut sum = BTreeMap::new();
        for line in text.split('\n') {
            counts(&counter, Inputs::texts([line])).into_iter().for_each(|(term, count)| *sum.entry(term).or_default() += count);
        }
        prop_assert_eq!(sum, counts(&counter, Inputs::texts(text.split('\n'))));
    }

    #[test]
    fn cut_keeps_every_line_and_its_characters(text in text(), counter in counter(), batch in 1..80usize) {
        let lines: Vec<_> = text.split(['\r', '\n']).map(|line| line.replace('\u{FEFF}', "")).collect();
        let mut cut = Vec::new();
        counter.with_threads(3).with_batch_size(batch).cut(Inputs::texts(lines.clone()), &mut cut).unwrap();
        let visible = |line: &str| line.split_whitespace().collect::<String>();
        let cut = String::from_utf8(cut).unwrap();
        prop_assert_eq!(cut.lines().map(visible).collect::<Vec<_>>(), lines.iter().map(|line| visible(line)).collect::<Vec<_>>());
    }

    #[test]
    fn every_encoding_gives_the_same_counts(start in 0..8000usize, label in prop::sample::select(&["gb18030", "utf-16le", "utf-16be"][..])) {
        let text: String = common::story().chars().skip(start).take(300).collect();
        let read = |bytes| counts(&Counter::default(), Inputs::reader("text", Cursor::new(bytes)));
        prop_assert_eq!(read(common::encode(&text, label)), read(text.into_bytes()));
    }

    #[test]
    fn a_saved_cast_gives_the_same_counts(start in 0..8000usize, noise in text()) {
        let text = common::story().chars().skip(start).take(1500).collect::<String>() + &noise.repeat(3);
        let cast = Counter::default().names(Inputs::texts([&text]), &Rows::all()).unwrap();
        let folder = common::Folder::new().with("cast.txt", cast.alias_list());
        let mut lexicon = Lexicon::new();
        lexicon.load_aliases(folder.path("cast.txt")).unwrap();
        let again = counts(&Counter::new(lexicon, Settings::default()), Inputs::texts([&text]));
        for person in &cast.terms {
            prop_assert_eq!(again.get(&person.row.term), Some(&person.row.count));
        }
    }
}
