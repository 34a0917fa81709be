use std::{
    fmt::{Debug, Display},
    time::Duration,
};

use tic_tac_table::{
    Board, Player, Square, best_move,
    grade::{Accuracy, Grader, Mistake, Report, ShortestLoss, grade, positions},
};

use super::{Transcript, board};

fn write_down(out: &mut Transcript, report: &Report) {
    let accuracy = |a: Accuracy| (a.positions, a.correct, a.rate(), a.random_rate());
    let mistake =
        |m: &Mistake| (m.board, m.player, m.square, m.played.score() as i8, m.best.score() as i8);
    let by_move: [Accuracy; 9] = report.by_move;
    let counts: [usize; 4] = [report.positions, report.mistakes, report.slower, report.illegal];
    let ShortestLoss { first, second, .. } = report.shortest_loss.clone();
    let losses: [Option<Vec<Square>>; 2] = [first, second];
    show!(
        out,
        (counts, report.complete, report.is_perfect()),
        accuracy(report.accuracy),
        by_move.map(accuracy),
        losses,
        report.worst_mistakes.iter().map(mistake).collect::<Vec<_>>(),
        (report.mean_time.is_some(), report.worst_time.is_some()),
    );
}

#[test]
fn grading() {
    implements!(Report: Clone + Debug + Default + Display + PartialEq);
    implements!(Accuracy: Copy + Debug + Default + PartialEq);
    implements!(ShortestLoss: Clone + Debug + Default + Eq);
    implements!(Mistake: Copy + Debug + Eq);
    implements!(Grader: Clone + Debug + Default);

    let mut out = Transcript::default();
    out.digest("positions", positions());
    write_down(&mut out, &grade(best_move));
    write_down(&mut out, &grade(|_, _| Some(Square::Center)));
    let mut asked = Vec::new();
    let report = grade(|board, player| {
        asked.push((board, player));
        board.available_moves().last()
    });
    write_down(&mut out, &report);
    // A seeded player needs its questions in the same order. Some may then be asked again.
    out.digest("asked", &asked[..report.positions]);

    let (mut grader, seconds) = (Grader::default(), |n| Some(Duration::from_secs(n)));
    write_down(&mut out, &grader.report());
    grader.record(Board::EMPTY, Player::X, Some(Square::Top), seconds(1));
    grader.record(board("XX.OO...."), Player::X, Some(Square::TopRight), seconds(2));
    grader.record(board("XX.OO...."), Player::X, Some(Square::Bottom), seconds(6));
    grader.record(board("XX......."), Player::O, None, None);
    grader.record(board("XXXOO...."), Player::O, None, None);
    let report = grader.report();
    write_down(&mut out, &report);
    show!(out, (report.mean_time, report.worst_time));
    out.compare("grade");
}
