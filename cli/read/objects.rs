//! Rows that are JSON objects. Each has its own fields, which are kept in order and as written.

use std::{borrow::Cow, fmt};

use anyhow::{Result, anyhow};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{
    Settings, Written,
    columns::{Columns, with_columns},
    only,
    roles::Roles,
};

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

impl Default for Value {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

#[derive(Default)]
pub struct Objects {
    /// The last one's names, and their roles.
    last: Option<(Vec<String>, Roles)>,
    /// The field in which the first that could be read had its board.
    board: Option<String>,
    has_noted: bool,
}

impl Objects {
    pub fn read(
        &mut self,
        given: &Settings,
        text: &str,
        kept: &mut Vec<(String, Value)>,
        note: fn(String),
    ) -> Result<Written> {
        let Object { names, values } =
            serde_json::from_str(text).map_err(|error| anyhow!(explain(text, &error)))?;
        let roles = match self.last.take() {
            Some((last, roles)) if last == names => roles,
            _ => {
                let mut given = given.clone();
                let first_board = self.board.clone().filter(|board| names.contains(board));
                given.flags.board_column = given.flags.board_column.or(first_board);
                let roles = Columns::new(&given, &names, &values).choose();
                roles.map_err(|error| with_columns(error, &given, "field", &names, &values))?
            }
        };
        let written = roles.read(&given.notation, &values);
        if let (Ok(written), false) = (&written, self.has_noted) {
            roles
                .describe(given, "field", &names, written.player.is_some())
                .into_iter()
                .for_each(note);
            self.board = only(roles.board.iter()).map(|&field| names[field].clone());
            self.has_noted = true;
        }
        let fields = names.iter().cloned().zip(values).enumerate();
        kept.extend(fields.filter(|(at, _)| !roles.replaced.contains(at)).map(|(_, field)| field));
        self.last = self.has_noted.then_some((names, roles));
        written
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

#[derive(Default)]
struct Object {
    names: Vec<String>,
    values: Vec<Value>,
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
            let text = raw.get().starts_with('"').then(|| serde_json::from_str(raw.get()).ok());
            self.names.push(name);
            self.values.push(text.flatten().map_or_else(|| Value::Json(one_line()), Value::Text));
        }
        Ok(self)
    }
}
