//! Tests that reach below the crate `ninefold`.
//!
//! As unit tests they would have most of this crate compiled a second time.

#[cfg(feature = "scan")]
mod scans;
#[cfg(feature = "variants")]
mod searches;
