//! A run of games: turns, undo, the score and the ladder. It knows neither terminal nor solver.

use anyhow::{Result, anyhow, bail, ensure};
use tic_tac_table::{Level, MoveError, Outcome, Player, mnk::Board};

use super::{
    game::Game,
    question::{Answer, Question},
};
use crate::{
    commands::position::{Played, Position},
    write::Facts,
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

/// Games that have ended, as `Session::side` sees them.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

pub struct Session {
    random: fastrand::Rng,
    pub opponent: Opponent,
    /// The person's side, or X when there are two people.
    pub side: Player,
    pub hints: bool,
    game: Game,
    /// The latest hints, and the position that they are for.
    analysed: Option<(Position, Facts)>,
    /// Of the games before this one, so that undoing a result takes its point back.
    earlier: Score,
}

impl Session {
    pub fn new(start: Position, opponent: Opponent, side: Player, random: fastrand::Rng) -> Self {
        let (game, earlier) = (Game::new(start), Score::default());
        Self { random, opponent, side, hints: false, game, analysed: None, earlier }
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    pub fn board(&self) -> Board {
        self.position().board()
    }

    pub fn turn(&self) -> Player {
        self.position().turn()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    /// Whether this move would draw by repetition, whatever the position is worth.
    pub fn repeats(&self, square: usize) -> bool {
        self.position().play(square).is_ok_and(|next| self.game.times(next) == 2)
    }

    pub fn last_move(&self) -> Option<Played> {
        self.game.last_move()
    }

    pub fn level(&self) -> Option<Level> {
        match self.opponent {
            Opponent::Person => None,
            Opponent::Computer(level) => Some(level),
            Opponent::Ladder { rung } => Some(Level::LADDER[rung]),
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.is_computer(self.turn()) && self.outcome().is_none()
    }

    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        match self.outcome() {
            Some(Outcome::Won(winner)) if winner == self.side => score.won += 1,
            Some(Outcome::Won(_)) => score.lost += 1,
            Some(Outcome::Draw) => score.drawn += 1,
            None => {}
        }
        score
    }

    /// The hints to show, once they are known.
    pub fn analysis(&self) -> Option<&Facts> {
        let (position, facts) = self.analysed.as_ref()?;
        (self.wants_hints() && *position == self.position()).then_some(facts)
    }

    /// What the game is waiting for, if that is not a person.
    pub fn question(&self) -> Option<Question> {
        let position = self.position();
        if self.is_computers_turn() {
            return Some(Question::Move(position, self.level()?, self.random.clone()));
        }
        (self.wants_hints() && self.analysis().is_none()).then_some(Question::Hints(position))
    }

    /// Takes the answer to the current [`question`](Self::question).
    pub fn accept(&mut self, answer: Answer) -> Result<()> {
        match answer {
            Answer::Move(played, random) => {
                self.game.play(played)?;
                self.random = random;
            }
            Answer::Hints(facts) => self.analysed = Some((self.position(), facts)),
        }
        Ok(())
    }

    /// An error is a message for the player, and changes nothing.
    pub fn act(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Mark(number) => {
                ensure!(!self.is_computers_turn(), "Wait: the computer is still thinking…");
                let played = Played { square: number.wrapping_sub(1), is_guess: false };
                self.game.play(played).map_err(|error| match error {
                    MoveError::Taken { .. } => anyhow!("Square {number} is taken."),
                    MoveError::Fading { .. } => {
                        anyhow!("Square {number} is fading, and is not free until after this move.")
                    }
                    MoveError::GameOver => anyhow!("The game is over. Press n for a new one."),
                    _ => anyhow!("Squares are 1 to {}.", self.board().rules().squares()),
                })?
            }
            Action::Undo => self.undo()?,
            Action::ToggleHints => self.hints = !self.hints,
            Action::NewGame => self.restart(),
            Action::SwapSides => {
                ensure!(self.opponent != Opponent::Person, "Both sides are yours.");
                self.restart();
                self.side = self.side.opponent();
            }
            Action::SwapFirst => {
                self.restart();
                self.game = Game::new(self.position().restart(self.game.first().opponent()));
            }
            Action::NextLevel => {
                let Opponent::Computer(level) = self.opponent else {
                    bail!("This mode has no level to choose.")
                };
                self.restart();
                self.opponent = Opponent::Computer(match level.percent() {
                    0 if level == Level::Easy => Level::Careful,
                    0..50 => Level::Medium,
                    50..100 => Level::Hard,
                    _ => Level::Easy,
                });
            }
            Action::Quit => {}
        }
        Ok(())
    }

    fn wants_hints(&self) -> bool {
        self.hints && self.outcome().is_none()
    }

    fn is_computer(&self, player: Player) -> bool {
        self.opponent != Opponent::Person && player != self.side
    }

    /// Takes back a person's last move, and the computer's reply to it.
    fn undo(&mut self) -> Result<()> {
        let (alone, side) = (self.opponent != Opponent::Person, self.side);
        ensure!(self.game.undo(|player| !alone || player == side), "There is nothing to undo.");
        Ok(())
    }

    fn restart(&mut self) {
        self.earlier = self.score();
        let has_won = self.board().has_won(self.side);
        if let (Opponent::Ladder { rung }, true) = (&mut self.opponent, has_won) {
            *rung = (*rung + 1).min(Level::LADDER.len() - 1);
        }
        self.game = Game::new(self.position().restart(self.game.first()));
    }
}
