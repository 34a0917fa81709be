use core::ops::{BitOr, BitXor};

/// A set of squares, in which bit `i` is square `i`. Code that firmware links is written for both
/// widths, since 64-bit arithmetic costs a small chip hundreds of bytes.
pub(crate) trait Mask: Copy + Eq + BitOr<Output = Self> + BitXor<Output = Self> {
    const EMPTY: Self;

    /// Those of `squares` that fit.
    fn from_wide(squares: u64) -> Self;

    fn count(self) -> u32;

    /// The lowest square, if there is one.
    fn first(self) -> usize;

    fn without_first(self) -> Self;
}

macro_rules! mask {
    ($($type:ty),*) => {$(
        impl Mask for $type {
            const EMPTY: Self = 0;

            #[inline]
            fn from_wide(squares: u64) -> Self {
                squares as Self
            }

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}

mask!(u32, u64);
