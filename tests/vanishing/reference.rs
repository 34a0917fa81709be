//! A solver that uses nothing from the crate. A position is its last six moves, oldest first.
//!
//! It takes each position in full, and spreads results from the finished ones through a queue.

use std::{
    collections::{HashMap, VecDeque},
    sync::LazyLock,
};

pub type Moves = Vec<u8>;

const LINES: [[u8; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// The line of the side that moved last.
pub fn line(moves: &[u8]) -> Option<[u8; 3]> {
    let has = |square: &u8| moves.iter().rev().step_by(2).any(|mark| mark == square);
    LINES.into_iter().find(|line| line.iter().all(has))
}

pub fn legal(moves: &[u8]) -> Vec<u8> {
    let is_over = line(moves).is_some();
    (0..9).filter(|square| !is_over && !moves.contains(square)).collect()
}

pub fn after(moves: &[u8], square: u8) -> Moves {
    [&moves[moves.len().saturating_sub(5)..], &[square]].concat()
}

pub fn fading(moves: &[u8]) -> Option<u8> {
    (moves.len() == 6 && line(moves).is_none()).then(|| moves[0])
}

/// The squares that careful picks among.
pub fn careful(moves: &[u8]) -> Vec<u8> {
    let wins = |square: &u8| line(&after(moves, *square)).is_some();
    // 9 is a pass.
    let blocks = |square: &u8| line(&after(&after(moves, 9), *square)).is_some();
    let wins: Vec<u8> = legal(moves).into_iter().filter(wins).collect();
    let blocks: Vec<u8> = legal(moves).into_iter().filter(blocks).collect();
    [wins, blocks].into_iter().find(|squares| !squares.is_empty()).unwrap_or_else(|| legal(moves))
}

pub fn mask(squares: &[u8]) -> u16 {
    squares.iter().map(|square| 1 << square).sum()
}

pub struct Node {
    pub moves: Moves,
    /// Odd for a win, even for a loss, and `None` for a draw.
    pub plies: Option<u8>,
    /// Each legal move, and the index of the position that it leads to.
    children: Vec<(u8, usize)>,
}

/// Every position that a game reaches, the finished ones too.
pub static POSITIONS: LazyLock<Vec<Node>> = LazyLock::new(|| {
    let node = |moves| Node { moves, plies: None, children: Vec::new() };
    let (mut nodes, mut parents) = (vec![node(Moves::new())], vec![Vec::new()]);
    let mut indices = HashMap::new();
    let mut parent = 0;
    while parent < nodes.len() {
        for square in legal(&nodes[parent].moves) {
            let next = after(&nodes[parent].moves, square);
            let child = *indices.entry(next.clone()).or_insert_with(|| {
                nodes.push(node(next));
                parents.push(Vec::new());
                nodes.len() - 1
            });
            nodes[parent].children.push((square, child));
            parents[child].push(parent);
        }
        parent += 1;
    }

    let mut escapes: Vec<usize> = nodes.iter().map(|node| node.children.len()).collect();
    let mut queue: VecDeque<(usize, u8)> =
        (0..nodes.len()).filter(|&index| escapes[index] == 0).map(|index| (index, 0)).collect();
    while let Some((index, plies)) = queue.pop_front() {
        nodes[index].plies = Some(plies);
        for &parent in &parents[index] {
            if escapes[parent] > 0 {
                escapes[parent] = if plies % 2 == 0 { 0 } else { escapes[parent] - 1 };
                queue.extend((escapes[parent] == 0).then_some((parent, plies + 1)));
            }
        }
    }
    nodes
});

/// Greater is better for the side to move, and the sign is the result.
fn score(plies: Option<u8>) -> i32 {
    plies.map_or(0, |plies| (100 - i32::from(plies)) * if plies % 2 == 1 { 1 } else { -1 })
}

impl Node {
    /// Each legal move, with its plies.
    pub fn each_move(&self) -> impl Iterator<Item = (u8, Option<u8>)> {
        self.children.iter().map(|&(square, child)| (square, POSITIONS[child].plies.map(|n| n + 1)))
    }

    pub fn best(&self) -> Vec<u8> {
        let best = self.each_move().map(|(_, plies)| score(plies)).max();
        let moves = self.each_move().filter(|&(_, plies)| Some(score(plies)) == best);
        moves.map(|(square, _)| square).collect()
    }

    /// The best moves that leave the opponent the most mistakes.
    pub fn hard(&self) -> Vec<u8> {
        let best = self.best();
        let children = self.children.iter().filter(|(square, _)| best.contains(square));
        let counted = children.map(|&(square, child)| (square, POSITIONS[child].mistakes()));
        let most = counted.clone().map(|(_, count)| count).max();
        counted.filter(|&(_, count)| Some(count) == most).map(|(square, _)| square).collect()
    }

    fn mistakes(&self) -> usize {
        let result = score(self.plies).signum();
        self.each_move().filter(|&(_, plies)| score(plies).signum() != result).count()
    }
}

pub fn words(plies: Option<u8>) -> String {
    match plies {
        None => "draw".into(),
        Some(plies) => format!("{} in {plies}", ["loss", "win"][usize::from(plies % 2)]),
    }
}
