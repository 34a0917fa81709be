//! A closure in 3×3's own types.

use std::time::Duration;

use tic_tac_table::{
    Board, Game, Level, Player, Square, best_move, evaluate, evaluate_moves,
    grade::{Grader, Reply, Report, grade},
    mnk::{self, BuiltIn, Rules},
};

fn lowest(board: Board, _: Player) -> Option<Square> {
    board.available_moves().next()
}

fn board(text: &str) -> mnk::Board {
    mnk::Board::parse(Rules::STANDARD, text).unwrap()
}

/// The length of a shortest win over `lowest`, found by trying every game.
fn shortest_win(board: Board, mover: Player, victim: Player) -> Option<usize> {
    if board.is_game_over() {
        return board.has_won(victim.opponent()).then_some(0);
    }
    let moves = board.available_moves().take(if mover == victim { 1 } else { 9 });
    moves
        .filter_map(|s| shortest_win(board.play(s, mover).unwrap(), mover.opponent(), victim))
        .min()
        .map(|n| n + 1)
}

#[test]
fn the_table_is_perfect() {
    let report = grade(best_move);
    assert!(report.is_perfect());
    assert_eq!((report.positions, report.slower), (4520, 0));
    assert_eq!((report.accuracy.positions, report.accuracy.rate()), (3191, Some(1.0)));
    assert_eq!(format!("{:.3}", report.accuracy.random_rate().unwrap()), "0.405");
    assert_eq!(report.by_move.iter().map(|moves| moves.positions).sum::<usize>(), 3191);
    assert_eq!((report.by_move[0].rate(), report.by_move[1].positions), (None, 9));
    assert_eq!(report.shortest_loss, Default::default());
    assert!(report.to_string().contains("moving first:  none exists"));
}

#[test]
fn slower_moves_are_counted_and_pass() {
    let report = grade(|board, player| {
        let result = evaluate(board, player).result();
        evaluate_moves(board, player)
            .filter(|m| m.1.result() == result)
            .min_by_key(|m| m.1)
            .map(|m| m.0)
    });
    assert!(report.is_perfect() && report.slower > 500);
}

#[test]
fn a_weak_player_is_shown_how_it_loses() {
    let report = grade(lowest);
    assert_eq!(report.mistakes + report.accuracy.correct, 3191);
    for (victim, squares) in
        [(Player::X, &report.shortest_loss.first), (Player::O, &report.shortest_loss.second)]
    {
        let mut game = Game::new(Player::X);
        for square in squares.iter().flatten().map(|&square| Square::ALL[square]) {
            assert!(game.turn() != victim || lowest(game.board(), victim) == Some(square));
            game.play(square).unwrap();
        }
        assert!(game.board().has_won(victim.opponent()));
        assert_eq!(Some(game.history().len()), shortest_win(Board::EMPTY, Player::X, victim));
    }
    assert_eq!(report.worst_mistakes.len(), 3);
    assert!(
        report.worst_mistakes.iter().all(|m| (m.best.score(), m.played.score()) == (9.0, -8.0))
    );
    assert!(report.to_string().contains("played 2: loss in 2"));
}

#[test]
fn an_illegal_reply_loses_on_the_spot() {
    let Report { illegal, shortest_loss, .. } = grade(|_, _| None);
    assert_eq!((illegal, shortest_loss.first), (4520, Some(vec![])));

    let report = grade(|_, _| Some(Square::Center));
    assert_eq!(report.shortest_loss.second, Some(vec![4]));
    assert!(report.to_string().contains("4, and then its reply is illegal"));
}

#[test]
fn a_subset_keeps_the_worse_of_two_replies_and_proves_nothing() {
    let mut grader = Grader::new(Rules::STANDARD);
    for (square, millis) in [(4, 1), (1, 8), (4, 3)] {
        let reply = Reply::square(square).with_time(Duration::from_millis(millis));
        let judged = grader.record(&mut BuiltIn, board("X........"), Player::O, reply).unwrap();
        assert_eq!(judged.unwrap().verdict.is_safe(), square == 4);
    }
    assert_eq!(
        grader.record(&mut BuiltIn, board("XXXOO...."), Player::O, Reply::illegal()),
        Ok(None)
    );
    let report = grader.report();
    assert_eq!(
        (report.positions, report.mistakes, report.illegal, report.complete),
        (1, 1, 0, false)
    );
    assert_eq!(
        [report.mean_time, report.worst_time],
        [4, 8].map(|n| Some(Duration::from_millis(n)))
    );
    assert_eq!(report.accuracy.random_rate(), Some(0.125));
    assert!(
        report.to_string().contains("proves nothing")
            && !Grader::new(Rules::STANDARD).report().is_perfect()
    );
}

#[test]
fn a_player_that_uses_randomness_is_not_called_unbeatable() {
    let mut random = fastrand::Rng::with_seed(1);
    let report = grade(|board, player| Level::Hard.choose_move(board, player, || random.u32(..)));
    assert!(report.is_perfect() && report.consistency.varies());
    assert!(report.to_string().contains("proves nothing while its answers vary"));
}
