use core::{fmt, str::FromStr};

use super::{Board, GameError, Rules, Sequence};
use crate::rules::{MoveError, Player};

/// A game from the empty board, with turns, history and undo. It never allocates.
///
/// It prints as its rules, the player who began and the moves, and parses back. Text with no rules,
/// as the 3×3 [`Game`](crate::Game) prints it, is ordinary tic-tac-toe.
///
/// ```
/// use tic_tac_table::Player;
/// use tic_tac_table::mnk::{Game, Rules};
///
/// let mut game = Game::from_moves(Rules::new(5, 5, 4)?, Player::X, [12, 6])?;
/// game.play(8)?;
/// assert_eq!(game.to_string(), "5x5, line 4; X: 12 6 8");
/// assert_eq!(game.undo(), Some(8));
/// assert_eq!(game, "5x5, line 4; X: 12 6".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    first: Player,
    history: Sequence,
}

impl Game {
    /// A game that `first` begins.
    pub const fn new(rules: Rules, first: Player) -> Self {
        Self { board: Board::empty(rules), first, history: Sequence::EMPTY }
    }

    /// The game after these moves, oldest first.
    ///
    /// # Errors
    ///
    /// The first move that cannot be played, and why.
    pub fn from_moves(
        rules: Rules,
        first: Player,
        moves: impl IntoIterator<Item = usize>,
    ) -> Result<Self, GameError> {
        (0..).zip(moves).try_fold(Self::new(rules, first), |game, (index, square)| {
            game.with_move(square).map_err(|error| GameError::Move { index, error })
        })
    }

    /// The rules that it is played by.
    pub const fn rules(&self) -> Rules {
        self.board.rules()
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
        self.board.turn(self.first)
    }

    /// The moves so far, oldest first.
    pub fn history(&self) -> Sequence {
        self.history.clone()
    }

    /// Marks `square` for the player whose turn it is.
    ///
    /// # Errors
    ///
    /// If the square is off the board or taken, or the game is over. The game is then unchanged.
    pub fn play(&mut self, square: usize) -> Result<(), MoveError> {
        self.board = self.board.play(square, self.turn())?;
        self.history.push(square);
        Ok(())
    }

    /// Takes back the last move and returns it, or `None` if there is none.
    pub fn undo(&mut self) -> Option<usize> {
        let square = self.history.next_back()?;
        let [x, o] = Player::ALL.map(|player| self.board.mask(player) & !(1 << square));
        self.board = Board::from_masks(self.rules(), x, o).ok()?;
        Some(square)
    }

    fn with_move(mut self, square: usize) -> Result<Self, MoveError> {
        self.play(square).map(|()| self)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; ", self.rules())?;
        print_moves(f, self.first, self.history())
    }
}

impl FromStr for Game {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (rules, moves) = match check_version(text)?.split_once(';') {
            Some((rules, moves)) => (rules.parse().map_err(GameError::Rules)?, moves),
            None => (Rules::STANDARD, text),
        };
        parse_moves(moves, |first| Self::new(rules, first), Self::with_move)
    }
}

pub(crate) fn print_moves(
    f: &mut fmt::Formatter<'_>,
    first: Player,
    mut moves: impl Iterator<Item = usize>,
) -> fmt::Result {
    write!(f, "{first}:")?;
    moves.try_for_each(|square| write!(f, " {square}"))
}

/// Reads what [`print_moves`] writes, by playing it.
pub(crate) fn parse_moves<G>(
    text: &str,
    start: impl FnOnce(Player) -> G,
    play: impl Fn(G, usize) -> Result<G, MoveError>,
) -> Result<G, GameError> {
    let (first, moves) = text.split_once(':').ok_or(GameError::Unreadable)?;
    let first = first.trim().parse().map_err(|_| GameError::Unreadable)?;
    (0..).zip(moves.split_whitespace()).try_fold(start(first), |game, (index, word)| {
        let square = word.parse().map_err(|_| GameError::Unreadable)?;
        play(game, square).map_err(|error| GameError::Move { index, error })
    })
}

/// Version 1 of the text forms has no mark. A later one begins with its own, such as `v2`.
pub(crate) fn check_version(text: &str) -> Result<&str, GameError> {
    match text.as_bytes() {
        [b'v', b'0'..=b'9', ..] => Err(GameError::Newer),
        _ => Ok(text),
    }
}
