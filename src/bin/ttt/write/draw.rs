//! A board drawn for a terminal. Colour only repeats what the text says.

use std::ops::Range;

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

/// A single row or column with more squares than this is folded in two, to fit 80 by 24.
const LONGEST_STRIP: usize = 13;

#[derive(Clone, Copy)]
struct Scale {
    cell_width: usize,
    /// Whether a rule runs between rows.
    ruled: bool,
    /// Whether hints have a line to themselves. If not, they are shortened and replace the numbers.
    roomy: bool,
}

/// The board, as large as leaves room for a few lines of text in 80 columns and 24 rows.
pub fn draw(board: Board, cell: impl Fn(usize) -> Cell) -> Vec<String> {
    let (width, height) = (board.rules().width(), board.rules().height());
    let roomy = width <= 6 && height <= 5;
    let cell_width = if roomy { 11 } else { (79 / width - 1).clamp(5, 7) };
    draw_at(Scale { cell_width, ruled: height <= 7, roomy }, board, &cell)
}

/// The board, as small as can be read.
pub fn draw_small(board: Board, cell: impl Fn(usize) -> Cell) -> Vec<String> {
    draw_at(Scale { cell_width: 5, ruled: false, roomy: false }, board, &cell)
}

fn draw_at(scale: Scale, board: Board, cell: &dyn Fn(usize) -> Cell) -> Vec<String> {
    let (width, squares) = (board.rules().width(), board.rules().squares());
    let grid = |squares, width| grid(scale, board, cell, squares, width);
    let half = squares.div_ceil(2);
    if squares <= LONGEST_STRIP || (1 < width && width < squares) {
        return grid(0..squares, width);
    }
    if width == squares {
        let [start, end] = [0..half, half..squares].map(|part| grid(part, half).concat());
        return vec![format!("{start}…"), String::new(), format!("…{end}")];
    }
    let dots = || vec![format!("{:^1$}", "⋮", scale.cell_width)];
    let left = [grid(0..half, 1), dots()].concat();
    let mut right = [dots(), grid(half..squares, 1)].concat();
    right.resize(left.len(), String::new());
    left.iter().zip(right).map(|(left, right)| format!("{left}    {right}")).collect()
}

/// Draws `squares` in rows of `width`.
fn grid(
    Scale { cell_width, ruled, roomy }: Scale,
    board: Board,
    cell: &dyn Fn(usize) -> Cell,
    squares: Range<usize>,
    width: usize,
) -> Vec<String> {
    let struck: Vec<usize> = board.winning_lines().flatten().collect();
    let pad = |(text, style): (String, Style)| format!("{style}{text:^cell_width$}{style:#}");
    let cells: Vec<(usize, Cell)> = squares.map(|square| (square, cell(square))).collect();

    let mut lines = Vec::new();
    for row in cells.chunks(width) {
        if ruled && !lines.is_empty() {
            lines.push(vec!["─".repeat(cell_width); width].join("┼"));
        }
        let faces = row
            .iter()
            .map(|(square, cell)| face(board.get(*square), cell, struck.contains(square), roomy));
        lines.push(faces.map(pad).collect::<Vec<_>>().join("│"));
        if roomy {
            let hints = row.iter().map(|(_, cell)| {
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
