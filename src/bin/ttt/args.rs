//! Options that several commands share.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueHint};
use tic_tac_table::{
    Player,
    mnk::{Rules, TableBuf},
};

use crate::{
    engine::{Engine, Game, STANDARD},
    position::Position,
    read::{Codes, Input, Notation},
    write::say,
};

#[derive(Args)]
#[command(next_help_heading = "Other boards")]
pub struct GameArgs {
    /// The board's width and height, up to 20 squares [default: 3x3]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<(usize, usize)>,
    /// How many marks make a line [default: the shorter side, if that is 3 or more]
    #[arg(long, value_name = "K")]
    line: Option<usize>,
    /// Whoever makes a line loses
    #[arg(long)]
    misere: bool,
    /// Use a table that `ttt solve --output` saved, and its rules
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    table: Option<PathBuf>,
}

fn parse_size(text: &str) -> Result<(usize, usize)> {
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()))
        .context("a size is a width and a height, such as 4x3")
}

impl GameArgs {
    pub fn game(&self) -> Result<Game> {
        let Some(path) = &self.table else {
            return Ok(Game { rules: self.rules()?, saved: None });
        };
        let saved = TableBuf::load(path).with_context(|| format!("cannot use {path:?}"))?;
        let rules = saved.as_table().rules();
        ensure!(
            self.size.is_none_or(|size| size == (rules.width(), rules.height()))
                && self.line.is_none_or(|line| line == rules.line())
                && (!self.misere || rules.is_misere()),
            "{path:?} is for other rules: {rules}"
        );
        Ok(Game { rules, saved: Some(saved) })
    }

    fn rules(&self) -> Result<Rules> {
        let (width, height) = self.size.unwrap_or((3, 3));
        let rules = Rules::new(width, height, self.line.unwrap_or(width.min(height)))?;
        if self.line.is_none() && rules.line() < 3 {
            bail!("a {width}x{height} board needs --line, since its shorter side is under 3");
        }
        Ok(rules.with_misere(self.misere))
    }
}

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
}

#[derive(Args)]
pub struct BoardArgs {
    /// The board, such as XO..X.... or 'x,o,b/b,x,b/b,b,b', or - for standard input
    #[arg(allow_hyphen_values = true)]
    board: String,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    game: GameArgs,
}

impl BoardArgs {
    /// Reads the board before solving, so that a mistake in it is reported at once.
    pub fn open(&self) -> Result<(Engine, Position)> {
        let game = self.game.game()?;
        let text = match self.board.as_str() {
            "-" => Input::new(std::io::stdin()).rest()?,
            text => text.into(),
        };
        let (board, written) = self.read.notation(game.rules).read(&text)?;
        let position = Position::new(board, self.read.player.or(written), self.read.strict)?;
        if let (STANDARD, Err(reason)) = (game.rules, position.check_reachable()) {
            say("note", format_args!("no game reaches this position: {reason}"));
        }
        Ok((game.into_engine(), position))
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
