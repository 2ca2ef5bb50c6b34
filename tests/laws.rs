//! What holds for every text.

mod common;

use std::collections::BTreeMap;
use std::io::Cursor;

use proptest::prelude::*;
use zhcount::analysis::{Analysis, Workers};
use zhcount::{
    Counter, Inputs, Learned, Lexicon, Passage, Rows, Script, Segmenter, Settings, Split, Token, Vocabulary,
};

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

/// Counts by the tokens' own text and the documented rules, so that no cache or table of the real count has a say. It
/// also checks that tokens tile their passage.
struct Naive {
    settings: Settings,
}

impl Naive {
    /// What a token of [`plain_text`] counts toward, if anything.
    fn term_of(&self, token: &str) -> Option<String> {
        let counts = match self.settings.split {
            Split::Whitespace => !token.trim().is_empty(),
            Split::Tab => token != "\t",
            _ => token.chars().any(char::is_alphanumeric),
        };
        let lowers = !self.settings.keep_case && matches!(self.settings.split, Split::Words | Split::Chars);
        match token {
            "曰" => None,
            "玄德" | "备" => Some("刘备".to_owned()),
            _ => counts.then(|| if lowers { token.to_lowercase() } else { token.to_owned() }),
        }
    }
}

impl Analysis for Naive {
    type State = BTreeMap<String, u64>;
    type Output = Self::State;

    fn start(&self) -> Self::State {
        BTreeMap::new()
    }

    fn observe(&self, counts: &mut Self::State, passage: &Passage, tokens: &[Token], _: &Vocabulary) {
        assert_eq!(tokens.iter().map(|token| &passage.text[token.range()]).collect::<String>(), passage.text);
        for term in tokens.iter().filter_map(|token| self.term_of(&passage.text[token.range()])) {
            *counts.entry(term).or_default() += 1;
        }
    }

    fn finish(self, mut workers: Workers<Self::State>, _: &Segmenter) -> zhcount::Result<Self::State> {
        Ok(workers.remove(0).0)
    }
}

/// Text whose terms are spelled as they stand, but for case: part of the story, among short strings that differ little.
fn plain_text() -> impl Strategy<Value = String> {
    let story: Vec<_> = common::story().chars().filter(|c| matches!(c, '一'..='龥' | '，' | '。' | '\n')).collect();
    (0..story.len() - 900, "([玄德曰刘备一丁七万丈]{1,5}[abAB1]{0,14}[， \t\n]){0,90}")
        .prop_map(move |(start, noise)| String::from_iter(&story[start..start + 900]) + &noise)
}

/// Some of the story's lines, which teach a few names.
fn story_lines() -> impl Strategy<Value = Vec<String>> {
    prop::sample::subsequence(common::story().lines().map(str::to_owned).collect::<Vec<_>>(), 30..90)
}

fn learned(lines: &[String]) -> Learned {
    Counter::default().learn(Inputs::texts(lines)).unwrap().result
}

proptest! {
    #![proptest_config(common::seeded(400))]

    #[test]
    fn any_threads_and_batches_give_the_same_count(text in text(), counter in counter(), threads in 2..5usize, batch in 1..80usize) {
        let alone = counts(&counter.clone().with_threads(1), Inputs::texts([&text]));
        prop_assert_eq!(counts(&counter.with_threads(threads).with_batch_size(batch), Inputs::texts([&text])), alone);
    }

    #[test]
    fn the_count_is_the_naive_one(text in plain_text(), counter in counter(), threads in 1..4usize) {
        let mut lexicon = Lexicon::new();
        lexicon.add_alias("刘备", &["玄德", "备"]).unwrap().add_stop_word("曰");
        let settings = Settings { script: Script::Original, ..counter.settings().clone() };
        let counter = Counter::new(lexicon, settings.clone());
        let naive = counter.clone().with_threads(1).analyze(Inputs::texts([&text]), Naive { settings }).unwrap().result;
        prop_assert_eq!(counts(&counter.with_threads(threads).with_batch_size(300), Inputs::texts([&text])), naive);
    }

    #[test]
    fn counts_add_up_over_the_lines(text in text(), counter in counter()) {
        let learned = Counter::default().learn(Inputs::texts([&text])).unwrap().result;
        let counter = counter.with_learned(learned);
        let mut sum = BTreeMap::new();
        for line in text.split('\n') {
            for (term, count) in counts(&counter, Inputs::texts([line])) {
                *sum.entry(term).or_default() += count;
            }
        }
        prop_assert_eq!(sum, counts(&counter, Inputs::texts(text.split('\n'))));
    }

    #[test]
    fn cut_keeps_every_line_and_its_characters(text in text(), counter in counter(), batch in 1..80usize) {
        let lines: Vec<_> = text.split(['\r', '\n']).map(|line| line.replace('\u{FEFF}', "")).collect();
        let mut cut = Vec::new();
        let settings = Settings { stop_common: false, ..counter.settings().clone() };
        let mut lexicon = Lexicon::new();
        lexicon.add_word("玄德", None);
        Counter::new(lexicon, settings).with_threads(3).with_batch_size(batch).cut(Inputs::texts(lines.clone()), &mut cut).unwrap();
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

proptest! {
    #![proptest_config(common::seeded(30))]

    #[test]
    fn order_and_repeats_of_the_lines_teach_nothing((lines, shuffled) in story_lines().prop_flat_map(|lines| (Just(lines.clone()), Just(lines).prop_shuffle()))) {
        prop_assert_eq!(learned(&[&shuffled[..], &lines[..9]].concat()), learned(&lines));
    }

    #[test]
    fn sampling_mapping_and_reducing_any_split_is_a_count(lines in story_lines(), split in 1..40usize) {
        let part = |lines: &[String]| Inputs::reader("part", Cursor::new(lines.join("\n")));
        let (mut samples, mut mapped) = (Vec::new(), Vec::new());
        for lines in lines.chunks(split) {
            Counter::default().write_sample(part(lines), &mut samples).unwrap();
        }
        let list = Counter::default().learn(Inputs::reader("samples", Cursor::new(samples))).unwrap().list();
        let folder = common::Folder::new().with("learned.txt", list);
        let counter = Counter::default().with_learned(Learned::load(folder.path("learned.txt")).unwrap());
        for lines in lines.chunks(split) {
            counter.map(part(lines), &mut mapped).unwrap();
        }
        let reduced = counter.reduce(Inputs::reader("counts", Cursor::new(mapped)), None, &Rows::all()).unwrap().result;
        prop_assert_eq!(reduced, Counter::default().count(Inputs::texts(lines), &Rows::all()).unwrap().result);
    }

    #[test]
    fn a_comparison_mirrors_its_reverse(a in story_lines(), b in story_lines(), learn_names in any::<bool>()) {
        let counter = Counter::new(Lexicon::new(), Settings { learn_names, ..Settings::default() });
        let pairs = |a: &[String], b: &[String], swap: bool| -> BTreeMap<_, _> {
            let rows = counter.compare(Inputs::texts(a), Inputs::texts(b), &Rows::all()).unwrap().result.terms;
            rows.into_iter().map(|row| (row.term, if swap { [row.against_count, row.count] } else { [row.count, row.against_count] })).collect()
        };
        prop_assert_eq!(pairs(&a, &b, false), pairs(&b, &a, true));
    }
}
