use std::{error::Error, fmt::Debug, fs};

use tic_tac_table::{
    Level, Player,
    codegen::{CompileError, Name, StrategyBuf},
    mnk::{Board, Rules, Strategy},
};

use super::on;
use crate::rust::{Transcript, random};

#[test]
fn compiling_and_playing() {
    implements!(StrategyBuf: Clone + Debug + Eq);
    implements!(Strategy<'static>: Copy + Debug);
    implements!(CompileError: Copy + Eq + Error);

    let rules = Rules::new(4, 3, 3).unwrap();
    let mut last = (0, 1);
    let compiled =
        StrategyBuf::compile_with_progress(rules, |done: u64, total| last = (done, total)).unwrap();
    let (strategy, threatened) = (compiled.as_strategy(), on("4x3, line 3", "XX../O.../...."));
    let (folder, name) = (tempfile::tempdir().unwrap(), "Game".parse::<Name>().unwrap());
    let path = folder.path().join("game.rs");
    let mut out = Transcript::default();
    show!(
        out,
        (last.0 == last.1, StrategyBuf::compile(rules).as_ref() == Ok(&compiled)),
        StrategyBuf::compile(rules.with_misere(true)).err() == Some(CompileError::Misere),
        CompileError::FailedCheck,
        (strategy.rules(), strategy.covers_every_position()),
        Player::ALL.map(|player| strategy.best_move(threatened, player).map(|_| ())),
        strategy.best_move(on("4x3, line 3", "XX../OO../...."), Player::X),
        strategy.best_move(Board::empty(Rules::STANDARD), Player::X),
        [Level::Easy, Level::Careful].map(|l| strategy.choose_move(
            l,
            threatened,
            Player::O,
            random()
        )),
        compiled.write_rust(&name, &path).is_ok(),
        fs::read_to_string(&path).unwrap() == compiled.rust_source(&name),
        compiled
            .rust_source(&name)
            .contains("pub static GAME: ::tic_tac_table::mnk::Strategy<'static>"),
        compiled.c_header(&name).contains("Game_best_move"),
        compiled.js_module().contains("export function bestMove"),
    );
    out.compare("second/strategy");
}
