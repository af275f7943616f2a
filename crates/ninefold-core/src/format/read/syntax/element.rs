//! An element of XML or HTML, with its name and its attributes' names in lower case.

use super::value::{Data, Value};
use crate::format::error::Place;

pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub place: Place,
    /// Its own text, without that of its children.
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    pub const fn new(name: String, attributes: Vec<(String, String)>, place: Place) -> Self {
        Self { name, attributes, place, text: String::new(), children: Vec::new() }
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    /// Whether one of the words is its name, or ends one of its classes, as `cell` does `game-cell`.
    pub fn is_called(&self, words: &[&str]) -> bool {
        let classes = self.attribute("class").unwrap_or_default().split_whitespace();
        let mut endings = classes.filter_map(|class| class.rsplit(['-', '_']).next());
        words.contains(&self.name.as_str()) || endings.any(|ending| words.contains(&ending))
    }

    /// As a literal would have it: its text, or a list of its attributes, its children and its text.
    pub fn to_value(&self) -> Value {
        let text = |text: &str| Value::new(self.place, Data::Quoted(text.trim().to_owned()));
        let attributes = self.attributes.iter().map(|(name, value)| text(value).with_key(name));
        let mut items: Vec<Value> =
            attributes.chain(self.children.iter().map(Self::to_value)).collect();
        if items.is_empty() {
            return text(&self.text).with_key(&self.name);
        }
        if !self.text.trim().is_empty() {
            items.push(text(&self.text).with_key("text"));
        }
        // Children of one name are a list.
        if self.attributes.is_empty()
            && items.iter().all(|item| item.key() == self.children[0].name)
        {
            items.iter_mut().for_each(|item| item.key = None);
        }
        Value::new(self.place, Data::List(items)).with_key(&self.name)
    }

    /// All that a browser shows in it, without spaces.
    pub fn shown_text(&self) -> String {
        let own = match self.name.as_str() {
            "input" => self.attribute("value").unwrap_or_default(),
            "img" => self.attribute("alt").filter(|alt| alt.len() <= 2).unwrap_or_default(),
            _ => &self.text,
        };
        let mut text: String = own.split_whitespace().collect();
        text.extend(self.children.iter().map(Self::shown_text));
        text
    }
}
