//! The limit of nodes for each question, and making the most of it.

use super::{
    Board, LookupError, Moves,
    oracle::{Source, achieves, evaluate_move},
    squares_of,
    tactics::{Merits, completions},
};
use crate::rules::{Evaluation, Player, Verdict};

pub(super) const DEFAULT_MAX_NODES: u64 = 1_000_000;

/// What a search with a limit may still spend.
#[derive(Clone)]
pub(crate) struct Budget {
    pub(super) max_nodes: u64,
    pub(super) left: u64,
    /// Whether a question has begun since the last search, which must then forget all that it
    /// knows. Otherwise earlier questions would decide whether this one is proved.
    pub(super) is_new_question: bool,
}

impl Budget {
    pub(super) const fn new(max_nodes: u64) -> Self {
        Self { max_nodes, left: max_nodes, is_new_question: true }
    }
}

/// Turns reaching the limit into `None`.
pub(super) fn if_proved<T>(answer: Result<T, LookupError>) -> Result<Option<T>, LookupError> {
    match answer {
        Err(LookupError::NodeLimit) => Ok(None),
        answer => answer.map(Some),
    }
}

/// Asks with one of so many equal `parts` of the nodes that are `left`, and takes off those spent.
fn with_share<S: Source + ?Sized, T>(
    source: &mut S,
    left: &mut u64,
    parts: u32,
    ask: impl FnOnce(&mut S) -> Result<T, LookupError>,
) -> Result<Option<T>, LookupError> {
    let share = left.div_ceil(parts.max(1).into());
    if let Some(budget) = source.budget() {
        budget.left = share;
    }
    let answer = if_proved(ask(source));
    *left -= share - source.budget().map_or(share, |budget| budget.left);
    answer
}

/// The moves of an unfinished position that can be proved with these nodes in all.
///
/// They take turns, so that a hard move cannot starve the rest. What the easy ones leave goes
/// round again, and a search that was cut short picks up from what it remembers.
pub(super) fn prove_moves(
    source: &mut (impl Source + ?Sized),
    board: Board,
    player: Player,
    mut left: u64,
) -> Result<Moves, LookupError> {
    let mut proved = Moves::new();
    loop {
        let mut waiting = squares_of(board.empty_mask64() ^ proved.mask());
        while let Some(square) = waiting.next() {
            let ask = |source: &mut _| evaluate_move(source, board, player, square);
            if let Some(value) = with_share(source, &mut left, waiting.len() as u32 + 1, ask)? {
                proved.insert(square, value);
            }
        }
        if left == 0 || proved.mask() == board.empty_mask64() {
            return Ok(proved);
        }
    }
}

/// What hard plays when it has proved no move best: a win, or else a block, or else the most
/// promising move that it cannot prove to lose with a quarter of the limit again.
pub(super) fn guess(
    source: &mut (impl Source + ?Sized),
    board: Board,
    player: Player,
) -> Result<u64, LookupError> {
    let mut urgent = [player, player.opponent()].into_iter().map(|side| completions(board, side));
    if let Some(squares) = urgent.find(|&squares| squares != 0) {
        return Ok(squares);
    }
    let empty = board.empty_mask64().count_ones() as u8;
    let mut left = source.budget().map_or(0, |budget| budget.max_nodes / 4);

    // Proving a win is far easier than proving it the fastest, so one may be in memory already.
    for square in board.available_moves() {
        let win = Evaluation::new(Verdict::Win, empty);
        let ask = |source: &mut _| achieves(source, board, player, square, win);
        if with_share(source, &mut left, 4 * u32::from(empty), ask)? == Some(true) {
            return Ok(1 << square);
        }
    }

    let (merits, mut untried) = (Merits::of_promise(board, player), board.empty_mask64());
    let mut slowest_loss = (0, 0);
    while let Some(square) = merits.favourite(untried) {
        let ask = |source: &mut _| evaluate_move(source, board, player, square);
        match with_share(source, &mut left, 2, ask)? {
            Some(value) if value.result() == Verdict::Loss => {
                slowest_loss = slowest_loss.max((value.plies(), 1 << square));
            }
            _ => return Ok(1 << square),
        }
        untried ^= 1 << square;
    }
    Ok(slowest_loss.1)
}
