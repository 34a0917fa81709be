//! The rules. build.rs compiles this file too, so it knows nothing of the table.

use core::fmt;

use crate::rules::{
    Board, MoveError, Player, Square, Squares, Symmetry,
    lines::{FULL, has_line},
};

/// The most marks on the board.
const MARKS: u32 = 6;
/// The digit of a move that has not been played.
const UNPLAYED: u32 = 0xf;
const NO_MOVES: u32 = 0xff_ffff;

/// The last five moves are a position's *window*, and the table has a slot for each. Slots follow
/// the tree of sequences of up to five squares, depth first. These are the sizes of its subtrees.
pub(crate) const SUBTREES: [u32; 5] = [1 + 8 * 260, 1 + 7 * 37, 1 + 6 * 6, 1 + 5, 1];
pub(crate) const SLOTS: usize = 1 + 9 * SUBTREES[0] as usize;

/// The last six moves of a game with vanishing marks, and the side to move.
///
/// It prints as a game of those moves, such as `vanishing; X: 4 0 8`, and parses from one of any length.
///
/// ```
/// use tic_tac_table::{MoveError, Player, Square::*, vanishing::Position};
///
/// let moves = [TopLeft, Center, Top, TopRight, BottomLeft, Left];
/// let position = Position::from_moves(Player::X, moves)?;
/// assert_eq!(position.board().to_string(), "XXOOO.X..");
/// assert_eq!(position.fading(), Some(TopLeft));
/// assert_eq!(position.play(TopLeft), Err(MoveError::Fading { square: 0 }));
/// assert_eq!(position.play(Right)?.board().to_string(), ".XOOOXX..");
/// # Ok::<(), MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// One hexadecimal digit a move. A move's *age* is the number of moves since.
    ///
    /// ```text
    /// age       5        4         3       2         1       0
    ///       [ mover ][ opponent ][ mover ][ opponent ][ mover ][ opponent ]
    ///        fading  └──────────────────── window ────────────────────────┘
    /// ```
    moves: u32,
    /// Follows from the window. Kept here so that a lookup need not work it out.
    slot: u16,
    turn: Player,
}

impl Position {
    /// The empty board, with `first` to move.
    pub const fn new(first: Player) -> Self {
        Self { moves: NO_MOVES, slot: 0, turn: first }
    }

    /// The position after a game's moves, of which `first` made the first.
    ///
    /// # Errors
    ///
    /// As [`play`](Self::play), for the first move that is illegal.
    pub fn from_moves(
        first: Player,
        moves: impl IntoIterator<Item = Square>,
    ) -> Result<Self, MoveError> {
        moves.into_iter().try_fold(Self::new(first), Self::play)
    }

    /// The position after the side to move marks `square`.
    ///
    /// # Errors
    ///
    /// If the game is over, or the square is taken or [fading](Self::fading).
    #[inline]
    pub const fn play(self, square: Square) -> Result<Self, MoveError> {
        if self.winner().is_some() {
            Err(MoveError::GameOver)
        } else if self.oldest() == square as u32 {
            Err(MoveError::Fading { square: square.index() })
        } else if self.empty() & square.bit() == 0 {
            Err(MoveError::Taken { square: square.index() })
        } else {
            Ok(Self::of((self.moves << 4 | square as u32) & NO_MOVES, self.turn.opponent()))
        }
    }

    /// Who moves next, or would if the game were not over.
    #[inline]
    pub const fn turn(self) -> Player {
        self.turn
    }

    /// The marks, the fading one included. Ask it for the [winning line](Board::winning_lines).
    #[inline]
    pub const fn board(self) -> Board {
        match self.turn {
            Player::X => Board::from_valid_masks(self.mover(), self.opponent()),
            Player::O => Board::from_valid_masks(self.opponent(), self.mover()),
        }
    }

    /// The mark that the next move removes: the oldest of the side to move, once it has three.
    /// `None` before that, and when the game is over.
    #[inline]
    pub const fn fading(self) -> Option<Square> {
        match Square::new(self.oldest() as usize) {
            Ok(square) if self.winner().is_none() => Some(square),
            _ => None,
        }
    }

    /// The player who has made a line. No game ends in any other way.
    #[inline]
    pub const fn winner(self) -> Option<Player> {
        if has_line(self.opponent()) { Some(self.turn.opponent()) } else { None }
    }

    /// The squares that [`play`](Self::play) accepts. Empty only when the game is over.
    #[inline]
    pub const fn legal_moves(self) -> Squares {
        Squares::from_mask(if self.winner().is_some() { 0 } else { self.empty() })
    }

    /// The squares of the marks, oldest first: the last six moves, or all of a shorter game.
    pub fn history(self) -> impl DoubleEndedIterator<Item = Square> + Clone {
        (0..MARKS).rev().filter_map(move |age| Square::new(digit(self.moves, age) as usize).ok())
    }

    /// The position turned or flipped.
    #[must_use]
    pub fn transform(self, symmetry: Symmetry) -> Self {
        let push = |moves: u32, square| moves << 4 | symmetry.apply(square) as u32;
        Self::of(self.history().fold(NO_MOVES, push) & NO_MOVES, self.turn)
    }

    /// The window's number, under [`SLOTS`].
    #[inline]
    pub(crate) const fn slot(self) -> usize {
        self.slot as usize
    }

    /// The first symmetry that takes the window to the least slot of its class.
    pub(crate) fn window_symmetry(self) -> Symmetry {
        let (mut least, mut first) = (self.slot(), Symmetry::Identity);
        for &symmetry in &Symmetry::ALL {
            let slot = self.transform(symmetry).slot();
            if slot < least {
                (least, first) = (slot, symmetry);
            }
        }
        first
    }

    /// The empty squares, and that of the fading mark.
    #[inline]
    pub(crate) const fn outside_window(self) -> u16 {
        self.empty() | self.mark(MARKS - 1)
    }

    /// The square of the mark outside the window, or a digit that is no square.
    #[inline]
    pub(crate) const fn oldest(self) -> u32 {
        // Nothing stands above the oldest digit, so this needs no mask.
        self.moves >> (4 * (MARKS - 1))
    }

    /// The marks that each side will still have after its next move: the mover's, then the other's.
    #[inline]
    pub(crate) const fn lasting(self) -> [u16; 2] {
        [self.mark(1) | self.mark(3), self.mark(0) | self.mark(2)]
    }

    #[inline]
    const fn of(moves: u32, turn: Player) -> Self {
        Self { moves, slot: slot_of(moves), turn }
    }

    #[inline]
    const fn mover(self) -> u16 {
        self.lasting()[0] | self.mark(5)
    }

    #[inline]
    const fn opponent(self) -> u16 {
        self.lasting()[1] | self.mark(4)
    }

    #[inline]
    const fn empty(self) -> u16 {
        FULL & !(self.mover() | self.opponent())
    }

    #[inline]
    const fn mark(self, age: u32) -> u16 {
        (1 << digit(self.moves, age)) & FULL
    }
}

#[inline]
const fn digit(moves: u32, age: u32) -> u32 {
    moves >> (4 * age) & 0xf
}

/// Walks down the tree, passing over one subtree for each lower square that is still free.
#[inline]
const fn slot_of(mut moves: u32) -> u16 {
    // A short game's first move is the top of the tree too.
    let mut length = SUBTREES.len();
    while length > 0 && digit(moves, 4) == UNPLAYED {
        (moves, length) = (moves << 4, length - 1);
    }
    // One octal digit a square: how many lower squares are taken.
    let mut taken_below = 0u32;
    let (mut slot, mut depth) = (0, 0);
    while depth < SUBTREES.len() && depth < length {
        let square = digit(moves, 4 - depth as u32);
        slot += 1 + (square - (taken_below >> (3 * square) & 7)) * SUBTREES[depth];
        taken_below = taken_below.wrapping_add(0o111_111_110 << (3 * square));
        depth += 1;
    }
    slot as u16
}

/// The empty board, with X to move.
impl Default for Position {
    fn default() -> Self {
        Self::new(Player::X)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({} to move after [", self.turn)?;
        for (index, square) in self.history().enumerate() {
            write!(f, "{}{square}", if index == 0 { "" } else { ", " })?;
        }
        f.write_str("])")
    }
}
