//! Moves that were recorded in a file.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use tic_tac_table::{Board, Player, Square, grade::Grader, mnk::Rules};

use super::reply;
use crate::{
    args::ReadArgs,
    read::{Input, Row, Rows, simplify},
    write::say,
};

const MOVE_NAMES: [&str; 8] =
    ["move", "answer", "square", "reply", "response", "action", "prediction", "bestmove"];

pub fn record(input: Input, args: &ReadArgs, grader: &mut Grader) -> Result<()> {
    let mut rows = Rows::new(input, args.notation(Rules::STANDARD), |note| say("note", note))
        .with_spaces_as_separators();
    let mut seen = HashSet::new();
    let (mut bad, mut finished, mut repeated) = (0u64, 0u64, 0u64);
    while let Some(row) = rows.next_row()? {
        let line = row.line;
        match answer(row, args) {
            Ok((board, ..)) if board.is_game_over() => finished += 1,
            Ok((board, player, square)) => {
                repeated += u64::from(!seen.insert((board, player)));
                grader.record(board, player, square, None);
            }
            Err(error) => {
                bad += 1;
                say("error", format_args!("line {line}: {error:#}"));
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

fn answer(row: Row, args: &ReadArgs) -> Result<(Board, Player, Option<Square>)> {
    let (board, player) = row.position?;
    let player = args.position(board, player.or(args.player))?.player();
    let named = |wanted: &&str| row.kept.iter().find(|(name, _)| simplify(name) == *wanted);
    // Without a header, the move comes last.
    let unnamed =
        row.kept.last().filter(|_| row.kept.iter().all(|(name, _)| name.starts_with("column_")));
    let (_, reply) =
        MOVE_NAMES.iter().find_map(named).or(unnamed).context("the row has no \"move\" column")?;
    Ok((board.try_into()?, player, reply::square(reply.text())))
}
