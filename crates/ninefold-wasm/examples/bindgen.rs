//! Writes the JavaScript glue of modules, and the types of their JSON: `bindgen FOLDER MODULE…`.
//!
//! This stands in for the `wasm-bindgen` program, whose version must match the library's exactly.
//! Here `Cargo.lock` sees to that, and there is nothing to install.

use std::path::Path;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = arguments.next().ok_or("usage: bindgen FOLDER MODULE…")?;
    for module in arguments {
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(module)
            .web(true)?
            .typescript(true)
            .remove_name_section(true)
            .omit_default_module_path(true)
            .generate(&folder)?;
    }
    let types = ninefold::play::typescript_declarations();
    Ok(std::fs::write(Path::new(&folder).join("types.d.ts"), types)?)
}
