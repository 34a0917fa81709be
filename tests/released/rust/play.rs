use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

use tic_tac_table::{
    Board, Evaluation, Game, Level, LevelError, Player, Square, Verdict, best_line, best_move,
    best_moves, evaluate, evaluate_moves,
    tables::{direct, hashed, tiny},
};

use super::{Transcript, all, board, positions, random};

#[test]
fn every_answer() {
    implements!(Evaluation, Verdict: Copy + Debug + Display + Ord + Hash);

    const OPENING: Evaluation = evaluate(Board::EMPTY, Player::X);
    let parts = |value: Evaluation| (value.result(), value.plies(), value.score() as i8);
    let mut out = Transcript::default();
    show!(
        out,
        const { (best_move(Board::EMPTY, Player::X), direct::best_move(Board::EMPTY, Player::O)) },
        const { (OPENING.result(), OPENING.plies(), OPENING.score() as i8) },
        const { direct::evaluate(Board::EMPTY, Player::O) }.to_string(),
        [Verdict::Loss, Verdict::Draw, Verdict::Win].map(|v| (v as u8, v.to_string())),
        evaluate_moves(board("XOXOXO..."), Player::X).max_by_key(|&(_, value)| value).unwrap().0,
    );
    out.digest("best_move", positions().map(|(b, p)| best_move(b, p)));
    out.digest("evaluate", positions().map(|(b, p)| parts(evaluate(b, p))));
    out.digest("evaluate as text", positions().map(|(b, p)| evaluate(b, p).to_string()));
    out.digest("best_moves", positions().map(|(b, p)| best_moves(b, p).mask()));
    out.digest("best_line", positions().map(|(b, p)| all(best_line(b, p))));
    let moves =
        |(b, p)| all(evaluate_moves(b, p).map(|(square, value)| (square, value.score() as i8)));
    out.digest("evaluate_moves", positions().map(moves));
    out.digest("tiny::best_move", positions().map(|(b, p)| tiny::best_move(b, p)));
    out.digest("hashed::best_move", positions().map(|(b, p)| hashed::best_move(b, p)));
    out.digest("hashed::evaluate", positions().map(|(b, p)| parts(hashed::evaluate(b, p))));
    out.digest("hashed::best_moves", positions().map(|(b, p)| hashed::best_moves(b, p).mask()));
    out.compare("answers");
}

#[test]
fn levels() {
    implements!(Level: Copy + Debug + Default + Display + Eq + Hash + FromStr<Err = LevelError>);
    implements!(LevelError: Copy + Eq + Error);

    let mut out = Transcript::default();
    show!(
        out,
        (Level::default(), Level::LADDER),
        const { [Level::Easy.percent(), Level::Medium.percent(), Level::Hard.percent()] },
        const { [Level::from_percent(0), Level::from_percent(30), Level::from_percent(101)] },
        matches!(Level::from_percent(30), Ok(Level::Custom { percent: 30, .. })),
        ["easy", "HARD", "50", "7", "101", "tough"].map(|text| text.parse::<Level>().ok()),
        Level::LADDER.map(|level| level.to_string()),
    );
    let mut random = random();
    for level in Level::LADDER {
        let moves = positions().map(|(b, p)| level.choose_move(b, p, &mut random));
        out.digest(&format!("choose_move@{level}"), moves);
        let moves =
            positions().map(|(b, p)| level.choose_move_with(tiny::best_move, b, p, &mut random));
        out.digest(&format!("choose_move_with@{level}"), moves);
    }
    out.compare("levels");
}

#[test]
fn a_game() {
    implements!(Game: Clone + Debug + Default + Eq + Hash);

    const NEW: Game = Game::new(Player::O);
    let (mut out, mut game) = (Transcript::default(), Game::default());
    show!(
        out,
        const { (NEW.board(), NEW.first(), NEW.turn()) },
        game.undo(),
        [4, 4, 0, 3, 1, 5, 8].map(|index| game.play(Square::ALL[index])),
        (game.board(), game.first(), game.turn(), game.history().to_vec()),
        (game.undo(), game.turn(), game.history().len()),
    );
    out.compare("game");
}
