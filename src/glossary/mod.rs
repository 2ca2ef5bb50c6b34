//! What is known of words apart from any text: their readings, their HSK levels, and which are idioms.
//!
//! Each table is parsed when it is first asked, so a plain count pays for none of them. Words are looked up in
//! Simplified characters.

mod readings;

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use self::readings::pinyin;

/// It stands for levels 7 to 9, which share one list.
pub(crate) const HIGHEST_HSK_LEVEL: u8 = 7;

/// Words whose 儿 means a child, and is no ending.
const CHILDREN: [&str; 5] = ["婴儿", "孤儿", "幼儿", "胎儿", "少儿"];

static HSK: LazyLock<FxHashMap<&str, u8>> = LazyLock::new(|| {
    let mut levels = FxHashMap::default();
    for (level, line) in (1..).zip(include_str!("data/hsk.txt").lines()) {
        levels.extend(line.split_whitespace().skip(1).map(|word| (word, level)));
    }
    // The lists write 玩儿 and 小孩儿, as Beijing says them, and texts mostly leave the ending out.
    let without_ending = |(&word, &level): (&&'static str, &u8)| Some((word.strip_suffix('儿')?, level));
    let bare: Vec<_> = levels.iter().filter(|(word, _)| !CHILDREN.contains(word)).filter_map(without_ending).collect();
    for (word, level) in bare {
        levels.entry(word).or_insert(level);
    }
    levels
});

static IDIOMS: LazyLock<FxHashSet<&str>> =
    LazyLock::new(|| include_str!("data/idioms.txt").split_whitespace().collect());

/// The level of the 2021 HSK at which a word is taught.
pub(crate) fn hsk_level(word: &str) -> Option<u8> {
    HSK.get(word).copied()
}

pub(crate) fn is_idiom(word: &str) -> bool {
    IDIOMS.contains(word)
}
