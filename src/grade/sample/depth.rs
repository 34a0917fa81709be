//! How far a player must look to be safe.

use crate::{
    Evaluation, Player, Verdict,
    mnk::{Analysis, Board, LookupError, Oracle, Rules, tactics},
};

/// The least depth that one move of look-ahead does not solve.
pub(in crate::grade) const DEEP: u8 = 3;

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

/// Whether it shows with no search that a position is under `min_depth`: by a win in one, a threat,
/// or too few empty squares.
pub(in crate::grade) fn is_shallow(board: Board, player: Player, min_depth: Option<u8>) -> bool {
    let (empty, is_misere) = (board.empty_mask(), board.rules().is_misere());
    min_depth > Some(empty.count_ones() as u8)
        || min_depth >= Some(DEEP) && !is_misere && tactics::careful::<u64>(board, player) != empty
}

/// A position's analysis, if it is deep enough.
pub(in crate::grade) fn examine(
    oracle: &mut impl Oracle,
    board: Board,
    player: Player,
    min_depth: Option<u8>,
) -> Result<Option<Analysis>, LookupError> {
    let Some(min_depth) = min_depth else { return oracle.analyze(board, player).map(Some) };
    // The result alone rules out many positions, for a fraction of what every move would cost.
    let value = oracle.evaluate(board, player)?;
    if value.result() == Verdict::Loss || value.plies() < min_depth {
        return Ok(None);
    }
    let analysis = oracle.analyze(board, player)?;
    Ok((depth(board.rules(), &analysis) >= Some(min_depth)).then_some(analysis))
}
