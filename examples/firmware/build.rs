//! Sets up linking, and works out on the host the answers that `check` expects of the chip.

use std::{env, error::Error, fs, path::PathBuf};

use tic_tac_table::{Board, Player, best_move, best_moves, evaluate};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rustc-link-search={}", env::var("CARGO_MANIFEST_DIR")?);
    // That program is never run, and holds more tables than the chip could.
    println!("cargo::rustc-link-arg-bin=no_panic=--defsym=PROOF_FLASH=1M");
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=memory.x");

    let mut answers = Vec::new();
    for board in (0..512).flat_map(|x| (0..512).filter_map(move |o| Board::from_masks(x, o).ok())) {
        for player in Player::ALL {
            answers.push(best_move(board, player).map_or(9, |square| square as u8));
            answers.push(evaluate(board, player).score() as i8 as u8);
            answers.extend(best_moves(board, player).mask().to_le_bytes());
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("answers"), answers)?)
}
