//! A hash of a square and the position around it, made from how the open lines cross.
//!
//! Each square is coloured by its total, and then takes in the colours along its lines. That
//! ignores where the lines lie. So it is the same under every symmetry, and also for the many other
//! positions that are the same game, such as those with two rows exchanged: one exception serves all.

use super::{
    rule::{COLOUR_SHIFT, Cells, Rule, blank},
    set::scramble,
};

/// What a strategy's signatures are made with.
#[derive(Clone, Copy)]
pub(crate) struct Signer {
    pub(crate) seed: u32,
    /// How often the colours spread. Each round tells more games apart, and takes as long again.
    pub(crate) rounds: u32,
    /// Whether a colour takes in its square's number too. That tells all positions apart, and so
    /// needs far more bytes. It is the last resort.
    pub(crate) is_exact: bool,
}

impl Signer {
    /// Fills in `parts`, and gives a hash of the whole position. A square's signature is that hash
    /// plus its part.
    #[inline(always)]
    pub(crate) fn sign(
        self,
        rule: &Rule<'_>,
        sides: [u32; 2],
        totals: &Cells,
        parts: &mut Cells,
    ) -> u32 {
        let (mut cells, mut round, mut square) = (blank(), 0, 0);
        while round < self.rounds {
            square = 0;
            while square < rule.rules.squares() {
                let total = totals[square];
                let place = if self.is_exact { (square as u32) << 16 } else { 0 };
                let key = if round == 0 || total == 0 { total | place } else { parts[square] };
                let colour = scramble(scramble(key ^ self.seed)) >> COLOUR_SHIFT;
                cells[square] = colour << COLOUR_SHIFT | rule.mark(sides, square);
                square += 1;
            }
            rule.spread(sides, &cells, parts);
            round += 1;
        }

        let mut position = 0u32;
        while square > 0 {
            square -= 1;
            let part = if totals[square] == 0 { 0 } else { parts[square] };
            position = position.wrapping_add(scramble(part));
        }
        position
    }
}
