//! ASS and SSA subtitles: the dialogue, without styling, comments or drawings.

use super::clock;
use crate::error::Result;
use crate::input::context::Context;
use crate::input::decode::Decoder;
use crate::text::Place;

/// How many fields an event has, of which the text is the last, and which of them is its start.
struct Layout {
    fields: usize,
    start: usize,
}

pub(in crate::input) fn read(text: &mut Decoder, context: &mut Context) -> Result<()> {
    let mut layout = Layout { fields: 10, start: 1 };
    let mut previous = None;
    text.for_each_line(|number, line| {
        match line.trim().split_once(':') {
            // The styles have such a line too, without a start.
            Some(("Format", names)) => {
                if let Some(start) = names.split(',').position(|name| name.trim() == "Start") {
                    layout = Layout { fields: names.split(',').count(), start };
                }
            }
            Some(("Dialogue", event)) => {
                let fields: Vec<_> = event.splitn(layout.fields, ',').collect();
                if fields.len() < layout.fields {
                    return Err(context.invalid(number, "a dialogue line is incomplete; is the file truncated?"));
                }
                let (locator, said) = (clock::time(fields[layout.start]), spoken(fields[layout.fields - 1]));
                // An outline or a glow is the same line again, on another layer.
                let is_layer = previous.as_ref().is_some_and(|(start, text)| *start == locator && *text == said);
                if !is_layer && !said.trim().is_empty() {
                    context.sink.push_cell(&said, Place { line: number, locator, ..Place::default() })?;
                }
                previous = Some((locator, said));
            }
            _ => {}
        }
        Ok(())
    })
}

/// The text outside braces, except where `\p1` has made it the outline of a drawing.
fn spoken(mut rest: &str) -> String {
    let (mut said, mut is_drawing) = (String::new(), false);
    while let Some((before, after)) = rest.split_once('{')
        && let Some((codes, after)) = after.split_once('}')
    {
        if !is_drawing {
            said.push_str(before);
        }
        let mut scales = codes.rsplit('\\').filter_map(|code| code.strip_prefix('p')?.trim().parse::<u32>().ok());
        is_drawing = scales.next().map_or(is_drawing, |scale| scale > 0);
        rest = after;
    }
    if !is_drawing {
        said.push_str(rest);
    }
    said.replace("\\N", "\n").replace("\\n", "\n").replace("\\h", " ")
}
