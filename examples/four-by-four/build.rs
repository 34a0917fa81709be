use std::{env, error::Error, path::Path};

use tic_tac_table::{
    codegen::write_rust,
    mnk::{Rules, TableBuf},
};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let table = TableBuf::solve(Rules::new(4, 4, 4)?);
    write_rust(&table, &"FOUR".parse()?, Path::new(&env::var("OUT_DIR")?).join("four.rs"))?;
    Ok(())
}
