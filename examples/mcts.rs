//! Grades a small Monte Carlo tree search at several budgets.
//!
//! Run it with `cargo run --release --features grade --example mcts`.

use fastrand::Rng;
use tic_tac_table::{Board, Outcome, Player, Square, Squares, grade::grade};

struct Node {
    board: Board,
    mover: Player,
    untried: Squares,
    children: Vec<(Square, Node)>,
    visits: f64,
    /// For the player who moved into this node: 1 for each win, and a half for each draw.
    reward: f64,
}

impl Node {
    fn new(board: Board, mover: Player) -> Self {
        let untried =
            if board.is_game_over() { Squares::default() } else { board.available_moves() };
        Self { board, mover, untried, children: Vec::new(), visits: 0.0, reward: 0.0 }
    }

    /// Walks down by UCB1, adds a node, plays on at random, and credits the path.
    fn simulate(&mut self, random: &mut Rng) -> Outcome {
        let outcome = if self.visits == 0.0 || self.board.is_game_over() {
            play_out(self.board, self.mover, random)
        } else {
            if let Some(square) = self.untried.next() {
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
        let square = random.choice(board.available_moves()).expect("there is a move");
        board = board.play(square, mover).expect("the square is empty");
        mover = mover.opponent();
    }
}

fn search(board: Board, mover: Player, budget: u32, random: &mut Rng) -> Option<Square> {
    let mut root = Node::new(board, mover);
    for _ in 0..=budget {
        root.simulate(random);
    }
    let most_visited = root.children.iter().max_by(|a, b| a.1.visits.total_cmp(&b.1.visits));
    most_visited.map(|&(square, _)| square)
}

fn main() {
    println!("| playouts | mistakes | slower | accuracy | can be beaten |\n|---|---|---|---|---|");
    for budget in [10, 30, 100, 300, 1000, 3000] {
        let mut random = Rng::with_seed(1);
        let report = grade(|board, mover| search(board, mover, budget, &mut random));
        let beaten = report.shortest_loss.first.is_some() || report.shortest_loss.second.is_some();
        println!(
            "| {budget} | {} | {} | {:.2}% | {} |",
            report.mistakes,
            report.slower,
            100.0 * report.accuracy.rate().unwrap_or_default(),
            if beaten { "yes" } else { "no" },
        );
    }
}
