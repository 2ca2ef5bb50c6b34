//! The shared options, resolved into a counter and its inputs.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::console::Console;
use super::options::TextOptions;
use crate::{Counter, Error, Inputs, Result, render};

pub(super) struct Job {
    pub counter: Counter,
    pub inputs: Inputs,
    pub console: Console,
}

impl Job {
    /// Reads the lists, and refuses to start if one of `targets`, the files to be written, is read by the run.
    pub fn new(options: &TextOptions, targets: &[PathBuf]) -> Result<Self> {
        let inputs = inputs_of(&options.inputs)?;
        let lexicon = options.lists.load()?;
        let mut files = files_of(&inputs, &options.inputs)?;
        let console = Console::new(&options.running, &files);
        files.extend(lexicon.files().all().cloned());
        render::check_targets(&files, targets)?;
        let threads = options.running.threads.map_or(0, usize::from);
        let counter = Counter::new(lexicon, options.settings()).with_threads(threads).with_progress(console.progress());
        Ok(Self { counter, inputs, console })
    }
}

/// The inputs that arguments name: standard input for `-`, or for none at all if something is piped in.
pub(super) fn inputs_of(paths: &[PathBuf]) -> Result<Inputs> {
    let stdin = || Inputs::reader("-", io::stdin());
    match paths {
        [] if io::stdin().is_terminal() => {
            Err(Error::usage("no input; name a file, as in `zhcount novel.txt`, or see `zhcount --help`"))
        }
        [] => Ok(stdin()),
        _ => {
            let input = |path: &PathBuf| if path == Path::new("-") { stdin() } else { Inputs::path(path) };
            Ok(paths.iter().map(input).fold(Inputs::default(), Inputs::and))
        }
    }
}

/// The files behind the `inputs` that `paths` name, with `-` for standard input.
pub(super) fn files_of(inputs: &Inputs, paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = inputs.files()?;
    if paths.is_empty() || paths.iter().any(|path| path == "-") {
        files.push("-".into());
    }
    Ok(files)
}
