//! The head cut up in one dialect, and how well that dialect fits.

use std::{cmp::Reverse, collections::HashSet, slice};

use super::{HEAD_ROWS, SEPARATORS, Start, header::Header};
use crate::read::{
    Game, Given, Value,
    columns::Columns,
    dialect::Dialect,
    flags::{FileKind, pick},
    layout::{Layout, is_filler},
    objects::is_object,
    records::{Framing, LINES},
    roles::{is_blank, read_board, text, texts, width},
};

/// How many rows, from the first with a position in it, vote on the dialect.
const VOTERS: usize = 16;
/// How many lines a title can take. Any before those are bad rows.
const TITLE_LINES: usize = 20;

pub struct Table<'a> {
    pub given: &'a Given,
    framing: Framing,
    /// Whether the rows are JSON's, or lines by a flag, so that no header can come.
    pub is_json: bool,
    /// The rows that are not blank, and their lines.
    pub rows: Vec<Vec<Value>>,
    lines: Vec<u64>,
    /// The first row that holds a board, or the game that the flags point to.
    pub first_data: Option<usize>,
    header: Option<Header>,
}

impl<'a> Table<'a> {
    /// The head in the dialect that the flags name, or that its syntax shows, or that fits best.
    pub fn best(given: &'a Given, start: Start, lines: &[String]) -> Self {
        let new = |dialect| Self::new(given, dialect, start);
        let (plain, kind) = (new(Dialect::Lines), given.flags.kind());
        let is_json = start.framing != LINES || lines.iter().any(|line| is_object(line));
        let may_be_plain = kind.is_none() && given.flags.has_header() != Some(true);
        let begins_with_a_board =
            plain.first_data == Some(0) && !given.notation.may_be_header(text(&plain.rows[0], 0));
        match (kind, given.flags.separator) {
            (Some(FileKind::Lines | FileKind::Json), _) => return plain.into_json(start),
            (Some(FileKind::Markdown), _) => return new(Dialect::Markdown),
            (Some(FileKind::Arff), _) => return new(Dialect::Arff),
            (_, Some(b' ')) => return new(Dialect::Spaces),
            (_, Some(separator)) => return new(Dialect::Separated(separator)),
            (None, _) if is_json => return plain.into_json(start),
            _ if may_be_plain && begins_with_a_board && !given.names_columns() => return plain,
            _ => {}
        }
        let mut declared = [Dialect::Arff, Dialect::Markdown].into_iter().map(new);
        if let Some(table) = declared.find(|table| kind.is_none() && table.header.is_some()) {
            return table;
        }
        let count = |sign: char| lines.iter().map(|line| line.matches(sign).count()).sum::<usize>();
        let mut used = Vec::from_iter(SEPARATORS.into_iter().filter(|&sign| count(sign) > 0));
        used.sort_by_cached_key(|&sign| Reverse(count(sign)));
        let mut tables = Vec::from_iter(may_be_plain.then_some(plain));
        tables.push(new(Dialect::OneColumn));
        tables.extend(used.into_iter().map(|sign| new(Dialect::Separated(sign as u8))));
        // Of equals, the first wins.
        let best = tables.into_iter().chain([new(Dialect::Spaces)]).rev().max_by_key(Self::merit);
        best.expect("two dialects are always tried")
    }

    fn into_json(self, start: Start) -> Self {
        Self { framing: start.framing, is_json: true, ..self }
    }

    /// Whether the dialect declares a header, and it has yet to come.
    pub fn lacks_header(&self) -> bool {
        self.header.is_none()
            && matches!(self.framing, Framing::Text(Dialect::Markdown | Dialect::Arff))
    }

    fn new(given: &'a Given, dialect: Dialect, start: Start) -> Self {
        let framing = Framing::Text(dialect);
        // The values that an ARFF file declares are no rows, and its header may be long.
        let is_arff = dialect == Dialect::Arff;
        let records = start.records(framing).filter(|record| {
            let is_skipped =
                dialect.skips(&record.text) || (!is_arff && record.text.starts_with("@attribute"));
            record.fault.is_none() && !is_filler(&record.text) && !is_skipped
        });
        let records = records.take(HEAD_ROWS * if is_arff { 8 } else { 1 });
        let (lines, sources): (_, Vec<_>) =
            records.map(|record| (record.line, record.text)).unzip();
        let rows = sources.iter().map(|source| dialect.split(source)).collect();
        let mut table =
            Self { given, framing, is_json: false, rows, lines, first_data: None, header: None };
        table.header = match dialect {
            Dialect::Markdown => Header::of_markdown(&sources),
            Dialect::Arff => Header::of_arff(&sources),
            _ => {
                let is_data = |&row: &usize| {
                    table.data_columns(&table.rows[row]).is_some()
                        && !Header::is_numbered(&table, row)
                };
                table.first_data = (0..table.rows.len()).find(is_data);
                (dialect != Dialect::Lines).then(|| Header::find(&table)).flatten()
            }
        };
        table
    }

    fn names(&self) -> &[String] {
        self.header.as_ref().map_or(&[], |header| &header.names)
    }

    /// The rows below the header, or from the first with data.
    fn body(&self) -> &[Vec<Value>] {
        &self.rows[self.header.as_ref().map(|header| header.end).or(self.first_data).unwrap_or(0)..]
    }

    /// How many of the first rows hold a position, and how many moves of games they hold.
    pub fn votes(&self) -> (usize, usize) {
        let names = self.names();
        // A row's name may stand before the columns that the header names.
        let vote = |row: &Vec<Value>| match self.given.flags.main_column() {
            _ if self.header.is_some() && width(row) > names.len() + 1 => None,
            Some(_) if row.len() != names.len() + 1 => self.flagged(names, row),
            Some(_) => self.flagged(names, row).or_else(|| self.flagged(names, &row[1..])),
            None => self.data_columns(row).map(|columns| (columns, 0)),
        };
        let votes = self.body().iter().map(vote).skip_while(Option::is_none).take(VOTERS);
        // A board is in one column or in many, and the rows must agree on which.
        let mut sums = [(0, 0); 2];
        for (columns, moves) in votes.flatten() {
            let sum = &mut sums[usize::from(columns.len() > 1)];
            *sum = (sum.0 + 1, sum.1 + moves);
        }
        sums[0].max(sums[1])
    }

    /// How well the dialect fits. The fields count in their order.
    fn merit(&self) -> impl Ord + use<> {
        let widest = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut flagged = self.given.flags.columns().map(|wanted| pick(wanted, self.names()));
        let has_columns = flagged.all(|columns| columns.is_ok_and(|columns| columns[0] < widest));
        let (rows, moves) = self.votes();
        let has_spaces = self.framing == Framing::Text(Dialect::Spaces);
        // A sentence or a list of numbers is a header only if the rows below bear it out.
        let counts =
            |header: &&Header| rows > 0 || (!has_spaces && header.is_plausible(self.given));
        let named = self.header.as_ref().filter(counts).map_or(0, |header| header.names.len());
        (has_columns, rows + named.min(1), moves, self.first_data.is_some(), !has_spaces, named)
    }

    /// The columns that the flags give for the board or the game, if they hold one, and its moves.
    fn flagged(&self, names: &[String], row: &[Value]) -> Option<(Vec<usize>, usize)> {
        let Given { flags, notation, .. } = self.given;
        let columns = pick(flags.main_column()?, names).ok()?;
        let moves = match flags.board_column {
            Some(_) if columns.iter().all(|&column| is_blank(row, column)) => None,
            Some(_) => read_board(notation, row, &columns).ok().map(|_| 0),
            None => Some(Game::count_squares(notation, &texts(row, &columns)))
                .filter(|&moves| moves > 0),
        };
        Some((columns, moves?))
    }

    pub fn data_columns(&self, row: &Vec<Value>) -> Option<Vec<usize>> {
        let names = vec![String::new(); row.len()];
        let found =
            || Columns::new(self.given, &names, slice::from_ref(row)).boards().into_iter().next();
        self.flagged(&[], row).map(|(columns, _)| columns).or_else(|| Some(found()?.1))
    }

    pub fn layout(&self) -> Layout {
        let (given, rows) = (self.given, self.body());
        let new = |names| Layout::new(given, self.framing, names, rows);
        let Some(Header { names, title, end }) = &self.header else {
            let widths = rows.iter().map(Vec::len);
            let width = widths.take(if given.flags.game_column.is_some() { rows.len() } else { 1 });
            let last =
                rows.first().and_then(|row| row.iter().rposition(|field| !field.text().is_empty()));
            let mut layout = new(vec![String::new(); width.max().unwrap_or(1)]);
            layout.padding = last.map_or(usize::MAX, |last| last + 1);
            return layout;
        };
        // Spreadsheets pad rows with empty columns.
        let last = names.iter().rposition(|name| !name.trim().is_empty());
        let mut layout = new(names.iter().take(last.unwrap_or(0) + 1).cloned().collect());
        let shifted = [&[String::new()], &names[..]].concat();
        if let Some(row_names) = self.row_names() {
            layout = self.with_or_without_row_names(layout, new(shifted), &row_names);
        }
        let first = title.checked_sub(TITLE_LINES).map_or(1, |first| self.lines[first]);
        layout.heading = first..self.lines[end - 1] + 1;
        layout
    }

    /// R and pandas may begin each row with its name, and leave that column out of the header.
    fn row_names(&self) -> Option<HashSet<&str>> {
        let longer = self.body().iter().filter(|row| row.len() == self.names().len() + 1);
        let names: HashSet<&str> = longer.map(|row| text(row, 0)).collect();
        (names.len() == self.body().len().max(1)).then_some(names)
    }

    fn with_or_without_row_names(
        &self,
        mut without: Layout,
        mut with: Layout,
        names: &HashSet<&str>,
    ) -> Layout {
        let (given, rows) = (self.given, self.body());
        let count = |layout: &mut Layout| {
            rows.iter().filter(|row| layout.read_fields(given, row).is_ok()).count()
        };
        let (read_with, read_without) = (count(&mut with), count(&mut without));
        let is_counted = (1..=rows.len()).all(|number| names.contains(&*number.to_string()));
        let is_square = without.roles.as_ref().is_ok_and(|roles| roles.board.contains(&0));
        let is_guessed = given.flags.main_column().is_none();
        if read_with == read_without.max(1) && is_counted && is_square && is_guessed {
            let doubt = "column 1 may be a square or the row's name; give --board-column a range";
            without.roles = Err(doubt.into());
        }
        if read_with > read_without { with } else { without }
    }

    /// A note on the lines above the header.
    pub fn title(&self) -> Option<String> {
        let title = self.header.as_ref()?.title;
        match self.lines[title.saturating_sub(TITLE_LINES)..title] {
            [] => None,
            [line] => Some(format!("line {line} is skipped as a title")),
            [first, .., last] => Some(format!("lines {first} to {last} are skipped as a title")),
        }
    }
}
