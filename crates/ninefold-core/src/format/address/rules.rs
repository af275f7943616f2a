//! A variant's rules in an address: our JSON, packed with lz-string.

use super::AddressError;
use crate::format::{MAX_RECORD_BYTES, lz_string};
use crate::rules::Rule;
use serde_json::Value;

pub(super) fn pack(rules: &[Rule]) -> String {
    let mut json = serde_json::to_value(rules).expect("our JSON has only text for keys");
    shorten_cells(&mut json);
    lz_str::compress_to_encoded_uri_component(&json.to_string())
}

pub(super) fn unpack(packed: &str) -> Result<Vec<Rule>, AddressError> {
    let json = lz_string::unpack(packed, MAX_RECORD_BYTES)
        .map_err(|_| AddressError::new("the rules in the address are damaged"))?;
    serde_json::from_str(&json)
        .map_err(|error| AddressError::new(format!("in the rules of the address: {error}")))
}

/// Writes each cell as `r1c2`.
fn shorten_cells(json: &mut Value) {
    if let (Some(row), Some(column)) = (json["row"].as_u64(), json["column"].as_u64()) {
        *json = format!("r{row}c{column}").into();
    }
    match json {
        Value::Array(items) => items.iter_mut().for_each(shorten_cells),
        Value::Object(keys) => keys.values_mut().for_each(shorten_cells),
        _ => {}
    }
}
