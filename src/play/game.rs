use core::{fmt, str::FromStr};

use crate::{
    mnk::{self, GameError, Rules, game::print_moves},
    rules::{Board, MoveError, Player, Square},
};

/// A game from the empty board, with turns, history and undo. It never allocates.
///
/// It prints as the player who began and the moves, such as `X: 4 0 8`, and parses back. It also
/// reads what an [`mnk::Game`] of ordinary tic-tac-toe prints.
///
/// ```
/// use tic_tac_table::{Game, Outcome, Player, best_move};
///
/// let mut game = Game::new(Player::O);
/// while let Some(square) = best_move(game.board(), game.turn()) {
///     game.play(square)?;
/// }
/// assert_eq!(game.board().outcome(), Some(Outcome::Draw));
///
/// game.undo();
/// assert_eq!((game.history().len(), game.turn()), (8, Player::O));
/// # Ok::<(), tic_tac_table::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    first: Player,
    played: u8,
    /// Beyond `played` these are all `UNPLAYED`, so that equal games compare equal.
    moves: [Square; 9],
}

const UNPLAYED: Square = Square::TopLeft;

impl Game {
    /// A game that `first` begins.
    pub const fn new(first: Player) -> Self {
        Self { board: Board::EMPTY, first, played: 0, moves: [UNPLAYED; 9] }
    }

    /// The board as it stands. Ask it for the [outcome](Board::outcome).
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The player who began.
    pub const fn first(&self) -> Player {
        self.first
    }

    /// Who moves next, or would if the game were not over.
    pub const fn turn(&self) -> Player {
        if self.played % 2 == 0 { self.first } else { self.first.opponent() }
    }

    /// The moves so far, oldest first.
    pub fn history(&self) -> &[Square] {
        self.moves.get(..self.played.into()).unwrap_or_default()
    }

    /// Marks `square` for the player whose turn it is.
    ///
    /// # Errors
    ///
    /// If the game is over or the square is taken. The game is then unchanged.
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        let board = self.board.play(square, self.turn())?;
        *self.moves.get_mut(usize::from(self.played)).ok_or(MoveError::GameOver)? = square;
        self.board = board;
        self.played += 1;
        Ok(())
    }

    /// Takes back the last move and returns it, or `None` if there is none.
    pub fn undo(&mut self) -> Option<Square> {
        self.played = self.played.checked_sub(1)?;
        let square = core::mem::replace(self.moves.get_mut(usize::from(self.played))?, UNPLAYED);
        let [x, o] = Player::ALL.map(|player| self.board.mask(player) & !square.bit());
        self.board = Board::from_valid_masks(x, o);
        Some(square)
    }
}

/// A game that X begins.
impl Default for Game {
    fn default() -> Self {
        Self::new(Player::X)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        print_moves(f, self.first, self.history().iter().map(|square| square.index()))
    }
}

impl FromStr for Game {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let checked = text.parse::<mnk::Game>()?;
        if checked.rules() != Rules::STANDARD {
            return Err(GameError::OtherRules);
        }
        let mut game = Self::new(checked.first());
        for (index, square) in checked.history().enumerate() {
            let played = Square::new(square).and_then(|square| game.play(square));
            played.map_err(|error| GameError::Move { index, error })?;
        }
        Ok(game)
    }
}
