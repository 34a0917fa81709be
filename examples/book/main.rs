//! Writes the book's files, the same on any machine: `cargo run --release --features std --example book`.
//!
//! Rules such as `"8x4, line 4"` as arguments write only those files.

mod position;
mod walk;

use std::{collections::BTreeMap, env, error::Error, fmt::Write, fs, time::Instant};

use position::Position;
use tic_tac_table::{
    Evaluation, Player, Verdict,
    mnk::{Board, LookupError, Oracle, Rules, Solver},
};

/// Each is written with its longer side across.
const BOARDS: [&str; 3] = ["8x4, line 4", "9x4, line 4", "8x8, line 5"];

struct Entry {
    square: usize,
    /// The least that the move gives.
    result: Verdict,
    /// If the move is best, the position's evaluation.
    evaluation: Option<Evaluation>,
}

type Entries = BTreeMap<Position, Entry>;

fn main() -> Result<(), Box<dyn Error>> {
    let named = Vec::from_iter(env::args().skip(1));
    for text in if named.is_empty() { BOARDS.map(String::from).into() } else { named } {
        let (rules, started): (Rules, _) = (text.parse()?, Instant::now());
        let (value, mut entries) = openings(rules)?;
        let seen = walk::add_dear_positions(rules, value, &mut entries)?;
        let name = format!("{}x{}-line-{}.txt", rules.width(), rules.height(), rules.line());
        fs::write(format!("{}/book/{name}", env!("CARGO_MANIFEST_DIR")), print(rules, &entries)?)?;
        println!(
            "{name}: {} entries of {seen} positions, in {:.0?}",
            entries.len(),
            started.elapsed()
        );
    }
    Ok(())
}

/// The game's value, and an entry for the empty board and for each board with one mark.
fn openings(rules: Rules) -> Result<(Verdict, Entries), Box<dyn Error>> {
    let empty = Position::of(Board::empty(rules), Player::X);
    let mut positions = Vec::from_iter(empty.board().available_moves().map(|at| empty.after(at)));
    positions.sort();
    positions.dedup();

    let mut entries = Entries::new();
    let mut solver = Solver::new(rules)?.without_book().with_max_nodes(Some(u64::MAX));
    let solve = |solver: &mut Solver, position: Position| {
        let evaluation = solver.evaluate(position.board(), Player::X)?;
        let square = walk::proved_move(position, evaluation.result())?;
        Ok::<_, LookupError>((
            position,
            Entry { square, result: evaluation.result(), evaluation: Some(evaluation) },
        ))
    };
    solver.map_on_every_core(positions.into_iter(), solve, |solved| {
        entries.extend(solved.transpose()?);
        Ok::<_, LookupError>(true)
    })?;

    // The best opening leaves the opponent least, and among equals lies nearest the middle.
    let from_middle = |square: usize| {
        (2 * (square % rules.width()) + 1).abs_diff(rules.width())
            + (2 * (square / rules.width()) + 1).abs_diff(rules.height())
    };
    let reply = |square| entries[&empty.after(square)].evaluation;
    let square =
        (0..rules.squares()).min_by_key(|&at| (reply(at), from_middle(at))).ok_or("no square")?;
    let reply = reply(square).ok_or("no evaluation")?;
    let result = if reply.result() == Verdict::Loss { Verdict::Win } else { Verdict::Draw };
    let evaluation = Some(format!("{result} in {}", reply.plies() + 1).parse()?);
    entries.insert(empty, Entry { square, result, evaluation });
    Ok((result, entries))
}

fn print(rules: Rules, entries: &Entries) -> Result<String, std::fmt::Error> {
    let mut text = format!(
        "# Written by examples/book. A line has the squares of the side to move, those of the other\n\
         # side, a move, and the least that it gives. With plies, the move is best.\n{rules}\n"
    );
    for (position, Entry { square, result, evaluation }) in entries {
        match evaluation {
            Some(evaluation) => writeln!(text, "{position}: {square} {evaluation}")?,
            None => writeln!(text, "{position}: {square} {result}")?,
        }
    }
    Ok(text)
}
