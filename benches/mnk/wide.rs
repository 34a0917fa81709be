//! The search on whole games, and on positions of more than 25 squares. Each question starts from clear memory, and is timed once.

use std::time::{Duration, Instant};

use tic_tac_table::{
    Evaluation, Level, Player,
    mnk::{Board, Oracle, Rules, Search},
};

/// As many as a `Solver` lends.
const WORDS: usize = 1 << 20;

const EMPTY_BOARDS: [&str; 18] = [
    "3x3, line 3",
    "4x3, line 3",
    "4x4, line 3",
    "4x4, line 4",
    "5x4, line 4",
    "5x5, line 4",
    "6x5, line 4",
    "6x6, line 4",
    "7x7, line 4",
    "8x8, line 4",
    "7x4, line 4",
    "8x4, line 4",
    "6x6, line 5",
    "7x6, line 5",
    "7x7, line 5",
    "8x8, line 5",
    "8x8, line 6",
    "16x4, line 4",
];

/// Positions from games in which both sides block threats, and otherwise play at random.
const POSITIONS: [(&str, &str); 3] = [
    ("6x6, line 4", include_str!("../../tests/cases/wide-benchmark/6x6-line-4.txt")),
    ("7x7, line 5", include_str!("../../tests/cases/wide-benchmark/7x7-line-5.txt")),
    ("8x8, line 5", include_str!("../../tests/cases/wide-benchmark/8x8-line-5.txt")),
];

struct Cost {
    value: Option<Evaluation>,
    nodes: u64,
    time: Duration,
}

fn search(rules: Rules, max_nodes: Option<u64>) -> Search<Vec<u64>> {
    Search::new(rules, vec![0; WORDS]).expect("it is normal play").with_max_nodes(max_nodes)
}

fn evaluate(search: &mut Search<Vec<u64>>, board: Board, player: Player) -> Cost {
    let (nodes, started) = (search.nodes(), Instant::now());
    let value = search.evaluate(board, player).ok();
    Cost { value, nodes: search.nodes() - nodes, time: started.elapsed() }
}

pub fn empty_boards() {
    for rules in EMPTY_BOARDS.map(|rules| rules.parse::<Rules>().expect("the rules are valid")) {
        let (mut search, empty) = (search(rules, rules.default_max_nodes()), Board::empty(rules));
        let Cost { value, nodes, time } = evaluate(&mut search, empty, Player::X);
        let value = value.map_or("unknown".into(), |value| value.to_string());
        let started = Instant::now();
        search.choose_move(Level::Hard, empty, Player::X, || 0).expect("hard always moves");
        println!(
            "{rules}: {value}, {nodes} nodes, {time:.1?}; hard opens in {:.1?}",
            started.elapsed()
        );
    }
    println!();
}

pub fn positions() {
    for (rules, lines) in POSITIONS {
        let rules: Rules = rules.parse().expect("the rules are valid");
        let mut search = search(rules, Some(1_000_000));
        let cost = |(board, player): (&str, &str)| {
            let board = Board::parse(rules, board).expect("the board is valid");
            evaluate(&mut search, board, player.parse().expect("the player is valid"))
        };
        let costs: Vec<Cost> =
            lines.lines().filter_map(|line| line.split_once(' ')).map(cost).collect();
        let proved: Vec<&Cost> = costs.iter().filter(|cost| cost.value.is_some()).collect();
        let (nodes, times) =
            (proved.iter().map(|cost| cost.nodes), proved.iter().map(|cost| cost.time));
        println!(
            "{rules}: {} of {} proved within a million nodes; for those, mean {} nodes and {:.1?}, worst {} and {:.1?}",
            proved.len(),
            costs.len(),
            nodes.clone().sum::<u64>() / proved.len() as u64,
            times.clone().sum::<Duration>() / proved.len() as u32,
            nodes.max().unwrap_or(0),
            times.max().unwrap_or_default(),
        );
    }
}
