//! Documents: their text without their markup.

mod docx;
mod epub;
mod hidden;
mod html;
mod package;

pub(super) use self::docx::read as read_docx;
pub(super) use self::epub::read as read_epub;
pub(super) use self::html::{read as read_html, text_of as text_of_html};
pub(super) use self::package::Package;
