//! Which columns hold what, and the reading of a row by them.

use anyhow::{Result, anyhow, bail, ensure};
use tic_tac_table::{Player, grade::Reply, mnk::Board};

use super::{
    Game, Notation, Settings, Value,
    wording::{call, list, quote},
};

/// What a row says.
#[derive(Clone)]
pub struct Written {
    pub board: Board,
    pub player: Option<Player>,
    /// What was played from there: nothing, one move, or a whole game.
    pub moves: Vec<Reply>,
}

impl Written {
    pub fn position(board: Board, player: Option<Player>) -> Self {
        Self { board, player, moves: Vec::new() }
    }
}

#[derive(Clone, Default)]
pub struct Roles {
    /// One column for the whole board, one for each square in order, or none before a game.
    pub board: Vec<usize>,
    pub player: Option<usize>,
    /// Stands in where `player` is blank. It may hold something else, such as the turn's number,
    /// so a code that could be such a number does not count.
    pub loose_player: Option<usize>,
    pub played: Option<usize>,
    /// One column for all of a game's moves, or one for each.
    pub game: Vec<usize>,
    /// The columns that the output does not repeat, since it has them in its own form.
    pub replaced: Vec<usize>,
}

impl Roles {
    /// Those of a line such as `XO..X.... O 8`.
    pub fn of_answers() -> Self {
        let (board, replaced) = (vec![0], vec![0, 1]);
        Self { board, player: Some(1), played: Some(2), replaced, ..Self::default() }
    }

    pub fn read(&self, notation: &Notation, row: &[Value]) -> Result<Written> {
        let mut written = read_board(notation, row, &self.board).map_err(|error| {
            // Beside letters, a zero is a mistyped O.
            let cells = texts(row, &self.board).join(" ");
            let is_marks =
                |word: &str| !word.is_empty() && word.chars().all(|c| "XOxo".contains(c));
            let is_numeric = cells.contains(char::is_numeric)
                && !cells.split(|c: char| !c.is_alphabetic()).any(is_marks);
            match notation.cure(is_numeric, |other| read_board(other, row, &self.board).is_ok()) {
                Some(cure) => anyhow!("{error}; {cure}"),
                None if cells.trim().contains('\n') => anyhow!(
                    "{error}; a drawing must have no labels on its rows or columns, and no words around it"
                ),
                None => error,
            }
        })?;
        let named = match self.player.map(|column| text(row, column).trim()) {
            None | Some("") => self.loose_player.and_then(|column| {
                let value = text(row, column);
                let may_be_count = value.trim().parse::<f64>().is_ok_and(|number| number >= 0.0);
                notation.player(value).filter(|_| !may_be_count)
            }),
            Some(name) => match notation.player(name) {
                // Logs write all sorts of things for the side to move after the last move.
                None if !written.board.is_game_over() => {
                    bail!("the player is {}, not X or O", quote(name))
                }
                player => player,
            },
        };
        written.player = named.or(written.player);
        written.moves.extend(self.played.map(|column| notation.replies().read(text(row, column))));
        if !self.game.is_empty() {
            let Game { moves, first } = Game::read(notation, &texts(row, &self.game))?;
            ensure!(!moves.is_empty(), "the game has no moves");
            if let Some((first, named)) = first.zip(written.player).filter(|(a, b)| a != b) {
                bail!("the moves say that {first} begins, but the row's side to move is {named}");
            }
            (written.moves, written.player) = (moves, written.player.or(first));
        }
        Ok(written)
    }

    /// The columns, of so many, that have no role.
    pub fn free(&self, count: usize) -> impl Iterator<Item = usize> + Clone {
        let singles = [self.player, self.loose_player, self.played];
        (0..count).filter(move |column| {
            !singles.contains(&Some(*column))
                && !self.board.contains(column)
                && !self.game.contains(column)
        })
    }

    /// What was taken for what, unless the flags said it all. `has_side` is whether a row gave one.
    pub fn describe(
        &self,
        given: &Settings,
        noun: &str,
        names: &[String],
        has_side: bool,
    ) -> Option<String> {
        let flags = &given.flags;
        let has_flags = flags.main_column().is_some() && flags.player_column.is_some();
        if has_flags && (flags.has_moves() || self.played.is_none()) {
            return None;
        }
        let from = |columns: &[usize]| (!columns.is_empty()).then(|| call(noun, names, columns));
        let default = if given.player.is_some() { "--player" } else { "the counts of marks" };
        let side = match (from(self.player.as_slice()), from(self.loose_player.as_slice())) {
            (Some(sure), Some(loose)) => {
                Some(format!("{sure} or, where that is blank, from {loose}"))
            }
            (None, None) => (!has_side && self.game.is_empty()).then(|| default.into()),
            (None, Some(loose)) if !has_side => Some(format!("{default} unless {loose} is X or O")),
            (sure, loose) => sure.or(loose),
        };
        let parts = [
            ("board", from(&self.board)),
            ("game", from(&self.game)),
            ("side to move", side),
            ("move", from(self.played.as_slice())),
        ];
        let parts = parts.map(|(role, source)| Some(format!("the {role} from {}", source?)));
        let taken = Vec::from_iter(parts.into_iter().flatten()).join(", ");
        let unused = list(self.free(names.len()).map(|column| call(noun, names, &[column])));
        let joint = if unused.is_empty() { "" } else { "; not used: " };
        Some(format!("reading {taken}{joint}{unused}"))
    }
}

/// A row's text in one column, which is blank past the row's end.
pub fn text(row: &[Value], column: usize) -> &str {
    row.get(column).map_or("", Value::text)
}

pub fn texts<'a>(row: &'a [Value], columns: &[usize]) -> Vec<&'a str> {
    columns.iter().map(|&column| text(row, column)).collect()
}

pub fn is_blank(row: &[Value], column: usize) -> bool {
    text(row, column).trim().is_empty()
}

/// How many columns a row has without the empty ones that spreadsheets pad it with.
pub fn width(row: &[Value]) -> usize {
    (0..row.len()).rfind(|&column| !is_blank(row, column)).map_or(0, |last| last + 1)
}

/// The board in these columns, and the side to move if it is written in the same one.
pub fn read_board(notation: &Notation, row: &[Value], columns: &[usize]) -> Result<Written> {
    let found = row.len();
    ensure!(
        columns.iter().all(|&column| column < found),
        "the row ends after {found} columns, before its board does"
    );
    match columns {
        [] => Ok(Written::position(Board::empty(notation.rules), None)),
        &[column] => notation.read(text(row, column)),
        _ => Ok(Written::position(notation.read_cells(&texts(row, columns))?, None)),
    }
}
