/// A level's move, from [`Oracle::decide`](super::Oracle::decide).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decision {
    pub(crate) square: usize,
    pub(crate) is_guess: bool,
}

impl Decision {
    /// The square to mark.
    pub const fn square(self) -> usize {
        self.square
    }

    /// Whether it was to be played as hard plays, but the search reached a limit before
    /// it had proved any move best.
    pub const fn is_guess(self) -> bool {
        self.is_guess
    }
}
