use std::{fs, io::ErrorKind};

use tic_tac_table::{
    Player,
    mnk::{Board, LookupError, Table, TableBuf, TableError},
};

use crate::{assert_means, from_cells, reference, rules};

const VERSION_1: &[u8] = include_bytes!("../stored/table-v1.ttt");

#[test]
fn a_version_1_file_opens_and_gives_every_answer() {
    let table = Table::from_bytes(VERSION_1).unwrap();
    assert_eq!((table.rules(), table.positions()), (rules(3, 3, 3).with_misere(true), 5478));
    reference::Minimax::new(3, 3, 3, true).walk(|cells, mover, value| {
        let board = from_cells(table.rules(), cells, Player::X);
        assert_means(
            table.evaluate(board, Player::ALL[usize::from(mover) - 1]).unwrap(),
            value,
            board,
        );
    });
}

#[test]
fn this_platform_writes_the_same_version_1_bytes() {
    assert_eq!(
        TableBuf::solve(rules(3, 3, 3).with_misere(true)).unwrap().as_table().as_bytes(),
        VERSION_1
    );
}

#[test]
fn every_cut_is_refused_as_one() {
    for length in 0..VERSION_1.len() {
        assert_eq!(Table::from_bytes(&VERSION_1[..length]).unwrap_err(), TableError::Truncated);
    }
    assert_eq!(Table::from_embedded(&[VERSION_1, &[0]].concat()).unwrap_err(), TableError::Altered);
}

#[test]
fn every_flipped_bit_is_refused_and_never_panics_unchecked() {
    for bit in 0..8 * VERSION_1.len() {
        let mut bytes = VERSION_1.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let error = Table::from_bytes(&bytes).unwrap_err();
        match bit / 8 {
            0..8 => assert_eq!(error, TableError::Foreign),
            8..12 if bit > 64 => {
                assert_eq!(error, TableError::Newer { version: 1 | 1 << (bit - 64) })
            }
            16..20 => assert!(matches!(error, TableError::Truncated | TableError::Altered)),
            _ => assert_eq!(error, TableError::Altered),
        }
        let Ok(table) = Table::from_embedded(&bytes) else { continue };
        let mut board = Board::empty(table.rules());
        while let Ok(Some(square)) = table.best_move(board, board.turn(Player::X)) {
            board = board
                .play(square, board.turn(Player::X))
                .expect("even a damaged table moves legally");
        }
    }
}

#[test]
fn a_saved_table_loads_and_replaces_the_old_one() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("game.ttt");
    fs::write(&path, "an older, foreign file").unwrap();
    let error = TableBuf::load(&path).unwrap_err();
    assert_eq!(
        (error.kind(), error.downcast().ok()),
        (ErrorKind::InvalidData, Some(TableError::Foreign))
    );

    let solved = TableBuf::solve(rules(4, 3, 3)).unwrap();
    solved.save(&path).unwrap();
    assert_eq!(TableBuf::load(&path).unwrap().as_table().as_bytes(), solved.as_table().as_bytes());
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 1);
    assert_eq!(solved.save(directory.path()).unwrap_err().kind(), ErrorKind::InvalidInput);

    fs::write(&path, [VERSION_1, b"!"].concat()).unwrap();
    assert_eq!(TableBuf::load(&path).unwrap_err().downcast().ok(), Some(TableError::Altered));
}

#[test]
fn tables_and_their_errors_print_for_people() {
    let solved = TableBuf::solve(rules(3, 3, 3)).unwrap();
    let size = solved.as_table().as_bytes().len();
    assert_eq!(format!("{solved:?}"), format!("Table(3x3, line 3; {size} bytes)"));
    assert_eq!(format!("{:?}", solved.as_table().rules()), "Rules(3x3, line 3)");
    for (message, words) in [
        (TableError::Foreign.to_string(), "magic number"),
        (TableError::Newer { version: 7 }.to_string(), "version 7"),
        (TableError::Truncated.to_string(), "cut short"),
        (TableError::Altered.to_string(), "checksum"),
        (LookupError::OtherRules.to_string(), "other rules"),
        (LookupError::OutOfTurn { player: Player::O }.to_string(), "O to move"),
        (LookupError::Damaged.to_string(), "damaged"),
    ] {
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_header_with_too_large_a_board_is_refused() {
    let mut bytes = VERSION_1.to_vec();
    bytes[12..14].copy_from_slice(&[7, 3]);
    assert_eq!(Table::from_embedded(&bytes).unwrap_err(), TableError::Altered);
}
