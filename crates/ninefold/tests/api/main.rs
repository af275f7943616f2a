//! Tests of the public API.

mod addresses;
mod audit;
mod checking;
mod logic;
mod making;
mod playing;
mod reading;
mod round_trips;
mod solving;
mod support;
