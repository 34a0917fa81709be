//! Solves vanishing marks backwards from the ends of games, and writes the table.
//!
//! Games can repeat, so minimax would never return. Instead every position begins as a draw, and
//! round n settles those that are won or lost in n plies. What no round settles is a draw indeed.

use std::cmp::Reverse;

use crate::{
    rules::Square,
    vanishing::{evaluation::Evaluation, position::Position, windows},
};

/// The table's square where a finished game has no move.
const NO_MOVE: u8 = 9;

/// A window's two best moves, and what each is worth.
#[derive(Clone, Copy, PartialEq)]
struct Answer {
    squares: [u8; 2],
    worth: [Evaluation; 2],
}

/// A move, and the position that it leads to.
struct Edge {
    square: u8,
    next: Position,
}

/// The bytes of `CHOICES` and of `WORTH`, as `src/vanishing/table.rs` reads them.
pub fn tables() -> [Vec<u8>; 2] {
    let edges: Vec<Vec<Edge>> = windows::all().into_iter().map(edges).collect();
    let solved = solve(&edges);
    let answers: Vec<Answer> = edges.iter().map(|ours| break_ties(ours, &edges, &solved)).collect();
    [
        answers.iter().map(|answer| answer.squares[1] << 4 | answer.squares[0]).collect(),
        answers.iter().flat_map(|answer| answer.worth.map(|worth| worth.0)).collect(),
    ]
}

/// A window's moves, in the order of its class's squares. The first of those that tie is played,
/// so a table of classes, as in C and JavaScript, gives the same moves.
fn edges(window: Position) -> Vec<Edge> {
    let symmetry = windows::canonical_symmetry(window);
    let edge =
        |square: Square| Some(Edge { square: square as u8, next: window.play(square).ok()? });
    Square::ALL.into_iter().filter_map(|square| edge(symmetry.origin(square))).collect()
}

fn solve(edges: &[Vec<Edge>]) -> Vec<Answer> {
    let mut answers =
        vec![Answer { squares: [NO_MOVE; 2], worth: [Evaluation::DRAWN; 2] }; edges.len()];
    loop {
        let next: Vec<Answer> = edges.iter().map(|edges| best_two(edges, &answers)).collect();
        if next == answers {
            return answers;
        }
        answers = next;
    }
}

/// Of moves that are worth the same, takes the earlier. A window with no moves is lost.
fn best_two<'a>(edges: impl IntoIterator<Item = &'a Edge>, answers: &[Answer]) -> Answer {
    let mut best = Answer { squares: [NO_MOVE; 2], worth: [Evaluation::LOST; 2] };
    for edge in edges {
        let worth = evaluate(edge.next, answers).before_move();
        if worth.0 > best.worth[0].0 {
            best =
                Answer { squares: [edge.square, best.squares[0]], worth: [worth, best.worth[0]] };
        } else if worth.0 > best.worth[1].0 {
            (best.squares[1], best.worth[1]) = (edge.square, worth);
        }
    }
    best
}

/// Of moves that are worth the same, prefers the one that leaves the opponent the most mistakes.
fn break_ties(ours: &[Edge], edges: &[Vec<Edge>], answers: &[Answer]) -> Answer {
    let mistakes = |position: Position| {
        let result = evaluate(position, answers).result();
        let legal = |reply: &&Edge| u32::from(reply.square) != position.oldest();
        let errs = |reply: &&Edge| evaluate(reply.next, answers).before_move().result() < result;
        edges[position.slot()].iter().filter(legal).filter(errs).count()
    };
    let mut sorted: Vec<&Edge> = ours.iter().collect();
    sorted.sort_by_cached_key(|edge| Reverse(mistakes(edge.next)));
    best_two(sorted, answers)
}

fn evaluate(position: Position, answers: &[Answer]) -> Evaluation {
    let answer = &answers[position.slot()];
    answer.worth[(answer.squares[0] as u32 == position.oldest()) as usize]
}
