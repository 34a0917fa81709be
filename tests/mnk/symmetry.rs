use tic_tac_table::{
    BoardError, Player, Square, Symmetry,
    mnk::{Board, Rules},
};

use crate::{random_board, rules};

/// Where a square lands, by flipping and transposing its coordinates.
fn landing(rules: Rules, square: usize, symmetry: Symmetry) -> Option<usize> {
    let (transposes, flips_rows, flips_columns) = match symmetry {
        Symmetry::Identity => (false, false, false),
        Symmetry::FlipRows => (false, true, false),
        Symmetry::FlipColumns => (false, false, true),
        Symmetry::RotateHalf => (false, true, true),
        Symmetry::Transpose => (true, false, false),
        Symmetry::RotateLeft => (true, true, false),
        Symmetry::RotateRight => (true, false, true),
        Symmetry::AntiTranspose => (true, true, true),
    };
    let (width, height) = (rules.width(), rules.height());
    let (row, column) = (square / width, square % width);
    let (row, column) = if transposes { (column, row) } else { (row, column) };
    (!transposes || width == height).then(|| {
        let row = if flips_rows { height - 1 - row } else { row };
        row * width + if flips_columns { width - 1 - column } else { column }
    })
}

fn every_shape() -> impl Iterator<Item = Rules> {
    (1..=64).flat_map(|w| (1..=64 / w).map(move |h| rules(w, h, w.max(h))))
}

#[test]
fn every_square_of_every_shape_lands_where_it_should() {
    for (rules, symmetry) in every_shape().flat_map(|rules| Symmetry::ALL.map(|s| (rules, s))) {
        assert_eq!(rules.symmetries().contains(&symmetry), landing(rules, 0, symmetry).is_some());
        assert_eq!(rules.transform(rules.squares(), symmetry), None);
        for (square, player) in (0..rules.squares()).flat_map(|i| Player::ALL.map(|p| (i, p))) {
            let marked = |square| Board::empty(rules).play(square, player).unwrap();
            let expected = landing(rules, square, symmetry);
            assert_eq!(rules.transform(square, symmetry), expected);
            assert_eq!(marked(square).transform(symmetry), expected.map(marked));
        }
    }
}

#[test]
fn all_images_share_one_canonical_form() {
    let mut random = fastrand::Rng::with_seed(2);
    for rules in every_shape() {
        for board in
            (0..rules.squares()).step_by(3).filter_map(|n| random_board(rules, n, &mut random))
        {
            let mut images = Symmetry::ALL.into_iter().filter_map(|s| board.transform(s));
            assert_eq!(images.clone().min(), Some(board.canonical()));
            assert!(images.all(|image| image.canonical() == board.canonical()));
            assert_eq!(board.transform(board.canonical_symmetry()), Some(board.canonical()));
        }
    }
}

#[test]
fn every_3x3_board_converts_both_ways_and_agrees() {
    for (x, o) in (0..512).flat_map(|x| (0..512).map(move |o| (x, o))) {
        let Ok(small) = tic_tac_table::Board::from_masks(x, o) else { continue };
        let board = Board::from(small);
        assert_eq!(Board::from_masks(Rules::STANDARD, x.into(), o.into()), Ok(board));
        assert_eq!(
            Board::from_cells(Rules::STANDARD, &Square::ALL.map(|s| small.get(s))),
            Ok(board)
        );
        assert_eq!(board.try_into(), Ok(small));
        assert_eq!(board.canonical(), small.canonical().into());
        assert_eq!(board.canonical_symmetry(), small.canonical_symmetry());
    }
    for other in [rules(3, 3, 2), rules(9, 1, 3), Rules::STANDARD.with_misere(true)] {
        assert_eq!(
            tic_tac_table::Board::try_from(Board::empty(other)),
            Err(BoardError::OtherRules)
        );
    }
    assert_eq!(Board::from_cells(Rules::STANDARD, &[None; 8]), Err(BoardError::CellCount));
}
