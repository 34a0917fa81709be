use std::io::{Write, stdout};

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

/// Print a shell's completion script
///
/// In bash, for example: source <(ttt completions bash)
#[derive(Args)]
pub struct Completions {
    /// The shell to complete in
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<()> {
        // clap panics if a write fails, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Cli::command(), "ttt", &mut script);
        Ok(stdout().write_all(&script)?)
    }
}
