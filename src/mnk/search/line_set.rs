//! Sets of lines, in the fewest words that hold a board's.

use core::ops::{BitAnd, BitOr, Not};

/// The most words that a set takes. 8×8 has 210 lines of 2.
pub(super) const WORDS: usize = 4;

/// Bit `i` is line `i`.
pub(super) trait LineSet:
    Copy + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const NONE: Self;

    /// Takes as many words as it holds, the lowest first.
    fn from_words(word: impl Fn(usize) -> u64) -> Self;

    /// Removes the lowest line, and gives its number.
    fn pop(&mut self) -> Option<usize>;

    /// Each line's number plus one.
    fn successors(self) -> Self;

    /// Each line's number less one.
    fn predecessors(self) -> Self;

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::NONE
    }
}

macro_rules! line_set {
    ($type:ty) => {
        impl LineSet for $type {
            const NONE: Self = 0;

            #[inline]
            fn from_words(word: impl Fn(usize) -> u64) -> Self {
                let words = 0..Self::BITS as usize / 64;
                words.fold(0, |set, index| set | Self::from(word(index)) << (64 * index))
            }

            #[inline]
            fn pop(&mut self) -> Option<usize> {
                let rest = self.checked_sub(1)?;
                let lowest = self.trailing_zeros() as usize;
                *self &= rest;
                Some(lowest)
            }

            #[inline]
            fn successors(self) -> Self {
                self << 1
            }

            #[inline]
            fn predecessors(self) -> Self {
                self >> 1
            }
        }
    };
}

line_set!(u64);
line_set!(u128);

/// For the few boards with over 128 lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Wide([u64; WORDS]);

impl LineSet for Wide {
    const NONE: Self = Self([0; WORDS]);

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        Self([word(0), word(1), word(2), word(3)])
    }

    #[inline]
    fn pop(&mut self) -> Option<usize> {
        let [first, second, third, fourth] = &mut self.0;
        first
            .pop()
            .or_else(|| Some(64 + second.pop()?))
            .or_else(|| Some(128 + third.pop()?))
            .or_else(|| Some(192 + fourth.pop()?))
    }

    #[inline]
    fn successors(self) -> Self {
        let carry = |index: usize| self.0.get(index.wrapping_sub(1)).map_or(0, |word| word >> 63);
        Self::from_words(|index| self.0[index] << 1 | carry(index))
    }

    #[inline]
    fn predecessors(self) -> Self {
        let carry = |index: usize| self.0.get(index + 1).map_or(0, |word| word << 63);
        Self::from_words(|index| self.0[index] >> 1 | carry(index))
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }
}

impl BitAnd for Wide {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_words(|index| self.0[index] & other.0[index])
    }
}

impl BitOr for Wide {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_words(|index| self.0[index] | other.0[index])
    }
}

impl Not for Wide {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_words(|index| !self.0[index])
    }
}
