//! The compiler keeps the crates in order. This does the same for the modules inside each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The code of a file or a folder, without its comments and its tests.
fn code_in(path: &Path) -> String {
    if path.is_dir() {
        let entries = path.read_dir().unwrap().map(|entry| entry.unwrap().path());
        return entries
            .filter(|path| !path.ends_with("tests"))
            .map(|path| code_in(&path))
            .collect();
    }
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// For each module at the top of a crate, the others that it names.
fn imports_in(name: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src");
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for entry in source.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let code = code_in(&path);
        let first_word =
            |rest: &str| rest.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
        let named = code.split("crate::").skip(1).map(first_word).filter(|other| *other != module);
        imports.entry(module.clone()).or_default().extend(named);
    }
    imports
}

#[test]
fn the_modules_of_the_core_and_the_facade_form_no_cycle() {
    for name in ["ninefold-core", "ninefold"] {
        let mut left = imports_in(name);
        assert!(left.values().any(|used| used.iter().any(|other| left.contains_key(other))));
        // Peeling off the modules that use no other leaves only those on or above a cycle.
        while let Some(lowest) =
            left.keys().find(|own| left[*own].iter().all(|other| !left.contains_key(other)))
        {
            left.remove(&lowest.clone());
        }
        assert!(left.is_empty(), "{name}: {left:?}");
    }
}

#[test]
fn the_rating_scale_knows_nothing_of_the_explainer() {
    let imports = imports_in("ninefold-logic");
    assert!(imports["explain"].contains("scale") && !imports["scale"].contains("explain"));
}
