//! Keeps users' text from steering a terminal.

use std::borrow::Cow;
#[cfg(feature = "cli")]
use std::io::{self, Write};

/// `text` with its control characters, and those that reverse the writing direction, spelled out.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    if !text.contains(steers) {
        return text.into();
    }
    let spelled = |c: char| match c {
        '\t' => " ".to_owned(),
        c if steers(c) => format!("\\u{:04x}", u32::from(c)),
        c => c.to_string(),
    };
    text.chars().map(spelled).collect::<String>().into()
}

/// Passes whole lines through [`printable`], keeping tabs and line ends.
#[cfg(feature = "cli")]
pub(crate) struct TerminalSafe<W> {
    inner: W,
    line: Vec<u8>,
}

#[cfg(feature = "cli")]
impl<W> TerminalSafe<W> {
    pub fn new(inner: W) -> Self {
        Self { inner, line: Vec::new() }
    }
}

#[cfg(feature = "cli")]
impl<W: Write> Write for TerminalSafe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = memchr::memrchr(b'\n', bytes).map_or(bytes.len(), |at| at + 1);
        self.line.extend(&bytes[..taken]);
        if self.line.ends_with(b"\n") {
            self.flush()?;
        }
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        for field in String::from_utf8_lossy(&self.line).split_inclusive(['\n', '\t']) {
            let text = field.trim_end_matches(['\n', '\t']);
            write!(self.inner, "{}{}", printable(text), &field[text.len()..])?;
        }
        self.line.clear();
        self.inner.flush()
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::*;

    #[test]
    fn escapes_never_pass_even_when_written_in_pieces() {
        let mut safe = TerminalSafe::new(Vec::new());
        "甲\u{1b}[2J\t1\n\u{9b}乙".bytes().try_for_each(|byte| safe.write_all(&[byte])).unwrap();
        safe.flush().unwrap();
        assert_eq!(String::from_utf8(safe.inner).unwrap(), "甲\\u001b[2J\t1\n\\u009b乙");
    }
}
