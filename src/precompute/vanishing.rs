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

struct Ranked<'a> {
    edge: &'a Edge,
    /// Its worth, and then the mistakes that the opponent can make after it.
    merit: (Evaluation, usize),
}

/// The name and the bytes of each file that `src/vanishing` includes.
pub fn files() -> [(&'static str, Vec<u8>); 4] {
    let edges: Vec<Vec<Edge>> = windows::all().into_iter().map(edges).collect();
    let solved = solve(&edges);
    let ranked: Vec<Vec<Ranked>> = edges.iter().map(|ours| rank(ours, &edges, &solved)).collect();
    let best = |moves: &Vec<Ranked>| best_two(moves.iter().map(|it| it.edge), &solved);
    let answers: Vec<Answer> = ranked.iter().map(best).collect();
    let choices = answers.iter().map(|answer| answer.squares[1] << 4 | answer.squares[0]);
    let worth = answers.iter().flat_map(|answer| answer.worth.map(|worth| worth.0));
    let ties: Vec<u8> = ranked.iter().map(|moves| ties(moves)).collect();
    [
        ("vanishing_choices", choices.collect()),
        ("vanishing_worth", worth.collect()),
        ("vanishing_classes.rs", classes(&ties).into()),
        ("vanishing_ties", ties),
    ]
}

/// A window's moves, in the order of its class's squares. The first of those that tie is played,
/// so a table of classes, as in C and JavaScript, gives the same moves.
fn edges(window: Position) -> Vec<Edge> {
    let symmetry = window.window_symmetry();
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

/// A window's moves, best first.
fn rank<'a>(ours: &'a [Edge], edges: &[Vec<Edge>], answers: &[Answer]) -> Vec<Ranked<'a>> {
    let mistakes = |position: Position| {
        let result = evaluate(position, answers).result();
        let legal = |reply: &&Edge| u32::from(reply.square) != position.oldest();
        let errs = |reply: &&Edge| evaluate(reply.next, answers).before_move().result() < result;
        edges[position.slot()].iter().filter(legal).filter(errs).count()
    };
    let merit = |next| (evaluate(next, answers).before_move(), mistakes(next));
    let mut ranked =
        Vec::from_iter(ours.iter().map(|edge| Ranked { edge, merit: merit(edge.next) }));
    ranked.sort_by_key(|it| Reverse(it.merit));
    ranked
}

/// A window's byte, as `src/vanishing/ties.rs` draws it.
fn ties(ranked: &[Ranked]) -> u8 {
    let place =
        |it: &Ranked| ranked.iter().filter(|other| other.edge.square < it.edge.square).count();
    // Only the empty board has a ninth place, and that is a corner, which does not win.
    let like = |one: &Ranked| {
        ranked.iter().filter(|it| it.merit == one.merit).map(|it| 1 << place(it)).sum::<u8>()
    };
    match ranked {
        [first, second, _, _] => like(first) | like(second) << 4,
        [first, ..] => like(first),
        [] => 0,
    }
}

fn classes(ties: &[u8]) -> String {
    let (mut kept, mut runs) = (Vec::new(), Vec::<[usize; 2]>::new());
    for slot in windows::classes().into_iter().map(Position::slot) {
        match runs.last_mut() {
            Some([end, _]) if *end == slot => *end += 1,
            _ => runs.push([slot + 1, slot - kept.len()]),
        }
        kept.push(ties[slot]);
    }
    format!(
        "pub(crate) static CLASS_TIES: [u8; {}] = {kept:?};\n\
         pub(crate) static RUNS: [[u16; 2]; {}] = {runs:?};\n",
        kept.len(),
        runs.len()
    )
}

fn evaluate(position: Position, answers: &[Answer]) -> Evaluation {
    let answer = &answers[position.slot()];
    answer.worth[(answer.squares[0] as u32 == position.oldest()) as usize]
}
