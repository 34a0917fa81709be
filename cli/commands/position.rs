//! A position under either kind of rules, and what `best`, `analyze` and `play` ask about it.

use anyhow::{Context, Result};
use tic_tac_table::{
    Level, MoveError, Player, Square,
    mnk::{Board, Oracle, Rules, Solver},
    vanishing,
};

use crate::{args::BoardArgs, rules_args::explain, write::Facts};

/// Vanishing marks have a table of their own, so there the solver is not asked.
#[derive(Clone, Copy, PartialEq)]
pub enum Position {
    Lasting(Board, Player),
    Vanishing(vanishing::Position),
}

/// A move that was chosen or played.
#[derive(Clone, Copy)]
pub struct Played {
    pub square: usize,
    /// Whether hard chose it after the search had reached its limit.
    pub is_guess: bool,
}

impl Position {
    pub fn open(args: &BoardArgs) -> Result<(Solver, Self)> {
        if !args.vanishing {
            let (solver, position) = args.open()?;
            return Ok((solver, Self::Lasting(position.board(), position.player())));
        }
        let (first, squares) = args.game(Rules::STANDARD)?;
        let mut position = Self::Vanishing(vanishing::Position::new(first));
        for (number, square) in (1..).zip(squares) {
            position =
                position.play(square).with_context(|| format!("move {number} is illegal"))?;
        }
        Ok((Solver::new(Rules::STANDARD)?, position))
    }

    /// The empty board under the same rules.
    pub fn restart(self, first: Player) -> Self {
        match self {
            Self::Lasting(board, _) => Self::Lasting(Board::empty(board.rules()), first),
            Self::Vanishing(_) => Self::Vanishing(vanishing::Position::new(first)),
        }
    }

    pub fn board(self) -> Board {
        match self {
            Self::Lasting(board, _) => board,
            Self::Vanishing(position) => position.board().into(),
        }
    }

    pub fn turn(self) -> Player {
        match self {
            Self::Lasting(_, player) => player,
            Self::Vanishing(position) => position.turn(),
        }
    }

    pub fn fading(self) -> Option<usize> {
        match self {
            Self::Lasting(..) => None,
            Self::Vanishing(position) => position.fading().map(Square::index),
        }
    }

    pub fn play(self, square: usize) -> Result<Self, MoveError> {
        Ok(match self {
            Self::Lasting(board, player) => {
                Self::Lasting(board.play(square, player)?, player.opponent())
            }
            Self::Vanishing(position) => Self::Vanishing(position.play(Square::new(square)?)?),
        })
    }

    /// A move that is proved best, or else an error. `None` only when the game is over.
    pub fn best_move(self, solver: &mut Solver) -> Result<Option<usize>> {
        match self {
            Self::Lasting(board, player) => solver.best_move(board, player).map_err(explain),
            Self::Vanishing(position) => Ok(vanishing::best_move(position).map(Square::index)),
        }
    }

    /// A move at this level. `None` only when the game is over.
    pub fn choose_move(
        self,
        solver: &mut Solver,
        level: Level,
        random: &mut fastrand::Rng,
    ) -> Result<Option<Played>> {
        let random = || random.u32(..);
        Ok(match self {
            Self::Lasting(board, player) => {
                solver.decide(level, board, player, random)?.map(|decision| Played {
                    square: decision.square(),
                    is_guess: decision.is_guess(),
                })
            }
            Self::Vanishing(position) => vanishing::choose_move(level, position, random)
                .map(|square| Played { square: square.index(), is_guess: false }),
        })
    }

    /// Its result and each move's, as far as the search proves them.
    pub fn analyze(self, solver: &mut Solver) -> Result<Facts> {
        Ok(match self {
            Self::Lasting(board, player) => Facts::Lasting(solver.analyze_partly(board, player)?),
            Self::Vanishing(position) => Facts::Vanishing(position),
        })
    }
}
