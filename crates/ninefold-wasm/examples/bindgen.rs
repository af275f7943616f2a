//! Writes the JavaScript glue for a module: `bindgen MODULE FOLDER`.
//!
//! This stands in for the `wasm-bindgen` program, whose version must match the library's exactly.
//! Here `Cargo.lock` sees to that, and there is nothing to install.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [module, folder] =
        [1, 2].map(|index| std::env::args().nth(index).ok_or("usage: bindgen MODULE FOLDER"));
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(module?)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .omit_default_module_path(true);
    Ok(bindgen.generate(folder?)?)
}
