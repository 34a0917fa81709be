//! The board's lines, numbered, so that a set of them fits in a word.

use crate::{
    mnk::{Rules, squares_of},
    rules::MAX_SQUARES,
};

/// Bit `i` is line `i`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct LineSet([u64; 4]);

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl core::ops::$name for LineSet {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let (Self([a, b, c, d]), Self([e, f, g, h])) = (self, other);
                Self([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        }
    };
}
operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);

impl core::ops::Not for LineSet {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([!0; 4])
    }
}

impl LineSet {
    #[inline]
    pub(super) fn count_ones(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

pub(super) const NONE: LineSet = LineSet([0; 4]);

/// The most lines that any rules have: 8×8, with a line of 2.
const MAX_LINES: usize = 210;

#[derive(Clone)]
pub(super) struct Lines {
    pub(super) rules: Rules,
    pub(super) all: LineSet,
    masks: [u64; MAX_LINES],
    through: [LineSet; MAX_SQUARES],
}

impl Lines {
    pub(super) fn new(rules: Rules) -> Self {
        let mut lines =
            Self { rules, all: NONE, masks: [0; MAX_LINES], through: [NONE; MAX_SQUARES] };
        for (number, (line, mask)) in rules.lines64().zip(&mut lines.masks).enumerate() {
            *mask = line;
            lines.all.0[number / 64 % 4] |= 1 << (number % 64);
            for (square, through) in lines.through.iter_mut().enumerate() {
                through.0[number / 64 % 4] |=
                    u64::from(squares_of(line).contains(square)) << (number % 64);
            }
        }
        lines
    }

    /// The lines that pass through a square.
    #[inline]
    pub(super) fn through(&self, square: usize) -> LineSet {
        self.through.get(square).copied().unwrap_or(NONE)
    }

    /// The mask of each line in a set.
    #[inline]
    pub(super) fn masks(&self, mut set: LineSet) -> impl Iterator<Item = u64> + Clone {
        core::iter::from_fn(move || {
            let (index, word) = set.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let mask = self.masks.get(64 * index + word.trailing_zeros() as usize);
            *word &= *word - 1;
            mask.copied()
        })
    }
}
