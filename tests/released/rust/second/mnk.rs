use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    iter::FusedIterator,
};

use tic_tac_table::{
    BoardError, Evaluation, Level, Player, Symmetry,
    mnk::{
        Analysis, Board, BuiltIn, LookupError, Moves, Oracle, Position, Rules, RulesError, Search,
        Sequence, SolveError, Squares, Table,
    },
};

use super::{FIVE, on};
use crate::rust::{Transcript, all, board, masks, random};

#[test]
fn rules_boards_and_positions() {
    implements!(Board: Ord + From<tic_tac_table::Board>);
    implements!(Position: Copy + Debug + Display + Ord + Hash);

    let marks = on("5x5, line 4", "XO.../.X.../...../...../....O");
    let position = Position::new(marks, None).unwrap();
    let lines: Vec<u32> = FIVE.lines().collect();
    let mut out = Transcript::default();
    show!(
        out,
        const { (Rules::STANDARD, FIVE.fits_table(), FIVE.symmetries().len()) },
        Rules::new(5, 5, 4) == Err(RulesError::TooManySquares),
        Rules::new_large(13, 2, 4) == Err(RulesError::TooLarge),
        (lines, Symmetry::ALL.map(|symmetry| FIVE.transform(1, symmetry))),
        const { Board::from_cells(Rules::STANDARD, &[None]) } == Err(BoardError::CellCount),
        const { Board::from_masks(FIVE, 1u32 << 24, 1) }.map(|board| board.mask(Player::X)),
        Symmetry::ALL.map(|symmetry| marks.transform(symmetry)),
        (marks.canonical(), marks.canonical_symmetry(), marks < marks.canonical()),
        tic_tac_table::Board::try_from(marks) == Err(BoardError::OtherRules),
        tic_tac_table::Board::try_from(Board::from(board("XO......."))),
        (position.to_string(), position.board(), position.player(), position.check_reachable()),
        Player::ALL.map(|first| position.check_begun_by(first)),
        Position::new(on("4x3, line 3", "X..........."), Some(Player::X)),
    );
    let mut boards: Vec<_> =
        masks().filter_map(|(x, o)| Board::from_masks(FIVE, x.into(), o.into()).ok()).collect();
    boards.sort();
    out.digest("sorted", boards.iter().step_by(7));
    out.compare("second/mnk");
}

#[test]
fn oracles() {
    implements!(BuiltIn: Copy + Debug + Default);
    implements!(Search<[u64; 4]>, Search<Vec<u64>>: Clone + Debug + Oracle);
    implements!(Table<'static>: Oracle);
    implements!(Analysis: Clone + Debug + Eq);
    implements!(Moves: Clone + Debug + Eq + ExactSizeIterator<Item = (usize, Evaluation)> + FusedIterator);
    implements!(Squares: Clone + Debug + Default + Eq + Hash + ExactSizeIterator<Item = usize>);
    implements!(Sequence: Clone + Debug + Eq + Hash + DoubleEndedIterator + ExactSizeIterator);
    implements!(SolveError: Copy + Eq + Error);

    let mut out = Transcript::default();
    let mut memory = vec![0; 1 << 12];
    let mut search = Search::new(FIVE, &mut memory[..]).unwrap();
    ask(&mut out, &mut BuiltIn, "XO.......");
    ask(&mut out, &mut Search::new(Rules::new(4, 3, 3).unwrap(), []).unwrap(), "XO..........");
    ask(&mut out, &mut search, "XO.../...../..X../...../O....");
    show!(
        out,
        search.nodes() > 0,
        search.evaluate(Board::empty(Rules::STANDARD), Player::X),
        Search::new(FIVE.with_misere(true), []).err() == Some(SolveError::Misere),
        [SolveError::TooLargeForTable, SolveError::OutOfMemory { bytes: 1 }],
        [LookupError::Stopped, LookupError::NotCovered],
    );
    search.clear();
    show!(out, search.nodes());
    out.compare("second/oracles");
}

include!("generated.rs");

/// Source that a user keeps must still compile, and play as it did.
#[test]
fn a_generated_strategy() {
    let boards = (0..1 << 12).flat_map(|x| (0..1 << 12).map(move |o| (x, o))).step_by(7);
    let boards = boards.filter_map(|(x, o)| Board::from_masks(RELEASED.rules(), x, o).ok());
    let mut random = random();
    let mut out = Transcript::default();
    out.digest(
        "hard",
        boards.map(|b| RELEASED.choose_move(Level::Hard, b, Player::X, &mut random)),
    );
    out.compare("second/generated");
}

#[cfg(feature = "std")]
#[test]
fn the_solver() {
    use std::ops::ControlFlow;

    use tic_tac_table::mnk::{Solver, TableBuf};

    fn is_shared<T: Clone + Debug + Send + Sync + From<TableBuf>>() {}
    is_shared::<Solver>();

    let misere = Rules::STANDARD.with_misere(true);
    let mut out = Transcript::default();
    let watched = Solver::new(FIVE).unwrap().watch_search(|_: u64| ControlFlow::Continue(()));
    ask(&mut out, &mut watched.clone(), "X..../.O.../...../..X../....O");
    ask(&mut out, &mut Solver::with_progress(misere, |_, _| {}).unwrap(), "XO.......");
    ask(&mut out, &mut TableBuf::try_solve(misere).map(Solver::from).unwrap(), "X...O....");
    let small = Solver::new("4x3, line 3".parse().unwrap()).unwrap();
    ask(&mut out, &mut small.for_batches(), ".X..O.......");
    show!(
        out,
        Solver::new(FIVE.with_misere(true)).err(),
        TableBuf::try_solve_with_progress(FIVE, |_, _| {}).err(),
    );
    out.compare("second/solver");
}

fn ask(out: &mut Transcript, oracle: &mut impl Oracle, cells: &str) {
    let (board, player) = (Board::parse(oracle.rules(), cells).unwrap(), Player::X);
    let analysis = oracle.analyze(board, player).unwrap();
    let best = oracle.best_moves(board, player).unwrap();
    let mask: u32 = best.mask();
    let mut random = random();
    let mut choose = |level| oracle.choose_move(level, board, player, &mut random).unwrap();
    let [easy, careful, hard] = [Level::Easy, Level::Careful, Level::Hard].map(&mut choose);
    let is_best = |square: Option<usize>| best.contains(square.unwrap());
    show!(
        out,
        (board, mask, best.is_empty(), easy, careful, is_best(hard)),
        oracle.evaluate(board, player).map(|value| value.to_string()),
        oracle.best_move(board, player).map(is_best),
        oracle.evaluate_moves(board, player) == Ok(analysis.moves()),
        oracle.best_line(board, player).map(|line| line.len()),
        (analysis.evaluation().to_string(), is_best(analysis.best_move())),
        (analysis.best_moves(), analysis.safe_moves(), analysis.of_move(99)),
        all(analysis.moves().map(|(square, value)| (square, value.to_string()))),
    );
}
