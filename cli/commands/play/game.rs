//! One game, of any length, with undo.

use tic_tac_table::{MoveError, Outcome, Player};

use crate::commands::position::{Played, Position};

pub struct Game {
    start: Position,
    /// Each move, and the position after it.
    moves: Vec<(Played, Position)>,
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self { start, moves: Vec::new() }
    }

    pub fn first(&self) -> Player {
        self.start.turn()
    }

    pub fn position(&self) -> Position {
        self.after(self.moves.len())
    }

    pub fn last_move(&self) -> Option<Played> {
        self.moves.last().map(|&(played, _)| played)
    }

    /// With vanishing marks the board never fills, so a position's third time is a draw.
    pub fn outcome(&self) -> Option<Outcome> {
        let now = self.position();
        now.board().outcome().or((self.times(now) >= 3).then_some(Outcome::Draw))
    }

    /// How often a position has arisen.
    pub fn times(&self, position: Position) -> usize {
        self.moves.iter().filter(|(_, arisen)| *arisen == position).count()
    }

    pub fn play(&mut self, played: Played) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        self.moves.push((played, self.position().play(played.square)?));
        Ok(())
    }

    /// Goes back to before the last move by such a player, and says whether there was one.
    pub fn undo(&mut self, by: impl Fn(Player) -> bool) -> bool {
        let kept = (0..self.moves.len()).rfind(|&count| by(self.after(count).turn()));
        self.moves.truncate(kept.unwrap_or(self.moves.len()));
        kept.is_some()
    }

    fn after(&self, count: usize) -> Position {
        self.moves[..count].last().map_or(self.start, |&(_, position)| position)
    }
}
