//! Answers that take several reads of the table.

use super::{Evaluation, Position, evaluate, ties::hard_moves};
use crate::{
    level::{Level, Style, careful_squares, pick},
    rules::{Square, Squares, lines::completing},
};

/// Each legal move in order, with what it gives the side to move. Its plies count the move itself.
///
/// ```
/// use tic_tac_table::vanishing::{Position, evaluate_moves};
///
/// let mut openings = evaluate_moves(Position::default()).map(|(_, worth)| worth.to_string());
/// assert!(openings.take(3).eq(["draw", "win in 13", "draw"]));
/// ```
pub fn evaluate_moves(position: Position) -> impl Iterator<Item = (Square, Evaluation)> + Clone {
    position.legal_moves().filter_map(move |square| {
        Some((square, evaluate(position.play(square).ok()?).before_move()))
    })
}

/// Every move with the best evaluation. Empty only when the game is over.
pub fn best_moves(position: Position) -> Squares {
    let best = evaluate(position);
    evaluate_moves(position)
        .filter_map(|(square, evaluation)| (evaluation == best).then_some(square))
        .collect()
}

/// A move at this level. `None` only when the game is over.
///
/// Hard picks evenly among [`best_move`](super::best_move) and the moves that tie with it. Careful knows that a
/// fading mark makes no line. `random` should give evenly spread numbers, and is called at most
/// twice. Whatever it gives, the move is legal.
///
/// ```
/// use tic_tac_table::Level;
/// use tic_tac_table::vanishing::{Position, choose_move};
///
/// // Only the four edges win.
/// let square = choose_move(Level::Hard, Position::default(), || fastrand::u32(..));
/// assert_eq!(square.map(|square| square.index() % 2), Some(1));
/// ```
pub fn choose_move(
    level: Level,
    position: Position,
    mut random: impl FnMut() -> u32,
) -> Option<Square> {
    let legal = Some(position.legal_moves().mask()).filter(|&legal| legal != 0)?;
    let squares: u32 = match level.style(&mut random) {
        Style::Easy => legal.into(),
        Style::Careful => {
            let [mine, theirs] = position.lasting();
            careful_squares(
                legal.into(),
                completing(mine, legal).into(),
                completing(theirs, legal).into(),
            )
        }
        Style::Hard => hard_moves(position).into(),
    };
    Square::new(pick(squares, random())?).ok()
}
