//! How each front end spells an option, so that advice is written once and still reads as its user would type it.

/// A front end's spelling of options. Options are named as Python's keywords are, such as `chapter_pattern`.
pub trait Dialect {
    /// An option by itself.
    fn option(&self, name: &str) -> String;

    /// An option that is set to `value`.
    fn option_with(&self, name: &str, value: &str) -> String;
}

/// The spelling for Rust callers, which `Display` uses.
pub(crate) struct Library;

impl Dialect for Library {
    fn option(&self, name: &str) -> String {
        format!("`{name}`")
    }

    fn option_with(&self, name: &str, value: &str) -> String {
        format!("`{name}` = {value}")
    }
}
