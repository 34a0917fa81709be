//! Where a record ends, decided a byte at a time so that a stream is never read too far.

/// Where records end.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    Lines,
    /// At a line break outside quotes. A quote opens a field after this separator or, while that
    /// is not known, after any usual one.
    Quoted(Option<u8>),
    /// Each JSON value is a record, perhaps inside an array that is still open.
    Json {
        in_array: bool,
    },
}

impl Framing {
    pub fn begins_at(&mut self, byte: u8) -> bool {
        match self {
            Self::Json { in_array } if *in_array && byte == b']' => !std::mem::take(in_array),
            Self::Json { .. } => byte != b',' && !byte.is_ascii_whitespace(),
            _ => !is_line_break(byte),
        }
    }
}

pub fn is_line_break(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

#[derive(Clone, Copy)]
pub enum Scan {
    Line,
    Quoted(QuotedLine),
    Json(JsonValue),
}

impl Scan {
    pub fn new(framing: Framing) -> Self {
        match framing {
            Framing::Lines => Self::Line,
            Framing::Quoted(separator) => {
                Self::Quoted(QuotedLine { separator, place: Place::FieldStart, spans_lines: false })
            }
            Framing::Json { .. } => Self::Json(JsonValue::default()),
        }
    }

    pub fn ends_at(&mut self, byte: u8) -> bool {
        match self {
            Self::Line => is_line_break(byte),
            Self::Quoted(line) => line.ends_at(byte),
            Self::Json(value) => value.ends_at(byte),
        }
    }

    pub fn is_in_quotes(&self) -> bool {
        matches!(self, Self::Quoted(QuotedLine { place: Place::Quoted | Place::Runaway, .. }))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    FieldStart,
    Unquoted,
    Quoted,
    AfterQuote,
    /// A quote ran over a line break, and then closed in the middle of a field.
    Runaway,
}

/// A row of CSV, whose quoted fields may hold line breaks.
#[derive(Clone, Copy)]
pub struct QuotedLine {
    separator: Option<u8>,
    place: Place,
    spans_lines: bool,
}

impl QuotedLine {
    fn ends_at(&mut self, byte: u8) -> bool {
        let separates = self.separator.map_or(b",;\t|".contains(&byte), |known| known == byte);
        self.place = match (self.place, byte) {
            (Place::Quoted, b'"') => Place::AfterQuote,
            (Place::Quoted, _) | (Place::FieldStart | Place::AfterQuote, b'"') => Place::Quoted,
            _ if is_line_break(byte) => return true,
            _ if separates => Place::FieldStart,
            (Place::AfterQuote, _) if self.spans_lines => Place::Runaway,
            _ => Place::Unquoted,
        };
        self.spans_lines |= is_line_break(byte);
        self.place == Place::Runaway
    }
}

/// One value of JSON, which ends at the first comma, space or bracket outside itself.
#[derive(Clone, Copy, Default)]
pub struct JsonValue {
    started: bool,
    depth: usize,
    quote: Option<u8>,
    escaped: bool,
}

impl JsonValue {
    fn ends_at(&mut self, byte: u8) -> bool {
        let started = std::mem::replace(&mut self.started, true);
        match (self.quote, byte) {
            // A string cannot span lines, so a stray quote costs one record at most.
            (Some(_), b'\n' | b'\r') => self.quote = None,
            (Some(_), _) if self.escaped => self.escaped = false,
            (Some(quote), _) => {
                (self.quote, self.escaped) = ((byte != quote).then_some(quote), byte == b'\\')
            }
            (None, b'"' | b'\'') => self.quote = Some(byte),
            (None, b'[' | b'{') => self.depth += 1,
            (None, b']' | b'}') if self.depth > 0 => self.depth -= 1,
            (None, _) => {
                return started
                    && self.depth == 0
                    && (matches!(byte, b',' | b']') || byte.is_ascii_whitespace());
            }
        }
        false
    }
}
