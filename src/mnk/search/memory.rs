//! The transposition table: what has been proved about positions with the attacker to move.

/// ```text
///  63 ....... 8   7 ..... 4   3 ..... 0
/// [    key     ][  enough  ][  too few ]
/// ```
pub(super) struct Memory<'a>(pub(super) &'a mut [u64]);

impl Memory<'_> {
    fn slot(&mut self, key: u64) -> Option<&mut u64> {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let index = (u128::from(hash) * self.0.len() as u128) >> 64;
        self.0.get_mut(index as usize)
    }

    pub(super) fn recall(&mut self, key: u64, moves: u8) -> Option<bool> {
        let word = *self.slot(key).filter(|word| **word >> 8 == key)?;
        let (enough, too_few) = (word as u8 >> 4, word as u8 % 16);
        if moves <= too_few {
            Some(false)
        } else {
            (enough != 0 && moves >= enough).then_some(true)
        }
    }

    pub(super) fn note(&mut self, key: u64, moves: u8, wins: bool) {
        let Some(word) = self.slot(key) else { return };
        let known = if *word >> 8 == key { *word as u8 } else { 0 };
        let bounds = if wins { moves << 4 | known & 15 } else { known & 0xf0 | moves };
        *word = key << 8 | u64::from(bounds);
    }
}
