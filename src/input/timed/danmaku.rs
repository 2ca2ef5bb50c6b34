//! Bilibili's danmaku XML: a `<d p="time,mode,...">` for each comment.

use quick_xml::events::{BytesStart, Event};

use super::clock;
use crate::error::Result;
use crate::input::context::Context;
use crate::input::decode::Decoder;
use crate::input::limits::{self, damaged};
use crate::text::Place;

/// The mode whose comments are a JSON array of effects, and the place of the text among them.
const POSITIONED: (&str, usize) = ("7", 4);
/// The modes whose comments are programs.
const SCRIPTED: [&str; 2] = ["8", "9"];

pub(in crate::input) fn read(text: &mut Decoder, context: &mut Context) -> Result<()> {
    let document = text.read_all(limits::DOCUMENT)?;
    let mut parser = quick_xml::Reader::from_str(&document);
    parser.config_mut().allow_dangling_amp = true;
    let (mut number, mut is_closed) = (0, false);
    loop {
        match parser.read_event().map_err(|error| context.invalid(number + 1, damaged(error)))? {
            Event::Start(tag) if tag.name().as_ref() == "d" => {
                number += 1;
                let span = parser.read_to_end(tag.name()).map_err(|error| context.invalid(number, damaged(error)))?;
                say(&tag, &document[span.start as usize..span.end as usize], number, context)?;
            }
            Event::End(tag) => is_closed = tag.name().as_ref() == "i",
            Event::Eof if is_closed => return Ok(()),
            Event::Eof => return Err(context.invalid(None, damaged("its text breaks off"))),
            _ => {}
        }
    }
}

fn say(tag: &BytesStart, escaped: &str, number: u64, context: &mut Context) -> Result<()> {
    let properties = tag.try_get_attribute("p").ok().flatten().map(|found| found.value).unwrap_or_default();
    let mut properties = properties.split(',');
    let place = Place { line: number, locator: properties.next().and_then(clock::time), ..Place::default() };
    let mode = properties.next().unwrap_or_default();
    if SCRIPTED.contains(&mode) {
        return Ok(());
    }
    // Viewers type bare ampersands, and some tools save them so.
    let mut said = match escaped.strip_prefix("<![CDATA[").and_then(|data| data.strip_suffix("]]>")) {
        Some(data) => data.into(),
        None => quick_xml::escape::unescape(escaped).unwrap_or(escaped.into()),
    };
    if mode == POSITIONED.0
        && let Ok(effects) = serde_json::from_str::<serde_json::Value>(&said)
    {
        said = effects[POSITIONED.1].as_str().unwrap_or_default().replace("/n", "\n").into();
    }
    context.sink.push_cell(&said, place)
}
