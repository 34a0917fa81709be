//! Which moves are worth trying, the most promising first.

use super::side::Chances;
use crate::mnk::squares_of;

/// What a line adds to each of its squares when it lacks two marks, three, or more. They were
/// found by trial on 5×5. They change the number of nodes, and never an answer.
struct Weights {
    own: [u32; 3],
    other: [u32; 3],
}

const ATTACKING: Weights = Weights { own: [10, 4, 2], other: [4, 2, 1] };
/// The defender makes its threats first, since each is a mark that the attacker cannot answer freely.
const DEFENDING: Weights = Weights { own: [20, 2, 1], other: [4, 3, 1] };

pub(super) struct Candidates {
    squares: u64,
    /// For each square, its weight above its index, so that the greatest entry names its square.
    keys: [u32; 64],
    /// For each square, those that lie on all the live lines through it.
    shared: [u64; 64],
}

impl Candidates {
    /// A square on no live line is left out: an extra mark never hurts, so it is no better than any other.
    #[inline]
    pub(super) fn new(mover: Chances<'_>, waiter: Chances<'_>, is_attacking: bool) -> Self {
        let keys = core::array::from_fn(|square| square as u32);
        let mut candidates = Self { squares: 0, keys, shared: [!0; 64] };
        let weights = if is_attacking { ATTACKING } else { DEFENDING };
        candidates.add(mover, weights.own);
        candidates.add(waiter, weights.other);
        // Unless the mover makes a threat, the other side forks next.
        if let Some(spoilers) = waiter.fork_spoilers() {
            candidates.squares &= spoilers | mover.threats();
        }
        candidates
    }

    #[inline]
    fn add(&mut self, chances: Chances<'_>, weights: [u32; 3]) {
        let sets = [chances.lacking(2), chances.lacking(3), chances.live & !chances.side.within(3)];
        for (set, weight) in sets.into_iter().zip(weights) {
            for line in chances.lines.masks(set) {
                let gap = line & !chances.side.marks;
                self.squares |= gap;
                for square in squares_of(gap) {
                    self.keys[square % 64] += weight * 64;
                    self.shared[square % 64] &= gap;
                }
            }
        }
    }
}

impl Iterator for Candidates {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let best =
            squares_of(self.squares).map(|square| self.keys[square % 64]).max()? as usize % 64;
        // A square is no better than `best` if `best` lies on all its lines too.
        for square in squares_of(self.squares) {
            self.squares ^= (self.shared[square % 64] >> best & 1) << square;
        }
        Some(best)
    }
}
