//! Records for positions with vanishing marks.

use anyhow::Result;
use tic_tac_table::{
    Player, Square,
    vanishing::{Evaluation, Position, best_move, best_moves, evaluate, evaluate_moves, positions},
};

use crate::{
    read::Value,
    write::{Facts, Format, Record, Records, Worth},
};

/// What `export` adds to a record. `analyze` adds only the first.
const COLUMNS: [&str; 3] = ["history", "symmetry_class", "safe_moves"];

pub fn facts(position: Position) -> Facts {
    let worth = |value: Evaluation| Worth {
        result: Some(value.result()),
        plies: value.plies(),
        score: None,
    };
    Facts {
        board: position.board().into(),
        player: position.turn(),
        reachable: true,
        worth: worth(evaluate(position)),
        best_move: best_move(position).map(Square::index),
        best_moves: best_moves(position).map(Square::index).collect(),
        moves: evaluate_moves(position)
            .map(|(square, value)| (square.index(), worth(value)))
            .collect(),
        ranking: Vec::new(),
    }
}

/// The field that `analyze --json` adds.
pub fn history(position: Position) -> (String, Value) {
    (COLUMNS[0].into(), list(Format::Jsonl, position.history()))
}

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
        let values = [
            list(format, position.history()),
            Value::Text(join(class.history(), " ")),
            list(format, safe.map(|(square, _)| square)),
        ];
        let added: Vec<_> = COLUMNS.map(String::from).into_iter().zip(values).collect();
        records.write(&Record::of(format, &facts(position)), None, &added)?;
    }
    Ok(records.flush()?)
}

fn list(format: Format, squares: impl Iterator<Item = Square>) -> Value {
    match format {
        Format::Jsonl => Value::Json(format!("[{}]", join(squares, ","))),
        Format::Csv => Value::Text(join(squares, " ")),
    }
}

fn join(squares: impl Iterator<Item = Square>, separator: &str) -> String {
    squares.map(|square| square.to_string()).collect::<Vec<_>>().join(separator)
}
