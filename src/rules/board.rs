use core::{fmt, str::FromStr};

use super::{
    BoardError, MoveError, Outcome, ParseBoardError, Player, ReachError, Sides, Square, Squares,
    Symmetry,
    lines::{FULL, LINES, has_line},
    rank, reach, text,
};

/// The marks on a 3×3 board: any arrangement, except one in which both players have a line.
///
/// A board does not know whose turn it is. [`Game`](crate::Game) does.
///
/// ```
/// use tic_tac_table::{Board, Outcome, Player, Square};
///
/// let board: Board = "XX. / OO. / ...".parse()?;
/// let board = board.play(Square::TopRight, Player::X)?;
/// assert_eq!(board.outcome(), Some(Outcome::Won(Player::X)));
/// assert_eq!(board.to_string(), "XXXOO....");
/// assert_eq!(
///     format!("{board:#}"),
///     " X | X | X\n\
///      ---+---+---\n \
///       O | O | .\n\
///      ---+---+---\n \
///       . | . | ."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # As text
///
/// A board parses from nine cells, or from three rows split by line breaks, `/`, `|`, `,` or `;`.
/// Cells may stand side by side, or be split by spaces, tabs or those same marks, and the rules
/// of a drawn grid are skipped. A cell is `X` or `O` in either case, a blank (a space or one of
/// `. _ - * ? # ~ b e`), or the square's own number if every empty square has one.
/// Text that could mean two boards is refused.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    // Two scalars travel in two registers. Three would be packed into one, and unpacked on use.
    /// The two masks, with X as the mover.
    marks: Sides,
    /// Follows from the masks. Kept here so that a lookup need not work it out.
    rank: u32,
}

impl Board {
    /// The board with no marks.
    pub const EMPTY: Self = Self::from_valid_masks(0, 0);

    #[inline]
    pub(crate) const fn from_valid_masks(x: u16, o: u16) -> Self {
        Self { marks: Sides::new(x, o), rank: rank::of(x, o) }
    }

    /// Makes a board from each player's mask, in which bit `i` is square `i`.
    ///
    /// # Errors
    ///
    /// If a mask has bits beyond the ninth, the masks overlap, or both have a line.
    #[inline]
    pub const fn from_masks(x: u16, o: u16) -> Result<Self, BoardError> {
        if x | o > FULL {
            Err(BoardError::StrayBits)
        } else if x & o != 0 {
            Err(BoardError::Overlap)
        } else if has_line(x) && has_line(o) {
            Err(BoardError::BothHaveLines)
        } else {
            Ok(Self::from_valid_masks(x, o))
        }
    }

    /// Makes a board from its cells, row by row.
    ///
    /// # Errors
    ///
    /// If both players have a line.
    #[inline]
    pub const fn from_cells(cells: [Option<Player>; 9]) -> Result<Self, BoardError> {
        let [x, o] = masks_of(&cells);
        Self::from_masks(x as u16, o as u16)
    }

    /// The squares that `player` holds: bit `i` is square `i`.
    #[inline]
    pub const fn mask(self, player: Player) -> u16 {
        match player {
            Player::X => self.x(),
            Player::O => self.o(),
        }
    }

    /// Whose mark is on `square`, if anyone's.
    #[inline]
    pub const fn get(self, square: Square) -> Option<Player> {
        if self.x() & square.bit() != 0 {
            Some(Player::X)
        } else if self.o() & square.bit() != 0 {
            Some(Player::O)
        } else {
            None
        }
    }

    /// The empty squares, even after a win.
    #[inline]
    pub const fn available_moves(self) -> Squares {
        Squares::from_mask(self.marks.empty())
    }

    /// Whether the board has no marks.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.x() | self.o() == 0
    }

    /// Whether `player` has three in a row.
    #[inline]
    pub const fn has_won(self, player: Player) -> bool {
        has_line(self.mask(player))
    }

    /// Whether a player has won or the board is full.
    #[inline]
    pub const fn is_game_over(self) -> bool {
        self.marks.is_over()
    }

    /// How the game ended, or `None` while it goes on. See also [`winning_lines`](Self::winning_lines).
    #[inline]
    pub const fn outcome(self) -> Option<Outcome> {
        if has_line(self.x()) {
            Some(Outcome::Won(Player::X))
        } else if has_line(self.o()) {
            Some(Outcome::Won(Player::O))
        } else if self.x() | self.o() == FULL {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    /// The three squares of each of the winner's lines. One move can complete two.
    pub fn winning_lines(self) -> impl Iterator<Item = Squares> + Clone {
        LINES
            .iter()
            .filter(move |&&line| self.x() & line == line || self.o() & line == line)
            .map(|&line| Squares::from_mask(line))
    }

    /// The board after `player` marks `square`. Turns are not checked.
    ///
    /// # Errors
    ///
    /// If the game is over or the square is taken.
    #[inline]
    pub const fn play(self, square: Square, player: Player) -> Result<Self, MoveError> {
        if self.marks.is_over() {
            Err(MoveError::GameOver)
        } else if !self.available_moves().contains(square) {
            Err(MoveError::Taken { square: square.index() })
        } else {
            Ok(self.with_mark(square, player))
        }
    }

    /// The board after a move that is known to be legal.
    #[inline(always)]
    pub(crate) const fn with_mark(self, square: Square, player: Player) -> Self {
        Self {
            marks: self.marks.with_mark(square, player as u32),
            rank: rank::with_mark(self.rank, square, player),
        }
    }

    /// The board turned or flipped.
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        Self::from_valid_masks(symmetry.apply_to_mask(self.x()), symmetry.apply_to_mask(self.o()))
    }

    /// The one board that stands for all of this board's turns and flips.
    #[must_use]
    pub const fn canonical(self) -> Self {
        let (least, _) = self.marks.canonical();
        Self::from_valid_masks(least.mover(), least.opponent())
    }

    /// A symmetry that takes this board to its [`canonical`](Self::canonical) form.
    pub const fn canonical_symmetry(self) -> Symmetry {
        self.marks.canonical().1
    }

    /// Who moves next if `first` began: the side with fewer marks, and `first` when level.
    pub const fn turn(self, first: Player) -> Player {
        reach::turn(self.counts(), first)
    }

    /// Checks that a game which `first` began can reach this board.
    ///
    /// ```
    /// use tic_tac_table::{Board, Player, ReachError};
    ///
    /// let board: Board = "O../.../...".parse()?;
    /// assert_eq!(board.check_reachable(Player::O), Ok(()));
    /// assert_eq!(
    ///     board.check_reachable(Player::X),
    ///     Err(ReachError::OtherPlayerBegan { player: Player::O })
    /// );
    /// # Ok::<(), tic_tac_table::ParseBoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The reason that none can. Such a board still has a best move.
    pub const fn check_reachable(self, first: Player) -> Result<(), ReachError> {
        let winner = match self.outcome() {
            Some(Outcome::Won(winner)) => Some(winner),
            _ => None,
        };
        reach::check(self.counts(), first, winner)
    }

    #[inline]
    pub(crate) const fn sides(self, mover: Player) -> Sides {
        Sides::new(self.mask(mover), self.mask(mover.opponent()))
    }

    /// A number under [`rank::COUNT`] that identifies the board as `mover` sees it.
    #[inline]
    pub(crate) const fn rank(self, mover: Player) -> usize {
        self.rank as usize ^ mover as usize
    }

    #[inline]
    const fn x(self) -> u16 {
        self.marks.mover()
    }

    #[inline]
    const fn o(self) -> u16 {
        self.marks.opponent()
    }

    const fn counts(self) -> [u32; 2] {
        [self.x().count_ones(), self.o().count_ones()]
    }
}

/// X's mask, then O's, from at most 64 cells.
#[inline]
pub(crate) const fn masks_of(cells: &[Option<Player>]) -> [u64; 2] {
    let mut masks = [0; 2];
    let mut index = 0;
    while index < cells.len() {
        if let Some(player) = cells[index] {
            masks[player as usize] |= 1 << index;
        }
        index += 1;
    }
    masks
}

impl Default for Board {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [x, o] = text::parse(text, 3, 3)?;
        Ok(Self::from_masks(x as u16, o as u16)?)
    }
}

/// Nine characters, such as `XO..X....`, or a drawn grid with `{:#}`. Both parse back.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::print(f, [self.x().into(), self.o().into()], 3, 3)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
