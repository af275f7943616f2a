//! What only a build script can do.

use std::env;

fn main() {
    // The conformance tests show as skipped when their data is not at hand.
    println!("cargo::rustc-check-cfg=cfg(has_data)");
    println!("cargo::rerun-if-env-changed=NINEFOLD_DATA");
    if env::var_os("NINEFOLD_DATA").is_some_and(|path| !path.is_empty()) {
        println!("cargo::rustc-cfg=has_data");
    }

    // Windows gives the main thread a stack of 1 MiB, where Linux and macOS give 8.
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{}", 8 << 20);
    }
}
