//! Records for positions with vanishing marks.

use anyhow::Result;
use tic_tac_table::{
    Player,
    vanishing::{evaluate, evaluate_moves, positions},
};

use crate::write::{Facts, Format, Record, Records, join};

/// What `export` adds to a record.
const COLUMNS: [&str; 3] = ["history", "symmetry_class", "safe_moves"];

/// Writes the positions of games of up to six moves that X begins, and with `all` that O does.
pub fn export(format: Format, unique: bool, all: bool) -> Result<()> {
    let mut records = Records::new(format).adding(&COLUMNS);
    records.begin(Vec::new);
    let firsts = Player::ALL.into_iter().filter(|&first| all || first == Player::X);
    for position in firsts.flat_map(positions) {
        let class = position.canonical();
        if unique && class != position {
            continue;
        }
        let result = evaluate(position).result();
        let safe = evaluate_moves(position).filter(|(_, value)| value.result() == result);
        let mut record = Record::new(format, &Facts::Vanishing(position));
        let [history, symmetry_class, safe_moves] = COLUMNS;
        record.add_list(history, Some(position.history()));
        record.add_text(symmetry_class, join(class.history(), " "));
        record.add_list(safe_moves, Some(safe.map(|(square, _)| square)));
        records.write(&record, None, &[])?;
    }
    Ok(records.flush()?)
}
