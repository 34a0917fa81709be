//! A board with its side to move, under the command line's conventions.

use anyhow::{Context, Result, ensure};
use tic_tac_table::{
    Player, ReachError,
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
        if board.rules() != STANDARD {
            let lopsided =
                matches!(board.check_reachable(player), Err(ReachError::MovedTwice { .. }));
            ensure!(!lopsided && board.turn(player) == player, LookupError::OutOfTurn { player });
        }
        Ok(position)
    }

    /// Checks that some game, whoever began, reaches this board with this player to move.
    pub fn check_reachable(self) -> Result<()> {
        // Whoever is ahead began; when the marks are level, the side to move did.
        let Self { board, player } = self;
        let marks = |side: Player| board.mask(side).count_ones();
        self.check_begun_by(if marks(player) < marks(player.opponent()) {
            player.opponent()
        } else {
            player
        })
    }

    fn check_begun_by(self, first: Player) -> Result<()> {
        self.board.check_reachable(first)?;
        let turn = self.board.turn(first);
        ensure!(turn == self.player, "it would be {turn}'s turn, not {}'s", self.player);
        Ok(())
    }
}
