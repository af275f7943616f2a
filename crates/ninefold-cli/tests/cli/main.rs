//! The program, end to end.

mod accounting;
mod against;
mod boards;
mod checking;
mod data_sets;
#[cfg(target_os = "linux")]
mod descriptors;
mod drawing;
mod every_system;
mod explaining;
mod files;
mod filtering;
mod folder;
#[cfg(unix)]
mod guide;
#[cfg(unix)]
mod in_place;
mod jobs;
#[cfg(unix)]
mod keys;
mod logic;
mod losses;
mod making;
mod marks;
mod more_digits;
mod output_names;
mod photos;
mod photos_of_pages;
mod photos_of_variants;
mod plans;
mod printing;
#[cfg(unix)]
mod progress;
#[cfg(unix)]
mod replacing;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod sandbox;
#[cfg(unix)]
mod screen;
mod setting;
mod solving;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod terminal;
mod variant_formats;
mod with_rules;
mod workbooks;
