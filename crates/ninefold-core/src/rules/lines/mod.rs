//! Rules about the digits along a line.

mod between;
mod classes;
mod ends;
mod entropic;
mod lockout;
mod modular;
mod nabner;
mod palindrome;
mod renban;
mod thermometer;
mod value_indexing;
mod whisper;

pub use between::Between;
pub use entropic::Entropic;
pub use lockout::Lockout;
pub use modular::Modular;
pub use nabner::Nabner;
pub use palindrome::Palindrome;
pub use renban::Renban;
pub use thermometer::Thermometer;
pub use value_indexing::ValueIndexing;
pub use whisper::Whisper;
