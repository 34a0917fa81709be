use std::{env, error::Error, fs, path::PathBuf};

use tic_tac_table::{codegen::StrategyBuf, mnk::Rules};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/players.c");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for (name, side) in [("four", 4), ("five", 5)] {
        let small = StrategyBuf::compile(Rules::new(side, side, 4)?)?;
        let direct = small.clone().into_direct();
        for (name, strategy) in [(name.into(), small), (format!("{name}_direct"), direct)] {
            strategy.write_rust(&name.parse()?, out.join(format!("{name}.rs")))?;
            fs::write(out.join(format!("{name}.h")), strategy.c_header(&name.parse()?))?;
        }
    }
    cc::Build::new().file("src/players.c").include(out).opt_level(2).try_compile("players")?;
    Ok(())
}
