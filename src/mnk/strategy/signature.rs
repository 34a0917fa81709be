//! A hash of a square and the position around it, which no symmetry changes.

use super::{
    rule::{TAKEN, Totals},
    set::scramble,
};
use crate::mnk::Rules;

/// A hash of the position under each symmetry.
pub(crate) struct Signer {
    hashes: [u32; 8],
}

impl Signer {
    /// A square on no open line weighs nothing. Those all count the same, whatever they hold.
    #[inline(always)]
    pub(crate) fn new(rules: Rules, [mine, theirs]: [u32; 2], totals: &Totals, seed: u32) -> Self {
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
        Self { hashes }
    }

    #[inline(always)]
    pub(crate) fn sign(&self, rules: Rules, square: usize) -> u32 {
        let mut signature = 0u32;
        for symmetry in 0..rules.symmetries().len() {
            let hash = scramble(scramble(self.hashes[symmetry] ^ image(rules, square, symmetry)));
            signature = signature.wrapping_add(hash);
        }
        signature
    }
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
