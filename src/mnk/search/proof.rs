//! What the search finds out about one position.

use super::{
    line_set::LineSet,
    lines::Lines,
    side::{Fork, Side},
    zone::Zone,
};

/// Who gets its way, and on what that depends. That side is the *winner*, even if it only holds out.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    /// Whether the winner is the side to move.
    pub(super) mover_wins: bool,
    pub(super) zone: Zone,
    /// The winner's next move, if the proof needs one.
    pub(super) next: Option<u8>,
    /// If the attacker wins, the most plies that it takes.
    pub(super) plies: u8,
    /// Whether the winner makes use of its own lines. A defender may only block.
    pub(super) threatens: bool,
    /// If the defender wins, whether that may be only because the plies ran out.
    pub(super) is_cut_short: bool,
}

impl Proof {
    /// The winner only blocks, on the squares of this zone, and could do so for ever.
    #[inline]
    pub(super) const fn by_blocking(mover_wins: bool, zone: Zone) -> Self {
        Self { mover_wins, zone, next: None, plies: 0, threatens: false, is_cut_short: false }
    }

    /// The winner makes a line in so many plies.
    #[inline]
    pub(super) const fn by_line(mover_wins: bool, zone: Zone, plies: u8) -> Self {
        Self { plies, threatens: true, ..Self::by_blocking(mover_wins, zone) }
    }

    /// The defender blocks on these squares each line that the attacker has the `moves` to fill.
    #[inline]
    pub(super) fn by_holding_out<S: LineSet>(
        mover_wins: bool,
        squares: u64,
        lines: &Lines,
        attacker: &Side<S>,
        moves: usize,
    ) -> Self {
        let mut proof = Self::by_blocking(mover_wins, Zone::of(squares));
        if attacker.within(moves) != attacker.open {
            proof.is_cut_short = true;
            proof.zone.keep_off(lines, attacker, moves);
        }
        proof
    }

    /// The side to move has two threats against it, and none of its own.
    #[inline]
    pub(super) fn by_two_threats<S: LineSet>(threats: u64, lines: &Lines, loser: &Side<S>) -> Self {
        let mut zone = Zone::of(threats);
        zone.keep_off(lines, loser, 1);
        Self::by_line(false, zone, 2)
    }

    /// The side to move forks.
    #[inline]
    pub(super) fn by_fork<S: LineSet>(fork: Fork, lines: &Lines, loser: &Side<S>) -> Self {
        Self::by_two_threats(fork.squares, lines, &loser.against(lines, fork.square))
            .before(fork.square)
    }

    /// The same proof, for the position before this move.
    #[inline]
    pub(super) fn before(mut self, square: usize) -> Self {
        self.mover_wins = !self.mover_wins;
        self.plies += 1;
        if self.mover_wins {
            self.zone.add(Zone::of(1 << square));
            self.next = Some(square as u8);
        }
        self
    }

    /// Makes the refutation of a forced block the refutation of every move.
    ///
    /// Any other move loses at once, unless extra marks let it complete a line. The refutation
    /// already rules that out for each line, except those that the winner's next move blocks.
    #[inline]
    pub(super) fn for_forced<S: LineSet>(
        mut self,
        block: usize,
        lines: &Lines,
        loser: &Side<S>,
    ) -> Self {
        self.threatens = true;
        self.zone.add(Zone::of(1 << block));
        if let Some(next) = self.next {
            let blocked = loser.against(lines, block).open & lines.through(next.into());
            for gap in loser.gaps(lines, blocked) {
                // A line is safe if it has a second square on which no extra mark falls.
                if (gap & self.zone.relevant()).is_power_of_two() {
                    self.zone.guard(gap, gap.count_ones() as usize - 1);
                }
            }
        }
        self
    }

    /// Adds the refutation of one move to that of the position, and drops from `untried` the moves
    /// outside its zone.
    #[inline]
    pub(super) fn add_refutation(&mut self, other: Self, untried: &mut u64) {
        let skips = *untried & !other.zone.relevant() != 0;
        *untried &= other.zone.relevant();
        self.zone.add(if skips { other.zone.after_extra_mark() } else { other.zone });
        self.plies = self.plies.max(other.plies);
        self.threatens |= other.threatens;
        self.is_cut_short |= other.is_cut_short;
    }
}
