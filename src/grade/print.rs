//! The report as a page of text.

use std::{
    fmt, format,
    string::{String, ToString},
    vec::Vec,
};

use super::{Accuracy, Mistake, Report};
use crate::{Game, Square, best_moves};

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let coverage = if self.complete { "complete" } else { "incomplete: a full run has 4520" };
        writeln!(f, "positions {:6}  {coverage}", self.positions)?;
        writeln!(f, "mistakes  {:6}  legal moves that worsen the result", self.mistakes)?;
        writeln!(f, "slower    {:6}  same result, worse score", self.slower)?;
        write!(f, "illegal   {:6}  no legal square in the reply", self.illegal)?;
        if let (Some(mean), Some(worst)) = (self.mean_time, self.worst_time) {
            write!(f, "\n\nTime per move: {mean:.1?} on average, {worst:.1?} at worst")?;
        }

        if self.accuracy.positions > 0 {
            write!(
                f,
                "\n\nAccuracy where a mistake is possible\n  move  positions  accuracy  random play"
            )?;
            accuracy_row(f, "all", self.accuracy)?;
            for (number, accuracy) in (1..).zip(self.by_move) {
                accuracy_row(f, &number.to_string(), accuracy)?;
            }
        }

        write!(f, "\n\nShortest game that beats it")?;
        write!(f, "\n  moving first:  {}", loss(&self.shortest_loss.first, self.complete))?;
        write!(f, "\n  moving second: {}", loss(&self.shortest_loss.second, self.complete))?;

        if !self.worst_mistakes.is_empty() {
            write!(f, "\n\nWorst mistakes")?;
        }
        self.worst_mistakes.iter().try_for_each(|mistake| draw(f, mistake))
    }
}

fn accuracy_row(f: &mut fmt::Formatter<'_>, label: &str, accuracy: Accuracy) -> fmt::Result {
    let Some((rate, random)) = accuracy.rate().zip(accuracy.random_rate()) else { return Ok(()) };
    // Never round a flawed player up to 100%.
    let rate = if rate < 1.0 { rate.min(0.999) } else { rate };
    write!(
        f,
        "\n  {label:>4}{:11}{:9.1}%{:12.1}%",
        accuracy.positions,
        100.0 * rate,
        100.0 * random
    )
}

fn list(squares: impl Iterator<Item = Square>, separator: &str) -> String {
    squares.map(|square| square.to_string()).collect::<Vec<_>>().join(separator)
}

fn loss(game: &Option<Vec<Square>>, complete: bool) -> String {
    let Some(squares) = game else {
        let unproved = "none found, which proves nothing while positions are missing";
        return if complete { "none exists" } else { unproved }.into();
    };
    let mut replay = Game::default();
    let played =
        list(squares.iter().copied().take_while(|&square| replay.play(square).is_ok()), " ");
    match (replay.board().is_game_over(), squares.is_empty()) {
        (true, _) => played,
        (false, true) => "its opening is illegal".into(),
        (false, false) => format!("{played}, and then its reply is illegal"),
    }
}

fn draw(f: &mut fmt::Formatter<'_>, mistake: &Mistake) -> fmt::Result {
    let Mistake { board, player, square, played, best } = *mistake;
    let notes = [
        format!("{board} {player}"),
        format!("played {square}: {played}"),
        format!("best is {}: {best}", list(best_moves(board, player), " or ")),
    ];
    writeln!(f)?;
    for (index, line) in format!("{board:#}").lines().enumerate() {
        write!(f, "\n  {line}")?;
        if index % 2 == 0 {
            write!(f, "     {}", notes[index / 2])?;
        }
    }
    Ok(())
}
