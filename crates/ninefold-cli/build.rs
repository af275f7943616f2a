//! Tells the conformance tests whether their data is at hand, so that they show as skipped if not.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(has_data)");
    println!("cargo::rerun-if-env-changed=NINEFOLD_DATA");
    if std::env::var_os("NINEFOLD_DATA").is_some_and(|path| !path.is_empty()) {
        println!("cargo::rustc-cfg=has_data");
    }
}
