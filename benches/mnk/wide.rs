//! The search on whole games, and on positions of more than 25 squares. Each question starts from clear memory, and is timed once.

use std::time::{Duration, Instant};

use tic_tac_table::{
    Evaluation, Level, Player, Verdict,
    mnk::{Board, Oracle, Rules, Search, Solver},
};

/// As many as a `Solver` lends.
const WORDS: usize = 1 << 20;

const EMPTY_BOARDS: [&str; 20] = [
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
    "9x4, line 4",
    "9x7, line 5",
    "10x6, line 5",
];

/// Positions from games in which each side wins or blocks, and otherwise favours promising squares.
const POSITIONS: [(&str, &str); 3] = [
    ("6x6, line 4", include_str!("../../tests/cases/played/6x6-line-4.txt")),
    ("7x7, line 5", include_str!("../../tests/cases/played/7x7-line-5.txt")),
    ("8x8, line 5", include_str!("../../tests/cases/played/8x8-line-5.txt")),
];

struct Cost {
    value: Evaluation,
    nodes: u64,
    time: Duration,
}

fn search(rules: Rules) -> Search<Vec<u64>> {
    Search::new(rules, vec![0; WORDS]).expect("it is normal play")
}

fn solver(rules: Rules) -> Solver {
    Solver::new(rules).expect("it is normal play").without_book()
}

fn evaluate(search: &mut Search<Vec<u64>>, board: Board, player: Player) -> Cost {
    let (nodes, started) = (search.nodes(), Instant::now());
    let value = search.evaluate(board, player).expect("it has no limit");
    Cost { value, nodes: search.nodes() - nodes, time: started.elapsed() }
}

pub fn empty_boards() {
    for rules in EMPTY_BOARDS.map(|rules| rules.parse::<Rules>().expect("the rules are valid")) {
        let (mut search, empty) = (search(rules), Board::empty(rules));
        let Cost { value, nodes, time } = evaluate(&mut search, empty, Player::X);
        let (mut solver, started) = (solver(rules), Instant::now());
        solver.choose_move(Level::Hard, empty, Player::X, || 0).expect("hard always moves");
        println!(
            "{rules}: {value}, {nodes} nodes, {time:.1?}; hard opens in {:.1?}",
            started.elapsed()
        );
    }
    println!();
}

fn read(rules: Rules, lines: &str) -> impl Iterator<Item = (Board, Player)> {
    lines.lines().filter_map(|line| line.split_once(' ')).map(move |(board, player)| {
        let board = Board::parse(rules, board).expect("the board is valid");
        (board, player.parse().expect("the player is valid"))
    })
}

pub fn positions() {
    for (rules, lines) in POSITIONS {
        let rules: Rules = rules.parse().expect("the rules are valid");
        let cost = |(board, player)| evaluate(&mut search(rules), board, player);
        let costs: Vec<Cost> = read(rules, lines).map(cost).collect();
        let (nodes, times) =
            (costs.iter().map(|cost| cost.nodes), costs.iter().map(|cost| cost.time));
        println!(
            "{rules}: {} positions; mean {} nodes and {:.1?}, worst {} and {:.1?}",
            costs.len(),
            nodes.clone().sum::<u64>() / costs.len() as u64,
            times.clone().sum::<Duration>() / costs.len() as u32,
            nodes.max().unwrap_or(0),
            times.max().unwrap_or_default(),
        );
    }
}

/// Each call is a new solver's first, and its time includes making the solver.
pub fn deadlines() {
    const MAX_TIME: Duration = Duration::from_millis(10);
    let (mut times, mut guesses, mut mistakes) = ([vec![], vec![]], 0, 0);
    let (mut hints, mut proved) = (0, 0);
    for (rules, lines) in POSITIONS {
        let rules: Rules = rules.parse().expect("the rules are valid");
        let timed = || (Instant::now(), solver(rules).with_max_time(MAX_TIME));
        for (board, player) in read(rules, lines) {
            let (started, mut solver) = timed();
            let decision = solver.decide(Level::Hard, board, player, || 0).ok().flatten();
            times[0].push(started.elapsed());

            let (started, mut solver) = timed();
            let analysis = solver.analyze_partly(board, player).expect("the position is valid");
            hints += analysis.ranking().len();
            times[1].push(started.elapsed());
            proved += analysis.moves().filter(|(_, value)| value.is_some()).count();

            let decision = decision.expect("hard always moves");
            guesses += usize::from(decision.is_guess());
            mistakes += usize::from(worsens(board, player, decision.square()));
        }
    }
    let count = times[0].len();
    println!(
        "within {MAX_TIME:?}: {guesses} of {count} hard moves are guesses, and {mistakes} worsen the result"
    );
    println!("within {MAX_TIME:?}: {proved} of {hints} moves are proved by an analysis");
    for (name, mut times) in ["a hard move", "an analysis"].into_iter().zip(times) {
        times.sort();
        let [median, high, most] =
            [50, 99, 100].map(|percent| times[(count * percent).div_ceil(100) - 1]);
        println!("{name}: median {median:.2?}, 99th percentile {high:.2?}, worst {most:.2?}");
    }
}

fn worsens(board: Board, player: Player, square: usize) -> bool {
    let mut search = search(board.rules());
    let mut result =
        |board, player| search.evaluate(board, player).expect("it has no limit").result();
    let after = board.play(square, player).expect("the move is legal");
    match (result(board, player), result(after, player.opponent())) {
        (Verdict::Win, reply) => reply != Verdict::Loss,
        (result, reply) => result == Verdict::Draw && reply == Verdict::Win,
    }
}
