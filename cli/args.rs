//! Options that several commands share.

use std::env;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use tic_tac_table::{
    Player,
    grade::{AnswerPattern, Reply, ReplyReader},
    mnk::{Board, Position, Rules, Solver},
};

pub use crate::read::FileArgs;
use crate::{
    read::{Codes, Game, Move, Notation, Replies, Settings, Written, read_one, whole_stdin},
    rules_args::{RulesArgs, TimeArgs},
    write::note,
};

#[derive(Args)]
pub struct ReadArgs {
    /// The side to move [default: the side with fewer marks, and when level the one that began]
    #[arg(long, value_name = "X|O")]
    pub player: Option<Player>,
    /// Who began the game [default: X]
    #[arg(long, value_name = "X|O")]
    first: Option<Player>,
    /// What numeric cells mean, such as 0,1,2 or 0,1,-1
    #[arg(long, value_name = "EMPTY,X,O", allow_hyphen_values = true)]
    cells: Option<Codes>,
    /// Refuse a board that no game begun by X, or by --first, reaches
    #[arg(long)]
    pub strict: bool,
    /// What your moves call the first square, row and column [default: 0]. Our output counts from 0
    #[arg(long, value_name = "0|1", value_parser = value_parser!(u8).range(0..=1))]
    pub count_from: Option<u8>,
}

#[derive(Args)]
pub struct PatternArgs {
    /// Find the move in a reply by this: the first group of its last match, as in 'play\((\d+)\)'
    #[arg(long, value_name = "REGEX", conflicts_with = "game_column")]
    pub answer_pattern: Option<AnswerPattern>,
}

impl ReadArgs {
    pub fn settings(
        &self,
        rules: Rules,
        flags: FileArgs,
        pattern: Option<AnswerPattern>,
    ) -> Settings {
        let Self { player, first, count_from, .. } = *self;
        let replies = Replies { count_from, pattern };
        let notation = Notation { rules, codes: self.cells.clone(), replies };
        Settings { notation, flags, player, first, needs_moves: false, takes_columns: true }
    }

    /// A row's position, or the one before each of its moves. An illegal move is the last.
    pub fn turns(
        &self,
        written: Written,
    ) -> Result<impl Iterator<Item = (Position, Option<Reply>)> + use<>> {
        let mut next = Some(self.position(written.board, written.player.or(self.player))?);
        let mut moves = written.moves.into_iter();
        Ok(std::iter::from_fn(move || {
            let position = next.take()?;
            let reply = moves.next().map(|reply| reply.by(position.player()));
            if let (Some(square), 1..) =
                (reply.as_ref().and_then(|reply| reply.played.square()), moves.len())
            {
                let (board, player) = (position.board(), position.player());
                let after = board.play(square, player).ok();
                next = after.and_then(|board| Position::new(board, Some(player.opponent())).ok());
            }
            Some((position, reply))
        }))
    }

    /// The position on `board`, where `player` overrides the default side to move.
    fn position(&self, board: Board, player: Option<Player>) -> Result<Position> {
        let first = self.first.unwrap_or(Player::X);
        let position = Position::new(board, player.or_else(|| Some(board.turn(first))))?;
        if self.strict {
            position
                .check_begun_by(first)
                .with_context(|| format!("no game that {first} began reaches this position"))?;
        }
        Ok(position)
    }
}

#[derive(Args)]
pub struct BoardArgs {
    /// The board, such as XO..X.... or 'x,o,b/b,x,b/b,b,b', or - for standard input
    #[arg(allow_hyphen_values = has_dashed_board(), required_unless_present_any = ["moves", "vanishing"])]
    board: Option<String>,
    /// The game so far, in place of a board, such as '4 0 8' or 'b2 a1 c3'
    #[arg(long, value_name = "LIST", conflicts_with = "board", allow_hyphen_values = true)]
    moves: Option<String>,
    /// Each side keeps only its last three marks. It takes --moves, since their order counts
    #[arg(long, conflicts_with_all = ["cells", "RulesArgs"])]
    pub vanishing: bool,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    pub time: TimeArgs,
}

impl BoardArgs {
    /// Reads the board before solving, so that a mistake in it is reported at once.
    pub fn open(&self) -> Result<(Solver, Position)> {
        let setup = self.rules.setup()?;
        self.time.check(&setup)?;
        let settings = self.read.settings(setup.rules, FileArgs::default(), None);
        let settings = Settings { takes_columns: false, ..settings };
        let read = |text: &str| read_one(&settings, text, note);
        let Written { board, player, .. } = match self.board.as_deref() {
            Some("-") => read(&whole_stdin()?)?,
            Some(text) => read(text)?,
            None => self.replay(setup.rules)?,
        };
        let position = self.read.position(board, self.read.player.or(player))?;
        if let (Rules::STANDARD, Err(reason)) = (setup.rules, position.check_reachable()) {
            note(format!("no game reaches this position: {reason}"));
        }
        Ok((self.time.limit(setup.into_watched_solver()?), position))
    }

    /// Who began the game in `--moves`, and its squares. They are on the board, but may repeat.
    pub fn game(&self, rules: Rules) -> Result<(Player, Vec<usize>)> {
        ensure!(
            self.moves.is_some(),
            "with --vanishing a board must come with the order of its marks: give --moves, such as \
             --moves '4 0 8', or --moves '' for the start"
        );
        let notation = self.read.settings(rules, FileArgs::default(), None).notation;
        let Game { moves, first } = Game::read(&notation, self.moves.as_deref().as_slice())?;
        // `--player` is the side to move after the list.
        let flagged =
            self.read.player.map(|next| if moves.len() % 2 == 1 { next.opponent() } else { next });
        ensure!(
            first.zip(flagged).is_none_or(|(marked, flagged)| marked == flagged),
            "by the marks in --moves, the side to move is not the one that --player names"
        );
        let (mut squares, count_from) = (Vec::new(), self.read.count_from.unwrap_or(0));
        for (number, reply) in (1..).zip(moves) {
            match reply.played {
                Move::Square(square) => squares.push(square),
                Move::OffBoard => bail!(
                    "move {number} is off the board, counting from {count_from}; give --size or --count-from"
                ),
                Move::Unreadable => bail!("move {number} is not {}", ReplyReader::NOTATIONS),
            }
        }
        Ok((first.or(flagged).or(self.read.first).unwrap_or(Player::X), squares))
    }

    fn replay(&self, rules: Rules) -> Result<Written> {
        let ((mut player, squares), mut board) = (self.game(rules)?, Board::empty(rules));
        for (number, square) in (1..).zip(squares) {
            board =
                board.play(square, player).with_context(|| format!("move {number} is illegal"))?;
            player = player.opponent();
        }
        Ok(Written::position(board, Some(player)))
    }
}

/// Whether some argument begins with a dash, but is spelled like no flag. Only then may one pass
/// for the board, so that a mistyped flag is reported as that.
fn has_dashed_board() -> bool {
    env::args_os().filter_map(|argument| argument.into_string().ok()).any(|argument| {
        let Some(rest) = argument.strip_prefix("--").or(argument.strip_prefix('-')) else {
            return false;
        };
        let name = rest.split('=').next().unwrap_or(rest);
        let is_word = |word: &str| !word.is_empty() && word.chars().all(char::is_alphabetic);
        let is_cells = name.chars().all(|c| "-xXoObBeE".contains(c));
        !name.is_empty() && (is_cells || !name.split('-').all(is_word))
    })
}

#[derive(Args)]
pub struct SeedArgs {
    /// Make the random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedArgs {
    pub fn random(&self) -> fastrand::Rng {
        self.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed)
    }
}
