//! Gathers the errors of a pass, so that one run names every file that cannot be read.

use crate::error::{Error, Fault, Result};

#[derive(Default)]
pub(super) struct Failures(Vec<Error>);

impl Failures {
    /// Keeps an error that blames a file, and hands any other back.
    pub fn add(&mut self, error: Error) -> Result<()> {
        if !matches!(error, Error::Io { .. } | Error::Invalid { .. }) {
            return Err(error);
        }
        self.0.push(error);
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// One error for them all, at the place of the first.
    pub fn check(mut self) -> Result<()> {
        if self.0.len() < 2 {
            return self.0.pop().map_or(Ok(()), Err);
        }
        let mut others: Vec<_> = self.0.into_iter().filter_map(unreadable).collect();
        let (path, line, fault) = others.remove(0);
        Err(Error::invalid(path, line, Fault::AmongOthers { fault: Box::new(fault), others }))
    }
}

/// The path, the line and the fault.
fn unreadable(error: Error) -> Option<(String, Option<u64>, Fault)> {
    match error {
        Error::Io { path, source } => Some((path, None, source.to_string().into())),
        Error::Invalid { path, line, message } => Some((path, line, message)),
        _ => None,
    }
}
