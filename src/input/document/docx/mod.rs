//! DOCX: the body's paragraphs, then the footnotes and endnotes, as they read with tracked changes accepted.

mod styles;
mod text;
mod walk;

use self::styles::Styles;
use self::text::Text;
use self::walk::walk;
use super::package::Archive;
use crate::error::Result;
use crate::input::context::Context;
use crate::input::limits::damaged;
use crate::input::prose::Prose;

pub(in crate::input) fn read(mut archive: Archive, context: &mut Context) -> Result<()> {
    let name = context.name();
    let is_body = |part: &String| part.starts_with("word/document") && part.ends_with(".xml");
    let body = archive.file_names().flatten().map(String::from).filter(is_body).min();
    let body = body.ok_or_else(|| context.invalid(None, damaged("its main part is missing")))?;

    let mut styles = Styles::default();
    let walked = walk(&mut archive, "word/styles.xml", &mut |node| {
        styles.on(node);
        Ok(())
    });
    walked.map_err(|failure| failure.at(&name, None))?;
    let mut text = Text::new(styles, Prose::new(context.wrap, context.sink));
    for part in [&body, "word/footnotes.xml", "word/endnotes.xml"] {
        let walked = walk(&mut archive, part, &mut |node| text.on(node));
        walked.map_err(|failure| failure.at(&name, Some(text.next_number())))?;
    }
    text.finish()
}
