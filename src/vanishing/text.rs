//! A position as text. It is written as the game of its last six moves.

use core::{fmt, str::FromStr};

use super::Position;
use crate::{
    mnk::{
        GameError,
        game::{check_version, parse_moves, print_moves},
    },
    rules::Square,
};

const RULES: &str = "vanishing;";

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.history().fold(self.turn(), |player, _| player.opponent());
        write!(f, "{RULES} ")?;
        print_moves(f, first, self.history().map(Square::index))
    }
}

impl FromStr for Position {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let moves = check_version(text)?.strip_prefix(RULES).ok_or(GameError::Unreadable)?;
        parse_moves(moves, Self::new, |position, square| position.play(Square::new(square)?))
    }
}
