//! How often `Solver`'s hard beats careful on 4×4, over every game that they can play.

use std::collections::HashMap;

use tic_tac_table::{
    Level, Player, Verdict,
    mnk::{Board, Oracle, Solver},
};

use crate::{oracles::choices, rules};

/// The chance that X, playing hard, wins.
fn chance(
    solver: &mut Solver,
    known: &mut HashMap<Board, f64>,
    board: Board,
    mover: Player,
) -> f64 {
    if let Some(&chance) = known.get(&board) {
        return chance;
    }
    let result = solver.evaluate(board, mover).unwrap().result();
    let is_open = |line| line & board.mask(Player::O) == 0;
    if result != Verdict::Draw {
        assert_eq!(result == Verdict::Win, mover == Player::X, "hard lost {board}");
        return 1.0;
    } else if board.is_game_over() || !board.rules().lines().any(is_open) {
        return 0.0;
    }
    let moves = choices(
        solver,
        if mover == Player::X { Level::Hard } else { Level::Careful },
        board,
        mover,
    );
    let after =
        |&square| chance(solver, known, board.play(square, mover).unwrap(), mover.opponent());
    let chance = moves.iter().map(after).sum::<f64>() / moves.len() as f64;
    known.insert(board, chance);
    chance
}

/// Here no lines cross, and a fork needs the middle of a row.
#[test]
fn hard_sets_traps_along_a_row() {
    let mut solver = Solver::new(rules(5, 3, 4)).unwrap();
    let board = crate::board(solver.rules(), ".X.../...../O....");
    let moves = choices(&mut solver, Level::Hard, board, Player::X);
    assert!(moves.iter().all(|square| [2, 3].contains(square)), "{moves:?}");
}

#[test]
fn hard_makes_its_threats_where_no_fork_can_be_had() {
    let mut solver = Solver::new(rules(4, 3, 4)).unwrap();
    let board = crate::board(solver.rules(), "XX../O.../O...");
    assert_eq!(choices(&mut solver, Level::Hard, board, Player::X), [2].into());
}

#[test]
#[ignore = "hundreds of thousands of positions"]
fn hard_wins_as_often_as_the_manual_says() {
    let mut solver = Solver::new(rules(4, 4, 4)).unwrap().for_batches();
    let empty = Board::empty(solver.rules());
    let percent =
        |first| format!("{:.1}", 100.0 * chance(&mut solver, &mut HashMap::new(), empty, first));
    assert_eq!(Player::ALL.map(percent), ["66.2", "48.3"]);
}
