//! The command: arguments in, results out. It is part of the library so that the Python package can install it too.

mod commands;
mod console;
mod dialect;
mod job;
mod options;
mod output;

use std::ffi::OsString;
use std::io::ErrorKind;

use clap::Parser;

use self::commands::Cli;
use crate::error::Error;

/// Runs the command with these arguments, the program's name first, and returns its exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = match Cli::try_parse_from(with_hadoop_spelling(arguments.into_iter().collect())) {
        Ok(cli) => cli,
        Err(message) => {
            // If help cannot be printed, neither can a complaint about that.
            let _ = message.print();
            return message.exit_code() as u8;
        }
    };
    silence_parsers();
    match cli.run() {
        Ok(()) => 0,
        Err(Error::Io { source, .. }) if source.kind() == ErrorKind::BrokenPipe => 0,
        Err(error) => {
            for line in format!("error: {}", dialect::explain(&error)).lines() {
                console::say(line);
            }
            if matches!(error, Error::Usage(_)) { 2 } else { 1 }
        }
    }
}

/// A parser's panic on a malformed file becomes an error that names the file, which is all that the user needs to see.
fn silence_parsers() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !crate::input::is_shielded() {
            report(panic);
        }
    }));
}

/// Hadoop's generic options have one dash, which clap would read as a run of short flags.
fn with_hadoop_spelling(mut arguments: Vec<OsString>) -> Vec<OsString> {
    if arguments.get(1).is_some_and(|command| command == "hadoop") {
        for argument in
            arguments.iter_mut().filter(|argument| ["-fs", "-conf", "-jt"].iter().any(|option| *argument == option))
        {
            *argument = format!("-{}", argument.display()).into();
        }
    }
    arguments
}
