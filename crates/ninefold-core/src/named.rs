//! Enums that users choose by name.
//!
//! The macro is ours because a name is read whatever its case, spaces and hyphens, and a wrong one
//! gets the list of choices. A derive such as strum's would need all that again around each enum.

/// A name that is none of the choices, as for a format, a method or a technique.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} '{}'; choose from {choices}", given.escape_debug())]
pub struct UnknownName {
    kind: &'static str,
    given: String,
    choices: String,
}

impl UnknownName {
    pub(crate) fn new(kind: &'static str, given: &str, choices: &str) -> Self {
        Self { kind, given: given.to_owned(), choices: choices.to_owned() }
    }
}

/// Finds a choice by name, ignoring case, spaces, hyphens and underscores.
#[doc(hidden)]
pub fn find<T: Copy>(
    kind: &'static str,
    given: &str,
    choices: &[T],
    name: impl Fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let key = |text: &str| text.replace([' ', '-', '_'], "").to_lowercase();
    let wanted = key(given);
    choices.iter().copied().find(|&choice| key(name(choice)) == wanted).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&choice| name(choice)).collect();
        UnknownName::new(kind, given, &names.join(", "))
    })
}

/// Deserializes a value from the text that `parse` reads.
#[doc(hidden)]
pub fn deserialize_text<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: serde::Deserializer<'de>,
    T: std::str::FromStr<Err: std::fmt::Display>,
{
    let text: String = serde::Deserialize::deserialize(deserializer)?;
    text.parse().map_err(serde::de::Error::custom)
}

/// Declares a public enum with `ALL`, `name`, `Display`, `FromStr` and `Deserialize`.
/// `or ALIASES` gives other names that are read.
#[doc(hidden)]
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        $type:ident as $kind:literal $(or $aliases:ident)? { $($(#[$doc:meta])* $variant:ident = $name:literal,)* }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type { $($(#[$doc])* $variant,)* }

        impl $type {
            /// Every value.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The name on the command line and in output, which `parse` reads back.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::named::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $(if let Ok((_, value)) = $crate::named::find($kind, text, $aliases, |(name, _)| name) {
                    return Ok(value);
                })?
                $crate::named::find($kind, text, Self::ALL, Self::name)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::named::deserialize_text(deserializer)
            }
        }
    };
}
#[doc(hidden)]
pub use named_enum;
