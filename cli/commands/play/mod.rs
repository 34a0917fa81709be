mod cursor;
mod game;
mod layout;
mod lines;
mod question;
mod screen;
mod session;
mod terminal;
mod view;

use std::io::{IsTerminal, stdin, stdout};

use anyhow::Result;
use clap::Args;
use tic_tac_table::{Level, Player, mnk::Board, vanishing};

use super::position::Position;
use crate::{
    args::SeedArgs,
    rules_args::{RulesArgs, TimeArgs},
};
use question::Thinker;
use session::{Opponent, Session};

/// Play a game in the terminal
///
/// Squares are numbered from 1 here, as on a phone's keypad. When input or output is piped, the
/// game reads one square or command from each line instead.
#[derive(Args)]
pub struct Play {
    /// The computer's level: easy, careful, medium, hard, or 0 to 100
    #[arg(long, default_value_t)]
    level: Level,
    /// Your side
    #[arg(long = "as", value_name = "X|O", default_value = "X")]
    side: Player,
    /// The side that begins
    #[arg(long, value_name = "X|O", default_value = "X")]
    first: Player,
    /// Start at easy, and meet a stronger opponent after each win
    #[arg(long, conflicts_with = "level")]
    ladder: bool,
    /// Two people at one keyboard
    #[arg(long, conflicts_with_all = ["level", "ladder", "side"])]
    two_players: bool,
    /// Show each square's result from the start
    #[arg(long)]
    hints: bool,
    /// Each side keeps only its last three marks
    #[arg(long, conflicts_with = "RulesArgs")]
    vanishing: bool,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    time: TimeArgs,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let opponent = match (self.two_players, self.ladder) {
            (true, _) => Opponent::Person,
            (_, true) => Opponent::Ladder { rung: 0 },
            _ => Opponent::Computer(self.level),
        };
        let setup = self.rules.setup()?;
        self.time.check(&setup)?;
        let start = if self.vanishing {
            Position::Vanishing(vanishing::Position::new(self.first))
        } else {
            Position::Lasting(Board::empty(setup.rules), self.first)
        };
        let mut thinker = Thinker::new(self.time.limit(setup.into_solver()?));
        let mut session = Session::new(start, opponent, self.side, self.seed.random());
        session.hints = self.hints;
        let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        if stdin().is_terminal() && stdout().is_terminal() && !dumb {
            screen::run(&mut session, &mut thinker)
        } else {
            lines::run(&mut session, &mut thinker)
        }
    }
}
