//! Cuts a record into its fields.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::{Value, scan::Framing};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// The record is one field, whatever it holds.
    Whole,
    Separated(u8),
    /// Any amount of white space separates.
    Spaces,
    Markdown,
    Arff,
}

pub struct Splitter {
    pub dialect: Dialect,
    /// Slow to build, and needed only for quotes.
    csv: Option<Box<Reader>>,
}

impl Dialect {
    pub fn framing(self, has_header: bool) -> Framing {
        match self {
            Self::Separated(separator) => Framing::Quoted(Some(separator)),
            Self::Whole if has_header => Framing::Quoted(Some(b',')),
            _ => Framing::Lines,
        }
    }

    /// Whether a line is no row: the fence around a pasted table, or a comment.
    pub fn skips(self, line: &str) -> bool {
        match self {
            Self::Whole => false,
            Self::Arff => line.starts_with('%'),
            _ => line.starts_with("```") || line.trim_end() == "~~~",
        }
    }
}

impl Splitter {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, csv: None }
    }

    pub fn split(&mut self, row: &str) -> Vec<Value> {
        let fields: Vec<String> = match self.dialect {
            Dialect::Whole => vec![unquote(row)],
            Dialect::Separated(separator) => self.split_csv(row, separator, b'"'),
            Dialect::Spaces => outside_brackets(row, ' ').map(unquote).collect(),
            Dialect::Arff => self.split_csv(&row.replace(", ", ","), b',', b'\''),
            Dialect::Markdown => {
                let row = row.trim().replace("\\|", "\0");
                let row = row.strip_prefix('|').unwrap_or(&row);
                let cells = row.strip_suffix('|').unwrap_or(row).split('|');
                cells.map(|cell| cell.trim().trim_matches('`').replace('\0', "|")).collect()
            }
        };
        fields.into_iter().map(Value::Text).collect()
    }

    fn split_csv(&mut self, row: &str, separator: u8, quote: u8) -> Vec<String> {
        if !row.contains(char::from(quote)) {
            return row.split(char::from(separator)).map(Into::into).collect();
        }
        let build = || Box::new(ReaderBuilder::new().delimiter(separator).quote(quote).build());
        let reader = self.csv.get_or_insert_with(build);
        let (mut bytes, mut ends) = (vec![0; row.len() + 1], vec![0; row.len() + 1]);
        reader.reset();
        let (result, _, written, mut count) =
            reader.read_record(row.as_bytes(), &mut bytes, &mut ends);
        if result != ReadRecordResult::Record {
            // An empty read says that the row is over.
            count += reader.read_record(&[], &mut bytes[written..], &mut ends[count..]).3;
        }
        let starts = [0].into_iter().chain(ends.iter().copied());
        starts
            .zip(&ends[..count])
            .map(|(start, &end)| String::from_utf8_lossy(&bytes[start..end]).into())
            .collect()
    }
}

/// The parts between separators that no bracket or quote encloses. A space stands for any run of them.
pub fn outside_brackets(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let (mut depth, mut quoted) = (0usize, false);
    let separates = move |character: char| {
        match character {
            '"' => quoted = !quoted,
            '[' | '(' if !quoted => depth += 1,
            ']' | ')' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        let matches = character == separator || (separator == ' ' && character == '\t');
        matches && depth == 0 && !quoted
    };
    text.split(separates).filter(move |part| separator != ' ' || !part.is_empty())
}

/// Takes off CSV's quotes. Text with JSON's escapes, or in several quotes, stays as it is.
fn unquote(field: &str) -> String {
    let inside = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match inside.filter(|inside| !inside.replace("\"\"", "").contains(['"', '\\'])) {
        Some(inside) => inside.replace("\"\"", "\""),
        None => field.into(),
    }
}
