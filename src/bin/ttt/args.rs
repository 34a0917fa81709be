//! Options that several commands share.

use anyhow::{Context, Result};
use clap::Args;
use tic_tac_table::{
    Player,
    mnk::{Board, Position, Rules, Solver},
};

use crate::{
    read::{Codes, Input, Notation},
    rules_args::RulesArgs,
    write::say,
};

#[derive(Args)]
pub struct ReadArgs {
    /// The side to move [default: the side with fewer marks, and X when level]
    #[arg(long, value_name = "X|O")]
    pub player: Option<Player>,
    /// What numeric cells mean, such as 0,1,2 or 0,1,-1
    #[arg(long, value_name = "EMPTY,X,O", allow_hyphen_values = true)]
    cells: Option<Codes>,
    /// Refuse a board that cannot arise in a game that X began
    #[arg(long)]
    pub strict: bool,
}

impl ReadArgs {
    pub fn notation(&self, rules: Rules) -> Notation {
        Notation { rules, codes: self.cells.clone() }
    }

    /// The position on `board`, where `player` overrides the default side to move.
    pub fn position(&self, board: Board, player: Option<Player>) -> Result<Position> {
        let position = Position::new(board, player)?;
        if self.strict {
            position
                .check_begun_by(Player::X)
                .context("no game that X began reaches this position")?;
        }
        Ok(position)
    }
}

#[derive(Args)]
pub struct BoardArgs {
    /// The board, such as XO..X.... or 'x,o,b/b,x,b/b,b,b', or - for standard input
    #[arg(allow_hyphen_values = true)]
    board: String,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

impl BoardArgs {
    /// Reads the board before solving, so that a mistake in it is reported at once.
    pub fn open(&self) -> Result<(Solver, Position)> {
        let setup = self.rules.setup()?;
        let text = match self.board.as_str() {
            "-" => Input::new(std::io::stdin()).rest()?,
            text => text.into(),
        };
        let (board, written) = self.read.notation(setup.rules).read(&text)?;
        let position = self.read.position(board, self.read.player.or(written))?;
        if let (Rules::STANDARD, Err(reason)) = (setup.rules, position.check_reachable()) {
            say("note", format_args!("no game reaches this position: {reason}"));
        }
        Ok((setup.into_watched_solver()?, position))
    }
}

#[derive(Args)]
pub struct SeedArgs {
    /// Make the random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedArgs {
    pub fn random(&self) -> fastrand::Rng {
        self.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed)
    }
}
