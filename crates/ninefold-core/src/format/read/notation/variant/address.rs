//! The parts of a web address, which may lack its scheme or even its host.

use percent_encoding::percent_decode_str;

pub struct Address<'a> {
    /// All before the query.
    location: &'a str,
    query: &'a str,
}

pub fn unescaped(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

impl<'a> Address<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.split_once("://").map_or(text, |(_, rest)| rest);
        let is_only_query = ["bd=", "shape=", "jigmap="].iter().any(|key| text.starts_with(key));
        let (location, query) = match is_only_query {
            true => ("", text),
            false => text.split_once('?').unwrap_or((text, "")),
        };
        Self { location, query: query.split('#').next().unwrap_or_default() }
    }

    /// Whether the host is this one, or one of its subdomains.
    pub fn is_on(&self, site: &str) -> bool {
        let host = self.location.split('/').next().unwrap_or_default().to_ascii_lowercase();
        host.strip_suffix(site).is_some_and(|sub| sub.is_empty() || sub.ends_with('.'))
    }

    /// What follows the host and its slash.
    pub fn path(&self) -> &'a str {
        self.location.split_once('/').map_or("", |(_, path)| path)
    }

    /// What follows the question mark.
    pub const fn query(&self) -> &'a str {
        self.query
    }

    /// The last part of the path, in lower case.
    pub fn page(&self) -> String {
        self.location.rsplit('/').next().unwrap_or_default().to_ascii_lowercase()
    }

    /// A value of the query, with its escapes undone. A `+` stays one.
    pub fn parameter(&self, name: &str) -> Option<String> {
        let pairs = self.query.split('&').filter_map(|pair| pair.split_once('='));
        // A link that was copied from a page's source has `&amp;`.
        let mut pairs = pairs.map(|(key, value)| (key.trim_start_matches("amp;"), value));
        pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| unescaped(value))
    }
}
