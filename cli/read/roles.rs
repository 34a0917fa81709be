//! Which columns hold what, and the reading of a row by them.

use anyhow::{Result, bail, ensure};
use tic_tac_table::{Player, grade::Reply, mnk::Board};

use super::{Field, Game, Notation, advice::advise, wording::quote};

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

    pub fn read(&self, notation: &Notation, row: &[Field]) -> Result<Written> {
        let read = |notation: &Notation| read_board(notation, row, &self.board);
        let mut written = read(notation)
            .map_err(|error| advise(error, notation, &texts(row, &self.board).join(" "), read))?;
        let side = self.player.map_or("", |column| text(row, column).trim());
        if !side.is_empty() {
            let player = notation.player(side);
            // Logs write all sorts of things for the side to move after the last move.
            ensure!(
                player.is_some() || written.board.is_game_over(),
                "the player is {}, not X or O; if no column holds it, give --player-column none",
                quote(side)
            );
            written.player = player.or(written.player);
        }
        if let Some(column) = self.played {
            written.moves.push(notation.replies.read_field(notation.rules, text(row, column))?);
        }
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
        let singles = [self.player, self.played];
        (0..count).filter(move |column| {
            !singles.contains(&Some(*column))
                && !self.board.contains(column)
                && !self.game.contains(column)
        })
    }
}

/// A row's text in one column, which is blank past the row's end.
pub fn text<'a>(row: &'a [Field], column: usize) -> &'a str {
    row.get(column).map_or("", |field| field)
}

pub fn texts<'a>(row: &'a [Field], columns: &[usize]) -> Vec<&'a str> {
    columns.iter().map(|&column| text(row, column)).collect()
}

pub fn is_blank(row: &[Field], column: usize) -> bool {
    text(row, column).trim().is_empty()
}

/// How many columns a row has without the empty ones that spreadsheets pad it with.
pub fn width(row: &[Field]) -> usize {
    (0..row.len()).rfind(|&column| !is_blank(row, column)).map_or(0, |last| last + 1)
}

/// The board in these columns, and the side to move if it is written in the same one.
fn read_board(notation: &Notation, row: &[Field], columns: &[usize]) -> Result<Written> {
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
