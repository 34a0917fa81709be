//! Records for positions with vanishing marks.

use anyhow::Result;
use tic_tac_table::{
    Player,
    vanishing::{evaluate, evaluate_moves, positions},
};

use crate::{
    read::Value,
    write::{Facts, Format, Records, join},
};

/// What `export` adds to a record.
const COLUMNS: [&str; 3] = ["history", "symmetry_class", "safe_moves"];

/// Writes the positions of games of up to six moves that X begins, and with `all` that O does.
pub fn export(format: Format, unique: bool, all: bool) -> Result<()> {
    let mut records = Records::new(format);
    records.begin(|| COLUMNS.map(String::from).into());
    let firsts = Player::ALL.into_iter().filter(|&first| all || first == Player::X);
    for position in firsts.flat_map(positions) {
        let class = position.canonical();
        if unique && class != position {
            continue;
        }
        let result = evaluate(position).result();
        let safe = evaluate_moves(position).filter(|(_, value)| value.result() == result);
        let (history, safe) = (position.history(), safe.map(|(square, _)| square));
        let values =
            [records.list(history), Value::Text(join(class.history(), " ")), records.list(safe)];
        records.write_with(&Facts::Vanishing(position), COLUMNS, values)?;
    }
    Ok(records.flush()?)
}
