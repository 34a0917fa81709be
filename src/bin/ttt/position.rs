//! A board with its side to move, under the command line's conventions.

use anyhow::{Context, Result, ensure};
use tic_tac_table::{
    Player,
    mnk::{Board, LookupError},
};

use crate::engine::STANDARD;

#[derive(Clone, Copy)]
pub struct Position {
    pub board: Board,
    pub player: Player,
}

impl Position {
    pub fn new(board: Board, player: Option<Player>, strict: bool) -> Result<Self> {
        let player = player.unwrap_or(board.turn(Player::X));
        let position = Self { board, player };
        if strict {
            position
                .check_begun_by(Player::X)
                .context("no game that X began reaches this position")?;
        }
        // Only the built-in table answers for any mark counts.
        ensure!(
            board.rules() == STANDARD || matches!(position.lead(), -1 | 0),
            LookupError::OutOfTurn { player }
        );
        Ok(position)
    }

    /// Checks that some game, whoever began, reaches this board with this player to move.
    pub fn check_reachable(self) -> Result<()> {
        // Whoever is ahead began; when the marks are level, the side to move did.
        self.check_begun_by(if self.lead() < 0 { self.player.opponent() } else { self.player })
    }

    /// How many more marks the side to move has than the other.
    fn lead(self) -> i32 {
        let marks = |side: Player| self.board.mask(side).count_ones() as i32;
        marks(self.player) - marks(self.player.opponent())
    }

    fn check_begun_by(self, first: Player) -> Result<()> {
        self.board.check_reachable(first)?;
        let turn = self.board.turn(first);
        ensure!(turn == self.player, "it would be {turn}'s turn, not {}'s", self.player);
        Ok(())
    }
}
