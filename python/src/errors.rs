//! zhcount's errors as Python's usual exceptions.

use std::io;

use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
use zhcount::Error;

pub fn to_python(error: Error) -> PyErr {
    let message = error.to_string();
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
