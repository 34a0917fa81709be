use tic_tac_table::{
    Board, BoardError, MoveError, Outcome, Player, ReachError, Square, Squares, Symmetry, evaluate,
};

use crate::{board, every_board, every_position, oracle, player};

#[test]
fn every_pair_of_masks_is_taken_or_refused_with_its_cause() {
    for (x, o) in (0..1024u16).flat_map(|x| (0..1024).map(move |o| (x, o))) {
        let line = |mask: u16| oracle::LINES.iter().any(|l| l.iter().all(|i| mask >> i & 1 == 1));
        let expected = if x > 511 || o > 511 {
            Err(BoardError::StrayBits)
        } else if x & o != 0 {
            Err(BoardError::Overlap)
        } else if line(x) && line(o) {
            Err(BoardError::BothHaveLines)
        } else {
            Ok([x, o])
        };
        assert_eq!(Board::from_masks(x, o).map(|b| Player::ALL.map(|p| b.mask(p))), expected);
    }
    assert_eq!(Board::from_masks(0, 0x8000), Err(BoardError::StrayBits));
}

#[test]
fn every_board_describes_itself() {
    for (cells, board) in every_board() {
        assert_eq!(Square::ALL.map(|square| board.get(square)), cells.map(player));
        assert_eq!(board.to_string(), String::from_iter(cells));
        assert!(board.available_moves().map(usize::from).eq(oracle::empty(&cells)));
        assert_eq!(board.available_moves().len(), oracle::empty(&cells).len());
        assert_eq!(board.is_empty(), cells == ['.'; 9]);
        assert_eq!(board.is_game_over(), oracle::is_over(&cells));

        let winner =
            ['X', 'O'].into_iter().find(|&mark| oracle::has_line(&cells, mark)).and_then(player);
        assert_eq!(Player::ALL.map(|p| board.has_won(p)), Player::ALL.map(|p| winner == Some(p)));
        let draw = oracle::is_over(&cells).then_some(Outcome::Draw);
        assert_eq!(board.outcome(), winner.map(Outcome::Won).or(draw));

        let lines = oracle::LINES
            .into_iter()
            .filter(|l| l.iter().all(|&i| cells[i] != '.' && cells[i] == cells[l[0]]));
        let found = board.winning_lines().map(|line| line.map(usize::from).collect::<Vec<_>>());
        assert!(found.eq(lines), "{board}");
    }
}

#[test]
fn every_move_is_played_or_refused_with_its_cause() {
    for (cells, mark, board, mover) in every_position() {
        for (index, square) in Square::ALL.into_iter().enumerate() {
            let expected = if oracle::is_over(&cells) {
                Err(MoveError::GameOver)
            } else if cells[index] != '.' {
                Err(MoveError::Taken { square: index })
            } else {
                Ok(Board::from_cells(oracle::with(&cells, index, mark).map(player)).unwrap())
            };
            assert_eq!(board.play(square, mover), expected);
        }
    }
}

#[test]
fn squares_are_0_to_8() {
    for index in 0..9 {
        assert_eq!(Square::try_from(index).map(Square::index), Ok(index));
    }
    for square in [9, 256, usize::MAX] {
        assert_eq!(Square::new(square), Err(MoveError::OffBoard { square }));
    }
}

#[test]
fn a_set_of_squares_holds_each_once() {
    let set: Squares = [Square::Right, Square::Top, Square::Right].into_iter().collect();
    assert_eq!((set.mask(), set.is_empty()), (0b10_0010, false));
    assert_eq!(format!("{set:?}"), "{Top, Right}");
    assert!(Squares::default().is_empty());
}

#[test]
fn symmetries_do_what_their_names_say() {
    for (symmetry, expected) in [
        (Symmetry::Identity, "XO./.../..."),
        (Symmetry::FlipRows, ".../.../XO."),
        (Symmetry::FlipColumns, ".OX/.../..."),
        (Symmetry::RotateRight, "..X/..O/..."),
        (Symmetry::RotateHalf, ".../.../.OX"),
        (Symmetry::RotateLeft, ".../O../X.."),
        (Symmetry::Transpose, "X../O../..."),
        (Symmetry::AntiTranspose, ".../..O/..X"),
    ] {
        assert_eq!(board("XO./.../...").transform(symmetry), board(expected), "{symmetry:?}");
    }
}

#[test]
fn symmetries_commute_with_play_and_share_a_canonical_form() {
    for (cells, board) in every_board() {
        let canonical = board.canonical();
        assert_eq!(board.transform(board.canonical_symmetry()), canonical);
        assert!(
            oracle::images(cells).iter().any(|i| String::from_iter(i) == canonical.to_string())
        );
        for symmetry in Symmetry::ALL {
            let image = board.transform(symmetry);
            assert_eq!(
                (image.canonical(), image.transform(symmetry.inverse())),
                (canonical, board)
            );
            for square in board.available_moves() {
                let played = board.play(square, Player::O).map(|next| next.transform(symmetry));
                assert_eq!(image.play(symmetry.apply(square), Player::O), played);
            }
        }
    }
}

/// The C header finds the same form by the same steps.
#[test]
fn the_canonical_form_has_the_least_masks_and_the_first_symmetry() {
    for (_, board) in every_board() {
        let masks = |&symmetry: &Symmetry| Player::ALL.map(|p| board.transform(symmetry).mask(p));
        assert_eq!(Some(board.canonical_symmetry()), Symmetry::ALL.into_iter().min_by_key(masks));
    }
}

#[test]
fn reachable_boards_are_those_that_games_reach() {
    for (mark, first) in [('X', Player::X), ('O', Player::O)] {
        let reached = oracle::reachable(mark);
        for (cells, mark, board, mover) in every_position() {
            let claimed = board.check_reachable(first).is_ok() && board.turn(first) == mover;
            assert_eq!(claimed, reached.contains(&(cells, mark)), "{board} {mover}");
        }
    }
}

#[test]
fn an_unreachable_board_names_its_cause() {
    for (text, error) in [
        ("XX./.../...", ReachError::MovedTwice { player: Player::X }),
        ("OO./.../...", ReachError::MovedTwice { player: Player::O }),
        ("OOX/.../...", ReachError::OtherPlayerBegan { player: Player::O }),
        ("XXX/OO./O..", ReachError::PlayedOn { player: Player::X }),
        ("OOO/XX./X.X", ReachError::PlayedOn { player: Player::O }),
    ] {
        assert_eq!(board(text).check_reachable(Player::X), Err(error));
    }
}

#[test]
fn values_and_errors_print_for_people() {
    let player = Player::O;
    for (printed, expected) in [
        (format!("{:?}", Board::default()), "Board(.........)"),
        (format!("{:>11}|{:2}|{:2}|", Board::EMPTY, player, Square::Center), "  .........|O | 4|"),
        (evaluate(board(".X.OX...."), player).to_string(), "loss in 4"),
        (
            format!("{}, {}, {}", Outcome::Won(Player::X), Outcome::Won(player), Outcome::Draw),
            "X won, O won, a draw",
        ),
        (MoveError::Taken { square: 4 }.to_string(), "square 4 is taken"),
        (MoveError::OffBoard { square: 9 }.to_string(), "square 9 is off the board"),
        (BoardError::Overlap.to_string(), "X and O both claim the same square"),
        (ReachError::PlayedOn { player }.to_string(), "play went on after O made a line"),
        ("0".parse::<Player>().unwrap_err().to_string(), "a player is the letter X or O"),
    ] {
        assert_eq!(printed, expected);
    }
}
