//! How a record is cut into fields.

use anyhow::{Result, ensure};
use csv_core::{ReadRecordResult, Reader, ReaderBuilder};
use tic_tac_table::Player;

use super::{LIMIT, Settings, Value, flags::FileKind};

const SEPARATORS: [u8; 5] = *b",;\t| ";

pub enum Dialect {
    /// Each line is one field, whatever it holds.
    Lines,
    /// `XO..X.... O 8`, where the side may be left out, and the move is all the rest.
    Answers,
    Separated(u8, Box<Csv>),
    /// CSV with one column, whose commas need no quotes.
    OneColumn(Box<Csv>),
    /// Any amount of white space separates.
    Spaces,
    Markdown,
    Arff,
}

impl Dialect {
    /// Those that the flags allow, in the order in which they are tried.
    pub fn all_for(given: &Settings) -> Vec<Self> {
        let has_answers = given.needs_moves && given.flags.columns().next().is_none();
        let plain = if has_answers { Self::Answers } else { Self::Lines };
        let csv =
            SEPARATORS.map(Self::separated_by).into_iter().chain([Self::OneColumn(Csv::new(b','))]);
        match (given.flags.input_format, given.flags.separator) {
            (Some(FileKind::Lines | FileKind::Json), _) => vec![plain],
            (Some(FileKind::Markdown), _) => vec![Self::Markdown],
            (Some(FileKind::Arff), _) => vec![Self::Arff],
            (_, Some(separator)) => vec![Self::separated_by(separator)],
            (Some(FileKind::Csv), None) => csv.collect(),
            (None, None) => [plain, Self::Markdown, Self::Arff].into_iter().chain(csv).collect(),
        }
    }

    fn separated_by(separator: u8) -> Self {
        if separator == b' ' {
            Self::Spaces
        } else {
            Self::Separated(separator, Csv::new(separator))
        }
    }

    /// Whether a record has no columns, and so may as well be an object of JSON.
    pub fn is_plain(&self) -> bool {
        matches!(self, Self::Lines | Self::Answers)
    }

    /// The length of the record that begins with a line of this length, or `None` while a quote is open.
    /// `is_all` says that no more text will come in time to close it.
    pub fn record_length(
        &mut self,
        ahead: &[u8],
        line: usize,
        is_all: bool,
    ) -> Result<Option<usize>> {
        let (Self::Separated(_, csv) | Self::OneColumn(csv)) = self else { return Ok(Some(line)) };
        if !ahead[..line].contains(&b'"') {
            return Ok(Some(line));
        }
        let (length, fields) = csv.read(ahead);
        let length = length.filter(|&length| length < ahead.len() || is_all);
        let text = || String::from_utf8_lossy(&ahead[..length.unwrap_or(0)]);
        // A stray quote runs on to the next one, and what lies between is then no quoted field.
        let is_quoted =
            |field: &str| text().contains(&format!("\"{}\"", field.replace('"', "\"\"")));
        let is_sound = match length {
            None => !is_all,
            Some(length) if length == line => true,
            Some(length) => {
                let mut spanning = fields.iter().filter(|field| field.contains(['\n', '\r']));
                length <= LIMIT && spanning.all(|field| is_quoted(field))
            }
        };
        ensure!(is_sound, "a quote is not closed, or the row is over {LIMIT} bytes");
        Ok(length)
    }

    pub fn split(&mut self, row: &str) -> Vec<Value> {
        let fields = match self {
            Self::Lines if row.starts_with('"') => {
                vec![serde_json::from_str(row).unwrap_or_else(|_| row.into())]
            }
            Self::Lines => return vec![Value::Text(row.into())],
            Self::Answers => {
                let (board, rest) = first_word(row);
                let (side, played) = Some(first_word(rest))
                    .filter(|(side, _)| side.parse::<Player>().is_ok())
                    .unwrap_or(("", rest));
                [board, side, played].map(String::from).into()
            }
            Self::Separated(_, csv) => csv.read(row.as_bytes()).1,
            Self::OneColumn(csv) => vec![csv.read(row.as_bytes()).1.join(",")],
            Self::Spaces => outside_brackets(row, ' ', '"').map(|it| unquote(it, '"')).collect(),
            Self::Arff => {
                outside_brackets(row, ',', '\'').map(|it| unquote(it.trim(), '\'')).collect()
            }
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

/// The `csv` crate's parser. Its own reader would block on a pipe, and could not go back.
pub struct Csv {
    reader: Reader,
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Csv {
    fn new(separator: u8) -> Box<Self> {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        Box::new(Self { reader, bytes: Vec::new(), ends: Vec::new() })
    }

    /// The first record's length, unless a quote is still open, and its fields.
    fn read(&mut self, text: &[u8]) -> (Option<usize>, Vec<String>) {
        let Self { reader, bytes, ends } = self;
        if bytes.len() < text.len() + 2 {
            (*bytes, *ends) = (vec![0; 2 * text.len() + 2], vec![0; 2 * text.len() + 2]);
        }
        reader.reset();
        // A line break ends a last line, and only the end of the input ends an open quote.
        let (mut length, mut written, mut count) = (None, 0, 0);
        for (part, before) in [(text, Some(0)), (b"\n", Some(text.len())), (b"", None)] {
            let (result, read, wrote, ended) =
                reader.read_record(part, &mut bytes[written..], &mut ends[count..]);
            (written, count) = (written + wrote, count + ended);
            if result == ReadRecordResult::Record {
                length = before.map(|before| before + read - 1);
                break;
            }
        }
        let starts = std::iter::once(&0).chain(ends.iter());
        let field = |(&start, &end)| String::from_utf8_lossy(&bytes[start..end]).into_owned();
        (length, starts.zip(&ends[..count]).map(field).collect())
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.trim().split_once(' ').unwrap_or((text.trim(), ""))
}

fn unquote(field: &str, quote: char) -> String {
    field.strip_prefix(quote).and_then(|rest| rest.strip_suffix(quote)).unwrap_or(field).into()
}

/// The parts between separators that no bracket or quote encloses. A space stands for any run of them.
pub fn outside_brackets(text: &str, separator: char, quote: char) -> impl Iterator<Item = &str> {
    let (mut depth, mut quoted) = (0usize, false);
    let separates = move |character: char| {
        match character {
            _ if character == quote => quoted = !quoted,
            '[' | '(' | '{' if !quoted => depth += 1,
            ']' | ')' | '}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        let matches = character == separator || (separator == ' ' && character == '\t');
        matches && depth == 0 && !quoted
    };
    text.split(separates).filter(move |part| separator != ' ' || !part.is_empty())
}
