//! The transposition table: what has been proved about positions with the attacker to move.

use crate::mnk::{Rules, images::Images};

/// With this many marks, a position's mirror images seldom arise in the same search.
const MARKS_PAST_SYMMETRY: u32 = 10;

/// One word a position. It holds the whole position, so that no two can be confused, and the
/// attacker's numbers of moves that are known to be enough to win, and to be too few. 0 is unknown.
///
/// ```text
///  57 ...... 33   32 ....... 8   7 ..... 4   3 ...... 0
/// [  attacker  ][  defender   ][  enough  ][  too few  ]
/// ```
pub(super) struct Memory<'a>(pub(super) &'a mut [u64]);

#[derive(Clone, Copy)]
pub(super) struct Key(u64);

impl Key {
    #[inline]
    pub(super) fn new(rules: Rules, mut marks: [u32; 2]) -> Self {
        if (marks[0] | marks[1]).count_ones() < MARKS_PAST_SYMMETRY {
            marks = Images::of(rules, marks).least();
        }
        Self(u64::from(marks[0]) << 25 | u64::from(marks[1]))
    }
}

impl Memory<'_> {
    /// Whether the attacker wins within `moves`, if that is known.
    #[inline]
    pub(super) fn recall(&mut self, key: Key, moves: u8) -> Option<bool> {
        let word = *self.slot(key).filter(|word| **word >> 8 == key.0)?;
        let (enough, too_few) = (word as u8 >> 4, word as u8 & 0xf);
        if moves <= too_few {
            Some(false)
        } else {
            (enough != 0 && moves >= enough).then_some(true)
        }
    }

    /// Takes the place of any other position in its slot.
    #[inline]
    pub(super) fn note(&mut self, key: Key, moves: u8, wins: bool) {
        let Some(word) = self.slot(key) else { return };
        let known = if *word >> 8 == key.0 { *word as u8 } else { 0 };
        let bounds = if wins { moves << 4 | known & 0xf } else { known & 0xf0 | moves };
        *word = key.0 << 8 | u64::from(bounds);
    }

    #[inline]
    fn slot(&mut self, key: Key) -> Option<&mut u64> {
        // Scaling the hash fits memory of any length, with no division.
        let hash = key.0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let index = (u128::from(hash) * self.0.len() as u128) >> 64;
        self.0.get_mut(index as usize)
    }
}
