use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    iter::FusedIterator,
    str::FromStr,
};

use tic_tac_table::{
    Board, BoardError, MoveError, Outcome, ParseBoardError, ParsePlayerError, Player, ReachError,
    Square, Squares, Symmetry,
};

use super::{Transcript, all, board, boards, masks, positions};

#[test]
fn players_squares_and_symmetries() {
    implements!(Player, Square, Board: Copy + Debug + Display + Ord + Hash);
    implements!(Outcome: Copy + Debug + Display + Eq + Hash);
    implements!(Symmetry: Copy + Debug + Eq + Hash);
    implements!(Squares: Clone + Debug + Default + Eq + Hash + ExactSizeIterator + FusedIterator);
    implements!(Player: FromStr<Err = ParsePlayerError>);
    implements!(Square: TryFrom<usize, Error = MoveError>);

    use {Square::*, Symmetry::*};
    const SQUARES: [Square; 9] =
        [TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight];
    const TURNS: [Symmetry; 4] = [Identity, RotateRight, RotateHalf, RotateLeft];
    const FLIPS: [Symmetry; 4] = [FlipRows, FlipColumns, Transpose, AntiTranspose];
    const FREE: Squares = Board::EMPTY.available_moves();

    let mut out = Transcript::default();
    show!(
        out,
        Player::ALL.map(|player| (player as u8, player.to_string())),
        const { Player::X.opponent() },
        ["x", "O", "0", ""].map(|text| text.parse::<Player>().ok()),
        SQUARES == Square::ALL,
        SQUARES.map(|square| (square as u8, usize::from(square), square.to_string())),
        const { (Square::new(8), Square::new(9), Center.index()) },
        Square::try_from(3usize),
        const { (FREE.mask(), FREE.contains(Top), FREE.is_empty()) },
        [Bottom, Top, Top].into_iter().collect::<Squares>(),
        (Squares::default().len(), Board::EMPTY.available_moves().last()),
        Symmetry::ALL,
        [TURNS, FLIPS].map(|half| half.map(|symmetry| symmetry as u8)),
        Symmetry::ALL.map(|symmetry| SQUARES.map(|square| symmetry.apply(square).index())),
        Symmetry::ALL.map(Symmetry::inverse),
        const { RotateLeft.inverse().apply(Top) },
        [Outcome::Won(Player::X), Outcome::Won(Player::O), Outcome::Draw].map(|o| o.to_string()),
    );
    out.compare("values");
}

#[test]
fn every_board() {
    const BOARD: Board = match Board::from_masks(0b11, 0b1_1000) {
        Ok(board) => board,
        Err(_) => Board::EMPTY,
    };
    let mut out = Transcript::default();
    show!(
        out,
        (BOARD, Board::default(), format!("{BOARD} {BOARD:#}")),
        const { Board::from_cells([Some(Player::X); 9]) },
        const { (BOARD.mask(Player::O), BOARD.get(Square::Top), BOARD.available_moves()) },
        const { (BOARD.is_empty(), BOARD.has_won(Player::X), BOARD.is_game_over()) },
        const { (BOARD.outcome(), BOARD.turn(Player::O), BOARD.check_reachable(Player::X)) },
        const { (BOARD.play(Square::TopRight, Player::X), BOARD.transform(Symmetry::FlipRows)) },
        const { (BOARD.canonical(), BOARD.canonical_symmetry()) },
    );
    out.digest("from_masks", masks().map(|(x, o)| Board::from_masks(x, o)));
    out.digest("get", boards().map(|board| Square::ALL.map(|square| board.get(square))));
    out.digest("outcome", boards().map(|board| (board.outcome(), all(board.winning_lines()))));
    out.digest("canonical", boards().map(|board| (board.canonical(), board.canonical_symmetry())));
    out.digest("turn", positions().map(|(board, first)| board.turn(first)));
    out.digest("check_reachable", positions().map(|(board, first)| board.check_reachable(first)));
    out.digest("play", positions().map(|(board, player)| board.play(Square::Left, player)));
    out.digest("order", boards().collect::<std::collections::BTreeSet<_>>());
    out.compare("boards");
}

#[test]
fn text_and_errors() {
    implements!(BoardError, MoveError, ReachError, ParseBoardError, ParsePlayerError: Copy + Eq + Error);

    let mut out = Transcript::default();
    for text in [
        "x.x/.o./...",
        "x,b,x,b,o,b,b,b,b",
        "X,,X,,O,,,,",
        "X2X4O6789",
        "X O X O X",
        " X |   | X \n---+---+---\n   | O |   \n---+---+---\n   |   |   ",
        "",
        "X.X.Q....",
        "XX,.,.,.,.,.,.,.,.",
        "X.X.O...",
        "X.X/.O.",
        "X.X/.O/....",
        "X.X.0....",
        "101020000",
        "X.X.O... ",
        "XXXOOO...",
    ] {
        out.line("parse", format_args!("{text:?} {:?}", text.parse::<Board>()));
    }
    use ParseBoardError as Parse;
    let player = Player::X;
    show!(
        out,
        Board::from_masks(512, 0) == Err(BoardError::StrayBits),
        Board::from_masks(1, 1) == Err(BoardError::Overlap),
        Parse::from(BoardError::BothHaveLines) == Parse::Board(BoardError::BothHaveLines),
        board("XXXOO....").play(Square::Bottom, player) == Err(MoveError::GameOver),
        [MoveError::OffBoard { square: 9 }, MoveError::Taken { square: 0 }],
        [ReachError::MovedTwice { player }, ReachError::OtherPlayerBegan { player }],
        ReachError::PlayedOn { player },
        [Parse::Empty, Parse::AmbiguousSpace, Parse::CrowdedSquare { square: 0 }],
        [Parse::Zero { square: 0 }, Parse::Number { square: 0 }],
        Parse::UnknownCharacter { character: 'Q', square: 0 },
        [Parse::SquareCount { found: 8, expected: 9 }, Parse::RowCount { found: 2, expected: 3 }],
        Parse::RowLength { row: 1, found: 2, expected: 3 },
    );
    out.compare("text");
}
