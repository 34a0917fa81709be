//! Fitting the game to the terminal: in full, or with a small board, or not at all.

use anstyle::Style;

use super::{session::Session, terminal::Size, view};
use crate::write::{draw, draw_small, width, wrap};

/// The longest status takes two rows at this width.
const MIN_COLUMNS: usize = 36;

/// The lines of the screen, or else the size that it needs.
pub fn fit(
    session: &Session,
    cursor: usize,
    status: &str,
    size: Size,
) -> Result<Vec<String>, Size> {
    let cells = || view::cells(session, Some(cursor));
    let around = |board| page(session, board, status, size);
    around(draw(session.board(), cells())).or_else(|_| around(draw_small(session.board(), cells())))
}

pub fn too_small(needed: Size, size: Size) -> Vec<String> {
    let Size { columns, rows } = needed;
    let text = format!("The terminal is too small. Make it {columns}x{rows}, or press q to quit.");
    wrap(&text, " ", size.columns).into_iter().take(size.rows).collect()
}

fn page(
    session: &Session,
    board: Vec<String>,
    status: &str,
    size: Size,
) -> Result<Vec<String>, Size> {
    let board_columns = board.iter().map(|line| width(line)).max().unwrap_or(0);
    let columns = size.columns.max(MIN_COLUMNS).max(board_columns);
    // The widest boards need every column. Text always leaves one for the margin.
    let margin = if board_columns < columns { " " } else { "" };
    let text = |text: &str, joint, style: Style| {
        let lines = wrap(text, joint, columns - 1);
        lines.iter().map(|line| format!("{style}{line}{style:#}")).collect::<Vec<_>>()
    };
    let (bold, dim) = (Style::new().bold(), Style::new().dimmed());
    let keys = match session.board().rules().squares() {
        squares @ ..=9 => format!("Arrows and Enter, or 1 to {squares}"),
        _ => "Arrows or a number, then Enter".into(),
    };
    // Always two rows, so that a long status cannot make the game stop fitting.
    let mut status = text(status, " ", bold);
    status.resize(2, String::new());

    let lines = [
        text(&view::title(session), view::DOT, bold),
        vec![view::score(session), String::new()],
        board,
        vec![String::new()],
        status,
        text(&keys, " ", dim),
        text(&view::commands(session), view::DOT, dim),
    ]
    .concat();
    if columns > size.columns || lines.len() > size.rows {
        return Err(Size { columns, rows: lines.len().max(size.rows) });
    }
    Ok(lines.iter().map(|line| format!("{margin}{line}")).collect())
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;
    use tic_tac_table::{
        Player,
        mnk::{Board, Rules},
    };

    use super::*;
    use crate::commands::{play::session::Opponent, position::Position};

    #[test]
    fn every_shape_shows_every_square_in_80_by_24() {
        for (across, down) in (1..=64).flat_map(|w| (1..=64 / w).map(move |h| (w, h))) {
            let board = Board::empty(Rules::new(across, down, 1).unwrap());
            let (start, ladder) =
                (Position::Lasting(board, Player::X), Opponent::Ladder { rung: 4 });
            let session = Session::new(start, ladder, Player::X, fastrand::Rng::new());
            let page = fit(&session, 0, "", Size { columns: 80, rows: 24 }).ok().expect("it fits");
            assert!(page.len() <= 24 && page.iter().all(|line| width(line) <= 80));

            let drawing = strip_str(&page[3..page.len() - 2].join("\n")).to_string();
            let words = drawing.split(|character: char| !character.is_ascii_digit());
            let mut numbers: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
            numbers.sort();
            assert_eq!(numbers, Vec::from_iter(1..=across * down), "{drawing}");
        }
    }
}
