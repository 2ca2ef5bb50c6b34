//! Tells a word from a phrase, by the pieces into which the dictionary cuts it.
//!
//! A learnt word takes its occurrences from those pieces, so it must not be made of words that are sound themselves.

use super::model::Model;
use super::repeats::{Repeat, Repeats};
use super::titles;
use crate::fold::{self, CharSet};
use crate::segment::{dictionary, guesses};

/// Free words that start phrases, beside the function words: 之色, 一惊, 可伴, 见张三.
static PHRASE_OPENERS: CharSet = CharSet::of(
    "之一两几各诸众某可较相应易呈用见看听向往于比无太和得地过来时中里如若叫使令请想像越挺刚才正忽好勿径尽暂欲宜姓全略偏超",
);
/// Free words that end phrases: 门中, 驭起, 笑道, 发于.
static PHRASE_CLOSERS: CharSet =
    CharSet::of("之中里内外前间边旁时来起出过得地于道和可能多看见听笑住完成好些儿般似啦哦罢嘛");
/// Within a string, these hold a phrase together: 吃了一惊, 邪煞之气.
static LINKS: CharSet = CharSet::of("了着的得地之与和及不没是在有我你他她这那已");
static MEASURE_WORDS: CharSet = CharSet::of(
    "个张条只件本把支根块片颗粒位名头匹辆台部座间家所道场次回遍阵声句段篇首份种类样点杯碗瓶盆套双对群批层口股丝缕枚柄顶副幅封滴朵棵株年月日天岁斤两里米元",
);
static BEFORE_MEASURE_WORDS: CharSet = CharSet::of("一二两三四五六七八九十百千万半几数多这那哪每各某整大小");
/// What ends the name of a place or a body, which may be named after anything: 青云门, 光明顶.
static SEATS: CharSet = CharSet::of(
    "门宗派教帮会盟堂阁殿宫观寺庙庵楼院馆庄寨堡城镇村乡县州郡国山峰岭崖谷洞岛湖河江海溪潭渊滩湾港关桥街巷坊园星域界族",
);
/// What makes a noun of another: 筑基期, 巴比妥类.
static SUFFIXES: CharSet = CharSet::of(
    "师者士员兽妖虫鸟鱼蛇草花果树丹药散丸剂酸素酶液剑刀枪棍鞭旗符珠石器机仪车船舰袋功法诀术拳掌阵经谱期境级型性样类化症病炎癌",
);
/// A dictionary entry this frequent is a sound word, which keeps its counts.
const SOUND_FREQUENCY: usize = 300;
/// An entry this rare may be no word at all, but a piece of one (性皮炎, 空桑).
const DOUBTFUL_FREQUENCY: usize = 100;
/// The dictionary gives this frequency to the entries that its corpus never had.
const JUNK_FREQUENCY: usize = 4;
/// The shares of its occurrences that a piece has within the string if it mostly stands there, and if it only does.
const MOSTLY: f32 = 0.6;
const ONLY: f32 = 0.8;

pub(super) fn is_link(c: char) -> bool {
    LINKS.contains(c)
}

pub(super) fn is_measure_word(c: char) -> bool {
    MEASURE_WORDS.contains(c)
}

pub(super) fn stands_before_measure_word(c: char) -> bool {
    BEFORE_MEASURE_WORDS.contains(c)
}

/// Whether `ending` is the one character that makes the name of a place or a body.
pub(super) fn names_a_seat(ending: &[char]) -> bool {
    matches!(ending, &[c] if SEATS.contains(c))
}

fn is_ending(c: char) -> bool {
    SUFFIXES.contains(c) || SEATS.contains(c)
}

/// A quick test, by the first and last character. One that starts phrases may still start a name: 无量剑.
pub(super) fn has_edges_of_a_word(text: &[char]) -> bool {
    text.iter().all(|&c| fold::is_han(c))
        && (!guesses::has_function_word_at_edge(text) || (text.len() > 2 && text.ends_with(&['者'])))
        && (!PHRASE_OPENERS.contains(text[0]) || (text.len() > 2 && is_ending(text[text.len() - 1])))
        && !text[1..text.len() - 1].contains(&'一')
        && !PHRASE_CLOSERS.contains(text[text.len() - 1])
}

/// Whether `c` says where, so that the dictionary has it in an entry with the end of a place's name: 流波|山上.
pub(super) fn is_locative(c: char) -> bool {
    "上下中里内外前后边".contains(c)
}

/// A dictionary entry within a string, or a run of characters that are in none.
struct Piece<'a> {
    text: &'a [char],
    /// As an entry; 0 for a run.
    frequency: usize,
    /// The share of its occurrences that are within the string.
    loyalty: f32,
}

impl Piece<'_> {
    fn is_character(&self) -> bool {
        self.text.len() == 1
    }

    fn is_sound(&self) -> bool {
        self.frequency >= SOUND_FREQUENCY
    }

    fn is_junk(&self) -> bool {
        (1..=JUNK_FREQUENCY).contains(&self.frequency)
    }

    /// Whether neither the dictionary nor the text shows it to be a word by itself.
    fn is_bound(&self) -> bool {
        self.frequency < DOUBTFUL_FREQUENCY && self.loyalty >= ONLY
    }
}

/// Whether `repeat`, which is spelled `word`, is formed as one word is.
pub(super) fn is_one_word(repeat: &Repeat, word: &str, repeats: &Repeats, model: &Model) -> bool {
    let text = repeat.text;
    let is_loyal = |part: &[char]| repeat.starts.len() as f32 >= MOSTLY * repeats.count(part) as f32;
    // A nickname that the name model has missed: 年老大, 大力尊者.
    if let Some(at) = (1..text.len() - 1).find(|&at| titles::title(&text[at..]).is_some()) {
        let stem = &text[..at];
        return is_loyal(&text[at..]) && (model.is_surname(stem) || (at > 1 && is_loyal(stem)));
    }
    let Some(pieces) = pieces(repeat, word, repeats) else { return false };
    let is_free_word = |c: char| PHRASE_OPENERS.contains(c) || guesses::has_function_word_at_edge(&[c]);
    if pieces[0].frequency == 0 && is_free_word(text[0]) {
        return false;
    }
    let ends_word = |piece: &Piece| matches!(piece.text, &[c] if is_ending(c));
    let is_part = |piece: &Piece| !piece.is_sound() && piece.loyalty >= MOSTLY;
    match &pieces[..] {
        [run] => is_one_run(run.text, is_loyal),
        [stem, suffix] if names_a_seat(suffix.text) => stem.frequency < DOUBTFUL_FREQUENCY || stem.loyalty >= MOSTLY,
        [stem, suffix] if ends_word(suffix) => stem.frequency < DOUBTFUL_FREQUENCY || is_part(stem),
        [prefix, stem] if prefix.is_character() && !stem.is_sound() => stem.loyalty >= ONLY,
        [stem, affix] | [affix, stem] if affix.is_character() => stem.is_bound(),
        [first, second] => {
            let goes_with = |bound: &Piece, other: &Piece| bound.is_bound() && (is_part(other) || other.is_junk());
            goes_with(first, second) || goes_with(second, first)
        }
        [first, second, suffix] if is_part(first) && is_part(second) && !first.is_character() => ends_word(suffix),
        [prefix, stem, suffix] if prefix.is_character() && ends_word(suffix) => is_part(stem),
        _ => false,
    }
}

/// Whether the name of a place or an organisation is one word, rather than a name and a noun: 岚溪学院.
pub(super) fn is_one_name(name: &Repeat, repeats: &Repeats, model: &Model) -> bool {
    let word = String::from_iter(name.text);
    let is_doubtful = |piece: &Piece| piece.frequency < DOUBTFUL_FREQUENCY;
    name.text.iter().all(|&c| fold::is_han(c))
        && (name.text.len() == 2
            || name.text.iter().all(|&c| model.is_foreign(&[c]))
            || is_one_word(name, &word, repeats, model)
            || (name.text.len() == 3 && is_ending(name.text[2]))
            || pieces(name, &word, repeats).is_some_and(|pieces| pieces.iter().all(is_doubtful)))
}

/// Whether characters that the dictionary leaves single are one word, rather than a new word and its neighbour.
fn is_one_run(text: &[char], is_loyal: impl Fn(&[char]) -> bool) -> bool {
    let (len, last) = (text.len(), text[text.len() - 1]);
    match len {
        2 => true,
        3 => (is_loyal(&text[..2]) || is_ending(last)) && is_loyal(&text[1..]),
        _ => text.windows(2).all(is_loyal),
    }
}

/// The pieces of a string, unless grammar holds it together.
fn pieces<'b>(repeat: &Repeat<'b>, word: &str, repeats: &Repeats) -> Option<Vec<Piece<'b>>> {
    const PRONOUN_NUMERAL_ADVERB_OR_LINK: [char; 8] = ['r', 'm', 'q', 'd', 'c', 'p', 'f', 't'];
    // Each piece's end, and its frequency if it is an entry.
    let (mut ends, mut end) = (Vec::<(usize, Option<usize>)>::new(), 0);
    for (entry, tag) in dictionary::tagged_words(word) {
        let len = entry.chars().count();
        let frequency = (len > 1).then(|| dictionary::frequency(entry));
        let is_grammar = match frequency {
            Some(frequency) => frequency >= DOUBTFUL_FREQUENCY && tag.starts_with(PRONOUN_NUMERAL_ADVERB_OR_LINK),
            None => entry.chars().any(is_link),
        };
        if is_grammar {
            return None;
        }
        end += len;
        match ends.last_mut() {
            Some((run_end, None)) if frequency.is_none() => *run_end = end,
            _ => ends.push((end, frequency)),
        }
    }
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (end, frequency) in ends {
        let text = &repeat.text[start..end];
        let loyalty = repeat.starts.len() as f32 / repeats.count(text).max(repeat.starts.len()) as f32;
        pieces.push(Piece { text, frequency: frequency.unwrap_or(0), loyalty });
        start = end;
    }
    Some(pieces)
}
