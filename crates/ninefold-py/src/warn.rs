//! Warnings that a puzzle may not be the one that was meant.

use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;

/// `depth` counts the Python frames from the native call up to the user's code.
pub fn warn(py: Python, message: &str, depth: i32) -> PyResult<()> {
    let category = py.get_type::<PyUserWarning>();
    py.import("warnings")?.call_method1("warn", (message, category, depth)).map(drop)
}
