//! The user's own `hadoop` and `mapred` commands.

use std::env;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

use clap::Args;

use super::task::MISREAD_STATUS;
use crate::{Error, Result};

#[derive(Args)]
#[command(next_help_heading = "Hadoop (from $HADOOP_HOME/bin, or else the PATH)")]
pub(super) struct Client {
    /// Set a Hadoop property; repeatable
    #[arg(short = 'D', value_name = "NAME=VALUE", value_parser = property)]
    properties: Vec<String>,
    /// The default file system, such as hdfs://namenode:8020
    #[arg(long, value_name = "URI")]
    fs: Option<String>,
    /// A Hadoop configuration file; repeatable
    #[arg(long, value_name = "FILE")]
    conf: Vec<PathBuf>,
    /// The resource manager, or local
    #[arg(long, value_name = "HOST:PORT")]
    jt: Option<String>,
    /// Run `hadoop jar FILE` instead of `mapred streaming`
    #[arg(long, value_name = "FILE")]
    streaming_jar: Option<PathBuf>,
}

/// How a job ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Done,
    /// A mapper found its text to be in another encoding.
    Misread,
    Failed,
}

impl Client {
    /// Runs a Streaming job. The user's properties override `defaults`; `arguments` may start with generic options.
    pub fn stream(&self, defaults: &[&str], arguments: &[&str]) -> Result<Ending> {
        let mut command = program(if self.streaming_jar.is_some() { "hadoop" } else { "mapred" });
        match &self.streaming_jar {
            Some(jar) => command.arg("jar").arg(jar),
            None => command.arg("streaming"),
        };
        command.args(defaults.iter().flat_map(|property| ["-D", property])).stdout(io::stderr());
        let mut job = self.start(command.stderr(Stdio::piped()), arguments)?;
        // The log is the only place where Streaming tells a task's exit status.
        let (sign, mut is_misread) = (format!("subprocess failed with code {MISREAD_STATUS}"), false);
        let log = BufReader::new(job.stderr.take().expect("it is piped"));
        for line in log.split(b'\n').map_while(io::Result::ok) {
            is_misread |= line.trim_ascii_end().ends_with(sign.as_bytes());
            // The job goes on whether or not anyone reads its log.
            let _ = io::stderr().write_all(&[&line[..], b"\n"].concat());
        }
        Ok(match job.wait().map_err(Error::io("the job"))?.success() {
            true => Ending::Done,
            false if is_misread => Ending::Misread,
            false => Ending::Failed,
        })
    }

    /// Runs `hadoop fs`, and returns what it printed if it succeeded.
    pub fn fs(&self, arguments: &[&str]) -> Result<Option<String>> {
        let mut command = program("hadoop");
        let shell = self.start(command.arg("fs").stdout(Stdio::piped()), arguments)?;
        let Output { status, stdout, .. } = shell.wait_with_output().map_err(Error::io("hadoop fs"))?;
        Ok(status.success().then(|| String::from_utf8_lossy(&stdout).into_owned()))
    }

    fn start(&self, command: &mut Command, arguments: &[&str]) -> Result<Child> {
        command.args(self.conf.iter().flat_map(|file| [Path::new("-conf"), file]));
        command.args(self.fs.iter().flat_map(|uri| ["-fs", uri]));
        command.args(self.jt.iter().flat_map(|address| ["-jt", address]));
        command.args(self.properties.iter().flat_map(|property| ["-D", property]));
        command.args(arguments).stdin(Stdio::null()).spawn().map_err(|error| {
            let advice = "put Hadoop's bin folder on the PATH, or set HADOOP_HOME";
            Error::invalid(command.get_program().display(), None, format!("cannot be run ({error}); {advice}"))
        })
    }
}

fn program(name: &str) -> Command {
    let name = if cfg!(windows) { format!("{name}.cmd") } else { name.to_owned() };
    let at_home = env::var_os("HADOOP_HOME").map(|home| Path::new(&home).join("bin").join(&name));
    Command::new(at_home.filter(|path| path.is_file()).unwrap_or(name.into()))
}

/// Hadoop passes over a property without a value in silence.
fn property(text: &str) -> Result<String, &'static str> {
    if text.contains('=') { Ok(text.to_owned()) } else { Err("write it as NAME=VALUE") }
}
