use core::fmt;

use super::{Rules, squares_of};
use crate::rules::{
    BoardError, MoveError, Outcome, ParseBoardError, Player, ReachError, reach, text,
};

/// The marks on a board with any [`Rules`]. It mirrors the 3×3 [`Board`](crate::Board).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    masks: [u32; 2],
}

impl Board {
    /// The board with no marks.
    pub const fn empty(rules: Rules) -> Self {
        Self { rules, masks: [0; 2] }
    }

    /// Makes a board from each player's mask, in which bit `i` is square `i`.
    ///
    /// # Errors
    ///
    /// If a mask has bits beyond the last square, the masks overlap, or both have a line.
    pub const fn from_masks(rules: Rules, x: u32, o: u32) -> Result<Self, BoardError> {
        if x | o > rules.full() {
            Err(BoardError::StrayBits)
        } else if x & o != 0 {
            Err(BoardError::Overlap)
        } else if rules.has_line(x) && rules.has_line(o) {
            Err(BoardError::BothHaveLines)
        } else {
            Ok(Self { rules, masks: [x, o] })
        }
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
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The squares that `player` holds: bit `i` is square `i`.
    pub const fn mask(self, player: Player) -> u32 {
        self.masks[player as usize]
    }

    /// Whose mark is on `square`. `None` if it is empty or off the board.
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
    pub fn available_moves(self) -> impl Iterator<Item = usize> + Clone {
        squares_of(self.empty_mask())
    }

    /// Whether the board has no marks.
    pub const fn is_empty(self) -> bool {
        self.empty_mask() == self.rules.full()
    }

    /// Whether `player` has a line or, in misère, the opponent has.
    pub const fn has_won(self, player: Player) -> bool {
        self.rules.has_line(self.mask(if self.rules.is_misere() {
            player.opponent()
        } else {
            player
        }))
    }

    /// Whether a player has made a line or the board is full.
    pub const fn is_game_over(self) -> bool {
        self.outcome().is_some()
    }

    /// How the game ended, or `None` while it goes on.
    pub const fn outcome(self) -> Option<Outcome> {
        if self.has_won(Player::X) {
            Some(Outcome::Won(Player::X))
        } else if self.has_won(Player::O) {
            Some(Outcome::Won(Player::O))
        } else if self.empty_mask() == 0 {
            Some(Outcome::Draw)
        } else {
            None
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
    pub const fn play(mut self, square: usize, player: Player) -> Result<Self, MoveError> {
        if square >= self.rules.squares() {
            Err(MoveError::OffBoard { square })
        } else if self.is_game_over() {
            Err(MoveError::GameOver)
        } else if self.get(square).is_some() {
            Err(MoveError::Taken { square })
        } else {
            self.masks[player as usize] |= 1 << square;
            Ok(self)
        }
    }

    /// Who moves next if `first` began: the side with fewer marks, and `first` when level.
    pub const fn turn(self, first: Player) -> Player {
        reach::turn(self.masks, first)
    }

    /// Checks that a game which `first` began can reach this board.
    ///
    /// # Errors
    ///
    /// The reason that none can.
    pub fn check_reachable(self, first: Player) -> Result<(), ReachError> {
        let owner = Player::ALL.into_iter().find(|&player| self.rules.has_line(self.mask(player)));
        reach::check(self.masks, first, owner)?;
        match owner {
            // The last move must have completed every line.
            Some(player) if self.made_lines().fold(!0, |shared, line| shared & line) == 0 => {
                Err(ReachError::PlayedOn { player })
            }
            _ => Ok(()),
        }
    }

    /// Whether taking turns can give these mark counts with `player` to move.
    pub(super) const fn allows_turn(self, player: Player) -> bool {
        matches!(reach::lead(self.masks, player), -1 | 0)
    }

    pub(super) const fn empty_mask(self) -> u32 {
        self.rules.full() - self.masks[0] - self.masks[1]
    }

    fn made_lines(self) -> impl Iterator<Item = u32> + Clone {
        self.rules.lines().filter(move |&line| self.masks.iter().any(|mask| mask & line == line))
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
