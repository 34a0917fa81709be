//! A set that holds no keys, only bits that answer "is this key a member?".
//!
//! A key's hash picks two neighbouring blocks, and a mask for each. In every plane, the bits under
//! the masks must have the parity that the hash asks for.
//!
//! ```text
//!             block             block + 1
//! words  ... [plane 0, 1, ...] [plane 0, 1, ...] ...
//! masks       low              high
//! ```
//!
//! The compiler solves for words that give the answers which it needs. Any other key is a member
//! by chance, half as often with each further plane.

use crate::tables::layout::MIX;

#[derive(Clone, Copy)]
pub(crate) struct Set<'a> {
    pub(crate) seed: u32,
    pub(crate) planes: usize,
    pub(crate) blocks: usize,
    pub(crate) words: &'a [u32],
}

impl<'a> Set<'a> {
    /// From the seed, the number of planes, and then the blocks.
    pub(crate) const fn new(list: &'a [u32]) -> Self {
        let (planes, words) = (list[1] as usize, list.split_at(2).1);
        Self { seed: list[0], planes, blocks: words.len() / planes, words }
    }

    #[inline]
    pub(crate) fn contains(&self, key: u32) -> bool {
        let Probe { block, masks: [low, high], parities } = Probe::new(key, self.seed, self.blocks);
        let word = |index: usize| self.words.get(index).copied().unwrap_or(0);
        let mut wrong = 0;
        for plane in 0..self.planes {
            let index = block * self.planes + plane;
            let picked = word(index) & low ^ word(index + self.planes) & high;
            wrong |= parity(picked) ^ parities >> plane;
        }
        wrong & 1 == 0
    }
}

/// Where a key is looked up.
pub(crate) struct Probe {
    pub(crate) block: usize,
    pub(crate) masks: [u32; 2],
    /// Bit `i` is a member's parity in plane `i`.
    pub(crate) parities: u32,
}

impl Probe {
    #[inline]
    pub(crate) const fn new(key: u32, seed: u32, blocks: usize) -> Self {
        let hash = scramble(key ^ seed);
        let low = scramble(hash);
        // Scaling picks the block without a division, which small chips do not have.
        let block = ((hash >> 16) * (blocks as u32 - 1)) >> 16;
        Self { block: block as usize, masks: [low, scramble(low)], parities: hash }
    }
}

/// In the lowest bit. A processor without a bit count has to do far more for `count_ones`.
#[inline]
const fn parity(mut bits: u32) -> u32 {
    bits ^= bits >> 1;
    bits ^= bits >> 2;
    (bits & 0x1111_1111).wrapping_mul(0x1111_1111) >> 28
}

#[inline]
pub(crate) const fn scramble(value: u32) -> u32 {
    (value ^ value >> 16).wrapping_mul(MIX)
}
