//! LRC lyrics: each line as often as it is sung, without the tags.

use std::sync::LazyLock;

use regex::Regex;

use super::clock;
use crate::error::Result;
use crate::input::context::Context;
use crate::input::decode::Decoder;
use crate::input::format::pattern;
use crate::input::limits;
use crate::text::Place;

/// A time, whose hundredths some programs set off with a colon, or a tag such as `[ar:歌手]`.
static TAG: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\s*\[(?:([0-9]+:[0-9]+)(?:[.:]([0-9]+))?|[A-Za-z_#]+:[^\]]*)\]"));
static WORD_TIMES: LazyLock<Regex> = LazyLock::new(|| pattern(r"[<\[][0-9]+:[0-9:.]+[>\]]"));

pub(in crate::input) fn read(text: &mut Decoder, context: &mut Context) -> Result<()> {
    text.for_each_line(|number, line| {
        let mut rest = line.trim_start_matches('\u{FEFF}');
        let mut times = Vec::new();
        while let Some(tag) = TAG.captures(rest) {
            if let Some(seconds) = tag.get(1) {
                let fraction = tag.get(2).map_or("0", |fraction| fraction.as_str());
                times.push(clock::time(&format!("{}.{fraction}", seconds.as_str())));
            }
            rest = &rest[tag[0].len()..];
        }
        let words = WORD_TIMES.replace_all(rest, "");
        if words.trim().is_empty() {
            return Ok(());
        }
        let size = words.len().saturating_mul(times.len());
        limits::RECORD.check(size).map_err(|refusal| context.invalid(number, refusal))?;
        if times.is_empty() {
            times.push(None);
        }
        for locator in times {
            context.sink.push(words.trim(), Place { line: number, locator, ..Place::default() }, &[])?;
        }
        Ok(())
    })
}
