//! A run of games: turns, undo, the score and the ladder. It knows nothing of the terminal.

use anyhow::{Context, Result, anyhow, bail, ensure};
use tic_tac_table::{Level, MoveError, Outcome, Player, mnk::Board};

use crate::{
    engine::{Analysis, Engine, Game},
    position::Position,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Opponent {
    Person,
    Computer(Level),
    Ladder { rung: usize },
}

/// What a player can ask for.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// A square, numbered from 1 as the game shows it.
    Mark(usize),
    Undo,
    ToggleHints,
    NewGame,
    SwapSides,
    SwapFirst,
    NextLevel,
    Quit,
}

impl Action {
    /// The action with this name or initial.
    pub fn named(word: &str) -> Option<Self> {
        Some(match word.to_lowercase().as_str() {
            "u" | "undo" => Self::Undo,
            "h" | "hint" | "hints" => Self::ToggleHints,
            "n" | "new" => Self::NewGame,
            "s" | "side" => Self::SwapSides,
            "f" | "first" => Self::SwapFirst,
            "l" | "level" => Self::NextLevel,
            "q" | "quit" | "exit" => Self::Quit,
            number => Self::Mark(number.parse().ok()?),
        })
    }
}

/// Games won by `Session::side`, won by the other side, and drawn.
pub type Score = [u32; 3];

pub struct Session {
    engine: Engine,
    random: fastrand::Rng,
    pub opponent: Opponent,
    /// The person's side, or X when there are two people.
    pub side: Player,
    first: Player,
    pub hints: bool,
    pub board: Board,
    /// Each move so far, with the board before it.
    history: Vec<(Board, usize)>,
    /// Of the games before this one, so that undoing a result takes its point back.
    earlier: Score,
}

impl Session {
    pub fn new(
        game: Game,
        opponent: Opponent,
        side: Player,
        first: Player,
        random: fastrand::Rng,
    ) -> Self {
        let board = Board::empty(game.rules);
        let engine = game.into_engine();
        Self {
            engine,
            random,
            opponent,
            side,
            first,
            hints: false,
            board,
            history: Vec::new(),
            earlier: [0; 3],
        }
    }

    pub fn turn(&self) -> Player {
        self.board.turn(self.first)
    }

    pub fn last_move(&self) -> Option<usize> {
        self.history.last().map(|&(_, square)| square)
    }

    pub fn level(&self) -> Option<Level> {
        match self.opponent {
            Opponent::Person => None,
            Opponent::Computer(level) => Some(level),
            Opponent::Ladder { rung } => Some(Level::LADDER[rung]),
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.is_computer(self.turn()) && !self.board.is_game_over()
    }

    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        match self.board.outcome() {
            Some(Outcome::Won(winner)) => score[usize::from(winner != self.side)] += 1,
            Some(Outcome::Draw) => score[2] += 1,
            None => {}
        }
        score
    }

    pub fn analysis(&self) -> Result<Analysis> {
        self.engine.analyze(self.position())
    }

    pub fn move_computer(&mut self) -> Result<()> {
        let level = self.level().context("no computer is playing")?;
        let square = self.engine.choose_move(level, self.position(), &mut self.random)?;
        Ok(self.play(square.ok_or(MoveError::GameOver)?)?)
    }

    /// An error is a message for the player, and changes nothing.
    pub fn act(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Mark(number) => {
                self.play(number.wrapping_sub(1)).map_err(|error| match error {
                    MoveError::Taken { .. } => anyhow!("Square {number} is taken."),
                    MoveError::GameOver => anyhow!("The game is over. Press n for a new one."),
                    _ => anyhow!("Squares are 1 to {}.", self.board.rules().squares()),
                })?
            }
            Action::Undo => {
                let own = self
                    .history
                    .iter()
                    .rposition(|(before, _)| !self.is_computer(before.turn(self.first)));
                let own = own.context("There is nothing to undo.")?;
                self.board = self.history[own].0;
                self.history.truncate(own);
            }
            Action::ToggleHints => self.hints = !self.hints,
            Action::NewGame => self.restart(),
            Action::SwapSides => {
                ensure!(self.opponent != Opponent::Person, "Both sides are yours.");
                self.restart();
                self.side = self.side.opponent();
            }
            Action::SwapFirst => {
                self.restart();
                self.first = self.first.opponent();
            }
            Action::NextLevel => {
                let Opponent::Computer(level) = self.opponent else {
                    bail!("This mode has no level to choose.")
                };
                self.restart();
                let stronger = [Level::Medium, Level::Hard]
                    .into_iter()
                    .find(|next| next.percent() > level.percent());
                self.opponent = Opponent::Computer(stronger.unwrap_or(Level::Easy));
            }
            Action::Quit => {}
        }
        Ok(())
    }

    fn is_computer(&self, player: Player) -> bool {
        self.opponent != Opponent::Person && player != self.side
    }

    fn position(&self) -> Position {
        Position { board: self.board, player: self.turn() }
    }

    fn play(&mut self, square: usize) -> Result<(), MoveError> {
        let next = self.board.play(square, self.turn())?;
        self.history.push((std::mem::replace(&mut self.board, next), square));
        Ok(())
    }

    fn restart(&mut self) {
        self.earlier = self.score();
        if let (Opponent::Ladder { rung }, true) =
            (&mut self.opponent, self.board.has_won(self.side))
        {
            *rung = (*rung + 1).min(Level::LADDER.len() - 1);
        }
        self.board = Board::empty(self.board.rules());
        self.history.clear();
    }
}
