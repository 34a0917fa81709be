//! One suite for every oracle.

use std::collections::{BTreeSet, HashMap, HashSet};

use rayon::prelude::*;
use tic_tac_table::{
    Level, Player, Verdict,
    mnk::{Board, BuiltIn, LookupError, Oracle, Rules, SolveError, Solver, TableBuf},
};

use crate::{assert_means, board, every_game, from_cells, reference::Minimax, rules, search};

/// Calls a generic function with each oracle that takes these rules.
macro_rules! with_each_oracle {
    ($rules:expr, $test:ident $(, $argument:expr)*) => {
        $test(&mut TableBuf::solve($rules).unwrap().as_table() $(, $argument)*);
        if !$rules.is_misere() {
            $test(&mut search::with_words($rules, 64) $(, $argument)*);
        }
        if $rules == Rules::STANDARD {
            $test(&mut BuiltIn $(, $argument)*);
        }
    };
}

/// The squares that a level picks among. They come round again as the random number rises.
pub fn choices(
    oracle: &mut impl Oracle,
    level: Level,
    board: Board,
    player: Player,
) -> BTreeSet<usize> {
    let mut squares = BTreeSet::new();
    for draw in 0.. {
        let square = oracle.choose_move(level, board, player, || draw).unwrap();
        if !square.is_some_and(|square| squares.insert(square)) {
            break;
        }
    }
    squares
}

#[test]
fn every_move_on_small_boards_follows_the_rule() {
    follow_the_rule(|rules| rules.squares() <= 6 || rules.width() == 3);
}

#[test]
#[ignore = "hundreds of thousands of positions"]
fn every_move_on_the_other_boards_up_to_9_squares_follows_the_rule() {
    follow_the_rule(|rules| rules.squares() > 6 && rules.width() != 3 && rules.line() <= 4);
}

fn follow_the_rule(is_wanted: fn(Rules) -> bool) {
    every_game(9).into_par_iter().filter(|game| is_wanted(game.0)).for_each(|(rules, game)| {
        with_each_oracle!(rules, follows_the_rule, &game);
    });
}

fn follows_the_rule<O: Oracle>(oracle: &mut O, game: &Minimax) {
    let rules = oracle.rules();
    let mut values = HashMap::new();
    // The reference visits a position after all those that follow it.
    game.walk(|cells, mover, value| {
        values.insert(cells.to_vec(), value);
        let (board, player) =
            (from_cells(rules, cells, Player::X), Player::ALL[usize::from(mover) - 1]);
        let with = |square: usize, mark| [&cells[..square], &[mark], &cells[square + 1..]].concat();
        let over = game.has_line(cells, 3 - mover);
        let moves: Vec<_> = oracle.evaluate_moves(board, player).unwrap().collect();
        assert!(moves.iter().map(|m| m.0).eq((0..cells.len()).filter(|&i| cells[i] == 0 && !over)));

        let analysis = oracle.analyze(board, player).unwrap();
        assert_means(analysis.evaluation(), value, board);
        assert_eq!(oracle.evaluate(board, player), Ok(analysis.evaluation()));
        assert!(analysis.moves().eq(moves.clone()));
        assert!((0..70).filter_map(|i| Some((i, analysis.of_move(i)?))).eq(moves.clone()));

        let (mut best, mut safe) = (Vec::new(), Vec::new());
        for (square, evaluation) in moves {
            let theirs: i8 = values[&with(square, mover)];
            assert_means(evaluation, theirs.signum() - theirs, board);
            best.extend((theirs.signum() - theirs == value).then_some(square));
            safe.extend((-theirs.signum() == value.signum()).then_some(square));
        }
        assert!(oracle.best_moves(board, player).unwrap().eq(best.clone()));
        assert!(analysis.best_moves().eq(best.clone()) && analysis.safe_moves().eq(safe.clone()));
        for square in 0..=cells.len() {
            let is_legal = !over && cells.get(square) == Some(&0);
            let rank = [is_legal, safe.contains(&square), best.contains(&square)].map(usize::from);
            let verdict = ["illegal", "mistake", "slower", "best"][rank.iter().sum::<usize>()];
            assert_eq!(analysis.verdict(square).as_str(), verdict);
        }

        let merit = |square: usize| {
            let open = |to_all_but| {
                let through = game.lines.iter().filter(|line| line.contains(&square));
                through.filter(|line| line.iter().all(|&i| cells[i] != to_all_but)).count() as i32
            };
            let blocks = game.has_line(&with(square, 3 - mover), 3 - mover);
            let sign = if rules.is_misere() { -1 } else { 1 };
            (blocks && sign == 1, sign * open(3 - mover), sign * open(mover), -(square as i32))
        };
        let expected = if std::any::type_name::<O>().ends_with("BuiltIn") {
            tic_tac_table::best_move(board.try_into().unwrap(), player).map(usize::from)
        } else {
            best.into_iter().max_by_key(|&i| merit(i))
        };
        assert_eq!(oracle.best_move(board, player), Ok(expected), "{board:?}");
        assert_eq!(analysis.best_move(), expected, "{board:?}");

        let empty = || (0..cells.len()).filter(|&i| cells[i] == 0 && !over);
        let making = |mark| empty().filter(|&i| game.has_line(&with(i, mark), mark)).collect();
        let wishes: [BTreeSet<usize>; 2] = if rules.is_misere() {
            [empty().filter(|&i| !game.has_line(&with(i, mover), mover)).collect(), [].into()]
        } else {
            [making(mover), making(3 - mover)]
        };
        let careful = wishes.into_iter().find(|squares| !squares.is_empty());
        assert_eq!(
            choices(oracle, Level::Careful, board, player),
            careful.unwrap_or_else(|| empty().collect()),
            "{board:?}"
        );
    });
}

#[test]
fn the_best_line_takes_as_long_as_the_evaluation_says() {
    fn test(oracle: &mut impl Oracle) {
        let empty = Board::empty(oracle.rules());
        for opening in empty.available_moves() {
            let (mut board, mut player) = (empty.play(opening, Player::O).unwrap(), Player::X);
            let evaluation = oracle.evaluate(board, player).unwrap();
            let line = oracle.best_line(board, player).unwrap();
            assert_eq!(line.len(), usize::from(evaluation.plies()));
            for square in line {
                assert_eq!(oracle.best_move(board, player), Ok(Some(square)));
                (board, player) = (board.play(square, player).unwrap(), player.opponent());
            }
            assert!(board.is_game_over());
            assert_eq!(board.has_won(Player::X), evaluation.result() == Verdict::Win);
        }
    }
    for rules in [Rules::STANDARD, rules(4, 3, 3), rules(4, 3, 3).with_misere(true), rules(4, 4, 4)]
    {
        with_each_oracle!(rules, test);
    }
}

#[test]
fn other_rules_are_refused_by_every_method() {
    fn test(oracle: &mut impl Oracle) {
        let (board, player) = (Board::empty(rules(3, 3, 2)), Player::X);
        let errors = [
            oracle.evaluate(board, player).err(),
            oracle.evaluate_moves(board, player).err(),
            oracle.best_move(board, player).err(),
            oracle.best_moves(board, player).err(),
            oracle.best_line(board, player).err(),
            oracle.analyze(board, player).err(),
            oracle.analyze_partly(board, player).err(),
            oracle.choose_move(Level::Easy, board, player, || 0).err(),
        ];
        assert_eq!(errors, [Some(LookupError::OtherRules); 8]);
    }
    with_each_oracle!(Rules::STANDARD, test);
}

#[test]
fn only_the_built_in_tables_take_any_mark_counts() {
    let (board, player) = (board(Rules::STANDARD, "XX......."), Player::X);
    let table = TableBuf::solve(Rules::STANDARD).unwrap();
    let refusal = Err(LookupError::OutOfTurn { player });
    assert_eq!(search::with_words(Rules::STANDARD, 0).best_move(board, player), refusal);
    assert_eq!(table.as_table().best_move(board, player), refusal);
    assert_eq!(BuiltIn.best_move(board, player), Ok(Some(2)));
    assert_eq!(Solver::from(table).best_move(board, player), Ok(Some(2)));
}

#[test]
fn a_solver_answers_as_the_oracle_that_it_picks() {
    let misere = rules(3, 3, 3).with_misere(true);
    for (rules, picked, for_batches) in [
        (Rules::STANDARD, "BuiltIn", "BuiltIn"),
        (misere, "Table", "Table"),
        (rules(4, 4, 4), "Search", "Table"),
        (rules(17, 1, 3), "Search", "Search"),
    ] {
        let solver = Solver::new(rules).unwrap();
        let mut solvers = [solver.clone(), solver.for_batches()];
        assert!(format!("{:?}", solvers[0]).contains(picked), "{solvers:?}");
        assert!(format!("{:?}", solvers[1]).contains(for_batches), "{solvers:?}");
        let [first, second] =
            solvers.each_mut().map(|solver| solver.best_line(Board::empty(rules), Player::X));
        assert!(first.is_ok() && first == second);
    }
    for (rules, game) in every_game(6) {
        follows_the_rule(&mut Solver::new(rules).unwrap(), &game);
    }
    let mut standard = Solver::new(Rules::STANDARD).unwrap();
    for opening in 0..9 {
        let board = Board::empty(Rules::STANDARD).play(opening, Player::X).unwrap();
        assert_eq!(standard.best_line(board, Player::O), BuiltIn.best_line(board, Player::O));
    }
    assert_eq!(Solver::new(rules(7, 3, 3).with_misere(true)).unwrap_err(), SolveError::Misere);
}

#[test]
fn hard_never_does_worse_than_it_must() {
    fn explore(
        oracle: &mut impl Oracle,
        board: Board,
        mover: Player,
        hard: Player,
        floor: Verdict,
        seen: &mut HashSet<Board>,
    ) {
        if !seen.insert(board) {
            return;
        }
        if board.is_game_over() {
            assert!(!board.has_won(hard.opponent()) || floor == Verdict::Loss, "{board:?}");
            return assert!(board.has_won(hard) || floor != Verdict::Win, "{board:?}");
        }
        let moves = if mover == hard {
            choices(oracle, Level::Hard, board, mover)
        } else {
            board.available_moves().collect()
        };
        assert!(!moves.is_empty());
        for square in moves {
            explore(
                oracle,
                board.play(square, mover).unwrap(),
                mover.opponent(),
                hard,
                floor,
                seen,
            );
        }
    }
    fn test(oracle: &mut impl Oracle) {
        let empty = Board::empty(oracle.rules());
        let first = oracle.evaluate(empty, Player::X).unwrap().result();
        let second = [Verdict::Win, Verdict::Draw, Verdict::Loss][first as usize];
        explore(oracle, empty, Player::X, Player::X, first, &mut HashSet::new());
        explore(oracle, empty, Player::X, Player::O, second, &mut HashSet::new());
    }
    for normal in [rules(3, 3, 3), rules(4, 3, 3), rules(3, 4, 4), rules(9, 1, 2), rules(2, 5, 3)] {
        for rules in [normal, normal.with_misere(true)] {
            with_each_oracle!(rules, test);
        }
    }
}

#[test]
fn levels_vary_as_on_three_by_three() {
    fn test(oracle: &mut impl Oracle) {
        let mut picks =
            |level, text| choices(oracle, level, board(Rules::STANDARD, text), Player::O);
        assert_eq!(picks(Level::Hard, ".../.../..."), (0..9).collect());
        assert_eq!(picks(Level::Hard, ".../.X./..."), [0, 2, 6, 8].into());
        assert_eq!(picks(Level::Hard, "XX./.O./..."), [2].into());
        assert_eq!(picks(Level::Hard, "XXX/OO./..."), [].into());
        assert_eq!(picks(Level::Easy, "XX./.O./..."), [2, 3, 5, 6, 7, 8].into());
    }
    with_each_oracle!(Rules::STANDARD, test);
    // In misère only the centre saves the first player.
    let misere = Rules::STANDARD.with_misere(true);
    let mut solver = Solver::new(misere).unwrap();
    assert_eq!(choices(&mut solver, Level::Hard, Board::empty(misere), Player::X), [4].into());
}
