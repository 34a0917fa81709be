//! A board drawn for a terminal. Colour only repeats what the text says.

use std::{fmt, ops::Range};

use anstyle::{AnsiColor, Style};
use tic_tac_table::{Player, Verdict, mnk::Board};

use super::{Facts, Worth, record::Or};

/// What to show on a square, besides its mark.
pub struct Cell {
    /// The number to show while the square is empty.
    pub number: usize,
    pub hint: Option<Hint>,
    /// Whether to put brackets around the mark or number.
    pub bracketed: bool,
    /// Whether its mark vanishes with the next move.
    pub fading: bool,
}

/// What a move is worth, or failing that its rank, from 1.
#[derive(Clone, Copy)]
pub enum Hint {
    Proved(Worth),
    Ranked(usize),
}

impl Cell {
    /// The hint for the move on this square, if it is legal.
    pub fn hint(facts: &Facts, square: usize) -> Option<Hint> {
        let (_, worth) = facts.moves().find(|&(legal, _)| legal == square)?;
        if worth.result.is_some() {
            return Some(Hint::Proved(worth));
        }
        let place = facts.ranking().position(|ranked| ranked == square)?;
        Some(Hint::Ranked(place + 1))
    }
}

impl Hint {
    pub const DRAW: Self =
        Self::Proved(Worth { result: Some(Verdict::Draw), plies: None, score: None });

    pub const fn result(self) -> Option<Verdict> {
        match self {
            Self::Proved(worth) => worth.result,
            Self::Ranked(_) => None,
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Proved(worth) => worth.fmt(f),
            Self::Ranked(rank) => write!(f, "rank {rank}"),
        }
    }
}

/// A side with more squares than this is folded. Up to here, a board fits 80 by 24.
const LONGEST_SIDE: usize = 16;
/// The most squares in a part of a folded side, and the most columns with rules between them.
const LONGEST_PART: usize = 13;

/// The parts, as even as can be, in which a side of a board is drawn.
pub(super) fn fold(side: usize) -> Vec<Range<usize>> {
    let part = if side <= LONGEST_SIDE { side } else { side.div_ceil(side.div_ceil(LONGEST_PART)) };
    (0..side).step_by(part).map(|start| start..side.min(start + part)).collect()
}

/// The board, as large as leaves room for a few lines of text in 80 columns and 24 rows.
pub fn draw(board: Board, cell: impl Fn(usize) -> Cell) -> Vec<String> {
    let (width, height) = (board.rules().width(), board.rules().height());
    let roomy = width <= 6 && height <= 5;
    let cell_width = if roomy { 11 } else { (79 / width - 1).clamp(5, 7) };
    let ruled = height <= 8 && width <= LONGEST_PART;
    Drawing { board, cell: &cell, cell_width, ruled, roomy }.lines()
}

/// The board, as small as can be read.
pub fn draw_small(board: Board, cell: impl Fn(usize) -> Cell) -> Vec<String> {
    Drawing { board, cell: &cell, cell_width: 5, ruled: false, roomy: false }.lines()
}

struct Drawing<'a> {
    board: Board,
    cell: &'a dyn Fn(usize) -> Cell,
    cell_width: usize,
    /// Whether a rule runs between rows.
    ruled: bool,
    /// Whether hints have a line to themselves. If not, they are shortened and replace the numbers.
    roomy: bool,
}

impl Drawing<'_> {
    fn lines(&self) -> Vec<String> {
        let (width, height) = (self.board.rules().width(), self.board.rules().height());
        if width > LONGEST_SIDE {
            self.fold_rows(width, height)
        } else if height > LONGEST_SIDE {
            self.fold_columns(width, height)
        } else {
            self.grid(0..width, 0..height)
        }
    }

    /// A wide board in parts, one below another.
    fn fold_rows(&self, width: usize, height: usize) -> Vec<String> {
        let part = |columns: Range<usize>| {
            let before = if columns.start > 0 { "…" } else { " " };
            let after = if columns.end < width { "…" } else { "" };
            let lines = self.grid(columns, 0..height).into_iter();
            lines.map(|line| format!("{before}{line}{after}")).collect::<Vec<_>>()
        };
        fold(width).into_iter().map(part).collect::<Vec<_>>().join(&String::new())
    }

    /// A tall board in parts, side by side.
    fn fold_columns(&self, width: usize, height: usize) -> Vec<String> {
        let dots = |goes_on| {
            let dots = format!("{:^1$}", if goes_on { "⋮" } else { "" }, self.cell_width);
            vec![vec![dots; width].join(" ")]
        };
        let parts = fold(height).into_iter().map(|rows| {
            [dots(rows.start > 0), self.grid(0..width, rows.clone()), dots(rows.end < height)]
                .concat()
        });
        let beside = |mut left: Vec<String>, right: Vec<String>| {
            left.iter_mut().zip(right).for_each(|(left, right)| left.extend(["    ", &right]));
            left
        };
        parts.reduce(beside).unwrap_or_default()
    }

    fn grid(&self, columns: Range<usize>, rows: Range<usize>) -> Vec<String> {
        let (width, cell_width) = (self.board.rules().width(), self.cell_width);
        let struck: Vec<usize> = self.board.winning_lines().flatten().collect();
        let rule = if columns.len() <= LONGEST_PART { "│" } else { "" };
        let pad = |(text, style): (String, Style)| format!("{style}{text:^cell_width$}{style:#}");

        let mut lines = Vec::new();
        for row in rows {
            if self.ruled && !lines.is_empty() {
                lines.push(vec!["─".repeat(cell_width); columns.len()].join("┼"));
            }
            let squares = columns.clone().map(|column| row * width + column);
            let faces = squares.clone().map(|square| self.face(square, struck.contains(&square)));
            lines.push(faces.map(pad).collect::<Vec<_>>().join(rule));
            if self.roomy {
                let captions = squares.map(|square| caption(&(self.cell)(square)));
                lines.push(captions.map(pad).collect::<Vec<_>>().join(rule));
            }
        }
        lines
    }

    fn face(&self, square: usize, struck: bool) -> (String, Style) {
        let cell = (self.cell)(square);
        let (text, style) = match (self.board.get(square), cell.hint) {
            (Some(player), _) => mark(player, cell.fading),
            (None, Some(hint)) if !self.roomy => (shorten(hint), colour(hint)),
            (None, _) if cell.bracketed => (cell.number.to_string(), Style::new().bold()),
            (None, _) => (cell.number.to_string(), Style::new().dimmed()),
        };
        let gap = if self.roomy { " " } else { "" };
        if struck {
            (format!("={gap}{text}{gap}="), style.invert())
        } else if cell.bracketed {
            (format!("[{gap}{text}{gap}]"), style)
        } else {
            (text, style)
        }
    }
}

fn mark(player: Player, fading: bool) -> (String, Style) {
    let style = if player == Player::X { AnsiColor::Cyan } else { AnsiColor::Magenta }.on_default();
    if fading {
        (format!("({player})"), style.dimmed())
    } else {
        (player.to_string(), style.bold())
    }
}

fn caption(cell: &Cell) -> (String, Style) {
    match cell.hint {
        Some(hint) => (hint.to_string(), colour(hint)),
        None if cell.fading => ("fading".into(), Style::new().dimmed()),
        None => Default::default(),
    }
}

fn shorten(hint: Hint) -> String {
    let (letter, number) = match hint {
        Hint::Ranked(rank) => ('#', Some(rank as u8)),
        Hint::Proved(Worth { result: Some(Verdict::Win), plies, .. }) => ('W', plies),
        Hint::Proved(Worth { result: Some(Verdict::Loss), plies, .. }) => ('L', plies),
        Hint::Proved(_) => ('D', None),
    };
    format!("{letter}{}", Or(number, ""))
}

fn colour(hint: Hint) -> Style {
    match hint.result() {
        Some(Verdict::Win) => AnsiColor::Green.on_default(),
        Some(Verdict::Draw) => AnsiColor::Yellow.on_default(),
        Some(Verdict::Loss) => AnsiColor::Red.on_default(),
        None => Style::new().dimmed(),
    }
}
