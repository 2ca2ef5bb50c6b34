//! Parts of speech.
//!
//! jieba tags thousands of ordinary words as people (明白) and places (东西), so its tags of names are checked.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::dictionary;
use super::segmenter::Segmenter;
use crate::fold::{self, CharSet, class};
use crate::glossary;

static CORRECTIONS: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("data/retagged.txt").lines().filter_map(|line| line.split_once('\t'));
    lines.flat_map(|(tag, words)| words.split(' ').map(move |word| (word, tag))).collect()
});

/// The corrections cover the places and organisations that are this frequent. Any other is believed only if it is
/// spelled as one.
const CHECKED_FREQUENCY: usize = 40;
static PLACE_ENDINGS: CharSet = CharSet::of("省市县区镇乡村州郡国城山岭峰河江湖海岛洲湾港峡路街巷桥寺宫府陵");
static TRANSLITERATING: CharSet = CharSet::of(
    "阿埃艾爱安奥巴拜班邦堡贝本比彼波伯勃博布茨达戴丹德登狄迪地蒂杜顿多俄厄恩尔法菲费芬夫弗佛福伏盖冈戈哥格根古圭哈汉赫胡华霍基\
    吉加贾金喀卡凯坎康柯科克肯库拉莱来兰朗劳勒雷累里利列林卢鲁伦罗洛马玛迈麦曼梅美蒙米密缅明摩莫墨姆慕穆那纳奈内尼涅宁纽努诺帕\
    佩彭皮普齐奇恰切萨塞赛桑瑟森沙舍什圣施士斯苏索塔泰坦特提廷图土托陀脱瓦万威韦维温沃乌西希锡夏谢辛休逊雅亚扬耶伊因印尤约泽扎兹佐",
);
const ORGANIZATION_ENDINGS: &str = "党 局 部 委 厅 署 队 军 厂 大学 中学 小学 学院 医院 法院 剧院 检察院 研究院 研究所 公司 银行 集团 \
    政府 委员会 协会 学会 总会 商会 基金会 联合会 出版社 通讯社 报社 电视台 组织 联盟";
/// What a word is taken for if it is not the name that jieba says.
const NOUN: &str = "n";
/// jieba gives this tag to any set phrase, and to some names.
const IDIOM: &str = "i";
const PHRASE: &str = "l";

impl Segmenter {
    /// A term's part of speech: the tag that its list gives it, or else that which was learnt, or else jieba's.
    pub fn tag(&self, term: &str) -> String {
        if let Some(tag) = self.entries.find(term).and_then(|id| self.entries.listed[id as usize].tag.as_ref()) {
            return tag.clone();
        }
        let facts = self.supplementary(term);
        if let Some(tag) = facts.and_then(|facts| facts.tag.as_deref()) {
            return tag.to_owned();
        }
        let key = fold::key(term, fold::fold);
        match fold::classes_in(&key) {
            classes if classes & class::HAN != 0 => han_tag(&key, facts.is_some()),
            _ if key.contains(char::is_alphabetic) => "eng".to_owned(),
            _ if key.contains(char::is_numeric) => "m".to_owned(),
            _ => "x".to_owned(),
        }
    }

    /// The part of speech of a folded dictionary entry, whatever the lists and the text say.
    pub(crate) fn entry_tag(entry: &str) -> &str {
        CORRECTIONS.get(entry).copied().unwrap_or_else(|| {
            let tag = dictionary::tagged_words(entry).last().map_or("x", |(_, tag)| tag);
            if is_plausible(entry, tag) || dictionary::frequency(entry) >= CHECKED_FREQUENCY { tag } else { NOUN }
        })
    }

    /// The tag that was learnt for `word`, if any.
    pub(crate) fn learnt_tag(&self, word: &str) -> Option<&str> {
        self.entries.look_up(word, |key| self.learnt.get(key))?.tag.as_deref()
    }
}

/// `is_learnt` says that the text was searched for names, and that this word was not among them.
fn han_tag(word: &str, is_learnt: bool) -> String {
    if glossary::is_idiom(word) {
        return IDIOM.to_owned();
    }
    let is_entry = dictionary::contains(word);
    let tag = if is_entry { Segmenter::entry_tag(word).to_owned() } else { dictionary::tag(word) };
    let is_doubtful = match tag.get(..2) {
        // A surname, or a state's name, is an ordinary word in most books.
        Some("nr" | "ns" | "nt") if word.chars().count() == 1 => true,
        _ if is_entry => false,
        Some("nr" | "ns" | "nt") if is_learnt => true,
        _ => !is_plausible(word, &tag),
    };
    match tag.as_str() {
        _ if is_doubtful => NOUN.to_owned(),
        IDIOM => PHRASE.to_owned(),
        _ => tag,
    }
}

/// Whether `word` is spelled as a place or an organisation, if `tag` says that it is one.
fn is_plausible(word: &str, tag: &str) -> bool {
    let is_long = word.chars().count() > 2;
    match tag {
        "ns" if word.ends_with(['县', '州', '郡']) => true,
        "ns" => {
            is_long
                && (word.ends_with(|c| PLACE_ENDINGS.contains(c)) || word.chars().all(|c| TRANSLITERATING.contains(c)))
        }
        "nt" => ORGANIZATION_ENDINGS.split(' ').any(|ending| word.ends_with(ending)),
        _ => true,
    }
}
