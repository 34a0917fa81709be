//! The rule's totals in vectors of 16 bits, which a computer works on eight at a time.

use core::{array::from_fn, hint::black_box};

use super::{
    MAX_SQUARES,
    packed::Packed,
    rule::{Cells, FINGERPRINTS, Rule, Survey, WIN, blank},
};

/// Squares in a vector, bits in a byte of a mask, and patterns in a word.
pub(crate) const LANES: usize = 8;
pub(super) const MAX_VECTORS: usize = MAX_SQUARES.div_ceil(LANES);

pub(crate) type Vector = [i16; LANES];
pub(super) type Lanes = [Vector; MAX_VECTORS];

#[inline(always)]
pub(super) fn vectors(rule: &Rule<'_>) -> usize {
    rule.rules.squares().div_ceil(LANES).min(MAX_VECTORS)
}

/// As [`Packed::hard_moves`], with `overrule` kept out of line.
#[inline(always)]
pub(super) fn hard_moves(
    packed: &Packed<'_>,
    sides: [u32; 2],
    overrule: impl FnOnce(&Lanes, u32) -> u32,
) -> u32 {
    if sides[0] | sides[1] == 0 {
        return packed.openings;
    }
    let (rule, mut sums) = (&packed.rule, blank());
    rule.add_up(sides, &mut sums);
    let sums = &black_box(&sums)[..rule.rules.squares().min(MAX_SQUARES)];
    let mut totals: Lanes = [[0; LANES]; MAX_VECTORS];
    for (total, &sum) in totals.as_flattened_mut().iter_mut().zip(sums) {
        *total = ((sum as i32).clamp(i16::MIN.into(), WIN as i32) as i16).max(0);
    }
    let Survey { moves, is_quiet, fingerprint } = survey(rule, sides, &totals);
    if packed.suspects.contains(fingerprint) & is_quiet { overrule(&totals, moves) } else { moves }
}

/// As [`Rule::survey`], from the totals.
#[inline(always)]
pub(super) fn survey(rule: &Rule<'_>, sides: [u32; 2], totals: &Lanes) -> Survey {
    let vectors = vectors(rule);
    let score = |total: i16| total.wrapping_sub(1) ^ rule.patience as i16;
    // Each step passes through memory. Otherwise the optimiser mixes the lanes of one with those
    // of the next, and then takes them out one by one.
    let lanes = black_box(totals)[..vectors].as_flattened();
    let highest = lanes.iter().map(|&total| score(total)).fold(i16::MIN, i16::max);
    let mut flags = [[0u8; LANES]; MAX_VECTORS];
    for (flag, &total) in flags.as_flattened_mut().iter_mut().zip(lanes) {
        *flag = if score(total) == highest { u8::MAX } else { 0 };
    }
    let mut moves = 0;
    for (vector, &flags) in black_box(&flags)[..vectors].iter().enumerate() {
        // Each byte keeps its own bit, and the product's top byte is the sum of all eight.
        let bits = u64::from_le_bytes(flags) & 0x8040_2010_0804_0201;
        moves |= ((bits.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u32) << (LANES * vector);
    }
    let squared = black_box(lanes).iter().map(|&total| i32::from(total).pow(2));
    let fingerprint = squared.fold(0, i32::wrapping_add);
    Survey {
        moves: moves & (rule.rules.full32() ^ (sides[0] | sides[1])),
        is_quiet: highest < rule.threat as i16,
        fingerprint: fingerprint as u32 % FINGERPRINTS,
    }
}

/// [`Packed::overrule`], for totals in vectors.
#[inline(always)]
pub(super) fn overrule(packed: &Packed<'_>, sides: [u32; 2], totals: &Lanes, moves: u32) -> u32 {
    let totals: Cells = from_fn(|square| totals[square / LANES][square % LANES] as u32);
    packed.overrule(sides, &totals, moves)
}
