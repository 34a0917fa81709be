//! What programs for vanishing marks usually do: alpha-beta to a fixed depth, here on bitboards.

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
/// The centre, the corners, then the edges.
const ORDER: [u8; 9] = [4, 0, 2, 6, 8, 1, 3, 5, 7];
const WIN: i32 = 100;

/// The last six moves as masks, newest first, with 0 for one that was not played.
pub type Marks = [u16; 6];

pub fn best_move(marks: Marks, depth: i32) -> u8 {
    search(marks, depth, -WIN * 2, WIN * 2).1
}

/// The score and the move. A position at the horizon counts as a draw.
fn search([a, b, c, d, e, f]: Marks, depth: i32, mut alpha: i32, beta: i32) -> (i32, u8) {
    let moves = || ORDER.into_iter().filter(|square| (a | b | c | d | e | f) >> square & 1 == 0);
    if let Some(square) = moves().find(|square| LINES.contains(&(b | d | 1 << square))) {
        return (WIN + depth, square);
    }
    let mut best = 0;
    for square in moves() {
        let next = [1 << square, a, b, c, d, e];
        let score = if depth == 1 { 0 } else { -search(next, depth - 1, -beta, -alpha).0 };
        if score > alpha {
            (alpha, best) = (score, square);
        }
        if alpha >= beta {
            break;
        }
    }
    (alpha, best)
}
