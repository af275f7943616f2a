//! Tests of the public API.

mod addresses;
mod answers;
mod audit;
mod checking;
mod deducing;
mod drawing;
mod drawn_links;
mod explaining;
mod filtering;
mod keeping;
mod layers;
mod logic;
mod long_searches;
mod making;
mod making_to_order;
mod notes;
mod overlapping;
mod playing;
mod publishing;
mod reading;
mod round_trips;
mod scoring;
mod setting;
mod solving;
mod support;
mod with_rules;
