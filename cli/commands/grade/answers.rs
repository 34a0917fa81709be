//! Moves that were recorded in a file.

use anyhow::{Result, ensure};
use tic_tac_table::{
    grade::{Grader, Plan, Reply},
    mnk::Solver,
};

use super::results::Results;
use crate::{
    args::ReadArgs,
    read::Rows,
    write::{Progress, note, say},
};

/// Gives `grader` every answer in the file, and `results` what it makes of each.
pub fn read(
    mut rows: Rows,
    args: &ReadArgs,
    solver: &mut Solver,
    grader: &mut Grader,
    results: &Results,
) -> Result<()> {
    let mut progress = Progress::new("grading");
    let (mut bad, mut finished, mut shallow, mut positions) = (0, 0, 0, 0);
    while let Some(row) = rows.next_row()? {
        progress.set(row.line, None);
        let turns = match row.written.and_then(|written| args.turns(written)) {
            Ok(turns) => turns,
            Err(error) => {
                bad += 1u64;
                say("error", format_args!("line {}: {error:#}", row.line));
                continue;
            }
        };
        for (position, reply) in turns {
            let reply = reply.unwrap_or(Reply::unreadable());
            match grader.record(solver, position.board(), position.player(), reply)? {
                None if position.board().is_game_over() => finished += 1u64,
                None => shallow += 1u64,
                Some(judged) => {
                    positions += usize::from(judged.pass == Some(1));
                    results.write(&judged)?;
                }
            }
        }
        let most = Plan::MOST_POSITIONS;
        ensure!(positions <= most, "line {}: over the limit of {most} positions", row.line);
    }
    if finished > 0 {
        note(format!("finished boards have no move to grade; skipped: {finished}"));
    }
    if shallow > 0 {
        note(format!("answers under --min-depth, skipped: {shallow}"));
    }
    ensure!(bad == 0, "rows that could not be graded: {bad}");
    ensure!(positions > 0 || shallow > 0, "the file has no answers");
    Ok(())
}
