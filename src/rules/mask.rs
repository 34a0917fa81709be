use core::ops::{BitOr, BitXor};

/// A set of squares, in which bit `i` is square `i`. Code that firmware links is written for both
/// widths, since 64-bit arithmetic costs a small chip hundreds of bytes.
pub(crate) trait Mask:
    Copy + Eq + Into<u64> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const EMPTY: Self;

    /// Those of `squares` that fit.
    fn from_wide(squares: u64) -> Self;

    fn count(self) -> u32;

    /// The lowest square, if there is one.
    fn first(self) -> usize;

    fn without_first(self) -> Self;

    /// The square that has `n` lower ones, if there are so many.
    #[inline(always)]
    fn nth(mut self, n: u32) -> usize {
        if usize::BITS >= 64 {
            return nth_without_branches(self.into(), n);
        }
        for _ in 0..n {
            self = self.without_first();
        }
        self.first()
    }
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

/// A loop of random length would cost a computer more than all the rest of a level's move.
/// This finds the byte by the running counts of the bytes, and then the bit in the same way.
#[inline]
fn nth_without_branches(mask: u64, n: u32) -> usize {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    const HIGH_BITS: u64 = LOW_BITS << 7;
    let bytes_at_most = |counts: u64, limit: u64| {
        let at_most = (((limit * LOW_BITS) | HIGH_BITS) - counts) & HIGH_BITS;
        (at_most >> 7).wrapping_mul(LOW_BITS) >> 56
    };

    let by_twos = mask - (mask >> 1 & 0x5555_5555_5555_5555);
    let by_fours = (by_twos & 0x3333_3333_3333_3333) + (by_twos >> 2 & 0x3333_3333_3333_3333);
    let by_bytes = (by_fours + (by_fours >> 4)) & 0x0f0f_0f0f_0f0f_0f0f;
    let running = by_bytes.wrapping_mul(LOW_BITS);
    let start = 8 * bytes_at_most(running, n.into()) % 64;
    let passed = running << 8 >> start & 0xff;

    // Each bit of that byte goes to a byte of its own.
    let spread = ((mask >> start & 0xff) * LOW_BITS) & 0x8040_2010_0804_0201;
    let ones = (spread + !HIGH_BITS) >> 7 & LOW_BITS;
    (start + bytes_at_most(ones.wrapping_mul(LOW_BITS), u64::from(n) - passed)) as usize
}

#[cfg(test)]
mod tests {
    use super::Mask;

    #[test]
    fn nth_finds_each_square_of_every_byte_among_any_others() {
        for (byte, shift) in (0..256u64).flat_map(|byte| (0..8).map(move |at| (byte, 8 * at))) {
            for others in [0, u64::MAX, 0x9e37_79b9_7f4a_7c15] {
                let mask = others & !(0xff << shift) | byte << shift;
                for (n, square) in (0..).zip((0..64).filter(|square| mask >> square & 1 == 1)) {
                    assert_eq!(mask.nth(n), square);
                }
            }
        }
    }
}
