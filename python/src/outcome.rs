//! Any task's result. It stays in Rust, and Python objects are made only for what is asked for.

use std::any::Any;
use std::collections::HashMap;
use std::io::{self, Write};
use std::path::PathBuf;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use serde_json::value::RawValue;
use zhcount::analysis::count::{Ranking, TermCount};
use zhcount::analysis::matrix::Matrix;
use zhcount::analysis::names::{Cast, Discoveries};
use zhcount::analysis::network::Network;
use zhcount::analysis::profile::Profiles;
use zhcount::analysis::trend::Trend;
use zhcount::render::{self, Cell, Chart, Cloud, CloudOptions, Format, Lang, Sheet};

use crate::errors::{invalid, to_python};
use crate::files;
use crate::head;
use crate::log::Log;
use crate::options::{self, parse};

#[pyclass(frozen, module = "zhcount._native")]
pub struct Outcome(Box<dyn AnySheet>);

/// An outcome whose result is some [`Sheet`].
trait AnySheet: Any + Send + Sync {
    fn len(&self) -> usize;
    fn log(&self) -> Log;
    fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()>;
    fn table(&self, most: usize) -> io::Result<String>;
    fn row_json(&self, index: usize) -> serde_json::Result<String>;
    fn headers(&self) -> Vec<String>;
    fn columns<'py>(&self, py: Python<'py>, names: Option<Vec<String>>, most: usize) -> PyResult<Bound<'py, PyDict>>;
}

impl<T: Sheet + Send + Sync + 'static> AnySheet for zhcount::Outcome<T> {
    fn len(&self) -> usize {
        self.rows().len()
    }

    fn log(&self) -> Log {
        Log::of(self)
    }

    fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        render::write_for_file(self, format, out)
    }

    fn table(&self, most: usize) -> io::Result<String> {
        head::table(&self.result, most)
    }

    fn row_json(&self, index: usize) -> serde_json::Result<String> {
        serde_json::to_string(&self.rows().get(index))
    }

    fn headers(&self) -> Vec<String> {
        self.result.columns().iter().filter(|column| column.is_data()).map(|column| column.name.to_string()).collect()
    }

    fn columns<'py>(&self, py: Python<'py>, names: Option<Vec<String>>, most: usize) -> PyResult<Bound<'py, PyDict>> {
        let (table, rows) = (PyDict::new(py), &self.rows()[..most.min(self.len())]);
        for column in self.result.columns().iter().filter(|column| column.is_data()) {
            if names.as_ref().is_none_or(|names| names.iter().any(|name| *name == column.name)) {
                let cells = rows.iter().map(|row| match column.cell(row) {
                    Cell::Text(text) => text.into_bound_py_any(py),
                    Cell::Count(count) => count.into_bound_py_any(py),
                    Cell::Number(number) | Cell::Share(number) => number.into_bound_py_any(py),
                    _ => Ok(py.None().into_bound(py)),
                });
                table.set_item(&*column.name, PyList::new(py, cells.collect::<PyResult<Vec<_>>>()?)?)?;
            }
        }
        Ok(table)
    }
}

impl zhcount::FromOutcome for Outcome {
    fn from_outcome<T: Sheet + Send + Sync + 'static>(outcome: zhcount::Outcome<T>) -> Self {
        Self(Box::new(outcome))
    }
}

impl Outcome {
    fn of<T: 'static>(&self) -> Option<&zhcount::Outcome<T>> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    fn ranked_rows(&self) -> Option<Vec<&TermCount>> {
        (self.of::<Ranking>().map(|ranking| ranking.terms.iter().collect()))
            .or_else(|| self.of::<Cast>().map(|cast| cast.terms.iter().map(AsRef::as_ref).collect()))
            .or_else(|| self.of::<Discoveries>().map(|new| new.terms.iter().map(AsRef::as_ref).collect()))
    }

    /// The picture of a result that is no ranking.
    fn other_svg(&self, lang: Lang) -> Option<String> {
        (self.of::<Trend>().map(|trend| render::trend_svg(trend, lang)))
            .or_else(|| self.of::<Profiles>().map(|profiles| render::coverage_svg(profiles, lang)))
            .or_else(|| self.of::<Network>().map(|network| render::network_svg(network)))
    }

    fn matrix(&self) -> PyResult<&Matrix> {
        self.of().map(|outcome| &outcome.result).ok_or_else(|| invalid("this result is no matrix"))
    }
}

#[pymethods]
impl Outcome {
    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn log(&self) -> Log {
        self.0.log()
    }

    /// The whole outcome as JSON.
    fn json(&self, py: Python) -> PyResult<String> {
        let mut json = Vec::new();
        py.detach(|| self.0.write(Format::Json, &mut json))?;
        String::from_utf8(json).map_err(invalid)
    }

    /// One field of `json`, so that reading the totals does not make Python parse every row.
    fn field_json(&self, py: Python, name: &str) -> PyResult<String> {
        let json = self.json(py)?;
        let fields: HashMap<&str, &RawValue> = serde_json::from_str(&json).map_err(invalid)?;
        Ok(fields.get(name).map_or("null", |field| field.get()).to_owned())
    }

    fn table(&self, most: usize) -> PyResult<String> {
        Ok(self.0.table(most)?)
    }

    fn row_json(&self, index: usize) -> PyResult<String> {
        self.0.row_json(index).map_err(invalid)
    }

    /// The names of the columns that CSV has.
    fn headers(&self) -> Vec<String> {
        self.0.headers()
    }

    /// The first `most` values of the named columns, or of all that CSV has.
    fn columns<'py>(&self, py: Python<'py>, names: Option<Vec<String>>, most: usize) -> PyResult<Bound<'py, PyDict>> {
        self.0.columns(py, names, most)
    }

    fn save(&self, py: Python, path: PathBuf) -> PyResult<()> {
        let format = Format::of_path(&path).filter(|format| format.is_for_sheets()).ok_or_else(|| {
            invalid(format!(
                "cannot save these rows as {}; end it in .csv, .xlsx, .json, .jsonl or .tsv",
                path.display()
            ))
        })?;
        files::save(py, &path, &self.log().files_read, |out| self.0.write(format, out))
    }

    /// The result's other form: a cast's alias list, new words' extension list, or a network's GraphML.
    fn export(&self) -> PyResult<String> {
        (self.of::<Cast>().map(|cast| cast.alias_list()))
            .or_else(|| self.of::<Discoveries>().map(|words| words.ext_list()))
            .or_else(|| self.of::<Network>().map(|network| render::graphml(network)))
            .ok_or_else(|| invalid("this result has no other form"))
    }

    fn matrix_columns(&self) -> PyResult<&[String]> {
        Ok(&self.matrix()?.columns)
    }

    /// A matrix's compressed rows, as native 64-bit integers: the counts, their columns, and where each row starts.
    fn compressed_rows(&self) -> PyResult<[Vec<u8>; 3]> {
        let (mut counts, mut columns, mut starts) = (Vec::new(), Vec::new(), Vec::from(0u64.to_ne_bytes()));
        let mut cells = 0;
        for row in &self.matrix()?.rows {
            for (column, count) in row.counts.nonzero() {
                counts.extend(count.to_ne_bytes());
                columns.extend((column as u64).to_ne_bytes());
            }
            cells += row.counts.nonzero().len() as u64;
            starts.extend(cells.to_ne_bytes());
        }
        Ok([counts, columns, starts])
    }

    /// The picture, and the files that it was made from. `chart`, `top` and `cloud` apply to rankings, and `lang` to
    /// trends and profiles.
    fn svg(
        &self,
        py: Python,
        chart: &str,
        top: Option<usize>,
        lang: &str,
        cloud: &str,
    ) -> PyResult<(String, Vec<PathBuf>)> {
        let mut read = self.log().files_read;
        let svg = py.detach(|| {
            let Some(mut rows) = self.ranked_rows() else { return Ok(self.other_svg(options::lang(lang)?)) };
            let (chart, options): (Chart, CloudOptions) = (parse(chart)?, parse(cloud)?);
            if chart != Chart::Cloud && options != CloudOptions::default() {
                let advice = "size=, font=, palette=, background= and mask= style a cloud; call chart(\"cloud\", ...)";
                return Err(zhcount::Error::Usage(advice.into()));
            }
            let cloud = (chart == Chart::Cloud).then(|| Cloud::new(&options)).transpose()?;
            read.extend(cloud.iter().flat_map(Cloud::files_read));
            let top = top.unwrap_or(cloud.as_ref().map_or(chart.default_top(), Cloud::default_top));
            rows.retain(|row| row.rank <= top);
            match cloud {
                Some(cloud) => cloud.svg(rows).map(Some),
                None => Ok(Some(render::ranking_svg(rows, chart))),
            }
        });
        Ok((svg.map_err(to_python)?.ok_or_else(|| invalid("this result has no chart"))?, read))
    }
}
