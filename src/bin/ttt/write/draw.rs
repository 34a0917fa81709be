//! A board drawn for a terminal. Colour only repeats what the text says.

use anstyle::{AnsiColor, Style};
use tic_tac_table::{Evaluation, Player, Verdict, mnk::Board};

/// What to show on a square, besides its mark.
pub struct Cell {
    /// The number to show while the square is empty.
    pub number: usize,
    pub hint: Option<Evaluation>,
    /// Whether to put brackets around the mark or number.
    pub bracketed: bool,
}

/// A result in words, as `win in 3` or `draw`.
pub fn describe(evaluation: Evaluation) -> String {
    if evaluation.result() == Verdict::Draw { "draw".into() } else { evaluation.to_string() }
}

pub fn draw(board: Board, cell: impl Fn(usize) -> Cell) -> Vec<String> {
    let (width, height) = (board.rules().width(), board.rules().height());
    // Long boards get small cells, to fit 80 by 24.
    let roomy = width <= 6 && height <= 5;
    let cell_width = if roomy { 11 } else { (79 / width - 1).clamp(4, 7) };
    let struck: Vec<usize> = board.winning_lines().flatten().collect();
    let pad = |(text, style): (String, Style)| format!("{style}{text:^cell_width$}{style:#}");

    let mut lines = Vec::new();
    for row in 0..height {
        if row > 0 && height <= 7 {
            lines.push(vec!["─".repeat(cell_width); width].join("┼"));
        }
        let squares = || (row * width..(row + 1) * width).map(|square| (square, cell(square)));
        let faces = squares()
            .map(|(square, cell)| face(board.get(square), &cell, struck.contains(&square), roomy));
        lines.push(faces.map(pad).collect::<Vec<_>>().join("│"));
        if roomy {
            let hints = squares().map(|(_, cell)| {
                cell.hint.map(|hint| (describe(hint), colour(hint))).unwrap_or_default()
            });
            lines.push(hints.map(pad).collect::<Vec<_>>().join("│"));
        }
    }
    lines
}

fn face(mark: Option<Player>, cell: &Cell, struck: bool, roomy: bool) -> (String, Style) {
    let (text, style) = match (mark, cell.hint) {
        (Some(Player::X), _) => ("X".into(), AnsiColor::Cyan.on_default().bold()),
        (Some(Player::O), _) => ("O".into(), AnsiColor::Magenta.on_default().bold()),
        (None, Some(hint)) if !roomy => {
            let short = match hint.result() {
                Verdict::Win => format!("W{}", hint.plies()),
                Verdict::Draw => "D".into(),
                Verdict::Loss => format!("L{}", hint.plies()),
            };
            (short, colour(hint))
        }
        (None, _) if cell.bracketed => (cell.number.to_string(), Style::new().bold()),
        (None, _) => (cell.number.to_string(), Style::new().dimmed()),
    };
    let gap = if roomy { " " } else { "" };
    if struck {
        (format!("={gap}{text}{gap}="), style.invert())
    } else if cell.bracketed {
        (format!("[{gap}{text}{gap}]"), style)
    } else {
        (text, style)
    }
}

fn colour(evaluation: Evaluation) -> Style {
    match evaluation.result() {
        Verdict::Win => AnsiColor::Green.on_default(),
        Verdict::Draw => AnsiColor::Yellow.on_default(),
        Verdict::Loss => AnsiColor::Red.on_default(),
    }
}
