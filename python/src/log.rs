//! What a run leaves beside its result.

use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use zhcount::{Learned, Outcome};

use crate::errors::worded;
use crate::files;

#[pyclass(frozen, module = "zhcount._native")]
pub struct Log {
    #[pyo3(get)]
    notices: Vec<String>,
    #[pyo3(get)]
    pub files_read: Vec<PathBuf>,
    learned: Option<Arc<Learned>>,
}

impl Log {
    pub fn of<T>(outcome: &Outcome<T>) -> Self {
        let learned = outcome.learned.as_ref().map(|learning| learning.list.clone());
        Self { notices: worded(&outcome.notices), files_read: outcome.files_read(), learned }
    }

    pub fn with_learned(self, learned: &Learned) -> Self {
        Self { learned: Some(Arc::new(learned.clone())), ..self }
    }
}

#[pymethods]
impl Log {
    fn save_learned(&self, py: Python, path: PathBuf) -> PyResult<()> {
        let list = self.learned.as_deref().unwrap_or(&Learned::default()).list();
        files::save(py, &path, &self.files_read, |out| out.write_all(list.as_bytes()))
    }
}
