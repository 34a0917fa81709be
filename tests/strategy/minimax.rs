//! Plain minimax over every position, from nothing in the crate.

use crate::geometry::{Geometry, Sides, bits};

const WIN: i8 = 50;
const UNKNOWN: i8 = i8::MIN;

/// Each unfinished position that taking turns can reach, with the mask of its best moves.
pub fn solve(geometry: &Geometry) -> Vec<(Sides, u32)> {
    let mut minimax = Minimax {
        geometry,
        powers: (0..=geometry.squares as u32).map(|square| 3usize.pow(square)).collect(),
        values: vec![UNKNOWN; 3usize.pow(geometry.squares as u32)],
        solved: Vec::new(),
    };
    minimax.value([0, 0], [0, 0]);
    minimax.solved
}

struct Minimax<'a> {
    geometry: &'a Geometry,
    powers: Vec<usize>,
    values: Vec<i8>,
    solved: Vec<(Sides, u32)>,
}

impl Minimax<'_> {
    /// `WIN` less the plies for a win, its negation for a loss, or 0. `ranks` are the masks in base 3.
    fn value(&mut self, sides: Sides, ranks: [usize; 2]) -> i8 {
        let ([mine, theirs], index) = (sides, ranks[0] + 2 * ranks[1]);
        if self.values[index] != UNKNOWN {
            return self.values[index];
        }
        let (mut best, mut moves) = (0, 0);
        if self.geometry.winning_line(theirs) != 0 {
            best = -WIN;
        } else if self.geometry.empty(sides) != 0 {
            for bit in bits(self.geometry.empty(sides)) {
                let rank = ranks[0] + self.powers[bit.trailing_zeros() as usize];
                let reply = self.value([theirs, mine | bit], [ranks[1], rank]);
                let value = reply.signum() - reply;
                if moves == 0 || value > best {
                    (best, moves) = (value, 0);
                }
                moves |= if value == best { bit } else { 0 };
            }
            self.solved.push((sides, moves));
        }
        self.values[index] = best;
        best
    }
}
