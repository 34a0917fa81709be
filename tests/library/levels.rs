use std::collections::BTreeSet;

use tic_tac_table::{
    Board, Level, Player, Square, best_move,
    tables::{hashed, tiny},
};

use crate::{board, every_position, oracle};

fn script(numbers: &[u32]) -> impl FnMut() -> u32 {
    let mut numbers = numbers.iter();
    move || *numbers.next().expect("a level draws no more than it needs")
}

/// Checks that three cycles of picks give each of `squares` three times, and no other square.
fn assert_uniform(level: Level, board: Board, player: Player, squares: BTreeSet<usize>) {
    let mut counts = [0; 9];
    for pick in 0..3 * squares.len() as u32 {
        counts[level.choose_move(board, player, script(&[pick])).unwrap().index()] += 1;
    }
    let expected: [u32; 9] = std::array::from_fn(|i| if squares.contains(&i) { 3 } else { 0 });
    assert_eq!(counts, expected, "{board} {player}");
}

#[test]
fn easy_is_uniform_over_the_empty_squares() {
    for (cells, _, board, player) in every_position().filter(|p| !p.2.is_game_over()) {
        let empty = oracle::empty(&cells).into_iter().collect();
        assert_uniform(Level::Easy, board, player, empty);
    }
}

#[test]
fn hard_is_uniform_over_the_best_move_and_its_mirror_images() {
    let turns = oracle::images([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    for (cells, _, board, player) in every_position().filter(|p| !p.2.is_game_over()) {
        let best = best_move(board, player).unwrap().index();
        let keeping = turns.iter().filter(|turn| turn.map(|i| cells[i]) == cells);
        let squares = if board.is_empty() {
            (0..9).collect()
        } else {
            keeping.map(|turn| turn[best]).collect()
        };
        assert_uniform(Level::Hard, board, player, squares);
    }
}

#[test]
fn careful_is_uniform_over_its_wins_or_else_its_blocks() {
    for (cells, mark, board, player) in every_position().filter(|p| !p.2.is_game_over()) {
        let empty = || oracle::empty(&cells).into_iter();
        let completing = |mark| {
            let with = |square| std::array::from_fn(|i| if i == square { mark } else { cells[i] });
            empty().filter(|&square| oracle::has_line(&with(square), mark)).collect()
        };
        let wishes: [BTreeSet<usize>; 3] =
            [completing(mark), completing(if mark == 'X' { 'O' } else { 'X' }), empty().collect()];
        let squares = wishes.into_iter().find(|squares| !squares.is_empty()).unwrap();
        assert_uniform(Level::Careful, board, player, squares);
    }
}

#[test]
fn each_percentage_plays_that_share_as_hard_and_the_rest_as_easy() {
    let (board, player) = (board("X../.O./..X"), Player::O);
    for percent in 1..100 {
        let level = Level::from_percent(percent).unwrap();
        assert_eq!(level.percent(), percent);
        for (roll, pick) in (0..200).flat_map(|roll| (0..12).map(move |pick| (roll, pick))) {
            let like = if roll % 100 < u32::from(percent) { Level::Hard } else { Level::Easy };
            let expected = like.choose_move(board, player, script(&[pick]));
            assert_eq!(level.choose_move(board, player, script(&[roll, pick])), expected);
        }
    }
}

#[test]
fn hard_never_loses() {
    fn games(board: Board, mover: Player, hard: Player) -> u32 {
        assert!(!board.has_won(hard.opponent()), "{board}");
        let level = if mover == hard { Level::Hard } else { Level::Easy };
        let moves: BTreeSet<Square> =
            (0..9).filter_map(|pick| level.choose_move(board, mover, || pick)).collect();
        let after = |square| games(board.play(square, mover).unwrap(), mover.opponent(), hard);
        moves.into_iter().map(after).sum::<u32>().max(1)
    }
    for first in Player::ALL {
        for hard in Player::ALL {
            assert!(games(Board::EMPTY, first, hard) > 500);
        }
    }
}

#[test]
fn every_table_gives_the_same_legal_move_even_from_a_stuck_source() {
    for (cells, _, board, player) in every_position() {
        for (level, stuck) in Level::LADDER.into_iter().flat_map(|l| [(l, 0), (l, u32::MAX)]) {
            let square = level.choose_move(board, player, || stuck);
            assert_eq!(square.is_none(), oracle::is_over(&cells));
            assert!(square.is_none_or(|square| cells[square.index()] == '.'));
            assert_eq!(level.choose_move_with(tiny::best_move, board, player, || stuck), square);
            assert_eq!(level.choose_move_with(hashed::best_move, board, player, || stuck), square);
        }
    }
}

#[test]
fn levels_have_names_and_numbers() {
    assert_eq!(Level::default(), Level::Careful);
    assert_eq!(Level::LADDER.map(Level::percent), [0, 25, 50, 75, 100]);
    assert_eq!(
        Level::LADDER.map(|level| level.to_string()),
        ["easy", "25", "medium", "75", "hard"]
    );
    for level in Level::LADDER {
        assert_eq!(level.to_string().parse(), Ok(level));
        assert_eq!(level.percent().to_string().parse(), Ok(level));
    }
    assert_eq!((Level::Careful.to_string(), Level::Careful.percent()), ("careful".into(), 0));
    assert_eq!("Careful".parse(), Ok(Level::Careful));
    assert_eq!("Difficult".parse(), Ok(Level::Hard));
    for text in ["", "101", "-1", "256", "50.5", "expert"] {
        assert!(text.parse::<Level>().unwrap_err().to_string().contains("0 to 100"), "{text}");
    }
}
