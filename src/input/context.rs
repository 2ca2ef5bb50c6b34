//! What every format's reader works with.

use encoding_rs::Encoding;

use super::choice::Choice;
use super::decode::Declared;
use super::sink::Sink;
use super::source::Findings;
use crate::error::{Error, Fault};
use crate::notice::Remark;
use crate::settings::Wrap;

/// The file being read, the user's wishes for it, and where its passages and remarks go.
pub(super) struct Context<'a, 's> {
    pub sink: &'a mut Sink<'s>,
    pub file: Findings,
    pub choice: &'a Choice,
    pub wrap: Wrap,
    /// The encoding that the user named.
    pub encoding: Option<&'static Encoding>,
}

impl Context<'_, '_> {
    pub fn name(&self) -> String {
        self.file.source.path.clone()
    }

    /// An error in the file being read.
    pub fn invalid(&self, line: impl Into<Option<u64>>, fault: impl Into<Fault>) -> Error {
        Error::invalid(&self.file.source.path, line, fault)
    }

    pub fn remark(&mut self, remark: Remark) {
        self.file.remarks.push(remark);
    }

    /// What the named encoding says of a file among many, such as a book's chapter.
    pub fn declared_for_many(&self) -> Declared {
        self.encoding.map_or(Declared::Nothing, Declared::ForFolder)
    }
}
