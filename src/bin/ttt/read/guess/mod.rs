//! A file's layout, as a pure function of its first bytes. The first rows vote on the dialect, its
//! columns get their roles, and the head is then read to see whether that works.

mod header;
mod table;

use super::{
    Game, Given, Notation, Row, Written,
    games::is_bare_square,
    layout::{Layout, is_filler},
    quote,
    records::{Framing, RawRecord, Records},
};
pub use header::is_word;
use table::Table;

pub const HEAD_ROWS: usize = 256;
pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// The bytes that a guess is made from.
#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub bytes: &'a [u8],
    /// Whether they are the whole file.
    pub is_ended: bool,
    /// Whether a bot may be waiting for the answer to its first line.
    pub is_live: bool,
    /// JSON's, or else a record to a line.
    pub framing: Framing,
}

impl Start<'_> {
    fn records(self, framing: Framing) -> impl Iterator<Item = RawRecord> {
        Records::new(self.bytes, self.is_ended, framing)
            .filter(move |record| self.is_live || !record.is_fence())
    }
}

pub struct Guess<'a> {
    given: &'a Given,
    start: Start<'a>,
    lines: Vec<String>,
    table: Table<'a>,
    pub layout: Layout,
    /// The head as that layout reads it.
    pub rows: Vec<Row>,
}

impl<'a> Guess<'a> {
    pub fn new(given: &'a Given, start: Start<'a>) -> Self {
        let lines = start.records(start.framing).take(HEAD_ROWS).map(|line| line.text);
        let lines = Vec::from_iter(lines);
        let table = Table::best(given, start, &lines);
        let mut layout = table.layout();
        let rows = start.records(layout.framing).filter_map(|row| layout.read(given, row, drop));
        let rows = rows.take(HEAD_ROWS).collect();
        // The rows will be read again, and only how they write their blanks is to be remembered.
        layout.objects = Default::default();
        Self { given, start, lines, table, layout, rows }
    }

    /// Whether a stream need wait for no more rows.
    pub fn is_settled(&self) -> bool {
        let roles = self.layout.roles.as_ref().ok();
        // Beside finished boards, a nameless X or O may be the winner.
        let has_nameless_side =
            !self.is_headed() && roles.is_some_and(|it| it.loose_player.is_some());
        let may_be_winner = has_nameless_side && self.written().all(|row| row.board.is_game_over());
        let is_firm = roles.is_none_or(|roles| roles.is_firm) && !may_be_winner;
        self.table.is_json || self.has_seen_enough() || (is_firm && self.reads_a_row())
    }

    /// Why the file is not to be read, and the flags that would settle it.
    pub fn refusal(&self) -> Option<String> {
        let errors =
            self.rows.iter().filter_map(|row| Some((row.line, row.written.as_ref().err()?)));
        // A bot is owed a line for each of its own, so a pipe must clearly hold a table.
        let is_table = match self.is_headed() {
            true => errors.clone().count() > 1 || self.layout.roles.is_err(),
            false => self.has_columns(),
        };
        if ["PK\x03\x04", "ÐÏ\x11à"].iter().any(|magic| self.first_line().starts_with(magic)) {
            return Some("this is a workbook or an archive; save its sheet as CSV".into());
        } else if let (Some(title), true) =
            (self.table.title(), self.start.is_ended && self.rows.is_empty())
        {
            return Some(format!("no line of the input is a row; {title}"));
        } else if self.start.is_live && !(is_table && self.has_seen_enough()) {
            return None;
        } else if let (Err(flaw), false) = (&self.layout.roles, self.layout.is_plain()) {
            return Some(flaw.clone());
        }
        let is_hopeless = !self.reads_a_row() && !self.given.flags.settle_all();
        let (line, error) = errors.clone().next().filter(|_| is_hopeless)?;
        let seen = format!("no row can be read; line {line}: {error:#}");
        Some(if seen.contains(" --") { seen } else { self.advise(seen) })
    }

    /// The one line that tells the user what was guessed.
    pub fn note(&self) -> Option<String> {
        let Self { given, layout, .. } = self;
        if layout.is_plain() && !given.names_columns() {
            let is_open = given.flags.has_header().is_none() && self.rows.first()?.written.is_ok();
            let note = "the first line is read as a board; if it names columns, give --header";
            return (is_open && given.notation.may_be_header(self.first_line()))
                .then(|| note.into());
        }
        let has_side = self.written().any(|row| row.player.is_some());
        let taken = layout.roles.as_ref().ok()?.describe(given, "column", &layout.names, has_side);
        taken.into_iter().chain(self.table.title()).reduce(|taken, title| taken + "; " + &title)
    }

    fn has_seen_enough(&self) -> bool {
        // The comments and attributes of an ARFF file may fill a head.
        let is_full = self.lines.len() == HEAD_ROWS && !self.first_line().starts_with(['%', '@']);
        let is_given = self.given.flags.settle_all() && !self.table.lacks_header();
        self.start.is_ended || is_full || (is_given && !self.rows.is_empty())
    }

    /// Whether a row is read that could not as well be a header or a blank row.
    fn reads_a_row(&self) -> bool {
        let (Given { flags, notation, .. }, is_plain) = (self.given, self.layout.is_plain());
        self.rows.iter().any(|Row { source, written, .. }| {
            let is_unclear = is_filler(source) || (is_plain && notation.may_be_header(source));
            // From a bot these are the empty board, but pandas's header counts from 0.
            let is_from_bot = is_plain && self.start.is_live && !source.contains(['0', '|']);
            match written.as_ref().map(|row| row.moves.first().zip(flags.game_column.as_ref())) {
                Ok(Some((first, _))) => is_bare_square(notation, first),
                Ok(None) => !is_unclear || is_from_bot || flags.has_header().is_some(),
                Err(_) => false,
            }
        })
    }

    /// Adds the flag that would help to what was seen.
    fn advise(&self, mut seen: String) -> String {
        let Self { given, start, lines, .. } = self;
        let last = lines.iter().rfind(|line| !is_filler(line)).map_or("", String::as_str);
        if self.layout.is_plain() && self.has_columns() && given.flags.main_column().is_none() {
            seen = format!("no column holds a board, in rows such as {}", quote(last));
        }
        let has_rows = |notation: &Notation| {
            let other = Given { notation: notation.clone(), ..(*given).clone() };
            Table::best(&other, *start, lines).votes() > self.table.votes()
        };
        let mut lists = last.split([',', ';', '\t']).chain(last.split('"'));
        let has_games = lists.any(|list| Game::count_squares(&given.notation, &[list]) > 2);
        let advice = match has_games && !given.flags.has_moves() {
            true => "if these are the moves of games, give --game-column",
            false => "say what the file holds with --board-column, --player-column or --size",
        };
        let cure = given.notation.cure(last.contains(char::is_numeric), has_rows);
        format!("{seen}; {}", cure.as_deref().unwrap_or(advice))
    }

    /// Whether there are several lines, and they all have columns.
    fn has_columns(&self) -> bool {
        let lines = || self.lines.iter().filter(|line| !is_filler(line));
        let has = |sign| lines().all(|line| line.contains(sign) && !line.starts_with(['[', '{']));
        self.lines.len() > 1 && SEPARATORS.into_iter().any(has)
    }

    fn is_headed(&self) -> bool {
        !self.layout.heading.is_empty()
    }

    fn first_line(&self) -> &str {
        self.lines.first().map_or("", String::as_str)
    }

    fn written(&self) -> impl Iterator<Item = &Written> {
        self.rows.iter().filter_map(|row| row.written.as_ref().ok())
    }
}
