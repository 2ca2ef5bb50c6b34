//! The shared options, resolved into a counter and its inputs.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::console::Console;
use super::options::TextOptions;
use crate::{Counter, Error, Inputs, Result};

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
        let mut files = inputs.files()?;
        let console = Console::new(&options.running, &files);
        files.extend(lexicon.files().by_kind().into_iter().flat_map(|(_, lists)| lists.to_vec()));
        refuse_overwriting(&files, targets)?;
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
            Err(Error::Usage("no input; name a file, as in `zhcount novel.txt`, or see `zhcount --help`".to_owned()))
        }
        [] => Ok(stdin()),
        _ => {
            let input = |path: &PathBuf| if path == Path::new("-") { stdin() } else { Inputs::path(path) };
            Ok(paths.iter().map(input).fold(Inputs::default(), Inputs::and))
        }
    }
}

pub(super) fn refuse_overwriting(read: &[PathBuf], targets: &[PathBuf]) -> Result<()> {
    // Only regular files are opened: opening a pipe would wait for its other end.
    let handle = |path: &PathBuf| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    for target in targets {
        let Some(written) = handle(target) else { continue };
        if read.iter().filter_map(handle).chain(Handle::stdin()).any(|file| file == written) {
            return Err(Error::Usage(format!("{} is read by this run; write to another file", target.display())));
        }
    }
    Ok(())
}
