//! Rows that are JSON objects. Each has its own fields, which are kept in order and as written.

use std::{borrow::Cow, collections::HashSet, fmt, slice};

use anyhow::{Context, Result};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Given, Written, columns::Columns, roles::Roles};

/// A bound on the notes, for a file in which every object has other fields.
const MOST_NOTES: usize = 100;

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

/// What earlier objects have taught.
#[derive(Default)]
pub struct Objects {
    /// The last one's names, if they left no doubt about its fields.
    last: Option<(Vec<String>, Roles)>,
    noted: HashSet<String>,
}

impl Objects {
    pub fn read(
        &mut self,
        given: &Given,
        text: &str,
        kept: &mut Vec<(String, Value)>,
        note: fn(String),
    ) -> Result<Written> {
        let Object { names, values } =
            serde_json::from_str(text).context("this is not valid JSON")?;
        let (roles, is_new) = match self.last.take() {
            Some((last, roles)) if last == names => (roles, false),
            _ => (Columns::new(given, &names, slice::from_ref(&values)).choose()?, true),
        };
        let written = roles.read(&given.notation, &values);
        if is_new && self.noted.len() < MOST_NOTES {
            let has_side = written.as_ref().is_ok_and(|written| written.player.is_some());
            let taken = roles.describe(given, "field", &names, has_side);
            taken.into_iter().filter(|taken| self.noted.insert(taken.clone())).for_each(note);
        }
        let fields = names.iter().cloned().zip(values).enumerate();
        kept.extend(fields.filter(|(at, _)| !roles.replaced.contains(at)).map(|(_, field)| field));
        self.last = roles.is_firm.then_some((names, roles));
        written
    }
}

/// Whether a line is a JSON object with fields, which no line of a table is.
pub fn is_object(line: &str) -> bool {
    line.trim_start().starts_with('{')
        && serde_json::from_str(line).is_ok_and(|object: Object| !object.names.is_empty())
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
            self.names.push(name);
            self.values.push(
                serde_json::from_str(raw.get())
                    .map_or_else(|_| Value::Json(one_line()), Value::Text),
            );
        }
        Ok(self)
    }
}
