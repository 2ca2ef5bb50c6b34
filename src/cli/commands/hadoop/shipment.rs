//! What travels to the cluster: the program, and a plan with the lists' contents.
//!
//! Streaming splits its commands and file lists by rules of its own. Everything that the user typed goes in the plan
//! and every file gets a name of ours, so that those rules never meet a user's text.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::{Counter, Error, Learned, Lexicon, Result, Rows, Settings};

/// Set by the Python package's command to its extension module, which holds this program.
const PYTHON_MODULE: &str = "ZHCOUNT_PYTHON_MODULE";
const PYTHON_LAUNCHER: &str = "\
import importlib.machinery, importlib.util, sys
loader = importlib.machinery.ExtensionFileLoader('_native', sys.argv[1])
native = importlib.util.module_from_spec(importlib.util.spec_from_loader('_native', loader))
loader.exec_module(native)
sys.exit(native.main(sys.argv[1:]))
";

#[derive(Serialize, Deserialize)]
pub(super) struct Plan {
    pub lexicon: Lexicon,
    pub settings: Settings,
    pub learned: Option<Learned>,
    pub rows: Rows,
}

impl Plan {
    pub fn of(counter: &Counter, rows: Rows) -> Self {
        let (lexicon, settings) = (counter.lexicon().clone(), counter.settings().clone());
        Self { lexicon, settings, learned: counter.learned().cloned(), rows }
    }

    pub fn counter(self) -> Counter {
        Counter::new(self.lexicon, self.settings).with_learned(self.learned.unwrap_or_default())
    }

    pub fn read(path: &Path) -> Result<Self> {
        let json = fs::read(path).map_err(Error::io(path.display()))?;
        let advice = "--binary must be the same version as the zhcount that submits the job";
        serde_json::from_slice(&json)
            .map_err(|error| Error::invalid(path.display(), None, format!("{error}; {advice}")))
    }
}

pub(super) struct Shipment {
    /// Its random name is the job's own, too.
    folder: TempDir,
    files: Vec<PathBuf>,
    /// How a task starts zhcount.
    pub program: String,
    /// The plan's name in a task's working folder.
    pub plan: String,
}

impl Shipment {
    /// Packs `binary`, or else the running program.
    pub fn pack(plan: &Plan, binary: Option<&Path>) -> Result<Self> {
        if binary.is_none() && !cfg!(target_os = "linux") {
            let advice = "name a build for the cluster's nodes with --binary FILE";
            return Err(Error::usage(format!("this zhcount is built for {}; {advice}", env::consts::OS)));
        }
        let folder = plain_temporary_folder()?;
        let mut shipment = Self { folder, files: Vec::new(), program: String::new(), plan: String::new() };
        shipment.plan = shipment.add("json", |path| fs::write(path, serde_json::to_vec(plan)?))?;
        shipment.program = match (binary, env::var_os(PYTHON_MODULE)) {
            (Some(binary), _) => format!("./{}", shipment.copy("bin", binary)?),
            (None, Some(module)) => {
                let launcher = shipment.add("py", |path| fs::write(path, PYTHON_LAUNCHER))?;
                format!("python3 {launcher} ./{}", shipment.copy("so", module.as_ref())?)
            }
            (None, None) => {
                let running = env::current_exe().map_err(Error::io("the running program"))?;
                format!("./{}", shipment.copy("bin", &running)?)
            }
        };
        Ok(shipment)
    }

    /// Replaces the plan, for the jobs that follow.
    pub fn replan(&self, plan: &Plan) -> Result<()> {
        let path = self.folder.path().join(&self.plan);
        serde_json::to_vec(plan)
            .map_err(Into::into)
            .and_then(|json| fs::write(&path, json))
            .map_err(Error::io(path.display()))
    }

    /// A name that no other job has.
    pub fn name(&self) -> String {
        self.folder.path().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The value of Streaming's `-files`.
    pub fn uris(&self) -> String {
        let uri =
            |file: &PathBuf| format!("file:///{}", file.to_string_lossy().replace('\\', "/").trim_start_matches('/'));
        self.files.iter().map(uri).collect::<Vec<_>>().join(",")
    }

    fn copy(&mut self, extension: &str, from: &Path) -> Result<String> {
        from.metadata().map_err(Error::io(from.display()))?;
        self.add(extension, |path| fs::copy(from, path).map(drop))
    }

    fn add(&mut self, extension: &str, write: impl FnOnce(&Path) -> std::io::Result<()>) -> Result<String> {
        // Unique, as the local job runner links these files into the user's own working folder.
        let name = format!("{}.{extension}", self.name());
        let path = self.folder.path().join(&name);
        write(&path).map_err(Error::io(path.display()))?;
        self.files.push(path);
        Ok(name)
    }
}

/// Hadoop decodes the paths of `-files` twice in some places and not at all in others, so no escaping serves a space.
fn plain_temporary_folder() -> Result<TempDir> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "/\\:._-~".contains(c);
    let places = [env::temp_dir(), "/tmp".into(), "/var/tmp".into()].into_iter().chain(env::current_dir());
    let mut plain = places.filter(|place| place.is_absolute() && place.to_string_lossy().chars().all(is_plain));
    plain.find_map(|place| TempDir::with_prefix_in("zhcount-", place).ok()).ok_or_else(|| {
        let advice = "Hadoop needs a temporary folder whose path has only plain letters and digits; set TMPDIR to one";
        Error::invalid(env::temp_dir().display(), None, advice)
    })
}
