//! Links only if the compiler has removed every way to panic from these calls.
//!
//! The panic handler calls a function that does not exist. Inputs are opaque, so the proof holds
//! for all of them.
#![no_std]
#![no_main]

use core::{hint::black_box as any, panic::PanicInfo};

use cortex_m_rt::entry;
use tic_tac_table::{
    Board, Game, Level, Player, Square, Symmetry, best_line, best_move, best_moves, evaluate,
    evaluate_moves,
    mnk::{self, Oracle},
    tables::{hashed, tiny},
    vanishing,
};

#[cfg(feature = "strategy")]
include!("../../strategy.rs");
#[cfg(feature = "strategy")]
include!("../../direct.rs");

#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}

fn keep<T>(value: T) {
    any(value);
}

fn boards(board: Board, player: Player, square: Square, symmetry: Symmetry) {
    keep((
        Board::from_masks(any(0), any(0)),
        Board::from_cells(any([None; 9])),
        Square::new(any(0)),
    ));
    keep((board.get(square), board.mask(player), board.is_empty(), board.has_won(player)));
    keep((board.is_game_over(), board.outcome(), board.play(square, player)));
    keep((
        board.transform(symmetry),
        board.canonical(),
        board.canonical_symmetry(),
        symmetry.apply(square),
    ));
    keep((board.turn(player), board.check_reachable(player)));
    board.available_moves().chain(board.winning_lines().flatten()).for_each(keep);

    let mut game = any(Game::new(player));
    keep((game.play(square), any(&mut game).undo(), any(&game).history(), game.turn()));
}

fn lookups(board: Board, player: Player, level: Level) {
    keep((best_move(board, player), tiny::best_move(board, player), best_moves(board, player)));
    keep(any(evaluate(board, player)).score());
    evaluate_moves(board, player).for_each(keep);
    best_line(board, player).for_each(keep);
    keep(Level::from_percent(any(0)));
    keep(level.choose_move(board, player, || any(0)));
    keep(level.choose_move_with(tiny::best_move, board, player, || any(0)));
    if cfg!(feature = "hashed") {
        keep((
            hashed::best_move(board, player),
            hashed::evaluate(board, player),
            hashed::best_moves(board, player),
        ));
    }
}

fn other_boards(player: Player, level: Level) -> Option<()> {
    let table = any(mnk::Table::from_bytes(any(&[])).ok()?);
    let board = any(mnk::Board::from_masks(table.rules(), any(0), any(0)).ok()?);
    keep((board.play(any(0), player), board.outcome(), board.check_reachable(player)));
    keep((table.evaluate(board, player), table.best_move(board, player)));
    keep(table.choose_move(level, board, player, || any(0)));
    keep((board.canonical(), board.transform(any(Symmetry::Identity))));

    let mut game = any(mnk::Game::new(table.rules(), player));
    keep((game.play(any(0)), any(&mut game).undo()));
    oracle(any(mnk::BuiltIn), board, player, level);
    oracle(
        any(mnk::Search::new(table.rules(), any::<&mut [u64]>(&mut [])).ok()?),
        board,
        player,
        level,
    );
    #[cfg(feature = "strategy")]
    keep((
        STRATEGY.best_move(board, player),
        STRATEGY.choose_move(level, board, player, || any(0)),
        DIRECT.choose_move(level, board, player, || any(0)),
    ));
    Some(())
}

fn oracle(mut oracle: impl Oracle, board: mnk::Board, player: Player, level: Level) {
    keep((oracle.evaluate(board, player), oracle.best_move(board, player)));
    keep((oracle.analyze(board, player), oracle.choose_move(level, board, player, || any(0))));
    keep((oracle.analyze_partly(board, player), oracle.decide(level, board, player, || any(0))));
}

fn vanishing_marks(player: Player, square: Square, level: Level) {
    let position = any(vanishing::Position::new(player));
    keep(vanishing::Position::from_moves(player, any([square; 7])));
    keep((position.play(square), position.board(), position.fading(), position.winner()));
    keep((position.legal_moves(), position.transform(any(Symmetry::Identity))));
    position.history().for_each(keep);
    keep((vanishing::best_move(position), vanishing::best_moves(position)));
    keep((
        vanishing::evaluate(position).plies(),
        vanishing::choose_move(level, position, || any(0)),
    ));
    vanishing::evaluate_moves(position).for_each(keep);
}
#[entry]
fn main() -> ! {
    loop {
        boards(any(Board::EMPTY), any(Player::X), any(Square::Center), any(Symmetry::Identity));
        lookups(any(Board::EMPTY), any(Player::X), any(Level::Easy));
        other_boards(any(Player::X), any(Level::Easy));
        vanishing_marks(any(Player::X), any(Square::Center), any(Level::Easy));
        if cfg!(feature = "control") {
            keep(Square::ALL[any(0)]);
        }
    }
}
