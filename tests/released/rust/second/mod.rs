//! What the second release added. Its choice among equal moves was no promise, so none is written down.

#[cfg(feature = "grade")]
mod grade;
mod mnk;
#[cfg(feature = "codegen")]
mod strategy;
mod values;

use tic_tac_table::mnk::{Board, Rules};

const FIVE: Rules = match Rules::new_large(5, 5, 4) {
    Ok(rules) => rules,
    Err(_) => panic!(),
};

fn on(rules: &str, cells: &str) -> Board {
    Board::parse(rules.parse().unwrap(), cells).unwrap()
}
