use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use tic_tac_table::{
    Board, Player,
    grade::positions,
    mnk::{BuiltIn, Oracle, Position},
};

use crate::write::{Format, Records};

/// Write a record for each of the 5,478 positions of games that X begins
#[derive(Args)]
pub struct Export {
    /// One position for each symmetry class: 765 of the 5,478
    #[arg(long)]
    unique: bool,
    /// Every board, for both players, whether or not a game reaches it
    #[arg(long)]
    all: bool,
    /// How to write the records
    #[arg(long, default_value = "jsonl")]
    format: Format,
}

impl Export {
    pub fn run(self) -> Result<ExitCode> {
        let mut chosen: Vec<(Board, Player)> =
            if self.all { everything().collect() } else { positions().collect() };
        if self.unique {
            chosen.retain(|&(board, _)| board == board.canonical());
        }
        let mut records = Records::new(self.format);
        records.begin(Vec::new)?;
        for (board, player) in chosen {
            let analysis = BuiltIn.analyze(board.into(), player)?;
            records.write_analysed(Position::new(board.into(), Some(player))?, &analysis, &[])?;
        }
        records.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}

fn everything() -> impl Iterator<Item = (Board, Player)> {
    let boards = (0..512).flat_map(|x| (0..512).filter_map(move |o| Board::from_masks(x, o).ok()));
    boards.flat_map(|board| Player::ALL.map(|player| (board, player)))
}
