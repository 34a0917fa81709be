//! What a header and the first row of data settle, and the reading of every row by that.

use anyhow::{Result, bail};

use super::{
    Refusal, Settings, Value, Written,
    columns::Columns,
    dialect::Dialect,
    roles::{Roles, is_blank, text, width},
    wording::call,
};

pub struct Table {
    /// One for each column, and empty without a header.
    pub names: Vec<String>,
    pub roles: Roles,
    /// The columns from here on may be only padding, and are left out where they are empty.
    padding: usize,
    /// Whether a row of nothing but separators is the empty board, and no blank row.
    has_bare_blanks: bool,
    /// Whether no name tells what an X or an O beside the board means.
    has_nameless_columns: bool,
}

impl Table {
    /// It fails unless the row can be read, and with a [`Refusal`] if that can be done in two ways.
    pub fn new(
        given: &Settings,
        dialect: &Dialect,
        header: Option<&[String]>,
        row: &[Value],
    ) -> Result<Self> {
        let mut names = header.map_or_else(|| vec![String::new(); row.len()], Vec::from);
        let mut roles = match dialect {
            Dialect::Answers if is_blank(row, 2) => {
                bail!("the row has no move; give --move-column")
            }
            Dialect::Answers => Roles::of_answers(),
            _ => Columns::new(given, &names, row).choose()?,
        };
        let has_spaces = matches!(dialect, Dialect::Spaces);
        let is_side_open =
            given.flags.player_column.is_none() && roles.loose_player.or(roles.player).is_none();
        if is_side_open
            && has_spaces
            && header.is_none()
            && roles.board == [0]
            && roles.free(2).eq([1])
        {
            roles.loose_player = Some(1);
        }
        // Games differ in length, and the first may be a short one.
        let used = roles.game.iter().chain(&roles.board);
        names.resize(used.fold(names.len(), |width, last| width.max(last + 1)), String::new());
        let mut table = Self {
            padding: if header.is_some() { usize::MAX } else { width(row) },
            // Words between spaces may be a title's, and no names.
            has_nameless_columns: is_side_open && (header.is_none() || has_spaces),
            has_bare_blanks: true,
            names,
            roles,
        };
        let board = table.read(given, row)?.board;
        let (cells, is_mark) = (&table.roles.board, |c: char| !"XOxo,;|/\"\t ".contains(c));
        table.has_bare_blanks = match cells[..] {
            [whole] => {
                !text(row, whole).contains([',', ';', '\t']) || !text(row, whole).contains(is_mark)
            }
            _ => {
                board.available_moves().all(|at| cells.get(at).is_some_and(|&at| is_blank(row, at)))
            }
        };
        Ok(table)
    }

    /// For a header with no row under it.
    pub fn unread(given: &Settings, names: &[String]) -> Result<Self> {
        let roles = Columns::new(given, names, &[]).choose()?;
        let (names, padding) = (names.into(), usize::MAX);
        Ok(Self { names, roles, padding, has_bare_blanks: true, has_nameless_columns: false })
    }

    pub fn read(&self, given: &Settings, row: &[Value]) -> Result<Written> {
        let (found, expected) = (row.len(), self.names.len());
        if width(row) > expected {
            let cure = if self.padding == usize::MAX {
                "; if no line is a header, give --no-header"
            } else {
                ""
            };
            bail!("the row has {found} columns, not {expected}{cure}");
        }
        let written = self.roles.read(&given.notation, row)?;
        let is_side =
            |&column: &usize| given.notation.without_codes().player(text(row, column)).is_some();
        if let Some(Some(column)) =
            self.has_nameless_columns.then(|| self.roles.free(found).find(is_side))
        {
            let (name, number) = (call("column", &self.names, &[column]), column + 1);
            bail!(Refusal(format!(
                "{name} may be the side to move or something else, such as the winner; \
                 give --player-column {number} or --player-column none"
            )));
        }
        Ok(written)
    }

    /// Whether a row that holds only spaces and separators is the empty board.
    pub fn takes_as_board(&self, given: &Settings, row: &[Value]) -> bool {
        let squares = given.notation.rules.squares();
        let fits = match self.roles.board[..] {
            [whole] => text(row, whole) == " ".repeat(squares) || self.has_bare_blanks,
            _ => self.has_bare_blanks && self.names.len() == squares,
        };
        fits && self.read(given, row).is_ok()
    }

    /// The user's other columns. One without a name is called by its number.
    pub fn kept_names(&self) -> impl Iterator<Item = (usize, String)> {
        let name = |(column, name): (usize, &String)| match name.trim() {
            "" => (column, format!("column_{}", column + 1)),
            name => (column, name.into()),
        };
        self.names.iter().enumerate().filter(|(at, _)| !self.roles.replaced.contains(at)).map(name)
    }

    pub fn kept(&self, mut row: Vec<Value>) -> Vec<(String, Value)> {
        row.resize(row.len().max(self.names.len()), Value::default());
        let is_padding = |column, value: &Value| column >= self.padding && value.text().is_empty();
        let fields = self.kept_names().map(|(at, name)| (at, name, std::mem::take(&mut row[at])));
        fields
            .filter(|(at, _, value)| !is_padding(*at, value))
            .map(|(_, name, value)| (name, value))
            .collect()
    }
}
