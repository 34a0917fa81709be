use core::fmt;

use super::{Rules, images::Images, squares_of};
use crate::rules::{
    self, BoardError, MoveError, Outcome, ParseBoardError, Player, ReachError, Symmetry, reach,
    text,
};

/// The marks on a board with any [`Rules`]. It mirrors the 3×3 [`Board`](crate::Board), and
/// converts to and from it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    rules: Rules,
    /// Each mask, under a flag for whether it has a line. With those kept, a move looks for a line once.
    ///
    /// ```text
    ///    63     56 .... 32     31     24 ..... 0
    /// [ line ][ X's mask  ][ line ][ O's mask  ]
    /// ```
    marks: u64,
}

const HAS_LINE: u32 = 1 << 31;

impl Board {
    /// The board with no marks.
    #[inline]
    pub const fn empty(rules: Rules) -> Self {
        Self { rules, marks: 0 }
    }

    /// Makes a board from each player's mask, in which bit `i` is square `i`.
    ///
    /// # Errors
    ///
    /// If a mask has bits beyond the last square, the masks overlap, or both have a line.
    #[inline]
    pub const fn from_masks(rules: Rules, x: u32, o: u32) -> Result<Self, BoardError> {
        if x | o > rules.full() {
            Err(BoardError::StrayBits)
        } else if x & o != 0 {
            Err(BoardError::Overlap)
        } else if rules.has_line(x) && rules.has_line(o) {
            Err(BoardError::BothHaveLines)
        } else {
            Ok(Self::from_valid_masks(rules, [x, o]))
        }
    }

    #[inline]
    const fn from_valid_masks(rules: Rules, [x, o]: [u32; 2]) -> Self {
        let board = Self::empty(rules).with(Player::X, x, rules.has_line(x));
        board.with(Player::O, o, rules.has_line(o))
    }

    /// Makes a board from its cells, row by row.
    ///
    /// # Errors
    ///
    /// If there is not one cell for each square, or both players have a line.
    pub const fn from_cells(rules: Rules, cells: &[Option<Player>]) -> Result<Self, BoardError> {
        if cells.len() != rules.squares() {
            return Err(BoardError::CellCount);
        }
        let [x, o] = rules::masks_of(cells);
        Self::from_masks(rules, x, o)
    }

    /// Reads a board in any of the [text forms](crate::Board#as-text) of the 3×3 board.
    ///
    /// # Errors
    ///
    /// If the text is not a board of this size, or could mean two.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, ParseBoardError> {
        let [x, o] = text::parse(text, rules.width(), rules.height())?;
        Ok(Self::from_masks(rules, x, o)?)
    }

    /// The rules that this board is played by.
    #[inline]
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The squares that `player` holds: bit `i` is square `i`.
    #[inline]
    pub const fn mask(self, player: Player) -> u32 {
        self.half(player) & !HAS_LINE
    }

    /// Whose mark is on `square`. `None` if it is empty or off the board.
    #[inline]
    pub const fn get(self, square: usize) -> Option<Player> {
        if square >= self.rules.squares() || self.empty_mask() & (1 << square) != 0 {
            None
        } else if self.mask(Player::X) & (1 << square) != 0 {
            Some(Player::X)
        } else {
            Some(Player::O)
        }
    }

    /// The empty squares in order, even after a win.
    #[inline]
    pub fn available_moves(self) -> impl Iterator<Item = usize> + Clone {
        squares_of(self.empty_mask())
    }

    /// Whether the board has no marks.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.empty_mask() == self.rules.full()
    }

    /// Whether `player` has a line or, in misère, the opponent has.
    #[inline]
    pub const fn has_won(self, player: Player) -> bool {
        matches!(self.outcome(), Some(Outcome::Won(winner)) if winner as u8 == player as u8)
    }

    /// Whether a player has made a line or the board is full.
    #[inline]
    pub const fn is_game_over(self) -> bool {
        self.outcome().is_some()
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub const fn outcome(self) -> Option<Outcome> {
        match self.line_owner() {
            Some(owner) if self.rules.is_misere() => Some(Outcome::Won(owner.opponent())),
            Some(owner) => Some(Outcome::Won(owner)),
            None if self.empty_mask() == 0 => Some(Outcome::Draw),
            None => None,
        }
    }

    /// The squares of each line that ended the game. In misère they are the loser's.
    pub fn winning_lines(
        self,
    ) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> + Clone {
        self.made_lines().map(squares_of)
    }

    /// The board after `player` marks `square`. Turns are not checked.
    ///
    /// # Errors
    ///
    /// If the square is off the board or taken, or the game is over.
    #[inline]
    pub const fn play(self, square: usize, player: Player) -> Result<Self, MoveError> {
        if square >= self.rules.squares() {
            Err(MoveError::OffBoard { square })
        } else if self.is_game_over() {
            Err(MoveError::GameOver)
        } else if self.empty_mask() & (1 << square) == 0 {
            Err(MoveError::Taken { square })
        } else {
            let marks = self.mask(player) | 1 << square;
            Ok(self.with(player, marks, self.rules.has_line(marks)))
        }
    }

    /// The board turned or flipped. `None` unless that is one of its rules'
    /// [symmetries](Rules::symmetries).
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Option<Self> {
        if symmetry.swaps_axes() && self.rules.width() != self.rules.height() {
            return None;
        }
        Some(Self::from_valid_masks(
            self.rules,
            Images::of(self.rules, self.masks()).under(symmetry),
        ))
    }

    /// The one board that stands for all of this board's turns and flips.
    #[must_use]
    pub const fn canonical(self) -> Self {
        Self::from_valid_masks(self.rules, Images::of(self.rules, self.masks()).least())
    }

    /// A symmetry that takes this board to its [`canonical`](Self::canonical) form.
    pub fn canonical_symmetry(self) -> Symmetry {
        let images = Images::of(self.rules, self.masks());
        let symmetries = self.rules.symmetries().iter().copied();
        symmetries.min_by_key(|&symmetry| images.under(symmetry)).unwrap_or(Symmetry::Identity)
    }

    /// Who moves next if `first` began: the side with fewer marks, and `first` when level.
    #[inline]
    pub const fn turn(self, first: Player) -> Player {
        reach::turn(self.masks(), first)
    }

    /// Checks that a game which `first` began can reach this board.
    ///
    /// # Errors
    ///
    /// The reason that none can.
    pub fn check_reachable(self, first: Player) -> Result<(), ReachError> {
        reach::check(self.masks(), first, self.line_owner())?;
        match self.line_owner() {
            // The last move must have completed every line.
            Some(player) if self.made_lines().fold(!0, |shared, line| shared & line) == 0 => {
                Err(ReachError::PlayedOn { player })
            }
            _ => Ok(()),
        }
    }

    /// How many more marks `player` has than the opponent.
    #[inline]
    pub(crate) const fn lead(self, player: Player) -> i32 {
        reach::lead(self.masks(), player)
    }

    /// The masks of `player`, then of the opponent.
    #[inline]
    pub(crate) const fn sides(self, player: Player) -> [u32; 2] {
        [self.mask(player), self.mask(player.opponent())]
    }

    #[inline]
    pub(crate) const fn empty_mask(self) -> u32 {
        self.rules.full() & !(self.half(Player::X) | self.half(Player::O))
    }

    #[inline]
    const fn masks(self) -> [u32; 2] {
        self.sides(Player::X)
    }

    #[inline]
    const fn line_owner(self) -> Option<Player> {
        if self.half(Player::X) & HAS_LINE != 0 {
            Some(Player::X)
        } else if self.half(Player::O) & HAS_LINE != 0 {
            Some(Player::O)
        } else {
            None
        }
    }

    #[inline]
    const fn half(self, player: Player) -> u32 {
        (self.marks >> (32 * player.opponent() as u32)) as u32
    }

    /// Adds to `player`'s marks.
    #[inline]
    const fn with(self, player: Player, mask: u32, has_line: bool) -> Self {
        let half = if has_line { mask | HAS_LINE } else { mask };
        Self { marks: self.marks | (half as u64) << (32 * player.opponent() as u32), ..self }
    }

    fn made_lines(self) -> impl Iterator<Item = u32> + Clone {
        self.rules.lines().filter(move |&line| self.masks().iter().any(|mask| mask & line == line))
    }
}

impl From<rules::Board> for Board {
    #[inline]
    fn from(board: rules::Board) -> Self {
        let add =
            |sum: Self, player| sum.with(player, board.mask(player).into(), board.has_won(player));
        add(add(Self::empty(Rules::STANDARD), Player::X), Player::O)
    }
}

impl TryFrom<Board> for rules::Board {
    type Error = BoardError;

    #[inline]
    fn try_from(board: Board) -> Result<Self, Self::Error> {
        if board.rules != Rules::STANDARD {
            return Err(BoardError::OtherRules);
        }
        Ok(Self::from_valid_masks(board.mask(Player::X) as u16, board.mask(Player::O) as u16))
    }
}

/// One character a square, or a drawn grid with `{:#}`. Both parse back.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::print(f, self.masks(), self.rules.width(), self.rules.height())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self}; {})", self.rules)
    }
}
