//! Seeded randomness in fixed-width integers, so that a seed means the same on every platform.

use std::{array, ops::Range};

/// The SplitMix64 generator.
#[derive(Clone, Debug)]
pub(in crate::grade) struct Random(pub(in crate::grade) u64);

impl Random {
    pub(in crate::grade) fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        mix(self.0)
    }

    pub(in crate::grade) fn next_u32(&mut self) -> u32 {
        (self.next_u64() >> 32) as u32
    }

    pub(in crate::grade) fn below(&mut self, limit: u64) -> u64 {
        ((u128::from(self.next_u64()) * u128::from(limit)) >> 64) as u64
    }
}

pub(in crate::grade) fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

/// Each number below a limit once, in random order, without storing them.
///
/// A Feistel network permutes a counter of an even number of bits, and values past the limit are
/// skipped.
#[derive(Clone, Debug)]
pub(in crate::grade) struct Shuffle {
    limit: u32,
    half_bits: u32,
    keys: [u64; 6],
    counter: Range<u64>,
}

impl Shuffle {
    pub(in crate::grade) fn new(limit: u32, random: &mut Random) -> Self {
        let half_bits = limit.next_power_of_two().ilog2().div_ceil(2);
        let keys = array::from_fn(|_| random.next_u64());
        Self { limit, half_bits, keys, counter: 0..1 << (2 * half_bits) }
    }
}

impl Iterator for Shuffle {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        let half: u64 = (1 << self.half_bits) - 1;
        let round = |(left, right): (u64, u64), key: &u64| (right, left ^ mix(right ^ key) & half);
        let permute = |count: u64| {
            let (left, right) =
                self.keys.iter().fold((count >> self.half_bits, count & half), round);
            (left << self.half_bits | right) as u32
        };
        self.counter.by_ref().map(permute).find(|&number| number < self.limit)
    }
}
