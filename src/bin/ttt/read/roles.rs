//! Which columns hold what, and the reading of a row by them.

use anyhow::{Context, Result, anyhow, ensure};
use tic_tac_table::{Player, mnk::Board};

use super::{Move, Notation, Value};

/// What a row says.
#[derive(Clone)]
pub struct Written {
    pub board: Board,
    pub player: Option<Player>,
    /// What was played from there: nothing, one move, or a whole game.
    pub moves: Vec<Move>,
    /// The one move, as it was written.
    pub reply: Option<String>,
}

#[derive(Clone, Default)]
pub struct Roles {
    /// One column for the whole board, one for each square in order, or none before a game.
    pub board: Vec<usize>,
    pub player: Option<usize>,
    /// Stands in where `player` is blank. It may hold something else, such as the turn's number,
    /// so only X or O counts.
    pub loose_player: Option<usize>,
    pub played: Option<usize>,
    /// One column for all of a game's moves, or one for each.
    pub game: Vec<usize>,
}

/// A row's text in one column, which is blank past the row's end.
pub fn text(row: &[Value], column: usize) -> &str {
    row.get(column).map_or("", Value::text)
}

pub fn is_blank(row: &[Value], column: usize) -> bool {
    text(row, column).trim().is_empty()
}

impl Roles {
    pub fn read(&self, notation: &Notation, row: &[Value]) -> Result<Written> {
        let (board, beside) = read_board(notation, row, &self.board).map_err(|error| {
            // Beside letters, a zero is a mistyped O.
            let cells = || self.board.iter().map(|&column| text(row, column));
            let is_numeric = cells().any(|text| text.contains(char::is_numeric))
                && !cells().flat_map(|text| text.split(|c: char| !c.is_alphabetic())).any(is_marks);
            match is_numeric
                && notation.needs_codes(|coded| read_board(coded, row, &self.board).is_ok())
            {
                true => anyhow!("{error}; for numeric cells, give --cells=EMPTY,X,O"),
                false => error,
            }
        })?;
        let named = match self.player.map(|column| text(row, column)) {
            Some(name) if !name.trim().is_empty() => Some(
                notation
                    .player(name)
                    .with_context(|| format!("the player is {name:?}, not X or O"))?,
            ),
            _ => self
                .loose_player
                .and_then(|column| notation.without_codes().player(text(row, column))),
        };
        let mut moves =
            Vec::from_iter(self.played.map(|column| notation.read_move(text(row, column))));
        if !self.game.is_empty() {
            let cells: Vec<&str> = self.game.iter().map(|&column| text(row, column)).collect();
            moves = notation.read_game(&cells);
            ensure!(!moves.is_empty(), "the game has no moves");
        }
        let reply = self.played.map(|column| text(row, column).into());
        Ok(Written { board, player: named.or(beside), moves, reply })
    }

    pub fn columns(&self) -> impl Iterator<Item = usize> {
        self.board.iter().chain(&self.played).chain(&self.game).copied().chain(self.players())
    }

    pub fn players(&self) -> impl Iterator<Item = usize> {
        self.player.into_iter().chain(self.loose_player)
    }
}

/// The board in these columns, and the side to move if it is written in the same one.
pub fn read_board(
    notation: &Notation,
    row: &[Value],
    columns: &[usize],
) -> Result<(Board, Option<Player>)> {
    let found = row.len();
    ensure!(
        columns.iter().all(|&column| column < found),
        "the row ends after {found} columns, before its board does"
    );
    match columns {
        [] => Ok((Board::empty(notation.rules), None)),
        &[column] => notation.read(text(row, column)),
        _ => {
            let cells: Vec<&str> = columns.iter().map(|&column| text(row, column)).collect();
            Ok((notation.read_cells(&cells)?, None))
        }
    }
}

fn is_marks(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|letter| "XOxo".contains(letter))
}
