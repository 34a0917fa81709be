//! How a record is cut into fields.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use tic_tac_table::Player;

use super::{Field, Settings, flags::FileKind};

pub enum Dialect {
    /// Each line is one field, whatever it holds.
    Lines,
    /// `XO..X.... O 8`, where the side may be left out, and the move is all the rest.
    Answers,
    Separated(Box<Csv>),
    /// CSV with one column, whose commas need no quotes.
    OneColumn(Box<Csv>),
    /// Any amount of white space separates.
    Spaces,
    Markdown,
    Arff,
}

impl Dialect {
    /// That of a file with no columns.
    pub fn plain(settings: &Settings) -> Self {
        let has_answers = settings.needs_moves && settings.flags.columns().next().is_none();
        if has_answers { Self::Answers } else { Self::Lines }
    }

    /// Those that the flags allow a line to be in, in the order in which they are tried. Markdown
    /// and ARFF are among them only if they are named, since their syntax tells them.
    pub fn all_for(settings: &Settings) -> Vec<Self> {
        let separated = || b",;\t|".map(Self::separated_by).into_iter();
        let others = || [Self::OneColumn(Csv::new(b',')), Self::Spaces];
        match (settings.flags.input_format, settings.flags.separator) {
            (Some(FileKind::Lines | FileKind::Json), _) => vec![Self::plain(settings)],
            (Some(FileKind::Markdown), _) => vec![Self::Markdown],
            (Some(FileKind::Arff), _) => vec![Self::Arff],
            (_, Some(separator)) => vec![Self::separated_by(separator)],
            (Some(FileKind::Csv), None) => separated().chain(others()).collect(),
            (None, None) => {
                [Self::plain(settings)].into_iter().chain(separated()).chain(others()).collect()
            }
        }
    }

    /// The first with a separator that is in this line, or else the first of all.
    pub fn of(line: &str, settings: &Settings) -> Self {
        let mut all = Self::all_for(settings);
        let separates = |it: &Self| matches!(it, Self::Separated(csv) if csv.may_separate(line));
        all.swap_remove(all.iter().position(separates).unwrap_or(0))
    }

    fn separated_by(separator: u8) -> Self {
        if separator == b' ' { Self::Spaces } else { Self::Separated(Csv::new(separator)) }
    }

    /// Whether a record has no columns, and so may as well be an object of JSON.
    pub fn is_plain(&self) -> bool {
        matches!(self, Self::Lines | Self::Answers)
    }

    /// The parser, if quotes may hold line breaks.
    pub fn csv(&mut self) -> Option<&mut Csv> {
        match self {
            Self::Separated(csv) | Self::OneColumn(csv) => Some(csv),
            _ => None,
        }
    }

    pub fn split<'a>(&mut self, row: &'a str) -> Vec<Field<'a>> {
        match self {
            Self::Lines if row.starts_with('"') => {
                vec![serde_json::from_str::<String>(row).map_or(row.into(), Field::from)]
            }
            Self::Lines => vec![row.into()],
            Self::Answers => {
                let (board, rest) = first_word(row);
                let (side, played) = Some(first_word(rest))
                    .filter(|(side, _)| side.parse::<Player>().is_ok())
                    .unwrap_or(("", rest));
                vec![board.into(), side.into(), played.into()]
            }
            Self::Separated(csv) => csv.split(row),
            Self::OneColumn(csv) => vec![csv.split(row).join(",").into()],
            Self::Spaces => outside_brackets(row, ' ').map(unquote).collect(),
            Self::Arff => split_arff(row),
            Self::Markdown => {
                let row = row.trim().replace("\\|", "\0");
                let row = row.strip_prefix('|').unwrap_or(&row);
                let cells = row.strip_suffix('|').unwrap_or(row).split('|');
                cells.map(|cell| cell.trim().trim_matches('`').replace('\0', "|").into()).collect()
            }
        }
    }
}

/// The `csv` crate's parser. Its own reader could not go back to the line after a stray quote.
pub struct Csv {
    separator: char,
    reader: Reader,
    field: Vec<u8>,
}

impl Csv {
    fn new(separator: u8) -> Box<Self> {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        Box::new(Self { separator: separator.into(), reader, field: Vec::new() })
    }

    /// The commas of an array or an object are its own.
    pub fn may_separate(&self, line: &str) -> bool {
        line.contains(self.separator)
            && !(self.separator == ',' && line.starts_with(['[', '(', '{']))
    }

    pub fn reset(&mut self) {
        self.reader.reset();
    }

    /// Reads a further line of a record, and tells whether it leaves no quote open.
    pub fn ends_with_line(&mut self, line: &[u8]) -> bool {
        self.feed(line, |_, _| {});
        self.feed(b"\n", |_, _| {})
    }

    /// Whether each field that spans lines is quoted as a whole. A stray quote runs on to the next
    /// one, and what lies between is then no such field.
    pub fn closes_its_quotes(&mut self, record: &str) -> bool {
        let fields = self.split(record);
        let mut spanning = fields.iter().filter(|field| field.contains(['\n', '\r']));
        let pass_field = |rest: &str, field: &Field| {
            let quoted = format!("\"{}\"", field.replace('"', "\"\""));
            rest.find(&quoted).map(|start| start + quoted.len())
        };
        spanning.try_fold(0, |at, field| Some(at + pass_field(&record[at..], field)?)).is_some()
    }

    fn split<'a>(&mut self, record: &'a str) -> Vec<Field<'a>> {
        if !record.contains('"') {
            return record.split([self.separator]).map(Field::from).collect();
        }
        self.reset();
        let mut fields = vec![Field::default()];
        self.feed(record.as_bytes(), |bytes, is_whole| {
            fields.pop();
            fields.push(String::from_utf8_lossy(bytes).into_owned().into());
            fields.extend(is_whole.then(Field::default));
        });
        fields
    }

    /// Hands `take` each field of this text, and whether it is whole. True if the record ends.
    fn feed(&mut self, mut text: &[u8], mut take: impl FnMut(&[u8], bool)) -> bool {
        self.field.resize(self.field.len().max(text.len()), 0);
        while !text.is_empty() {
            let (result, read, written) = self.reader.read_field(text, &mut self.field);
            text = &text[read..];
            if result == (ReadFieldResult::Field { record_end: true }) {
                take(&self.field[..written], false);
                return true;
            }
            take(&self.field[..written], result != ReadFieldResult::InputEmpty);
        }
        false
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.trim().split_once(' ').unwrap_or((text.trim(), ""))
}

fn unquote(field: &str) -> Field<'_> {
    field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(field).into()
}

/// A value may stand in either kind of quotes, and within them a backslash escapes.
fn split_arff(row: &str) -> Vec<Field<'static>> {
    let (mut fields, mut field, mut quote) = (Vec::new(), String::new(), None);
    let mut characters = row.chars();
    while let Some(character) = characters.next() {
        match (quote, character) {
            (None, ',') => fields.push(std::mem::take(&mut field).into()),
            (None, '\'' | '"') if field.is_empty() => quote = Some(character),
            (None, ' ' | '\t') if field.is_empty() => {}
            (Some(open), _) if open == character => quote = None,
            (Some(_), '\\') => field.extend(characters.next().map(|escaped| match escaped {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                other => other,
            })),
            _ => field.push(character),
        }
    }
    fields.push(field.into());
    fields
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
