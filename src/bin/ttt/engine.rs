//! One face for the built-in table and solved ones, so that no command is written twice.

use anyhow::Result;
use tic_tac_table::{
    Evaluation, Level, Player, Square, best_move, evaluate, evaluate_moves,
    mnk::{Board, Rules, TableBuf},
};

use crate::{position::Position, write::Progress};

/// Ordinary tic-tac-toe.
pub const STANDARD: Rules = match Rules::new(3, 3, 3) {
    Ok(rules) => rules,
    Err(_) => unreachable!(),
};

/// Rules, and their table if the user has one. Nothing is solved until it is needed.
pub struct Game {
    pub rules: Rules,
    pub saved: Option<TableBuf>,
}

impl Game {
    pub fn into_table(self) -> TableBuf {
        self.saved.unwrap_or_else(|| {
            let mut progress = Progress::new("solving");
            TableBuf::solve_with_progress(self.rules, |done, total| progress.set(done, Some(total)))
        })
    }

    pub fn into_engine(self) -> Engine {
        if self.rules == STANDARD { Engine::BuiltIn } else { Engine::Solved(self.into_table()) }
    }
}

pub enum Engine {
    BuiltIn,
    Solved(TableBuf),
}

pub struct Analysis {
    pub evaluation: Evaluation,
    pub best_move: Option<usize>,
    pub moves: Vec<(usize, Evaluation)>,
}

impl Analysis {
    pub fn best_moves(&self) -> impl Iterator<Item = usize> {
        self.moves.iter().filter(|(_, value)| *value == self.evaluation).map(|&(square, _)| square)
    }

    pub fn of_move(&self, square: usize) -> Option<Evaluation> {
        self.moves.iter().find(|&&(other, _)| other == square).map(|&(_, value)| value)
    }
}

impl Engine {
    pub fn analyze(&self, Position { board, player }: Position) -> Result<Analysis> {
        Ok(match self {
            Self::BuiltIn => {
                let board = to_standard(board)?;
                Analysis {
                    evaluation: evaluate(board, player),
                    best_move: best_move(board, player).map(Square::index),
                    moves: evaluate_moves(board, player)
                        .map(|(square, value)| (square.index(), value))
                        .collect(),
                }
            }
            Self::Solved(table) => {
                let table = table.as_table();
                Analysis {
                    evaluation: table.evaluate(board, player)?,
                    best_move: table.best_move(board, player)?,
                    moves: table.evaluate_moves(board, player)?.collect(),
                }
            }
        })
    }

    pub fn choose_move(
        &self,
        level: Level,
        Position { board, player }: Position,
        random: &mut fastrand::Rng,
    ) -> Result<Option<usize>> {
        let random = || random.u32(..);
        Ok(match self {
            Self::BuiltIn => {
                level.choose_move(to_standard(board)?, player, random).map(Square::index)
            }
            Self::Solved(table) => table.as_table().choose_move(level, board, player, random)?,
        })
    }
}

pub fn to_standard(board: Board) -> Result<tic_tac_table::Board> {
    let [x, o] = Player::ALL.map(|player| u16::try_from(board.mask(player)));
    Ok(tic_tac_table::Board::from_masks(x?, o?)?)
}

pub fn from_standard(board: tic_tac_table::Board) -> Result<Board> {
    let [x, o] = Player::ALL.map(|player| board.mask(player).into());
    Ok(Board::from_masks(STANDARD, x, o)?)
}
