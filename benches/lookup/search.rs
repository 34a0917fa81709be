//! Live searches on bitboards, as fast as we can make them. Each finds a move with the best score.
//!
//! A value is for the side to move: one more than the empty squares left at the end, negated for
//! a loss. It does not depend on depth, so it can be stored as it is.

const FULL: u16 = 0o777;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
/// The centre, the corners, then the edges.
const ORDER: [u16; 3] = [0o020, 0o505, 0o252];

/// For each mask, the squares that would complete a line.
static COMPLETIONS: [u16; 512] = {
    let mut table = [0; 512];
    let mut i = 0;
    while i < 512 * 8 {
        let missing = LINES[i % 8] & !(i / 8) as u16;
        if missing.count_ones() == 1 {
            table[i / 8] |= missing;
        }
        i += 1;
    }
    table
};

fn completions(mask: u16) -> u16 {
    COMPLETIONS[usize::from(mask & FULL)]
}

fn bits(mut mask: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let bit = mask & mask.wrapping_neg();
        mask ^= bit;
        (bit != 0).then_some(bit)
    })
}

pub trait Search: Default {
    fn best_move(&mut self, mine: u16, theirs: u16) -> usize;
    /// Positions visited so far.
    fn nodes(&self) -> u64;
}

/// Visits the whole game tree.
#[derive(Default)]
pub struct Minimax {
    nodes: u64,
}

impl Minimax {
    fn search(&mut self, mine: u16, theirs: u16, left: i8) -> (i8, u16) {
        let wins = completions(mine);
        let mut best = (i8::MIN, 0);
        for bit in bits(FULL & !(mine | theirs)) {
            self.nodes += 1;
            let value = if wins & bit != 0 {
                left
            } else if left == 1 {
                0
            } else {
                -self.search(theirs, mine | bit, left - 1).0
            };
            if value > best.0 {
                best = (value, bit);
            }
        }
        best
    }
}

impl Search for Minimax {
    fn best_move(&mut self, mine: u16, theirs: u16) -> usize {
        self.nodes += 1;
        let left = 9 - (mine | theirs).count_ones() as i8;
        self.search(mine, theirs, left).1.trailing_zeros() as usize
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

#[derive(Clone, Copy, Default)]
struct Bounds {
    /// The position and the search that stored it, so that nothing carries over between calls.
    tag: u64,
    lower: i8,
    upper: i8,
}

/// Alpha-beta that takes wins, makes forced blocks, and tries the centre and corners first.
/// It has a transposition table of `SLOTS` entries, or none if that is 0.
pub struct AlphaBeta<const SLOTS: usize> {
    nodes: u64,
    call: u64,
    table: [Bounds; SLOTS],
}

impl<const SLOTS: usize> Default for AlphaBeta<SLOTS> {
    fn default() -> Self {
        Self { nodes: 0, call: 0, table: [Bounds::default(); SLOTS] }
    }
}

impl<const SLOTS: usize> AlphaBeta<SLOTS> {
    /// The value and the move. The value is exact inside the window, and a bound outside it.
    fn search(&mut self, mine: u16, theirs: u16, left: i8, alpha: i8, beta: i8) -> (i8, u16) {
        self.nodes += 1;
        let empty = FULL & !(mine | theirs);
        let (wins, threats) = (completions(mine) & empty, completions(theirs) & empty);
        if wins != 0 {
            return (left, wins);
        } else if left == 1 {
            return (0, empty);
        } else if threats & threats.wrapping_sub(1) != 0 {
            return (1 - left, threats);
        } else if threats != 0 {
            return (-self.search(theirs, mine | threats, left - 1, -beta, -alpha).0, threats);
        }
        // With no win on the spot, the soonest is two plies later.
        let beta = beta.min(left - 2);
        if alpha >= beta {
            return (beta, 0);
        }

        let key = u32::from(mine) << 9 | u32::from(theirs);
        let slot = (key.wrapping_mul(0x9e37_79b1) >> 16) as usize % SLOTS.max(1);
        let mut known = Bounds { tag: self.call << 18 | u64::from(key), lower: -10, upper: 10 };
        if let Some(&stored) = self.table.get(slot).filter(|stored| stored.tag == known.tag) {
            if stored.lower >= beta || stored.lower == stored.upper {
                return (stored.lower, 0);
            } else if stored.upper <= alpha {
                return (stored.upper, 0);
            }
            known = stored;
        }

        let mut best = (i8::MIN, 0);
        'moves: for group in ORDER {
            for bit in bits(group & empty) {
                let value = -self.search(theirs, mine | bit, left - 1, -beta, -alpha.max(best.0)).0;
                if value > best.0 {
                    best = (value, bit);
                    if value >= beta {
                        break 'moves;
                    }
                }
            }
        }
        if let Some(stored) = self.table.get_mut(slot) {
            let lower = if best.0 > alpha { best.0 } else { known.lower };
            let upper = if best.0 < beta { best.0 } else { known.upper };
            *stored = Bounds { lower, upper, ..known };
        }
        best
    }
}

impl<const SLOTS: usize> Search for AlphaBeta<SLOTS> {
    fn best_move(&mut self, mine: u16, theirs: u16) -> usize {
        self.call += 1;
        let left = 9 - (mine | theirs).count_ones() as i8;
        self.search(mine, theirs, left, -10, 10).1.trailing_zeros() as usize
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
