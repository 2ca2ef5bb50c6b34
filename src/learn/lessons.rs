//! What every count learns first: the strings to keep whole, and which of them are names of what.

use rustc_hash::FxHashMap;

use super::book::Book;
use super::hopefuls::hopefuls;
use super::kind::NameKind;
use super::model::{MODEL, Model};
use super::repeats::{Depth, Repeat, Repeats};
use super::sample::Sample;
use super::select::{self, Name, Selection};
use super::titles::{self, Title};
use super::{morphology, words};
use crate::lexicon::{Learned, LearntWord, Measures};
use crate::segment::{Segmenter, dictionary, is_known_word};

/// What turns a rate per character into one per word, as the dictionary's frequencies are.
const CHARACTERS_PER_WORD: f64 = 1.7;
/// What a dictionary entry is taken for if it is not the name that the dictionary says.
const NOUN: &str = "n";

/// Learns a text's names and new words. Most of the work needs no dictionary and comes first, while that still loads.
pub(crate) fn learn(sample: &Sample) -> Learned {
    let (book, model) = (Book::of(&sample.lines()), &*MODEL);
    let repeats = Repeats::gather(&book, model, Depth::Rankings);
    let (maybe_names, maybe_words) = (hopefuls(&repeats, model), words::Hopefuls::of(&repeats, model));

    let Selection { names, refuted } = select::select(maybe_names, &repeats, model);
    let (people, others): (Vec<_>, Vec<_>) = names.into_iter().partition(|name| name.kind == NameKind::Person);
    let people = without_phrases(people.into_iter().map(|name| name.repeat).collect(), model);
    let (known, new): (Vec<_>, Vec<_>) =
        others.iter().partition(|name| is_known_word(&String::from_iter(name.repeat.text)));
    let whole: Vec<_> =
        new.iter().map(|name| &name.repeat).filter(|name| morphology::is_one_name(name, &repeats, model)).collect();
    let words = words::words(maybe_words, &people, &whole, &repeats, model);

    let kinds: FxHashMap<_, _> = new.iter().map(|name| (name.repeat.text, name.kind)).collect();
    let mut entries = Vec::new();
    for name in &people {
        entries.push(entry(&book, name, Some(NameKind::Person.tag()), None));
    }
    for (word, measures) in &words {
        entries.push(entry(&book, word, kinds.get(word.text).map(|kind| kind.tag()), Some(*measures)));
    }
    let is_news = |name: &&Name| Segmenter::entry_tag(&String::from_iter(name.repeat.text)) != name.kind.tag();
    let retagged = known.into_iter().filter(is_news).map(|name| (&name.repeat, name.kind.tag()));
    for (word, tag) in retagged.chain(refuted.iter().map(|word| (word, NOUN))) {
        if !people.iter().any(|name| name.text == word.text) {
            entries.push(LearntWord { frequency: LearntWord::TAG_ONLY, ..entry(&book, word, Some(tag), None) });
        }
    }
    Learned::new(entries)
}

fn entry(book: &Book, repeat: &Repeat, tag: Option<&str>, measures: Option<Measures>) -> LearntWord {
    let rate = repeat.starts.len() as f64 * CHARACTERS_PER_WORD / book.chars.len() as f64;
    LearntWord {
        text: book.spelling(repeat.starts[0], repeat.text.len(), false),
        frequency: (rate * dictionary::TOTAL_FREQUENCY) as u64,
        tag: tag.map(str::to_owned),
        measures,
    }
}

/// Gives the mentions of a name that is several words to those of them that are names: 少安哥, 卡尔·马克思.
fn without_phrases<'b>(names: Vec<Repeat<'b>>, model: &Model) -> Vec<Repeat<'b>> {
    let mut forms = FxHashMap::<_, Forms>::default();
    for name in &names {
        for stem in [name.text].into_iter().chain(titles::split_title(name.text).map(|(stem, _)| stem)) {
            let forms = forms.entry(stem).or_default();
            *forms = Forms { number: forms.number + 1, most_mentions: forms.most_mentions.max(name.starts.len()) };
        }
    }
    let mut words = FxHashMap::<&[char], Vec<u32>>::default();
    for name in &names {
        let mut offset = 0;
        for part in name.text.split(|&c| c == '·') {
            let word = without_title(part, name.starts.len(), &forms, model);
            if word.len() > 1 || name.text.len() == 1 {
                words.entry(word).or_default().extend(name.starts.iter().map(|start| start + offset));
            }
            offset += part.len() as u32 + 1;
        }
    }
    words.into_iter().map(|(text, starts)| Repeat { text, starts }).collect()
}

/// The forms that a name has, with a title or without.
#[derive(Clone, Copy, Default)]
struct Forms {
    number: usize,
    most_mentions: usize,
}

/// A title belongs to the name after a bare surname (王夫人), and in the commonest form of a name that would be someone
/// else's or no name without it (祥林嫂, 野狗道人), or that has it as a style (道玄真人). A single character that a name never
/// lacks only looks like one (孙仲君).
fn without_title<'b>(name: &'b [char], count: usize, forms: &FxHashMap<&[char], Forms>, model: &Model) -> &'b [char] {
    let diminutive = name.strip_suffix(&['儿']).filter(|stem| stem.len() > 1).map(|stem| (stem, Title::Own));
    let Some((stem, title)) = diminutive.or_else(|| titles::split_title(name)) else { return name };
    let is_ordinary_word = || {
        let word = String::from_iter(stem);
        dictionary::contains(&word) && !dictionary::is_name(&word)
    };
    let forms = forms.get(stem).copied().unwrap_or_default();
    let is_never_lacking = forms.number == 1 && name.len() == stem.len() + 1;
    let belongs = matches!(title, Title::Relative | Title::Style) || diminutive.is_some() || is_never_lacking;
    let is_whole =
        stem.len() == 1 || model.is_surname(stem) || (forms.most_mentions <= count && (belongs || is_ordinary_word()));
    if is_whole { name } else { stem }
}
