//! A run of games: turns, undo, the score and the ladder. It knows neither terminal nor solver.

use anyhow::{Result, anyhow, bail, ensure};
use tic_tac_table::{
    Level, MoveError, Outcome, Player,
    mnk::{Analysis, Board, Game},
};

use super::question::{Answer, Question};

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
    random: fastrand::Rng,
    pub opponent: Opponent,
    /// The person's side, or X when there are two people.
    pub side: Player,
    pub hints: bool,
    game: Game,
    /// The latest hints, and the game that they are for.
    analysed: Option<(Game, Analysis)>,
    /// Of the games before this one, so that undoing a result takes its point back.
    earlier: Score,
}

impl Session {
    pub fn new(game: Game, opponent: Opponent, side: Player, random: fastrand::Rng) -> Self {
        Self { random, opponent, side, hints: false, game, analysed: None, earlier: [0; 3] }
    }

    pub fn board(&self) -> Board {
        self.game.board()
    }

    pub fn turn(&self) -> Player {
        self.game.turn()
    }

    pub fn last_move(&self) -> Option<usize> {
        self.game.history().next_back()
    }

    pub fn level(&self) -> Option<Level> {
        match self.opponent {
            Opponent::Person => None,
            Opponent::Computer(level) => Some(level),
            Opponent::Ladder { rung } => Some(Level::LADDER[rung]),
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.is_computer(self.turn()) && !self.board().is_game_over()
    }

    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        match self.board().outcome() {
            Some(Outcome::Won(winner)) => score[usize::from(winner != self.side)] += 1,
            Some(Outcome::Draw) => score[2] += 1,
            None => {}
        }
        score
    }

    /// The hints to show, once they are known.
    pub fn analysis(&self) -> Option<&Analysis> {
        let (game, analysis) = self.analysed.as_ref()?;
        (self.hints && *game == self.game).then_some(analysis)
    }

    /// What the game is waiting for, if that is not a person.
    pub fn question(&self) -> Option<Question> {
        let (board, turn) = (self.board(), self.turn());
        if self.is_computers_turn() {
            return Some(Question::Move(board, turn, self.level()?, self.random.clone()));
        }
        (self.hints && self.analysis().is_none()).then_some(Question::Hints(board, turn))
    }

    /// Takes the answer to the current [`question`](Self::question).
    pub fn accept(&mut self, answer: Answer) -> Result<()> {
        match answer {
            Answer::Move(square, random) => {
                self.game.play(square)?;
                self.random = random;
            }
            Answer::Hints(analysis) => self.analysed = Some((self.game.clone(), analysis)),
        }
        Ok(())
    }

    /// An error is a message for the player, and changes nothing.
    pub fn act(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Mark(number) => {
                ensure!(!self.is_computers_turn(), "Wait: the computer is still thinking…");
                self.game.play(number.wrapping_sub(1)).map_err(|error| match error {
                    MoveError::Taken { .. } => anyhow!("Square {number} is taken."),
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
                self.game = Game::new(self.board().rules(), self.game.first().opponent());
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

    fn is_computer(&self, player: Player) -> bool {
        self.opponent != Opponent::Person && player != self.side
    }

    /// Takes back a person's last move, and the computer's reply to it.
    fn undo(&mut self) -> Result<()> {
        let mut game = self.game.clone();
        while game.undo().is_some() {
            if !self.is_computer(game.turn()) {
                self.game = game;
                return Ok(());
            }
        }
        bail!("There is nothing to undo.")
    }

    fn restart(&mut self) {
        self.earlier = self.score();
        if let (Opponent::Ladder { rung }, true) =
            (&mut self.opponent, self.game.board().has_won(self.side))
        {
            *rung = (*rung + 1).min(Level::LADDER.len() - 1);
        }
        self.game = Game::new(self.board().rules(), self.game.first());
    }
}

#[cfg(test)]
mod tests {
    use tic_tac_table::mnk::Rules;

    use super::*;

    /// No search for a move lasts long enough to test this through the screen.
    #[test]
    fn while_the_computer_thinks_a_mark_is_refused_and_undo_ends_its_turn() {
        let (game, hard) = (Game::new(Rules::STANDARD, Player::X), Opponent::Computer(Level::Hard));
        let mut session = Session::new(game, hard, Player::X, fastrand::Rng::with_seed(0));
        session.act(Action::Mark(5)).unwrap();
        assert!(session.act(Action::Mark(1)).unwrap_err().to_string().contains("still thinking"));
        assert!(matches!(session.question(), Some(Question::Move(..))));
        session.act(Action::Undo).unwrap();
        assert!(session.board().is_empty() && session.question().is_none());
    }
}
