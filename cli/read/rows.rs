//! A file of boards or games, a row at a time.

use std::{collections::VecDeque, io::Read};

use anyhow::{Result, anyhow, bail, ensure};
use tic_tac_table::grade::{ReplyReader, TurnCheck};

use super::{
    MoveTally, Row, Settings,
    flags::FileKind,
    layout::Layout,
    records::{Record, Records},
    start::Start,
    text::Text,
    wording::Refusal,
};

pub struct Rows<'a> {
    records: Records<'a>,
    settings: Settings,
    layout: Layout,
    /// Told what was taken for what.
    note: fn(String),
    /// The names of the columns that are kept.
    pub columns: Vec<String>,
    /// The rows that were held, and the first that settled the layout.
    ready: VecDeque<Row>,
    turns: TurnCheck,
    moves: MoveTally,
}

impl<'a> Rows<'a> {
    /// Reads as far as the first row of data. An error refuses the whole file.
    pub fn open(source: &'a mut dyn Read, settings: Settings, note: fn(String)) -> Result<Self> {
        let mut records = Records::new(Text::new(source, settings.flags.encoding));
        let mut start = Start::new(&settings);
        let layout = start.settle(&mut records)?;
        let Start { title, held, .. } = start;
        let (columns, ready, turns, moves) = Default::default();
        let mut rows = Self { records, settings, layout, note, columns, ready, turns, moves };

        // The first row is read first, since it tells the empty board from a blank row.
        let first = rows.read_row()?;
        if let Some(Row { line, source, written: Err(error), .. }) = &first {
            // A bot that names its format gets an answer to every line.
            if error.is::<Refusal>() && rows.settings.flags.input_format != Some(FileKind::Lines) {
                return Err(rows.layout.with_columns(anyhow!("line {line}: {error}"), source));
            }
        }
        rows.describe(first.as_ref(), &title);
        let held = held.into_iter().filter_map(|record| rows.layout.read(&rows.settings, record));
        rows.ready = held.chain(first).collect();
        Ok(rows)
    }

    /// The next row that is not blank. A bad row is a row; an error is about the whole file.
    pub fn next_row(&mut self) -> Result<Option<Row>> {
        let row = match self.ready.pop_front() {
            None => self.read_row()?,
            ready => ready,
        };
        match &row {
            Some(row) => self.count(row)?,
            None => self.check_moves()?,
        }
        Ok(row)
    }

    fn read_row(&mut self) -> Result<Option<Row>> {
        while let Some(record) = self.records.peek(&mut self.layout.dialect)? {
            self.records.take(&record);
            if let Some(row) = self.layout.read(&self.settings, record) {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }

    /// Names the kept columns, and says what was taken for what.
    fn describe(&mut self, first: Option<&Row>, title: &[Record]) {
        let Self { settings, layout, .. } = self;
        let written = first.and_then(|row| row.written.as_ref().ok());
        let has_side = written.is_some_and(|written| written.player.is_some());
        let object_table = layout.object_tables.first();
        let table = object_table.or(layout.table.as_ref());
        let kept = table.iter().flat_map(|table| &table.kept_columns);
        self.columns = kept.map(|(_, name)| name.clone()).collect();
        let has_columns =
            !layout.dialect.is_plain() || (settings.names_columns() && first.is_some());
        let taken = match object_table {
            Some(table) => table.describe(settings, "field", has_side),
            None => table
                .filter(|_| has_columns)
                .and_then(|it| it.describe(settings, "column", has_side)),
        };
        let title = match title {
            [] => None,
            [only] => Some(format!("line {} is skipped as a title", only.line)),
            [first, .., last] => {
                Some(format!("lines {} to {} are skipped as a title", first.line, last.line))
            }
        };
        taken.into_iter().chain(title).reduce(|taken, title| taken + "; " + &title).map(self.note);
    }

    /// Counts a row's moves, and checks that the input leaves no doubt about who began.
    fn count(&mut self, row: &Row) -> Result<()> {
        let Ok(written) = &row.written else { return Ok(()) };
        self.moves.add(written.board, &written.moves);
        if written.player.or(self.settings.player).or(self.settings.first).is_none() {
            self.turns.add(row.line, written.board);
        }
        let Some((level, begun_by_o)) = self.turns.doubt() else { return Ok(()) };
        bail!(
            "O began the game on line {begun_by_o}, so either side may be to move on line {level}; \
             give --first X or --first O, or a column with the side to move"
        )
    }

    fn check_moves(&self) -> Result<()> {
        let Self { settings, moves, note, .. } = self;
        moves.check(&settings.notation.replies, *note)?;
        // A grader says so itself.
        let is_read = settings.needs_moves || moves.moves == 0 || moves.unreadable < moves.moves;
        ensure!(is_read, "no move could be read; a move is {}", ReplyReader::NOTATIONS);
        Ok(())
    }
}
