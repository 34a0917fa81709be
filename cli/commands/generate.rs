use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, ValueHint};
use tic_tac_table::{
    codegen::{
        CTable, Name, StrategyBuf, c_header, js_module, rust_source, vanishing_c_header,
        vanishing_js_module, write_rust,
    },
    mnk::Rules,
};

use crate::{
    output::{Output, write_file},
    rules_args::{RulesArgs, Setup},
    write::Progress,
};

/// Above this many squares a table runs to megabytes, too many to spell out in source.
const MAX_INLINE_SQUARES: usize = 16;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Language {
    /// A header for C, C++ and Arduino
    C,
    /// An ES module
    Js,
    /// A static mnk::Table, or mnk::Strategy
    Rust,
}

/// Write a perfect player as source code
#[derive(Args)]
pub struct Generate {
    /// The language to write
    #[arg(long)]
    lang: Language,
    /// The prefix of the C functions [default: ttt], or the Rust static's name [default: TABLE or STRATEGY]
    #[arg(long)]
    name: Option<Name>,
    /// Write a strategy of a few KB instead of a table. C and JavaScript always do, except on 3x3
    #[arg(long)]
    strategy: bool,
    /// Spend bytes on speed: in C on 3x3 a table of 10 KB, and otherwise a strategy of a few hundred KB
    #[arg(long)]
    direct: bool,
    /// Play 3x3 with vanishing marks, in C or JavaScript
    #[arg(long, conflicts_with_all = ["strategy", "direct", "RulesArgs"])]
    vanishing: bool,
    /// Write to a file, or - for standard output. In Rust, a large table goes beside it, as FILE.ttt
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Generate {
    pub fn run(self) -> Result<()> {
        let setup = self.rules.setup()?;
        let is_strategy = self.strategy
            || match self.lang {
                Language::Rust => self.direct,
                _ => setup.rules != Rules::STANDARD,
            };
        ensure!(self.lang != Language::Js || !self.direct, "only C and Rust take --direct");
        ensure!(self.lang != Language::Js || self.name.is_none(), "--lang js takes no --name");
        ensure!(
            is_strategy || setup.rules.is_misere() || setup.rules.fits_table(),
            "{} is too large for a table: give --strategy, which takes up to 25 squares",
            setup.rules
        );
        ensure!(
            self.lang != Language::Rust || !self.vanishing,
            "Rust needs no generated code for --vanishing: use tic_tac_table::vanishing"
        );
        let name = |default: &str| self.name.clone().map_or_else(|| default.parse(), Ok);
        let output = self.output.as_deref().map_or(Ok(Output::Stdout), Output::open)?;

        let source = match (self.lang, &output) {
            (Language::C, _) if self.vanishing => vanishing_c_header(&name("ttt")?),
            (Language::Js, _) if self.vanishing => vanishing_js_module(),
            (Language::C, _) if is_strategy => self.compile(setup.rules)?.c_header(&name("ttt")?),
            (Language::Js, _) if is_strategy => self.compile(setup.rules)?.js_module(),
            (Language::Rust, _) if is_strategy => {
                self.compile(setup.rules)?.rust_source(&name("STRATEGY")?)
            }
            (Language::C, _) => {
                c_header(if self.direct { CTable::Direct } else { CTable::Tiny }, &name("ttt")?)
            }
            (Language::Js, _) => js_module(),
            (Language::Rust, Output::File(path)) => {
                return write_table(setup, &name("TABLE")?, path);
            }
            (Language::Rust, _) => {
                ensure!(
                    setup.rules.squares() <= MAX_INLINE_SQUARES || !setup.rules.fits_table(),
                    "a table for over {MAX_INLINE_SQUARES} squares needs a file of its own: give --output FILE"
                );
                rust_source(&setup.into_table()?, &name("TABLE")?)
            }
        };
        output.write(source.as_bytes())
    }

    fn compile(&self, rules: Rules) -> Result<StrategyBuf> {
        let mut progress = Progress::new("compiling");
        let small = StrategyBuf::compile_with_progress(rules, |done, total| {
            progress.set(done, Some(total))
        })?;
        Ok(if self.direct { small.into_direct() } else { small })
    }
}

fn write_table(setup: Setup, name: &Name, path: &Path) -> Result<()> {
    if setup.rules.squares() > MAX_INLINE_SQUARES {
        // The solve is long, so first see that the table's own file can be written.
        let mut beside = path.as_os_str().to_owned();
        beside.push(".ttt");
        Output::open(beside.as_ref())?;
    }
    let table = setup.into_table()?;
    write_file(path, |path| write_rust(&table, name, path))
}
