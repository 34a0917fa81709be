//! A file of boards or games, a row at a time.

use std::{collections::VecDeque, time::Duration};

use anyhow::{Result, bail, ensure};
use tic_tac_table::grade::{ReplyReader, TurnCheck};

use super::{
    Input, MoveTally, Row, Settings,
    dialect::Dialect,
    first_row::NUMBERED,
    flags::FileKind,
    layout::Layout,
    records::Records,
    start::{Settled, Start},
};

/// How long a pipe may be quiet before the lines that could not be read so far are reported. They
/// are still held, so this changes no label.
const PATIENCE: Duration = Duration::from_millis(200);

pub struct Rows {
    input: Input,
    records: Records,
    given: Settings,
    /// Told what was taken for what.
    note: fn(String),
    /// Whether a bot is told of a bad line while the layout is still open.
    pub reports_early: bool,
    start: Start,
    layout: Option<Layout>,
    /// The names of the columns that are kept, once the layout is known.
    pub columns: Vec<String>,
    ready: VecDeque<Row>,
    last_early_line: u64,
    /// Whether the only row so far is an empty board that may as well be a header.
    may_have_header: bool,
    turns: TurnCheck,
    moves: MoveTally,
}

impl Rows {
    pub fn new(input: Input, given: Settings, note: fn(String)) -> Self {
        Self {
            input,
            records: Records::new(given.flags.encoding),
            start: Start::new(&given),
            given,
            note,
            reports_early: false,
            layout: None,
            columns: Vec::new(),
            ready: VecDeque::new(),
            last_early_line: 0,
            may_have_header: false,
            turns: TurnCheck::default(),
            moves: MoveTally::default(),
        }
    }

    /// The next row that is not blank. A bad row is a row; an error is about the whole file.
    pub fn next_row(&mut self) -> Result<Option<Row>> {
        loop {
            let row = self.ready_row()?;
            if row.is_some() || !self.wait()? {
                return Ok(row);
            }
        }
    }

    /// The next row, if it has arrived.
    pub fn ready_row(&mut self) -> Result<Option<Row>> {
        let mut row = self.ready.pop_front();
        while let (None, Some(layout)) = (&row, &mut self.layout) {
            let Some(record) = self.records.peek(&mut layout.dialect) else { break };
            self.records.take(&record);
            let is_first = std::mem::take(&mut self.may_have_header);
            ensure!(!is_first || record.text.contains(char::is_numeric), NUMBERED);
            row = layout.read(&self.given, record, self.note);
            row.take_if(|row| row.written.is_err() && row.line <= self.last_early_line);
        }
        if let Some(row) = &row {
            self.count(row)?;
        }
        Ok(row)
    }

    /// Waits for more input, once every row that is ready has been taken. False at the end.
    pub fn wait(&mut self) -> Result<bool> {
        let Self { given, records, start, .. } = self;
        if records.is_ended {
            self.moves.hint(given.notation.count_from).into_iter().for_each(self.note);
            // A grader says so itself. One such move is only a verdict, but more are in another notation.
            let least = if given.flags.game_column.is_some() { 1 } else { 2 };
            let is_read = given.needs_moves || !self.moves.are_all_unreadable(least);
            ensure!(is_read, "no move could be read; a move is {}", ReplyReader::NOTATIONS);
            return Ok(false);
        }
        let patience = match given.flags.input_format {
            _ if !self.reports_early || self.layout.is_some() => Duration::MAX,
            Some(FileKind::Lines) => Duration::ZERO,
            _ => PATIENCE,
        };
        let mut chunk = self.input.receive(patience)?;
        if chunk.is_none() {
            let mut plain = Layout::new(Dialect::Lines, None);
            let rows = start
                .overdue(given, records)
                .into_iter()
                .filter_map(|it| plain.read(given, it, drop));
            self.ready
                .extend(rows.filter(|row| row.written.is_err() && row.line > self.last_early_line));
            match self.ready.back() {
                Some(last) => self.last_early_line = last.line,
                None => chunk = self.input.receive(Duration::MAX)?,
            }
        }
        let Some(chunk) = chunk else { return Ok(true) };
        records.push(&chunk);
        if self.layout.is_none() {
            match start.advance(given, records)? {
                Some(settled) => self.begin(settled),
                None if records.is_ended => start.end(given).map(|settled| self.begin(settled))?,
                None => {}
            }
        }
        Ok(true)
    }

    /// Reads the rows that were held, and says what was taken for what.
    fn begin(&mut self, Settled { mut layout, title, rows }: Settled) {
        let given = &self.given;
        let rows = rows.into_iter().filter_map(|record| layout.read(given, record, self.note));
        self.ready
            .extend(rows.filter(|row| row.written.is_ok() || row.line > self.last_early_line));
        let first = self.ready.back().filter(|row| row.written.is_ok());
        let is_plain = layout.dialect.is_plain();
        self.may_have_header = given.flags.has_header().is_none()
            && first.is_some_and(|row| is_plain && given.notation.may_be_header(&row.source));
        self.columns = match &layout.table {
            Some(table) => table.kept_names().map(|(_, name)| name).collect(),
            None => first.iter().flat_map(|row| &row.kept).map(|(name, _)| name.clone()).collect(),
        };
        let has_side =
            first.is_some_and(|row| row.written.as_ref().is_ok_and(|it| it.player.is_some()));
        let table = layout.table.as_ref().filter(|_| !is_plain || given.names_columns());
        let taken =
            table.and_then(|table| table.roles.describe(given, "column", &table.names, has_side));
        let title = match &title[..] {
            [] => None,
            [only] => Some(format!("line {} is skipped as a title", only.line)),
            [first, .., last] => {
                Some(format!("lines {} to {} are skipped as a title", first.line, last.line))
            }
        };
        taken.into_iter().chain(title).reduce(|taken, title| taken + "; " + &title).map(self.note);
        self.layout = Some(layout);
    }

    /// Counts a row's moves, and checks that the input leaves no doubt about who began.
    fn count(&mut self, row: &Row) -> Result<()> {
        let Ok(written) = &row.written else { return Ok(()) };
        for reply in written.moves.iter().filter(|_| !written.board.is_game_over()) {
            self.moves.add(reply);
            if reply.played.square().is_none() {
                break;
            }
        }
        if written.player.or(self.given.player).or(self.given.first).is_none() {
            self.turns.add(row.line, written.board);
        }
        let Some((level, ahead)) = self.turns.doubt() else { return Ok(()) };
        bail!(
            "O began the game on line {ahead}, so either side may be to move on line {level}; \
             give --first X or --first O, or a column with the side to move"
        )
    }
}
