//! Subtitles, lyrics and danmaku: what is said, each line with its time.

mod ass;
mod clock;
mod cues;
mod danmaku;
mod lyrics;

pub(super) use self::ass::read as read_ass;
pub(super) use self::cues::read as read_cues;
pub(super) use self::danmaku::read as read_danmaku;
pub(super) use self::lyrics::read as read_lyrics;
