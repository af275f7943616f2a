//! Tests of the public API.

mod checking;
mod reading;
mod round_trips;
mod solving;
mod support;
