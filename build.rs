//! Solves tic-tac-toe and writes the tables that `src/tables`, `src/vanishing` and
//! `src/mnk/book` include.

#[allow(dead_code, reason = "the files say which entries have plies")]
#[path = "src/mnk/book/layout.rs"]
mod book_layout;
#[path = "src/tables/layout.rs"]
mod layout;
#[path = "src/precompute/mod.rs"]
mod precompute;
#[allow(dead_code, unused_imports, reason = "the solver needs only part of the rules")]
#[path = "src/rules/mod.rs"]
mod rules;
#[allow(dead_code, reason = "the solver needs only part of the rules")]
#[path = "src/vanishing"]
mod vanishing {
    pub mod evaluation;
    pub mod position;
    pub mod windows;
}

use std::{env, error::Error, fs, path::PathBuf};

use precompute::{Solution, book, by_mask, direct, hashed, tiny};

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo reruns a build script whose sources changed, and only the book feeds this one besides.
    println!("cargo::rerun-if-changed=book");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);

    let solution = Solution::solve();
    fs::write(out.join("direct.rs"), direct::source(&solution))?;
    fs::write(out.join("hashed.rs"), hashed::source(&solution))?;
    fs::write(out.join("tiny.rs"), tiny::source(&solution))?;
    fs::write(out.join("by_mask.rs"), by_mask::source())?;

    for (name, bytes) in precompute::vanishing::files() {
        fs::write(out.join(name), bytes)?;
    }

    fs::write(out.join("book.rs"), book::source("book")?)?;
    Ok(())
}
