//! The library as WebAssembly, for the npm package and the page. Values go in and out as JSON.
//!
//! Each feature builds a module of its own, so that a page fetches only what it uses.

#[cfg(feature = "playing")]
pub mod playing;
#[cfg(feature = "printing")]
pub mod printing;
#[cfg(feature = "scanning")]
pub mod scanning;
#[cfg(feature = "solving")]
pub mod solving;

/// What a call gives: JSON, or an exception.
pub type Json = Result<String, wasm_bindgen::JsError>;

/// A call's answer.
pub fn to_json(answer: impl serde::Serialize) -> Json {
    Ok(serde_json::to_string(&answer)?)
}
