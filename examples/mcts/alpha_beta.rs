//! The textbook search: alpha-beta to a fixed depth, which then counts open lines.

use tic_tac_table::{Outcome, Player, mnk::Board};

/// More than any count of open lines can give.
const WIN: i32 = 1_000_000;

/// The first of the moves that look best at this depth, in plies.
pub fn choose(board: Board, mover: Player, depth: u32, lines: &[u64]) -> Option<usize> {
    search(board, mover, depth, -2 * WIN, 2 * WIN, lines).1
}

fn search(
    board: Board,
    mover: Player,
    depth: u32,
    mut alpha: i32,
    beta: i32,
    lines: &[u64],
) -> (i32, Option<usize>) {
    match board.outcome() {
        Some(Outcome::Draw) => return (0, None),
        // The other side has just won, and the sooner the worse.
        Some(Outcome::Won(_)) => return (-WIN - depth as i32, None),
        None if depth == 0 => return (estimate(board, mover, lines), None),
        None => {}
    }
    let mut best = None;
    for square in board.available_moves() {
        let next = board.play(square, mover).expect("the square is empty");
        let score = -search(next, mover.opponent(), depth - 1, -beta, -alpha, lines).0;
        if score > alpha {
            (alpha, best) = (score, Some(square));
        }
        if alpha >= beta {
            break;
        }
    }
    (alpha, best)
}

/// Each line that is open to a side is worth four times as much for each of its marks there.
fn estimate(board: Board, mover: Player, lines: &[u64]) -> i32 {
    let prospects = |player: Player| -> i32 {
        let open = lines.iter().filter(|&line| line & board.mask(player.opponent()) == 0);
        open.map(|line| 1 << (2 * (line & board.mask(player)).count_ones())).sum()
    };
    prospects(mover) - prospects(mover.opponent())
}
