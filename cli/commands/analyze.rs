use std::io::Write;

use anyhow::Result;
use clap::Args;
use tic_tac_table::mnk::Rules;

use super::position::Position;
use crate::{
    args::BoardArgs,
    write::{Cell, Facts, Format, Record, Records, draw, join, note, svg},
};

/// Draw a board with the result of every move
///
/// "Win in 3" counts both players' moves, this one included. Brackets mark the best moves. A move
/// that is not proved within the limit shows its rank, which is only advice.
#[derive(Args)]
pub struct Analyze {
    /// Print the record, as one line of JSON
    #[arg(long)]
    json: bool,
    /// Print the drawing as an SVG picture
    #[arg(long, conflicts_with = "json")]
    svg: bool,
    #[command(flatten)]
    board: BoardArgs,
}

impl Analyze {
    pub fn run(self) -> Result<()> {
        let (mut solver, position) = Position::open(&self.board)?;
        let facts = position.analyze(&mut solver)?;
        drop(solver);

        let cell = |square| Cell {
            number: square,
            hint: Cell::hint(&facts, square),
            bracketed: facts.best_moves().any(|best| best == square),
            fading: position.fading() == Some(square),
        };
        if self.json {
            write_record(position, &facts)?;
        } else if self.svg {
            write!(std::io::stdout(), "{}", svg(facts.board(), cell, &summary(&facts)))?;
        } else {
            let lines = draw(facts.board(), cell).join("\n");
            writeln!(anstream::stdout(), "{lines}\n\n{}", summary(&facts))?;
        }
        let unknown = facts.moves().filter(|(_, worth)| worth.result.is_none()).count();
        if unknown > 0 {
            let (moves, remedy) = (facts.moves().count(), self.board.time.remedy());
            note(format!(
                "the search reached its limit with {unknown} of {moves} moves unknown: {remedy}"
            ));
        }
        Ok(())
    }
}

fn write_record(position: Position, facts: &Facts) -> Result<()> {
    let mut records = Records::new(Format::Jsonl);
    let mut record = Record::new(Format::Jsonl, facts);
    match position {
        Position::Lasting(..) => record.add_list("ranking", Some(facts.ranking())),
        Position::Vanishing(position) => record.add_list("history", Some(position.history())),
    }
    records.write(&record, None, &[])?;
    Ok(records.flush()?)
}

/// Beyond 3×3 it names the rules, since the line may have been left to its default.
fn summary(facts: &Facts) -> String {
    match facts.board().rules() {
        Rules::STANDARD => result(facts),
        rules => format!("{} Rules: {rules}.", result(facts)),
    }
}

fn result(facts: &Facts) -> String {
    if let Some(outcome) = facts.board().outcome() {
        return format!("The game is over: {outcome}.");
    }
    let result = format!("{} to move: {}.", facts.player(), facts.worth());
    let Some(best) = facts.best_move() else {
        let first = facts.ranking().next().map(|square| format!(", but {square} ranks first"));
        return format!("{result} No move is proved best{}.", first.unwrap_or_default());
    };
    let others = facts.best_moves().filter(|&other| other != best);
    match join(others, ", ").as_str() {
        "" => format!("{result} Best move: {best}."),
        others => format!("{result} Best move: {best} (as good: {others})."),
    }
}
