//! The transposition table: what has been proved about positions with the attacker to move.

use crate::mnk::{Rules, images::images_of};

/// With this many marks, a position's mirror images seldom arise in the same search.
const MARKS_PAST_SYMMETRY: u32 = 10;

/// Three words a position: both masks, then the era above the attacker's numbers of moves that
/// are known to be enough to win, and to be too few. Entries of other eras count as empty.
pub(super) struct Memory<'a>(pub(super) &'a mut [u64], pub(super) u64);

#[derive(Clone, Copy)]
pub(super) struct Key([u64; 2]);

impl Key {
    #[inline]
    pub(super) fn new(rules: Rules, marks: [u64; 2]) -> Self {
        if (marks[0] | marks[1]).count_ones() >= MARKS_PAST_SYMMETRY {
            return Self(marks);
        }
        let images = images_of(rules, marks[0]).into_iter().zip(images_of(rules, marks[1]));
        Self(images.min().map_or(marks, Into::into))
    }
}

impl Memory<'_> {
    /// Whether the attacker wins within `moves`, if that is known.
    #[inline]
    pub(super) fn recall(&mut self, key: Key, moves: u8) -> Option<bool> {
        let [too_few, enough] = self.bounds(key)?;
        if moves <= too_few {
            Some(false)
        } else {
            (enough != 0 && moves >= enough).then_some(true)
        }
    }

    /// Takes the place of any other position in its slot.
    #[inline]
    pub(super) fn note(&mut self, key: Key, moves: u8, wins: bool) {
        let mut bounds = self.bounds(key).unwrap_or_default();
        bounds[usize::from(wins)] = moves;
        let word = self.1 << 16 | u64::from(u16::from_le_bytes(bounds));
        if let Some(slot) = self.slot(key) {
            *slot = [key.0[0], key.0[1], word];
        }
    }

    #[inline]
    fn bounds(&mut self, key: Key) -> Option<[u8; 2]> {
        let [first, second, word] = *self.slot(key)?;
        ([first, second] == key.0 && word >> 16 == self.1).then(|| (word as u16).to_le_bytes())
    }

    #[inline]
    fn slot(&mut self, key: Key) -> Option<&mut [u64; 3]> {
        // Scaling the hash fits memory of any length, with no division.
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash = (key.0[0].wrapping_mul(MIX).rotate_left(32) ^ key.0[1]).wrapping_mul(MIX);
        let index = (u128::from(hash) * (self.0.len() / 3) as u128) >> 64;
        self.0.get_mut(3 * index as usize..)?.first_chunk_mut()
    }
}
