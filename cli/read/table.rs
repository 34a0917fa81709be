//! What a header and the first row of data settle, and the reading of every row by that.

use anyhow::{Result, anyhow, bail, ensure};

use super::{
    Field, Game, MOST_COLUMNS, Settings, Value, Written,
    columns::Columns,
    dialect::Dialect,
    names,
    roles::{Roles, is_blank, text, width},
    wording::{Refusal, call, list},
};

pub struct Table {
    /// One for each column, and all empty without a header.
    pub names: Vec<String>,
    pub roles: Roles,
    /// The user's other columns. One without a name is called by its number.
    pub kept_columns: Vec<(usize, String)>,
    /// Without a header, the columns from here on may be only padding, and are left out where empty.
    padding: Option<usize>,
    /// Columns that have no role by the first row, and no name to show that they need none.
    may_hold_sides: Vec<usize>,
    may_hold_boards: Vec<usize>,
    /// Whether the first board with an empty square wrote that with a mark.
    marks_blanks: Option<bool>,
    /// In ARFF a `?` is a value that is missing, and so no blank.
    has_missing_values: bool,
}

impl Table {
    /// It fails unless each role has a column. The row itself may be a bad one.
    pub fn new(
        settings: &Settings,
        dialect: &Dialect,
        header: Option<Vec<String>>,
        row: &[Field],
    ) -> Result<Self> {
        let (flags, notation) = (&settings.flags, &settings.notation);
        let padding = header.is_none().then(|| width(row));
        let mut names = header.unwrap_or_else(|| vec![String::new(); row.len()]);
        let mut roles = match dialect {
            Dialect::Answers => Roles::of_answers(),
            _ => Columns::new(settings, &names, row).choose()?,
        };
        let limit = format!("the table is over the limit of {MOST_COLUMNS} columns");
        ensure!(names.len() <= MOST_COLUMNS, Refusal(limit));

        let has_spaces = matches!(dialect, Dialect::Spaces);
        let is_side_open = |roles: &Roles| flags.player_column.is_none() && roles.player.is_none();
        let is_board_and_side = roles.board == [0]
            && roles.free(2).eq([1])
            && notation.lettered_player(text(row, 1)).is_some();
        if is_side_open(&roles) && has_spaces && padding.is_some() && is_board_and_side {
            roles.player = Some(1);
        }
        // Games differ in length, and the first may be a short one.
        let last_used = roles.game.iter().chain(&roles.board).max();
        names.resize(names.len().max(last_used.map_or(0, |last| last + 1)), String::new());

        // Words between spaces may be a title's, and no names.
        let simple_names = names::simplify_all(&names);
        let may_hold_side = |&column: &usize| {
            let is_turn = names::is_one_of(&simple_names[column], names::LOOSE_PLAYER);
            is_side_open(&roles) && (padding.is_some() || has_spaces || is_turn)
        };
        let is_board_open = padding.is_some() && flags.main_column().is_none();
        let may_hold_board = |&column: &usize| is_board_open && is_blank(row, column);
        let kept = (0..names.len()).filter(|column| !roles.replaced.contains(column));
        let name = |column: usize| match names[column].as_str() {
            "" => format!("column_{}", column + 1),
            name => name.into(),
        };
        Ok(Self {
            kept_columns: kept.map(|column| (column, name(column))).collect(),
            padding,
            may_hold_sides: roles.free(names.len()).filter(may_hold_side).collect(),
            may_hold_boards: roles.free(names.len()).filter(may_hold_board).collect(),
            marks_blanks: None,
            has_missing_values: matches!(dialect, Dialect::Arff)
                && notation.cell("?") == Some("?".into()),
            names,
            roles,
        })
    }

    /// The table in which this is a first row with no header. Only doubt about that is a [`Refusal`].
    pub fn of_first_row(settings: &Settings, dialect: &Dialect, row: &[Field]) -> Result<Self> {
        let lacks_move = matches!(dialect, Dialect::Answers) && is_blank(row, 2);
        ensure!(!lacks_move, "the row has no move; give --move-column");
        let table = Self::new(settings, dialect, None, row)?;
        let written = table.roles.read(&settings.notation, row).map_err(|it| anyhow!("{it}"))?;
        if !table.roles.game.is_empty() {
            Game::check_opening(&written.moves)?;
        }
        Ok(table)
    }

    /// Whether a row holds only spaces and separators, and is not the empty board.
    pub fn is_blank_row(&mut self, settings: &Settings, row: &[Field]) -> bool {
        if !row.iter().all(|field| is_filler(field)) {
            return false;
        }
        let squares = settings.notation.rules.squares();
        let may_be_board = match self.roles.board[..] {
            [whole] => self.marks_blanks != Some(true) || text(row, whole) == " ".repeat(squares),
            _ => self.names.len() == squares,
        };
        !may_be_board || self.read(settings, row).is_err()
    }

    /// Whether a row is a board and no more, and no row can change how later ones are read.
    pub fn wants_only_boards(&self) -> bool {
        let Roles { board, player, played, game, .. } = &self.roles;
        let has_others = player.is_some() || played.is_some() || !game.is_empty();
        board[..] == [0] && !has_others && self.marks_blanks.is_some()
    }

    pub fn read(&mut self, settings: &Settings, row: &[Field]) -> Result<Written> {
        let (notation, cells) = (&settings.notation, &self.roles.board);
        if width(row) > self.names.len() {
            let cause = format!("the row has {} columns, not {}", row.len(), self.names.len());
            ensure!(
                self.padding.is_some(),
                "{cause}; quote any text with a separator in it, or give --no-header"
            );
            bail!(cause);
        }
        let is_empty = cells.len() > 1 && cells.iter().all(|&column| is_blank(row, column));
        ensure!(
            !is_empty || self.marks_blanks != Some(true),
            "the board's cells are empty, where the first row wrote its blanks with a mark"
        );
        let missing = cells.iter().find(|&&at| self.has_missing_values && text(row, at) == "?");
        if let Some(&column) = missing {
            bail!("the value of {} is missing", call("column", &self.names, &[column]));
        }
        let written = self.roles.read(notation, row)?;
        let is_side = |&&column: &&usize| notation.lettered_player(text(row, column)).is_some();
        if let Some(&column) = self.may_hold_sides.iter().find(is_side) {
            bail!(Refusal(format!(
                "{} may be the side to move or something else, such as the winner; give --player-column, \
                 with a column or with none",
                call("column", &self.names, &[column])
            )));
        }
        if let Some(column) =
            self.may_hold_boards.iter().find(|&&at| notation.is_board(text(row, at)))
        {
            bail!("column {} holds a board too; give --board-column", column + 1);
        }
        self.marks_blanks = self.marks_blanks.or_else(|| self.find_marked_blanks(&written, row));
        Ok(written)
    }

    /// `None` if this board has no empty square to tell by.
    fn find_marked_blanks(&self, written: &Written, row: &[Field]) -> Option<bool> {
        let square = written.board.available_moves().next()?;
        Some(match self.roles.board[..] {
            [] => false,
            [whole] => {
                let (board, is_mark) = (text(row, whole), |c| !"XOxo,;|/\"\t ".contains(c));
                board.contains([',', ';', '\t']) && board.contains(is_mark)
            }
            ref cells => !is_blank(row, cells[square]),
        })
    }

    pub fn kept(&self, row: &[Field]) -> Vec<(String, Value)> {
        let is_padding =
            |at| self.padding.is_some_and(|start| at >= start) && text(row, at).is_empty();
        let columns = self.kept_columns.iter().filter(|(column, _)| !is_padding(*column));
        columns.map(|(at, name)| (name.clone(), Value::Text(text(row, *at).into()))).collect()
    }

    /// What was taken for what, unless the flags said it all. `has_side` is whether a row gave one.
    pub fn describe(&self, settings: &Settings, noun: &str, has_side: bool) -> Option<String> {
        let (Self { roles, names, .. }, flags) = (self, &settings.flags);
        let has_flags = flags.main_column().is_some() && flags.player_column.is_some();
        if has_flags && (flags.has_moves() || roles.played.is_none()) {
            return None;
        }
        let from = |columns: &[usize]| (!columns.is_empty()).then(|| call(noun, names, columns));
        let default = if settings.player.is_some() { "--player" } else { "the counts of marks" };
        let default = (!has_side && roles.game.is_empty()).then(|| default.into());
        let parts = [
            ("board", from(&roles.board)),
            ("game", from(&roles.game)),
            ("side to move", from(roles.player.as_slice()).or(default)),
            ("move", from(roles.played.as_slice())),
        ];
        let parts = parts.map(|(role, source)| Some(format!("the {role} from {}", source?)));
        let taken = Vec::from_iter(parts.into_iter().flatten()).join(", ");
        let unused = list(roles.free(names.len()).map(|column| call(noun, names, &[column])));
        let joint = if unused.is_empty() { "" } else { "; not used: " };
        Some(format!("reading {taken}{joint}{unused}"))
    }
}

/// Whether text has only the spaces and separators of a spreadsheet's blank row.
pub fn is_filler(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}'))
}
