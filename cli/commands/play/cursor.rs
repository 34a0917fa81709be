//! The chosen square, and the keys that move it.

use crossterm::event::KeyCode;
use tic_tac_table::mnk::Rules;

use super::session::{Action, Session};

pub struct Cursor {
    pub square: usize,
    /// The digits of a square's number so far, on a board with more than nine.
    typed: usize,
}

impl Cursor {
    pub fn at_centre(rules: Rules) -> Self {
        let square = (rules.height() - 1) / 2 * rules.width() + (rules.width() - 1) / 2;
        Self { square, typed: 0 }
    }

    /// Follows a key that was pressed without Ctrl or Alt, and says what it asks of the game.
    pub fn press(&mut self, key: KeyCode, session: &Session) -> Option<Action> {
        let rules = session.board().rules();
        let (width, squares) = (rules.width(), rules.squares());
        let typed = std::mem::take(&mut self.typed);
        let column = self.square % width;
        match key {
            KeyCode::Left if column > 0 => self.square -= 1,
            KeyCode::Right if column + 1 < width => self.square += 1,
            KeyCode::Up if self.square >= width => self.square -= width,
            KeyCode::Down if self.square + width < squares => self.square += width,
            KeyCode::Esc => return Some(Action::Quit),
            KeyCode::Enter | KeyCode::Char(' ') if session.outcome().is_some() => {
                return Some(Action::NewGame);
            }
            KeyCode::Enter | KeyCode::Char(' ') => return Some(Action::Mark(self.square + 1)),
            KeyCode::Char(character) => {
                return match Action::named(&character.to_string())? {
                    Action::Mark(digit) => self.type_digit(typed, digit, squares),
                    action => Some(action),
                };
            }
            _ => {}
        }
        None
    }

    fn type_digit(&mut self, typed: usize, digit: usize, squares: usize) -> Option<Action> {
        let number = Some(10 * typed + digit).filter(|&number| number <= squares).unwrap_or(digit);
        if (1..=squares).contains(&number) {
            self.square = number - 1;
        }
        // Where a second digit may follow, digits move the cursor and Enter plays.
        self.typed = if squares > 9 { number } else { 0 };
        (squares <= 9).then_some(Action::Mark(digit))
    }
}
