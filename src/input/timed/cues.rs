//! SRT and WebVTT, without cue numbers, notes or styling.

use std::sync::LazyLock;

use regex::Regex;

use super::clock;
use crate::error::Result;
use crate::input::context::Context;
use crate::input::decode::Decoder;
use crate::input::document::text_of_html;
use crate::input::format::pattern;
use crate::text::{Locator, Place};

static TIMES: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u)^\d+:\d+[\d:,. ]*-+ ?> *\d+:\d+"));
static CUT_OFF_TIMES: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u)^\d\d:\d\d[\d:,. >-]*$"));
/// Position codes such as `{\an8}`, and the times of single words.
static CODES: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{\\[^{}]*\}|<[0-9]+:[0-9:.]+>"));

pub(in crate::input) fn read(text: &mut Decoder, context: &mut Context) -> Result<()> {
    let is_vtt = text.head()?.trim_start().starts_with("WEBVTT");
    let mut cues = Cues { is_vtt, start: None, held: None, starts_block: true, in_note: false };
    text.for_each_line(|number, line| cues.take(number, line.trim_start_matches('\u{FEFF}').trim(), context))?;
    cues.say_held(context)
}

struct Cues {
    is_vtt: bool,
    /// When the latest cue starts.
    start: Option<Locator>,
    /// A line that names a cue if times come next, and is speech if not.
    held: Option<(u64, String)>,
    starts_block: bool,
    in_note: bool,
}

impl Cues {
    fn take(&mut self, number: u64, line: &str, context: &mut Context) -> Result<()> {
        let opens_vtt_block = self.is_vtt && self.starts_block;
        self.starts_block = line.is_empty();
        if TIMES.is_match(line) {
            self.start = line.split('-').next().and_then(clock::time);
            self.held = None;
            self.in_note = false;
            return Ok(());
        }
        if self.held.is_some() && CUT_OFF_TIMES.is_match(line) {
            return Err(context.invalid(number, "a cue's times are incomplete; is the file truncated?"));
        }
        self.say_held(context)?;
        if opens_vtt_block {
            self.in_note = matches!(line.split_whitespace().next(), Some("WEBVTT" | "NOTE" | "STYLE" | "REGION"));
        }
        if self.in_note || line.is_empty() {
            return Ok(());
        }
        if opens_vtt_block || line.bytes().all(|byte| byte.is_ascii_digit()) {
            self.held = Some((number, line.to_owned()));
            return Ok(());
        }
        self.say(number, line, context)
    }

    fn say_held(&mut self, context: &mut Context) -> Result<()> {
        self.held.take().map_or(Ok(()), |(number, line)| self.say(number, &line, context))
    }

    fn say(&self, number: u64, line: &str, context: &mut Context) -> Result<()> {
        let place = Place { line: number, locator: self.start, ..Place::default() };
        if !line.contains(['<', '&', '{', '\\']) {
            return context.sink.push(line, place, &[]);
        }
        let mut markup = CODES.replace_all(line, "").replace("\\N", "<br>");
        // In `a<b`, no tag begins.
        let tail = markup.split_off(markup.rfind('>').map_or(0, |close| close + 1));
        markup.push_str(&tail.replace('<', "&lt;"));
        text_of_html(&markup, &mut |text, _| context.sink.push(text, place.clone(), &[]))
    }
}
