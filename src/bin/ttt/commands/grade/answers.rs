//! Moves that were recorded in a file.

use std::{collections::HashSet, path::Path};

use anyhow::{Result, ensure};
use tic_tac_table::mnk::{Position, Rules};

use crate::{
    args::{FileArgs, ReadArgs},
    read::{Given, Input, Move, Refusal, Rows},
    write::say,
};

/// Calls `each` for every answer in the file. A `read::Refusal` comes before any.
pub fn read(
    path: &Path,
    file: &FileArgs,
    args: &ReadArgs,
    rules: Rules,
    mut each: impl FnMut(Position, Move) -> Result<()>,
) -> Result<()> {
    let given = Given { needs_moves: true, ..args.given(rules, file.clone()) };
    let input = Input::open(path).map_err(|error| Refusal(format!("{error:#}")))?;
    let mut rows = Rows::new(input, given, |note| say("note", note));
    let mut seen = HashSet::new();
    let (mut bad, mut finished, mut repeated) = (0u64, 0u64, 0u64);
    while let Some(row) = rows.next_row()? {
        match row.written.and_then(|written| args.turns(written)) {
            Ok(turns) => {
                for (position, played) in turns {
                    if position.board().is_game_over() {
                        finished += 1;
                    } else {
                        repeated += u64::from(!seen.insert(position));
                        each(position, played.unwrap_or(Move::Unreadable))?;
                    }
                }
            }
            Err(error) => {
                bad += 1;
                say("error", format_args!("line {}: {error:#}", row.line));
            }
        }
    }
    if finished > 0 {
        say("note", format_args!("finished boards have no move to grade; skipped: {finished}"));
    }
    if repeated > 0 {
        say(
            "note",
            format_args!(
                "a repeated position counts once, with its worst answer; repeats: {repeated}"
            ),
        );
    }
    ensure!(bad == 0, "rows that could not be graded: {bad}");
    ensure!(!seen.is_empty(), "the file has no answers");
    Ok(())
}
