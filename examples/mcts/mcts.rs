//! Monte Carlo tree search, with UCB1 and random playouts.

use fastrand::Rng;
use tic_tac_table::{Outcome, Player, mnk::Board};

/// The most visited move after this many playouts.
pub fn choose(board: Board, mover: Player, playouts: u32, random: &mut Rng) -> Option<usize> {
    let mut root = Node::new(board, mover);
    for _ in 0..=playouts {
        root.simulate(random);
    }
    let most_visited = root.children.iter().max_by(|a, b| a.1.visits.total_cmp(&b.1.visits));
    most_visited.map(|&(square, _)| square)
}

struct Node {
    board: Board,
    mover: Player,
    children: Vec<(usize, Node)>,
    visits: f64,
    /// For the player who moved into this node: 1 for each win, and a half for each draw.
    reward: f64,
}

impl Node {
    fn new(board: Board, mover: Player) -> Self {
        Self { board, mover, children: Vec::new(), visits: 0.0, reward: 0.0 }
    }

    /// Walks down by UCB1, adds a node, plays on at random, and credits the path.
    fn simulate(&mut self, random: &mut Rng) -> Outcome {
        let outcome = if self.visits == 0.0 || self.board.is_game_over() {
            play_out(self.board, self.mover, random)
        } else {
            if let Some(square) = self.board.available_moves().nth(self.children.len()) {
                let board = self.board.play(square, self.mover).expect("the square is empty");
                self.children.push((square, Self::new(board, self.mover.opponent())));
            }
            let spread = 2.0 * self.visits.ln();
            let bound = |child: &Self| match child.visits {
                0.0 => f64::INFINITY,
                visits => child.reward / visits + (spread / visits).sqrt(),
            };
            let children = self.children.iter_mut().map(|(_, child)| child);
            children
                .max_by(|a, b| bound(a).total_cmp(&bound(b)))
                .expect("there is a move")
                .simulate(random)
        };
        self.visits += 1.0;
        self.reward += match outcome {
            Outcome::Won(winner) => f64::from(winner != self.mover),
            Outcome::Draw => 0.5,
        };
        outcome
    }
}

fn play_out(mut board: Board, mut mover: Player, random: &mut Rng) -> Outcome {
    loop {
        if let Some(outcome) = board.outcome() {
            return outcome;
        }
        let choice = random.u32(..board.available_moves().count() as u32);
        let square = board.available_moves().nth(choice as usize).expect("there is a move");
        board = board.play(square, mover).expect("the square is empty");
        mover = mover.opponent();
    }
}
