//! How a record is cut into fields. CSV's quotes are understood here and nowhere else.

use super::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// Each line is one field, whatever it holds.
    Lines,
    /// A CSV file with one column, whose commas need no quotes.
    OneColumn,
    Separated(u8),
    /// Any amount of white space separates.
    Spaces,
    Markdown,
    Arff,
}

impl Dialect {
    /// How a record's quotes are followed, if they may hold line breaks.
    pub fn quoting(self) -> Option<Quoting> {
        match self {
            Self::Separated(separator) => Some(Quoting::new(separator, b'"')),
            Self::OneColumn => Some(Quoting::new(b',', b'"')),
            _ => None,
        }
    }

    /// Whether a line is no row: the fence around a pasted table, or a comment.
    pub fn skips(self, line: &str) -> bool {
        match self {
            Self::Lines => false,
            Self::Arff => line.starts_with('%'),
            _ => line.starts_with("```") || line.trim_end() == "~~~",
        }
    }

    pub fn split(self, row: &str) -> Vec<Value> {
        let fields = match self {
            Self::Lines | Self::OneColumn => vec![unquote(row)],
            Self::Separated(separator) => Quoting::new(separator, b'"').fields(row),
            Self::Spaces => outside_brackets(row, ' ').map(unquote).collect(),
            Self::Arff => Quoting::new(b',', b'\'').fields(&row.replace(", ", ",")),
            Self::Markdown => {
                let row = row.trim().replace("\\|", "\0");
                let row = row.strip_prefix('|').unwrap_or(&row);
                let cells = row.strip_suffix('|').unwrap_or(row).split('|');
                cells.map(|cell| cell.trim().trim_matches('`').replace('\0', "|")).collect()
            }
        };
        fields.into_iter().map(Value::Text).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    FieldStart,
    Unquoted,
    Quoted,
    AfterQuote,
}

/// Follows a row of CSV a byte at a time. Unlike a library's reader, it can tell a stray quote.
#[derive(Clone, Copy)]
pub struct Quoting {
    separator: u8,
    quote: u8,
    place: Place,
    spans_lines: bool,
}

impl Quoting {
    fn new(separator: u8, quote: u8) -> Self {
        Self { separator, quote, place: Place::FieldStart, spans_lines: false }
    }

    /// Whether the byte is part of its field's text.
    fn step(&mut self, byte: u8) -> bool {
        let is_text;
        (self.place, is_text) = match (self.place, byte == self.quote) {
            (Place::FieldStart, true) => (Place::Quoted, false),
            (Place::Quoted, true) => (Place::AfterQuote, false),
            (Place::Quoted, false) | (Place::AfterQuote, true) => (Place::Quoted, true),
            _ if byte == self.separator => (Place::FieldStart, false),
            _ => (Place::Unquoted, true),
        };
        is_text
    }

    /// Whether the row ends here: at a line break outside quotes, or where a quote that ran over
    /// one closes in the middle of a field, and so was a stray.
    pub fn ends_at(&mut self, byte: u8) -> bool {
        let before = self.place;
        self.step(byte);
        if is_line_break(byte) {
            self.spans_lines = true;
            return self.place != Place::Quoted;
        }
        let is_stray =
            self.spans_lines && (before, self.place) == (Place::AfterQuote, Place::Unquoted);
        self.place = if is_stray { Place::Quoted } else { self.place };
        is_stray
    }

    pub fn is_open(&self) -> bool {
        self.place == Place::Quoted
    }

    fn fields(mut self, row: &str) -> Vec<String> {
        let (mut fields, mut field) = (Vec::new(), String::new());
        for character in row.chars() {
            if self.step(u8::try_from(character).unwrap_or(u8::MAX)) {
                field.push(character);
            } else if self.place == Place::FieldStart {
                fields.push(std::mem::take(&mut field));
            }
        }
        fields.push(field);
        fields
    }
}

/// Takes off CSV's quotes. Text with JSON's escapes, or in several quotes, stays as it is.
fn unquote(field: &str) -> String {
    let (mut probe, quoting) = (Quoting::new(b',', b'"'), Quoting::new(b',', b'"'));
    let stays_quoted = |byte| {
        probe.step(byte);
        byte != b'\\' && matches!(probe.place, Place::Quoted | Place::AfterQuote)
    };
    match field.bytes().all(stays_quoted) && !probe.is_open() {
        true => quoting.fields(field).concat(),
        false => field.into(),
    }
}

pub fn is_line_break(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// The parts between separators that no bracket or quote encloses. A space stands for any run of them.
pub fn outside_brackets(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let (mut depth, mut quoted) = (0usize, false);
    let separates = move |character: char| {
        match character {
            '"' => quoted = !quoted,
            '[' | '(' | '{' if !quoted => depth += 1,
            ']' | ')' | '}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        let matches = character == separator || (separator == ' ' && character == '\t');
        matches && depth == 0 && !quoted
    };
    text.split(separates).filter(move |part| separator != ' ' || !part.is_empty())
}
