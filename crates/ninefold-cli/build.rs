//! What only a build script can do.

use std::env;
use std::path::PathBuf;
use std::process::Command;

fn main() {
    // The conformance tests show as skipped when their data is not at hand.
    println!("cargo::rustc-check-cfg=cfg(has_data)");
    println!("cargo::rerun-if-env-changed=NINEFOLD_DATA");
    if env::var_os("NINEFOLD_DATA").is_some_and(|path| !path.is_empty()) {
        println!("cargo::rustc-cfg=has_data");
    }

    // Loading libgcc_s takes as long as solving a thousand puzzles, so its unwinder is linked in.
    if let Some(archive) = static_unwinder() {
        println!("cargo::rustc-link-search=native={}", archive.with_file_name("").display());
        println!("cargo::rustc-link-lib=static:+whole-archive=gcc_eh");
    }
}

fn static_unwinder() -> Option<PathBuf> {
    let target = env::var("TARGET").ok().filter(|target| target.ends_with("linux-gnu"))?;
    let is_plain = !env::var("CARGO_CFG_TARGET_FEATURE").ok()?.contains("crt-static")
        && env::var_os("RUSTC_LINKER").is_none();
    let output = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output().ok()?;
    let archive = PathBuf::from(String::from_utf8(output.stdout).ok()?.trim());
    (is_plain && env::var("HOST").ok()? == target && archive.is_file()).then_some(archive)
}
