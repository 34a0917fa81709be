use std::{env, error::Error, path::PathBuf};

use tic_tac_table::{
    codegen::{StrategyBuf, write_rust},
    mnk::{Rules, TableBuf},
};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let rules = Rules::new(4, 4, 4)?;

    // A perfect opponent. Most programs need only this.
    StrategyBuf::compile(rules)?.write_rust(&"PLAYER".parse()?, out.join("player.rs"))?;

    // A table also knows each position's result. This one is large, so it gets a file of its own.
    write_rust(&TableBuf::solve(rules)?, &"FOUR".parse()?, out.join("four.rs"))?;

    // Only a table can play misère. This one is small, so it stands in the source.
    let misere = TableBuf::solve(Rules::STANDARD.with_misere(true))?;
    write_rust(&misere, &"MISERE".parse()?, out.join("misere.rs"))?;
    Ok(())
}
