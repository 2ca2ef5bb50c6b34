//! zhcount's errors as Python's usual exceptions, and its notices as text.

use std::io;

use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
use zhcount::{Dialect, Error, Notice};

/// Spells options as keyword arguments.
struct Keywords;

impl Dialect for Keywords {
    fn option(&self, name: &str) -> String {
        format!("{name}=")
    }

    fn option_with(&self, name: &str, value: &str) -> String {
        if value.parse::<u64>().is_ok() { format!("{name}={value}") } else { format!("{name}={value:?}") }
    }
}

pub fn worded(notices: &[Notice]) -> Vec<String> {
    notices.iter().map(|notice| notice.worded(&Keywords)).collect()
}

pub fn to_python(error: Error) -> PyErr {
    let message = error.worded(&Keywords);
    match error {
        Error::Io { path, source } => match source.raw_os_error().filter(|_| cfg!(unix)) {
            // Python picks the subclass by the number, and fills in `errno` and `filename`.
            Some(number) => {
                let reason = source.to_string().replace(&format!(" (os error {number})"), "");
                PyOSError::new_err((number, reason, path))
            }
            None => io::Error::new(source.kind(), message).into(),
        },
        Error::Caller(cause) => cause.downcast::<PyErr>().map_or_else(|_| invalid(message), |raised| *raised),
        _ => invalid(message),
    }
}

pub fn invalid(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
