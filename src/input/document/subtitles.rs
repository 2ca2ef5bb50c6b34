//! SRT and WebVTT: what is said, without cue numbers, times, notes or styling.

use std::sync::LazyLock;

use regex::Regex;

use super::html::{self, Outline};
use crate::error::Result;
use crate::input::context::Context;
use crate::input::decode::Decoder;
use crate::input::format::pattern;
use crate::text::Place;

static TIMES: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u)^\d+:\d+[\d:,. ]*-+ ?> *\d+:\d+"));
static CUT_OFF_TIMES: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u)^\d\d:\d\d[\d:,. >-]*$"));
/// Position codes such as `{\an8}`, and the times of single words.
static CODES: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{\\[^{}]*\}|<[0-9]+:[0-9:.]+>"));

pub(in crate::input) fn read(text: &mut Decoder, context: &mut Context) -> Result<()> {
    let is_vtt = text.head()?.trim_start().starts_with("WEBVTT");
    // A line that names a cue if times come next, and is speech if not.
    let mut held: Option<(u64, String)> = None;
    let (mut starts_block, mut in_note) = (true, false);
    text.for_each_line(|number, line| {
        let line = line.trim_start_matches('\u{FEFF}').trim();
        let (before, is_first) = (held.take(), std::mem::replace(&mut starts_block, line.is_empty()));
        if TIMES.is_match(line) {
            in_note = false;
            return Ok(());
        }
        if before.is_some() && CUT_OFF_TIMES.is_match(line) {
            return Err(context.invalid(number, "a cue's times are incomplete; is the file truncated?"));
        }
        before.map_or(Ok(()), |(number, line)| say(number, &line, context))?;
        if is_first && is_vtt {
            in_note = matches!(line.split_whitespace().next(), Some("WEBVTT" | "NOTE" | "STYLE" | "REGION"));
        }
        if in_note || line.is_empty() {
            return Ok(());
        }
        if (is_vtt && is_first) || line.bytes().all(|byte| byte.is_ascii_digit()) {
            held = Some((number, line.to_owned()));
            return Ok(());
        }
        say(number, line, context)
    })?;
    held.map_or(Ok(()), |(number, line)| say(number, &line, context))
}

fn say(number: u64, line: &str, context: &mut Context) -> Result<()> {
    let place = Place { line: number, ..Place::default() };
    if !line.contains(['<', '&', '{', '\\']) {
        return context.sink.push(line, place, &[]);
    }
    let mut markup = CODES.replace_all(line, "").replace("\\N", "<br>");
    // In `a<b`, no tag begins.
    let tail = markup.split_off(markup.rfind('>').map_or(0, |close| close + 1));
    markup.push_str(&tail.replace('<', "&lt;"));
    html::extract(&markup, &mut Outline::default(), &mut |text, _| context.sink.push(text, place.clone(), &[]))
}
