//! Laughter, which people type at any length.

/// Each laugh as it is reported: three of what it repeats.
pub(super) const LAUGHS: [&str; 8] = ["哈哈哈", "呵呵呵", "嘿嘿嘿", "嘻嘻嘻", "啊啊啊", "呜呜呜", "hhh", "hahaha"];

fn syllable(laugh: &str) -> &str {
    &laugh[..laugh.len() / 3]
}

/// The end of the laughter that starts at `start` in the folded `text`, if any starts just there.
#[inline]
pub(super) fn end(text: &str, start: usize) -> Option<usize> {
    let laugh = LAUGHS.iter().find(|laugh| text[start..].starts_with(*laugh))?;
    let is_start = !text[..start].ends_with(syllable(laugh));
    is_start.then(|| text.len() - text[start..].trim_start_matches(syllable(laugh)).len())
}

/// How `word` is reported, if it is a longer laugh.
pub(super) fn shortened(word: &str) -> Option<&'static str> {
    let is_it = |laugh: &&str| word.len() > laugh.len() && word.trim_start_matches(syllable(laugh)).is_empty();
    LAUGHS.into_iter().find(is_it)
}
