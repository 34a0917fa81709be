//! A position as the book holds it: X is to move, and it stands for all its mirror images.

use std::fmt;

use tic_tac_table::{
    Player,
    mnk::{Board, Rules},
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    marks: u32,
    board: Board,
}

impl Position {
    pub fn of(board: Board, player: Player) -> Self {
        Self::of_masks(board.rules(), board.mask(player), board.mask(player.opponent()))
    }

    fn of_masks(rules: Rules, mine: u64, theirs: u64) -> Self {
        let board = Board::from_masks(rules, mine, theirs).expect("they are a board's masks");
        Self { marks: (mine | theirs).count_ones(), board: board.canonical() }
    }

    pub fn board(self) -> Board {
        self.board
    }

    /// The opponent's position after this move.
    pub fn after(self, square: usize) -> Self {
        Self::of(self.board.play(square, Player::X).expect("the move is legal"), Player::O)
    }

    /// The same on the board turned on its side.
    pub fn turned(self) -> Self {
        let rules = self.board.rules();
        let (width, height) = (rules.width(), rules.height());
        let turn = |side| {
            self.squares(side).map(|at| 1 << (at % width * height + at / width)).sum::<u64>()
        };
        let turned = Rules::new(height, width, rules.line()).expect("it has as many squares");
        Self::of_masks(turned, turn(Player::X), turn(Player::O))
    }

    fn squares(self, side: Player) -> impl Iterator<Item = usize> {
        (0..self.board.rules().squares()).filter(move |&at| self.board.get(at) == Some(side))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.squares(Player::X).try_for_each(|square| write!(f, "{square} "))?;
        f.write_str("/")?;
        self.squares(Player::O).try_for_each(|square| write!(f, " {square}"))
    }
}
