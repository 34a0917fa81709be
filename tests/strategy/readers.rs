//! One way to question a strategy in any language. reader.c and reader.mjs answer as `answer` does.

use std::{
    fs::{self, File},
    process::Command,
};

use rayon::prelude::*;
use tempfile::TempDir;
use tic_tac_table::{
    Level, Player,
    codegen::StrategyBuf,
    mnk::{Board, Strategy},
};

use crate::geometry::Sides;

// A question is a level, as in C, or one of these. Every answer is a mask, and 0 is a refusal.
pub const CAREFUL: u32 = 200;
/// As level 100, but by the quickest way that the language has.
pub const HARD_MOVES: u32 = 300;
pub const BEST_MOVE: u32 = 301;
/// Of the side to move. Only C and JavaScript are asked this and the next.
pub const WINNING_LINE: u32 = 302;
/// 1 if the side to move has won, plus 2 if the game is over.
pub const STATE: u32 = 303;

/// What a mixed level draws, out of 100, to settle how it plays.
pub const ROLL: u32 = 49;

pub enum Reader {
    Rust(StrategyBuf),
    Program { language: &'static str, directory: TempDir, command: Vec<&'static str> },
}

impl Reader {
    pub fn rust(strategy: &StrategyBuf) -> Self {
        Self::Rust(strategy.clone())
    }

    pub fn c(strategy: &StrategyBuf) -> Self {
        Self::from_header(&strategy.c_header(&"ttt".parse().unwrap()))
    }

    pub fn js(strategy: &StrategyBuf) -> Self {
        Self::from_module(&strategy.js_module())
    }

    pub fn from_header(header: &str) -> Self {
        let directory = with_files([("ttt.h", header), ("reader.c", include_str!("reader.c"))]);
        let mut cc = Command::new("cc");
        cc.args(["-std=c99", "-O1", "-Wall", "-Wextra", "-Wconversion", "-pedantic"]);
        cc.args(header.contains("ttt_best_move").then_some("-DHAS_BEST_MOVE"));
        let status =
            cc.args(["-Werror", "reader.c", "-o", "reader"]).current_dir(&directory).status();
        assert!(status.expect("cc is installed").success());
        Self::Program { language: "C", directory, command: vec!["env", "./reader"] }
    }

    pub fn from_module(module: &str) -> Self {
        let directory =
            with_files([("ttt.mjs", module), ("reader.mjs", include_str!("reader.mjs"))]);
        Self::Program { language: "JavaScript", directory, command: vec!["node", "reader.mjs"] }
    }

    pub fn language(&self) -> &'static str {
        match self {
            Self::Rust(_) => "Rust",
            Self::Program { language, .. } => language,
        }
    }

    /// For each question, its answer in each position.
    pub fn ask(&self, questions: &[u32], positions: &[Sides]) -> Vec<Vec<u32>> {
        match self {
            Self::Rust(strategy) => {
                let strategy = strategy.as_strategy();
                let answers = |&question: &u32| {
                    positions.par_iter().map(|&sides| answer(&strategy, sides, question)).collect()
                };
                questions.iter().map(answers).collect()
            }
            Self::Program { directory, command, .. } => {
                let path = directory.path().join("positions");
                let bytes: Vec<_> =
                    positions.as_flattened().iter().map(|m| m.to_ne_bytes()).collect();
                fs::write(&path, bytes.as_flattened()).unwrap();
                let mut program = Command::new(command[0]);
                program.args(&command[1..]).args(questions.iter().map(u32::to_string));
                let run = program.stdin(File::open(path).unwrap()).current_dir(directory).output();
                let run = run.expect("the program starts");
                assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
                assert_eq!(run.stdout.len(), 4 * questions.len() * positions.len());
                let answers = |nth: usize| {
                    let words = run.stdout.chunks(4).skip(nth).step_by(questions.len());
                    words.map(|word| u32::from_ne_bytes(word.try_into().unwrap())).collect()
                };
                (0..questions.len()).map(answers).collect()
            }
        }
    }
}

fn with_files(files: [(&str, &str); 2]) -> TempDir {
    let directory = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(directory.path().join(name), text).unwrap();
    }
    directory
}

/// For a level, the squares that it picks as its random number counts up, until one comes again.
fn answer(strategy: &Strategy<'_>, [mine, theirs]: Sides, question: u32) -> u32 {
    let Ok(board) = Board::from_masks(strategy.rules(), theirs.into(), mine.into()) else {
        return 0;
    };
    let bit =
        |square: Result<Option<usize>, _>| square.ok().flatten().map_or(0, |square| 1 << square);
    let level = match question {
        BEST_MOVE => return bit(strategy.best_move(board, Player::O)),
        HARD_MOVES => Level::Hard,
        CAREFUL => Level::Careful,
        0..=100 => Level::from_percent(question as u8).unwrap(),
        _ => return 0,
    };
    let mut squares = 0;
    for pick in 0.. {
        let mut roll = (1..100).contains(&question).then_some(ROLL);
        let picked =
            bit(strategy.choose_move(level, board, Player::O, || roll.take().unwrap_or(pick)));
        if picked & !squares == 0 {
            break;
        }
        squares |= picked;
    }
    squares
}
