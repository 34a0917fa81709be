use core::{cmp::Ordering, fmt};

use super::{
    Rules, Squares,
    images::{images_of, least_image},
    squares_of,
};
use crate::rules::{
    self, BoardError, MoveError, Outcome, ParseBoardError, ParseValueError, Player, ReachError,
    Symmetry, reach, text,
};

/// The marks on a board with any [`Rules`]. It mirrors the 3×3 [`Board`](crate::Board), and
/// converts to and from it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    /// X's, then O's.
    masks: [u64; 2],
    /// With this kept, a move looks for a line once.
    outcome: Option<Outcome>,
}

impl Board {
    /// The board with no marks.
    #[inline]
    pub const fn empty(rules: Rules) -> Self {
        Self { rules, masks: [0; 2], outcome: None }
    }

    /// Makes a board from each player's mask, in which bit `i` is square `i`.
    ///
    /// # Errors
    ///
    /// If a mask has bits beyond the last square, the masks overlap, or both have a line.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline)]
    pub const fn from_masks(rules: Rules, x: u64, o: u64) -> Result<Self, BoardError> {
        if x | o > rules.full() {
            return Err(BoardError::StrayBits);
        } else if x & o != 0 {
            return Err(BoardError::Overlap);
        }
        // Where the rules are constant, this spares a chip the code for 64 bits.
        let has_lines = if usize::BITS < 64 && rules.squares() <= 32 {
            [rules.has_line32(x as u32), rules.has_line32(o as u32)]
        } else {
            [rules.has_line(x), rules.has_line(o)]
        };
        let owner = match has_lines {
            [true, true] => return Err(BoardError::BothHaveLines),
            [true, false] => Player::X,
            [false, _] => Player::O,
        };
        let outcome = ending(rules, owner, has_lines[0] || has_lines[1], x | o == rules.full());
        Ok(Self { rules, masks: [x, o], outcome })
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
    #[inline(always)]
    pub fn parse(rules: Rules, text: &str) -> Result<Self, ParseBoardError> {
        let [x, o] = text::parse(text, rules.width(), rules.height())?;
        Ok(Self::from_masks(rules, x, o)?)
    }

    /// Reads a board from the text of each cell, row by row, as the columns of a table hold it.
    ///
    /// # Errors
    ///
    /// As for [`parse`](Self::parse).
    pub fn parse_cells(
        rules: Rules,
        cells: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, ParseBoardError> {
        let [x, o] = text::parse_cells(cells.into_iter(), rules.squares())?;
        Ok(Self::from_masks(rules, x, o)?)
    }

    /// Reads one cell: whose mark it holds, or `None` for a blank.
    ///
    /// # Errors
    ///
    /// If it is neither. So is a number, whose meaning depends on the rest of its board.
    pub fn parse_cell(text: &str) -> Result<Option<Player>, ParseValueError> {
        text::cell(text)
    }

    /// The rules that this board is played by.
    #[inline]
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The squares that `player` holds: bit `i` is square `i`.
    #[inline]
    pub const fn mask(self, player: Player) -> u64 {
        self.masks[player as usize]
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
    pub fn available_moves(self) -> Squares {
        squares_of(self.empty_mask())
    }

    /// Whether the board has no marks.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.masks[0] | self.masks[1] == 0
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
        self.outcome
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
    // A call would pass the boards through memory, which costs more than the move.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline)]
    pub const fn play(self, square: usize, player: Player) -> Result<Self, MoveError> {
        if square >= self.rules.squares() {
            Err(MoveError::OffBoard { square })
        } else if self.is_game_over() {
            Err(MoveError::GameOver)
        } else if (self.masks[0] | self.masks[1]) >> square & 1 == 1 {
            Err(MoveError::Taken { square })
        } else {
            let makes_line = self.rules.has_line(self.mask(player) | 1 << square);
            Ok(self.with_mark(square, player, makes_line))
        }
    }

    /// The board after a move that is known to be legal.
    #[inline(always)]
    pub(super) const fn with_mark(self, square: usize, player: Player, makes_line: bool) -> Self {
        let ([x, o], mark) = (self.masks, 1 << square);
        let masks = match player {
            Player::X => [x | mark, o],
            Player::O => [x, o | mark],
        };
        let outcome = ending(self.rules, player, makes_line, self.empty_mask() == mark);
        Self { rules: self.rules, masks, outcome }
    }

    /// The board turned or flipped. `None` unless that is one of its rules'
    /// [symmetries](Rules::symmetries).
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Option<Self> {
        if symmetry.swaps_axes() && self.rules.width() != self.rules.height() {
            return None;
        }
        let [x, o] = self.images();
        Some(Self { masks: [x[symmetry as usize], o[symmetry as usize]], ..self })
    }

    /// The one board that stands for all of this board's turns and flips.
    #[must_use]
    pub const fn canonical(self) -> Self {
        let [x, o] = self.images();
        let (mut masks, mut index) = (self.masks, 1);
        while index < x.len() {
            if x[index] < masks[0] || x[index] == masks[0] && o[index] < masks[1] {
                masks = [x[index], o[index]];
            }
            index += 1;
        }
        Self { masks, ..self }
    }

    /// A symmetry that takes this board to its [`canonical`](Self::canonical) form.
    pub fn canonical_symmetry(self) -> Symmetry {
        least_image(self.rules, self.masks).1
    }

    /// Who moves next if `first` began: the side with fewer marks, and `first` when level.
    #[inline]
    pub const fn turn(self, first: Player) -> Player {
        reach::turn(self.counts(), first)
    }

    /// Checks that a game which `first` began can reach this board.
    ///
    /// # Errors
    ///
    /// The reason that none can.
    pub fn check_reachable(self, first: Player) -> Result<(), ReachError> {
        reach::check(self.counts(), first, self.line_owner())?;
        match self.line_owner() {
            // The last move must have completed every line.
            Some(player) if self.made_lines().fold(!0, |shared, line| shared & line) == 0 => {
                Err(ReachError::PlayedOn { player })
            }
            _ => Ok(()),
        }
    }

    /// For an unfinished board: the canonical one on which X stands as `player` does here,
    /// and the symmetry that leads to it.
    pub(crate) fn canonical_for(self, player: Player) -> (Self, Symmetry) {
        let (masks, symmetry) = least_image(self.rules, self.sides(player));
        (Self { masks, ..self }, symmetry)
    }

    /// How many more marks `player` has than the opponent.
    #[inline]
    pub(crate) const fn lead(self, player: Player) -> i32 {
        reach::lead(self.counts(), player)
    }

    /// The masks of `player`, then of the opponent, on a board of up to 32 squares.
    #[inline]
    pub(crate) const fn sides32(self, player: Player) -> [u32; 2] {
        [self.mask(player) as u32, self.mask(player.opponent()) as u32]
    }

    #[inline]
    pub(crate) const fn sides(self, player: Player) -> [u64; 2] {
        [self.mask(player), self.mask(player.opponent())]
    }

    /// The empty squares of a board of up to 32.
    #[inline]
    pub(crate) const fn empty_mask32(self) -> u32 {
        self.rules.full32() ^ (self.masks[0] | self.masks[1]) as u32
    }

    #[inline]
    pub(crate) const fn empty_mask(self) -> u64 {
        self.rules.full() ^ (self.masks[0] | self.masks[1])
    }

    /// The empty squares, or none once the game is over.
    #[inline]
    pub(crate) const fn legal_mask(self) -> u64 {
        if self.is_game_over() { 0 } else { self.empty_mask() }
    }

    /// X's mask under each symmetry, then O's.
    #[inline]
    const fn images(self) -> [[u64; 8]; 2] {
        [images_of(self.rules, self.masks[0]), images_of(self.rules, self.masks[1])]
    }

    #[inline]
    const fn counts(self) -> [u32; 2] {
        [self.masks[0].count_ones(), self.masks[1].count_ones()]
    }

    #[inline]
    const fn line_owner(self) -> Option<Player> {
        match self.outcome {
            Some(Outcome::Won(winner)) if self.rules.is_misere() => Some(winner.opponent()),
            Some(Outcome::Won(winner)) => Some(winner),
            _ => None,
        }
    }

    fn made_lines(self) -> impl Iterator<Item = u64> + Clone {
        self.rules.lines().filter(move |&line| self.masks.iter().any(|mask| mask & line == line))
    }
}

/// The outcome of a board on which only `player` may have a line.
#[inline]
const fn ending(rules: Rules, player: Player, has_line: bool, is_full: bool) -> Option<Outcome> {
    if has_line {
        Some(Outcome::Won(if rules.is_misere() { player.opponent() } else { player }))
    } else if is_full {
        Some(Outcome::Draw)
    } else {
        None
    }
}

impl Ord for Board {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.rules, self.masks).cmp(&(other.rules, other.masks))
    }
}

impl PartialOrd for Board {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<rules::Board> for Board {
    #[inline]
    fn from(board: rules::Board) -> Self {
        let masks = Player::ALL.map(|player| board.mask(player).into());
        Self { rules: Rules::STANDARD, masks, outcome: board.outcome() }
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
        text::print(f, self.masks, self.rules.width(), self.rules.height())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self}; {})", self.rules)
    }
}
