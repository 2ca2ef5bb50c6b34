//! Documents: their text without their markup.

mod docx;
mod epub;
mod html;
mod package;
mod subtitles;

pub(super) use self::docx::read as read_docx;
pub(super) use self::epub::read as read_epub;
pub(super) use self::html::read as read_html;
pub(super) use self::package::{Package, damaged};
pub(super) use self::subtitles::read as read_subtitles;
