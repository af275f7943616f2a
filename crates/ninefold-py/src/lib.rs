//! `ninefold._native`: the library's calls over plain values. `python/ninefold` gives them their
//! Python shapes, and `_native.pyi` there lists them.

mod batch;
mod interrupt;
mod making;
mod rows;
mod rules;
mod single;
mod text;
mod transform;

use ninefold::Status;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    let mut statuses: Vec<&str> = Status::ALL.iter().map(|status| status.name()).collect();
    statuses.push("ok");
    module.add("STATUSES", statuses)?;
    single::register(module)?;
    batch::register(module)?;
    transform::register(module)?;
    making::register(module)
}

/// The package's exception for a status.
fn failure(status: Status, message: impl ToString) -> PyErr {
    Python::attach(|py| {
        let made = py.import("ninefold.errors").and_then(|errors| {
            errors.call_method1("_for_status", (status.name(), message.to_string()))
        });
        made.map_or_else(|error| error, PyErr::from_value)
    })
}

fn no_answer(error: impl Into<ninefold::Error>) -> PyErr {
    let error = error.into();
    failure(error.status(), error)
}

/// Reads an option that is given by name, such as a method or a box.
fn named<T: std::str::FromStr<Err: ToString>>(text: &str) -> PyResult<T> {
    text.parse().map_err(|error: T::Err| PyValueError::new_err(error.to_string()))
}

/// The same for an option that may be left out.
fn option<T: std::str::FromStr<Err: ToString>>(text: Option<&str>) -> PyResult<Option<T>> {
    text.map(named).transpose()
}

/// The code of `ok`, for a row that was rearranged without being solved.
const OK_CODE: u8 = Status::ALL.len() as u8;

/// An index into `STATUSES`.
fn code(status: Status) -> u8 {
    status as u8
}
