//! Writes a module's JavaScript glue, and the types of its JSON: `bindgen MODULE FOLDER`.
//!
//! This stands in for the `wasm-bindgen` program, whose version must match the library's exactly.
//! Here `Cargo.lock` sees to that, and there is nothing to install.

use std::path::Path;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    std::fs::write(Path::new(folder).join("types.ts"), ninefold::play::typescript_declarations())?;
    Ok(())
}
