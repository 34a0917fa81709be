use std::{
    fs,
    io::{Write, stdout},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum, ValueHint};
use tic_tac_table::{
    codegen::{CTable, Name, c_header, js_module, rust_source, write_rust},
    mnk::Rules,
};

use crate::rules_args::RulesArgs;

/// Above this many squares a table runs to megabytes, too many to spell out in source.
const MAX_INLINE_SQUARES: usize = 16;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Language {
    /// A header for C, C++ and Arduino (3x3)
    C,
    /// An ES module (3x3)
    Js,
    /// A static mnk::Table (any board)
    Rust,
}

/// Write a table as source code
#[derive(Args)]
pub struct Generate {
    /// The language to write
    #[arg(long)]
    lang: Language,
    /// The prefix of the C functions [default: ttt], or the Rust static's name [default: TABLE]
    #[arg(long)]
    name: Option<Name>,
    /// In C, use the fast table of 10 KB instead of the tiny one
    #[arg(long)]
    direct: bool,
    /// Write to a file. In Rust, a large table goes beside it, as FILE.ttt
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Generate {
    pub fn run(self) -> Result<ExitCode> {
        let setup = self.rules.setup()?;
        ensure!(
            self.lang == Language::Rust || setup.rules == Rules::STANDARD,
            "only --lang rust takes other boards"
        );
        ensure!(self.lang == Language::C || !self.direct, "only --lang c takes --direct");
        ensure!(self.lang != Language::Js || self.name.is_none(), "--lang js takes no --name");
        let name = |default: &str| self.name.clone().map_or_else(|| default.parse(), Ok);
        let cannot_write = |path: &PathBuf| format!("cannot write {path:?}");

        let source = match (self.lang, &self.output) {
            (Language::C, _) => {
                c_header(if self.direct { CTable::Direct } else { CTable::Tiny }, &name("ttt")?)
            }
            (Language::Js, _) => js_module(),
            (Language::Rust, None) => {
                ensure!(
                    setup.rules.squares() <= MAX_INLINE_SQUARES,
                    "a table for over {MAX_INLINE_SQUARES} squares needs a file of its own: give --output"
                );
                rust_source(&setup.into_table()?, &name("TABLE")?)
            }
            (Language::Rust, Some(path)) => {
                write_rust(&setup.into_table()?, &name("TABLE")?, path)
                    .with_context(|| cannot_write(path))?;
                return Ok(ExitCode::SUCCESS);
            }
        };
        match &self.output {
            Some(path) => fs::write(path, source).with_context(|| cannot_write(path))?,
            None => stdout().write_all(source.as_bytes())?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
