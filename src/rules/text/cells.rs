//! What each cell means, and whether the cells agree with one another.

use super::ParseBoardError;
use crate::rules::{MAX_SQUARES, ParseValueError, Player};

pub(super) fn is_visible_blank(character: char) -> bool {
    matches!(character, '.' | '_' | '-' | '*' | '?' | '#' | '~' | 'b' | 'B' | 'e' | 'E')
}

/// Whose mark a cell holds, if anyone's. Spaces may stand around it.
pub(crate) fn cell(text: &str) -> Result<Option<Player>, ParseValueError> {
    let text = text.trim();
    match text.parse() {
        Ok(player) => Ok(Some(player)),
        Err(_) if text.len() <= 1 && text.chars().all(is_visible_blank) => Ok(None),
        Err(_) => Err(ParseValueError { expected: "a cell is X, O or a blank" }),
    }
}

/// The cells read so far.
#[derive(Default)]
pub(super) struct Cells {
    pub(super) count: usize,
    /// Whether a space was taken for an empty square, with no separator to confirm it.
    pub(super) relied_on_spaces: bool,
    masks: [u64; 2],
    blanks: usize,
    visible_blanks: usize,
    /// The first `b`, `e` or `?` with its square, and how many blanks are written as that one is.
    letter: Option<(char, usize)>,
    same_letters: usize,
    numbers: usize,
    zeros: usize,
    first_number: usize,
    /// How many numbers are their own square's, counting from 0 and from 1.
    own_numbers: [usize; 2],
}

impl Cells {
    /// Adds a cell that separators or spaces set apart.
    pub(super) fn push_field(&mut self, field: &str) -> Result<(), ParseBoardError> {
        let field = field.trim();
        let mut characters = field.chars();
        match (characters.next(), characters.next(), field.parse()) {
            (first, None, _) => self.push(first.unwrap_or(' ')),
            (_, _, Ok(number)) => {
                self.push_number(number);
                Ok(())
            }
            _ => {
                // An unknown character is the more telling fault.
                let square = self.count;
                for character in field.chars() {
                    Self { count: square, ..Self::default() }.push(character)?;
                }
                Err(ParseBoardError::CrowdedSquare { square })
            }
        }
    }

    pub(super) fn push(&mut self, character: char) -> Result<(), ParseBoardError> {
        let square = self.count;
        let bit = if square < MAX_SQUARES { 1 << square } else { 0 };
        match character {
            'X' | 'x' => self.masks[0] |= bit,
            'O' | 'o' => self.masks[1] |= bit,
            '0'..='9' => {
                self.push_number(character as i32 - '0' as i32);
                return Ok(());
            }
            ' ' => self.blanks += 1,
            _ if is_visible_blank(character) => {
                self.blanks += 1;
                self.visible_blanks += 1;
                if matches!(character, 'b' | 'B' | 'e' | 'E' | '?') {
                    let (letter, _) = self.letter.get_or_insert((character, square));
                    self.same_letters += usize::from(letter.eq_ignore_ascii_case(&character));
                }
            }
            _ => return Err(ParseBoardError::UnknownCharacter { character, square }),
        }
        self.count += 1;
        Ok(())
    }

    fn push_number(&mut self, number: i32) {
        if self.numbers == 0 {
            self.first_number = self.count;
        }
        self.numbers += 1;
        self.zeros += usize::from(number == 0);
        for (start, matches) in self.own_numbers.iter_mut().enumerate() {
            *matches += usize::from(usize::try_from(number) == Ok(self.count + start));
        }
        self.count += 1;
    }

    pub(super) fn finish(self, expected: usize) -> Result<[u64; 2], ParseBoardError> {
        let square = self.first_number;
        if self.numbers > 0 {
            if self.zeros == self.numbers && self.zeros < self.count {
                return Err(ParseBoardError::Zero { square });
            }
            if self.blanks > 0 || !self.own_numbers.contains(&self.numbers) {
                return Err(ParseBoardError::Number { square });
            }
        }
        if self.count != expected {
            return Err(ParseBoardError::SquareCount { found: self.count, expected });
        }
        if self.relied_on_spaces && self.visible_blanks > 0 {
            return Err(ParseBoardError::AmbiguousSpace);
        }
        match self.letter {
            Some((character, square)) if self.same_letters < self.blanks => {
                Err(ParseBoardError::LetterAmongBlanks { character, square })
            }
            _ => Ok(self.masks),
        }
    }
}
