//! How far a player must look to be safe.

use crate::{
    Evaluation, Verdict,
    mnk::{Analysis, Rules},
};

/// How many plies a player must look ahead to be safe in the analysed position.
///
/// It is the first of these that applies. In misère the second and third do not.
///
/// | position | depth |
/// |---|---|
/// | no move is a mistake | `None` |
/// | the side to move can make a line at once | 1 |
/// | the opponent threatens to | 2 |
/// | won | the plies of the win |
/// | drawn | the most plies in which one of its moves loses |
///
/// ```
/// use tic_tac_table::Player;
/// use tic_tac_table::grade::depth;
/// use tic_tac_table::mnk::{Board, BuiltIn, Oracle, Rules};
///
/// let board = Board::parse(Rules::STANDARD, "X../.../...")?;
/// assert_eq!(depth(Rules::STANDARD, &BuiltIn.analyze(board, Player::O)?), Some(6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn depth(rules: Rules, analysis: &Analysis) -> Option<u8> {
    of_moves(rules, analysis.evaluation(), analysis.moves().map(|(_, value)| value))
}

pub(super) fn of_moves(
    rules: Rules,
    best: Evaluation,
    moves: impl Iterator<Item = Evaluation> + Clone,
) -> Option<u8> {
    let mut mistakes = moves.filter(|value| value.result() != best.result());
    let longest = mistakes.clone().map(Evaluation::plies).max()?;
    // A move loses in 2 exactly when it leaves a threat unblocked.
    let is_threatened = !rules.is_misere()
        && mistakes.any(|value| value.result() == Verdict::Loss && value.plies() == 2);
    Some(match best.result() {
        Verdict::Win if best.plies() == 1 => 1,
        _ if is_threatened => 2,
        Verdict::Win => best.plies(),
        _ => longest,
    })
}
