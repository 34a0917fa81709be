//! A JSON object's fields, in their order and with their values exactly as written.

use std::{borrow::Cow, fmt};

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// What a user's column or field holds.
#[derive(Clone)]
pub enum Value {
    Text(String),
    /// Anything in JSON but a string, on one line.
    Json(String),
}

impl Value {
    pub fn text(&self) -> &str {
        match self {
            Self::Json(json) if json == "null" => "",
            Self::Text(text) | Self::Json(text) => text,
        }
    }

    pub fn json(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) => serde_json::Value::from(text.as_str()).to_string().into(),
            Self::Json(json) => json.into(),
        }
    }
}

#[derive(Default)]
pub struct Object {
    pub names: Vec<String>,
    pub values: Vec<Value>,
}

impl<'de> Deserialize<'de> for Object {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Object {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, raw)) = map.next_entry::<String, &RawValue>()? {
            // A line break in JSON is never inside a string.
            let one_line = || raw.get().split(['\n', '\r']).map(str::trim).collect();
            self.names.push(name);
            self.values.push(
                serde_json::from_str(raw.get())
                    .map_or_else(|_| Value::Json(one_line()), Value::Text),
            );
        }
        Ok(self)
    }
}
