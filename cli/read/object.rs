//! Rows that are JSON objects. Each has its own fields, which are kept in order and as written.

use std::{borrow::Cow, fmt};

use anyhow::{Result, anyhow, ensure};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Field, Settings, dialect::Dialect, table::Table, wording::Refusal};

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
            Self::Text(text) => json_string(text).into(),
            Self::Json(json) => json.into(),
        }
    }
}

pub fn json_string(text: &str) -> String {
    serde_json::to_string(text).expect("any text can be JSON")
}

#[derive(Default)]
pub struct Object {
    pub names: Vec<String>,
    pub values: Vec<Value>,
}

impl Object {
    pub fn parse(text: &str) -> Result<Self> {
        let mut json = serde_json::Deserializer::from_str(text);
        let object = json.deserialize_map(Self::default()).and_then(|it| json.end().map(|()| it));
        object.map_err(|error| anyhow!(explain(text, &error)))
    }

    pub fn row(&self) -> Vec<Field<'_>> {
        self.values.iter().map(|value| value.text().into()).collect()
    }

    /// The table in which its names are the header, and its values the first row.
    pub fn table(&self, settings: &Settings) -> Result<Table> {
        let cause = "the boards are the keys of an object, and must be converted to an object for \
            each, as `jq -c 'to_entries[] | {board: .key, value}'` does";
        let table = Table::new(settings, &Dialect::Lines, Some(self.names.clone()), &self.row());
        let has_keys = || self.names.iter().any(|name| settings.notation.is_board(name));
        ensure!(table.is_ok() || !has_keys(), Refusal(cause.into()));
        table.map_err(|error| Refusal(error.to_string()).into())
    }
}

/// Why text is not JSON. Python writes numbers that JSON does not have.
pub fn explain(text: &str, error: &serde_json::Error) -> String {
    let line = text.lines().nth(error.line().saturating_sub(1));
    let place = line.and_then(|line| line.get(error.column().saturating_sub(1)..)).unwrap_or("");
    match ["NaN", "Infinity"].into_iter().find(|word| place.starts_with(word)) {
        Some(word) => format!("JSON has no {word}; write null in its place"),
        None => format!("this is not valid JSON: {error}"),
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
            let text = raw.get().starts_with('"').then(|| serde_json::from_str(raw.get()).ok());
            self.names.push(name);
            self.values.push(text.flatten().map_or_else(|| Value::Json(one_line()), Value::Text));
        }
        Ok(self)
    }
}
