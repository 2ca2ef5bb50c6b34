//! The library's advice, in the command's flags.

use crate::{Dialect, Error, Misuse};

pub(super) struct Flags;

impl Dialect for Flags {
    fn option(&self, name: &str) -> String {
        format!("--{}", name.replace('_', "-"))
    }

    fn option_with(&self, name: &str, value: &str) -> String {
        format!("{} {value}", self.option(name))
    }
}

/// An error's message, with the commands that help where it takes more than an option.
pub(super) fn explain(error: &Error) -> String {
    let commands = match error {
        Error::Usage(Misuse::CastOnCluster) => ": `zhcount names --save cast.txt`, then --alias cast.txt",
        Error::Usage(Misuse::JoiningOnCluster) => {
            " with `zhcount count -o FILE.tsv`, and add them with `zhcount reduce`"
        }
        _ => "",
    };
    error.worded(&Flags) + commands
}
