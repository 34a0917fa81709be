use core::{fmt, iter::FusedIterator};

/// An iterator over moves, in the order that they are played.
//  ... 14 .... 10   9 ..... 5   4 ..... 0
// [    third     ][  second   ][  first  ]     five bits a square, and 25 of them fit
#[derive(Clone, PartialEq, Eq, Hash)]
#[must_use]
pub struct Sequence {
    squares: u128,
    len: u8,
}

const BITS: u32 = 5;

impl Sequence {
    pub(super) const EMPTY: Self = Self { squares: 0, len: 0 };

    pub(super) const fn push(&mut self, square: usize) {
        self.squares |= (square as u128) << (BITS * self.len as u32);
        self.len += 1;
    }
}

impl Iterator for Sequence {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.len = self.len.checked_sub(1)?;
        let square = self.squares % (1 << BITS);
        self.squares >>= BITS;
        Some(square as usize)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len.into(), Some(self.len.into()))
    }
}

impl DoubleEndedIterator for Sequence {
    fn next_back(&mut self) -> Option<usize> {
        self.len = self.len.checked_sub(1)?;
        let place = BITS * u32::from(self.len);
        let square = self.squares >> place;
        self.squares ^= square << place;
        Some(square as usize)
    }
}

impl ExactSizeIterator for Sequence {}

impl FusedIterator for Sequence {}

impl fmt::Debug for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
