//! Every position, and which of them are alike.

use super::Position;
use crate::rules::{Player, Square, Symmetry};

/// Each position of games of up to six moves that `first` begins, in rising order of moves.
///
/// Finished positions are among them. A longer game only comes back to those of either player.
///
/// ```
/// use tic_tac_table::{Player, vanishing::positions};
///
/// assert_eq!(positions(Player::X).filter(|position| position.winner().is_none()).count(), 66_682);
/// ```
pub fn positions(first: Player) -> impl Iterator<Item = Position> + Clone {
    // Every list of squares is a number in base 9.
    (0..=6).flat_map(move |moves| {
        (0..9usize.pow(moves)).filter_map(move |number| {
            let square = |place| Square::ALL[number / 9usize.pow(place) % 9];
            Position::from_moves(first, (0..moves).rev().map(square)).ok()
        })
    })
}

impl Position {
    /// The one position that stands for all its turns and flips: that whose history comes first.
    #[must_use]
    pub fn canonical(self) -> Self {
        let images = Symmetry::ALL.into_iter().map(|symmetry| self.transform(symmetry));
        images.min_by(|one, other| one.history().cmp(other.history())).unwrap_or(self)
    }
}
