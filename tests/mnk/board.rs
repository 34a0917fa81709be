use std::collections::{BTreeSet, HashSet};

use rayon::prelude::*;
use tic_tac_table::{
    BoardError, MoveError, Outcome, Player,
    mnk::{Board, Oracle, Rules, RulesError},
};

use crate::{board, every_game, from_cells, rules};

#[test]
fn rules_that_make_no_sense_are_refused() {
    for ((width, height, line), error, words) in [
        ((0, 3, 3), RulesError::Zero, "at least 1"),
        ((3, 0, 3), RulesError::Zero, "at least 1"),
        ((3, 3, 0), RulesError::Zero, "at least 1"),
        ((65, 1, 3), RulesError::TooLarge, "64 squares"),
        ((usize::MAX, 2, 3), RulesError::TooLarge, "64 squares"),
        ((4, 3, 5), RulesError::LineTooLong, "longer than both"),
    ] {
        assert_eq!(Rules::new(width, height, line), Err(error));
        assert!(error.to_string().contains(words));
    }
}

#[test]
fn the_default_line_is_the_shorter_side_if_that_is_3_or_4() {
    assert_eq!("7x3".parse(), Ok(rules(7, 3, 3)));
    assert_eq!("2x7".parse::<Rules>(), Err(RulesError::LineNeeded));
    assert_eq!("9x9, line 5".parse::<Rules>(), Err(RulesError::TooLarge));
    assert_eq!("5x5".parse::<Rules>(), Err(RulesError::LineNeeded));
    assert_eq!("7x4".parse(), Ok(rules(7, 4, 4)));
    assert_eq!("4×5, misere".parse(), Ok(rules(4, 5, 4).with_misere(true)));
    for text in ["", "5", "5x5, line", "5x5, line 4, normal", "-5x5, line 4"] {
        assert_eq!(text.parse::<Rules>(), Err(RulesError::Unreadable), "{text}");
    }
}

/// Every run of squares at an even step is tried, since those that wrap round an edge look like lines.
#[test]
fn all_rules_parse_back_and_have_just_their_lines() {
    for (rules, game) in every_game(64).into_iter().filter(|game| !game.0.is_misere()) {
        assert_eq!(rules.to_string().parse(), Ok(rules));
        let mask = |line: &Vec<usize>| line.iter().map(|square| 1u64 << square).sum();
        let lines: BTreeSet<u64> = game.lines.iter().map(mask).collect();
        assert_eq!((rules.lines().count(), &rules.lines().collect()), (lines.len(), &lines));

        let (width, length) = (rules.width(), rules.line());
        for step in [1, width.max(2) - 1, width, width + 1] {
            for start in 0..rules.squares().saturating_sub((length - 1) * step) {
                let run: u64 = (0..length).map(|along| 1 << (start + along * step)).sum();
                let board = Board::from_masks(rules, run, 0).unwrap();
                assert_eq!(board.has_won(Player::X), lines.contains(&run), "{board:?}");
                let shorter = Board::from_masks(rules, run & (run - 1), 0).unwrap();
                assert_eq!(shorter.play(start, Player::X), Ok(board));
            }
        }
    }
}

#[test]
fn masks_go_past_32_squares() {
    let rules = rules(33, 1, 3);
    let board = Board::from_masks(rules, 0x5555_5555, 0xaaaa_aaaa).unwrap();
    assert!(board.outcome().is_none() && board.available_moves().eq([32]));
    let moves = crate::search::with_words(rules, 0).best_moves(board, Player::X).unwrap();
    assert_eq!((moves.mask(), moves.contains(32)), (1 << 32, true));
    let full = board.play(32, Player::X).unwrap();
    assert_eq!(full.mask(Player::X), 0x1_5555_5555);
    assert_eq!(full.outcome(), Some(Outcome::Draw));
    assert_eq!(Board::from_masks(rules, 1 << 33, 0), Err(BoardError::StrayBits));
}

#[test]
fn every_small_arrangement_describes_itself() {
    every_game(9).into_par_iter().for_each(|(rules, game)| {
        let mut reached = HashSet::new();
        game.walk(|cells, _, _| _ = reached.insert(cells.to_vec()));
        for key in 0..3usize.pow(game.squares as u32) {
            let cells: Vec<u8> =
                (0..game.squares as u32).map(|i| (key / 3usize.pow(i) % 3) as u8).collect();
            let text: String =
                cells.iter().map(|&cell| ['.', 'X', 'O'][usize::from(cell)]).collect();
            let lines = [1, 2].map(|mark| game.has_line(&cells, mark));
            if lines == [true, true] {
                assert_eq!(Board::parse(rules, &text), Err(BoardError::BothHaveLines.into()));
                continue;
            }
            let board = from_cells(rules, &cells, Player::X);
            assert_eq!(board.to_string(), text);
            assert_eq!(board.is_empty(), key == 0);
            for (square, &cell) in cells.iter().enumerate() {
                assert_eq!(
                    board.get(square),
                    [None, Some(Player::X), Some(Player::O)][usize::from(cell)]
                );
            }
            assert_eq!(
                board.check_reachable(Player::X).is_ok(),
                reached.contains(&cells),
                "{board:?}"
            );

            let owner =
                lines.iter().position(|&has| has).map(|side| side ^ usize::from(rules.is_misere()));
            let draw = (!cells.contains(&0)).then_some(Outcome::Draw);
            assert_eq!(board.outcome(), owner.map(|side| Outcome::Won(Player::ALL[side])).or(draw));
            let made = game
                .lines
                .iter()
                .filter(|line| line.iter().all(|&i| cells[i] != 0 && cells[i] == cells[line[0]]));
            let mut found: Vec<Vec<usize>> = board.winning_lines().map(Iterator::collect).collect();
            found.retain(|line| made.clone().any(|expected| expected == line));
            assert_eq!([found.len(), board.winning_lines().count()], [made.count(); 2]);
        }
    });
}

#[test]
fn boards_of_every_shape_parse_back_from_how_they_print() {
    let mut random = fastrand::Rng::with_seed(5);
    for (width, height) in
        (1..=64).flat_map(|width| (1..=64 / width).map(move |height| (width, height)))
    {
        let rules = rules(width, height, width.max(height));
        for _ in 0..10 {
            let (occupied, x) = (random.u64(..) >> (64 - rules.squares()), random.u64(..));
            let Ok(board) = Board::from_masks(rules, occupied & x, occupied & !x) else {
                continue;
            };
            assert_eq!(Board::parse(rules, &board.to_string()), Ok(board));
            assert_eq!(Board::parse(rules, &format!("{board:#}")), Ok(board));
        }
    }
    let numbered = board(rules(4, 3, 3), "1 X 3 4\n5 6 7 8\n9 10 O 12");
    assert_eq!(format!("{numbered:?}"), "Board(.X........O.; 4x3, line 3)");
    assert_eq!(board(rules(3, 1, 3), "|X|").to_string(), ".X.");
}

#[test]
fn bad_masks_and_moves_name_their_cause() {
    let rules = rules(4, 3, 3);
    assert_eq!(Board::from_masks(rules, 1 << 12, 0), Err(BoardError::StrayBits));
    assert_eq!(Board::from_masks(rules, 1 << 12, 1 << 12), Err(BoardError::StrayBits));
    assert_eq!(Board::from_masks(rules, 3, 2), Err(BoardError::Overlap));

    let open = board(rules, "XX../O.../....");
    assert_eq!(
        [0, 2, 4, 12, 99].map(|square| open.get(square)),
        [Some(Player::X), None, Some(Player::O), None, None]
    );
    assert_eq!(open.play(12, Player::O), Err(MoveError::OffBoard { square: 12 }));
    assert_eq!(open.play(4, Player::O), Err(MoveError::Taken { square: 4 }));
    assert_eq!(open.play(2, Player::X).unwrap().play(3, Player::O), Err(MoveError::GameOver));
}

#[test]
fn a_printed_board_reads_as_its_cells_do_whatever_byte_is_in_it() {
    for (width, height) in [(3, 3), (4, 4), (7, 1), (7, 5), (8, 8)] {
        let rules = Rules::new(width, height, width).unwrap();
        for square in 0..rules.squares() {
            for byte in (b'!'..=b'~').filter(|byte| !b"/;|,:".contains(byte)) {
                let mut cells = vec![".".to_owned(); rules.squares()];
                cells[(square + 1) % rules.squares()] = "X".into();
                cells[(square + 3) % rules.squares()] = "O".into();
                cells[square] = char::from(byte).into();
                assert_eq!(Board::parse(rules, &cells.concat()), Board::parse_cells(rules, &cells));
            }
        }
    }
}

#[test]
fn available_moves_have_a_mask_and_a_length_and_can_be_skipped() {
    let rules = rules(8, 8, 8);
    for (x, o) in [(0, 0), (1, 1 << 63), (0x0123_0000_4567_0010, 0x7c00_3e5a_0000_7e01)] {
        let moves = Board::from_masks(rules, x, o).unwrap().available_moves();
        let empty = Vec::from_iter((0..64).filter(|square| (x | o) >> square & 1 == 0));
        assert_eq!((moves.mask(), moves.len()), (!(x | o), empty.len()));
        for skipped in 0..=65 {
            let mut rest = moves.clone();
            assert_eq!(rest.nth(skipped), empty.get(skipped).copied());
            assert!(rest.eq(empty.iter().copied().skip(skipped + 1)));
        }
    }
}
