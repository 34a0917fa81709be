//! Tic-tac-toe on an array of characters, written plainly. It uses nothing from the crate.

use std::collections::{HashMap, HashSet};

use num_rational::Rational64;

pub type Cells = [char; 9];

pub const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub fn arrangements() -> impl Iterator<Item = Cells> {
    (0..19_683)
        .map(|n: usize| std::array::from_fn(|i| ['.', 'X', 'O'][n / 3usize.pow(i as u32) % 3]))
}

pub fn other(mark: char) -> char {
    if mark == 'X' { 'O' } else { 'X' }
}

pub fn has_line(cells: &Cells, mark: char) -> bool {
    LINES.iter().any(|&[a, b, c]| cells[a] == mark && cells[b] == mark && cells[c] == mark)
}

pub fn is_over(cells: &Cells) -> bool {
    has_line(cells, 'X') || has_line(cells, 'O') || !cells.contains(&'.')
}

pub fn empty(cells: &Cells) -> Vec<usize> {
    (0..9).filter(|&i| cells[i] == '.').collect()
}

pub fn legal(cells: &Cells) -> Vec<usize> {
    if is_over(cells) { Vec::new() } else { empty(cells) }
}

pub fn with(cells: &Cells, square: usize, mark: char) -> Cells {
    let mut next = *cells;
    next[square] = mark;
    next
}

/// Plain minimax: the score for `mark`, who is to move, `depth` plies into the search.
pub fn score(cells: &Cells, mark: char, depth: i8) -> i8 {
    if has_line(cells, mark) {
        return 10 - depth;
    } else if has_line(cells, other(mark)) {
        return depth - 10;
    }
    let moves = (0..9).filter(|&i| cells[i] == '.');
    moves.map(|i| -score(&with(cells, i, mark), other(mark), depth + 1)).max().unwrap_or(0)
}

pub fn move_scores(cells: &Cells, mark: char) -> Vec<(usize, i8)> {
    legal(cells).into_iter().map(|i| (i, -score(&with(cells, i, mark), other(mark), 1))).collect()
}

pub fn best_moves(cells: &Cells, mark: char) -> Vec<usize> {
    keep_greatest(move_scores(cells, mark))
}

fn keep_greatest<T: Ord + Copy>(moves: Vec<(usize, T)>) -> Vec<usize> {
    let greatest = moves.iter().map(|&(_, value)| value).max();
    moves.into_iter().filter(|&(_, value)| Some(value) == greatest).map(|(i, _)| i).collect()
}

/// The first three steps of the rule behind `best_move`.
#[derive(Default)]
pub struct Rule(HashMap<(Cells, char), (Vec<usize>, Rational64)>);

impl Rule {
    /// The moves that the steps leave, and their expected result against random play.
    pub fn apply(&mut self, cells: &Cells, mark: char) -> (Vec<usize>, Rational64) {
        if is_over(cells) {
            return (Vec::new(), i64::from(score(cells, mark, 0).signum()).into());
        } else if let Some(known) = self.0.get(&(*cells, mark)) {
            return known.clone();
        }
        let blocks = |i| has_line(&with(cells, i, other(mark)), other(mark));
        let moves =
            keep_greatest(best_moves(cells, mark).into_iter().map(|i| (i, blocks(i))).collect());
        let values: Vec<_> = moves
            .into_iter()
            .map(|i| (i, self.against_random(&with(cells, i, mark), mark)))
            .collect();
        let best = values.iter().map(|&(_, value)| value).max().unwrap();
        self.0.entry((*cells, mark)).or_insert((keep_greatest(values), best)).clone()
    }

    fn against_random(&mut self, cells: &Cells, mark: char) -> Rational64 {
        let replies = legal(cells);
        if replies.is_empty() {
            return self.apply(cells, mark).1;
        }
        let values = replies.iter().map(|&i| self.apply(&with(cells, i, other(mark)), mark).1);
        values.sum::<Rational64>() / replies.len() as i64
    }
}

/// Every board in a game that `first` begins, with who is to move.
pub fn reachable(first: char) -> HashSet<(Cells, char)> {
    let mut found = HashSet::new();
    let mut pending = vec![(['.'; 9], first)];
    while let Some((cells, mark)) = pending.pop() {
        if found.insert((cells, mark)) {
            pending.extend(legal(&cells).into_iter().map(|i| (with(&cells, i, mark), other(mark))));
        }
    }
    found
}

/// The eight images of nine things laid out as a board.
pub fn images<T: Copy>(cells: [T; 9]) -> Vec<[T; 9]> {
    let turn = |c: &[T; 9]| Some([6, 3, 0, 7, 4, 1, 8, 5, 2].map(|i| c[i]));
    let mirror = |c: [T; 9]| [2, 1, 0, 5, 4, 3, 8, 7, 6].map(|i| c[i]);
    std::iter::successors(Some(cells), turn).take(4).flat_map(|c| [c, mirror(c)]).collect()
}
