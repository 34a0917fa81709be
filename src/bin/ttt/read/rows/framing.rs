//! Where a record ends, decided a byte at a time so that a stream is never read too far.

pub fn is_line_break(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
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
pub struct QuotedLine {
    separator: u8,
    place: Place,
    spans_lines: bool,
}

impl QuotedLine {
    pub fn new(separator: u8) -> Self {
        Self { separator, place: Place::FieldStart, spans_lines: false }
    }

    pub fn ends_at(&mut self, byte: u8) -> bool {
        self.place = match (self.place, byte) {
            (Place::Quoted, b'"') => Place::AfterQuote,
            (Place::Quoted, _) | (Place::FieldStart | Place::AfterQuote, b'"') => Place::Quoted,
            _ if is_line_break(byte) => return true,
            _ if byte == self.separator => Place::FieldStart,
            (Place::AfterQuote, _) if self.spans_lines => Place::Runaway,
            _ => Place::Unquoted,
        };
        self.spans_lines |= is_line_break(byte);
        self.place == Place::Runaway
    }

    pub fn is_closed(&self) -> bool {
        !matches!(self.place, Place::Quoted | Place::Runaway)
    }
}

/// One value of JSON, which ends at the first comma, space or bracket outside itself.
#[derive(Default)]
pub struct JsonValue {
    started: bool,
    depth: usize,
    quote: Option<u8>,
    escaped: bool,
}

impl JsonValue {
    pub fn ends_at(&mut self, byte: u8) -> bool {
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
