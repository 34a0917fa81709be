//! The lines that are still open to one side.

use crate::mnk::{Rules, squares_of};

/// The most lines that any rules have: 5×5, with a line of 2.
const MAX_LINES: usize = 72;

/// What an open line still needs.
///
/// ```text
///  31 ... 27   26 25   24 ............ 0
/// [  marks   ][  0  ][ its empty squares ]
/// ```
#[derive(Clone, Copy, Default)]
pub(super) struct Need(u32);

impl Need {
    const ONE_MARK: u32 = 1 << 27;

    pub(super) const fn squares(self) -> u32 {
        self.0 % Self::ONE_MARK
    }

    pub(super) const fn marks(self) -> u8 {
        (self.0 / Self::ONE_MARK) as u8
    }

    /// After its own side takes `square`.
    const fn helped(self, square: u32) -> Self {
        Self(self.0 - if self.0 & square != 0 { square + Self::ONE_MARK } else { 0 })
    }
}

#[derive(Clone)]
pub(super) struct Lines {
    needs: [Need; MAX_LINES],
    len: usize,
}

impl Lines {
    pub(super) fn open_to(rules: Rules, own: u32, other: u32) -> Self {
        let needs = rules.lines().filter(|line| line & other == 0).map(|line| line & !own);
        Self::keep(
            needs.map(|squares| Need(squares + squares.count_ones() * Need::ONE_MARK)),
            |_| true,
        )
    }

    #[inline]
    fn keep(needs: impl Iterator<Item = Need>, is_kept: impl Fn(Need) -> bool) -> Self {
        let mut lines = Self { needs: [Need::default(); MAX_LINES], len: 0 };
        needs.for_each(|need| {
            if let Some(slot) = lines.needs.get_mut(lines.len) {
                *slot = need;
                lines.len += usize::from(is_kept(need));
            }
        });
        lines
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = Need> + Clone {
        self.needs.iter().take(self.len).copied()
    }

    /// After their own side takes `square`, without those that need over `moves` more.
    #[inline]
    pub(super) fn helped(&self, square: u32, moves: u8) -> Self {
        Self::keep(self.iter().map(|need| need.helped(square)), |need| need.marks() <= moves)
    }

    /// After the other side takes `square`.
    #[inline]
    pub(super) fn blocked(&self, square: u32) -> Self {
        Self::keep(self.iter(), |need| need.squares() & square == 0)
    }

    /// The squares that complete a line.
    #[inline]
    pub(super) fn threats(&self) -> u32 {
        self.iter().fold(0, |all, need| all | if need.marks() == 1 { need.squares() } else { 0 })
    }

    #[inline]
    pub(super) fn squares(&self) -> u32 {
        self.iter().fold(0, |all, need| all | need.squares())
    }

    pub(super) fn weigh(&self, weights: &mut [u32; 32], factor: u32) {
        for need in self.iter() {
            for square in squares_of(need.squares()) {
                weights[square % 32] += factor << 13 >> need.marks();
            }
        }
    }
}
