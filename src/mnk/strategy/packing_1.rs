//! Reads the strategies that release 0.1 wrote as Rust source. They give the moves that they gave.
//!
//! Their totals have 32 bits, and a square's signature is a sum over the board's symmetries.

use super::{
    packed::Packed,
    rule::{Cells, TAKEN, blank},
    set::scramble,
};
use crate::mnk::Rules;

const THREAT: u32 = 1 << 20;

/// The squares that hard picks among, while the game goes on.
#[inline(always)]
pub(super) fn hard_moves(packed: &Packed<'_>, sides: [u32; 2]) -> u32 {
    if sides[0] | sides[1] == 0 {
        return packed.openings;
    }
    let (rule, mut totals) = (&packed.rule, blank());
    rule.spread(sides, &core::array::from_fn(|square| rule.mark(sides, square)), &mut totals);
    let empty = || totals[..rule.rules.squares()].iter().filter(|&&total| total < TAKEN);
    let fingerprint =
        empty().fold(0u32, |sum, &total| sum.wrapping_add(total.wrapping_mul(total) ^ total));

    let mut moves = 0;
    if empty().all(|&total| total < THREAT) && packed.suspects.contains(fingerprint) {
        let hashes = hashes(rule.rules, sides, &totals, packed.suspects.seed);
        moves = heaviest(rule.rules, &totals, 1, |square| {
            !packed.vetoes.contains(signature(rule.rules, &hashes, square))
        });
    }
    if moves == 0 { heaviest(rule.rules, &totals, 0, |_| true) } else { moves }
}

#[inline(always)]
fn heaviest(rules: Rules, totals: &Cells, mut least: u32, allows: impl Fn(usize) -> bool) -> u32 {
    let mut moves = 0;
    for (square, &total) in totals[..rules.squares()].iter().enumerate() {
        if (least..TAKEN).contains(&total) && allows(square) {
            moves = if total > least { 0 } else { moves } | 1 << square;
            least = total;
        }
    }
    moves
}

/// The position under each symmetry. Squares on no open line count the same, whatever they hold.
#[inline(always)]
fn hashes(rules: Rules, [mine, theirs]: [u32; 2], totals: &Cells, seed: u32) -> [u32; 8] {
    let mut hashes = [seed; 8];
    for (square, total) in totals[..rules.squares()].iter().enumerate() {
        let content = match total & !TAKEN {
            0 => 3,
            _ => (mine >> square & 1) + 2 * (theirs >> square & 1),
        };
        if content != 0 {
            for (symmetry, hash) in hashes[..rules.symmetries().len()].iter_mut().enumerate() {
                let placed = 4 * image(rules, square, symmetry) + content;
                *hash = hash.wrapping_add(scramble(scramble(placed ^ seed)));
            }
        }
    }
    hashes
}

#[inline(always)]
fn signature(rules: Rules, hashes: &[u32; 8], square: usize) -> u32 {
    hashes[..rules.symmetries().len()].iter().enumerate().fold(0, |sum, (symmetry, hash)| {
        sum.wrapping_add(scramble(scramble(hash ^ image(rules, square, symmetry))))
    })
}

/// Where a square lands. The bits of `symmetry` flip the rows, flip the columns, and transpose.
#[inline(always)]
fn image(rules: Rules, square: usize, symmetry: usize) -> u32 {
    let (width, height) = (rules.width(), rules.height());
    // This is `square / width` up to 25, without a division that small chips would have to link.
    let row = (square * (1024 / width + 1)) >> 10;
    let column = square - row * width;
    let row = if symmetry & 1 == 0 { row } else { height - 1 - row };
    let column = if symmetry & 2 == 0 { column } else { width - 1 - column };
    (if symmetry & 4 == 0 { row * width + column } else { column * width + row }) as u32
}
