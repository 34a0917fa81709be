//! The options that say what a player is asked.

use std::num::NonZeroUsize;

use clap::Args;
use tic_tac_table::grade::{Opponent, Plan};

/// The limit of `--keep-going`, unless it is given another.
const KEEP_GOING: usize = 100;

#[derive(Args)]
#[command(next_help_heading = "What to ask")]
pub struct PlanArgs {
    /// Ask this many positions in which a mistake is possible, half or more at depth 3 and up
    /// [default: every position, or 1000 if there are over 10,000]
    #[arg(long, value_name = "N")]
    sample: Option<NonZeroUsize>,
    /// Decides the sample and our own random choices
    #[arg(long, value_name = "S", default_value_t = Plan::default().seed)]
    seed: u64,
    /// Ask each position this many times, and give the mean accuracy with a 95% interval
    /// [default: once, and some twice to see whether the answers vary]
    #[arg(long, value_name = "N")]
    repeat: Option<NonZeroUsize>,
    /// Play this many games moving first, and as many moving second
    #[arg(long, value_name = "N", default_value_t = Plan::default().games)]
    games: usize,
    /// Whom the games are against: hard, or safe, which picks evenly among all the safe moves
    #[arg(long, value_name = "hard|safe", default_value_t, requires = "games")]
    opponent: Opponent,
    /// Count a crash or a timeout against its position, restart the program and go on, at most
    /// LIMIT times [default: 100]
    #[arg(long, value_name = "LIMIT", require_equals = true)]
    keep_going: Option<Option<usize>>,
}

impl PlanArgs {
    pub fn plan(&self) -> Plan {
        let mut plan = Plan::default();
        plan.sample = self.sample.map(NonZeroUsize::get);
        plan.opponent = self.opponent;
        plan.seed = self.seed;
        plan.repeat = self.repeat.map_or(0, NonZeroUsize::get);
        plan.games = self.games;
        plan.keep_going = self.keep_going.map_or(0, |limit| limit.unwrap_or(KEEP_GOING));
        plan
    }
}
